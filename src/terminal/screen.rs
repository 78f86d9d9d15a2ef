//! Cards and forms as plain text, and lines from the keyboard.

use std::io::{BufRead, IsTerminal, Write};

use crate::core::ids::UserId;
use crate::core::words::plain;
use crate::ui::card::{Card, Row, Style};
use crate::ui::form::{Answers, Field, Form};
use crate::ui::glyph::{Glyph, paint};

pub struct Screen {
    /// A terminal shows what is typed; a pipe does not, and a transcript needs it.
    echo: bool,
}

pub fn player(UserId(number): UserId) -> String {
    plain!(terminal_player, number = number)
}

/// Takes Discord's marks out of a line.
fn plain(line: &str) -> String {
    let mut rest = line.strip_prefix("-# ").or(line.strip_prefix("### ")).unwrap_or(line);
    let mut out = String::new();
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match (c, rest.split_once('>')) {
            ('\\', _) => out.extend(rest.chars().next().inspect(|escaped| rest = &rest[escaped.len_utf8()..])),
            ('<', Some((tag, after))) if tag.starts_with(['@', 't']) => {
                out +=
                    &tag.strip_prefix('@').and_then(|id| id.parse().ok()).map(UserId).map(player).unwrap_or_default();
                rest = after;
            }
            ('*' | '`' | '\u{200b}', _) => {}
            _ => out.push(c),
        }
    }
    if line.starts_with("### ") { format!("== {out} ==") } else { out }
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
        let text = crate::engine::view::join([card.panel.clone().unwrap_or_default(), card.text.clone()], "\n\n");
        self.say(&format!("\n{}", paint(&text, Glyph::plain).lines().map(plain).collect::<Vec<_>>().join("\n")));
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
        for row in &card.rows {
            let in_a_list = matches!(row, Row::List { .. });
            for button in row.buttons() {
                ids.push(button.id.clone());
                let mark = if button.style == Style::Highlighted {
                    plain!(terminal_highlight, list = in_a_list)
                } else {
                    String::new()
                };
                self.say(format!("{:>3}. {} {mark}", ids.len(), button.label).trim_end());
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

    pub fn fill_in(&self, form: &Form) -> Option<Answers> {
        self.say(&format!("\n{}", form.title));
        let ask = |field: &Field| {
            let help = if field.value.is_empty() { &field.hint } else { &field.value };
            let prompt =
                if help.is_empty() { format!("{} > ", field.label) } else { format!("{} [{help}] > ", field.label) };
            let typed = self.read(&prompt)?;
            Some((field.id.0.to_owned(), if typed.is_empty() { field.value.clone() } else { typed }))
        };
        form.fields.iter().map(ask).collect()
    }
}
