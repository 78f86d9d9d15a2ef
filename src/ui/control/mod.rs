//! What a button means. All of it is in the button's id, so buttons outlive the process that made them.
//!
//! An id is `1:`, then a `Control` as hex, then for a form `.` and a number of its own. A tag that is missing from a
//! list in this folder was retired, and is never used again: the service answers a control that it does not know with the
//! game's present card.

mod game;
mod home;
mod sheet;

pub use self::game::{Press, PromptRef, UndoWish, Writing};
pub use self::home::{Home, PackPress, Pickable, Privacy, ServerPress, SettingsPress};
pub use self::sheet::{Namesake, Purpose, SheetPress};
use super::codec::{self, Payload, fields, tags};
use crate::core::ids::SheetId;
use crate::core::refusal::{Refusal, refusal};

const PREFIX: &str = "1:";
const BEFORE_A_FORMS_NUMBER: char = '.';

/// Stands for one of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameTag {
    pub tag: u32,
}
fields!(GameTag { tag });

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A list's own id, by its row. The chosen option holds the real control.
    List(usize),
    Game(PromptRef, Press),
    Sheet(GameTag, SheetId, SheetPress),
    /// The form for a new sheet.
    Create(GameTag, Purpose),
    /// One of the player's sheets, or a ready-made one.
    Choose(GameTag, Option<SheetId>, Purpose),
    /// A page of help, by its tag.
    Help(u32),
    Dismiss,
    /// A page of the hall of fame.
    Hall(Payload),
    /// The import of this interaction, whose name is taken.
    Import(GameTag, u64, Namesake),
    Privacy(Privacy),
    /// A page of the caller's games, from 0.
    Games(u32),
    Home(Home),
    /// Goes on with the caller's only sheet, or asks which.
    Begin(GameTag, Purpose),
    /// The form for a sheet's file, or its text.
    Paste(GameTag),
    /// A press that carries the words which wait under this id.
    WithWords(u64, PromptRef, Press),
    /// Copies one of the player's sheets from a server, or asks which.
    Copy(GameTag, Option<SheetId>, Purpose),
    /// A press on the private card that **My turn** opens.
    InMyTurn(PromptRef, Press),
    /// Another control, whose warning has been read.
    Confirmed(Payload),
    /// The id of the role or channel that was chosen from a `Row::Picker`.
    Picked(Pickable, u64),
    Pack(PackPress),
}
tags!(Control {
    0 => List(row),
    1 => Game(prompt, press),
    2 => Sheet(game, sheet, press),
    3 => Create(game, purpose),
    4 => Choose(game, sheet, purpose),
    5 => Help(topic),
    6 => Dismiss,

    8 => Import(game, interaction, namesake),
    9 => Privacy(wish),
    10 => Games(page),
    11 => Home(press),
    12 => Begin(game, purpose),
    13 => Paste(game),
    14 => WithWords(words, prompt, press),
    15 => Copy(game, sheet, purpose),
    16 => InMyTurn(prompt, press),
    18 => Hall(page),
    19 => Confirmed(control),
    20 => Picked(what, id),
    21 => Pack(press),
});

impl Control {
    pub fn encode(&self) -> String {
        format!("{PREFIX}{}", hex::encode(codec::encode(self)))
    }

    pub fn decode(id: &str) -> Result<Self, Refusal> {
        let body = id.strip_prefix(PREFIX).and_then(|rest| rest.split(BEFORE_A_FORMS_NUMBER).next());
        let bytes = body.and_then(|body| hex::decode(body).ok()).ok_or_else(|| refusal!(unknown_control))?;
        codec::decode(&bytes)
    }

    /// Where it was made, if it is a game's.
    pub fn prompt(&self) -> Option<PromptRef> {
        match self {
            Self::Game(prompt, _) | Self::WithWords(_, prompt, _) | Self::InMyTurn(prompt, _) => Some(*prompt),
            _ => None,
        }
    }

    /// Whether this is the id of a button that starts a game from the home card.
    pub fn starts_a_game(id: &str) -> bool {
        matches!(Self::decode(id), Ok(Self::Begin(_, purpose)) if purpose.starts_a_game())
    }

    /// What a press of this button does, if a second press would do it again. A move is made for one prompt, and would
    /// not. **Undo** would, from the next card.
    pub fn repeatable_act(id: &str) -> Option<&str> {
        match Self::decode(id).ok()? {
            Self::Game(_, Press::Undo(UndoWish::Mine)) | Self::InMyTurn(_, Press::Undo(UndoWish::Mine)) => Some("undo"),
            Self::Game(_, press) | Self::InMyTurn(_, press) => {
                matches!(press, Press::Tool(..) | Press::Nudge | Press::Join).then_some(id)
            }
            Self::Sheet(..) | Self::Choose(..) | Self::Begin(..) | Self::Copy(..) | Self::Confirmed(_) => Some(id),
            _ => None,
        }
    }

    /// The interaction that opened the form with this id. None for a button's id.
    pub fn opener_of_form(id: &str) -> Option<u64> {
        u64::from_str_radix(id.split(BEFORE_A_FORMS_NUMBER).nth(1)?, 16).ok()
    }

    /// Phones keep what was typed by a form's id, so no two forms may share one.
    pub fn form_id(&self, interaction: u64) -> String {
        format!("{}{BEFORE_A_FORMS_NUMBER}{interaction:x}", self.encode())
    }
}
