//! What a table must know of its game: the types that it stores, and who is asked.
//!
//! `Playable` in `engine/play/` says how a game is played, and `Showable` in `view/game/` how it is shown.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Table;
use super::sheet::CharacterSheet;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::rules::{CharacterId, Data, Rules, Seat};
use crate::engine::table::clock::Patience;
use crate::ui::codec::{ButtonData, Code};

pub trait Game: Rules {
    /// The seat of whoever plays the foes: `Opposition` or `Gm`.
    const FOES_SEAT: Seat;

    type Sheet: CharacterSheet;
    /// An answer to a prompt.
    type Move: ButtonData + Data;
    /// A standing order, or `()`.
    type Order: Data + Code;
    /// A part of the story that the rules know nothing of, or `()`.
    type PlayEvent: Data;
    /// What the game keeps beside its rules during play, or `()`. An undo restores it whole.
    type TurnState: Revert;
    /// What the game keeps from the lobby on, or `()`. An undo takes back only what its own moves did to it.
    type TableState: HoldsWords;

    /// The seats that must answer next. There are none once the game is over.
    fn asked(table: &Table<Self>) -> Vec<Seat>;

    /// Whether seats move without regard to each other. If not, they take turns in one strand of the story.
    fn is_simultaneous(_table: &Table<Self>) -> bool {
        false
    }

    /// How long the game will wait for a seat that is asked.
    fn patience(_table: &Table<Self>, _seat: Seat) -> Patience {
        Patience::Usual
    }

    /// The strand of the story that a seat is in, and the event that heads it in the thread.
    fn signpost(_table: &Table<Self>, _seat: Seat) -> Option<(Strand, Self::PlayEvent)> {
        None
    }

    /// Whether a seat will be asked again, as far as can be seen.
    fn is_in_play(_table: &Table<Self>, _seat: Seat) -> bool {
        true
    }

    /// Whether a character belongs to a part of the story that is over.
    fn has_left_the_story(_table: &Table<Self>, _seat: Seat) -> bool {
        false
    }

    /// Whether the GM is hiding something of this character. It then has no portrait, and its game no record until it is over.
    fn is_veiled(_table: &Table<Self>, _place: CharacterId) -> bool {
        false
    }

    /// Whether a character is out for good, so that their player may bring another.
    fn is_retired(_table: &Table<Self>, _place: CharacterId) -> bool {
        false
    }

    /// Whether the GM brought this character in, to oppose the players.
    fn is_foe(_character: &Self::Character) -> bool {
        false
    }
}

/// State from which one move's change can be taken out, while the changes of other moves stay.
pub trait Revert: Data + Default {
    /// Takes out the change from `before` to `after`. With the two swapped, it makes that change again.
    fn revert(&mut self, before: &Self, after: &Self);

    /// Whether a later move has built on that change, in a way that the rules know nothing of.
    fn has_built_on(&self, _before: &Self, _after: &Self) -> bool {
        false
    }
}

/// State that may hold text which people wrote.
pub trait HoldsWords: Data + Default {
    /// Drops whatever was written by the people who pass this test.
    fn forget(&mut self, is_erased: impl Fn(UserId) -> bool);

    /// What this person has written, for a copy of their data.
    fn written_by(&self, person: UserId) -> Value;

    /// Corrects any copy of a narration that has been corrected; or, with nothing new, deletes it.
    fn reword(&mut self, _by: UserId, _old: &str, _new: Option<&str>) -> Result<(), Refusal> {
        Ok(())
    }
}

impl Revert for () {
    fn revert(&mut self, (): &(), (): &()) {}
}

impl HoldsWords for () {
    fn forget(&mut self, _: impl Fn(UserId) -> bool) {}

    fn written_by(&self, _: UserId) -> Value {
        Value::Null
    }
}

/// One of several stories that are told at once, by the place of the character at its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strand(pub CharacterId);

/// Takes out of a list the change from `before` to `after`.
pub fn revert_list<T: Clone + PartialEq>(list: &mut Vec<T>, before: &[T], after: &[T]) {
    list.retain(|item| before.contains(item) || !after.contains(item));
    for (place, item) in before.iter().enumerate() {
        if !after.contains(item) && !list.contains(item) {
            list.insert(place.min(list.len()), item.clone());
        }
    }
}
