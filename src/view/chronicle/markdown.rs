//! A chronicle as Markdown.

use super::{Chronicle, caption, heading};
use crate::ui::emphasis::Mark;
use crate::ui::line::Line;
use crate::ui::markdown::{self, Dialect};
use crate::ui::speaker::Speaker;
use crate::ui::wording::t;
use crate::view::game::parts::CastMember;
use crate::view::game::passage::{PassageKind, Speech};

pub(super) fn as_markdown(chronicle: &Chronicle) -> String {
    let written = |line: &Line| markdown::write(&line.without_glyphs(), Dialect::CommonMark, &|_| String::new());
    // Two spaces at the end of a line keep its break.
    let with_breaks = |line: &Line, prefix: &str| {
        let rows: Vec<String> = line.rows().map(|row| format!("{prefix}{}", written(&row))).collect();
        rows.join("  \n")
    };
    let under_name = |speaker: &Speaker, line: &Line| Line::stack([Line::from(&speaker.name).bold(), line.clone()]);
    let speech = |speech: &Speech| match speech {
        Speech::Filler(line) => with_breaks(&line.clone().emphasised(Mark::Italic.into()), ""),
        Speech::Own(speaker, line) => with_breaks(&under_name(speaker, line), "> "),
    };
    let mut paragraphs = vec![
        format!("# {}", written(&chronicle.title)),
        written(&chronicle.subtitle),
        format!("## {}", t!(chronicle_cast)),
    ];
    for CastMember { speaker, about, .. } in &chronicle.cast {
        paragraphs.push(with_breaks(&under_name(speaker, about), ""));
    }
    for passage in &chronicle.passages {
        let rule = (passage.kind == PassageKind::Flashback).then(|| "---".to_owned());
        paragraphs.extend(heading(passage).map(|heading| format!("## {}", written(&heading))));
        paragraphs.extend(rule.clone());
        paragraphs.push(written(&caption(passage)));
        paragraphs.extend(passage.speeches.iter().map(speech));
        paragraphs.push(written(&passage.after));
        paragraphs.extend(rule);
    }
    paragraphs.push(written(&chronicle.footer));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}
