//! What a game is played with, beyond its rules: a server's packs, each of which has a part for each game.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::choice::mix;
use super::language::Language;
use super::text;

/// What buttons and stored games know a foe, a mission or the like by. It follows from names, and not from a place in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ContentId(pub u32);

impl ContentId {
    pub fn of(name: &str) -> Self {
        // A button's id has no room for more.
        Self(mix(0, &text::fold(name)) as u32)
    }
}

/// Where a guard, a foe or a mission comes from.
#[derive(Clone, Default)]
pub struct Credit {
    /// None for one of ours.
    pub author: Option<String>,
    /// None if its pack does not say, and then it goes with any game.
    pub language: Option<Language>,
}

impl Credit {
    pub fn suits(&self, language: Language) -> bool {
        self.language.is_none_or(|own| own.of_its_files() == language.of_its_files())
    }
}

/// A pack that has been read and checked. It never changes.
pub struct Pack {
    pub title: String,
    pub author: Option<String>,
    pub language: Option<Language>,
    /// Each is of a type that only its game knows.
    pub parts: Vec<Box<dyn Any + Send + Sync>>,
}

impl Pack {
    pub fn part<P: Any>(&self) -> Option<&P> {
        self.parts.iter().find_map(|part| part.downcast_ref())
    }
}

/// The language and the packs that a game began with. Each game's `content` module looks through them, and then through its own.
#[derive(Clone, Default)]
pub struct Content {
    pub language: Language,
    pub packs: Vec<Arc<Pack>>,
}

impl Content {
    pub fn parts<P: Any>(&self) -> impl Iterator<Item = &P> + Clone {
        self.packs.iter().filter_map(|pack| pack.part())
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.packs.iter().map(Arc::as_ptr).eq(other.packs.iter().map(Arc::as_ptr))
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.packs.iter().map(|pack| &pack.title)).finish()
    }
}
