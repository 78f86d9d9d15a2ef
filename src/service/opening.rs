//! Setting a new table, and giving a game its place.

use super::loading::{Loaded, kind_of, load};
use super::{Caller, CardWish, Reply, Response, Result, Service};
use crate::core::durations::DAY;
use crate::core::ids::{ChannelId, GameId, ServerId, UserId};
use crate::core::refusal::{plain, require};
use crate::engine::commands::{Command, lobby};
use crate::engine::draft::Draft;
use crate::engine::play::opening::{OpenRequest, StartMode};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::{Memory, PlayerData};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::games::by_kind;
use crate::store::{Commit, FirstRow, GameRow};
use crate::ui::card::Card;
use crate::ui::control::Purpose;
use crate::ui::form::Answers;
use crate::ui::wording::t;
use crate::view::common::titles;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;

/// A game untouched for this long no longer counts against its server's limit, and can no longer be undone.
pub(super) const ABANDONED_AFTER: i64 = 30 * DAY;

/// A game that only lacks a place to be played in.
pub struct NewGame {
    pub title: String,
    /// The last game where the caller is, if its end is still being posted.
    pub waits_for: Option<GameId>,
    /// What was typed for it, which goes back to its author if it finds no place.
    pub typed: Option<Answers>,
    origin: Origin,
}

enum Origin {
    Opened(FirstRow, Box<Commit>),
    /// Its thread was deleted.
    Resumed(Box<GameRow>, Caller),
}

impl NewGame {
    pub fn is_resumed(&self) -> bool {
        matches!(self.origin, Origin::Resumed(..))
    }

    /// On this machine, a game's thread has the game's id.
    pub fn own_channel(&self) -> ChannelId {
        match &self.origin {
            Origin::Opened(_, commit) => ChannelId(commit.game.0),
            Origin::Resumed(row, _) => ChannelId(row.id.0),
        }
    }
}

impl Service {
    async fn check_no_game_here(&self, caller: &Caller) -> Result {
        require!(self.live_game_here(caller).await?.is_none(), one_game_here);
        Ok(())
    }

    /// Starts something here, with the sheet of this name or whichever the caller goes on to choose.
    pub async fn start<G: Showable>(&self, caller: &Caller, name: Option<&str>, purpose: &Purpose) -> Result<Reply> {
        if purpose.starts_a_game() {
            self.check_no_game_here(caller).await?;
        }
        self.with_sheet::<G>(caller, name, purpose).await
    }

