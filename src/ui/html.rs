//! A line as HTML, in which all text stays text.

use pulldown_cmark_escape::{escape_href, escape_html_body_text};

use super::emphasis::{self, Mark, Node};
use super::line::{Content, Line, Token};
use super::links::{self, Piece};
use crate::core::text;

/// Gives each token's HTML.
pub type Draw<'a> = &'a dyn Fn(&Token) -> String;

/// For the inside of a paragraph or a heading.
pub fn line(line: &Line, draw: Draw) -> String {
    rows(&line.rows().collect::<Vec<_>>(), Direction::Ours, draw)
}

/// An empty row ends a paragraph.
pub fn paragraphs(line: &Line, draw: Draw) -> String {
    let all: Vec<Line> = line.rows().collect();
    let mut html = String::new();
    for paragraph in all.split(Line::is_empty).filter(|paragraph| !paragraph.is_empty()) {
        let is_narration = paragraph.iter().flat_map(Line::spans).all(|span| span.emphasis.has(Mark::Narration));
        let direction = if is_narration { Direction::Set } else { Direction::Ours };
        let attribute = if is_narration { r#" dir="auto""# } else { "" };
        html += &format!("<p{attribute}>{}</p>\n", rows(paragraph, direction, draw));
    }
    html
}

fn rows(rows: &[Line], direction: Direction, draw: Draw) -> String {
    let rows: Vec<String> = rows.iter().map(|row| written(&emphasis::nested(row.spans()), direction, draw)).collect();
    rows.join("<br />\n")
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// Each piece of players' text needs its own.
    Ours,
    /// By the narration that this is part of.
    Set,
}

impl Direction {
    fn isolate(self, html: String) -> String {
        if self == Self::Ours && text::has_right_to_left(&html) { format!("<bdi>{html}</bdi>") } else { html }
    }
}

fn written(nodes: &[Node], direction: Direction, draw: Draw) -> String {
    let write = |node: &Node| match node {
        Node::Content(Content::Ours(words)) => escaped(words),
        Node::Content(Content::Text(text)) => direction.isolate(with_links(text)),
        Node::Content(Content::Token(token)) => draw(token),
        Node::Content(Content::Break) => String::new(),
        Node::Marked(mark, inside) => {
            let (tag, attributes) = match mark {
                Mark::Narration => return direction.isolate(written(inside, Direction::Set, draw)),
                Mark::Spoiler => ("span", r#" class="spoiler" tabindex="0""#),
                Mark::Quote => ("span", r#" class="quote""#),
                Mark::Small => ("small", ""),
                Mark::Strike => ("s", ""),
                Mark::Underline => ("u", ""),
                Mark::Bold => ("strong", ""),
                Mark::Italic => ("em", ""),
                Mark::Code => ("code", ""),
            };
            format!("<{tag}{attributes}>{}</{tag}>", written(inside, direction, draw))
        }
    };
    nodes.iter().map(write).collect()
}

pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    escape_html_body_text(&mut html, text).expect("writing to a String cannot fail");
    html
}

fn with_links(text: &str) -> String {
    let write = |piece| match piece {
        Piece::Text(text) => escaped(text),
        Piece::Link(address) => {
            let mut target = String::new();
            escape_href(&mut target, &address).expect("writing to a String cannot fail");
            format!(r#"<a href="{target}" rel="noreferrer">{}</a>"#, escaped(&address))
        }
    };
    links::pieces(text).into_iter().map(write).collect()
}
