//! What a game's sheets must be able to do between games.

use super::game::Game;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::rules::Data;
use crate::ui::form::Answers;
use crate::ui::speaker::Speaker;

pub trait CharacterSheet: Data {
    /// The keys of its file.
    const KEYS: &[SheetKey];

    /// A playable sheet, which has what the creation form gave it or else is ready-made.
    fn create(answers: Option<&Answers>, inspiration: Inspiration) -> Self;
    fn name(&self) -> &str;
    fn rename(&mut self, name: String);

    /// Cleans its text, and refuses it if its text or points are out of bounds.
    fn validate(&mut self) -> Result<(), Refusal>;

    /// Refuses a character whom these lasting wounds keep out of play.
    fn check_fit(&self, _wounds: u8) -> Result<(), Refusal> {
        Ok(())
    }
    /// Refuses a sheet that only a GM may bring.
    fn check_players_own(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A key of a sheet's file, by what it holds.
#[derive(Clone, Copy)]
pub enum SheetKey {
    Number(&'static str),
    /// One of our own words, in which case does not matter.
    Word(&'static str),
    Other(&'static str),
}

impl SheetKey {
    pub fn name(self) -> &'static str {
        let (Self::Number(name) | Self::Word(name) | Self::Other(name)) = self;
        name
    }
}

/// A player's sheet, as it is stored between games.
#[derive(Clone, Debug)]
pub struct SavedSheet<G: Game> {
    pub id: SheetId,
    pub owner: UserId,
    pub sheet: G::Sheet,
    /// Wounds that outlast a game.
    pub wounds: u8,
}

impl<G: Game> SavedSheet<G> {
    pub fn name(&self) -> &str {
        self.sheet.name()
    }

    pub fn speaker(&self) -> Speaker {
        Speaker::new(self.name(), Some(self.id))
    }
}
