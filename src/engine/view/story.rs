//! The journal as a story: passages that both the thread and the chronicle are made of.

use super::{GameView, join};
use crate::core::words::t;
use crate::engine::journal::{Entry, Note, StoryEvent, Words};
use crate::engine::lines::fill;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::glyph::Glyph;
use crate::ui::markdown::{escape, narration, quote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PassageKind {
    Chapter,
    /// A chapter too short to deserve a heading in the thread.
    Round,
    Scene,
    Line,
    /// Dice and sums, in small print.
    Small,
    /// Bookkeeping that the thread shows and the chronicle leaves out.
    Tally,
    Flashback,
    Epilogue,
    /// The table's business, which is no part of the story.
    Table,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub role: PassageKind,
    pub text: String,
    /// Narration, in Markdown.
    pub quotes: Vec<String>,
    /// The die that the narration is of.
    pub die: Option<Glyph>,
    /// What follows the narration: the dice that it was written before.
    pub after: String,
    /// It has taken the previous passage into its own sentence.
    pub absorbs: bool,
}

impl Passage {
    pub fn new(role: PassageKind, text: String) -> Self {
        Self { role, text, quotes: Vec::new(), die: None, after: String::new(), absorbs: false }
    }

    /// Adds a beat's words. `names` fill the bot's lines, and are not yet escaped.
    pub fn quoting(mut self, words: &[Words], prose: &[String], names: &[(&str, &str)]) -> Self {
        self.quotes.extend(words.iter().filter_map(|words| match words {
            Words::Stock(line) => Some(escape(&fill(line, names))),
            Words::Typed(place) => prose.get(*place).map(|text| narration(text)),
        }));
        self
    }

    fn for_the_thread(&self) -> String {
        let text = match self.role {
            PassageKind::Chapter => format!("### {}", self.text),
            PassageKind::Small | PassageKind::Round => join(self.text.lines().map(|line| format!("-# {line}")), "\n"),
            _ => self.text.clone(),
        };
        join([text].into_iter().chain(self.quotes.iter().map(|words| quote(words))).chain([self.after.clone()]), "\n")
    }
}

pub fn passages<G: GameView>(table: &Table<G>, entry: &Entry<G>) -> Vec<Passage> {
    let mut passages = Vec::new();
    for (place, item) in entry.body.story.iter().enumerate() {
        let passage = match &item.what {
            StoryEvent::Table(note) => {
                noted(table, entry, note).map(|told| told.quoting(&item.words, &entry.prose, &[]))
            }
            _ => {
                G::passage(table, item, place.checked_sub(1).map(|previous| &entry.body.story[previous]), &entry.prose)
            }
        };
        if passage.as_ref().is_some_and(|passage| passage.absorbs) {
            passages.pop();
        }
        passages.extend(passage);
    }
    passages
}

pub fn text<G: GameView>(table: &Table<G>, entry: &Entry<G>) -> String {
    join(passages(table, entry).iter().map(Passage::for_the_thread), "\n")
}

pub fn seat_name<G: GameView>(table: &Table<G>, seat: Seat) -> String {
    match seat {
        Seat::Character(_) => escape(table.name(seat)),
        Seat::Opposition => t!("seat-tower"),
        Seat::Gm => t!("seat-gm"),
    }
}

fn noted<G: GameView>(table: &Table<G>, entry: &Entry<G>, note: &Note) -> Option<Passage> {
    let (name, by) = (|seat: &Seat| seat_name(table, *seat), entry.author);
    let text = match note {
        Note::Said(seat) => return Some(Passage::new(PassageKind::Line, t!("note-said", name = name(seat)))),
        Note::Reworded { .. } => t!("note-reworded", by = by),
        Note::RemovedFromLobby => t!("note-removed-from-lobby", by = by),
        Note::Began => format!("{}\n{}", G::intro(table), t!("note-sealed", commitment = &table.fairness.commitment)),
        Note::Ended => t!("note-ended", by = by),
        Note::OrderActed(seat) => t!("note-order-acted", name = name(seat)),
        Note::Autopilot { seat, on } => t!("note-autopilot", by = by, name = name(seat), on = *on),
        Note::TimedOut(seat) => t!("note-timed-out", name = name(seat)),
        Note::Paused(paused) => t!("note-paused", by = by, paused = *paused),
        Note::Stalled => t!("note-stalled"),
        Note::Undone { verb, rolled, .. } => t!("note-undone", by = entry.subject, verb = verb, rolled = *rolled),
        Note::UndoRefused => t!("note-undo-refused", by = by),
        Note::Nudged => t!("note-nudged", by = by),
        Note::MovedFor(seat) => t!("note-moved-for", by = by, name = name(seat)),
        Note::Handed { seat, to_bot: true } => t!("note-handed-to-bot", by = by, name = name(seat)),
        Note::Handed { seat, .. } => t!("note-handed", by = by, name = name(seat), person = entry.subject),
        Note::Removed(seat) => t!("note-removed", by = by, name = name(seat)),
        Note::Appointed => t!("note-appointed", by = by, person = entry.subject),
        Note::Corrected => t!("note-corrected", by = by),
        Note::Erased => t!("note-erased"),
        Note::Resumed => t!("note-resumed", by = by),
    };
    Some(Passage::new(PassageKind::Table, text))
}
