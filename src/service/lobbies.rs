//! Setting a new table, and giving a game its place.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::commits::Commits;
use super::host::limits::Limits;
use super::host::world::World;
use super::request::caller::Caller;
use super::request::error::Result;
use super::request::new_game::{NewGame, Origin};
use super::request::reply::{CardWish, Reply, Response};
use super::saved::games::{ABANDONED_AFTER, Loaded, SavedGames, hall_entry, kind_of, load};
use super::saved::settings::SavedSettings;
use super::saved::sheets::SavedSheets;
use crate::core::choice::mix;
use crate::core::durations::week_of;
use crate::core::ids::{ChannelId, GameId, Realm, UserId};
use crate::core::language::Language;
use crate::core::refusal::{plain, refusal, require};
use crate::engine::commands::{Command, lobby};
use crate::engine::draft::Draft;
use crate::engine::play::opening::{Instalment, OpenRequest, StartMode};
use crate::engine::rules::ByCharacter;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::{FromTheHall, HallEntry};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::games::{by_kind, hall};
use crate::store::{Authors, FirstRow, Store};
use crate::ui::card::Card;
use crate::ui::form::Answers;
use crate::ui::wording::t;
use crate::view::common::titles;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::sheet_cards;

/// Sets tables, and seats people at them.
pub struct Lobbies {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) limits: Arc<Limits>,
    pub(super) games: Arc<SavedGames>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) sheets: Arc<SavedSheets>,
    pub(super) commits: Arc<Commits>,
}

impl Lobbies {
    pub async fn check_no_game_here(&self, caller: &Caller) -> Result {
        require!(self.games.live_game_here(caller).await?.is_none(), one_game_here);
        Ok(())
    }

    async fn check_limits(&self, caller: &Caller) -> Result {
        let since = self.world.now() - ABANDONED_AFTER;
        let (of_player, of_server) = self.store.count_games(caller.server, caller.user, since).await?;
        require!(of_player < self.limits.games_per_player, limit_games_player, most = self.limits.games_per_player);
        require!(of_server < self.limits.games_per_server, limit_games_server, most = self.limits.games_per_server);
        Ok(())
    }

