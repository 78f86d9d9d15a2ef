//! Who is away, and until when.

use serde::Deserialize;
use sqlx::query;

use super::{Result, Store};
use crate::core::durations::Time;
use crate::core::ids::{Realm, UserId};

/// A game's row holds those of its people as JSON arrays, with the fields in this order.
#[derive(Clone, Copy, Deserialize)]
pub struct AbsenceRow {
    pub person: UserId,
    pub until: Time,
    pub bot_plays: bool,
}

impl Store {
    pub async fn absence(&self, person: UserId, realm: Realm) -> Result<Option<AbsenceRow>> {
        let absence = query!(
            "SELECT until, bot_plays FROM absences WHERE person = ? AND is_local = ?",
            person,
            realm == Realm::Local
        );
        let absence = absence.map(|row| AbsenceRow { person, until: row.until, bot_plays: row.bot_plays != 0 });
        Ok(absence.fetch_optional(&self.readers).await?)
    }

    pub async fn set_absence(&self, absence: AbsenceRow, realm: Realm) -> Result {
        let set = query!(
            "INSERT OR REPLACE INTO absences (person, is_local, until, bot_plays) VALUES (?, ?, ?, ?)",
            absence.person,
            realm == Realm::Local,
            absence.until,
            absence.bot_plays
        );
        set.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn end_absence(&self, person: UserId, realm: Realm) -> Result {
        query!("DELETE FROM absences WHERE person = ? AND is_local = ?", person, realm == Realm::Local)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// It runs often, so it writes only when it must.
    pub async fn end_absences_due(&self, now: Time) -> Result {
        if query!("SELECT person FROM absences WHERE until <= ? LIMIT 1", now)
            .fetch_optional(&self.readers)
            .await?
            .is_some()
        {
            query!("DELETE FROM absences WHERE until <= ?", now).execute(&self.writer).await?;
        }
        Ok(())
    }
}
