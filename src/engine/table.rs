//! The snapshot: a game, who sits at it, and what it waits for.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::content::LineDealer;
use super::game::Game;
use super::rules::Seat;
use super::waiting::Waiting;
use crate::core::ids::{Caller, GameId, SheetId, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::core::words::plain;
use crate::service::{Error, Result, Time};
use crate::store::GameRow;
use crate::ui::control::PromptRef;

/// The version of the snapshot's and the journal's JSON.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Game> {
    pub id: GameId,
    pub version: u64,
    /// The version at which the present prompt was raised.
    pub prompt: u64,
    pub rules_version: u32,
    pub host: Option<UserId>,
    pub host_seen_at: Time,
    /// It began in a lobby.
    pub open: bool,
    pub cast: Vec<G::Character>,
    /// A seat with no chair is the bot's.
    #[serde(rename = "chairs")]
    pub seat_states: Vec<SeatState<G>>,
    /// Everyone whose id or prose this game holds.
    pub people: Vec<UserId>,
    pub options: G::Options,
    #[serde(rename = "lore")]
    pub table_state: G::TableState,
    /// None in the lobby.
    pub play: Option<Play<G>>,
    pub commitment: String,
    pub dice_rolled: u64,
    #[serde(rename = "teller")]
    pub dealer: LineDealer,
    pub waiting: Waiting,
    pub marks: Vec<Caveat>,
    pub undo: Undoing,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Play<G: Game> {
    pub rules: G,
    #[serde(rename = "manners")]
    pub turn_state: G::TurnState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SeatState<G: Game> {
    pub seat: Seat,
    #[serde(rename = "hands")]
    pub played_by: PlayedBy,
    /// The sheet that was copied, and whose it is. They stay when the seat changes hands.
    pub sheet: Option<(SheetId, UserId)>,
    pub orders: Vec<G::Order>,
    pub offered_orders: bool,
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedBy {
    Person(UserId),
    /// The bot, until this person takes the seat back.
    Autopilot(UserId),
    Bot,
    /// The bot, until the rules let the character quit.
    Leaving,
}

impl PlayedBy {
    pub fn holder(self) -> Option<UserId> {
        if let Self::Person(user) | Self::Autopilot(user) = self { Some(user) } else { None }
    }

    pub fn person(self) -> Option<UserId> {
        if let Self::Person(user) = self { Some(user) } else { None }
    }
}

/// Why a game does not rank as a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    UndoneRoll,
    Correction,
    Autopilot,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Undoing {
    pub request: Option<UndoRequest>,
    /// The last undo: the first entry that it took back, and its own.
    pub last: Option<(u64, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoRequest {
    pub by: UserId,
    /// The entry in which it was asked.
    pub at: u64,
    /// Those who have yet to agree.
    pub awaited: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub seed: String,
    pub digest: String,
    /// Ended by a person and not by the rules.
    pub cut_short: bool,
}

impl<G: Game> SeatState<G> {
    pub fn new(seat: Seat, played_by: PlayedBy) -> Self {
        Self { seat, played_by, sheet: None, orders: Vec::new(), offered_orders: false }
    }

    pub fn give_order(&mut self, order: &G::Order) {
        self.orders.retain(|given| discriminant(given) != discriminant(order));
        self.orders.push(order.clone());
    }
}

impl<G: Game> Table<G> {
    pub fn read(row: &GameRow) -> Result<Self> {
        if row.format > FORMAT {
            return Err(Error::Fault(format!("game {} has format {}, from a newer release", row.id.0, row.format)));
        }
        Ok(serde_json::from_str(&row.snapshot)?)
    }

    pub fn prompt_ref(&self) -> PromptRef {
        PromptRef { game: self.id, prompt: self.prompt, proxy: false }
    }

    pub fn rules(&self) -> Option<&G> {
        self.play.as_ref().map(|play| &play.rules)
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatState<G>> {
        self.seat_states.iter().find(|state| state.seat == seat)
    }

    pub fn seat_mut(&mut self, seat: Seat) -> &mut SeatState<G> {
        let place = self.seat_states.iter().position(|state| state.seat == seat).unwrap_or_else(|| {
            self.seat_states.push(SeatState::new(seat, PlayedBy::Bot));
            self.seat_states.len() - 1
        });
        &mut self.seat_states[place]
    }

    pub fn played_by(&self, seat: Seat) -> PlayedBy {
        self.seat(seat).map_or(PlayedBy::Bot, |state| state.played_by)
    }

    pub fn seats_of(&self, user: UserId) -> impl Iterator<Item = Seat> {
        self.seat_states.iter().filter(move |state| state.played_by.holder() == Some(user)).map(|state| state.seat)
    }

    /// The place in the cast of the first character that this person plays.
    pub fn character_of(&self, user: UserId) -> Option<usize> {
        self.seats_of(user).find_map(|seat| if let Seat::Character(place) = seat { Some(place) } else { None })
    }

    /// Everyone who holds a seat, once each.
    pub fn players(&self) -> Vec<UserId> {
        let mut players: Vec<_> = self.seat_states.iter().filter_map(|state| state.played_by.holder()).collect();
        players.sort();
        players.dedup();
        players
    }

    pub fn gm(&self) -> Option<UserId> {
        self.played_by(Seat::Gm).holder().or(self.host)
    }

    pub fn is_at_table(&self, user: UserId) -> bool {
        self.gm() == Some(user) || self.seats_of(user).next().is_some()
    }

    pub fn asked(&self) -> Option<Seat> {
        if self.is_over() { None } else { G::asked(self) }
    }

    /// The person whom the game waits for.
    pub fn awaited(&self) -> Option<UserId> {
        match self.play {
            None if !self.is_over() => self.host,
            _ => self.played_by(self.asked()?).person(),
        }
    }

    /// Whom a summons pings: those who must agree to an undo asked for after this entry, or else the one who must move.
    pub fn summoned(&self, delivered: u64) -> Vec<UserId> {
        let request = self.undo.request.as_ref().filter(|request| request.at > delivered);
        request.map_or_else(|| Vec::from_iter(self.awaited()), |request| request.awaited.clone())
    }

    pub fn name(&self, seat: Seat) -> &str {
        G::seat_name(&self.cast, seat)
    }

    /// A name that nobody in the cast has.
    pub fn free_name(&self, wanted: &str) -> String {
        text::distinct(wanted, self.cast.iter().map(G::name).chain(crate::engine::script::RESERVED))
    }

    pub fn mark(&mut self, mark: Caveat) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// Refuses a button from a prompt that has passed.
    pub fn check_prompt(&self, prompt_ref: PromptRef) -> Result {
        require!(!self.is_over(), game_over);
        if prompt_ref.prompt == self.prompt {
            return Ok(());
        }
        Err(Error::Stale { undone: self.undo.last.is_some_and(|(from, to)| (from..to).contains(&prompt_ref.prompt)) })
    }

    /// The seat for which this person may answer the prompt.
    pub fn authorize(&self, user: UserId, prompt_ref: PromptRef, as_gm: bool) -> Result<Seat> {
        self.check_prompt(prompt_ref)?;
        let seat = self.asked().ok_or_else(|| refusal!(not_started))?;
        match self.played_by(seat).holder() {
            _ if prompt_ref.proxy && as_gm => Ok(seat),
            _ if prompt_ref.proxy => Err(refusal!(gm_only).into()),
            Some(holder) if holder == user => Ok(seat),
            Some(holder) => Err(refusal!(move_of_another, person = holder, name = self.name(seat)).into()),
            None => Err(refusal!(move_of_the_bot).into()),
        }
    }

    pub fn check_seated(&self, caller: &Caller) -> std::result::Result<(), crate::core::refusal::Refusal> {
        require!(self.is_at_table(caller.user), not_at_table);
        Ok(())
    }

    pub fn anonymise(&mut self, place: usize) {
        let name = self.free_name(&plain!(nameless));
        G::anonymise(self, place, name);
    }
}
