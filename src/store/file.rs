//! The database as a file: who may run on it, copies of it, and whether it is sound.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sqlx::{Connection, SqliteConnection};

use super::{Error, MIGRATIONS, Result, Store, options};
use crate::core::durations::Time;

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// A database holds people's words, so nobody else on the machine may read it, or any copy of it.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
    options.write(true).create_new(true).open(path)
}

/// As far as this user may. An older database may have the umask's mode.
fn make_private(path: &Path) {
    #[cfg(unix)]
    let _ = std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY));
}

pub fn others_can_read(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o044 != 0);
    #[cfg(not(unix))]
    false
}

/// SQLite takes an empty file, and gives its log the same mode.
pub(super) fn make_if_missing(database: &Path) -> Result {
    make_folder_for(database)?;
    match create_private(database) {
        Err(error) if !database.exists() => Err(error.into()),
        _ => Ok(()),
    }
}

fn upgrade_copies(database: &Path) -> impl Iterator<Item = PathBuf> {
    let names = MIGRATIONS.iter().flat_map(|it| ["", ".partial"].map(|end| format!(".before-{}{end}", it.version)));
    names.map(|name| beside(database, &name))
}

fn system_time(time: Time) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(time.try_into().unwrap_or_default())
}

impl Store {
    /// Deletes the copies that upgrades made before this time. They hold people who may since have erased their data.
    pub fn delete_upgrade_copies(&self, before: Time) {
        for copy in upgrade_copies(&self.path) {
            if copy.metadata().and_then(|file| file.modified()).is_ok_and(|made| made < system_time(before)) {
                match std::fs::remove_file(&copy) {
                    Ok(()) => tracing::info!(copy = %copy.display(), "deleted the copy that an upgrade made"),
                    Err(error) => tracing::warn!(copy = %copy.display(), %error, "an upgrade's copy cannot be deleted"),
                }
            }
        }
    }
}

fn make_folder_for(file: &Path) -> Result {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    Ok(())
}

/// Held by the one bot that runs on a database. The system lets go of it however the process ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(database: &Path) -> Result<Self> {
        make_folder_for(database)?;
        let file = File::options().create(true).append(true).open(beside(database, ".lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(Error::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// The last migration that a database has had, and the last that there is. Refuses a database that is ahead of us.
pub(super) async fn versions(db: &mut SqliteConnection) -> Result<(i64, i64)> {
    let known = MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0);
    let tracked =
        sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'").fetch_optional(&mut *db).await?;
    let applied = match tracked {
        Some(_) => sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations").fetch_one(db).await?,
        None => 0,
    };
    if applied > known { Err(Error::Newer) } else { Ok((applied, known)) }
}

async fn copy(db: &mut SqliteConnection, to: &Path) -> Result {
    // Under another name until it is whole, so that no half-made copy passes for a backup.
    let partial = beside(to, ".partial");
    // Making it first gives the system's own words for a place that cannot be written. SQLite takes an empty file.
    let _ = std::fs::remove_file(&partial);
    let file = create_private(&partial)?;
    sqlx::query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(db).await?;
    // Windows syncs only a handle that may write, and renames no file that is open.
    file.sync_all()?;
    drop(file);
    Ok(std::fs::rename(partial, to)?)
}

/// Brings the database up to date, taking a copy first if it holds anything.
pub(super) async fn migrate(db: &mut SqliteConnection, path: &Path, now: Time) -> Result {
    let (applied, known) = versions(db).await?;
    let holds_anything = sqlx::query("SELECT 1 FROM sqlite_schema LIMIT 1").fetch_optional(&mut *db).await?.is_some();
    if applied < known && holds_anything {
        let kept = beside(path, &format!(".before-{known}"));
        for file in ["", "-wal", "-shm"].map(|end| beside(path, end)).into_iter().chain(upgrade_copies(path)) {
            make_private(&file);
        }
        copy(db, &kept).await?;
        File::options().write(true).open(&kept)?.set_modified(system_time(now))?;
        tracing::info!(copy = %kept.display(), "copied the database before migrating it");
    }
    // All or none, so that after a kill the database and its next copy are still those of the older release.
    let mut all = db.begin().await?;
    MIGRATIONS.run_direct(None, &mut *all, false).await.map_err(|error| Error::Failed(error.to_string()))?;
    Ok(all.commit().await?)
}

/// A consistent copy, even during play.
pub async fn backup(database: &Path, to: &Path) -> Result {
    if to.exists() {
        return Err(Error::CopyExists);
    }
    if !database.exists() {
        return Err(Error::NoDatabase);
    }
    if let Some(folder) = to.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(Error::NoFolder(folder.display().to_string()));
    }
    let mut db = SqliteConnection::connect_with(&options(database)).await?;
    copy(&mut db, to).await?;
    Ok(db.close().await?)
}

/// Checks a database without changing it. True if its next start will migrate it.
pub async fn examine(database: &Path) -> Result<bool> {
    let mut db = SqliteConnection::connect_with(&options(database)).await?;
    let (applied, known) = versions(&mut db).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut db).await?;
    if verdict != "ok" {
        return Err(Error::Damaged(verdict));
    }
    sqlx::raw_sql("BEGIN IMMEDIATE; CREATE TABLE doctor (x); ROLLBACK").execute(&mut db).await?;
    db.close().await?;
    Ok(applied < known)
}
