//! Taking seats before a game starts, for every game alike.

use super::draft::Draft;
use super::game::Game;
use super::journal::Note;
use super::sheets::Owned;
use super::table::{Hands, Table};
use super::{Caller, Result, Service, UserId};
use crate::rules::{Refusal, Seat};
use crate::store::GameRow;
use crate::words::{refusal, require};

type Checked<T = ()> = std::result::Result<T, Refusal>;

/// After this many minutes without the host, anyone in the lobby may act for them.
pub const HOST_AWAY_MINUTES: i64 = 10;

impl<G: Game> Table<G> {
    pub fn check_lobby(&self) -> Checked {
        require!(!self.is_over(), "game-over");
        require!(self.play.is_none(), "already-started");
        Ok(())
    }

    pub fn check_room(&self) -> Checked {
        require!(self.cast.len() < G::MOST_CHARACTERS, "table-full", game = G::GAME, most = G::MOST_CHARACTERS);
        Ok(())
    }

    pub fn check_may_join(&self, user: UserId) -> Checked {
        self.check_lobby()?;
        if let Some(place) = self.character_of(user) {
            return Err(refusal!("already-joined", name = self.name(Seat::Character(place))));
        }
        self.check_room()
    }

    /// Adds a character to the cast.
    pub fn seat(&mut self, character: G::Character, hands: Hands) -> Checked<Seat> {
        self.check_room()?;
        let seat = Seat::Character(self.cast.len());
        self.cast.push(character);
        self.chair_mut(seat).hands = hands;
        Ok(seat)
    }

    /// Seats a copy of a player's sheet.
    pub fn seat_sheet(&mut self, sheet: &Owned<G>, hands: Hands) -> Checked<Seat> {
        let seat = self.seat(G::character(sheet, self.free_name(sheet.name()))?, hands)?;
        self.chair_mut(seat).sheet = Some((sheet.id, sheet.owner));
        Ok(seat)
    }

    /// Takes a character out of the lobby, and closes the gap.
    pub fn unseat(&mut self, place: usize) {
        self.cast.remove(place);
        self.chairs.retain(|chair| chair.seat != Seat::Character(place));
        for chair in &mut self.chairs {
            if let Seat::Character(later) = &mut chair.seat {
                *later -= usize::from(*later > place);
            }
        }
    }

    /// Gives up every seat that this person has in the lobby.
    pub(super) fn stand_up(&mut self, user: UserId) {
        while let Some(place) = self.character_of(user) {
            self.unseat(place);
        }
        self.chairs.retain(|chair| chair.hands.holder() != Some(user));
    }
}

impl<G: Game> Draft<G> {
    /// Starting the game and choosing its rules are for the host, while the host is there.
    pub fn check_leads(&self, caller: &Caller) -> Checked {
        let table = &self.table;
        table.check_lobby()?;
        let host_away = self.now - table.host_seen_at >= HOST_AWAY_MINUTES * 60 && table.is_at_table(caller.user);
        let leads = [table.host, table.gm()].contains(&Some(caller.user)) || caller.manager || host_away;
        require!(leads, "host-only", person = table.host, minutes = HOST_AWAY_MINUTES);
        Ok(())
    }

    pub fn join(&mut self, sheet: &Owned<G>) -> Checked {
        self.table.check_may_join(sheet.owner)?;
        self.table.stand_up(sheet.owner);
        self.table.seat_sheet(sheet, Hands::Person(sheet.owner)).map(drop)
    }

    /// Takes the seat of the Tower or the GM, in place of any character.
    pub fn take_house(&mut self, user: UserId) -> Checked {
        self.table.check_lobby()?;
        if let Some(holder) = self.table.hands(G::HOUSE).holder() {
            return Err(refusal!("seat-taken", person = holder));
        }
        self.table.stand_up(user);
        self.table.chair_mut(G::HOUSE).hands = Hands::Person(user);
        Ok(())
    }

    /// A host who leaves hands the lobby on; the last one out closes it.
    pub fn leave(&mut self, user: UserId) -> Checked {
        self.table.check_lobby()?;
        require!(self.table.is_at_table(user) || self.table.host == Some(user), "not-at-table");
        self.table.stand_up(user);
        if self.table.host == Some(user) {
            self.table.host = self.table.chairs.iter().find_map(|chair| chair.hands.holder());
            self.table.host_seen_at = self.now;
            self.cut_short = self.table.host.is_none();
        }
        Ok(())
    }
}

impl Service {
    pub async fn join<G: Game>(&self, row: &GameRow, caller: &Caller, sheet: &Owned<G>) -> Result {
        self.check_room_for_a_game(caller).await?;
        self.change(row, Some(caller), &[], |draft| Ok(draft.join(sheet)?)).await
    }

    pub fn check_may_end<G: Game>(row: &GameRow, caller: &Caller) -> Result {
        require!(row.live, "game-over");
        let gm = Table::<G>::read(row).ok().and_then(|table| table.gm());
        require!(caller.manager || [row.host, gm].contains(&Some(caller.user)), "end-not-yours", person = row.host);
        Ok(())
    }

    /// Ends a game early. One that cannot be read is closed as it lies.
    pub async fn end<G: Game>(&self, row: &GameRow, caller: &Caller) -> Result {
        Self::check_may_end::<G>(row, caller)?;
        let end = |draft: &mut Draft<G>| {
            require!(!draft.table.is_over(), "game-over");
            draft.cut_short = true;
            draft.note(Note::Ended);
            Ok(())
        };
        match self.change(row, Some(caller), &[], end).await {
            Err(super::Error::Fault(_)) => self.store.close_game(row.id).await,
            outcome => outcome,
        }
    }
}
