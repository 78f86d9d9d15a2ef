//! A game as a story to keep: one HTML file that needs nothing else, or Markdown.

use askama::Template;
use base64::Engine;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::story::{Passage, PassageKind, passages};
use super::{GameView, join, live_card};
use crate::core::words::t;
use crate::engine::journal::{Entry, apply_rewordings};
use crate::engine::table::Table;
use crate::ui::glyph::{Glyph, paint};
use crate::ui::markdown::escape;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Html,
    Markdown,
}

#[derive(Template)]
#[template(path = "chronicle.html")]
struct Page {
    title: String,
    subtitle: String,
    cast_heading: String,
    cast: Vec<(String, String)>,
    blocks: Vec<Block>,
    picture: Option<(String, String)>,
    footer: String,
}

/// Its caption, words and after are HTML from `html`.
#[derive(Default)]
struct Block {
    heading: Option<String>,
    class: &'static str,
    die: Option<(&'static str, u8)>,
    caption: String,
    words: Vec<String>,
    after: String,
}

/// The words beside the dice say the same, so the chronicle leaves the dice out.
fn without_glyphs(markdown: &str) -> String {
    paint(markdown, |_| String::new()).replace("  ", " ")
}

/// Paragraphs and emphasis only. Players' text is escaped already; this would keep it text even if it were not.
fn html(markdown: &str) -> String {
    let harmless = |event| match event {
        Event::SoftBreak => Some(Event::HardBreak),
        Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) | Event::Code(text) => Some(Event::Text(text)),
        Event::Start(Tag::Paragraph | Tag::Emphasis | Tag::Strong)
        | Event::End(TagEnd::Paragraph | TagEnd::Emphasis | TagEnd::Strong) => Some(event),
        _ => None,
    };
    let (markdown, mut html) = (without_glyphs(markdown), String::new());
    pulldown_cmark::html::push_html(&mut html, Parser::new(&markdown).filter_map(harmless));
    html
}

fn plain(markdown: &str) -> String {
    Parser::new(markdown)
        .filter_map(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None })
        .collect()
}

fn block(passage: &Passage) -> Block {
    let class = match passage.role {
        PassageKind::Chapter | PassageKind::Round => {
            return Block { heading: Some(plain(&passage.text)), ..Block::default() };
        }
        PassageKind::Scene => "scene",
        PassageKind::Flashback => "flashback",
        PassageKind::Epilogue => "epilogue",
        _ => "",
    };
    Block {
        heading: (passage.role == PassageKind::Epilogue).then(|| t!("chronicle-epilogue")),
        class,
        die: passage
            .die
            .and_then(|die| if let Glyph::Die(face, pips) = die { Some((face.name(), pips)) } else { None }),
        caption: html(&passage.text),
        words: passage.quotes.iter().map(|words| html(words)).collect(),
        after: html(&passage.after),
    }
}

fn as_markdown(passage: &Passage) -> String {
    let quoted = |words: &String| join(words.lines().map(|line| format!("> {line}  ")), "\n");
    let heading = match passage.role {
        PassageKind::Chapter | PassageKind::Round => return format!("## {}", passage.text),
        PassageKind::Epilogue => format!("## {}", t!("chronicle-epilogue")),
        _ => String::new(),
    };
    let rule = || if passage.role == PassageKind::Flashback { "---".to_owned() } else { String::new() };
    let body = [heading, rule(), passage.text.clone()].into_iter().chain(passage.quotes.iter().map(quoted));
    without_glyphs(&join(body.chain([passage.after.clone(), rule()]), "\n\n"))
}

impl Format {
    pub fn extension(self) -> &'static str {
        if self == Self::Html { "html" } else { "md" }
    }
}

pub fn write<G: GameView>(table: &Table<G>, mut entries: Vec<Entry<G>>, format: Format) -> Option<String> {
    apply_rewordings(&mut entries);
    let told = entries.iter().filter(|entry| !entry.undone).flat_map(|entry| passages(table, entry));
    let story: Vec<Passage> = told
        .filter(|passage| !matches!(passage.role, PassageKind::Table | PassageKind::Small | PassageKind::Tally))
        .collect();
    let (title, cast) = (G::title(table), G::cast(table));
    let outcome = table.ending.as_ref().and_then(|_| G::summary(table).lines().next().map(plain));
    let subtitle = outcome.unwrap_or_else(|| t!("chronicle-unfinished"));
    let footer = t!(
        "chronicle-footer",
        marks = live_card::marks(table.fairness.caveats()),
        marked = !table.fairness.caveats().is_empty()
    );
    if format == Format::Markdown {
        let cast = cast.iter().map(|(name, about)| format!("**{}**  \n{}", escape(name), about.replace('\n', "  \n")));
        let head = [format!("# {}", escape(&title)), escape(&subtitle), format!("## {}", t!("chronicle-cast"))];
        return Some(join(
            head.into_iter().chain(cast).chain(story.iter().map(as_markdown)).chain([footer + "\n"]),
            "\n\n",
        ));
    }
    let png = G::picture(table).and_then(|picture| picture.png());
    let picture = png.map(|file| (base64::prelude::BASE64_STANDARD.encode(file.bytes), file.alt.unwrap_or_default()));
    let cast = cast.into_iter().map(|(name, about)| (name, html(&about))).collect();
    let blocks = story.iter().map(block).collect();
    Page { title, subtitle, cast_heading: t!("chronicle-cast"), cast, blocks, picture, footer }.render().ok()
}
