//! Finding games, and turning their rows into tables and journals.

use serde::de::DeserializeOwned;

use super::{Caller, Error, Result, Service};
use crate::core::ids::GameId;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::journal::Entry;
use crate::engine::table::Table;
use crate::engine::table::absence::Away;
use crate::formats;
use crate::games::GameKind;
use crate::store::{GameRow, JournalRow};
use crate::view::game::Showable;
use crate::view::game::parts::Term;

/// A game as it was stored when it was read.
pub(super) struct Loaded<'a, G: Showable> {
    pub row: &'a GameRow,
    pub table: Table<G>,
}

pub(super) fn kind_of(row: &GameRow) -> Result<GameKind> {
    GameKind::named(&row.kind).ok_or_else(|| Error::Fault(format!("no game is called {}", row.kind)))
}

pub(super) fn read_table<G: Showable>(row: &GameRow) -> Result<Table<G>> {
    let absences = row.absences.iter().map(|it| (it.person, Away { until: it.until, bot_plays: it.bot_plays }));
    Ok(formats::read_table(row.format, &row.snapshot)?.with_absences(absences.collect()))
}

pub(super) fn load<G: Showable>(row: &GameRow) -> Result<Loaded<'_, G>> {
    Ok(Loaded { row, table: read_table(row)? })
}

pub(super) fn read_or_default<T: DeserializeOwned + Default>(body: Option<&str>) -> Result<T> {
    Ok(body.map(serde_json::from_str).transpose()?.unwrap_or_default())
}

pub(super) fn read_entry<G: Showable>(row: &JournalRow) -> Result<Entry<G>> {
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
pub(super) fn read_entry_or_placeholder<G: Showable>(row: &JournalRow) -> Entry<G> {
    read_entry(row).unwrap_or_else(|error| {
        tracing::warn!(entry = row.seq, %error, "a journal entry is shown as a placeholder");
        let prose = row.prose.as_deref().and_then(|prose| serde_json::from_str(prose).ok());
        Entry { prose: prose.unwrap_or_default(), author: row.author, undone: row.undone, ..Entry::unreadable(row.seq) }
    })
}

impl Service {
    /// A game of the caller's server. Another server's game is as good as none.
    pub(super) async fn game(&self, caller: &Caller, id: GameId) -> Result<GameRow> {
        let row = self.store.game(id).await?.filter(|row| row.server == caller.server);
        Ok(row.ok_or_else(|| refusal!(no_such_game))?)
    }

    /// As it is at this moment, for a card that follows a commit.
    pub(crate) async fn table<G: Showable>(&self, caller: &Caller, id: GameId) -> Result<Table<G>> {
        read_table(&self.game(caller, id).await?)
    }

    /// The live game where the caller is, or else the last one played there.
    pub(super) async fn latest_here(&self, caller: &Caller) -> Result<Option<GameRow>> {
        Ok(self.store.game_in(caller.server, caller.channel).await?)
    }

    /// The same, or a refusal.
    pub(super) async fn game_here(&self, caller: &Caller) -> Result<GameRow> {
        Ok(self.latest_here(caller).await?.ok_or_else(|| refusal!(no_game_here))?)
    }

    /// The same, for a command that only one game has.
    pub(super) async fn game_here_of<G: Showable>(&self, caller: &Caller) -> Result<GameRow> {
        let row = self.latest_here(caller).await?.filter(|row| row.kind == G::GAME);
        Ok(row.ok_or_else(|| Refusal(G::term(Term::NotHere)))?)
    }

    pub async fn live_game_here(&self, caller: &Caller) -> Result<Option<GameId>> {
        Ok(self.latest_here(caller).await?.filter(|row| row.live).map(|row| row.id))
    }

    /// Up to and including `until`, with placeholders, for what must be done even if one cannot be read.
    pub(super) async fn whole_journal<G: Showable>(&self, game: GameId, until: u64) -> Result<Vec<Entry<G>>> {
        self.entries_to_tell(game, 0, until).await
    }

    /// The entries after `after`, up to and including `until`, with a placeholder for any that cannot be read.
    pub(super) async fn entries_to_tell<G: Showable>(
        &self,
        game: GameId,
        after: u64,
        until: u64,
    ) -> Result<Vec<Entry<G>>> {
        Ok(self.store.journal(game, after, until).await?.iter().map(read_entry_or_placeholder).collect())
    }

    /// The same, but one that cannot be read is an error.
    pub(super) async fn entries<G: Showable>(&self, game: GameId, after: u64, until: u64) -> Result<Vec<Entry<G>>> {
        self.store.journal(game, after, until).await?.iter().map(read_entry).collect()
    }
}
