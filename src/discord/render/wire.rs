//! Cards as Discord's JSON.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::layout::{self, EMBEDS_LIMIT, Frame, Layout};
use super::markdown::{self, DESCRIPTION_LIMIT, TEXT_LIMIT};
use super::watermark;
use crate::ui::card::{Button, ButtonStyle, Card, File, Row};
use crate::ui::control::{Control, Pickable};
use crate::ui::document::{Block, Document};
use crate::ui::glyph::Glyph;
use crate::ui::speaker::{Avatar, Speaker};

pub const EPHEMERAL: u32 = 1 << 6;
pub const SILENT: u32 = 1 << 12;

pub const ACTION_ROW: u8 = 1;
const BUTTON: u8 = 2;
const STRING_SELECT: u8 = 3;
const ROLE_SELECT: u8 = 6;
const CHANNEL_SELECT: u8 = 8;
/// The kinds of channel that can hold a game's thread: text, announcement and forum.
const CHANNELS_WITH_THREADS: &[u8] = &[0, 5, 15];

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Caller,
    Channel,
}

/// Our application emojis: the name and id of each.
pub type Emojis = HashMap<Glyph, (String, u64)>;

#[derive(Serialize)]
pub struct Message<'a> {
    content: String,
    embeds: Vec<Value>,
    components: Vec<Component<'a>>,
    /// Sent with every edit too, which would otherwise forget it.
    allowed_mentions: Mentions,
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
    #[serde(skip)]
    pub files: Vec<File>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Row {
        r#type: u8,
        components: Vec<Component<'a>>,
    },
    Button {
        r#type: u8,
        style: u8,
        label: Cow<'a, str>,
        custom_id: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<Value>,
    },
    Select {
        r#type: u8,
        custom_id: String,
        placeholder: &'a str,
        options: Vec<Value>,
    },
    Picker {
        r#type: u8,
        custom_id: String,
        placeholder: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        channel_types: Option<&'static [u8]>,
    },
}

/// Our emojis take far more characters than keycaps, so a full message keeps the keycaps.
fn written(rows: &[Block], emojis: Option<&Emojis>, limit: usize) -> String {
    let own = |glyph: Glyph| match emojis.and_then(|emojis| emojis.get(&glyph)) {
        Some((name, id)) => format!("<:{name}:{id}>"),
        None => markdown::keycap(glyph),
    };
    let rich = markdown::write_rows(rows, &own);
    if markdown::length(&rich) <= limit { rich } else { markdown::write_rows(rows, &markdown::keycap) }
}

/// What a body becomes.
#[derive(Default)]
struct Parts {
    content: String,
    embeds: Vec<Value>,
    /// Those that the embeds show, once each.
    avatars: Vec<Avatar>,
}

impl Parts {
    fn of(body: &Document, emojis: Option<&Emojis>) -> Self {
        let Layout { text, embeds, .. } = Layout::of(body);
        let mut parts = Self { content: written(text.blocks(), emojis, TEXT_LIMIT), ..Self::default() };
        if markdown::length(&parts.content) > TEXT_LIMIT {
            let (text, overflow) = layout::set_aside(body);
            parts.content = written(&markdown::rows(&text), emojis, TEXT_LIMIT);
            parts.embeds.push(json!({"description": written(&markdown::rows(&overflow), emojis, DESCRIPTION_LIMIT)}));
            return parts;
        }
        let describe = |emojis| -> Vec<String> {
            embeds.iter().map(|embed| written(embed.body.blocks(), emojis, DESCRIPTION_LIMIT)).collect()
        };
        let mut descriptions = describe(emojis);
        let names = embeds.iter().map(|embed| embed.frame.name());
        let size: usize = descriptions.iter().map(String::as_str).chain(names).map(markdown::length).sum();
        if size > EMBEDS_LIMIT {
            descriptions = describe(None);
        }
        for (embed, description) in embeds.iter().zip(descriptions) {
            parts.add(&embed.frame, description);
        }
        parts
    }

    /// By itself it would be a blank line above the embeds, so with no text it goes into the first of them.
    fn hide(&mut self, watermark: u32) {
        match self.embeds.first_mut().map(|embed| &mut embed["description"]) {
            Some(Value::String(description)) if self.content.is_empty() => {
                *description += &watermark::written(watermark)
            }
            _ => self.content += &watermark::written(watermark),
        }
    }

