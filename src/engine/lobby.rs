//! Taking seats before a game starts, for every game alike.

use super::draft::Draft;
use super::game::Game;
use super::journal::Note;
use super::rules::Seat;
use super::table::{PlayedBy, Table};
use crate::core::durations::HOUR;
use crate::core::ids::{Caller, SheetId, UserId};
use crate::core::refusal::{Refusal, refusal, require};
use crate::service::sheets::SavedSheet;
use crate::service::{Result, Service};
use crate::store::GameRow;

type Checked<T = ()> = std::result::Result<T, Refusal>;

/// After this many minutes without the host, anyone in the lobby may act for them.
pub const HOST_AWAY_MINUTES: i64 = 10;

impl<G: Game> Table<G> {
    pub fn check_lobby(&self) -> Checked {
        require!(!self.is_over(), game_over);
        require!(self.play.is_none(), already_started);
        Ok(())
    }

    fn check_room(&self) -> Checked {
        require!(!self.is_over(), game_over);
        self.rules().map(G::check_latecomer).transpose()?;
        require!(G::entered(self) < G::MOST_CHARACTERS, table_full, game = G::GAME, most = G::MOST_CHARACTERS);
        Ok(())
    }

    pub fn check_may_join(&self, user: UserId) -> Checked {
        match self.character_of(user).filter(|_| !self.is_over()) {
            Some(place) => Err(refusal!(already_joined, name = self.name(Seat::Character(place)))),
            None => self.check_room(),
        }
    }

    /// Takes a character out of the lobby, and closes the gap.
    pub fn unseat(&mut self, place: usize) {
        self.cast.remove(place);
        self.seat_states.retain(|state| state.seat != Seat::Character(place));
        for state in &mut self.seat_states {
            if let Seat::Character(later) = &mut state.seat {
                *later -= usize::from(*later > place);
            }
        }
    }

    /// Gives up every seat that this person has in the lobby.
    pub fn stand_up(&mut self, user: UserId) {
        while let Some(place) = self.character_of(user) {
            self.unseat(place);
        }
        self.seat_states.retain(|state| state.played_by.holder() != Some(user));
    }
}

impl<G: Game> Draft<G> {
    /// Starting the game and choosing its rules are for the host, while the host is there.
    pub fn check_leads(&self, caller: &Caller) -> Checked {
        let table = &self.table;
        table.check_lobby()?;
        let host_away = self.now - table.host_seen_at >= HOST_AWAY_MINUTES * 60 && table.is_at_table(caller.user);
        let leads = [table.host, table.gm()].contains(&Some(caller.user)) || caller.manager || host_away;
        require!(leads, host_only, person = table.host, minutes = HOST_AWAY_MINUTES);
        Ok(())
    }

    /// Adds a character to the cast; and, if the game has begun, brings them in.
    pub fn admit(
        &mut self,
        played_by: PlayedBy,
        sheet: Option<(SheetId, UserId)>,
        character: impl FnOnce(&Table<G>) -> Checked<G::Character>,
    ) -> Checked {
        let (place, table) = (G::entered(&self.table), &mut self.table);
        table.check_room()?;
        while table.cast.len() > place {
            table.unseat(place);
        }
        table.cast.push(character(table)?);
        let state = table.seat_mut(Seat::Character(place));
        (state.played_by, state.sheet) = (played_by, sheet);
        if table.play.is_some() {
            self.entry.body.is_move = true;
            G::arrive(self, place)?;
        }
        Ok(())
    }

    pub fn join(&mut self, sheet: &SavedSheet<G>) -> Checked {
        self.join_as(sheet, |_| {})
    }

    /// Seats a copy of a player's sheet, which `adjust` may change first.
    pub fn join_as(&mut self, saved: &SavedSheet<G>, adjust: impl FnOnce(&mut G::Character)) -> Checked {
        self.table.check_may_join(saved.owner)?;
        G::check_players_own(&saved.sheet)?;
        if self.table.play.is_none() {
            self.table.stand_up(saved.owner);
        }
        self.admit(PlayedBy::Person(saved.owner), Some((saved.id, saved.owner)), |table| {
            let mut character = G::character(saved, table.free_name(saved.name()))?;
            adjust(&mut character);
            Ok(character)
        })
    }

    /// Takes the seat of the Tower or the GM, in place of any character.
    pub fn take_foes_seat(&mut self, user: UserId) -> Checked {
        self.table.check_lobby()?;
        if let Some(holder) = self.table.played_by(G::FOES_SEAT).holder() {
            return Err(refusal!(seat_taken, person = holder));
        }
        self.table.stand_up(user);
        self.table.seat_mut(G::FOES_SEAT).played_by = PlayedBy::Person(user);
        Ok(())
    }

    pub fn set_time_limit(&mut self, caller: &Caller, hours: Option<u16>) -> Checked {
        self.check_leads(caller)?;
        self.table.waiting.timing.time_limit = hours.map(|hours| i64::from(hours.max(1)) * HOUR);
        Ok(())
    }

    /// A host who leaves hands the lobby on; the last one out closes it.
    pub fn leave(&mut self, user: UserId) -> Checked {
        self.table.check_lobby()?;
        require!(self.table.is_at_table(user) || self.table.host == Some(user), not_at_table);
        self.table.stand_up(user);
        if self.table.host == Some(user) {
            self.table.host = self.table.seat_states.iter().find_map(|state| state.played_by.holder());
            self.table.host_seen_at = self.now;
            self.cut_short = self.table.host.is_none();
        }
        Ok(())
    }
}

impl Service {
    pub fn check_may_end<G: Game>(row: &GameRow, caller: &Caller) -> Result {
        require!(row.live, game_over);
        let gm = Table::<G>::read(row).ok().and_then(|table| table.gm());
        require!(caller.manager || [row.host, gm].contains(&Some(caller.user)), end_not_yours, person = row.host);
        Ok(())
    }

    /// Ends a game early. One that cannot be read is closed as it lies.
    pub async fn end<G: Game>(&self, row: &GameRow, caller: &Caller) -> Result {
        Self::check_may_end::<G>(row, caller)?;
        let end = |draft: &mut Draft<G>| {
            require!(!draft.table.is_over(), game_over);
            draft.cut_short = true;
            draft.note(Note::Ended);
            Ok(())
        };
        match self.change(row, Some(caller), &[], end).await {
            Err(crate::service::Error::Fault(_)) => self.store.close_game(row.id).await,
            outcome => outcome,
        }
    }
}
