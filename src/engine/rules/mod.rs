//! What a game's rules must be able to do. They know nothing of people, prose, clocks or storage.
//!
//! A game in play holds numbers only. Names stay in the cast, so erasing a person breaks no game.

pub mod character;
pub mod script;

pub use character::{ByCharacter, CharacterId};

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::script::ScriptStep;
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal};

/// Plain data that can be saved and sent between threads.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// Who takes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Character(CharacterId),
    /// Whoever plays the guards and monsters, where the rules give them a seat.
    #[serde(rename = "tower")]
    Opposition,
    Gm,
    /// The opposition against one character, where each has foes of their own. It goes with `Opposition`, unless
    /// someone has taken it over.
    FoesOf(CharacterId),
}

impl Seat {
    pub fn place(self) -> Option<CharacterId> {
        if let Self::Character(place) = self { Some(place) } else { None }
    }
}

/// A game in play, and how its steps are written in a script (docs/scripts.md).
pub trait Rules: Data {
    /// As the database and a script's `game` key have it.
    const GAME: &str;
    /// A change to a rule raises it, and keeps the old rule for games that began under a lower one.
    const VERSION: u32;
    /// What a script calls `Seat::Opposition`.
    const OPPOSITION: &str;
    type Character: Data;
    type Options: Data + Default;
    type Action: Data;
    type Event: Data;

    fn name(character: &Self::Character) -> &str;

    fn start_under(
        version: u32,
        cast: &[Self::Character],
        options: &Self::Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Self::Event>), Refusal>;

    /// Takes a step and runs on to the next choice. A refusal rolls nothing and changes nothing.
    fn apply(&mut self, by: Seat, action: &Self::Action, dice: &mut dyn Dice) -> Result<Vec<Self::Event>, Refusal>;

    /// The seat that takes a step, where its `by` does not say enough.
    fn read_seat(&self, _cast: &[Self::Character], by: Seat, _step: &ScriptStep) -> Result<Seat, Refusal> {
        Ok(by)
    }

    fn read_step(&self, cast: &[Self::Character], by: Seat, step: &ScriptStep) -> Result<Self::Action, Refusal>;

    /// The step's `do` and its further keys.
    fn write_step(cast: &[Self::Character], by: Seat, action: &Self::Action) -> Value;

    fn position(&self, cast: &[Self::Character]) -> Value;

    /// Faults of a script's cast, beyond two characters of one name.
    fn check_cast(_cast: &[Self::Character]) -> Result<(), Refusal> {
        Ok(())
    }

    /// For a latecomer whose arrival was undone, and whose name another has since taken.
    fn rename(_character: &mut Self::Character, _name: String) {}
    /// Tells apart whatever a step calls by name, before a cast is written in a record.
    fn name_apart(_cast: &mut [Self::Character]) {}

    /// False for a latecomer who has yet to arrive, or whose arrival was undone.
    fn has_entered(&self, _place: CharacterId) -> bool {
        true
    }

    /// Refuses a latecomer, for now or for good.
    fn check_latecomer(&self) -> Result<(), Refusal> {
        Err(refusal!(already_started))
    }

    /// The GM's correction of a value, by its name in scripts.
    fn correction(_whose: Seat, _what: &str, _value: u8) -> Result<Self::Action, Refusal> {
        Err(refusal!(not_now))
    }

    /// Starts under today's rules.
    fn start(
        cast: &[Self::Character],
        options: &Self::Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Self::Event>), Refusal> {
        Self::start_under(Self::VERSION, cast, options, dice)
    }
}
