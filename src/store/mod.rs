//! The only SQL. Each function is a whole operation, and no sqlx type leaves this folder.

mod games;
mod hall;
mod settings;
mod sheets;
mod writer;

use std::path::Path;
use std::time::Duration;

use sqlx::SqlitePool;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteRow, SqliteSynchronous};

pub use games::{Cursor, GameRow, JournalRow, NewGame};
pub use hall::HallRow;
pub use sheets::SheetRow;
pub use writer::Commit;

use crate::service::{Error, Result};

static MIGRATIONS: Migrator = sqlx::migrate!();

pub struct Store {
    readers: SqlitePool,
    /// One connection: SQLite has one writer anyway, and a queue is fairer than its busy handler.
    writer: SqlitePool,
    queue: writer::Queue,
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Storage(error.to_string())
    }
}

fn is_duplicate(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}

fn column<T: From<i64>>(row: &SqliteRow, name: &str) -> Result<T> {
    Ok(sqlx::Row::try_get::<i64, _>(row, name)?.into())
}

fn nullable<T: From<i64>>(row: &SqliteRow, name: &str) -> Result<Option<T>> {
    Ok(sqlx::Row::try_get::<Option<i64>, _>(row, name)?.map(T::from))
}

fn kind(row: &SqliteRow) -> Result<crate::service::game::Kind> {
    let name: &str = sqlx::Row::try_get(row, "kind")?;
    crate::service::game::Kind::named(name).ok_or_else(|| Error::Fault(format!("no game is called {name}")))
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(Duration::from_secs(20))
        // Erased text is overwritten, not just unlinked.
        .pragma("secure_delete", "on")
}

async fn pool(options: SqliteConnectOptions, size: u32) -> Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    Ok(pool.acquire_timeout(Duration::from_secs(60)).connect_with(options).await?)
}

impl Store {
    /// Opens the database, making or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| Error::Storage(error.to_string()))?;
        }
        let writer = pool(options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal), 1).await?;
        MIGRATIONS.run(&writer).await.map_err(|error| Error::Storage(error.to_string()))?;
        // A read-only file opens without complaint, and would only fail at the first move.
        sqlx::query("DELETE FROM removals WHERE 0").execute(&writer).await?;
        let readers = pool(options(path), 2).await?;
        Ok(Self { queue: writer::Queue::start(writer.clone()), readers, writer })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
