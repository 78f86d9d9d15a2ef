//! Documents in Discord's Markdown, and in rows that fit its messages.

use super::watermark;
use crate::ui::document::{Block, Document};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, Token};
use crate::ui::markdown::{self, Dialect};

pub const TEXT_LIMIT: usize = 2000 - watermark::LENGTH;
/// Of one embed.
pub const DESCRIPTION_LIMIT: usize = 4096 - watermark::LENGTH;

/// A row that is wider than this is wrapped, so that any row fits in a message.
const WIDEST_ROW: usize = 1900;
/// The characters that a wrapped row is given. Even if each must be escaped, they fit.
const WRAPPED_ROW: usize = 900;

/// How to draw dice and beads.
pub type Brush<'a> = &'a dyn Fn(Glyph) -> String;

/// What Discord shows until our own emojis are uploaded.
pub fn keycap(glyph: Glyph) -> String {
    match glyph {
        Glyph::Die(Face::Spent, _) => "▫\u{fe0f}".to_owned(),
        Glyph::Die(Face::Miss, pips) => "①②③④⑤⑥".chars().skip(usize::from(pips) - 1).take(1).collect(),
        Glyph::Die(_, pips) => format!("{pips}\u{fe0f}\u{20e3}"),
        Glyph::Bead => "●".to_owned(),
    }
}

/// The most that Discord could count this text as.
pub fn length(markdown: &str) -> usize {
    markdown.encode_utf16().count()
}

/// The same for a document, with keycaps for its dice.
pub fn width(document: &Document) -> usize {
    length(&write(document, &keycap))
}

/// The same for one of a document's `rows`.
pub fn row_width(row: &Block) -> usize {
    length(&write_row(row, &keycap))
}

pub fn write(document: &Document, brush: Brush) -> String {
    write_rows(&rows(document), brush)
}

/// For blocks that came from `rows`, and so need no more cutting.
pub fn write_rows(rows: &[Block], brush: Brush) -> String {
    let rows: Vec<String> = rows.iter().map(|row| write_row(row, brush)).collect();
    rows.join("\n")
}

fn write_line(line: &Line, brush: Brush) -> String {
    markdown::write(line, Dialect::Discord, &|token| match token {
        Token::Glyph(glyph) => brush(*glyph),
        Token::Boxes(boxes) => boxes.as_text(),
        Token::LocalGame(_) => String::new(),
        Token::Mention(person) => format!("<@{}>", person.0),
        Token::Role(role) => format!("<@&{role}>"),
        Token::Channel(channel) => format!("<#{}>", channel.0),
        Token::TimeFromNow(time) => format!("<t:{time}:R>"),
        Token::Date(time) => format!("<t:{time}:f>"),
        Token::Link(address) => address.clone(),
        Token::Chat(code) => code.typed.clone(),
    })
}

fn write_row(row: &Block, brush: Brush) -> String {
    match row {
        Block::Heading(line) => format!("### {}", write_line(line, brush)),
        Block::Text(line) => write_line(line, brush),
        Block::SmallPrint(line) => format!("-# {}", write_line(line, brush)),
        Block::Item(line) => format!("- {}", write_line(line, brush)),
        Block::Speech(line) => format!("> {}", write_line(line, brush)),
        Block::Verbatim(text) => format!("```\n{text}\n```"),
        Block::Words(_, line) => line.rows().map(|row| write_line(&row, brush)).collect::<Vec<_>>().join("\n"),
        Block::Board(inner) | Block::Profile(_, inner) => write(inner, brush),
        Block::Gap => String::new(),
    }
}

/// The same document in blocks that each fit in a message, and between which it may be cut.
pub fn rows(document: &Document) -> Vec<Block> {
    let mut rows = Vec::new();
    for block in document.blocks() {
        match block {
            Block::Heading(line) => rows.extend(short_rows(line).map(Block::Heading)),
            Block::Text(line) => rows.extend(short_rows(line).map(text_row)),
            Block::SmallPrint(line) => rows.extend(short_rows(line).map(Block::SmallPrint)),
            Block::Item(line) => rows.extend(short_rows(line).map(Block::Item)),
            // Discord drops the space after a lone `>`, and would then show the mark itself.
            Block::Speech(line) => {
                rows.extend(short_rows(line).map(|row| Block::Speech(row.or_else(|| Line::ours("\u{200b}")))))
            }
            Block::Verbatim(text) => rows.extend(verbatim_rows(text)),
            Block::Board(board) => rows.extend(self::rows(board)),
            Block::Words(speaker, line) => {
                rows.extend(embed_sized(line).into_iter().map(|part| Block::Words(speaker.clone(), part)))
            }
            Block::Profile(speaker, sheet) => {
                rows.extend(self::rows(sheet).into_iter().map(|row| Block::Profile(speaker.clone(), row.into())))
            }
            Block::Gap => rows.push(Block::Gap),
        }
    }
    rows
}

fn text_row(row: Line) -> Block {
    if row.is_empty() { Block::Gap } else { Block::Text(row) }
}

fn short_rows(line: &Line) -> impl Iterator<Item = Line> {
    line.rows().flat_map(|row| fitted(row, WIDEST_ROW, WRAPPED_ROW))
}

/// Nearly always the whole of it, with its paragraphs as they were typed.
fn embed_sized(line: &Line) -> Vec<Line> {
    let rows = line.rows().flat_map(|row| fitted(row, DESCRIPTION_LIMIT, DESCRIPTION_LIMIT / 2));
    let parts = fill(rows, |row| length(&write_line(row, &keycap)), DESCRIPTION_LIMIT);
    parts.into_iter().filter(|rows| !rows.iter().all(Line::is_empty)).map(Line::of_rows).collect()
}

/// Emphasis takes room too, so a wrapped row may have to be wrapped again.
fn fitted(row: Line, widest: usize, characters: usize) -> Vec<Line> {
    if characters == 0 || length(&write_line(&row, &keycap)) <= widest {
        return vec![row];
    }
    row.wrapped(characters).into_iter().flat_map(|piece| fitted(piece, widest, characters / 2)).collect()
}

/// In code blocks, where nothing needs escaping; unless the text could close one.
fn verbatim_rows(text: &str) -> Vec<Block> {
    if text.contains("``") {
        return text.lines().flat_map(|row| fitted(row.into(), WIDEST_ROW, WRAPPED_ROW)).map(text_row).collect();
    }
    let short = |row: &str| {
        if length(row) <= WIDEST_ROW {
            return vec![row.to_owned()];
        }
        Line::from(row).wrapped(WRAPPED_ROW).iter().map(Line::to_string).collect()
    };
    let pages = fill(text.lines().flat_map(short), |row| length(row), WIDEST_ROW);
    let pages = pages.into_iter().map(|rows| rows.join("\n").trim().to_owned());
    pages.filter(|page| !page.is_empty()).map(Block::Verbatim).collect()
}

/// Puts as many rows on each page as fit, counting the line break between two.
fn fill<T>(rows: impl IntoIterator<Item = T>, width: impl Fn(&T) -> usize, limit: usize) -> Vec<Vec<T>> {
    let mut pages: Vec<Vec<T>> = Vec::new();
    let mut used = 0;
    for row in rows {
        let width = width(&row);
        match pages.last_mut() {
            Some(page) if used + 1 + width <= limit => {
                used += 1 + width;
                page.push(row);
            }
            _ => {
                used = width;
                pages.push(vec![row]);
            }
        }
    }
    pages
}
