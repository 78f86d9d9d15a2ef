//! The contract between a game and the table. docs/architecture.md says how to add a game.

use super::command::GameCommand;
use super::draft::Draft;
use super::journal::{Agent, Entry};
use super::outside::{Consequence, OpenRequest, SavedSheet};
use super::rules::{Data, Rules, Seat};
use super::seating::PlayedBy;
use super::table::Table;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::ui::codec::{ButtonData, Code};
use crate::ui::control::{GameTag, Purpose};
use crate::ui::form::Answers;

/// A game's characters between games.
pub trait Sheets: Rules {
    const TAG: GameTag;
    type Sheet: Data;
    type Edit: ButtonData;

    /// A playable sheet from the creation form, of which only the first field, the name, is needed.
    fn new_sheet(answers: &Answers, salt: u64) -> Self::Sheet;
    fn ready_made(salt: u64) -> Self::Sheet;
    fn sheet_name(sheet: &Self::Sheet) -> &str;
    fn sheet_name_mut(sheet: &mut Self::Sheet) -> &mut String;
    fn edit(sheet: &mut Self::Sheet, edit: &Self::Edit, answers: &Answers, salt: u64) -> Result<(), Refusal>;
    /// Cleans a player's sheet, and refuses it if its text or points are out of bounds.
    fn vet(sheet: &mut Self::Sheet) -> Result<(), Refusal>;
    /// Refuses a sheet that only a GM may bring.
    fn check_players_own(_sheet: &Self::Sheet) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A game at a table.
pub trait Game: Sheets {
    const MOST_CHARACTERS: usize;
    /// The seat of whoever plays the foes: `Opposition` or `Gm`.
    const FOES_SEAT: Seat;
    /// The options of a command that starts or joins a game.
    type Setup: ButtonData + Default;
    /// An answer to a prompt.
    type Move: ButtonData;
    /// A button that needs no turn.
    type FreeAction: ButtonData + GameCommand<Self>;
    /// A standing order.
    type Order: Data + Code;
    /// Part of the story that the rules know nothing of.
    type PlayEvent: Data;
    /// What is kept beside the rules during play, and restored by an undo.
    type TurnState: Data + Default;
    /// What is kept beside the cast from the lobby on, and left alone by an undo.
    type TableState: Data + Default;

    /// Sets a new table, and returns the game's title.
    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal>;
    /// The copy of a sheet that a game keeps, under the name that it has there.
    fn character(saved: &SavedSheet<Self>, name: String, setup: &Self::Setup) -> Result<Self::Character, Refusal>;
    /// The seats that must answer next; none once the game is over.
    fn asked(table: &Table<Self>) -> Vec<Seat>;
    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Self::Move) -> Result<(), Refusal>;
    /// The move that is made without asking: a person's standing order, the bot's choice, or a way to quit.
    fn automatic(table: &Table<Self>, seat: Seat, played_by: PlayedBy) -> Option<(Self::Move, Agent)>;
    /// Adds an event to the story, with its words.
    fn tell(draft: &mut Draft<Self>, event: Self::Event);
    /// Replaces a character's name and prose with something neutral.
    fn anonymise(table: &mut Table<Self>, place: usize, name: String);

    /// Last touches to the cast before the first roll.
    fn prepare(_table: &mut Table<Self>) {}
    /// What a finished game leaves outside itself.
    fn consequences(_table: &Table<Self>, _last: &Entry<Self>) -> Vec<Consequence> {
        Vec::new()
    }
    /// How to start another game like this one.
    fn again(_table: &Table<Self>) -> Purpose {
        Purpose::OpenPlainLobby
    }
    /// The orders on offer to a seat, by topic. The first of each topic is to ask every time.
    fn orders(_table: &Table<Self>, _seat: Seat) -> Vec<Vec<Self::Order>> {
        Vec::new()
    }
    /// Whether a standing order could answer this seat's prompt.
    fn is_routine(_table: &Table<Self>, _seat: Seat) -> bool {
        false
    }
    /// The GM's correction of a value, by its name in scripts.
    fn correction(_whose: Seat, _what: &str, _value: u8) -> Result<Self::Action, Refusal> {
        Err(refusal!(not_now))
    }
    /// Drops from the table's state whatever the people who pass this test wrote.
    fn forget(_state: &mut Self::TableState, _is_erased: impl Fn(UserId) -> bool) {}
    /// How many have entered, in a game that takes latecomers.
    fn count_entered(&self) -> Option<usize> {
        None
    }
    /// Refuses a latecomer, for now or for good.
    fn check_latecomer(&self) -> Result<(), Refusal> {
        Err(refusal!(already_started))
    }
    /// Brings a latecomer, who is in the cast by now, into play.
    fn arrive(_draft: &mut Draft<Self>, _place: usize) -> Result<(), Refusal> {
        Ok(())
    }
}
