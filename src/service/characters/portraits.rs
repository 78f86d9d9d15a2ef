//! The commands and buttons that give a sheet a portrait.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Characters;
use crate::core::ids::Realm;
use crate::core::refusal::refusal;
use crate::engine::table::sheet::SavedSheet;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::ui::card::Card;
use crate::ui::control::Purpose;
use crate::ui::form::Form;
use crate::ui::portrait;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::Term;

impl Characters {
    /// For the sheet of this name, or whichever the caller goes on to choose.
    pub async fn upload_portrait<G: Showable>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Reply> {
        // A wrong name is refused before anything is fetched.
        self.sheets.sheets_called::<G>(caller, name).await?;
        let made = self.pictures.download_portrait(caller, download).await?;
        let held = BASE64_STANDARD.encode(&made.bytes);
        self.store.hold_import(caller.server, caller.user, caller.interaction, &held, self.world.now()).await?;
        self.with_sheet::<G>(caller, name, &Purpose::Portray(caller.interaction)).await
    }

    /// `upload` is the interaction that brought the picture.
    pub async fn finish_upload<G: Showable>(
        &self,
        caller: &Caller,
        saved: &SavedSheet<G>,
        upload: u64,
    ) -> Result<Reply> {
        let held = self.store.take_import(caller.server, caller.user, upload).await?;
        let bytes = held.and_then(|held| BASE64_STANDARD.decode(held).ok()).ok_or_else(|| refusal!(upload_gone))?;
        self.pictures.set_portrait(caller, saved, &portrait::stored(&bytes)).await?;
        self.character_card(caller, saved).await
    }

    /// The **Portrait** button. Only a form on this machine can take a file.
    pub async fn ask_for_portrait<G: Showable>(&self, input: &Input<'_>, saved: &SavedSheet<G>) -> Result<Reply> {
        let caller = input.caller;
        if caller.server.realm() == Realm::Servers {
            return Ok(Reply::private(Card::new(t!(portrait_by_command, character = G::term(Term::Character)))));
        }
        let Some(answers) = input.answers else {
            return Ok(input.form(Form::for_file(t!(button_portrait), t!(field_portrait), self.limits.portrait_bytes)));
        };
        let made = self.pictures.make_portrait(answers.file()?.to_vec()).await?;
        self.pictures.set_portrait(caller, saved, &made).await?;
        self.character_card(caller, saved).await
    }
}
