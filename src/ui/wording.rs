//! The catalog's messages as lines and documents.
//!
//! A message's own wording may use `**bold**`, `*italics*` and backticks, and may start a line with `### ` for a
//! heading, `-# ` for small print or `- ` for an item. Its arguments are never read for any of these.

use super::document::{Block, Document};
use super::emphasis::{Emphasis, Mark};
use super::line::{Content, Line};
use crate::core::ids::UserId;
use crate::core::messages::{Message, Piece, Shown};
use crate::core::refusal::{Detail, Phrase};

/// A message that is a phrase or a few sentences: `t!(lobby_seat, name = name, player = player)`.
macro_rules! t {
    ($($message:tt)+) => {
        $crate::ui::wording::line(&$crate::core::messages::inline($crate::core::messages::arguments!($($message)+)))
    };
}
pub(crate) use t;

/// A message that may have a heading, small print or a list in it.
macro_rules! blocks {
    ($($message:tt)+) => {
        $crate::ui::wording::document(&$crate::core::messages::any($crate::core::messages::arguments!($($message)+)))
    };
}
pub(crate) use blocks;

pub fn line(message: &Message<Line>) -> Line {
    spans_of(message, Line::clone)
}

pub fn document(message: &Message<Line>) -> Document {
    line(message).rows().map(block).collect()
}

fn block(row: Line) -> Block {
    if let Some(heading) = row.strip_prefix("### ") {
        Block::Heading(heading)
    } else if let Some(small_print) = row.strip_prefix("-# ") {
        Block::SmallPrint(small_print)
    } else if let Some(item) = row.strip_prefix("- ") {
        Block::Item(item)
    } else {
        Block::Text(row)
    }
}

fn spans_of<T: Shown>(message: &Message<T>, show: impl Fn(&T) -> Line) -> Line {
    let mut line = Line::default();
    let mut emphasis = Emphasis::default();
    for piece in message.pieces() {
        match piece {
            Piece::Shown(argument) => line.append(show(argument).emphasised(emphasis)),
            Piece::Wording(wording) => read_marks(&wording, &mut emphasis, &mut line),
        }
    }
    line
}

/// Emphasis may begin before an argument and end after it, so it carries over from one call to the next.
fn read_marks(mut wording: &str, emphasis: &mut Emphasis, line: &mut Line) {
    loop {
        let (words, rest) = wording.split_at(wording.find(['*', '`', '\n']).unwrap_or(wording.len()));
        line.append(Line::ours(words.to_owned()).emphasised(*emphasis));
        let Some(mark) = ["**", "*", "`", "\n"].into_iter().find(|mark| rest.starts_with(mark)) else { return };
        match mark {
            "**" => emphasis.toggle(Mark::Bold),
            "*" => emphasis.toggle(Mark::Italic),
            "`" => emphasis.toggle(Mark::Code),
            _ => line.append(Content::Break.into()),
        }
        wording = &rest[mark.len()..];
    }
}

/// Someone who may have been erased since.
pub fn person(person: Option<UserId>) -> Line {
    person.map_or_else(|| t!(someone), Line::from)
}

impl From<&Phrase> for Line {
    fn from(phrase: &Phrase) -> Self {
        spans_of(phrase, |detail| match detail {
            Detail::Text(text) => text.into(),
            Detail::Number(number) => Self::ours(number.to_string()),
            Detail::Person(who) => person(*who),
            Detail::Channels(channels) => Self::join(", ", channels.iter().copied()),
            Detail::Phrase(phrase) => phrase.into(),
        })
    }
}

impl From<Phrase> for Line {
    fn from(phrase: Phrase) -> Self {
        Self::from(&phrase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_takes_the_emphasis_around_it_and_is_never_read_for_marks() {
        let asked = t!(retire_ask, name = "*{0}*\n### `");
        let bold = Emphasis::from(Mark::Bold);
        let emphases: Vec<Emphasis> = asked.spans().iter().map(|span| span.emphasis).collect();
        assert_eq!(emphases, [Emphasis::default(), bold, Emphasis::default()]);
        assert_eq!(asked.spans()[1].content, Content::Text("*{0}*\n### `".into()));
    }
}
