//! Finding the links in players' text.

use linkify::{LinkFinder, LinkKind};

/// An invitation is a link to Discord even with no scheme.
const STARTS: [&str; 6] =
    ["https://", "http://", "www.discord.gg/", "discord.gg/", "discord.com/invite/", "discordapp.com/invite/"];

/// Besides spaces, what ends a link in a chat or in prose, though an address could hold it.
const ENDS: &str = "<>\"|`\\“”‘’«»…。、，！？「」『』（）";

pub enum Piece<'a> {
    Text(&'a str),
    /// Its whole address.
    Link(String),
}

/// No link has more bytes than this before its first slash.
pub const BEFORE_A_SLASH: usize = "www.discord.gg".len();

/// The link with which this text starts, as it was typed.
pub fn at_start(text: &str) -> Option<&str> {
    let start = STARTS.iter().find(|start| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start)))?;
    // A star is part of an address only as a step of its path.
    let is_end = |(at, c): &(usize, char)| {
        c.is_whitespace() || ENDS.contains(*c) || (*c == '*' && !text[*at..].starts_with("*/"))
    };
    let word = &text[..text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)];
    let link =
        LinkFinder::new().kinds(&[LinkKind::Url]).url_must_have_scheme(start.ends_with("//")).links(word).next()?;
    (link.start() == 0).then_some(link.as_str())
}

/// The first link, and where it starts. None starts inside a word.
fn first(text: &str) -> Option<(usize, &str)> {
    // Every link has a slash, and few texts do.
    if !text.contains('/') {
        return None;
    }
    let mut starts = text.char_indices().filter(|(at, _)| !text[..*at].ends_with(|c: char| c.is_ascii_alphanumeric()));
    starts.find_map(|(at, _)| Some((at, at_start(&text[at..])?)))
}

pub fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some((at, link)) = first(text) {
        let address = match link.split_once("://") {
            Some((scheme, rest)) if !scheme.contains('/') => format!("{}://{rest}", scheme.to_lowercase()),
            _ => format!("https://{link}"),
        };
        let before = &text[..at];
        let after = &text[at + link.len()..];
        // Those who know Discord put a link in angle brackets themselves.
        let (before, after) = before.strip_suffix('<').zip(after.strip_prefix('>')).unwrap_or((before, after));
        pieces.extend([Piece::Text(before), Piece::Link(address)]);
        text = after;
    }
    pieces.push(Piece::Text(text));
    pieces
}
