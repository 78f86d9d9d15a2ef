//! Adding to a game's story: its events, people's narration, the bot's lines, and the moments that a player may tell.
//!
//! Words that do not reach the story go back to their author, by `Story::give_back`.

pub mod moments;
pub mod narration;
pub mod private;
pub mod voices;

use super::draft::Draft;
use super::flavour::lines::{LineDealer, Pools};
use super::journal::prose::Part;
use super::journal::{Show, StoryEvent, Words};
use super::table::Table;
use super::table::game::{Game, Strand};
use super::table::outside::Unsent;
use crate::core::ids::SheetId;
use crate::engine::journal::notes::Note;

/// What a game may do to its story. `voices.rs`, `moments.rs` and `private.rs` have the rest of its methods.
pub struct Story<'a, G: Game> {
    draft: &'a mut Draft<G>,
}

impl<'a, G: Game> Story<'a, G> {
    pub fn of(draft: &'a mut Draft<G>) -> Self {
        Self { draft }
    }

    pub fn table(&self) -> &Table<G> {
        &self.draft.table
    }

    /// Whether a person is making the present move, and not a plan, an order or the bot.
    pub fn is_a_persons_move(&self) -> bool {
        self.draft.is_a_persons_move()
    }

    /// The strand in which the next item is told.
    pub fn strand(&self) -> Option<Strand> {
        self.draft.strand
    }

    /// Tells what follows as part of the whole game, and of no one strand.
    pub fn leave_strand(&mut self) {
        self.draft.strand = None;
    }

    pub fn add(&mut self, what: StoryEvent<G>, words: impl IntoIterator<Item = Words>) {
        self.draft.add_to_story(what, words);
    }

    /// What this commit has told in the present strand.
    pub fn latest_first(&self) -> impl Iterator<Item = &StoryEvent<G>> {
        self.draft.entry.body.story.iter().rev().filter(|item| item.strand == self.draft.strand).map(|item| &item.what)
    }

    /// Makes the story so far a lasting post.
    pub fn post(&mut self) {
        self.draft.show(Show::Post);
    }

    /// Hides this commit from every message, recap and record until the game is over. It must roll no open die.
    pub fn keep_secret(&mut self) {
        self.draft.entry.body.is_secret = true;
        self.draft.show_nothing();
    }

    /// Keeps a name that the author gave, which goes when they are erased.
    pub fn keep_name(&mut self, name: String) -> Words {
        self.draft.entry.prose.set(Part::Name, name);
        Words::Typed(Part::Name)
    }

    /// For a picture that the service has kept under this id.
    pub fn show_picture(&mut self, picture: SheetId) {
        self.draft.table.seating.voices.push(picture);
        self.draft.note(Note::Pictured(picture));
        self.post();
    }

    /// Returns words that will not be told to their author.
    pub fn give_back(&mut self, unsent: Unsent) {
        self.draft.give_back(unsent);
    }

    /// One of the bot's lines for this occasion. A game in the plain tone has none.
    pub fn stock(&mut self, pools: &Pools, occasion: &str) -> Words {
        let table = &mut self.draft.table;
        table.dealer.deal(occasion, pools.lines(table.tone, occasion)).map_or(Words::Unspoken, Words::Stock)
    }

    /// For lines that are not in the game's `Pools`.
    pub fn dealer(&mut self) -> &mut LineDealer {
        &mut self.draft.table.dealer
    }
}
