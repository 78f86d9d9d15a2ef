//! Cutting a run of the journal into posts.

use super::{Post, PostKind, calls};
use crate::engine::journal::notes::Note;
use crate::engine::journal::{Entry, Show};
use crate::engine::table::Table;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::Press;
use crate::ui::document::Document;
use crate::ui::wording::{blocks, t};
use crate::view::game::passage::{Passage, Signposting};
use crate::view::game::{Showable, beat};
use crate::view::story::passages;

/// Some entries as posts, and what is left over.
pub(super) struct Cut {
    pub posts: Vec<Post>,
    pub bookkeeping: Document,
    /// The last entry that is not part of the bookkeeping.
    pub shown: Option<u64>,
}

/// The story that has gathered since the last post.
#[derive(Default)]
struct Gathered {
    /// Runs of passages, each with whether it has been undone.
    runs: Vec<(bool, Vec<Passage>)>,
    /// Some of it stands, though it came after something that was undone.
    is_partly_undone: bool,
    /// It tells of a routine question that the bot has answered.
    has_an_answer: bool,
}

impl Gathered {
    fn add<G: Showable>(&mut self, entry: &Entry<G>, told: Vec<Passage>) {
        self.has_an_answer |= !entry.undone && entry.notes().any(|note| matches!(note, Note::Answered(_)));
        let stands = !entry.undone && entry.undoes_from().is_none() && told.iter().any(Passage::is_in_the_thread);
        self.is_partly_undone |= stands && self.runs.iter().any(|(is_undone, run)| is_marked(*is_undone, run));
        match self.runs.last_mut() {
            Some((is_undone, run)) if *is_undone == entry.undone => run.extend(told),
            _ => self.runs.push((entry.undone, told)),
        }
    }

    /// `mark` heads the first of it that has been undone.
    fn text(&self, mut mark: Option<Document>) -> Document {
        let mut signposting = Signposting::default();
        let mut text = Document::default();
        for (is_undone, run) in &self.runs {
            text.push(mark.take_if(|_| is_marked(*is_undone, run)));
            for beat in beat::fold(run.iter().cloned()).into_iter().filter(Passage::is_in_the_thread) {
                text.push(signposting.write(beat));
            }
        }
        text
    }

    fn into_post<G: Showable>(self, table: &Table<G>, entry: &Entry<G>) -> Option<Post> {
        let text = self.text(Some(blocks!(post_undone, all = !self.is_partly_undone)));
        let buttons = G::TOOLS.filter(|_| !entry.undone).into_iter().flat_map(|tools| tools.on_a_post(table, entry));
        let ask_me =
            self.has_an_answer.then(|| GameButtons::of_game(table.id()).press(t!(button_ask_me), Press::AskMe));
        (!text.is_empty())
            .then(|| Post::of(entry, PostKind::Story, Card::paged(text).with_buttons(buttons.chain(ask_me))))
    }

    fn is_empty(&self) -> bool {
        !self.runs.iter().flat_map(|(_, run)| run).any(Passage::is_in_the_thread)
    }
}

fn is_marked(is_undone: bool, run: &[Passage]) -> bool {
    is_undone && run.iter().any(Passage::is_in_the_thread)
}

pub(super) fn cut<G: Showable>(table: &Table<G>, entries: &[Entry<G>], fits_on_card: fn(&Document) -> bool) -> Cut {
    let mut posts = Vec::new();
    let mut shown = None;
    let mut gathered = Gathered::default();
    for entry in entries {
        let told = passages::in_the_thread(table, entry);
        let has_grown = told.iter().any(Passage::is_in_the_thread);
        gathered.add(entry, told);
        if entry.body.show >= Show::Post || (has_grown && !fits_on_card(&gathered.text(None))) {
            posts.extend(std::mem::take(&mut gathered).into_post(table, entry));
        }
        posts.extend(calls::after(table, entry));
        if gathered.is_empty() {
            shown = Some(entry.seq);
            gathered = Gathered::default();
        }
    }
    Cut { posts, bookkeeping: gathered.text(None), shown }
}
