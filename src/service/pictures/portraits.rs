//! Giving a sheet a portrait, and taking one away.

use super::{Pictures, avatar};
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::engine::table::sheet::SavedSheet;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::store::{PictureRow, PortraitRow};
use crate::ui::line::join;
use crate::ui::portrait;
use crate::ui::speaker::Avatar;
use crate::view::game::Showable;
use crate::view::home::privacy;

/// A portrait, as a server's manager chooses it.
pub struct ListedPortrait {
    pub sheet: SheetId,
    character: String,
    /// With whose it is.
    pub label: String,
}

impl Pictures {
    /// A picture that is stored already is taken as it is, so a sheet's file can go round without wearing it down.
    pub async fn make_portrait(&self, picture: Vec<u8>) -> Result<Avatar> {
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

    pub async fn download_portrait(
        &self,
        caller: &Caller,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Avatar> {
        require!(!self.saved_settings.server_settings(caller.server).await?.no_portraits, portraits_are_off);
        let _permit = self.slow_jobs.downloads.permit().await;
        self.make_portrait(download.await?).await
    }

    pub async fn set_portrait<G: Showable>(&self, caller: &Caller, saved: &SavedSheet<G>, made: &Avatar) -> Result {
        self.keep(caller, saved.id, saved.owner, saved.name().to_owned(), made).await
    }

    pub async fn keep(
        &self,
        caller: &Caller,
        sheet: SheetId,
        owner: UserId,
        character: String,
        made: &Avatar,
    ) -> Result {
        let whose = PortraitRow { sheet, server: caller.server, owner, character };
        let picture = PictureRow { name: made.file_name.clone(), bytes: made.bytes.to_vec() };
        Ok(self.store.set_portrait(&whose, &picture).await?)
    }

    /// For its owner, whether or not the server shows it.
    pub async fn portrait_of(&self, sheet: SheetId) -> Result<Option<Avatar>> {
        Ok(self.store.pictures_of(&[sheet]).await?.pop().map(|(_, picture)| avatar(picture)))
    }

    /// Those that the caller has here, but for the one that is deleted.
    pub async fn own_portraits(&self, caller: &Caller, remove: Option<SheetId>) -> Result<Reply> {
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
    pub async fn portrait_meant(&self, caller: &Caller, named: &str) -> Result<ListedPortrait> {
        let mut found = self.portraits_to_moderate(caller).await?;
        found.retain(|each| each.sheet.0.to_string() == named.trim() || text::same_name(&each.character, named));
        require!(found.len() < 2, portrait_which, name = text::echo(named));
        Ok(found.pop().ok_or_else(|| refusal!(no_portrait_called, name = text::echo(named)))?)
    }
}
