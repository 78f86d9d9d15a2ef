//! Uploads our dice and beads as application emojis, once. Until all are there, cards use keycaps.

use std::time::Duration;

use base64::Engine;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, EmojiId};
use serenity::http::{LightMethod, Route};

use crate::discord::bot::Bot;
use crate::discord::failure::Failure;
use crate::discord::render::wire::Emojis;
use crate::discord::rest::call::Call;
use crate::discord::rest::pacing::Urgency;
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

async fn image(glyph: Glyph) -> Result<String, Failure> {
    let drawn = tokio::task::spawn_blocking(move || glyph.png()).await;
    let png = drawn.ok().flatten().ok_or(Failure::BadBody)?;
    Ok(format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(png)))
}

impl Bot {
    pub async fn upload_emojis(&self, application_id: ApplicationId) {
        for wait in [0, 5, 60, 3600] {
            tokio::time::sleep(Duration::from_secs(wait)).await;
            match self.find_or_upload(application_id).await {
                Ok(emojis) => {
                    self.emojis.get_or_init(|| emojis);
                    return tracing::info!("the emojis are ready");
                }
                Err(failure) => tracing::warn!(%failure, "the emojis are not uploaded; cards use keycaps"),
            }
        }
    }

    async fn find_or_upload(&self, application_id: ApplicationId) -> Result<Emojis, Failure> {
        let call = |method| Call::new(method, Route::Emojis { application_id }, Some(Urgency::Background));
        let uploaded: Listing = self.api.fetch(call(LightMethod::Get)).await?;
        let mut emojis = Emojis::new();
        for glyph in Glyph::all() {
            let name = glyph.name();
            let id = match uploaded.items.iter().find(|emoji| emoji.name == name) {
                Some(emoji) => emoji.id,
                None => {
                    let body = json!({"name": name, "image": image(glyph).await?});
                    let emoji: Emoji = self.api.fetch(call(LightMethod::Post).json(&body)).await?;
                    emoji.id
                }
            };
            emojis.insert(glyph, (name, id.get()));
        }
        Ok(emojis)
    }
}
