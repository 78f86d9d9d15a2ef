//! What a button means. All of it is in the `custom_id`, so buttons outlive the process that made them.
//!
//! An id is `1:`, then a `Control` in postcard's encoding as hex, then for a form `:` and a number of its own.
//! Postcard stores variants by position: in every type that a control holds, add variants at the end only.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::card::Button;
use crate::core::ids::{GameId, SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::core::words::t;
use crate::engine::game::GameKind;
use crate::engine::table::PromptRef;
use crate::engine::undo::UndoWish;
use crate::engine::view::help::Topic;
use crate::games::shinobido::play::Side;
use crate::games::tower::play::Setup;
use crate::games::tower::play::hall::Wing;

const FORMAT: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Control {
    /// A select menu's own id. The chosen option holds the real control.
    List(usize),
    Game(PromptRef, Press),
    Sheet(GameKind, SheetId, SheetPress),
    /// The form for a new sheet.
    Create(GameKind, Purpose),
    /// One of the player's sheets, or a ready-made one.
    Choose(GameKind, Option<SheetId>, Purpose),
    Help(Topic),
    Dismiss,
    Hall(Wing, u32),
    /// The import of this interaction: in place of its namesake, or beside it.
    Import(GameKind, u64, bool),
    Privacy(Privacy),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Privacy {
    Explain,
    Export,
    AskToErase,
    /// Holds its owner's id, so that nobody else's press of it erases anything.
    Erase(UserId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Press {
    Move(Payload),
    FreeAction(Payload),
    Menu(Payload),
    Back,
    Join,
    Leave,
    TakeFoesSeat,
    Start,
    End,
    Again,
    Orders,
    Order(Payload),
    Autopilot(bool),
    ToggleAutopilot,
    /// Opens the form, or offers a correction too if there is something to correct.
    Say,
    SayMore,
    /// The narration of this entry.
    Reword(u64),
    Undo(UndoWish),
    Pause(bool),
    Snooze,
    /// In hours.
    TimeLimit(Option<u16>),
    Nudge,
    MoveFor,
    /// Takes the game up where the press was made.
    Resume,
    Odds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SheetPress {
    Page(Payload),
    Edit(Payload),
    Retire,
}

/// What to do with a sheet, once there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Show,
    Edit,
    Retire,
    Join(GameId),
    Enter(Setup),
    OpenTower(Setup),
    OpenBattle,
    JoinSide(GameId, Side),
    Rest,
    Export,
    Odds(Setup),
}

/// A value of one of a game's own types.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Payload(Vec<u8>);

impl Payload {
    pub fn of(value: &impl Serialize) -> Self {
        Self(postcard::to_allocvec(value).expect("controls are plain data"))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        match postcard::take_from_bytes(&self.0) {
            Ok((value, [])) => Ok(value),
            _ => Err(refusal!(unknown_control)),
        }
    }
}

impl Control {
    pub fn encode(&self) -> String {
        format!("{FORMAT}:{}", hex::encode(Payload::of(self).0))
    }

    pub fn decode(id: &str) -> Result<Self, Refusal> {
        let mut parts = id.split(':');
        let bytes = parts.next().filter(|format| *format == FORMAT).and_then(|_| hex::decode(parts.next()?).ok());
        Payload(bytes.ok_or_else(|| refusal!(unknown_control))?).read()
    }

    /// Phones keep what was typed by a form's id, so no two forms may share one.
    pub fn form_id(&self, interaction: u64) -> String {
        format!("{}:{interaction:x}", self.encode())
    }
}

/// Makes the buttons of one prompt.
#[derive(Clone, Copy)]
pub struct GameButtons(pub PromptRef);

impl GameButtons {
    pub fn press(self, label: impl AsRef<str>, press: Press) -> Button {
        Button::new(label, &Control::Game(self.0, press))
    }

    pub fn play(self, label: impl AsRef<str>, chosen: &impl Serialize) -> Button {
        self.press(label, Press::Move(Payload::of(chosen)))
    }

    pub fn free_action(self, label: impl AsRef<str>, free_action: &impl Serialize) -> Button {
        self.press(label, Press::FreeAction(Payload::of(free_action)))
    }

    pub fn menu(self, label: impl AsRef<str>, menu: &impl Serialize) -> Button {
        self.press(label, Press::Menu(Payload::of(menu)))
    }

    pub fn back(self) -> Button {
        self.press(t!("button-back"), Press::Back)
    }
}

/// Makes the buttons of one sheet.
#[derive(Clone, Copy)]
pub struct SheetButtons(pub GameKind, pub SheetId);

impl SheetButtons {
    pub fn press(self, label: impl AsRef<str>, press: SheetPress) -> Button {
        Button::new(label, &Control::Sheet(self.0, self.1, press))
    }

    pub fn page(self, label: impl AsRef<str>, page: &impl Serialize) -> Button {
        self.press(label, SheetPress::Page(Payload::of(page)))
    }

    pub fn edit(self, label: impl AsRef<str>, edit: &impl Serialize) -> Button {
        self.press(label, SheetPress::Edit(Payload::of(edit)))
    }
}

impl Purpose {
    /// Whether the sheet is to be a player's character in a game.
    pub fn is_for_play(&self) -> bool {
        matches!(self, Self::Join(_) | Self::JoinSide(..) | Self::OpenBattle)
    }
}
