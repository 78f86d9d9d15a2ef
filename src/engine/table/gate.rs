//! Who may do what. Every command passes `check` inside its commit, and again whenever that is retried.

use super::Table;
use super::game::Game;
use crate::core::durations::{DAY, Time};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::Seat;
use crate::ui::control::PromptRef;

/// After this many days without the host or the GM, anyone in the lobby may act for them. Someone who looks in once a
/// day may be gone for nearly two.
const HOST_AWAY_DAYS: i64 = 3;

/// Someone who asks for something, and their standing in the server.
#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub id: UserId,
    /// May manage the server.
    pub is_manager: bool,
    /// Has the server's role for those who act as GM in any game.
    pub has_gm_role: bool,
}

/// Who may give a command, or open a panel.
pub enum Right {
    Anyone,
    /// Whoever has a seat, or is this table's own GM.
    AtTable,
    /// Whoever is at the table, once play has begun.
    InPlay,
    /// Whoever is at the table or has the GM's role, once play has begun.
    InPlayOrGm,
    /// Whoever has brought a character to the lobby.
    LobbyCharacter,
    /// Whoever has a seat that makes moves.
    Player,
    /// Whoever holds the prompt's seat; or the GM, with a button made for that.
    Answer(PromptRef),
    /// The host and the GM; or anyone at the table, once those two are away.
    StartGame,
    /// As `StartGame`, except that nobody stands in for a GM who has taken the GM's seat.
    PrepareLobby,
    Gm,
    GmOrManager,
    /// The host, the GM or a manager, even once the game is over.
    InCharge,
    /// The GM or a manager; or anyone at the table, once the game has waited for the GM for days.
    GmOrStandIn,
    End,
    OneOf {
        people: Vec<UserId>,
        otherwise: Refusal,
    },
    /// A GM who has a character counts as any other player.
    RefereeOrOneOf {
        people: Vec<UserId>,
        otherwise: Refusal,
    },
}

impl Right {
    /// The server's settings need only be read for these.
    pub fn heeds_gm_role(&self) -> bool {
        match self {
            Self::Gm | Self::GmOrManager | Self::RefereeOrOneOf { .. } | Self::InPlayOrGm => true,
            Self::StartGame | Self::PrepareLobby | Self::GmOrStandIn | Self::End | Self::InCharge => true,
            Self::Answer(prompt) => prompt.proxy,
            _ => false,
        }
    }
}

impl Person {
    pub fn is_gm_of<G: Game>(&self, table: &Table<G>) -> bool {
        self.has_gm_role || table.seating.gm() == Some(self.id)
    }

    pub fn is_in_charge_of<G: Game>(&self, table: &Table<G>) -> bool {
        self.is_manager || self.is_gm_of(table) || table.seating.host == Some(self.id)
    }

    /// A GM with no stake in the dice.
    pub fn referees<G: Game>(&self, table: &Table<G>) -> bool {
        self.is_gm_of(table) && !table.has_a_stake(self.id)
    }
}

