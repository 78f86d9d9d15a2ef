//! **Write a guard**: a member's forms, and a keeper's approval.

use super::{Library, listed};
use crate::core::ids::PackId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::pack_file::Fault;
use crate::games::packs::{self, GuardDraft, GuardEdit, writing_a_guard};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::settings::language_of_a_new_game;
use crate::store::PackRow;
use crate::ui::document::Document;
use crate::ui::wording::t;
use crate::view::home::packs as cards;

/// Of one member's, so that nobody can fill a server's library alone.
const MOST_WAITING: usize = 5;

/// A member has seen no file, so a fault is placed by the words on its line.
fn in_a_forms_terms(text: &str, faults: &[Fault]) -> Refusal {
    let Some(Fault { line, cause }) = faults.first().cloned() else { return refusal!(not_now) };
    let line = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    match line.split(['"', '\'']).nth(1).filter(|words| !words.is_empty()) {
        Some(words) => refusal!(pack_bad_item, name = text::echo(words), cause = cause),
        None => Refusal(cause),
    }
}

impl Library {
    /// Every change is a new pack that waits, so that what a keeper approves is what they have read.
    pub(super) async fn write_a_guard(
        &self,
        input: &Input<'_>,
        draft: Option<PackId>,
        edit: GuardEdit,
    ) -> Result<Reply> {
        let caller = input.caller;
        let mut own = self.store.packs_of(caller.server).await?;
        own.retain(|row| row.writer == Some(caller.user));
        let mut guard = match draft {
            Some(id) => GuardDraft::of_pack(
                &self.text_of(own.iter().find(|row| row.id == id).ok_or_else(|| refusal!(pack_gone))?).await?,
            )?,
            None => GuardDraft::new(caller.request()),
        };
        let key = guard.key();
        let others_waiting = own.iter().filter(|row| !row.is_listed && row.key != key).count();
        require!(others_waiting < MOST_WAITING, guard_too_many_waiting, most = MOST_WAITING);
        if let Some(form) = input.ask(writing_a_guard::form(&guard, edit)) {
            return Ok(form);
        }
        guard.apply(edit, &input.answers.cloned().unwrap_or_default())?;
        let language = language_of_a_new_game(&self.store, caller).await?;
        let text = guard.as_a_pack(caller.names.get(caller.user.0), Some(language));
        let checked = packs::check(text.as_bytes()).map_err(|faults| in_a_forms_terms(&text, &faults))?;
        self.show_guard(caller, &self.add(caller, &checked, key, Some(caller.user)).await?).await
    }

    pub(super) async fn show_guard(&self, caller: &Caller, row: &PackRow) -> Result<Reply> {
        let guard = GuardDraft::of_pack(&self.text_of(row).await?)?;
        let is_a_keeper = self.is_a_keeper(caller).await?;
        let state = if row.is_listed { t!(guard_is_listed) } else { t!(guard_waits, keeper = is_a_keeper) };
        let controls =
            if row.writer == Some(caller.user) { writing_a_guard::controls(row.id, &guard) } else { Vec::new() };
        let text = Document::paragraphs([writing_a_guard::describe(&guard), state.into()]);
        Ok(Reply::panel(cards::pack(&listed(row), text, controls, is_a_keeper && !row.is_listed)))
    }

    pub(super) async fn approve(&self, caller: &Caller, id: PackId) -> Result<Reply> {
        self.check_keeper(caller).await?;
        let row = self.row(caller, id).await?;
        require!(row.is_listed || self.store.approve_pack(id, self.world.now()).await?, pack_gone);
        self.show_guard(caller, &PackRow { is_listed: true, ..row }).await
    }
}
