//! Giving a sheet a portrait, and taking one away.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::likenesses::likeness;
use super::requests::Input;
use super::{Caller, Reply, Result, Service};
use crate::core::ids::{Realm, SheetId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::engine::table::sheet::SavedSheet;
use crate::store::{PictureRow, PortraitRow};
use crate::ui::card::Card;
use crate::ui::control::Purpose;
use crate::ui::form::Form;
use crate::ui::line::join;
use crate::ui::portrait;
use crate::ui::speaker::Likeness;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::parts::Term;
use crate::view::home::privacy;

/// A portrait, as a server's manager chooses it.
pub struct ListedPortrait {
    pub sheet: SheetId,
    character: String,
    /// With whose it is.
    pub label: String,
}

impl Service {
    /// A picture that is stored already is taken as it is, so a sheet's file can go round without wearing it down.
    pub(super) async fn make_portrait(&self, picture: Vec<u8>) -> Result<Likeness> {
        let most = self.limits.portrait_bytes;
        require!(picture.len() <= most, file_too_large, kib = most >> 10);
        let most_pixels = self.limits.portrait_pixels as u64;
        if picture.len() <= portrait::MOST_BYTES {
            let as_it_is = portrait::stored(&picture);
            if self.store.has_picture(&as_it_is.file_name).await? {
                return Ok(as_it_is);
            }
        }
        Ok(self.slow_jobs.photographs.run(move || Some(portrait::make(picture, most_pixels))).await??)
    }

    /// For the sheet of this name, or whichever the caller goes on to choose.
    pub async fn upload_portrait<G: Showable>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Reply> {
        require!(!self.server_settings(caller.server).await?.no_portraits, portraits_are_off);
        // A wrong name is refused before anything is fetched.
        self.sheets_called::<G>(caller, name).await?;
        let turn = self.slow_jobs.downloads.turn().await;
        let made = self.make_portrait(download.await?).await?;
        drop(turn);
        let held = BASE64_STANDARD.encode(&made.bytes);
        self.store.hold_import(caller.server, caller.user, caller.interaction, &held, self.world.now()).await?;
        self.with_sheet::<G>(caller, name, &Purpose::Portray(caller.interaction)).await
    }

    /// `upload` is the interaction that brought the picture.
    pub(super) async fn finish_upload<G: Showable>(
        &self,
        caller: &Caller,
        saved: &SavedSheet<G>,
        upload: u64,
    ) -> Result<Reply> {
        let held = self.store.take_import(caller.server, caller.user, upload).await?;
        let bytes = held.and_then(|held| BASE64_STANDARD.decode(held).ok()).ok_or_else(|| refusal!(upload_gone))?;
        self.set_portrait(caller, saved, &portrait::stored(&bytes)).await?;
        self.character_card(caller, saved).await
    }

    /// The **Portrait** button. Only a form on this machine can take a file.
    pub(super) async fn ask_for_portrait<G: Showable>(
        &self,
        input: &Input<'_>,
        saved: &SavedSheet<G>,
    ) -> Result<Reply> {
        let caller = input.caller;
        if caller.server.realm() == Realm::Servers {
            return Ok(Reply::private(Card::new(t!(portrait_by_command, character = G::term(Term::Character)))));
        }
        let Some(answers) = input.answers else {
            return Ok(input.form(Form::for_file(t!(button_portrait), t!(field_portrait), self.limits.portrait_bytes)));
        };
        let made = self.make_portrait(answers.file()?.to_vec()).await?;
        self.set_portrait(caller, saved, &made).await?;
        self.character_card(caller, saved).await
    }

    pub(super) async fn set_portrait<G: Showable>(
        &self,
        caller: &Caller,
        saved: &SavedSheet<G>,
        made: &Likeness,
    ) -> Result {
        let whose = PortraitRow {
            sheet: saved.id,
            server: caller.server,
            owner: saved.owner,
            character: saved.name().to_owned(),
        };
        let picture = PictureRow { name: made.file_name.clone(), bytes: made.bytes.to_vec() };
        Ok(self.store.set_portrait(&whose, &picture).await?)
    }

    /// For its owner, whether or not the server shows it.
    pub(super) async fn portrait_of(&self, sheet: SheetId) -> Result<Option<Likeness>> {
        Ok(self.store.pictures_of(&[sheet]).await?.pop().map(|(_, picture)| likeness(picture)))
    }

    /// Those that the caller has here, but for the one that is deleted.
    pub(super) async fn own_portraits(&self, caller: &Caller, remove: Option<SheetId>) -> Result<Reply> {
        let mut kept = Vec::new();
        for row in self.store.portraits_in(caller.server).await?.into_iter().filter(|row| row.owner == caller.user) {
            if Some(row.sheet) == remove {
                self.store.remove_portrait(row.sheet).await?;
            } else {
                kept.push((row.sheet, row.character));
            }
        }
        Ok(Reply::panel(privacy::own_portraits(&kept)))
    }

    /// None for anyone but a manager.
    pub async fn portraits_to_moderate(&self, caller: &Caller) -> Result<Vec<ListedPortrait>> {
        if !caller.manager {
            return Ok(Vec::new());
        }
        let rows = self.store.portraits_in(caller.server).await?;
        let owners: Vec<u64> = rows.iter().map(|row| row.owner.0).collect();
        let names = self.store.names(caller.server, &owners).await?;
        let listed = |row: PortraitRow| ListedPortrait {
            sheet: row.sheet,
            label: join!(" · "; &row.character, names.get(row.owner.0)).to_string(),
            character: row.character,
        };
        Ok(rows.into_iter().map(listed).collect())
    }

    /// The portrait that a manager means: by its sheet's id, as a suggestion gives it, or by its character's name.
    pub(super) async fn portrait_meant(&self, caller: &Caller, named: &str) -> Result<ListedPortrait> {
        let mut found = self.portraits_to_moderate(caller).await?;
        found.retain(|each| each.sheet.0.to_string() == named.trim() || text::same_name(&each.character, named));
        require!(found.len() < 2, portrait_which, name = text::echo(named));
        Ok(found.pop().ok_or_else(|| refusal!(no_portrait_called, name = text::echo(named)))?)
    }
}
