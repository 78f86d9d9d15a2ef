//! Setting a new table, and giving a game its place.

use super::settings::ServerSettings;
use super::{Result, Service};
use crate::core::dice::Seed;
use crate::core::durations::DAY;
use crate::core::ids::{Caller, ChannelId, GameId};
use crate::core::refusal::require;
use crate::core::words::plain;
use crate::engine::content::LineDealer;
use crate::engine::draft::Draft;
use crate::engine::game::{Game, by_kind};
use crate::engine::journal::{Note, Show};
use crate::engine::table::{FORMAT, Table, Undoing};
use crate::engine::waiting::Waiting;
use crate::store::{Commit, GameRow, NewGame};

/// A game untouched for this long no longer counts against its server's limit.
const FORGOTTEN_AFTER: i64 = 30 * DAY;

/// A game that only lacks a place to be played in.
pub struct Opening {
    pub title: String,
    game: Unplaced,
}

enum Unplaced {
    New(NewGame, Box<Commit>),
    /// Its thread was deleted.
    Homeless(GameRow, Caller),
}

impl Opening {
    pub fn is_new(&self) -> bool {
        matches!(self.game, Unplaced::New(..))
    }
}

impl Service {
    /// Sets a new table, which `lay` fills, and which names the game.
    pub async fn open<G: Game>(
        &self,
        caller: &Caller,
        lay: impl FnOnce(&mut Draft<G>, &ServerSettings) -> Result<String>,
    ) -> Result<Opening> {
        let (id, now, settings) =
            (GameId(caller.interaction), self.world.now(), self.server_settings(caller.server).await?);
        settings.check_place(caller)?;
        require!(self.store.game(id).await?.is_none(), already_done);
        let (of_player, of_server) = self.store.count_games(caller.server, caller.user, now - FORGOTTEN_AFTER).await?;
        require!(of_player < self.limits.games_per_player, limit_games_player, most = self.limits.games_per_player);
        require!(of_server < self.limits.games_per_server, limit_games_server, most = self.limits.games_per_server);
        let seed = self.world.seed_for(id);
        let game = NewGame { server: caller.server, kind: G::KIND, format: FORMAT, seed: seed.reveal() };
        let mut draft =
            Draft::new(Table::new(id, caller, &seed), seed, now, Some((caller.user, caller.interaction)), &[]);
        draft.table.waiting.timing = settings.timing;
        draft.renew_prompt();
        draft.show(Show::Summons);
        let title = lay(&mut draft, &settings)?;
        Ok(Opening { title, game: Unplaced::New(game, Box::new(self.seal(draft, 0).await?)) })
    }

    pub async fn reopen(&self, caller: &Caller, row: &GameRow) -> Result<Opening> {
        self.server_settings(caller.server).await?.check_place(caller)?;
        Ok(Opening { title: plain!(resumed_title), game: Unplaced::Homeless(row.clone(), caller.clone()) })
    }

    pub async fn place(&self, opening: Opening, channel: ChannelId) -> Result<GameId> {
        match opening.game {
            Unplaced::New(game, first) => {
                let id = first.game;
                self.store.create_game(game, channel, *first).await.map(|()| id)
            }
            Unplaced::Homeless(row, caller) => {
                self.store.rehouse(row.id, channel).await?;
                by_kind!(row.kind, G => self.change::<G>(&row, Some(&caller), &[], |draft| {
                    draft.note(Note::Resumed);
                    draft.table.waiting.restart(draft.now);
                    draft.show(Show::Summons);
                    Ok(())
                }).await?);
                Ok(row.id)
            }
        }
    }
}

impl<G: Game> Table<G> {
    pub fn new(id: GameId, caller: &Caller, seed: &Seed) -> Self {
        let commitment = seed.commitment();
        Self {
            id,
            version: 0,
            prompt: 0,
            rules_version: crate::engine::rules::VERSION,
            host: Some(caller.user),
            host_seen_at: 0,
            open: false,
            cast: Vec::new(),
            seat_states: Vec::new(),
            people: Vec::new(),
            options: G::Options::default(),
            table_state: G::TableState::default(),
            play: None,
            dealer: LineDealer::new(&commitment),
            commitment,
            dice_rolled: 0,
            waiting: Waiting::default(),
            marks: Vec::new(),
            undo: Undoing::default(),
            ending: None,
        }
    }
}
