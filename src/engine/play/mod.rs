//! How a game is played: what it supplies, and the `Context` through which it changes its table.

pub mod capabilities;
pub mod context;
pub mod opening;
pub mod seats;
pub mod steps;

use self::capabilities::{BetweenGames, Planning, StandingOrders};
use self::context::Context;
use self::opening::OpenRequest;
use super::journal::Words;
use super::rules::{CharacterId, Seat};
use super::story::Story;
use super::table::Table;
use super::table::game::Game;
use super::table::gate::Right;
use super::table::sheet::SavedSheet;
use crate::core::ids::UserId;
use crate::core::refusal::{Phrase, Refusal};
use crate::engine::flavour::tone::Inspiration;
use crate::engine::table::sheet::CharacterSheet;
use crate::ui::codec::ButtonData;

/// A game that can be played at a table.
pub trait Playable: Game {
    /// The options of a command that starts or joins a game, or `()`.
    type Setup: ButtonData + Default;

    const PLANNING: Option<&dyn Planning<Self>> = None;
    const ORDERS: Option<&dyn StandingOrders<Self>> = None;
    const BETWEEN_GAMES: Option<&dyn BetweenGames<Self>> = None;

    /// Sets a new table, and returns its thread's name.
    fn open(context: &mut Context<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal>;

    /// Refuses one more character, if the table has all that it takes.
    fn check_room(table: &Table<Self>) -> Result<(), Refusal>;

    /// The copy of a player's sheet that is about to join the cast, under a name that is free there. It keeps whatever
    /// the player had chosen in the lobby for the character that it has `replaced`.
    fn character(
        context: &mut Context<Self>,
        saved: &SavedSheet<Self>,
        setup: &Self::Setup,
        replaced: Option<Self::Character>,
    ) -> Result<Self::Character, Refusal>;

    /// Answers a seat's prompt, by taking steps of the rules.
    fn play(context: &mut Context<Self>, seat: Seat, chosen: &Self::Move) -> Result<(), Refusal>;

    /// The bot's answer to a seat's prompt. One who `is_leaving` quits as soon as the rules allow.
    fn bots_move(table: &Table<Self>, seat: Seat, is_leaving: bool) -> Option<Self::Move>;

    /// Adds an event of the rules to the story, with its words.
    fn tell(story: &mut Story<Self>, event: &Self::Event);

    /// Replaces a character's name and prose with something neutral.
    fn anonymise(cast: &mut [Self::Character], place: CharacterId, name: String);

    /// Changes whatever the game keeps beside its rules, for an event that has just been told.
    fn react(_context: &mut Context<Self>, _event: &Self::Event) -> Result<(), Refusal> {
        Ok(())
    }

    /// The bot's words for an event that was offered to a player, who has not told it.
    fn stock_words(_story: &mut Story<Self>, _event: &Self::PlayEvent) -> Words {
        Words::Unspoken
    }

    /// Gives a lobby its last touches before the first roll.
    fn prepare(_context: &mut Context<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// A whole character for someone who has none, of a kind that this cast lacks.
    fn ready_made(_cast: &[Self::Character], inspiration: Inspiration) -> Self::Sheet {
        Self::Sheet::create(None, inspiration)
    }

    /// What a newcomer would need explained at this seat's prompt, the most pressing first.
    fn lessons(_table: &Table<Self>, _seat: Seat) -> Vec<Lesson> {
        Vec::new()
    }

    /// Catches the table up with the rules, after the start, a correction or an undo.
    fn settle(_context: &mut Context<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Brings a latecomer, who is in the cast by now, into play.
    fn arrive(_context: &mut Context<Self>, _place: CharacterId) -> Result<(), Refusal> {
        Ok(())
    }
}

/// One line that says what a thing is and what is at stake. Each person is shown it once.
pub struct Lesson {
    /// People's memories hold it, so it never changes.
    pub id: &'static str,
    pub text: Phrase,
}

/// A change that only one game has, and that needs no turn: a player's Bravo, or a tool of the GM's.
pub trait GameCommand<G: Game>: Send + Sync {
    /// Who may give it at this table. It is a refusal if nobody may.
    fn right(&self, table: &Table<G>) -> Result<Right, Refusal>;

    fn apply(&self, context: &mut Context<G>, person: UserId) -> Result<(), Refusal>;
}
