//! A chronicle as one HTML file that needs nothing else. Its switches are inputs that its style sheet reads.

use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::chapters::Chapter;
use super::{Chronicle, is_worth_telling};
use crate::core::refusal::plain;
use crate::engine::rules::character::CharacterId;
use crate::ui::glyph::Glyph;
use crate::ui::html;
use crate::ui::line::{Line, Token};
use crate::ui::picture::Picture;
use crate::ui::speaker::{Portraits, Speaker};
use crate::view::game::beat;
use crate::view::game::passage::{Passage, PassageKind, Speech};

#[derive(Template)]
#[template(path = "chronicle.html")]
struct Page {
    title: String,
    subtitle: String,
    words: Words,
    faces: Vec<Face>,
    cast: Vec<Said>,
    /// Each character's number and name.
    roads: Vec<(usize, String)>,
    chapters: Vec<PageChapter>,
    /// As a data URL, and in words.
    picture: Option<(String, String)>,
    footer: String,
}

/// The page's own.
struct Words {
    cast: String,
    contents: String,
    dice: String,
    road: String,
    everyone: String,
}

struct PageChapter {
    title: String,
    subtitle: String,
    in_the_contents: String,
    classes: String,
    beats: Vec<Beat>,
}

/// All but its classes is HTML.
struct Beat {
    classes: String,
    /// A place among the page's faces.
    picture: Option<usize>,
    caption: String,
    speeches: Vec<Said>,
    outcome: String,
    sums: String,
}

struct Said {
    /// A place among the page's faces. None for the bot.
    by: Option<usize>,
    html: String,
}

/// Each picture is in the file once, however often its character speaks.
struct Face {
    speaker: Speaker,
    data_url: String,
}

struct Writer<'a> {
    portraits: &'a Portraits,
    faces: Vec<Face>,
}

fn die(token: &Token) -> String {
    let Token::Glyph(Glyph::Die(face, pips)) = token else { return String::new() };
    format!(r#"<i class="die {}">{pips}</i>"#, <&str>::from(face))
}

fn paragraphs(line: &Line) -> String {
    html::paragraphs(line, &die)
}

fn data_url(media_type: &str, bytes: impl AsRef<[u8]>) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The classes by which the choice of a road hides what is not on it.
fn roads(about: &[CharacterId]) -> String {
    let each: String = about.iter().map(|character| format!(" on-{}", character.number())).collect();
    if each.is_empty() { each } else { format!(" road{each}") }
}

impl Writer<'_> {
    fn said(&mut self, speaker: &Speaker, line: &Line) -> Said {
        let place = self.faces.iter().position(|face| face.speaker == *speaker).unwrap_or(self.faces.len());
        if place == self.faces.len() {
            let data_url = match speaker.portrait_among(self.portraits) {
                Some(portrait) => data_url(portrait.media_type(), &portrait.bytes),
                None => data_url("image/svg+xml", speaker.seal().svg().unwrap_or_default()),
            };
            self.faces.push(Face { speaker: speaker.clone(), data_url });
        }
        Said { by: Some(place), html: paragraphs(line) }
    }

    /// What one character says in a row is under their name once.
    fn speeches(&mut self, speeches: &[Speech]) -> Vec<Said> {
        let mut all: Vec<Said> = Vec::new();
        for speech in speeches {
            let said = match speech {
                Speech::Filler(line) => Said { by: None, html: paragraphs(line) },
                Speech::Own(speaker, line) => self.said(speaker, line),
            };
            match all.last_mut() {
                Some(last) if last.by == said.by => last.html += &said.html,
                _ => all.push(said),
            }
        }
        all
    }

    /// None for a beat with nothing to show.
    fn beat(&mut self, beat: Passage, has_its_own_road: bool) -> Option<Beat> {
        let kind = match beat.kind {
            _ if !is_worth_telling(&beat) => "sums",
            PassageKind::Scene => "scene",
            PassageKind::Milestone => "milestone",
            PassageKind::Flashback => "flashback",
            PassageKind::Epilogue => "epilogue",
            _ => "beat",
        };
        let is_empty = !beat.is_in_the_thread() && beat.on_the_card.is_empty();
        let in_a_phrase = beat::in_a_phrase(&beat);
        let in_full = Some(beat::outcome(&beat.changes)).filter(|in_full| *in_full != in_a_phrase);
        let sums = beat.on_the_card.into_iter().chain([beat::dice(&beat.throws)]).chain(in_full).chain(beat.sums);
        (!is_empty).then(|| Beat {
            classes: format!("{kind}{}", roads(if has_its_own_road { &beat.about } else { &[] })),
            picture: beat.picture.as_ref().and_then(|picture| self.said(picture, &Line::default()).by),
            caption: html::line(&Line::stack(beat.caption.lines()), &die),
            speeches: self.speeches(&beat.speeches),
            outcome: html::line(&in_a_phrase, &die),
            sums: html::line(&Line::stack(sums), &die),
        })
    }

    fn chapter(&mut self, chapter: Chapter) -> PageChapter {
        PageChapter {
            title: chapter.title.to_string(),
            subtitle: chapter.subtitle.to_string(),
            in_the_contents: chapter.heading().to_string(),
            classes: format!("chapter{}", roads(&chapter.on_the_road_of())),
            beats: chapter.beats.into_iter().filter_map(|beat| self.beat(beat, chapter.about.is_empty())).collect(),
        }
    }
}

pub(super) fn as_html(chronicle: Chronicle, picture: Option<Picture>, portraits: &Portraits) -> Option<String> {
    let mut writer = Writer { portraits, faces: Vec::new() };
    let page = Page {
        title: chronicle.title.to_string(),
        subtitle: chronicle.subtitle.to_string(),
        words: Words {
            cast: plain!(chronicle_cast),
            contents: plain!(chronicle_contents),
            dice: plain!(chronicle_dice),
            road: plain!(chronicle_road),
            everyone: plain!(chronicle_everyone),
        },
        cast: chronicle.cast.iter().map(|member| writer.said(&member.speaker, &member.about)).collect(),
        roads: chronicle.roads.into_iter().map(|(character, name)| (character.number(), name)).collect(),
        chapters: chronicle.chapters.into_iter().map(|chapter| writer.chapter(chapter)).collect(),
        faces: writer.faces,
        picture: picture.and_then(|picture| Some((data_url("image/jpeg", picture.jpeg(portraits)?), picture.alt))),
        footer: chronicle.footer.to_string(),
    };
    // A string that doubled as it grew would hold a long book twice more.
    let speeches = page.chapters.iter().flat_map(|chapter| &chapter.beats).flat_map(|beat| &beat.speeches);
    let mut html = String::with_capacity(speeches.map(|said| said.html.len()).sum::<usize>() * 5 / 4);
    page.render_into(&mut html).ok().map(|()| html)
}