    pub async fn open<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SavedSheet<G>>,
        setup: G::Setup,
        mode: StartMode,
    ) -> Result<Reply> {
        self.set_table(caller, sheet, setup, mode, Answers::default(), Vec::new()).await
    }

    /// Opens a lobby with what the caller has typed for it, and with no character of theirs.
    pub async fn open_with_words<G: Showable>(
        &self,
        caller: &Caller,
        setup: G::Setup,
        typed: &Answers,
    ) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        self.set_table::<G>(
            caller,
            None,
            setup,
            StartMode::Lobby,
            typed.cleaned(self.limits.narration_length)?,
            Vec::new(),
        )
        .await
    }

    /// Begins the game that follows the latest of this one's series, in the same place.
    pub async fn carry_on<G: Showable>(&self, caller: &Caller, game: GameId, typed: Option<&Answers>) -> Result<Reply> {
        let series = self.games.series::<G>(game).await?;
        let last = &series.last().ok_or_else(|| refusal!(no_such_game))?.table;
        require!(last.is_over(), series_is_under_way);
        offered(G::SERIES)?.next(last)?;
        require!(last.seating.is_at_table(caller.user) || last.brought_by(caller.user).is_some(), not_at_table);
        let place = self.games.game(caller, last.id()).await?.channel;
        require!(
            place.is_none_or(|place| place == caller.channel) || caller.server.realm() == Realm::Local,
            series_is_elsewhere
        );
        self.check_no_game_here(caller).await?;
        let answers = typed.map(|typed| typed.cleaned(self.limits.narration_length)).transpose()?.unwrap_or_default();
        self.set_table(caller, None, G::Setup::default(), StartMode::Lobby, answers, series).await
    }

    async fn set_table<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SavedSheet<G>>,
        setup: G::Setup,
        mode: StartMode,
        answers: Answers,
        series: Vec<Instalment<G>>,
    ) -> Result<Reply> {
        let id = GameId(caller.interaction);
        let settings = self.saved_settings.server_settings(caller.server).await?;
        settings.check_place(caller.channel, caller.parent)?;
        require!(self.store.game(id).await?.is_none(), already_done);
        self.check_limits(caller).await?;

        let hall = self.what_the_hall_has(caller).await?;
        let host_name = caller.names.get(caller.user.0).unwrap_or_default().to_owned();
        let tone = self.saved_settings.tone_of(caller).await?;
        let last = series.last().map(|last| &last.table);
        let follows = last.map(Table::id);
        let language = last.map(|last| last.content.language).or(settings.language).unwrap_or(Language::current());
        let packs = match last.filter(|last| G::SERIES.is_some_and(|series| series.keeps_its_packs(last))) {
            Some(last) => self.games.game(caller, last.id()).await?.packs,
            None => self.store.packs_for(caller.server, G::GAME).await?,
        };
        let mut sheets_of_the_last = Vec::new();
        let owners: BTreeSet<UserId> =
            last.iter().flat_map(|last| last.cast.ids().filter_map(|place| last.seating.owner(place))).collect();
        for user in owners {
            sheets_of_the_last.extend(self.sheets.sheets::<G>(&Caller { user, ..caller.clone() }).await?);
        }
        let request = OpenRequest {
            series,
            sheets_of_the_last,
            setup,
            mode,
            sheet,
            host_name,
            defaults: settings.games,
            player_data: self.sheets.player_data(caller).await?,
            answers,
            tone,
            may_have_company: !caller.server.is_direct(),
            hall,
        };
        let seed = self.world.seed_for(id);
        let mut table = Table::new(id, caller.user, &seed, settings.timing);
        table.content = self.store.content(language, &packs).await?;
        let first_row =
            FirstRow { server: caller.server, kind: G::GAME, seed: seed.reveal(), follows, packs, language };
        let mut draft = Draft::new(table, seed, self.world.now());
        draft.sign(caller.user, caller.interaction);
        let (draft, title) = language.speaks(|| lobby::open(draft, &request))?;
        let origin = Origin::Opened(first_row, Box::new(self.commits.rows(draft, 0, Some(caller)).await?));
        if !request.answers.is_empty() || follows.is_some() {
            return self.ask_for_a_place(caller, title, origin).await;
        }
        let number = self.store.count_all_games(caller.server).await? + 1;
        self.ask_for_a_place(caller, language.speaks(|| plain!(numbered_title, title = title, number = number)), origin)
            .await
    }

    async fn what_the_hall_has(&self, caller: &Caller) -> Result<FromTheHall> {
        let week = week_of(self.world.now());
        Ok(FromTheHall {
            champion: self.games.champions(caller.server, None).await?.into_iter().next(),
            fallen: self.one_of_the_fallen(caller).await?,
            week,
            salt_of_the_week: mix(caller.server.0, &format!("week {week}")),
        })
    }

    async fn one_of_the_fallen(&self, caller: &Caller) -> Result<Option<(HallEntry, String)>> {
        if !mix(caller.interaction, "rise").is_multiple_of(hall::RISES_ONE_IN) {
            return Ok(None);
        }
        let may_rise = self.store.may_rise(caller.server, hall::death(), caller.user).await?;
        let Some(row) =
            may_rise.into_iter().min_by_key(|row| mix(caller.interaction, &format!("{:?}", (row.game, row.owner))))
        else {
            return Ok(None);
        };
        let Some((game, person)) = row.game.zip(row.owner) else { return Ok(None) };
        let entry = self.store.entry_of_last_words(game, person).await?.unwrap_or_default();
        let told = self.store.narrations(game, Authors { person, and_claimed: false }, entry, 1).await?.pop();
        Ok(Some((hall_entry(row), told.filter(|told| told.seq == entry).map(|told| told.text).unwrap_or_default())))
    }

    async fn ask_for_a_place(&self, caller: &Caller, title: String, origin: Origin) -> Result<Reply> {
        let last = self.games.latest_here(caller).await?;
        let waits_for = last.filter(|row| row.cursor.delivered < row.version).map(|row| row.id);
        Ok(Response::Open(Box::new(NewGame { title, waits_for, typed: None, origin })).into())
    }

    /// Takes up a game whose thread was deleted.
    pub async fn resume<G: Showable>(&self, caller: &Caller, game: Loaded<'_, G>) -> Result<Reply> {
        let Loaded { row, table } = game;
        self.commits.authorize(&table, caller, &Right::AtTable).await?;
        require!(row.live, game_over);
        if row.channel.is_some() {
            // It may have been deleted while the bot was down, which drawing the card again will show.
            return Ok(Reply::private(Card::new(t!(thread_still_there))).and_redraw(row.id, CardWish::Redraw));
        }
        self.check_no_game_here(caller).await?;
        self.saved_settings.server_settings(caller.server).await?.check_place(caller.channel, caller.parent)?;
        let origin = Origin::Resumed(Box::new(row.clone()), caller.clone());
        self.ask_for_a_place(
            caller,
            row.content.language.speaks(|| plain!(resumed_title, title = titles::title(&table).to_string())),
            origin,
        )
        .await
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
                by_kind!(kind_of(&row)?, G => self.commits.submit(load::<G>(&row)?, &caller, Command::Resume).await?);
                Ok(row.id)
            }
        }
    }

    /// Forgets a game whose first post could not be made.
    pub async fn discard(&self, game: GameId) -> Result {
        Ok(self.store.delete_game(game).await?)
    }

    pub async fn seat<G: Showable>(
        &self,
        caller: &Caller,
        game: GameId,
        sheet: SavedSheet<G>,
        setup: G::Setup,
    ) -> Result<Reply> {
        let row = self.games.game(caller, game).await?;
        require!(row.kind == G::GAME, unknown_control);
        let game = load::<G>(&row)?;
        let wounds =
            if G::BETWEEN_GAMES.is_some_and(|it| it.heeds_a_sheets_wounds(&game.table)) { sheet.wounds } else { 0 };
        if let Err(why) = sheet.sheet.check_fit(wounds) {
            return Ok(Reply::panel(sheet_cards::offer_rest(&sheet, &why)));
        }
        let player_data = self.sheets.player_data(caller).await?;
        self.commits.submit(game, caller, Command::Join { sheet, setup, player_data }).await
    }

    /// Brings one of the GM's own sheets into a game, as a foe.
    pub async fn bring_in<G: Showable>(&self, caller: &Caller, game: GameId, sheet: SavedSheet<G>) -> Result<Reply> {
        let row = self.games.game(caller, game).await?;
        require!(row.kind == G::GAME, unknown_control);
        let command = offered(offered(G::GM_TOOLS)?.bring_in(sheet.id))?;
        let player_data = self.sheets.player_data(caller).await?;
        let command = Command::OfTheGame { command, answers: Answers::default(), player_data };
        self.commits.submit(load(&row)?, caller, command).await
    }
}
