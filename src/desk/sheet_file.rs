//! Exporting and importing sheets.

use super::{Desk, Reply};
use crate::core::ids::Caller;
use crate::core::refusal::refusal;
use crate::core::text;
use crate::core::words::t;
use crate::engine::sheet_file;
use crate::engine::view::{GameView, sheets};
use crate::service::Result;
use crate::service::sheets::SavedSheet;
use crate::ui::card::{Button, Card};
use crate::ui::control::{Control, Namesake};
use crate::ui::markdown::escape;

impl Desk {
    pub(super) fn export<G: GameView>(saved: &SavedSheet<G>) -> Reply {
        let stem: String = saved.name().chars().filter(char::is_ascii_alphanumeric).collect();
        let name = format!("{}.json", if stem.is_empty() { "sheet" } else { &stem });
        let card = Card::new(t!("exported", name = escape(saved.name())))
            .with_file(name, sheet_file::export::<G>(&saved.sheet));
        super::Answer::Private(vec![card]).into()
    }

    /// A sheet whose name is taken waits in the database for the player's answer, so the question outlives a restart.
    pub async fn import<G: GameView>(
        &self,
        caller: &Caller,
        file: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Reply> {
        let sheet = sheet_file::import::<G>(&file.await?)?;
        if self.namesake::<G>(caller, &sheet).await?.is_none() {
            return Ok(Reply::panel(sheets::editor(
                &self.service.add_sheet::<G>(caller, sheet).await?,
                &G::Page::default(),
            )));
        }
        self.service.store.hold_import(caller, &serde_json::to_string(&sheet)?).await?;
        let button =
            |label: &str, replace| Button::new(t!(label), &Control::Import(G::KIND.tag(), caller.interaction, replace));
        let buttons = [
            button("button-keep-both", Namesake::Keep),
            button("button-replace", Namesake::Replace).danger(),
            Button::new(t!("button-back"), &Control::Dismiss),
        ];
        Ok(Reply::panel(Card::new(t!("import-ask", name = escape(G::sheet_name(&sheet)))).with_buttons(buttons)))
    }

    async fn namesake<G: GameView>(&self, caller: &Caller, sheet: &G::Sheet) -> Result<Option<SavedSheet<G>>> {
        let name = text::fold(G::sheet_name(sheet));
        Ok(self.service.sheets::<G>(caller).await?.into_iter().find(|saved| text::fold(saved.name()) == name))
    }

    pub(super) async fn finish_import<G: GameView>(&self, caller: &Caller, id: u64, replace: bool) -> Result<Reply> {
        let held = self.service.store.take_import(caller, id).await?.and_then(|body| serde_json::from_str(&body).ok());
        let mut sheet: G::Sheet = held.ok_or_else(|| refusal!(import_gone))?;
        let saved = match self.namesake::<G>(caller, &sheet).await? {
            Some(old) if replace => {
                let overwrite = |old: &mut G::Sheet| {
                    old.clone_from(&sheet);
                    Ok(())
                };
                self.service.edit_sheet::<G>(caller, old.id, overwrite).await?
            }
            namesake => {
                if namesake.is_some() {
                    let (taken, name) = (self.sheet_names::<G>(caller).await, G::sheet_name_mut(&mut sheet));
                    *name = text::distinct(&text::shorten(name, text::NAME - 6), taken.iter().map(String::as_str));
                }
                self.service.add_sheet::<G>(caller, sheet).await?
            }
        };
        Ok(Reply::panel(sheets::editor(&saved, &G::Page::default())))
    }
}
