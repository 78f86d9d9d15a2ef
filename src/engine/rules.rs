//! The games' rules. Nothing here knows of I/O, clocks, Discord or SQL.
//!
//! A game in play holds numbers only. Names stay in the cast, so erasing a person breaks no game.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::dice::Dice;
use crate::core::refusal::Refusal;

/// Named by every game and record. A change to a rule raises it, and keeps the old rule for older games.
pub(crate) const VERSION: u32 = 1;

/// Plain data that can be saved and sent between threads.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// Who takes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// A place in the cast.
    Character(usize),
    /// Whoever plays the guards and monsters, where the rules give them a seat.
    #[serde(rename = "tower")]
    Opposition,
    Gm,
}

/// A game in play.
pub trait Rules: Data {
    type Character: Data;
    type Options: Data + Default;
    type Action: Data;
    type Event: Data;

    fn start(
        cast: &[Self::Character],
        options: &Self::Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Self::Event>), Refusal>;

    /// Who is asked; nobody once the game is over.
    fn waiting(&self) -> Option<Seat>;

    /// What the one who is asked may do.
    fn choices(&self) -> impl Iterator<Item = Self::Action>;

    /// Takes a step and runs on to the next choice. A refusal rolls nothing and changes nothing.
    fn apply(&mut self, by: Seat, action: &Self::Action, dice: &mut dyn Dice) -> Result<Vec<Self::Event>, Refusal>;
}

/// The first of the items that score highest. `max_by_key` would take the last.
pub(crate) fn best<T, S: PartialOrd>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> S) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
