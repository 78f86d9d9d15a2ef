//! Durable writes to games. Those that arrive together share one transaction, and so one sync of the disk.

use std::time::Duration;

use sqlx::{Executor, SqlitePool};

use super::commit::write_commit;
use super::posts::Deliveries;
use super::queue::Worker;
use super::transaction::Transaction;
use super::{Commit, Cursor, Result, SentPage, Store};
use crate::core::ids::GameId;
use crate::core::metrics::Counter;

pub(super) struct Writer(pub SqlitePool);

pub(super) enum Write {
    Commit(Box<Commit>),
    Delivery(GameId, Cursor, Vec<SentPage>),
}

impl Worker for Writer {
    type Job = Write;
    type Outcome = ();
    const GAP_WHEN_BUSY: Duration = Duration::from_millis(5);

    async fn work(&mut self, writes: Vec<Write>) -> Result<Vec<Result>> {
        let mut outcomes = vec![Ok(()); writes.len()];
        let mut commits = Vec::new();
        let mut deliveries = Deliveries::default();
        for (write, outcome) in writes.into_iter().zip(&mut outcomes) {
            match write {
                Write::Commit(commit) => commits.push((commit, outcome)),
                Write::Delivery(game, cursor, sent) => deliveries.add(game, cursor, &sent),
            }
        }
        if commits.is_empty() {
            Transaction::in_one_call(&self.0, deliveries.statements()).await?;
            return Ok(outcomes);
        }
        let mut db = Transaction::begin(&self.0).await?;
        for (commit, outcome) in commits {
            *outcome = write_commit(&mut db, &commit).await?;
        }
        if !deliveries.is_empty() {
            db.execute(deliveries.statements()).await?;
        }
        db.commit().await?;
        Ok(outcomes)
    }
}

impl Store {
    /// Saves a move, unless the game has changed since it was loaded or the interaction was seen before.
    pub async fn commit(&self, commit: Commit) -> Result {
        self.writes.push(Write::Commit(Box::new(commit))).await?;
        Counter::Commits.count();
        Ok(())
    }

    /// Saves how far a thread has got, and the messages that its posts became.
    pub async fn save_delivery(&self, game: GameId, cursor: Cursor, sent: Vec<SentPage>) -> Result {
        self.writes.push(Write::Delivery(game, cursor, sent)).await
    }
}
