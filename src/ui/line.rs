//! A run of spans: our words, players' text, dice and mentions, each with its emphasis.

use std::borrow::Cow;
use std::fmt;

use super::chat_code::ChatCode;
use super::emphasis::{Emphasis, Mark};
use super::glyph::{Boxes, Glyph};
use crate::core::durations::Time;
use crate::core::ids::{ChannelId, GameId, UserId};
use crate::core::language::PerLanguage;
use crate::core::messages::Shown;
use crate::core::refusal::plain;
use crate::core::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub content: Content,
    pub emphasis: Emphasis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Our own wording and punctuation.
    Ours(Cow<'static, str>),
    /// Anything that a player may have typed. Whoever renders it escapes it.
    Text(String),
    Token(Token),
    /// The text goes on below.
    Break,
}

/// What each front end draws in its own way.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Glyph(Glyph),
    Boxes(Boxes),
    /// It notifies nobody by itself: a card says whom it pings.
    Mention(UserId),
    Role(u64),
    Channel(ChannelId),
    /// As "3 hours ago" or "in 2 days", where the front end can keep that true.
    TimeFromNow(Time),
    Date(Time),
    Link(String),
    /// The way to a game on this machine.
    LocalGame(GameId),
    /// As a player typed it. It notifies nobody.
    Chat(ChatCode),
}

impl Line {
    /// Never for anything that a player typed. A string by itself becomes `Content::Text`, which is always safe.
    pub fn ours(words: impl Into<Cow<'static, str>>) -> Self {
        Content::Ours(words.into()).into()
    }

    /// The parts that are not empty, with `separator` between them.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::between(&Self::ours(separator), parts)
    }

    /// "Look: tall and dusty", or either part alone if the other is empty.
    pub fn labelled(label: impl Into<Self>, value: impl Into<Self>) -> Self {
        static COLON: PerLanguage<String> = PerLanguage::new(|language| language.speaks(|| plain!(language_colon)));
        Self::join(COLON.current(), [label.into(), value.into()])
    }

    /// For a heading, out of words that are written to stand inside a sentence.
    pub fn capitalised(mut self) -> Self {
        if let Some(Span { content: Content::Ours(words), .. }) = self.spans.first_mut()
            && let Some(first) = words.chars().next()
        {
            words.to_mut().replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self
    }

    /// The parts that are not empty, one below another.
    pub fn stack(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::between(&Content::Break.into(), parts)
    }

    /// The opposite of `rows`. Unlike `stack`, it keeps the empty ones.
    pub fn of_rows(rows: Vec<Self>) -> Self {
        let spans: Vec<Vec<Span>> = rows.into_iter().map(|row| row.spans).collect();
        Self { spans: spans.join(&Span { content: Content::Break, emphasis: Emphasis::default() }) }
    }

    fn between(separator: &Self, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut joined = Self::default();
        for part in parts.into_iter().map(Into::<Self>::into).filter(|part| !part.is_empty()) {
            if !joined.is_empty() {
                joined.append(separator.clone());
            }
            joined.append(part);
        }
        joined
    }

    pub fn append(&mut self, other: Self) {
        self.spans.extend(other.spans);
    }

    /// Adds players' text, to the last span if that is like it.
    pub fn push_text(&mut self, more: &str, emphasis: Emphasis) {
        match self.spans.last_mut() {
            Some(Span { content: Content::Text(text), emphasis: last }) if *last == emphasis => text.push_str(more),
            _ => self.append(Self::from(more).emphasised(emphasis)),
        }
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.spans.iter().filter_map(|span| if let Content::Token(token) = &span.content { Some(token) } else { None })
    }

    /// Puts text in the place of each token for which `words` has some.
    pub fn spell_out(&mut self, words: impl Fn(&Token) -> Option<String>) {
        for Span { content, .. } in &mut self.spans {
            if let Content::Token(token) = content
                && let Some(text) = words(token)
            {
                *content = Content::Text(text);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// What `make` makes of this line, or nothing if there is nothing in it.
    pub fn unless_empty<T: Default>(self, make: impl FnOnce(Self) -> T) -> T {
        if self.is_empty() { T::default() } else { make(self) }
    }

    pub fn or_else(self, otherwise: impl FnOnce() -> Self) -> Self {
        if self.is_empty() { otherwise() } else { self }
    }

    pub fn bold(self) -> Self {
        self.emphasised(Mark::Bold.into())
    }

    /// Adds to whatever emphasis each span has.
    pub fn emphasised(mut self, more: Emphasis) -> Self {
        for Span { emphasis, .. } in &mut self.spans {
            *emphasis = emphasis.and(more);
        }
        self
    }

    /// What lies between its breaks.
    pub fn rows(&self) -> impl Iterator<Item = Self> {
        self.spans.split(|span| span.content == Content::Break).map(|row| Self { spans: row.to_vec() })
    }

    /// What follows these words of ours, if it starts with them.
    pub fn strip_prefix(&self, prefix: &str) -> Option<Self> {
        let (Span { content: Content::Ours(words), emphasis }, rest) = self.spans.split_first()? else { return None };
        let mut stripped = Self::ours(words.strip_prefix(prefix)?.to_owned()).emphasised(*emphasis);
        stripped.spans.extend_from_slice(rest);
        Some(stripped)
    }

    /// Without its dice and beads, or the space after them. The words beside those always say the same.
    pub fn without_glyphs(&self) -> Self {
        let mut kept = Self::default();
        for run in self.spans.split(|span| matches!(span.content, Content::Token(Token::Glyph(_)))).enumerate() {
            let (place, spans) = run;
            let run = Self { spans: spans.to_vec() };
            kept.append(if place == 0 { run } else { run.strip_prefix(" ").unwrap_or(run) });
        }
        kept
    }

    /// For where a spoiler cannot be hidden.
    pub fn without_spoilers(mut self) -> Self {
        for span in self.spans.iter_mut().filter(|span| span.emphasis.has(Mark::Spoiler)) {
            span.content = Content::Ours("▒▒▒".into());
        }
        self
    }

    /// Cut into lines of at most `most` characters of players' text, at a space if one is near the end.
    pub fn wrapped(&self, most: usize) -> Vec<Self> {
        let characters: Vec<Span> = self.spans.iter().flat_map(Span::characters).collect();
        let mut rest = &characters[..];
        let mut lines = Vec::new();
        while rest.len() > most {
            let cut = rest[..most].iter().rposition(Span::is_space).filter(|space| *space > most / 2).unwrap_or(most);
            lines.push(Self::from_characters(&rest[..cut]));
            let spaces = rest[cut..].iter().take_while(|span| span.is_space()).count();
            rest = &rest[cut + spaces..];
        }
        lines.push(Self::from_characters(rest));
        lines
    }

    fn from_characters(characters: &[Span]) -> Self {
        let mut line = Self::default();
        for span in characters {
            match &span.content {
                Content::Text(text) => line.push_text(text, span.emphasis),
                _ => line.spans.push(span.clone()),
            }
        }
        line
    }

    /// With no emphasis, and each token as `draw` has it.
    pub fn plain(&self, draw: impl Fn(&Token) -> String) -> String {
        let mut plain = String::new();
        for span in &self.spans {
            match &span.content {
                Content::Ours(words) => plain += words,
                Content::Text(text) => plain += text,
                Content::Token(token) => plain += &draw(token),
                Content::Break => plain.push('\n'),
            }
        }
        plain
    }
}

impl Token {
    pub fn person(&self) -> Option<UserId> {
        if let Self::Mention(person) = self { Some(*person) } else { None }
    }
}

impl Span {
    fn characters(&self) -> Vec<Self> {
        let Content::Text(text) = &self.content else { return vec![self.clone()] };
        text.chars().map(|c| Self { content: Content::Text(c.into()), emphasis: self.emphasis }).collect()
    }

    fn is_space(&self) -> bool {
        matches!(&self.content, Content::Text(text) if text == " ")
    }
}

/// For labels and titles, which take words only.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for span in &self.spans {
            match &span.content {
                Content::Ours(words) => f.write_str(words)?,
                Content::Text(text) => f.write_str(&text::isolated(text.clone()))?,
                Content::Token(_) => {}
                Content::Break => f.write_str("\n")?,
            }
        }
        Ok(())
    }
}

