//! A write transaction that a full disk cannot wedge.
//!
//! After some errors SQLite rolls back by itself, and sqlx's own transactions then lose count. Ours closes its
//! connection unless it commits, which settles the matter, and the next connection finds the disk as it then is.

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::{Execute, Executor, Sqlite, SqliteConnection, SqlitePool};

use super::Result;

pub(super) struct Transaction {
    db: PoolConnection<Sqlite>,
    committed: bool,
}

impl Transaction {
    pub async fn begin(pool: &SqlitePool) -> Result<Self> {
        let mut transaction = Self { db: pool.acquire().await?, committed: false };
        sqlx::query("BEGIN IMMEDIATE").execute(&mut *transaction).await?;
        Ok(transaction)
    }

    /// For statements that make a transaction of their own, which saves two calls to SQLite.
    pub async fn in_one_call(pool: &SqlitePool, statements: impl Execute<'static, Sqlite> + 'static) -> Result {
        let mut transaction = Self { db: pool.acquire().await?, committed: false };
        transaction.db.execute(statements).await?;
        transaction.committed = true;
        Ok(())
    }

    pub async fn commit(&mut self) -> Result {
        sqlx::query("COMMIT").execute(&mut **self).await?;
        self.committed = true;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if !self.committed {
            self.db.close_on_drop();
        }
    }
}

impl Deref for Transaction {
    type Target = SqliteConnection;
    fn deref(&self) -> &SqliteConnection {
        &self.db
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.db
    }
}
