//! Cards and forms as plain text, and lines from the keyboard.

use std::io::{BufRead, IsTerminal, Read, Write};

use crate::core::durations;
use crate::core::ids::ChannelId;
use crate::core::names::Names;
use crate::core::refusal::plain;
use crate::service::numbered_player;
use crate::ui::card::{ButtonStyle, Card, Row};
use crate::ui::document::{Block, Document};
use crate::ui::form::{Answers, FileField, Form};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::Token;

pub struct Screen {
    /// A terminal shows what is typed; a pipe does not, and a transcript needs it.
    echo: bool,
}

fn token(token: &Token) -> String {
    match token {
        Token::Glyph(Glyph::Die(Face::Spent, _)) => "[-]".to_owned(),
        Token::Glyph(Glyph::Die(Face::Miss, pips)) => format!("({pips})"),
        Token::Glyph(Glyph::Die(_, pips)) => format!("[{pips}]"),
        Token::Glyph(Glyph::Bead) => "●".to_owned(),
        Token::Boxes(boxes) => boxes.as_text(),
        Token::LocalGame(_) => String::new(),
        Token::Mention(person) => numbered_player(*person),
        Token::Role(id) | Token::Channel(ChannelId(id)) => format!("#{id}"),
        Token::TimeFromNow(time) | Token::Date(time) => durations::in_utc(*time),
        Token::Chat(code) => code.in_words(&Names::default()),
        Token::Link(address) => address.clone(),
    }
}

fn written(document: &Document) -> String {
    let write = |block: &Block| match block {
        Block::Heading(line) => format!("== {} ==", line.plain(token)),
        Block::Text(line) | Block::SmallPrint(line) => line.plain(token),
        Block::Item(line) => format!("- {}", line.plain(token)),
        Block::Speech(line) => format!("> {}", line.plain(token).replace('\n', "\n> ")),
        Block::Verbatim(text) => text.clone(),
        Block::Words(speaker, line) => format!("| {}\n| {}", speaker.name, line.plain(token).replace('\n', "\n| ")),
        Block::Board(inner) | Block::Profile(_, inner) => written(inner),
        Block::Gap => String::new(),
    };
    document.blocks().iter().map(write).collect::<Vec<_>>().join("\n")
}

/// Typed alone, in lower case, these leave a form as they would leave a card.
const WAYS_OUT: [&str; 3] = ["q", "quit", "home"];

/// A form that was not filled in to its end.
#[derive(Default)]
pub struct LeftForm {
    /// One of the `WAYS_OUT`. None at the end of input.
    pub by: Option<String>,
    /// What had been written in it.
    pub prose: Vec<String>,
}

impl Screen {
    pub fn new() -> Self {
        Self { echo: !std::io::stdin().is_terminal() }
    }

    pub fn say(&self, text: &str) {
        // With nobody reading any more, the game is still saved and the input will end.
        let _ = writeln!(std::io::stdout(), "{text}");
    }

    pub fn show(&self, card: &Card) {
        self.say(&format!("\n{}", written(&card.body)));
        if let Some(file) = card.file.as_ref().filter(|file| file.alt.is_none()) {
            match std::fs::write(&file.name, &file.bytes) {
                Ok(()) => self.say(&plain!(terminal_wrote, name = &file.name)),
                Err(error) => self.say(&format!("{}: {error}", file.name)),
            }
        }
    }

    /// Prints the card's choices, and returns their ids in the same order.
    pub fn offer(&self, card: &Card) -> Vec<String> {
        let mut ids = Vec::new();
        // Buttons come first, so that their numbers do not depend on the length of a list.
        let (buttons, lists): (Vec<_>, Vec<_>) = card.rows.iter().partition(|row| matches!(row, Row::Buttons(_)));
        for row in buttons.into_iter().chain(lists) {
            let in_a_list = matches!(row, Row::List { .. });
            for button in row.buttons() {
                ids.push(button.id.clone());
                let mark = if button.style == ButtonStyle::Highlighted {
                    plain!(terminal_highlight, list = in_a_list)
                } else {
                    String::new()
                };
                self.say(format!("{:>3}. {} {mark}", ids.len(), button.label_with_its_die()).trim_end());
                if in_a_list && let Some(detail) = &button.detail {
                    self.say(&format!("     {detail}"));
                }
            }
        }
        ids
    }

    /// None at the end of input.
    pub fn read(&self, prompt: &str) -> Option<String> {
        let _ = write!(std::io::stdout(), "{prompt}").and_then(|()| std::io::stdout().flush());
        let mut bytes = Vec::new();
        std::io::stdin().lock().read_until(b'\n', &mut bytes).ok().filter(|count| *count > 0)?;
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if self.echo {
            self.say(&line);
        }
        Some(line)
    }

    /// An empty line gives no file.
    fn choose_file(&self, field: &FileField) -> Option<Answers> {
        loop {
            let typed = self.read(&format!("{} > ", plain!(terminal_path, what = &field.label)))?;
            // A file that is dragged into a terminal may come in quotation marks.
            let path = typed.trim_matches(['"', '\'']);
            let mut bytes = Vec::new();
            let read = std::fs::File::open(path)
                .and_then(|file| file.take(field.most_bytes as u64 + 1).read_to_end(&mut bytes));
            match read {
                Err(error) if !path.is_empty() => self.say(&format!("{path}: {error}")),
                _ => return Some(Answers::of_file(bytes)),
            }
        }
    }

    pub fn fill_in(&self, form: &Form) -> Result<Answers, LeftForm> {
        self.say(&format!("\n{}", form.title));
        if let Some(field) = &form.file {
            return self.choose_file(field).ok_or_else(LeftForm::default);
        }
        let mut answers = Vec::new();
        let mut left = LeftForm::default();
        for field in &form.fields {
            let help = if field.value.is_empty() { &field.hint } else { &field.value };
            let prompt =
                if help.is_empty() { format!("{} > ", field.label) } else { format!("{} [{help}] > ", field.label) };
            let Some(typed) = self.read(&prompt) else { return Err(left) };
            if WAYS_OUT.contains(&typed.as_str()) {
                return Err(LeftForm { by: Some(typed), ..left });
            }
            if field.has_rows() {
                left.prose.push(typed.clone());
            }
            answers.push((field.id.0.to_owned(), if typed.is_empty() { field.value.clone() } else { typed }));
        }
        Ok(answers.into_iter().collect())
    }
}
