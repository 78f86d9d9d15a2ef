//! Play on this machine, by the terminal or the browser. Nothing here reaches a server's games.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Transport;
use super::archive::Archive;
use super::host::world::World;
use super::pictures::Pictures;
use super::request::caller::Caller;
use super::request::error::Result;
use super::request::reply::CardWish;
use super::saved::games::{SavedGames, kind_of, read_or_default, read_table};
use crate::core::ids::{ChannelId, GameId, ServerId, UserId};
use crate::core::language::Language;
use crate::core::names::Names;
use crate::core::refusal::{phrase, plain, refusal, require};
use crate::core::text;
use crate::engine::journal::apply_rewordings;
use crate::games::by_kind;
use crate::store::{GameRow, Store};
use crate::ui::card::{Card, File};
use crate::ui::control::{Control, Home, Press, PromptRef};
use crate::view::cards::my_turn;
use crate::view::home::game_list::ListedGame;
use crate::view::thread::{self, Owed, Seen};

/// Where the home card is. The terminal's modes have the channels below it, and any other game has its own id.
pub const HOME_CHANNEL: ChannelId = ChannelId(4);
pub const FIRST_PLAYER: UserId = UserId(1);
const MOST_PLAYERS: u64 = 16;
/// **My games** reaches the rest.
const MOST_GAMES_LISTED: u32 = 50;

/// Someone who plays on this machine.
pub struct LocalPlayer {
    pub id: UserId,
    pub name: String,
}

/// A page tells at least so many entries, and fewer than twice as many, so that it costs the same in a game of any length.
const ENTRIES_ON_A_PAGE: u64 = 50;

/// How much of a thread is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Latest,
    Whole,
}

/// A game's thread, as a page shows it.
pub struct LocalThread {
    /// The entries up to this one are left out.
    pub skipped: u64,
    pub game: ListedGame,
    pub language: Language,
    pub messages: Owed,
}

/// What becomes of a private card when its game moves on.
pub enum Redrawn {
    AsItWas,
    Card(Card),
    /// The live card says all that it would.
    Gone,
}

/// None for a number that no player has, such as an id of Discord's.
pub fn local_player(number: u64) -> Option<UserId> {
    (1..=MOST_PLAYERS).contains(&number).then_some(UserId(number))
}

pub fn numbered_player(UserId(number): UserId) -> String {
    plain!(numbered_player, number = number)
}

/// What only the terminal and the browser need.
pub struct LocalPlay {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) games: Arc<SavedGames>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) archive: Arc<Archive>,
}

impl LocalPlay {
    /// For a new request.
    pub async fn local_caller(&self, user: UserId, channel: ChannelId, device: Language) -> Result<Caller> {
        let mut names = self.store.names(ServerId::LOCAL, &[user.0]).await?;
        if names.is_empty() {
            names.insert(user.0, &numbered_player(user));
        }
        Ok(Caller {
            server: ServerId::LOCAL,
            channel,
            parent: None,
            user,
            interaction: self.store.next_local_id(self.world.lowest_local_id()).await?,
            manager: false,
            roles: Vec::new(),
            device,
            form: None,
            is_confirmed: false,
            names,
        })
    }

    /// In order, and with `reader` among them.
    pub async fn local_players(&self, reader: UserId) -> Result<Vec<LocalPlayer>> {
        let names: Names = self.store.names_in(ServerId::LOCAL).await?;
        let mut ids = self.store.local_players().await?;
        ids.extend([FIRST_PLAYER, reader]);
        ids.sort();
        ids.dedup();
        let name = |id: UserId| names.get(id.0).map_or_else(|| numbered_player(id), str::to_owned);
        Ok(ids.into_iter().map(|id| LocalPlayer { id, name: name(id) }).collect())
    }

    pub async fn add_local_player(&self, by: UserId, name: &str) -> Result<UserId> {
        let players = self.local_players(by).await?;
        let free = (1..=MOST_PLAYERS).map(UserId).find(|id| players.iter().all(|player| player.id != *id));
        let newcomer = free.ok_or_else(|| refusal!(limit_local_players, most = MOST_PLAYERS as usize))?;
        self.name_local_player(newcomer, name).await?;
        Ok(newcomer)
    }

    pub async fn name_local_player(&self, person: UserId, typed: &str) -> Result {
        let name = text::name(typed, phrase!(field_name), text::NAME)?;
        let players = self.local_players(person).await?;
        let is_taken = players.iter().any(|other| other.id != person && text::same_name(&other.name, &name));
        require!(!is_taken, player_name_taken, name = name);
        Ok(self.store.name_local_player(person, &name).await?)
    }

