//! Catching up: the story since a person's last move, and what a narration is answering.

use super::narrating;
use crate::core::ids::UserId;
use crate::core::names::Names;
use crate::engine::journal::prose::Prose;
use crate::engine::journal::{Entry, in_force};
use crate::engine::table::Table;
use crate::engine::table::prompts::Prompt;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::{Line, Token, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::{people, titles};
use crate::view::game::passage::{Passage, PassageKind, Signposting, Speech};
use crate::view::game::{Showable, beat};
use crate::view::story::passages;

/// In characters. A recap stops at the first entry that takes it past this, and offers the rest.
const PAGE_LENGTH: usize = 4000;
/// So many of a run of small steps are told, and the earlier ones counted.
const STEPS_TOLD: usize = 2;
/// A form shows so many passages.
const PASSAGES_ANSWERED: usize = 3;

#[derive(Default)]
struct Recap {
    text: Document,
    length: usize,
    signposting: Signposting,
    /// The small steps since anything larger.
    run: Vec<Passage>,
}

fn is_small(passage: &Passage) -> bool {
    passage.is_an_action() && !passage.has_a_persons_words()
}

impl Recap {
    fn write(&mut self, passage: Passage) {
        let text = self.signposting.write(passage);
        self.length += text.characters();
        self.text.push(text);
    }

    fn add(&mut self, passage: Passage) {
        if is_small(&passage) {
            self.run.push(passage);
        } else {
            self.fold_run();
            self.write(passage);
        }
    }

    fn fold_run(&mut self) {
        let mut steps = std::mem::take(&mut self.run);

        let told = steps.split_off(steps.len().saturating_sub(STEPS_TOLD));
        if !steps.is_empty() {
            self.text.push(blocks!(recap_folded, count = steps.len()));
        }
        for step in told {
            self.write(step);
        }
    }
}

/// `entries` start with the reader's last move, or where the previous page stopped. They may stop short of the present.
pub fn recap<G: Showable>(table: &Table<G>, entries: Vec<Entry<G>>, reader: UserId, link: Option<Token>) -> Card {
    let make = GameButtons(table.prompt_ref());
    let mut next = entries.last().map_or(table.version(), |last| last.seq) + 1;
    let mut recap = Recap::default();
    let mut passages = Vec::new();
    for mut entry in in_force(entries) {
        if entry.author == Some(reader) {
            entry.prose = Prose::default();
        } else if entry.whisper().is_some() && entry.subject == Some(reader) {
            entry.prose.unveil();
        }
        passages.extend(beat::fold(passages::passages(table, &entry)).into_iter().map(|passage| (entry.seq, passage)));
    }
    passages.iter_mut().for_each(|(_, passage)| passage.sums.clear());
    passages.retain(|(_, passage)| passage.kind != PassageKind::Bookkeeping && passage.is_in_the_thread());
    // The bot's lines matter only where the reader is about to answer them.
    let older = passages.len().saturating_sub(PASSAGES_ANSWERED);
    for (_, passage) in &mut passages[..older] {
        passage.speeches.retain(Speech::is_a_persons);
    }
    for of_one_entry in passages.chunk_by(|(one, _), (other, _)| one == other) {
        if recap.length > PAGE_LENGTH {
            next = of_one_entry[0].0;
            break;
        }
        for (_, passage) in of_one_entry {
            recap.add(passage.clone());
        }
    }
    recap.fold_run();

    let nothing = recap.text.is_empty().then(|| t!(recap_nothing));
    let story = document![t!(recap_title, game = titles::title(table)), recap.text, nothing];
    if next <= table.version() {
        return Card::paged(story)
            .with_buttons([make.press(t!(button_read_on), Press::Recap(Some(next))).highlighted()]);
    }
    let show_card = (!table.is_over()).then(|| make.press(t!(button_show_card), Press::ShowCard).highlighted());
    Card::paged(Document::paragraphs([story, present(table, reader, link)])).with_buttons(show_card)
}

fn present<G: Showable>(table: &Table<G>, reader: UserId, link: Option<Token>) -> Document {
    let Some(rules) = table.rules() else { return Document::default() };
    let board = Block::Board(G::board(table, rules, GameButtons(table.prompt_ref())).text);
    let asked = match narrating::asked_of(table, reader) {
        _ if table.is_over() => Line::default(),
        Some(clause) => t!(narrating_ask, question = clause),
        None => t!(recap_waiting, person = people::awaited(table)),
    };
    document![board, join!(" "; asked, link)]
}

/// The end of the story as plain text, back to the reader's own last words. `entries` are the latest few. Where
/// stories are told at once, it is that of the `wanted` prompt.
pub fn being_answered<G: Showable>(
    table: &Table<G>,
    entries: Vec<Entry<G>>,
    reader: UserId,
    wanted: u64,
) -> Option<String> {
    let seat = table.prompt_meant(reader, wanted).and_then(Prompt::seat);
    let strand = seat.and_then(|seat| G::signpost(table, seat)).map(|(strand, _)| strand);
    let mut passages = Vec::new();
    for entry in in_force(entries) {
        for passage in passages::passages(table, &entry) {
            let passage = Passage { sums: Vec::new(), ..passage };
            match passage.kind {
                PassageKind::Bookkeeping => {}
                _ if strand.is_some() && passage.strand != strand => {}
                _ if entry.author == Some(reader) && passage.has_a_persons_words() => passages.clear(),
                _ => passages.push(passage),
            }
        }
    }
    let mut passages = beat::fold(passages);
    passages.iter_mut().for_each(|passage| passage.throws.clear());
    passages.retain(Passage::is_in_the_thread);
    // Another person's words stay in sight, whatever sums have followed them.
    let last_words = passages.iter().rposition(Passage::has_a_persons_words).unwrap_or(usize::MAX);
    let first = passages.len().saturating_sub(PASSAGES_ANSWERED).min(last_words);
    let text: Document = passages.drain(first..).map(Passage::in_the_thread).collect();
    let rows: Vec<String> = text.blocks().iter().map(in_plain_text).collect();
    Some(rows.join("\n")).filter(|text| !text.is_empty())
}

fn in_plain_text(block: &Block) -> String {
    let line = match block {
        Block::Words(speaker, words) => Line::labelled(&speaker.name, words.clone()),
        _ => Line::stack(Document::from(block.clone()).lines()),
    };
    let in_words =
        |token: &Token| if let Token::Chat(code) = token { code.in_words(&Names::default()) } else { String::new() };
    line.without_glyphs().without_spoilers().plain(in_words)
}
