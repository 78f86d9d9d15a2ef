//! Finding games, and turning their rows into tables and journals.

use std::pin::pin;
use std::sync::Arc;

use futures_util::future::try_join_all;
use serde::de::DeserializeOwned;

use super::settings::language_of_a_new_game;
use crate::core::content::Content;
use crate::core::durations::DAY;
use crate::core::ids::{GameId, ServerId};
use crate::core::language::Language;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::journal::Entry;
use crate::engine::play::opening::Instalment;
use crate::engine::table::Table;
use crate::engine::table::absence::Away;
use crate::engine::table::outside::HallEntry;
use crate::formats;
use crate::games::{GameKind, by_kind, hall};
use crate::service::Reply;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::store::{GameRow, HallRow, JournalRow, Store};
use crate::ui::card::Card;
use crate::ui::line::Token;
use crate::view::game::Showable;
use crate::view::game::parts::Term;

/// A game as it was stored when it was read.
pub struct Loaded<'a, G: Showable> {
    pub row: &'a GameRow,
    pub table: Table<G>,
}

pub fn kind_of(row: &GameRow) -> Result<GameKind> {
    GameKind::named(&row.kind).ok_or_else(|| Error::Fault(format!("no game is called {}", row.kind)))
}

pub fn read_table<G: Showable>(row: &GameRow) -> Result<Table<G>> {
    let absences = row.absences.iter().map(|it| (it.person, Away { until: it.until, bot_plays: it.bot_plays }));
    let mut table: Table<G> = formats::read_table(row.format, &row.snapshot)?;
    table.content.clone_from(&row.content);
    Ok(table.with_absences(absences.collect()))
}

pub fn load<G: Showable>(row: &GameRow) -> Result<Loaded<'_, G>> {
    Ok(Loaded { row, table: read_table(row)? })
}

pub fn read_or_default<T: DeserializeOwned + Default>(body: Option<&str>) -> Result<T> {
    Ok(body.map(serde_json::from_str).transpose()?.unwrap_or_default())
}

pub fn read_entry<G: Showable>(row: &JournalRow) -> Result<Entry<G>> {
    Ok(Entry {
        seq: row.seq,
        author: row.author,
        subject: row.subject,
        prose: read_or_default(row.prose.as_deref())?,
        undone: row.undone,
        body: serde_json::from_str(&row.body)?,
    })
}

/// For the story, which goes on past an entry that cannot be read.
pub fn read_entry_or_placeholder<G: Showable>(row: &JournalRow) -> Entry<G> {
    read_entry(row).unwrap_or_else(|error| {
        tracing::warn!(entry = row.seq, %error, "a journal entry is shown as a placeholder");
        let prose = row.prose.as_deref().and_then(|prose| serde_json::from_str(prose).ok());
        Entry { prose: prose.unwrap_or_default(), author: row.author, undone: row.undone, ..Entry::unreadable(row.seq) }
    })
}

/// Reads games and their journals.
pub struct SavedGames {
    pub(in crate::service) store: Arc<Store>,
}

impl SavedGames {
    /// A game of the caller's server. Another server's game is as good as none.
    pub async fn game(&self, caller: &Caller, id: GameId) -> Result<GameRow> {
        let row = self.store.game(id).await?.filter(|row| row.server == caller.server);
        Ok(row.ok_or_else(|| refusal!(no_such_game))?)
    }

    /// As it is at this moment, for a card that follows a commit.
    pub(crate) async fn table<G: Showable>(&self, caller: &Caller, id: GameId) -> Result<Table<G>> {
        read_table(&self.game(caller, id).await?)
    }

    /// The live game where the caller is, or else the last one played there.
    pub async fn latest_here(&self, caller: &Caller) -> Result<Option<GameRow>> {
        Ok(self.store.game_in(caller.server, caller.channel).await?)
    }

    /// The same, or a refusal.
    pub async fn game_here(&self, caller: &Caller) -> Result<GameRow> {
        Ok(self.latest_here(caller).await?.ok_or_else(|| refusal!(no_game_here))?)
    }

    /// The same, for a command that only one game has.
    pub async fn game_here_of<G: Showable>(&self, caller: &Caller) -> Result<GameRow> {
        let row = self.latest_here(caller).await?.filter(|row| row.kind == G::GAME);
        Ok(row.ok_or_else(|| Refusal(G::term(Term::NotHere)))?)
    }

    pub async fn live_game_here(&self, caller: &Caller) -> Result<Option<GameId>> {
        Ok(self.latest_here(caller).await?.filter(|row| row.live).map(|row| row.id))
    }

    /// Up to and including `until`, with placeholders, for what must be done even if one cannot be read.
    pub async fn whole_journal<G: Showable>(&self, game: GameId, until: u64) -> Result<Vec<Entry<G>>> {
        self.entries_to_tell(game, 0, until).await
    }