    /// A server's game is as good as none.
    async fn local_row(&self, game: GameId) -> Result<GameRow> {
        let row = self.store.game(game).await?.filter(|row| row.server == ServerId::LOCAL);
        Ok(row.ok_or_else(|| refusal!(no_such_game))?)
    }

    pub async fn local_channel_and_version(&self, game: GameId) -> Result<(ChannelId, u64)> {
        let row = self.local_row(game).await?;
        Ok((row.channel.ok_or_else(|| refusal!(no_such_game))?, row.version))
    }

    pub async fn local_games(&self) -> Result<Vec<ListedGame>> {
        self.archive.list_games(self.store.local_games(MOST_GAMES_LISTED).await?, None).await
    }

    /// It changes whenever any local game does.
    pub async fn local_commits(&self) -> Result<u64> {
        Ok(self.store.local_commits().await?)
    }

    /// Told afresh from the journal, so corrections and erasures are in it.
    pub async fn thread<T: Transport>(&self, game: GameId, wish: &CardWish, extent: Extent) -> Result<LocalThread> {
        let row = self.local_row(game).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            let pages_skipped = if extent == Extent::Whole { 0 } else { (row.version / ENTRIES_ON_A_PAGE).saturating_sub(1) };
            let skipped = pages_skipped * ENTRIES_ON_A_PAGE;
            let mut journal = self.games.entries_to_tell(game, skipped, row.version).await?;
            apply_rewordings(&mut journal);
            let nothing = Seen { shown: skipped, delivered: skipped };
            let tell = || thread::owed(&table, &journal, nothing, wish.menu().as_ref(), T::fits_on_card);
            let mut messages = row.content.language.speaks(tell);
            self.pictures.give_avatars(row.server, messages.cards_mut()).await?;
            let game = row.content.language.speaks(|| ListedGame::new(game, Some(&table), self.world.now(), None));
            Ok(LocalThread { skipped, game, language: row.content.language, messages })
        })
    }

    pub async fn local_picture(&self, game: GameId) -> Result<Option<File>> {
        let row = self.local_row(game).await?;
        by_kind!(kind_of(&row)?, G => Ok(self.pictures.picture_card(row.server, &read_table::<G>(&row)?).await?.file))
    }

    /// This person's private card in a game as it now is, unless the prompt that theirs was `drawn_for` still stands.
    pub async fn local_turn_card(&self, person: UserId, drawn_for: PromptRef, version: u64) -> Result<Redrawn> {
        let row = self.local_row(drawn_for.game).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            Ok(if version == row.version || table.prompts_for(person).any(|own| own.id == drawn_for.prompt) {
                Redrawn::AsItWas
            } else if table.is_over() || (table.prompt_for(person).is_some() && !table.asks_several()) {
                Redrawn::Gone
            } else {
                Redrawn::Card(my_turn::card(&table, person, 0, None))
            })
        })
    }

    /// Those whose names or words may be in whatever this control brings up. It must go if any of them is erased.
    pub async fn people_shown_by(&self, presser: UserId, control: &str) -> Result<Vec<UserId>> {
        let mut people = match Control::decode(control) {
            Ok(Control::Game(_, Press::MoreOfTheStory)) => Vec::new(),
            Ok(control) if let Some(prompt) = control.prompt() => self.store.people_in(prompt.game).await?,
            Ok(
                Control::Pack(_)
                | Control::Hall(_)
                | Control::Games(_)
                | Control::Home(Home::Turns | Home::Card)
                | Control::Confirmed(_),
            ) => self.store.local_players().await?,
            _ => Vec::new(),
        };
        people.push(presser);
        Ok(people)
    }

    pub async fn browser_key(&self) -> Result<String> {
        Ok(self.store.browser_key().await?)
    }

    /// A room of the browser's is a game, or none for home.
    pub async fn browser_replies<T: DeserializeOwned + Default>(&self, room: Option<GameId>) -> Result<T> {
        read_or_default(self.store.browser_replies(room).await?.as_deref())
    }

    pub async fn save_browser_replies(&self, room: Option<GameId>, replies: &impl Serialize) -> Result {
        Ok(self.store.save_browser_replies(room, &serde_json::to_string(replies)?).await?)
    }

    pub async fn browser_draft<T: DeserializeOwned + Default>(&self, of: UserId, room: Option<GameId>) -> Result<T> {
        read_or_default(self.store.browser_draft(of, room).await?.as_deref())
    }

    pub async fn save_browser_draft(&self, of: UserId, room: Option<GameId>, draft: &impl Serialize) -> Result {
        Ok(self.store.save_browser_draft(of, room, &serde_json::to_string(draft)?).await?)
    }
}
