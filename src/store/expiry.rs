//! The end of what is kept only for a while.

use sqlx::{query, query_scalar};

use super::{Result, Store};
use crate::core::durations::Time;

impl Store {
    /// Unsent words, uploads and retired sheets that have been kept since before this time. A retired sheet's portrait
    /// stays for as long as a story shows it. It runs often, so it writes only when it must.
    pub async fn expire_what_waits(&self, before: Time) -> Result {
        let oldest = query_scalar!(
            "SELECT 1 FROM unsent_words WHERE at < ?1 UNION ALL SELECT 1 FROM imports WHERE at < ?1
             UNION ALL SELECT 1 FROM retired_sheets WHERE at < ?1",
            before
        );
        if oldest.fetch_optional(&self.readers).await?.is_some() {
            let expire = query!(
                "DELETE FROM unsent_words WHERE at < ?;
                 DELETE FROM imports WHERE at < ?;
                 DELETE FROM portraits WHERE sheet IN (SELECT id FROM retired_sheets WHERE at < ?) AND NOT EXISTS (
                     SELECT 1 FROM people CROSS JOIN games ON id = game WHERE person = owner AND instr(snapshot, sheet)
                 );
                 DELETE FROM retired_sheets WHERE at < ?",
                before,
                before,
                before,
                before
            );
            expire.execute(&self.writer).await?;
            self.note_traces();
        }
        Ok(())
    }
}