    /// The entries after `after`, up to and including `until`, with a placeholder for any that cannot be read.
    pub async fn entries_to_tell<G: Showable>(&self, game: GameId, after: u64, until: u64) -> Result<Vec<Entry<G>>> {
        Ok(self.store.journal(game, after, until).await?.iter().map(read_entry_or_placeholder).collect())
    }

    /// The same, but one that cannot be read is an error.
    pub async fn entries<G: Showable>(&self, game: GameId, after: u64, until: u64) -> Result<Vec<Entry<G>>> {
        self.store.journal(game, after, until).await?.iter().map(read_entry).collect()
    }

    /// The latest two, even if their owners are erased; or that of this game, if it has one, and the one before.
    pub async fn champions(&self, server: ServerId, of: Option<GameId>) -> Result<Vec<HallEntry>> {
        Ok(self.store.last_two_in_hall(server, &hall::victories(), of).await?.into_iter().map(hall_entry).collect())
    }

    /// The earliest first. A game that stands alone is a series of one. Any other that cannot be read is left out.
    pub async fn tables_of_the_series<G: Showable>(&self, game: GameId) -> Result<Vec<Table<G>>> {
        let mut tables = Vec::new();
        for row in self.store.games(self.store.series_of(game).await?).await?.into_iter().flatten() {
            match read_table(&row) {
                Ok(table) => tables.push(table),
                Err(error) if row.id == game => return Err(error),
                Err(_) => {}
            }
        }
        Ok(tables)
    }

    pub async fn series<G: Showable>(&self, game: GameId) -> Result<Vec<Instalment<G>>> {
        try_join_all(self.tables_of_the_series(game).await?.into_iter().map(|table| self.instalment(table))).await
    }

    pub async fn instalment<G: Showable>(&self, table: Table<G>) -> Result<Instalment<G>> {
        let rows = self.store.entries_to_look_up(table.id()).await?;
        Ok(Instalment { table, entries: rows.iter().map(read_entry_or_placeholder).collect() })
    }

    /// The packs that a new game of this kind would be played with, and our own content in this language.
    pub async fn content_of<G: Showable>(&self, server: ServerId, language: Language) -> Result<Content> {
        Ok(self.store.content(language, &self.store.packs_for(server, G::GAME).await?).await?)
    }

    /// That of the live game here, or else what a new one would have.
    pub async fn content_here<G: Showable>(&self, caller: &Caller) -> Result<Content> {
        match self.live_table_here::<G>(caller).await? {
            Some(table) => Ok(table.content),
            None => self.content_of::<G>(caller.server, language_of_a_new_game(&self.store, caller).await?).await,
        }
    }

    /// The language of what everyone here will read: the live game's, or else a new one's.
    pub async fn language_here(&self, caller: &Caller) -> Result<Language> {
        match self.latest_here(caller).await?.filter(|row| row.live) {
            Some(row) => Ok(row.content.language),
            None => language_of_a_new_game(&self.store, caller).await,
        }
    }

    /// A reply that everyone here sees, and which is therefore not in its caller's own language.
    pub async fn in_public(&self, caller: &Caller, card: impl Future<Output = Result<Card>>) -> Result<Reply> {
        Ok(Reply::public(self.language_here(caller).await?.speaking(pin!(card)).await?))
    }

    /// The live game here, if it is of this kind and can be read.
    pub async fn live_table_here<G: Showable>(&self, caller: &Caller) -> Result<Option<Table<G>>> {
        let row = self.latest_here(caller).await?.filter(|row| row.live && row.kind == G::GAME);
        Ok(row.and_then(|row| read_table(&row).ok()))
    }
}

/// A game untouched for this long no longer counts against its server's limit, and can no longer be undone.
pub const ABANDONED_AFTER: i64 = 30 * DAY;

/// A link to a game's live card, or at least to its thread.
pub fn link_to(row: &GameRow) -> Option<Token> {
    if row.server == ServerId::LOCAL {
        return Some(Token::LocalGame(row.id));
    }
    let channel = row.channel?;
    let card = row.cursor.card.map(|card| format!("/{}", card.0)).unwrap_or_default();
    Some(Token::Link(format!("https://discord.com/channels/{}/{}{card}", row.server.in_links(), channel.0)))
}

/// A story is for whoever can see its thread; and, from elsewhere, for those who hold a seat or held one to the end.
pub fn may_read<G: Showable>(caller: &Caller, row: &GameRow, table: &Table<G>) -> bool {
    row.channel == Some(caller.channel) || table.seating.is_at_table(caller.user)
}

pub fn check_may_read(caller: &Caller, row: &GameRow) -> Result {
    by_kind!(kind_of(row)?, G => check_may_read_table(caller, row, &read_table::<G>(row)?))
}

/// For a game whose table has been read already.
pub fn check_may_read_table<G: Showable>(caller: &Caller, row: &GameRow, table: &Table<G>) -> Result {
    require!(may_read(caller, row, table), not_at_table);
    Ok(())
}

pub fn hall_entry(row: HallRow) -> HallEntry {
    let HallRow { owner, division, fate, height, week, plaque, .. } = row;
    HallEntry { owner, division, fate, height, week, plaque }
}
