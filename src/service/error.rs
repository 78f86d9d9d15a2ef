//! The three kinds of error: a refusal is read by the player, a conflict is retried, a fault is logged.

use crate::core::refusal::Refusal;

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The button is from a prompt that has passed.
    #[error("the prompt has passed")]
    Stale { undone: bool },
    #[error("the game changed while the move was being made")]
    Conflict,
    /// A fault of the disk or the database.
    #[error("the database failed: {0}")]
    Storage(String),
    #[error("{0}")]
    Fault(String),
}

impl From<serde_json::Error> for Error {
    /// Serde's own message may quote players' text, which stays out of logs.
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("saved data is unreadable: {:?} error at column {}", error.classify(), error.column()))
    }
}
