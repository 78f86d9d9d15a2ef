//! The three kinds of error: a refusal is read by the player, a conflict is retried, a fault is logged.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use futures_util::FutureExt;

use crate::core::metrics::Counter;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::table::gate::Rejection;
use crate::formats::Unreadable;
use crate::store;
use crate::ui::line::Line;
use crate::ui::wording::t;

const RETRIES: usize = 11;

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The button is from a prompt that has passed.
    #[error("the prompt has passed")]
    Stale { undone: bool },
    /// The bot would play the game to its end, and the person has not been asked about that yet.
    #[error("the bot would play the game out")]
    WouldPlayOut,
    #[error("the game changed while the move was being made")]
    Conflict,
    /// A fault of the disk or the database.
    #[error("the database failed: {0}")]
    Storage(String),
    #[error("{0}")]
    Fault(String),
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Refused(refusal) => Self::Refused(refusal),
            Rejection::WouldPlayOut => Self::WouldPlayOut,
            Rejection::Stale { undone } => Self::Stale { undone },
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Conflict => Self::Conflict,
            store::Error::Repeated => refusal!(already_done).into(),
            store::Error::ChannelTaken => refusal!(one_game_here).into(),
            store::Error::InUse => refusal!(database_in_use).into(),
            store::Error::Newer => refusal!(database_newer).into(),
            store::Error::Damaged(verdict) => refusal!(database_damaged, verdict = verdict).into(),
            store::Error::CopyExists => refusal!(backup_exists).into(),
            store::Error::NoFolder(folder) => refusal!(backup_no_folder, folder = folder).into(),
            store::Error::NoDatabase => refusal!(backup_no_database).into(),
            store::Error::Failed(cause) => Self::Storage(cause),
            // Whoever saves a sheet says which one it was.
            store::Error::NameTaken | store::Error::TooManySheets => Self::Fault(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Error {
    /// Serde's own message may quote players' text, which stays out of logs.
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("saved data is unreadable: {:?} error at column {}", error.classify(), error.column()))
    }
}

impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Garbled(error) => error.into(),
            Unreadable::Unknown(_) => Self::Fault(unreadable.to_string()),
        }
    }
}

/// Tries a change again while someone else's gets there first. Each attempt must read afresh what it changes.
pub async fn despite_conflicts<T, F: Future<Output = Result<T>>>(attempt: impl FnMut() -> F) -> Result<T> {
    let at_once = ConstantBuilder::new().with_delay(Duration::ZERO).with_max_times(RETRIES);
    attempt.retry(at_once).when(|error| matches!(error, Error::Conflict)).await
}

/// Runs work so that a panic in it is one more fault, and harms nothing else.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Error::Fault("panicked".into())))
}

/// What a player quotes to the host, and what the host searches the log for.
pub fn reference(interaction: u64) -> String {
    format!("{interaction:x}")
}

/// Why something was not done. A fault is logged under a reference that the player is given.
pub fn explain(error: &Error, interaction: u64) -> Line {
    let logged = || {
        Counter::Faults.count();
        let reference = reference(interaction);
        tracing::error!(reference, %error, "a request failed");
        reference
    };
    match error {
        Error::Refused(refusal) => Line::from(&refusal.0),
        Error::Stale { undone } => t!(stale, undone = *undone),
        Error::Conflict => t!(busy),
        Error::WouldPlayOut => t!(autopilot_ask),
        Error::Storage(_) => t!(fault_storage, reference = logged()),
        Error::Fault(_) => t!(fault, reference = logged()),
    }
}
