//! What a table takes from its server, and what it leaves there.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::game::Game;
use super::sheet::SavedSheet;
use crate::core::ids::{SheetId, UserId};

/// The part of a server's settings that belongs to the games. Each reads and writes its own keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameDefaults(Map<String, Value>);

impl GameDefaults {
    pub fn read<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.0).unwrap_or_default()
    }

    pub fn write(&mut self, defaults: &impl Serialize) {
        if let Value::Object(keys) = json!(defaults) {
            self.0.extend(keys);
        }
    }
}

/// What a kind of game remembers of one person in a server. `Context::remember_of` changes it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Memory(Map<String, Value>);

impl Memory {
    pub fn read<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.0).unwrap_or_default()
    }
}

/// What a server keeps for one person, of one kind of game.
#[derive(Clone)]
pub struct PlayerData<G: Game> {
    pub memory: Memory,
    pub sheets: Vec<SavedSheet<G>>,
}

impl<G: Game> Default for PlayerData<G> {
    fn default() -> Self {
        Self { memory: Memory::default(), sheets: Vec::new() }
    }
}

/// It is saved with the commit that causes it.
pub enum Consequence {
    Remembered(HallEntry),
    Wounded {
        sheet: SheetId,
        /// Below 0 for wounds that were healed.
        wounds: i16,
    },
    /// A JSON merge patch to a person's `Memory`.
    Learned {
        of: UserId,
        patch: Value,
    },
    Unsent(Unsent),
    /// The prose of this entry is deleted, with every correction of it.
    Withdrawn(u64),
    /// A finished game's narration is corrected, which a plaque may quote.
    Reworded {
        by: UserId,
        old: String,
        new: String,
    },
}

/// A character in a server's hall of fame. The game gives the meaning of its fate, height and plaque.
pub struct HallEntry {
    pub owner: Option<UserId>,
    /// It is ranked only against others of its division.
    pub division: String,
    pub fate: String,
    pub height: u8,
    /// The week on whose board it counts.
    pub week: Option<u32>,
    /// JSON; None once its owner is erased.
    pub plaque: Option<String>,
}

/// What a server's hall has for a new table.
#[derive(Default)]
pub struct FromTheHall {
    /// The latest winner.
    pub champion: Option<HallEntry>,
    /// Now and then, one of the dead whose owner lets them rise, with any last words.
    pub fallen: Option<(HallEntry, String)>,
    pub week: u32,
    /// The same for every game of this server and this week.
    pub salt_of_the_week: u64,
}

/// Which of a hall's entries a page lists.
pub enum HallSelection {
    /// Those of these fates, the latest first.
    Latest { fates: Vec<&'static str> },
    /// All who got anywhere, the highest first. A victory counts one higher.
    Highest { victories: Vec<&'static str> },
    /// The same, of those that count for the present week.
    OfTheWeek { victories: Vec<&'static str> },
}

pub struct Unsent {
    pub by: UserId,
    pub text: String,
    /// Their next form starts with these words. False for those that they have put aside themselves.
    pub is_on_offer: bool,
}
