//! A game as a story to keep: one HTML file that needs nothing else, or Markdown.

pub mod markdown;
pub mod page;

use self::markdown::as_markdown;
use self::page::as_html;
use super::common::{caveats, titles};
use super::game::Showable;
use super::game::parts::{CastMember, Introduction};
use super::game::passage::{Passage, PassageKind, Speech};
use super::story::passages;
use crate::core::names::Names;
use crate::engine::journal::{Entry, in_force};
use crate::engine::table::Table;
use crate::ui::line::{Line, Token};
use crate::ui::speaker::Portraits;
use crate::ui::wording::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Html,
    Markdown,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Markdown => "md",
        }
    }
}

/// The story, in no format yet.
pub(super) struct Chronicle {
    pub title: Line,
    pub subtitle: Line,
    pub cast: Vec<CastMember>,
    pub passages: Vec<Passage>,
    pub footer: Line,
}

impl Chronicle {
    fn spell_out_codes(&mut self, names: &Names) {
        let speeches = self.passages.iter_mut().flat_map(|passage| &mut passage.speeches).map(Speech::line_mut);
        for line in speeches.chain(self.cast.iter_mut().map(|member| &mut member.about)) {
            line.spell_out(|token| if let Token::Chat(code) = token { Some(code.in_words(names)) } else { None });
        }
    }
}

/// Stories that were told at once, one after another: each passage joins the latest chapter of its own strand.
fn untangled(passages: Vec<Passage>) -> Vec<Passage> {
    let mut chapters: Vec<Vec<Passage>> = Vec::new();
    for passage in passages {
        let goes_on = passage.strand.is_some() && passage.kind != PassageKind::Chapter;
        match chapters.iter_mut().rfind(|chapter| goes_on && chapter[0].strand == passage.strand) {
            Some(chapter) => chapter.push(passage),
            None => chapters.push(vec![passage]),
        }
    }
    chapters.into_iter().flatten().collect()
}

/// `names` are for whatever players mention.
pub fn write<G: Showable>(
    table: &Table<G>,
    entries: Vec<Entry<G>>,
    format: Format,
    names: &Names,
    portraits: &Portraits,
) -> Option<String> {
    let rules = table.rules()?;
    let entries = in_force(entries);
    let mut passages: Vec<Passage> = entries.iter().flat_map(|entry| passages::passages(table, entry)).collect();
    passages.retain(|passage| passage.kind != PassageKind::Bookkeeping);
    let mut passages = untangled(passages);
    // A final blow may be told after the game has ended.
    passages.sort_by_key(|passage| passage.kind == PassageKind::Epilogue);
    // They share one heading.
    for later in passages.iter_mut().filter(|passage| passage.kind == PassageKind::Epilogue).skip(1) {
        later.kind = PassageKind::Scene;
    }

    let subtitle = titles::outcome(table).unwrap_or_else(|| t!(chronicle_unfinished));
    let caveats = caveats::caveats(table.fairness.caveats());
    let footer = t!(chronicle_footer, has_caveats = !caveats.is_empty(), caveats = caveats);
    let Introduction { title, cast, .. } = G::introduction(table);
    let mut chronicle = Chronicle { title, subtitle, cast, passages, footer };
    chronicle.spell_out_codes(names);
    match format {
        Format::Markdown => Some(as_markdown(&chronicle)),
        Format::Html => {
            as_html(&chronicle, G::picture(table, rules).and_then(|picture| picture.png(portraits)), portraits)
        }
    }
}

pub(super) fn heading(passage: &Passage) -> Option<Line> {
    match passage.kind {
        PassageKind::Chapter => Some(Line::stack(passage.caption.lines())),
        PassageKind::Epilogue => Some(t!(chronicle_epilogue)),
        _ => None,
    }
}

/// A chapter's is its heading.
pub(super) fn caption(passage: &Passage) -> Line {
    if passage.kind == PassageKind::Chapter { Line::default() } else { Line::stack(passage.caption.lines()) }
}
