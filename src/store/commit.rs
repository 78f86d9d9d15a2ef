//! The SQL of a commit: a game's snapshot and journal entry, and all that goes with them.

use sqlx::{SqliteConnection, query, query_scalar};

use super::transaction::Transaction;
use super::{Checkpoint, Error, HallRow, JournalRow, Result, Store, UnsentRow, as_json, hall, memories, unsent, words};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, MessageId, PackId, ServerId, SheetId, UserId};
use crate::core::language::Language;
use crate::core::names::Names;

/// Everything that one move writes.
pub struct Commit {
    pub game: GameId,
    pub format: u32,
    pub snapshot: String,
    pub host: Option<UserId>,
    pub live: bool,
    pub asked_at: Time,
    pub due_at: Option<Time>,
    /// No two commits have the same one.
    pub interaction: Option<u64>,
    /// What came with the request.
    pub names: Names,
    /// Its `seq` is the game's new version.
    pub entry: JournalRow,
    /// No two entries in force are made of the same one.
    pub message: Option<MessageId>,
    pub before: Option<Checkpoint>,
    pub newcomers: Vec<UserId>,
    /// These entries are taken back.
    pub undone: Vec<u64>,
    pub unsent: Vec<UnsentRow>,
    /// A person's narration, as it was and as it now is, for any plaque that quotes it.
    pub reworded: Option<(UserId, String, String)>,
    /// This entry loses its prose, and so does every correction of it.
    pub withdrawn: Option<u64>,
    /// A new `before` for each of these entries.
    pub befores: Vec<(u64, Checkpoint)>,
    /// This person's id and prose leave the journal.
    pub erased: Option<UserId>,
    pub hall: Vec<HallRow>,
    /// Added to those that the sheets have.
    pub wounds: Vec<(SheetId, i16)>,
    /// Patches to what this kind of game remembers of people.
    pub memories: Vec<(UserId, String)>,
}

/// What is fixed when a game is made.
pub struct FirstRow {
    pub server: ServerId,
    pub kind: &'static str,
    pub seed: String,
    /// The last game of the series that it carries on.
    pub follows: Option<GameId>,
    pub packs: Vec<PackId>,
    pub language: Language,
}

/// The inner error is this commit's alone, and means that it wrote nothing.
pub(super) async fn write_commit(db: &mut SqliteConnection, commit: &Commit) -> Result<Result> {
    let game = commit.game;
    if let Some(message) = commit.message
        && words::is_in_a_story(&mut *db, message).await?
    {
        return Ok(Err(Error::Repeated));
    }
    if !write_snapshot_and_entry(db, commit).await? {
        let interaction = commit.interaction.map(u64::cast_signed);
        let seen =
            query_scalar!("SELECT seq FROM journal WHERE interaction = ?", interaction).fetch_optional(db).await?;
        return Ok(Err(if seen.is_some() { Error::Repeated } else { Error::Conflict }));
    }
    if !commit.undone.is_empty() {
        let undo = query!(
            "UPDATE journal SET undone = 1, before = NULL WHERE game = ? AND seq IN (SELECT value FROM json_each(?))",
            game,
            as_json(&commit.undone)
        );
        undo.execute(&mut *db).await?;
    }
    for words in &commit.unsent {
        unsent::insert(&mut *db, game, words).await?;
    }
    if let Some((person, old, new)) = &commit.reworded {
        hall::reword(db, commit.game, *person, old, new).await?;
    }
    if let Some(entry) = commit.withdrawn {
        words::withdraw(db, game, entry).await?;
    }
    for (seq, Checkpoint(before)) in &commit.befores {
        query!("UPDATE journal SET before = ? WHERE game = ? AND seq = ?", before, game, seq.cast_signed())
            .execute(&mut *db)
            .await?;
    }
    for person in &commit.newcomers {
        query!("INSERT OR IGNORE INTO people (person, game) VALUES (?, ?)", person, game).execute(&mut *db).await?;
    }

    if let Some(person) = commit.erased {
        erase(db, game, person).await?;
    }
    if !commit.live {
        query!("UPDATE games SET live = 0 WHERE id = ?", game).execute(&mut *db).await?;
        query!("UPDATE journal SET before = NULL WHERE game = ? AND before IS NOT NULL", game)
            .execute(&mut *db)
            .await?;
    }
    for (sheet, wounds) in &commit.wounds {
        query!("UPDATE sheets SET wounds = max(0, min(wounds + ?, 99)) WHERE id = ?", wounds, sheet)
            .execute(&mut *db)
            .await?;
    }
    for (person, patch) in &commit.memories {
        memories::change(db, game, *person, patch).await?;
    }
    for row in &commit.hall {
        hall::insert(db, game, row).await?;
    }
    Ok(Ok(()))
}

