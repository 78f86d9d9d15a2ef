//! Giving each speaker a face: their portrait, or else their seal.

pub mod naming;
pub mod portraits;

use std::sync::Arc;

use dashmap::DashMap;

use super::host::limits::Limits;
use super::host::slow_jobs::SlowJobs;
use super::request::error::Result;
use super::saved::settings::SavedSettings;
use crate::core::ids::{ServerId, SheetId};
use crate::core::refusal::refusal;
use crate::engine::table::Table;
use crate::store::{PictureRow, Store};
use crate::ui::card::{Card, File};
use crate::ui::document::Block;
use crate::ui::picture::Picture;
use crate::ui::seal::Seal;
use crate::ui::speaker::{Avatar, Portraits, Speaker};
use crate::view::game::Showable;

/// About a mebibyte of them.
const MOST_SEALS_KEPT: usize = 100;

/// Those that were drawn lately. Losing it costs nothing.
pub type Seals = DashMap<Seal, Avatar>;

pub fn avatar(picture: PictureRow) -> Avatar {
    Avatar { file_name: picture.name, bytes: picture.bytes.into() }
}

/// Portraits, seals and maps, and the names that go with them.
pub struct Pictures {
    pub(super) store: Arc<Store>,
    pub(super) limits: Arc<Limits>,
    pub(super) slow_jobs: Arc<SlowJobs>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) seals: Seals,
}

impl Pictures {
    /// Those that the server shows, of these sheets'.
    pub async fn portraits(&self, server: ServerId, sheets: &[SheetId]) -> Result<Portraits> {
        let pictures = self.store.pictures_of(sheets).await?;
        if pictures.is_empty() || self.saved_settings.server_settings(server).await?.no_portraits {
            return Ok(Portraits::new());
        }
        Ok(pictures.into_iter().map(|(sheet, picture)| (sheet, avatar(picture))).collect())
    }

    async fn seal(&self, seal: Seal) -> Result<Avatar> {
        if let Some(drawn) = self.seals.get(&seal) {
            return Ok(drawn.clone());
        }
        let drawn = self.slow_jobs.seals.run(move || seal.draw()).await?;
        if self.seals.len() >= MOST_SEALS_KEPT {
            self.seals.clear();
        }
        self.seals.insert(seal, drawn.clone());
        Ok(drawn)
    }

    pub async fn give_avatars(&self, server: ServerId, cards: Vec<&mut Card>) -> Result {
        let speakers: Vec<&mut Speaker> = cards.into_iter().flat_map(|card| card.body.speakers_mut()).collect();
        let sheets: Vec<SheetId> = speakers.iter().filter_map(|speaker| speaker.sheet).collect();
        let portraits = self.portraits(server, &sheets).await?;
        for speaker in speakers {
            speaker.avatar = match speaker.portrait_among(&portraits) {
                Some(portrait) => Some(portrait.clone()),
                // Words matter more than their picture.
                None => self.seal(speaker.seal()).await.ok(),
            };
        }
        Ok(())
    }

    /// For the browser, which asks for each by its name.
    pub async fn local_avatar(&self, file_name: &str) -> Result<Option<Avatar>> {
        match Seal::from_file_name(file_name) {
            Some(seal) => self.seal(seal).await.map(Some),
            None => Ok(self.store.local_picture(file_name).await?.map(avatar)),
        }
    }

    pub async fn draw(&self, server: ServerId, picture: Picture) -> Result<File> {
        let portraits = self.portraits(server, &picture.sheets()).await?;
        self.slow_jobs.pictures.run(move || picture.png(&portraits)).await
    }

    pub async fn picture_card<G: Showable>(&self, server: ServerId, table: &Table<G>) -> Result<Card> {
        let picture =
            table.content.language.speaks(|| G::picture(table, table.rules()?)).ok_or_else(|| refusal!(not_started))?;
        let caption = Card::new(Block::SmallPrint(picture.alt.as_str().into()));
        Ok(Card { file: Some(self.draw(server, picture).await?), ..caption })
    }
}
