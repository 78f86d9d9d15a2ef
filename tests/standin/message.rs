//! A message as a player sees it.

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub embeds: Value,
    /// Shared, because a benchmark copies a card for every press.
    pub components: Arc<Value>,
    pub private_to: Option<u64>,
    /// Who was notified when it was sent.
    pub pinged: Vec<u64>,
    pub file: Option<(String, Vec<u8>)>,
    pub pictures: Vec<(String, Vec<u8>)>,
    pub alt: Option<String>,
    pub nonce: Option<(String, Instant)>,
    /// A person who chats; None for the bot.
    pub author: Option<u64>,
    /// Its `author` is a webhook, as a proxy bot's is.
    pub is_a_webhooks: bool,
    /// The type of the interaction that it answers. Discord draws a reply header on such a message.
    pub answers: Option<u8>,
    /// The message that the header points to.
    pub reply_to: Option<u64>,
    pub silent: bool,
    /// The characters with no width that end its content, or else its first embed. Nobody sees them.
    pub unseen: String,
    pub edits: usize,
}

/// A button, or an option of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub id: String,
    /// The id of the list that it is in.
    pub list: Option<String>,
    pub highlighted: bool,
}

impl Control {
    pub fn is_default(&self) -> bool {
        self.list.is_some() && self.highlighted
    }
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The names of the files that a message's embeds show.
pub fn pictures_shown(message: &Value) -> Vec<&str> {
    let addresses =
        items(&message["embeds"]).iter().flat_map(|embed| [&embed["author"]["icon_url"], &embed["thumbnail"]["url"]]);
    addresses.filter_map(|address| address.as_str()?.strip_prefix("attachment://")).collect()
}

/// Takes off the characters with no width that end a text.
pub fn take_unseen(text: &mut String) -> String {
    let is_unseen = |c: &char| matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}');
    let length: usize = text.chars().rev().take_while(is_unseen).take(12).map(char::len_utf8).sum();
    text.split_off(text.len() - length)
}

pub fn user_json(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "discriminator": "0", "avatar": null, "bot": id == super::APPLICATION})
}

/// The users that a text mentions, leaving out those whose mention is escaped.
pub fn mentions(text: &str) -> Vec<u64> {
    let mention = |(at, _): (usize, &str)| {
        let escaped = text[..at].chars().rev().take_while(|c| *c == '\\').count() % 2 == 1;
        text[at + 2..].split_once('>')?.0.parse().ok().filter(|_| !escaped)
    };
    text.match_indices("<@").filter_map(mention).collect()
}

/// The first button of a finished game's card.
/// The last is Portuguese, which a benchmark plays in.
const AGAIN: [&str; 5] = ["Climb again", "Fight again", "Another mission", "Next mission", "Subir de novo"];

impl Message {
    /// The content, and then the embeds' text. A bar marks each line of one that has a name at its head.
    pub fn text(&self) -> String {
        let written = |embed: &Value| match embed["author"]["name"].as_str() {
            Some(name) => format!("▌{name}\n▌{}\n", text(&embed["description"]).replace('\n', "\n▌")),
            None => text(&embed["description"]).to_owned(),
        };
        let content = (!self.content.is_empty()).then(|| self.content.clone());
        content.into_iter().chain(items(&self.embeds).iter().map(written)).collect::<Vec<_>>().join("\n")
    }

    /// The embed that holds these words.
    pub fn embed_with(&self, words: &str) -> Option<&Value> {
        items(&self.embeds).iter().find(|embed| text(&embed["description"]).contains(words))
    }