/// With the names. False if the game has moved on, or the interaction is in the journal already.
async fn write_snapshot_and_entry(db: &mut SqliteConnection, commit: &Commit) -> Result<bool> {
    let entry = &commit.entry;
    let version = entry.seq.cast_signed();
    let interaction = commit.interaction.map(u64::cast_signed);
    let before = commit.before.as_ref().map(|Checkpoint(before)| before.as_slice());
    let names: Vec<_> = commit.names.iter().map(|(id, name)| (id.cast_signed(), name)).collect();
    // All in one call, which wakes SQLite's thread once. A name that has not changed costs no write.
    let write = query!(
        "UPDATE games SET version = version + 1, format = ?, snapshot = ?, asked_at = ?, due_at = ?, host = ?
         WHERE id = ? AND version = ? - 1 AND NOT EXISTS (SELECT 1 FROM journal WHERE interaction = ?);
         INSERT INTO journal (game, seq, interaction, author, subject, prose, message, body, before)
         SELECT ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE changes() = 1;
         INSERT INTO names (server, id, name)
         SELECT server, value ->> 0, value ->> 1 FROM games CROSS JOIN jsonb_each(?) WHERE games.id = +? AND changes() = 1
         ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        commit.format,
        commit.snapshot,
        commit.asked_at,
        commit.due_at,
        commit.host,
        commit.game,
        version,
        interaction,
        // The journal's entry.
        commit.game,
        version,
        interaction,
        entry.author,
        entry.subject,
        entry.prose,
        commit.message,
        entry.body,
        before,
        as_json(&names),
        commit.game
    );
    Ok(write.execute(db).await?.rows_affected() > 0)
}

async fn erase(db: &mut SqliteConnection, game: GameId, person: UserId) -> Result {
    let as_author = query!(
        "UPDATE journal SET author = NULL, prose = NULL, message = NULL WHERE game = ? AND author = ?",
        game,
        person
    );
    as_author.execute(&mut *db).await?;
    query!("UPDATE journal SET subject = NULL WHERE game = ? AND subject = ?", game, person).execute(&mut *db).await?;
    // What an undo would restore may hold their words.
    query!("UPDATE journal SET before = NULL WHERE game = ? AND before IS NOT NULL", game).execute(&mut *db).await?;
    // Its notice may name their character.
    query!("UPDATE notices SET checked_at = 0 WHERE game = ?", game).execute(&mut *db).await?;
    query!("DELETE FROM people WHERE game = ? AND person = ?", game, person).execute(db).await?;
    Ok(())
}

impl Store {
    pub async fn create_game(&self, row: FirstRow, channel: ChannelId, first: Commit) -> Result {
        let mut transaction = Transaction::begin(&self.writer).await?;
        let insert = query!(
            "INSERT INTO games (id, server, channel, kind, format, seed, live, version, asked_at, snapshot, packs, language)
             VALUES (?, ?, ?, ?, ?, ?, 1, 0, 0, '', nullif(?, '[]'), nullif(?, 'en'))",
            first.game,
            row.server,
            channel,
            row.kind,
            first.format,
            row.seed,
            super::as_json(&row.packs), row.language.code()
        );
        insert.execute(&mut *transaction).await.map_err(|error| Error::or_duplicate(error, Error::ChannelTaken))?;
        write_commit(&mut transaction, &first).await??;
        if let Some(last) = row.follows {
            super::series::follow(&mut transaction, first.game, last).await?;
        }
        transaction.commit().await
    }
}
