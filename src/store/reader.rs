//! The reads of every move. Those that arrive together share one query.

use std::sync::Arc;

use sqlx::{SqliteConnection, query};
use tokio::sync::Mutex;

use super::games::GameColumns;
use super::queue::Worker;
use super::{GameRow, JournalRow, Result, Store, as_json};
use crate::core::ids::{GameId, UserId};

pub(super) struct Reader(pub Arc<Mutex<SqliteConnection>>);

pub(super) struct Wanted {
    game: GameId,
    with_unshown: bool,
}

impl Worker for Reader {
    type Job = Wanted;
    type Outcome = Option<(GameRow, Vec<JournalRow>)>;

    async fn work(&mut self, jobs: Vec<Wanted>) -> Result<Vec<Result<Self::Outcome>>> {
        let wanted: Vec<_> = jobs.iter().map(|job| (job.game.0.cast_signed(), job.with_unshown)).collect();
        // A game is in each of its rows, beside an entry if it has any.
        let read = query!(
            r#"SELECT CAST(key AS INTEGER) AS "job!: u32", games.id AS "id!", server, channel, kind, format, seed, host, live, locked,
                   version, shown, delivered, card, snapshot, packs, language,
                      (SELECT json_group_array(json(absence)) FROM absences_by_game AS away
                       WHERE away.game = games.id AND is_local = (server = 0)) AS "absences!: String",
                   seq AS "seq?: u64", author AS "author?: UserId", subject AS "subject?: UserId", prose AS "prose?",
                   undone AS "undone?: bool", body AS "body?"
               FROM jsonb_each(?) CROSS JOIN games ON games.id = value ->> 0
               LEFT JOIN journal ON value ->> 1 AND game = games.id AND seq > shown"#,
            as_json(&wanted)
        );
        let mut found: Vec<Self::Outcome> = jobs.iter().map(|_| None).collect();
        let rows = read.fetch_all(&mut *self.0.lock().await).await?;
        for row in rows {
            let game = GameColumns {
                id: row.id,
                server: row.server,
                channel: row.channel,
                kind: row.kind,
                format: row.format,
                seed: row.seed,
                host: row.host,
                live: row.live,
                locked: row.locked,
                version: row.version,
                shown: row.shown,
                delivered: row.delivered,
                card: row.card,
                snapshot: row.snapshot,
                packs: row.packs,
                language: row.language,
                absences: row.absences,
            };
            let (_, entries) = found[row.job as usize].get_or_insert_with(|| (game.into(), Vec::new()));
            if let (Some(seq), Some(undone), Some(body)) = (row.seq, row.undone, row.body) {
                entries.push(JournalRow {
                    seq,
                    author: row.author,
                    subject: row.subject,
                    prose: row.prose,
                    undone,
                    body,
                });
            }
        }
        for (_, entries) in found.iter_mut().flatten() {
            entries.sort_by_key(|entry| entry.seq);
        }
        Ok(found.into_iter().map(Ok).collect())
    }
}

impl Store {
    pub async fn game(&self, game: GameId) -> Result<Option<GameRow>> {
        Ok(self.read(Wanted { game, with_unshown: false }).await?.map(|(row, _)| row))
    }

    /// They are asked for together, and so share a query.
    pub async fn games(&self, games: impl IntoIterator<Item = GameId>) -> Result<Vec<Option<GameRow>>> {
        futures_util::future::try_join_all(games.into_iter().map(|game| self.game(game))).await
    }

    /// A game, and its entries that are not yet in lasting posts.
    pub async fn unshown(&self, game: GameId) -> Result<Option<(GameRow, Vec<JournalRow>)>> {
        self.read(Wanted { game, with_unshown: true }).await
    }

    async fn read(&self, wanted: Wanted) -> Result<Option<(GameRow, Vec<JournalRow>)>> {
        let Some((row, entries)) = self.reads.push(wanted).await? else { return Ok(None) };
        Ok(Some((self.with_content(row).await?, entries)))
    }
}