    pub fn controls(&self) -> Vec<Control> {
        let control = |item: &Value, key: &str, list: Option<&str>| Control {
            label: text(&item["label"]).into(),
            id: text(&item[key]).into(),
            list: list.map(Into::into),
            highlighted: item["style"] == 1 || item["default"] == true,
        };
        let expand = |item: &Value| match items(&item["options"]) {
            [] if item["type"] != 2 => Vec::new(),
            [] => vec![control(item, "custom_id", None)],
            options => options.iter().map(|option| control(option, "value", item["custom_id"].as_str())).collect(),
        };
        items(&self.components).iter().flat_map(|row| items(&row["components"])).flat_map(expand).collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|control| control.label).collect()
    }

    /// The control with this label; or else the first whose label starts with it, or holds it after its numbers.
    pub fn control(&self, label: &str) -> Option<Control> {
        let controls = self.controls();
        let find = |fits: &dyn Fn(&str) -> bool| controls.iter().find(|control| fits(&control.label));
        let after_numbers = format!(" · {label}");
        let found = find(&|each| each == label).or_else(|| find(&|each| each.starts_with(label)));
        found.or_else(|| find(&|each| each.contains(&after_numbers))).cloned()
    }

    pub fn is_card(&self) -> bool {
        let mut buttons = items(&self.components).iter().flat_map(|row| items(&row["components"]));
        let is_a_cards =
            |button: &Value| ["More", "Mais", "Customise"].iter().chain(&AGAIN).any(|it| button["label"] == *it);
        buttons.any(is_a_cards)
    }

    /// Whether it only says whose move it is.
    pub fn is_a_bare_ping(&self) -> bool {
        !self.pinged.is_empty()
            && !self.is_card()
            && self.content.lines().count() == 1
            && !self.content.contains("the story is told")
    }

    pub fn is_last_card(&self) -> bool {
        self.labels().iter().any(|label| AGAIN.contains(&label.as_str()))
    }

    /// Those whom the card waits for, by a mention or by name.
    pub fn all_awaited(&self) -> Vec<u64> {
        let person =
            |who: &str| who.strip_prefix("user").or_else(|| who.strip_prefix("<@")?.strip_suffix('>'))?.parse().ok();
        let asked = |line: &str| match line.strip_prefix("**Waiting for** ") {
            Some(people) => people.trim_end_matches('.').split(", ").map(person).collect(),
            None => Some(vec![person(line.split_once(", ")?.0)?]),
        };
        self.content.lines().rev().find_map(asked).unwrap_or_default()
    }

    pub fn awaited(&self) -> Option<u64> {
        self.all_awaited().first().copied()
    }

    pub fn file_text(&self) -> String {
        String::from_utf8(self.file.clone().expect("no file is attached").1).unwrap()
    }

    /// Those that send anything. Choosing the option that a list already shows does not.
    pub fn pressable(&self) -> Vec<Control> {
        self.controls().into_iter().filter(|control| !control.is_default()).collect()
    }

    pub fn json(&self) -> String {
        let Self { id, channel, .. } = self;
        let author = user_json(self.author.unwrap_or(super::APPLICATION));
        let (mut content, mut embeds) = (json!(self.content), self.embeds.clone());
        let marked = match embeds.get_mut(0) {
            Some(embed) if self.content.is_empty() => &mut embed["description"],
            _ => &mut content,
        };
        *marked = json!(text(marked).to_owned() + &self.unseen);
        let [embeds, components] = [&embeds, &self.components].map(|part| serde_json::to_string(items(part)).unwrap());
        let flags = if self.private_to.is_some() { EPHEMERAL } else { 0 } | if self.silent { SILENT } else { 0 };
        // Discord leaves the key out of any other message, and discord.py takes no null for it.
        let answers = self.answers.map(|kind| format!(r#""interaction_metadata":{},"#, interaction_metadata(kind)));
        let webhook = match self.author {
            Some(id) if self.is_a_webhooks => format!(r#""webhook_id":"{id}","application_id":"77","#),
            _ if answers.is_some() => format!(r#""webhook_id":"{0}","application_id":"{0}","#, super::APPLICATION),
            _ => String::new(),
        };
        let answers = answers.unwrap_or_default() + &webhook;
        format!(
            r#"{{"id":"{id}","channel_id":"{channel}","author":{author},"content":{content},"embeds":{embeds},"components":{components},"flags":{flags},{answers}{UNREMARKABLE}}}"#
        )
    }
}

fn interaction_metadata(kind: u8) -> Value {
    let of_kind =
        |kind: u8| json!({"id": "1", "type": kind, "user": user_json(1), "authorizing_integration_owners": {}});
    let mut metadata = of_kind(kind);
    metadata["interacted_message_id"] = json!("1");
    metadata["triggering_interaction_metadata"] = of_kind(2);
    metadata
}

pub const EPHEMERAL: u64 = 1 << 6;
pub const SILENT: u64 = 1 << 12;

const UNREMARKABLE: &str = concat!(
    r#""timestamp":"2026-01-01T00:00:00Z","type":0,"tts":false,"pinned":false,"#,
    r#""mention_everyone":false,"mentions":[],"mention_roles":[],"attachments":[]"#
);

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(person) = self.author {
            write!(f, "[user{person} chats] ")?;
        }
        if self.answers.is_some() && self.private_to.is_none() {
            writeln!(f, "[a reply]")?;
        }
        write!(f, "{}", self.text())?;
        if self.edits > 0 && self.private_to.is_none() && !self.is_card() {
            write!(f, " (edited)")?;
        }
        if let Some((name, _)) = &self.file {
            write!(f, "\n[file: {name}]")?;
        }
        for row in items(&self.components) {
            let label = |item: &Value| format!("( {}{} )", text(&item["label"]), text(&item["placeholder"]));
            write!(f, "\n{}", items(&row["components"]).iter().map(label).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