pub fn check<G: Game>(table: &Table<G>, person: &Person, right: &Right, now: Time) -> Result<(), Rejection> {
    let seating = &table.seating;
    let is_at_table = seating.is_at_table(person.id);
    let is_gm = person.is_gm_of(table);
    match right {
        Right::Anyone => {}
        Right::AtTable => {
            require!(is_at_table, not_at_table);
        }
        Right::InPlay => {
            table.check_playing()?;
            require!(is_at_table, not_at_table);
        }
        Right::InPlayOrGm => {
            table.check_playing()?;
            require!(is_at_table || is_gm, not_at_table);
        }
        Right::LobbyCharacter => {
            table.check_in_lobby()?;
            require!(seating.character_of(person.id).is_some(), join_first);
        }
        Right::Player => {
            table.check_playing()?;
            require!(!seating.playing_seats(person.id).is_empty(), no_seat);
        }
        Right::Answer(prompt) if prompt.proxy => {
            seat_asked_by(table, *prompt)?;
            require!(is_gm, gm_only);
        }
        Right::Answer(prompt) => check_holder(table, person.id, seat_asked_by(table, *prompt)?)?,
        Right::PrepareLobby if seating.has_a_seated_gm() => {
            table.check_in_lobby()?;
            require!(person.is_in_charge_of(table), gm_is_another, person = seating.gm());
        }
        Right::StartGame | Right::PrepareLobby => {
            table.check_in_lobby()?;
            let host_is_away = now - seating.host_seen_at >= HOST_AWAY_DAYS * DAY;
            let leads = person.is_in_charge_of(table) || (host_is_away && is_at_table);
            require!(leads, host_only, person = seating.host, days = HOST_AWAY_DAYS);
        }
        Right::Gm => {
            table.check_not_over()?;
            require!(is_gm, gm_is_another, person = seating.gm());
        }
        Right::GmOrManager => {
            table.check_not_over()?;
            require!(is_gm || person.is_manager, gm_is_another, person = seating.gm());
        }
        Right::InCharge => {
            require!(person.is_in_charge_of(table), gm_only);
        }
        Right::GmOrStandIn => {
            table.check_playing()?;
            let mut awaited = seating.gm().into_iter().flat_map(|gm| table.prompts_for(gm));
            let gm_is_away = awaited.any(|prompt| now - prompt.clock.since >= HOST_AWAY_DAYS * DAY);
            let may = is_gm || person.is_manager || (gm_is_away && is_at_table);
            require!(may, gm_until_away, person = seating.gm(), days = HOST_AWAY_DAYS);
        }
        Right::End => {
            table.check_not_over()?;
            if !is_gm {
                check_host_or_manager(seating.host, person)?;
            }
        }
        Right::RefereeOrOneOf { .. } if person.referees(table) => {}
        Right::OneOf { people, otherwise } | Right::RefereeOrOneOf { people, otherwise } => {
            if !people.contains(&person.id) {
                return Err(otherwise.clone().into());
            }
        }
    }
    Ok(())
}

/// All that can be checked before ending a game whose table cannot be read.
pub fn check_host_or_manager(host: Option<UserId>, person: &Person) -> Result<(), Refusal> {
    require!(person.is_manager || person.has_gm_role || host == Some(person.id), end_not_yours, person = host);
    Ok(())
}

fn check_holder<G: Game>(table: &Table<G>, person: UserId, seat: Seat) -> Result<(), Refusal> {
    let holder = table.seating.played_by(seat).holder().ok_or_else(|| refusal!(move_of_the_bot))?;
    require!(holder == person, move_of_another, person = holder, name = table.name(seat));
    Ok(())
}

/// The seat that a button's prompt asks, if that prompt still stands.
pub fn seat_asked_by<G: Game>(table: &Table<G>, button: PromptRef) -> Result<Seat, Rejection> {
    table.check_not_over()?;
    let prompt = table.prompts.get(button.prompt).ok_or_else(|| stale(table, button))?;
    Ok(prompt.seat().ok_or_else(|| refusal!(not_started))?)
}

/// Refuses a button of the card as a whole, once any prompt has come or gone.
pub fn check_up_to_date<G: Game>(table: &Table<G>, button: PromptRef) -> Result<(), Rejection> {
    table.check_not_over()?;
    if button.prompt == table.prompts.latest_id { Ok(()) } else { Err(stale(table, button)) }
}

fn stale<G: Game>(table: &Table<G>, button: PromptRef) -> Rejection {
    // With one prompt at a time, its id is the number of the entry that raised it. Only the wording depends on this.
    let undone = table.undo.last.is_some_and(|last| (last.from..last.at).contains(&button.prompt));
    Rejection::Stale { undone }
}

/// Why a change was not made.
#[derive(Debug)]
pub enum Rejection {
    Refused(Refusal),
    /// It was meant for a prompt that has passed.
    Stale {
        undone: bool,
    },
    /// The bot would play the game to its end, and the person has not been asked about that yet.
    WouldPlayOut,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
