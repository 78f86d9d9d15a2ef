//! A game as a story to keep: one HTML file that needs nothing else, or Markdown.

mod chapters;
pub mod markdown;
pub mod page;

use self::chapters::Chapter;
use self::markdown::as_markdown;
use self::page::as_html;
use super::common::{caveats, titles};
use super::game::Showable;
use super::game::parts::{CastMember, Introduction};
use super::game::passage::{Passage, Speech};
use super::story::passages;
use crate::core::names::Names;
use crate::engine::journal::{Entry, in_force};
use crate::engine::rules::{CharacterId, Seat};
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
#[derive(Default)]
struct Chronicle {
    pub title: Line,
    pub subtitle: Line,
    pub cast: Vec<CastMember>,
    /// The players' characters, if there are several whose roads a reader could follow.
    pub roads: Vec<(CharacterId, String)>,
    pub chapters: Vec<Chapter>,
    pub footer: Line,
}

impl Chronicle {
    fn spell_out_codes(&mut self, names: &Names) {
        let beats = self.chapters.iter_mut().flat_map(|chapter| &mut chapter.beats);
        let speeches = beats.flat_map(|beat| &mut beat.speeches).map(Speech::line_mut);
        for line in speeches.chain(self.cast.iter_mut().map(|member| &mut member.about)) {
            line.spell_out(|token| if let Token::Chat(code) = token { Some(code.in_words(names)) } else { None });
        }
    }
}

fn roads<G: Showable>(table: &Table<G>) -> Vec<(CharacterId, String)> {
    let players = table.entered().filter(|place| !G::is_foe(&table.cast[*place]));
    let roads: Vec<_> = players.map(|place| (place, table.name(Seat::Character(place)).to_owned())).collect();
    if roads.len() > 1 { roads } else { Vec::new() }
}

fn of_one_game<G: Showable>(table: &Table<G>, entries: Vec<Entry<G>>) -> Chronicle {
    let entries = in_force(entries);
    let own_title = entries.iter().rev().find_map(Entry::title).map(Line::from);
    let chapters = chapters::chapters(entries.into_iter().flat_map(|entry| passages::passages(table, &entry)));

    let subtitle = titles::outcome(table).unwrap_or_else(|| t!(chronicle_unfinished));
    let caveats = caveats::caveats(table.fairness.caveats());
    let footer = t!(chronicle_footer, has_caveats = !caveats.is_empty(), caveats = caveats);
    let Introduction { title, cast, .. } = G::introduction(table);
    Chronicle { title: own_title.unwrap_or(title), subtitle, cast, roads: roads(table), chapters, footer }
}

/// Each game begins a chapter under its own title. A character's place differs from game to game, so there are no roads.
fn bound_together(title: Line, games: impl Iterator<Item = Chronicle>) -> Chronicle {
    let mut book = Chronicle { title, ..Chronicle::default() };
    for mut game in games {
        book.cast.retain(|known| game.cast.iter().all(|member| member.speaker != known.speaker));
        book.cast.append(&mut game.cast);
        let opening =
            game.chapters.extract_if(.., |chapter| chapter.title.is_empty()).flat_map(|chapter| chapter.beats);
        book.chapters.push(Chapter {
            title: game.title,
            subtitle: game.subtitle,
            about: Vec::new(),
            beats: opening.collect(),
        });
        book.chapters.append(&mut game.chapters);
        book.footer = game.footer;
    }
    book
}

/// `games` are one game, or a series with the earliest first. `names` are for whatever players mention.
pub fn write<G: Showable>(
    games: &[Table<G>],
    journals: impl Iterator<Item = Vec<Entry<G>>>,
    format: Format,
    names: &Names,
    portraits: &Portraits,
) -> Option<String> {
    let table = games.last()?;
    let rules = table.rules()?;
    let mut each = games.iter().zip(journals).map(|(table, entries)| of_one_game(table, entries));
    let mut chronicle = match G::SERIES.and_then(|series| series.title(table)) {
        Some(title) => bound_together(title, each),
        None => each.next()?,
    };
    chronicle.spell_out_codes(names);
    match format {
        Format::Markdown => Some(as_markdown(chronicle)),
        Format::Html => as_html(chronicle, G::picture(table, rules), portraits),
    }
}

/// Whether a beat is part of the story, and not only of the sums: it has words, or it changes something.
fn is_worth_telling(beat: &Passage) -> bool {
    let is_an_event = !beat.is_an_action() && !beat.caption.is_empty();
    is_an_event || !beat.speeches.is_empty() || !beat.changes.is_empty()
}
