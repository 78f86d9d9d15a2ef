//! What a game's sheets must be able to do between games.

use std::convert::Infallible;

use super::game::Game;
use crate::core::dice::Dice;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::rules::Data;
use crate::ui::buttons::SheetButtons;
use crate::ui::codec::ButtonData;
use crate::ui::document::Document;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;
use crate::ui::speaker::Speaker;
use crate::view::game::parts::Section;

pub trait CharacterSheet: Data {
    /// The keys of its file.
    const KEYS: &[SheetKey];
    type Edit: ButtonData;
    /// A page of the editor.
    type Page: ButtonData + Default + PartialEq;

    /// A playable sheet, which has what the creation form gave it or else is ready-made.
    fn create(answers: Option<&Answers>, inspiration: Inspiration) -> Self;
    fn name(&self) -> &str;
    fn rename(&mut self, name: String);
    /// Returns where the editor stands afterwards.
    fn edit(&mut self, edit: &Self::Edit, answers: &Answers, inspiration: Inspiration) -> Result<Self::Page, Refusal>;
    /// Cleans its text, and refuses it if its text or points are out of bounds.
    fn vet(&mut self) -> Result<(), Refusal>;

    fn describe(&self, wounds: u8) -> Description;
    fn editor(&self, page: &Self::Page, make: SheetButtons) -> Section;
    fn creation_form() -> Form;
    /// The form that an edit needs, if any.
    fn edit_form(&self, edit: &Self::Edit) -> Option<Form>;

    /// If an edit would destroy something that its owner wrote, the question that is put to them first.
    fn warning(&self, _edit: &Self::Edit) -> Option<Line> {
        None
    }

    /// Refuses a character whom these lasting wounds keep out of play.
    fn check_fit(&self, _wounds: u8) -> Result<(), Refusal> {
        Ok(())
    }
    /// Refuses a sheet that only a GM may bring.
    fn check_players_own(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A roll that belongs to no game.
pub trait LoneRoll<G: Game> {
    fn form(&self, sheet: &G::Sheet) -> Form;
    /// Rolls, and tells what came of it.
    fn roll(&self, saved: &SavedSheet<G>, answers: &Answers, dice: &mut dyn Dice) -> Result<Document, Refusal>;
}

/// For a game that has none.
impl<G: Game> LoneRoll<G> for Infallible {
    fn form(&self, _: &G::Sheet) -> Form {
        match *self {}
    }

    fn roll(&self, _: &SavedSheet<G>, _: &Answers, _: &mut dyn Dice) -> Result<Document, Refusal> {
        match *self {}
    }
}

pub struct Description {
    pub full: Document,
    /// A few words for a list.
    pub brief: Line,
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

pub type EditorPage<G> = <<G as Game>::Sheet as CharacterSheet>::Page;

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
