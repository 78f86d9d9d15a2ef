//! A chronicle as one HTML file that needs nothing else.

use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Chronicle, caption, heading};
use crate::core::refusal::plain;
use crate::ui::card::File;
use crate::ui::html;
use crate::ui::line::Line;
use crate::ui::speaker::{Avatar, Portraits, Speaker};
use crate::view::game::passage::{Passage, PassageKind, Speech};

#[derive(Template)]
#[template(path = "chronicle.html")]
struct Page {
    title: String,
    subtitle: String,
    cast_heading: String,
    faces: Vec<Face>,
    cast: Vec<Said>,
    passages: Vec<PagePassage>,
    /// In base 64, and in words.
    picture: Option<(String, String)>,
    footer: String,
}

/// Its caption and after are HTML.
struct PagePassage {
    heading: Option<String>,
    class: &'static str,
    die: Option<(&'static str, u8)>,
    caption: String,
    speeches: Vec<Said>,
    after: String,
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

fn html(line: &Line) -> String {
    html::paragraphs(&line.without_glyphs(), &|_| String::new())
}

fn data_url(avatar: Avatar) -> String {
    format!("data:{};base64,{}", avatar.media_type(), BASE64_STANDARD.encode(&avatar.bytes))
}

impl Writer<'_> {
    fn said(&mut self, speaker: &Speaker, line: &Line) -> Said {
        let place = self.faces.iter().position(|face| face.speaker == *speaker).unwrap_or(self.faces.len());
        if place == self.faces.len() {
            let avatar = speaker.portrait_among(self.portraits).cloned().or_else(|| speaker.seal().draw());
            self.faces.push(Face { speaker: speaker.clone(), data_url: avatar.map(data_url).unwrap_or_default() });
        }
        Said { by: Some(place), html: html(line) }
    }

    /// What one character says in a row is under their name once.
    fn speeches(&mut self, speeches: &[Speech]) -> Vec<Said> {
        let mut all: Vec<Said> = Vec::new();
        for speech in speeches {
            let said = match speech {
                Speech::Filler(line) => Said { by: None, html: html(line) },
                Speech::Own(speaker, line) => self.said(speaker, line),
            };
            match all.last_mut() {
                Some(last) if last.by == said.by => last.html += &said.html,
                _ => all.push(said),
            }
        }
        all
    }

    fn passage(&mut self, passage: &Passage) -> PagePassage {
        PagePassage {
            heading: heading(passage).map(|heading| heading.to_string()),
            class: match passage.kind {
                PassageKind::Scene => "scene",
                PassageKind::Flashback => "flashback",
                PassageKind::Epilogue => "epilogue",
                _ => "",
            },
            die: passage.die.map(|(face, pips)| (face.into(), pips)),
            caption: html(&caption(passage)),
            speeches: self.speeches(&passage.speeches),
            after: html(&passage.after),
        }
    }
}

pub(super) fn as_html(chronicle: &Chronicle, picture: Option<File>, portraits: &Portraits) -> Option<String> {
    let mut writer = Writer { portraits, faces: Vec::new() };
    let page = Page {
        title: chronicle.title.to_string(),
        subtitle: chronicle.subtitle.to_string(),
        cast_heading: plain!(chronicle_cast),
        cast: chronicle.cast.iter().map(|member| writer.said(&member.speaker, &member.about)).collect(),
        passages: chronicle.passages.iter().map(|passage| writer.passage(passage)).collect(),
        faces: writer.faces,
        picture: picture.map(|file| (BASE64_STANDARD.encode(file.bytes), file.alt.unwrap_or_default())),
        footer: chronicle.footer.to_string(),
    };
    page.render().ok()
}
