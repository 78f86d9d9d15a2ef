//! Importing a sheet from a file.

use super::Characters;
use crate::core::ids::{Realm, SheetId};
use crate::core::refusal::{refusal, require};
use crate::core::{namesakes, text};
use crate::engine::sheet_file::{self, Imported};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::games::sheet_keys;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::ui::control::Namesake;
use crate::ui::form::Form;
use crate::ui::speaker::Avatar;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home::{characters, sheet_cards};

impl Characters {
    /// A sheet whose name is taken waits in the database for the player's answer, so the question outlives a restart.
    pub async fn import<G: Showable>(&self, caller: &Caller, file: &[u8]) -> Result<Reply> {
        let most = self.limits.import_bytes;
        require!(file.len() <= most, file_too_large, kib = most >> 10);
        let imported = sheet_file::import::<G>(file, &sheet_keys())?;
        let portrait = self.portrait_in(&imported).await?;
        if self.namesake::<G>(caller, &imported.sheet).await?.is_none() {
            let saved = self.sheets.add_sheet::<G>(caller, imported.sheet).await?;
            return self.welcome(caller, &saved, portrait).await;
        }
        let body = serde_json::to_string(&imported)?;
        self.store.hold_import(caller.server, caller.user, caller.interaction, &body, self.world.now()).await?;
        Ok(Reply::panel(sheet_cards::ask_about_namesake::<G>(&imported.sheet, caller.interaction)))
    }

    async fn portrait_in<S>(&self, imported: &Imported<S>) -> Result<Option<Avatar>> {
        let Some(picture) = imported.portrait()? else { return Ok(None) };
        match self.pictures.make_portrait(picture).await {
            Err(Error::Refused(_)) => Err(refusal!(sheet_bad_portrait).into()),
            made => made.map(Some),
        }
    }

    async fn welcome<G: Showable>(
        &self,
        caller: &Caller,
        saved: &SavedSheet<G>,
        portrait: Option<Avatar>,
    ) -> Result<Reply> {
        let mut editor = self.editor(caller, saved, None).await?;
        match portrait {
            Some(_) if self.saved_settings.server_settings(caller.server).await?.no_portraits => {
                editor.body.push(t!(portrait_left_out))
            }
            Some(portrait) => self.pictures.set_portrait(caller, saved, &portrait).await?,
            None if self.pictures.portrait_of(saved.id).await?.is_some() => editor.body.push(t!(portrait_stays)),
            None => {}
        }
        Ok(Reply::panel(editor))
    }

    pub async fn import_by_form<G: Showable>(&self, input: &Input<'_>) -> Result<Reply> {
        let caller = input.caller;
        match (caller.server.realm(), input.answers) {
            (Realm::Servers, None) => Ok(input.form(characters::import_form::<G>())),
            (Realm::Servers, Some(answers)) => {
                self.import::<G>(caller, answers.get(characters::FILE_TEXT).as_bytes()).await
            }
            (Realm::Local, None) => {
                let title = t!(button_import, character = G::term(Term::Character));
                Ok(input.form(Form::for_file(title, t!(field_file), self.limits.import_bytes)))
            }
            (Realm::Local, Some(answers)) => self.import::<G>(caller, answers.file()?).await,
        }
    }

    async fn namesake<G: Showable>(&self, caller: &Caller, sheet: &G::Sheet) -> Result<Option<SheetId>> {
        let sheets = self.sheets.sheets::<G>(caller).await?;
        Ok(sheets.iter().find(|saved| text::same_name(saved.name(), sheet.name())).map(|saved| saved.id))
    }

    pub async fn finish_import<G: Showable>(&self, caller: &Caller, import: u64, choice: Namesake) -> Result<Reply> {
        let held = self.store.take_import(caller.server, caller.user, import).await?;
        let held = held.and_then(|body| serde_json::from_str(&body).ok());
        let imported: Imported<G::Sheet> = held.ok_or_else(|| refusal!(import_gone))?;
        let portrait = self.portrait_in(&imported).await?;
        let mut sheet = imported.sheet;
        let saved = match (self.namesake::<G>(caller, &sheet).await?, choice) {
            (None, _) => self.sheets.add_sheet::<G>(caller, sheet).await?,
            (Some(_), Namesake::Keep) => {
                sheet.rename(namesakes::free_sheet_name(sheet.name(), &self.sheets.sheet_names::<G>(caller).await?));
                self.sheets.add_sheet::<G>(caller, sheet).await?
            }
            (Some(namesake), Namesake::Replace) => {
                let overwrite = |old: &mut G::Sheet| {
                    old.clone_from(&sheet);
                    Ok(())
                };
                let (replaced, ()) = self.sheets.edit_sheet::<G, _>(caller, namesake, overwrite).await?;
                replaced
            }
        };
        self.welcome(caller, &saved, portrait).await
    }
}
