//! What a game gives the shared services, beyond its rules.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::journal::{Agent, Entry};
use super::rules::{Data, Seat};
use super::script::Scripted;
use super::table::Table;
use crate::core::ids::{Caller, SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::service::sheets::SavedSheet;
use crate::store::HallRow;
use crate::ui::codec::{ButtonData, Code};
use crate::ui::control::GameTag;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Tower,
    Shinobido,
}

/// Runs generic code for the game of this kind: `by_kind!(kind, G => something::<G>())`.
macro_rules! by_kind {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::engine::game::GameKind::Tower => {
                type $game = $crate::games::tower::rules::Climb;
                $body
            }
            $crate::engine::game::GameKind::Shinobido => {
                type $game = $crate::games::shinobido::rules::Battle;
                $body
            }
        }
    };
}
pub(crate) use by_kind;

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Tower, Self::Shinobido];

    pub fn name(self) -> &'static str {
        by_kind!(self, G => G::GAME)
    }

    pub fn tag(self) -> GameTag {
        GameTag { tag: self as u32 }
    }

    pub fn tagged(tag: GameTag) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|kind| kind.tag() == tag).ok_or_else(|| refusal!(unknown_control))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// What a finished game leaves outside itself, written in its last commit.
#[derive(Default)]
pub struct Legacy {
    pub hall: Vec<HallRow>,
    pub wounds: Vec<(SheetId, u8)>,
}

/// A game's characters between games.
pub trait Sheets: Scripted {
    const KIND: GameKind;
    type Sheet: Data;
    type Edit: ButtonData;

    /// A playable sheet from the creation form, of which only the first field, the name, is needed.
    fn new_sheet(fields: &[String], salt: u64) -> Self::Sheet;
    fn ready_made(salt: u64) -> Self::Sheet;
    fn sheet_name(sheet: &Self::Sheet) -> &str;
    fn sheet_name_mut(sheet: &mut Self::Sheet) -> &mut String;
    fn edit(sheet: &mut Self::Sheet, edit: &Self::Edit, typed: &[String], salt: u64) -> Result<(), Refusal>;
    /// Cleans a player's sheet, and refuses it if its text or points are out of bounds.
    fn vet(sheet: &mut Self::Sheet) -> Result<(), Refusal>;
    /// The copy that a game keeps, under the name that it has there.
    fn character(sheet: &SavedSheet<Self>, name: String) -> Result<Self::Character, Refusal>;
    /// Refuses a sheet that only a GM may bring.
    fn check_players_own(_sheet: &Self::Sheet) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A game at a table.
pub trait Game: Sheets {
    const MOST_CHARACTERS: usize;
    /// The seat of whoever plays the opposition.
    const FOES_SEAT: Seat;
    /// An answer to the prompt.
    type Move: ButtonData;
    /// Something done beside the prompt, which needs no turn.
    type FreeAction: ButtonData;
    /// Part of the story that the rules know nothing of.
    type PlayEvent: Data;
    /// The table's habits during play. An undo restores them.
    type TurnState: Data + Default;
    /// Names and settings kept beside the cast. An undo leaves them.
    type TableState: Data + Default;
    /// A standing order. A seat holds one of each variant at most.
    type Order: Data + Code;

    /// Last touches to the cast before the first roll.
    fn prepare(_table: &mut Table<Self>) {}

    /// How many of the cast are in the game. Any after them were latecomers whose arrival was undone.
    fn entered(table: &Table<Self>) -> usize {
        table.cast.len()
    }

    fn check_latecomer(&self) -> Result<(), Refusal> {
        Err(crate::core::refusal::refusal!(already_started))
    }

    /// Brings a latecomer, who is in the cast by now, into play.
    fn arrive(_draft: &mut Draft<Self>, _place: usize) -> Result<(), Refusal> {
        Ok(())
    }

    /// The seat that must answer next.
    fn asked(table: &Table<Self>) -> Option<Seat> {
        table.rules()?.waiting()
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Self::Move) -> Result<(), Refusal>;
    fn free_action(draft: &mut Draft<Self>, caller: &Caller, free_action: &Self::FreeAction) -> Result<(), Refusal>;
    /// Adds an event to the story, with its words.
    fn tell(draft: &mut Draft<Self>, event: Self::Event);
    /// What the bot would answer in this seat. It never quits the game.
    fn bot_move(table: &Table<Self>, seat: Seat) -> Option<Self::Move>;
    /// The move that quits the game, when the rules allow one.
    fn quit_move(table: &Table<Self>) -> Option<Self::Move>;
    /// What the seat's player has already said to do at this prompt.
    fn standing_move(table: &Table<Self>, seat: Seat) -> Option<(Self::Move, Agent)>;
    /// The orders on offer to a seat, by topic. The first of each topic is to ask every time.
    fn orders(table: &Table<Self>, seat: Seat) -> Vec<Vec<Self::Order>>;
    /// Whether a standing order could answer the present prompt.
    fn is_small_prompt(table: &Table<Self>) -> bool;
    /// The GM's correction of a value, by the name that the GM typed for it.
    fn correction(whose: Seat, what: &str, value: u8) -> Result<Self::Action, Refusal>;
    fn legacy(table: &Table<Self>, last: &Entry<Self>) -> Legacy;
    /// Replaces a character's name and prose with something neutral.
    fn anonymise(table: &mut Table<Self>, place: usize, name: String);
    /// Drops from the lore whatever this person wrote; or, with no person, whatever anyone wrote.
    fn forget(_lore: &mut Self::TableState, _person: Option<UserId>) {}
    /// The cast as a script needs it.
    fn script_cast(table: &Table<Self>) -> Vec<Self::Character> {
        table.cast.clone()
    }
}
