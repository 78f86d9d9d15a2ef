//! A server's packs: importing, listing, exporting and removing them. `guards` has those that members write in forms.

mod guards;

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::commits::Commits;
use super::host::slow_jobs::SlowJobs;
use super::host::world::World;
use super::request::caller::Caller;
use super::request::error::Result;
use super::request::input::Input;
use super::request::reply::Reply;
use crate::core::ids::{PackId, Realm, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::engine::pack_file::MOST_BYTES;
use crate::engine::table::gate::Right;
use crate::games::packs::{self, Checked, GuardDraft, writing_a_guard};
use crate::store::{NewPack, PackRow, Room, Store};
use crate::ui::card::Card;
use crate::ui::control::PackPress;
use crate::ui::document::{Document, document};
use crate::ui::form::Form;
use crate::ui::wording::t;
use crate::view::home::packs::{self as cards, ListedPack};

const ROOM: Room = Room { imported: 50, written: 100, bytes: 8 << 20 };

/// Keeps each server's own content.
pub struct Library {
    pub(super) store: Arc<Store>,
    pub(super) world: Arc<World>,
    pub(super) slow_jobs: Arc<SlowJobs>,
    pub(super) commits: Arc<Commits>,
}

fn listed(row: &PackRow) -> ListedPack<'_> {
    ListedPack { id: row.id, title: &row.title, author: row.author.as_deref(), is_waiting: !row.is_listed }
}

impl Library {
    /// Whether the caller has the say over this place's packs.
    async fn is_a_keeper(&self, caller: &Caller) -> Result<bool> {
        let is_their_own = caller.server.is_direct() || caller.server.realm() == Realm::Local;
        Ok(is_their_own || caller.manager || self.commits.person(caller, &Right::Gm).await?.has_gm_role)
    }

    async fn check_keeper(&self, caller: &Caller) -> Result {
        require!(self.is_a_keeper(caller).await?, pack_keepers_only);
        Ok(())
    }

    /// All of them for a keeper, and for anyone else the guards that they have written.
    async fn in_the_care_of(&self, caller: &Caller) -> Result<Vec<PackRow>> {
        let mut rows = self.store.packs_of(caller.server).await?;
        if !rows.is_empty() && !self.is_a_keeper(caller).await? {
            rows.retain(|row| row.writer == Some(caller.user));
        }
        Ok(rows)
    }

    async fn row(&self, caller: &Caller, id: PackId) -> Result<PackRow> {
        let found = self.in_the_care_of(caller).await?.into_iter().find(|row| row.id == id);
        Ok(found.ok_or_else(|| refusal!(pack_gone))?)
    }

    async fn text_of(&self, row: &PackRow) -> Result<String> {
        Ok(self.store.text_of_pack(row.id).await?.ok_or_else(|| refusal!(pack_gone))?)
    }

    pub async fn titles(&self, caller: &Caller) -> Result<Vec<String>> {
        Ok(self.in_the_care_of(caller).await?.into_iter().map(|row| row.title).collect())
    }

    /// The guards of other people's that wait for the caller's approval.
    pub async fn waiting_for(&self, caller: &Caller) -> Result<usize> {
        let rows = self.in_the_care_of(caller).await?;
        Ok(rows.iter().filter(|row| !row.is_listed && row.writer != Some(caller.user)).count())
    }

    pub async fn press(&self, input: &Input<'_>, press: &PackPress) -> Result<Reply> {
        let caller = input.caller;
        match *press {
            PackPress::List(page) => self.list(caller, page).await,
            PackPress::Example => Ok(Reply::private(cards::example(packs::EXAMPLE))),
            PackPress::Import => match input.answers {
                Some(answers) => self.import(caller, async { Ok(answers.file()?.to_vec()) }).await,
                None => Ok(input.form(Form::for_file(t!(button_import_pack), t!(pack_field_file), MOST_BYTES))),
            },
            PackPress::Show(id) => self.show(caller, &self.row(caller, id).await?, Document::default()).await,
            PackPress::Export(id) => self.export_row(&self.row(caller, id).await?).await,
            PackPress::Remove(id) => {
                let row = self.row(caller, id).await?;
                if !caller.is_confirmed {
                    return Ok(Reply::panel(cards::confirm_removal(&listed(&row))));
                }
                let text = self.text_of(&row).await?;
                self.store.retire_pack(id, self.world.now()).await?;
                Ok(Reply::panel(cards::removed(&row.title, text)).having_acted())
            }
            PackPress::Approve(id) => self.approve(caller, id).await,
            PackPress::Guard(draft, ref edit) => self.write_a_guard(input, draft, edit.open()?).await,
        }
    }

