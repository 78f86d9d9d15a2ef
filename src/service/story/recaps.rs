//! Reading the latest of a journal back to one person.

use super::Narration;
use crate::core::ids::Realm;
use crate::core::refusal::require;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{Loaded, check_may_read_table, link_to};
use crate::ui::form::Form;
use crate::view::cards::recap;
use crate::view::game::Showable;

/// A page of a recap reads no more entries than this.
const ENTRIES_IN_A_PAGE: u64 = 400;
/// An exchange's declarations, marks and reminders fit in this.
const ENTRIES_ANSWERED: u64 = 8;

impl Narration {
    /// With no entry to start `from`, it starts with the caller's last move.
    pub async fn recap<G: Showable>(&self, caller: &Caller, game: Loaded<'_, G>, from: Option<u64>) -> Result<Reply> {
        let Loaded { row, table } = game;
        check_may_read_table(caller, row, &table)?;
        require!(table.has_started(), not_started);
        let from = match from {
            Some(entry) => entry,
            None => self.store.last_move_of(row.id, caller.user).await?.unwrap_or(1),
        };
        let after = from.saturating_sub(1).min(row.version);
        let entries = self.games.entries_to_tell(row.id, after, row.version.min(after + ENTRIES_IN_A_PAGE)).await?;
        let link = link_to(row).filter(|_| row.channel != Some(caller.channel) && row.server.realm() == Realm::Servers);
        Ok(Reply::private(recap::recap(&table, entries, caller.user, link)))
    }

    /// Shows a form. One that takes a narration also shows what that is answering.
    pub async fn ask_for_words<G: Showable>(
        &self,
        input: &Input<'_>,
        game: &Loaded<'_, G>,
        mut form: Form,
    ) -> Result<Reply> {
        if form.takes_narration() {
            let version = game.row.version;
            let stories = if G::is_simultaneous(&game.table) { game.table.cast.len() as u64 } else { 1 };
            let latest = self
                .games
                .entries_to_tell(game.row.id, version.saturating_sub(ENTRIES_ANSWERED * stories), version)
                .await?;
            form.answering = recap::being_answered(&game.table, latest, input.caller.user, input.prompt_id());
        }
        Ok(input.form(self.with_unsent_words(input.caller, game.row, form).await))
    }
}
