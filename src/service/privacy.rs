//! A person's data: a copy of it, and erasing it without breaking anyone else's game.

use serde_json::{Value, json};

use super::{Error, Result, Service};
use crate::core::durations::DAY;
use crate::core::ids::{GameId, UserId};
use crate::engine::draft::Draft;
use crate::engine::game::{Game, by_kind};
use crate::engine::journal::{Note, Show};
use crate::engine::rules::Seat;
use crate::engine::table::{PlayedBy, Table};
use crate::store::GameRow;

/// A server that has removed the bot may change its mind for this long.
const KEPT_AFTER_REMOVAL: i64 = 30 * DAY;

impl<G: Game> Table<G> {
    fn characters_owned_by(&self, person: UserId) -> Vec<usize> {
        let saved = |place: &usize| {
            self.seat(Seat::Character(*place)).and_then(|state| state.sheet).is_some_and(|(_, owner)| owner == person)
        };
        (0..self.cast.len()).filter(saved).collect()
    }
}

impl<G: Game> Draft<G> {
    /// The numbers stay, so the record still replays. The bot plays the character until they can quit.
    fn erase(&mut self, person: UserId) {
        let (was_playing, table) = (self.table.is_at_table(person), &mut self.table);
        for place in table.characters_owned_by(person) {
            table.anonymise(place);
            table.seat_mut(Seat::Character(place)).sheet = None;
        }
        if table.play.is_none() {
            table.stand_up(person);
        }
        for state in table.seat_states.iter_mut().filter(|state| state.played_by.holder() == Some(person)) {
            (state.played_by, state.orders) = (
                if state.seat == G::FOES_SEAT || state.seat == Seat::Gm { PlayedBy::Bot } else { PlayedBy::Leaving },
                Vec::new(),
            );
        }
        G::forget(&mut table.table_state, Some(person));
        table.people.retain(|other| *other != person);
        table.host = table.host.filter(|host| *host != person).or(table.players().first().copied());
        table.undo.request = None;
        self.erased = Some(person);
        self.hush();
        if was_playing && !self.table.is_over() {
            self.note(Note::Erased);
            self.show(Show::Post);
        }
    }
}

impl Service {
    async fn part_in<G: Game>(&self, row: &GameRow, person: UserId) -> Result<Value> {
        let (table, entries) = (Table::<G>::read(row)?, self.entries::<G>(row.id, 0, row.version).await?);
        let characters: Vec<_> =
            table.characters_owned_by(person).into_iter().map(|place| &table.cast[place]).collect();
        let orders: Vec<_> = table
            .seat_states
            .iter()
            .filter(|state| state.played_by.holder() == Some(person))
            .flat_map(|state| &state.orders)
            .collect();
        let narration: Vec<_> =
            entries.iter().filter(|entry| entry.author == Some(person)).flat_map(|entry| &entry.prose).collect();
        Ok(json!({"game": G::GAME, "id": row.id.0.to_string(), "server": row.server.0.to_string(),
            "characters": characters, "orders": orders, "narration": narration}))
    }

    pub async fn export_person(&self, person: UserId) -> Result<Value> {
        let (own, mut games) = (self.store.belongings(person).await?, Vec::new());
        for id in self.store.games_holding(person).await? {
            if let Some(row) = self.store.game(id).await? {
                let part = by_kind!(row.kind, G => self.part_in::<G>(&row, person).await);
                games.push(part.unwrap_or_else(|_| json!({"id": id.0.to_string(), "unreadable": true})));
            }
        }
        let parsed = |body: &str| serde_json::from_str::<Value>(body).unwrap_or_default();
        let sheets = own
            .sheets
            .iter()
            .map(|row| json!({"server": row.server.0.to_string(), "sheet": parsed(&row.body), "wounds": row.wounds}));
        let settings =
            own.settings.iter().map(|(server, body)| json!({"server": server.0.to_string(), "settings": parsed(body)}));
        let hall = own.hall.iter().map(|row| json!({"fate": row.fate, "floor": row.floor, "plaque": row.plaque}));
        Ok(
            json!({"user": person.0.to_string(), "sheets": sheets.collect::<Value>(), "settings": settings.collect::<Value>(),
            "hall": hall.collect::<Value>(), "games": games}),
        )
    }

    /// False if the game is nobody else's, or cannot be read, and so must go altogether.
    async fn erase_from<G: Game>(&self, row: &GameRow, person: UserId) -> Result<bool> {
        let is_theirs_alone = |table: Table<G>| {
            table.people == [person] || (!table.open && table.host == Some(person) && table.players() == [person])
        };
        if Table::read(row).map_or(true, is_theirs_alone) {
            return Ok(false);
        }
        let erase = |draft: &mut Draft<G>| {
            draft.erase(person);
            Ok(())
        };
        match self.change(row, None, &[], erase).await {
            Err(Error::Fault(_)) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// Erases a person in every server, and returns the games that go on without them. It is safe to repeat.
    pub async fn erase_person(&self, person: UserId) -> Result<Vec<GameId>> {
        let mut going_on = Vec::new();
        for id in self.store.games_holding(person).await? {
            let Some(row) = self.store.game(id).await? else { continue };
            if by_kind!(row.kind, G => self.erase_from::<G>(&row, person).await?) {
                going_on.push(id);
            } else {
                self.store.delete_game(id).await?;
            }
        }
        self.store.erase_belongings(person).await.map(|()| going_on)
    }

    pub async fn erase_removed_servers(&self) -> Result {
        for server in self.store.removed_before(self.world.now() - KEPT_AFTER_REMOVAL).await? {
            self.store.erase_server(server).await?;
            tracing::info!(server = server.0, "erased a server that removed the bot");
        }
        Ok(())
    }
}
