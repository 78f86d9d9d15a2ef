//! The database as a file, for the command line.

use std::path::Path;

use crate::service::request::error::Result;
use crate::store::{self, Lock};

/// Held by the one bot that runs on a database.
pub fn lock(database: &Path) -> Result<impl Sized + use<>> {
    Ok(Lock::take(database)?)
}

/// A consistent copy, even during play.
pub async fn backup(database: &Path, to: &Path) -> Result {
    Ok(store::backup(database, to).await?)
}

/// Checks a database without changing it. True if its next start will migrate it.
pub async fn examine(database: &Path) -> Result<bool> {
    Ok(store::examine(database).await?)
}

pub fn others_can_read(database: &Path) -> bool {
    store::others_can_read(database)
}
