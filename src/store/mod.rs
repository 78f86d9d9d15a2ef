//! The only SQL: rows in, rows out. Each function is a whole operation, and no sqlx type leaves this folder.
//!
//! The compiler checks queries against `.sqlx/`, which `.ci/save-queries` writes. Only statements about the file
//! itself, such as pragmas, go unchecked.
//!
//! Queries that most moves run write a parameter as `+?`. Without the plus, SQLite may plan them anew for each value.

use crate::core::content::Pack;
use crate::core::durations::Time;

mod absences;
mod checkpoint;
mod commit;
mod error;
mod expiry;
mod file;
mod games;
mod hall;
mod ids;
mod imports;
mod journal;
mod listing;
mod local;
mod memories;
mod names;
mod notices;
mod packs;
mod portraits;
mod posts;
mod privacy;
mod queue;
mod reader;
mod series;
mod servers;
mod settings;
mod sheets;
mod transaction;
mod unsent;

mod words;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

use self::queue::Queue;
use self::reader::Reader;
use self::writer::Writer;

pub use absences::AbsenceRow;
pub use checkpoint::Checkpoint;
pub use commit::{Commit, FirstRow};
pub use error::{Error, Result};
pub use file::{Lock, backup, examine, others_can_read};
pub use games::{Cursor, GameRow};
pub use hall::HallRow;
pub use journal::JournalRow;
pub use listing::Slice;
pub use notices::NoticeRow;
pub use packs::{NewPack, PackRow, Room};
pub use portraits::{PictureRow, PortraitRow};
pub use posts::SentPage;
pub use sheets::SheetRow;
pub use unsent::{UnsentRow, WaitingWords};
pub use words::{Authors, NarrationRow};

static MIGRATIONS: Migrator = sqlx::migrate!();

pub struct Store {
    readers: SqlitePool,
    /// For the small reads of a move. A pool would wake SQLite's thread once more for each, to check on it.
    quick_reader: Arc<Mutex<SqliteConnection>>,
    /// One connection: SQLite has one writer anyway, and a queue is fairer than its busy handler.
    writer: SqlitePool,
    reads: Queue<Reader>,
    writes: Queue<Writer>,
    path: PathBuf,
    open_packs: packs::OpenPacks,
    /// The log may hold pages of something that has been deleted.
    has_traces: AtomicBool,
}

/// Many values as one parameter, for `json_each`. In a list of tuples, `value ->> 0` is a tuple's first field.
fn as_json(values: &[impl Serialize]) -> String {
    serde_json::to_string(values).expect("numbers and strings are plain data")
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
    pub async fn open(path: &Path, now: Time, read_pack: fn(&str) -> Pack) -> Result<Self> {
        file::make_if_missing(path)?;
        let writing = options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        // Writes wait while the log is folded into the file, so let it grow to 16 MB first.
        let writer = pool(writing.pragma("wal_autocheckpoint", "4000").pragma("cache_size", "-1000"), 1).await?;
        file::migrate(&mut *writer.acquire().await?, path, now).await?;
        // A read-only file opens without complaint, and would only fail at the first move.
        sqlx::query!("DELETE FROM removals WHERE 0").execute(&writer).await?;
        // Every write empties a reader's page cache, so a large one would only take up memory.
        let reading = options(path).pragma("cache_size", "-256");
        let quick_reader = Arc::new(Mutex::new(SqliteConnection::connect_with(&reading).await?));
        let reads = Queue::start(Reader(Arc::clone(&quick_reader)));
        let readers = pool(reading, 2).await?;
        let writes = Queue::start(Writer(writer.clone()));

        Ok(Self {
            readers,
            quick_reader,
            writer,
            reads,
            writes,
            path: path.to_owned(),
            // The last process may have been killed before it could empty the log.
            has_traces: true.into(),
            open_packs: packs::OpenPacks::new(read_pack),
        })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        // The quick reader stays open, so the log would not be folded in by itself.
        let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await;
        self.writer.close().await;
    }
}
