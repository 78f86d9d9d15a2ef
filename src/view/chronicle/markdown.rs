//! A chronicle as Markdown. It has no switches, and so is the story without its dice and sums.

use super::chapters::Chapter;
use super::{Chronicle, is_worth_telling};
use crate::ui::emphasis::Mark;
use crate::ui::line::Line;
use crate::ui::markdown::{self, Dialect};
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::game::beat;
use crate::view::game::parts::CastMember;
use crate::view::game::passage::{Passage, PassageKind, Speech};

fn written(line: &Line) -> String {
    markdown::write(&line.without_glyphs(), Dialect::CommonMark, &|_| String::new())
}

/// Two spaces at the end of a row keep its break, and an empty row ends a quote.
fn with_breaks(line: &Line, prefix: &str) -> String {
    let mut rows: Vec<String> = Vec::new();
    let mut is_in_a_quote = false;
    for row in line.rows() {
        let is_quoted = row.spans().first().is_some_and(|span| span.emphasis.has(Mark::Quote));
        if std::mem::replace(&mut is_in_a_quote, is_quoted) && !is_quoted {
            rows.push(prefix.to_owned());
        }
        rows.push(format!("{prefix}{}", written(&row)));
    }
    rows.join("  \n")
}

fn under_name(speaker: &Speaker, line: &Line) -> Line {
    Line::stack([Line::from(&speaker.name).bold(), line.clone()])
}

fn paragraphs_of(beat: &Passage) -> Vec<String> {
    let speech = |speech: &Speech| match speech {
        Speech::Filler(line) => with_breaks(&line.clone().emphasised(Mark::Italic.into()), ""),
        Speech::Own(speaker, line) => with_breaks(&under_name(speaker, line), "> "),
    };
    let rule = (beat.kind == PassageKind::Flashback).then(|| "---".to_owned());
    let mut paragraphs = Vec::from_iter(rule.clone());
    paragraphs.push(with_breaks(&Line::stack(beat.caption.lines()), ""));
    paragraphs.extend(beat.speeches.iter().map(speech));
    paragraphs.push(written(&beat::in_a_phrase(beat)));
    paragraphs.extend(rule);
    paragraphs
}

pub(super) fn as_markdown(chronicle: Chronicle) -> String {
    let heading = |chapter: &Chapter| written(&chapter.heading());
    let mut paragraphs = vec![
        format!("# {}", written(&chronicle.title)),
        written(&chronicle.subtitle),
        format!("## {}", t!(chronicle_cast)),
    ];
    for CastMember { speaker, about, .. } in &chronicle.cast {
        paragraphs.push(with_breaks(&under_name(speaker, about), ""));
    }
    let headings = chronicle.chapters.iter().map(heading).filter(|heading| !heading.is_empty());
    let contents: Vec<String> = headings.map(|heading| format!("1. {heading}")).collect();
    if contents.len() > 1 {
        paragraphs.extend([format!("## {}", t!(chronicle_contents)), contents.join("\n")]);
    }
    // Each chapter is let go once it is written, so that a long book is never held twice.
    for chapter in chronicle.chapters {
        paragraphs.extend((!chapter.title.is_empty()).then(|| format!("## {}", heading(&chapter))));
        paragraphs.extend(chapter.beats.iter().filter(|beat| is_worth_telling(beat)).flat_map(paragraphs_of));
    }
    paragraphs.push(written(&chronicle.footer) + "\n");
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}
