//! A wide sample of what a release stored and posted: games at every kind of prompt, and one of every control.
//!
//! `PAGODA_NEW_FIXTURES=FOLDER cargo test write_the_wide_fixture -- --ignored` writes one for a new format.

mod checks;
mod writing;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::standin::{Form, Message};

const DATABASE: &str = "wide.sqlite";
const POSTED: &str = "wide.json";

/// What Discord held when the database was copied.
#[derive(Default, Serialize, Deserialize)]
struct Posted {
    now: i64,
    messages: Vec<SavedMessage>,
    forms: Vec<SavedForm>,
}

#[derive(Serialize, Deserialize)]
struct SavedMessage {
    about: String,
    /// Who has the right to press its controls.
    player: u64,
    id: u64,
    channel: u64,
    private_to: Option<u64>,
    content: String,
    components: Value,
}

/// A form that was open on someone's screen.
#[derive(Serialize, Deserialize)]
struct SavedForm {
    about: String,
    player: u64,
    channel: u64,
    json: Value,
    /// What the player goes on to type.
    typed: Vec<String>,
}

impl SavedMessage {
    fn message(&self) -> Message {
        Message {
            id: self.id,
            channel: self.channel,
            content: self.content.clone(),
            components: self.components.clone().into(),
            private_to: self.private_to,
            ..Message::default()
        }
    }
}

impl SavedForm {
    fn form(&self) -> Form {
        Form { json: self.json.clone(), channel: self.channel, pressed: None }
    }
}