    pub async fn list(&self, caller: &Caller, page: usize) -> Result<Reply> {
        let is_a_keeper = self.is_a_keeper(caller).await?;
        let mut rows = self.store.packs_of(caller.server).await?;
        let may_open = |row: &PackRow| is_a_keeper || row.writer == Some(caller.user);
        rows.retain(|row| row.is_listed || may_open(row));
        let all: Vec<_> = rows.iter().map(|row| (listed(row), may_open(row))).collect();
        Ok(Reply::panel(cards::library(&all, page, caller.server.realm(), is_a_keeper, writing_a_guard::button())))
    }

    /// `below` is what has just come of it.
    async fn show(&self, caller: &Caller, row: &PackRow, below: Document) -> Result<Reply> {
        if row.writer.is_some() {
            return self.show_guard(caller, row).await;
        }
        let pack = self.store.pack(row.id).await?.ok_or_else(|| refusal!(pack_gone))?;
        Ok(Reply::panel(cards::pack(
            &listed(row),
            Document::paragraphs([packs::contents(&pack), below]),
            Vec::new(),
            false,
        )))
    }

    /// `file` is not fetched for someone who may not import it.
    pub async fn import(&self, caller: &Caller, file: impl Future<Output = Result<Vec<u8>>>) -> Result<Reply> {
        self.check_keeper(caller).await?;
        let file = file.await?;
        let with_its_key = |checked: Checked| {
            // A member's guard that has been exported and edited takes the place of the one that it was.
            let guard = GuardDraft::of_pack(&checked.text);
            (guard.map_or_else(|_| text::fold(&checked.pack.title), |guard| guard.key()), checked)
        };
        let (key, checked) = match self.slow_jobs.packs.run(move || Some(packs::check(&file).map(with_its_key))).await?
        {
            Ok(checked) => checked,
            Err(faults) => return Ok(Reply::private(cards::faults(&faults))),
        };
        let is_an_update = self.store.packs_of(caller.server).await?.iter().any(|row| row.key == key);
        let row = self.add(caller, &checked, key, None).await?;
        self.show(caller, &row, document![checked.rehearsal, t!(pack_imported, update = is_an_update)]).await
    }

    async fn add(
        &self,
        caller: &Caller,
        Checked { text, pack, .. }: &Checked,
        key: String,
        writer: Option<UserId>,
    ) -> Result<PackRow> {
        let new =
            NewPack { hash: hex::encode(Sha256::digest(text)), key, pack, writer, kinds: packs::games_in(pack), text };
        let id = self.store.add_pack(caller.server, new, ROOM, self.world.now()).await?;
        let full =
            || refusal!(pack_library_full, imported = ROOM.imported, written = ROOM.written, mib = ROOM.bytes >> 20);
        self.row(caller, id.ok_or_else(full)?).await
    }

    /// The only pack that has this title; or, with no title, the only one that there is.
    async fn titled(&self, caller: &Caller, title: Option<&str>) -> Result<Option<PackRow>> {
        let mut rows = self.in_the_care_of(caller).await?;
        rows.retain(|row| title.is_none_or(|title| text::same_name(&row.title, title)));
        if let (Some(title), []) = (title, &rows[..]) {
            self.check_keeper(caller).await?;
            return Err(refusal!(pack_none_titled, title = text::echo(title)).into());
        }
        Ok(rows.pop().filter(|_| rows.is_empty()))
    }

    pub async fn export(&self, caller: &Caller, title: Option<&str>) -> Result<Reply> {
        match self.titled(caller, title).await? {
            Some(row) => self.export_row(&row).await,
            None => self.list(caller, 0).await,
        }
    }

    async fn export_row(&self, row: &PackRow) -> Result<Reply> {
        Ok(Reply::private(cards::with_pack(
            Card::new(t!(pack_exported, title = &row.title)),
            &row.title,
            self.text_of(row).await?,
        )))
    }

    pub async fn ask_to_remove(&self, caller: &Caller, title: Option<&str>) -> Result<Reply> {
        match self.titled(caller, title).await? {
            Some(row) => Ok(Reply::panel(cards::confirm_removal(&listed(&row)))),
            None => self.list(caller, 0).await,
        }
    }
}
