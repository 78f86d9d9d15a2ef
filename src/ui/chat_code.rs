//! The codes that a chat client puts in what people type: mentions, emojis, times and commands.

use crate::core::durations::{self, Time};
use crate::core::names::Names;
use crate::core::refusal::plain;

/// No true code is longer.
const LONGEST: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct ChatCode {
    /// With its angle brackets. It holds nothing else that Markdown would read.
    pub typed: String,
    meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq)]
enum Meaning {
    Person(u64),
    Role(u64),
    Channel(u64),
    Emoji(String),
    Command(String),
    Time(Time),
}

fn id(digits: &str) -> Option<u64> {
    if digits.starts_with('+') { None } else { digits.parse().ok() }
}

fn is_made_of(name: &str, is_allowed: impl Fn(char) -> bool) -> bool {
    !name.is_empty() && name.chars().all(is_allowed)
}

fn meaning(code: &str) -> Option<Meaning> {
    if let Some(role) = code.strip_prefix("@&") {
        return id(role).map(Meaning::Role);
    }
    if let Some(person) = code.strip_prefix("@!").or_else(|| code.strip_prefix('@')) {
        return id(person).map(Meaning::Person);
    }
    if let Some(channel) = code.strip_prefix('#') {
        return id(channel).map(Meaning::Channel);
    }
    match code.split(':').collect::<Vec<_>>()[..] {
        ["t", time] | ["t", time, "t" | "T" | "d" | "D" | "f" | "F" | "s" | "S" | "R"] => {
            time.parse().ok().map(Meaning::Time)
        }
        ["" | "a", name, emoji] if is_made_of(name, |c| c.is_ascii_alphanumeric() || c == '_') => {
            id(emoji).map(|_| Meaning::Emoji(name.to_owned()))
        }
        [name, command] if is_made_of(name.strip_prefix('/')?, |c| c.is_alphanumeric() || " -_".contains(c)) => {
            id(command).map(|_| Meaning::Command(name.to_owned()))
        }
        _ => None,
    }
}

impl ChatCode {
    /// The code with which this text starts.
    pub fn at_start(text: &str) -> Option<Self> {
        let inside = text.strip_prefix('<')?;
        let end = inside.bytes().take(LONGEST).position(|byte| byte == b'>')?;
        let code = &inside[..end];
        Some(Self { meaning: meaning(code)?, typed: format!("<{code}>") })
    }

    /// For anywhere but Discord.
    pub fn in_words(&self, names: &Names) -> String {
        let name = |id: &u64, unknown: String| names.get(*id).map_or(unknown, str::to_owned);
        match &self.meaning {
            Meaning::Person(id) => format!("@{}", name(id, plain!(someone))),
            Meaning::Role(id) => format!("@{}", name(id, plain!(unknown_role))),
            Meaning::Channel(id) => format!("#{}", name(id, plain!(unknown_channel))),
            Meaning::Emoji(name) => format!(":{name}:"),
            Meaning::Command(name) => name.clone(),
            Meaning::Time(time) => durations::in_utc(*time),
        }
    }
}