impl Shown for Line {
    fn count(&self) -> Option<u32> {
        match &self.spans[..] {
            [Span { content: Content::Ours(digits), emphasis }] if *emphasis == Emphasis::default() => {
                digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with(['+', '0']))
            }
            _ => None,
        }
    }
}

impl From<Content> for Line {
    fn from(content: Content) -> Self {
        match &content {
            Content::Ours(words) if words.is_empty() => Self::default(),
            Content::Text(text) if text.is_empty() => Self::default(),
            _ => Self { spans: vec![Span { content, emphasis: Emphasis::default() }] },
        }
    }
}

impl<T: Into<Line>> From<Option<T>> for Line {
    fn from(part: Option<T>) -> Self {
        part.map(Into::into).unwrap_or_default()
    }
}

macro_rules! line_from {
    ($($type:ty),+ => |$value:ident| $content:expr) => {$(
        impl From<$type> for Line {
            fn from($value: $type) -> Self {
                $content.into()
            }
        }
    )+};
}
line_from!(&str, &String => |text| Content::Text(text.to_owned()));
line_from!(String => |text| Content::Text(text));
line_from!(u8, u32, i32, usize, u64 => |number| Content::Ours(number.to_string().into()));
line_from!(Token => |token| Content::Token(token));
line_from!(Glyph => |glyph| Token::Glyph(glyph));
line_from!(UserId => |person| Token::Mention(person));
line_from!(ChannelId => |channel| Token::Channel(channel));

/// `Line::join` for parts of different types: `join!(" · "; name, floor)`.
macro_rules! join {
    ($separator:literal; $($part:expr),+ $(,)?) => {
        $crate::ui::line::Line::join($separator, [$(Into::<$crate::ui::line::Line>::into($part)),+])
    };
}
pub(crate) use join;