    /// A new game like one that has ended, with the same sheet if the player still has it.
    pub(super) async fn again<G: Showable>(&self, caller: &Caller, last: &Table<G>) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        let (_, purpose) = offered(G::WAYS_IN)?.again(last);
        let played = last.played_as_a_player(caller.user).and_then(|place| last.seating.sheet(place));
        let sheets = self.sheets::<G>(caller).await?;
        let same = sheets.into_iter().find(|saved| Some(saved.id) == played);
        match same.filter(|saved| saved.sheet.check_players_own().is_ok()) {
            Some(saved) => self.use_sheet(caller, saved, &purpose).await,
            None => self.with_sheet::<G>(caller, None, &purpose).await,
        }
    }

    pub(super) async fn memory<G: Showable>(&self, server: ServerId, person: UserId) -> Result<Memory> {
        let body = self.store.memory(server, person, G::GAME).await?;
        Ok(body.and_then(|body| serde_json::from_str(&body).ok()).unwrap_or_default())
    }

    pub(super) async fn player_data<G: Showable>(&self, caller: &Caller) -> Result<PlayerData<G>> {
        Ok(PlayerData {
            memory: self.memory::<G>(caller.server, caller.user).await?,
            sheets: self.sheets(caller).await?,
        })
    }

    async fn check_limits(&self, caller: &Caller) -> Result {
        let since = self.world.now() - ABANDONED_AFTER;
        let (of_player, of_server) = self.store.count_games(caller.server, caller.user, since).await?;
        require!(of_player < self.limits.games_per_player, limit_games_player, most = self.limits.games_per_player);
        require!(of_server < self.limits.games_per_server, limit_games_server, most = self.limits.games_per_server);
        Ok(())
    }

    pub(super) async fn open<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SavedSheet<G>>,
        setup: G::Setup,
        mode: StartMode,
    ) -> Result<Reply> {
        self.set_table(caller, sheet, setup, mode, Answers::default()).await
    }

    /// Opens a lobby with what the caller has typed for it, and with no character of theirs.
    pub async fn open_with_words<G: Showable>(
        &self,
        caller: &Caller,
        setup: G::Setup,
        typed: &Answers,
    ) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        self.set_table::<G>(caller, None, setup, StartMode::Lobby, typed.cleaned(self.limits.narration_length)?).await
    }

    async fn set_table<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SavedSheet<G>>,
        setup: G::Setup,
        mode: StartMode,
        answers: Answers,
    ) -> Result<Reply> {
        let id = GameId(caller.interaction);
        let settings = self.server_settings(caller.server).await?;
        settings.check_place(caller.channel, caller.parent)?;
        require!(self.store.game(id).await?.is_none(), already_done);
        self.check_limits(caller).await?;

        let champion = self.last_champion(caller.server).await?;
        let host_name = caller.names.get(caller.user.0).unwrap_or_default().to_owned();
        let tone = self.tone_of(caller).await?;
        let request = OpenRequest {
            setup,
            mode,
            sheet,
            host_name,
            defaults: settings.games,
            player_data: self.player_data(caller).await?,
            answers,
            tone,
            may_have_company: !caller.server.is_direct(),
            champion,
        };
        let seed = self.world.seed_for(id);
        let first_row = FirstRow { server: caller.server, kind: G::GAME, seed: seed.reveal() };
        let mut draft = Draft::new(Table::new(id, caller.user, &seed, settings.timing), seed, self.world.now());
        draft.sign(caller.user, caller.interaction);
        let (draft, title) = lobby::open(draft, &request)?;
        let origin = Origin::Opened(first_row, Box::new(self.rows(draft, 0, Some(caller)).await?));
        if !request.answers.is_empty() {
            return self.ask_for_a_place(caller, title, origin).await;
        }
        let number = self.store.count_all_games(caller.server).await? + 1;
        self.ask_for_a_place(caller, plain!(numbered_title, title = title, number = number), origin).await
    }

    async fn ask_for_a_place(&self, caller: &Caller, title: String, origin: Origin) -> Result<Reply> {
        let last = self.latest_here(caller).await?;
        let waits_for = last.filter(|row| row.cursor.delivered < row.version).map(|row| row.id);
        Ok(Response::Open(Box::new(NewGame { title, waits_for, typed: None, origin })).into())
    }

    /// Takes up a game whose thread was deleted.
    pub(super) async fn resume<G: Showable>(&self, caller: &Caller, game: Loaded<'_, G>) -> Result<Reply> {
        let Loaded { row, table } = game;
        self.authorize(&table, caller, &Right::AtTable).await?;
        require!(row.live, game_over);
        if row.channel.is_some() {
            // It may have been deleted while the bot was down, which drawing the card again will show.
            return Ok(Reply::private(Card::new(t!(thread_still_there))).and_redraw(row.id, CardWish::Redraw));
        }
        self.check_no_game_here(caller).await?;
        self.server_settings(caller.server).await?.check_place(caller.channel, caller.parent)?;
        let origin = Origin::Resumed(Box::new(row.clone()), caller.clone());
        self.ask_for_a_place(caller, plain!(resumed_title, title = titles::title(&table).to_string()), origin).await
    }

    /// Saves the game as played in this channel.
    pub async fn place(&self, game: NewGame, channel: ChannelId) -> Result<GameId> {
        match game.origin {
            Origin::Opened(first_row, commit) => {
                let id = commit.game;
                self.store.create_game(first_row, channel, *commit).await?;
                Ok(id)
            }
            Origin::Resumed(row, caller) => {
                self.store.rehouse(row.id, channel).await?;
                by_kind!(kind_of(&row)?, G => self.submit(load::<G>(&row)?, &caller, Command::Resume).await?);
                Ok(row.id)
            }
        }
    }

    /// Forgets a game whose first post could not be made.
    pub async fn discard(&self, game: GameId) -> Result {
        Ok(self.store.delete_game(game).await?)
    }
}
