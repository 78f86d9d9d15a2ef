//! A card as HTML, in which all text stays text.

use askama::Template;

use crate::core::durations::{self, Time};
use crate::core::ids::{ChannelId, UserId};
use crate::core::names::Names;
use crate::core::refusal::plain;
use crate::service::{LocalPlayer, numbered_player};
use crate::ui::card::{Button, ButtonStyle, Card, Row};
use crate::ui::document::{Block, Document};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::html::{self, escaped};
use crate::ui::line::{Line, Token};
use crate::ui::speaker::Speaker;

/// Knows the players' names, and which of them is reading.
pub struct Writer {
    names: Names,
    reader: UserId,
}

#[derive(Template)]
#[template(path = "web/controls.html")]
struct Controls<'a> {
    rows: &'a [Row],
}

fn class(button: &Button) -> &'static str {
    match button.style {
        ButtonStyle::Plain => "plain",
        ButtonStyle::Highlighted => "highlighted",
        ButtonStyle::Danger => "danger",
    }
}

/// The present value of a list, if it has one.
fn chosen(options: &[Button]) -> Option<&Button> {
    options.iter().find(|option| option.style == ButtonStyle::Highlighted)
}

/// The script puts it in the reader's own zone.
fn time(time: Time, class: &str) -> String {
    let instant = jiff::Timestamp::from_second(time).map(|instant| instant.to_string()).unwrap_or_default();
    format!(r#"<time class="{class}" datetime="{instant}">{}</time>"#, durations::in_utc(time))
}

/// In a ring of their colour, which only a drawing can set: the page's policy allows no style of its own.
fn avatar(speaker: &Speaker) -> String {
    let ring =
        format!(r##"<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#{:06x}"/></svg>"##, speaker.colour());
    let picture = speaker.avatar.as_ref().map(|it| format!(r#"<img src="/likenesses/{}" alt="">"#, it.file_name));
    format!(r#"<span class="likeness" aria-hidden="true">{ring}{}</span>"#, picture.unwrap_or_default())
}

impl Writer {
    pub fn new(players: &[LocalPlayer], reader: UserId) -> Self {
        Self { names: players.iter().map(|player| (player.id.0, player.name.clone())).collect(), reader }
    }

    /// Its words and its controls, for a form to hold. Each control sends its id as `control`.
    pub fn card(&self, card: &Card) -> askama::Result<String> {
        Ok(self.document(&card.body) + &Controls { rows: &card.rows }.render()?)
    }

    fn document(&self, document: &Document) -> String {
        let belong_together = |one: &Block, next: &Block| match (one, next) {
            (Block::Item(_), Block::Item(_)) => true,
            (Block::Words(first, _), Block::Words(second, _)) => first == second,
            _ => false,
        };
        let write = |blocks: &[Block]| {
            let html: String = blocks.iter().map(|block| self.block(block)).collect();
            match blocks {
                [Block::Item(_), ..] => format!("<ul>{html}</ul>"),
                [Block::Words(speaker, _), ..] => {
                    let name = escaped(&speaker.name);
                    format!(r#"<div class="words">{}<div><b><bdi>{name}</bdi></b>{html}</div></div>"#, avatar(speaker))
                }
                _ => html,
            }
        };
        document.blocks().chunk_by(belong_together).map(write).collect()
    }

    fn block(&self, block: &Block) -> String {
        match block {
            Block::Heading(line) => format!("<h2>{}</h2>", self.line(line)),
            Block::Text(line) => format!("<p>{}</p>", self.line(line)),
            Block::SmallPrint(line) => format!(r#"<p class="small">{}</p>"#, self.line(line)),
            Block::Item(line) => format!("<li>{}</li>", self.line(line)),
            Block::Speech(line) => format!(r#"<blockquote dir="auto">{}</blockquote>"#, self.speech(line)),
            Block::Words(_, line) => self.speech(line),
            Block::Profile(speaker, sheet) => {
                format!(r#"<div class="profile">{}{}</div>"#, avatar(speaker), self.document(sheet))
            }
            Block::Verbatim(text) => format!(r#"<pre dir="auto">{}</pre>"#, escaped(text)),
            Block::Board(board) => format!(r#"<div class="board">{}</div>"#, self.document(board)),
            Block::Gap => r#"<div class="gap"></div>"#.to_owned(),
        }
    }

    fn line(&self, line: &Line) -> String {
        html::line(line, &|token| self.token(token))
    }

    fn speech(&self, line: &Line) -> String {
        html::paragraphs(line, &|token| self.token(token))
    }

    pub fn name(&self, person: UserId) -> String {
        self.names.get(person.0).map_or_else(|| numbered_player(person), str::to_owned)
    }

    fn token(&self, token: &Token) -> String {
        match token {
            Token::Glyph(glyph) => {
                // Any other glyph has words beside it that say the same.
                let alt = match *glyph {
                    Glyph::Die(face @ (Face::Hit | Face::Miss), pips) => {
                        plain!(web_die, pips = pips, hit = face == Face::Hit)
                    }
                    _ => String::new(),
                };
                format!(r#"<img class="glyph" src="/glyphs/{}" alt="{alt}">"#, glyph.name())
            }
            Token::Boxes(boxes) => {
                let label = plain!(web_boxes, unmarked = boxes.unmarked, all = boxes.unmarked + boxes.marked);
                let unmarked = "<i></i>".repeat(boxes.unmarked.into());
                let marked = r#"<i class="marked"></i>"#.repeat(boxes.marked.into());
                format!(r#"<span class="boxes" role="img" aria-label="{label}">{unmarked}{marked}</span>"#)
            }
            Token::Mention(person) => {
                let class = if *person == self.reader { "person me" } else { "person" };
                format!(r#"<bdi class="{class}">{}</bdi>"#, escaped(&self.name(*person)))
            }
            Token::Role(id) | Token::Channel(ChannelId(id)) => format!("#{id}"),
            Token::TimeFromNow(at) => time(*at, "from-now"),
            Token::Date(at) => time(*at, "date"),
            Token::Link(address) => escaped(address),
            // Beside the page that holds it, so that it keeps the reader.
            Token::LocalGame(game) => format!(r#"<a href="{}">{}</a>"#, game.0, plain!(web_open_game)),
            Token::Chat(code) => escaped(&code.in_words(&self.names)),
        }
    }
}
