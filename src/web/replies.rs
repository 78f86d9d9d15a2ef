//! What a room shows besides its story: private panels, refusals, files, and what players have shown to all.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::message::Writer;
use crate::core::ids::UserId;
use crate::ui::card::{Card, File};

/// The oldest go beyond this, since all of a room's are read for each page.
const MOST_KEPT: usize = 30;

/// The oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Replies(Vec<Shown>);

/// It is stored as it was drawn, so no later change to cards can make it unreadable.
#[derive(Serialize, Deserialize)]
pub struct Shown {
    pub id: u64,
    /// None if it is for everyone.
    pub reader: Option<UserId>,
    /// The version of the game that it follows, once it has gone up into the story. Until then it is below the card.
    pub follows: Option<u64>,
    pub html: String,
    pub has_controls: bool,
    pub file: Option<Attachment>,
    /// Those whom it may name or quote. The store reads this at an erasure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    people: Option<Vec<UserId>>,
    /// For the card that **My turn** opens: the version of the game that it shows, and the id of one of its buttons.
    #[serde(default)]
    pub turn: Option<(u64, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct Attachment {
    pub name: String,
    /// Only a picture has one.
    pub alt: Option<String>,
    base64: String,
}

impl Shown {
    pub fn new(
        id: u64,
        reader: Option<UserId>,
        people: Vec<UserId>,
        card: Card,
        writer: &Writer,
    ) -> askama::Result<Self> {
        let html = writer.card(&card)?;
        let attach = |File { name, bytes, alt }| Attachment { name, alt, base64: BASE64_STANDARD.encode(bytes) };
        let (has_controls, file) = (!card.rows.is_empty(), card.file.map(attach));
        Ok(Self { id, reader, follows: None, html, has_controls, file, people: Some(people), turn: None })
    }

    fn is_for(&self, player: UserId) -> bool {
        self.reader.is_none_or(|reader| reader == player)
    }
}

impl Replies {
    pub fn for_reader(self, player: UserId) -> impl Iterator<Item = Shown> {
        self.0.into_iter().filter(move |shown| shown.is_for(player))
    }

    pub fn file(self, player: UserId, id: u64) -> Option<File> {
        let Attachment { name, alt, base64 } = self.for_reader(player).find(|shown| shown.id == id)?.file?;
        Some(File { name, alt, bytes: BASE64_STANDARD.decode(base64).ok()?.into() })
    }

    pub fn add(&mut self, shown: Shown) {
        self.0.push(shown);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn dismiss(&mut self, player: UserId, id: u64) {
        self.0.retain(|shown| shown.id != id || !shown.is_for(player));
    }

    /// Clears the way below the card, of a player's own replies and of the public ones.
    pub fn move_on(&mut self, player: UserId, version: u64) {
        self.0.retain(|shown| shown.reader != Some(player));
        for shown in self.0.iter_mut().filter(|shown| shown.reader.is_none()) {
            shown.follows.get_or_insert(version);
        }
    }
}