    fn add(&mut self, frame: &Frame, description: String) {
        let mut json = json!({"description": description});
        match frame {
            Frame::Words(speaker) => {
                json["color"] = json!(speaker.colour());
                json["author"] = json!({"name": speaker.name});
                if let Some(address) = self.attach(speaker) {
                    json["author"]["icon_url"] = json!(address);
                }
            }
            Frame::Profile(speaker) => {
                json["color"] = json!(speaker.colour());
                if let Some(address) = self.attach(speaker) {
                    json["thumbnail"] = json!({"url": address});
                }
            }
            Frame::Bare => {}
        }
        self.embeds.push(json);
    }

    /// Each message brings its own copy, because Discord's links to files expire.
    fn attach(&mut self, speaker: &Speaker) -> Option<String> {
        let avatar = speaker.avatar.as_ref()?;
        if !self.avatars.contains(avatar) {
            self.avatars.push(avatar.clone());
        }
        Some(format!("attachment://{}", avatar.file_name))
    }
}

fn row<'a>(place: usize, row: &'a Row, emojis: Option<&Emojis>) -> Component<'a> {
    let button = |button: &'a Button| {
        let own = button.glyph.and_then(|glyph| emojis?.get(&glyph));
        let style = match button.style {
            ButtonStyle::Highlighted => 1,
            ButtonStyle::Plain => 2,
            ButtonStyle::Danger => 4,
        };
        let emoji = own.map(|(name, id)| json!({"name": name, "id": id.to_string()}));
        let label = if emoji.is_some() { button.label.as_str().into() } else { button.label_with_its_die() };
        Component::Button { r#type: BUTTON, style, label, custom_id: &button.id, emoji }
    };
    let option = |option: &Button| {
        let is_chosen = option.style == ButtonStyle::Highlighted;
        json!({"label": option.label, "description": option.detail, "value": option.id, "default": is_chosen})
    };
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::List { placeholder, options } => {
            let custom_id = Control::List(place).encode();
            let options = options.iter().map(option).collect();
            vec![Component::Select { r#type: STRING_SELECT, custom_id, placeholder, options }]
        }
        Row::Picker { placeholder, of } => {
            let (r#type, channel_types) = match of {
                Pickable::GmRole => (ROLE_SELECT, None),
                Pickable::ChannelForGames => (CHANNEL_SELECT, Some(CHANNELS_WITH_THREADS)),
            };
            vec![Component::Picker { r#type, custom_id: Control::List(place).encode(), placeholder, channel_types }]
        }
    };
    Component::Row { r#type: ACTION_ROW, components }
}

impl<'a> Message<'a> {
    pub fn new(card: &'a Card, emojis: Option<&Emojis>) -> Self {
        let attachment = |(place, file): (usize, &File)| match &file.alt {
            Some(alt) => json!({"id": place.to_string(), "filename": file.name, "description": alt}),
            None => json!({"id": place.to_string(), "filename": file.name}),
        };
        let mut parts = Parts::of(&card.body, emojis);
        if let Some(watermark) = card.watermark {
            parts.hide(watermark);
        }
        let Parts { content, embeds, avatars } = parts;
        let as_file = |avatar: Avatar| File { name: avatar.file_name, bytes: avatar.bytes, alt: None };
        let files: Vec<File> = card.file.iter().cloned().chain(avatars.into_iter().map(as_file)).collect();
        Self {
            content,
            embeds,
            components: card.rows.iter().enumerate().map(|(place, each)| row(place, each, emojis)).collect(),
            allowed_mentions: Mentions { parse: [], users: card.ping.iter().map(|user| user.0.to_string()).collect() },
            attachments: files.iter().enumerate().map(attachment).collect(),
            files,
            flags: None,
            nonce: None,
            enforce_nonce: false,
        }
    }

    /// Makes it a new message. Only one that pings somebody may notify anyone.
    pub fn shown_to(self, audience: Audience) -> Self {
        let flags = match audience {
            Audience::Caller => Some(EPHEMERAL),
            Audience::Channel => self.allowed_mentions.users.is_empty().then_some(SILENT),
        };
        Self { flags, ..self }
    }

    pub fn nonce(self, nonce: String) -> Self {
        Self { nonce: Some(nonce), enforce_nonce: true, ..self }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}
