//! Uploads our dice and beads as application emojis, once. Until all are there, cards use keycaps.

use std::time::Duration;

use base64::Engine;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, EmojiId};
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::api::Call;
use super::failure::Failure;
use super::pacing::Urgency;
use super::wire::Emojis;
use crate::ui::glyph::Glyph;

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

/// Discord keeps an emoji by its name, so new art needs a new name.
pub fn name(glyph: Glyph) -> String {
    match glyph {
        Glyph::Die(face, pips) => format!("{}_{pips}", <&str>::from(face)),
        Glyph::Bead => "ki_bead".into(),
    }
}

impl Bot {
    pub async fn upload_emojis(&self, application_id: ApplicationId) {
        for wait in [5, 60, 3600] {
            match self.find_or_upload(application_id).await {
                Ok(emojis) => {
                    self.emojis.get_or_init(|| emojis);
                    return tracing::info!("the emojis are ready");
                }
                Err(failure) => tracing::warn!(%failure, "the emojis are not uploaded; cards use keycaps"),
            }
            tokio::time::sleep(Duration::from_secs(wait)).await;
        }
    }

    async fn find_or_upload(&self, application_id: ApplicationId) -> Result<Emojis, Failure> {
        let call = |method| Call::new(method, Route::Emojis { application_id }, Some(Urgency::Background));
        let (there, mut emojis) = (self.api.fetch::<Listing>(call(LightMethod::Get)).await?.items, Emojis::new());
        for glyph in Glyph::all() {
            let name = name(glyph);
            let id = match there.iter().find(|emoji| emoji.name == name) {
                Some(emoji) => emoji.id,
                None => {
                    let png = tokio::task::spawn_blocking(move || glyph.png())
                        .await
                        .ok()
                        .flatten()
                        .ok_or(Failure::BadBody)?;
                    let image = format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(png));
                    self.api
                        .fetch::<Emoji>(call(LightMethod::Post).json(&json!({"name": name, "image": image})))
                        .await?
                        .id
                }
            };
            emojis.insert(glyph, (name, id.get()));
        }
        Ok(emojis)
    }
}
