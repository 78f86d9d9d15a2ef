//! Reads the emphasis that a player typed. Italics and bold work, and all else stays as it is.

use super::line::{Content, Emphasis, Line};

/// A span of italics or bold, and what lies on either side of it.
struct Emphasised<'a> {
    before: &'a str,
    inside: &'a str,
    after: &'a str,
    emphasis: Emphasis,
}

/// The span that opens at this place, if it closes cleanly.
fn emphasised_at(row: &str, start: usize) -> Option<Emphasised<'_>> {
    let (before, rest) = row.split_at(start);
    let mark = ["***", "**", "*", "_"].into_iter().find(|mark| rest.starts_with(mark))?;
    let (inside, after) = rest[mark.len()..].split_once(mark)?;
    let is_loose = |c: char| c.is_whitespace() || matches!(c, '*' | '_' | '\\');
    let is_joined = |c: char| matches!(c, '*' | '_') || (mark == "_" && c.is_alphanumeric());
    let hugs_its_words = !inside.is_empty() && !inside.starts_with(is_loose) && !inside.ends_with(is_loose);
    let stands_apart = !before.ends_with(is_joined) && !after.starts_with(is_joined);
    let emphasis = Emphasis { bold: mark.starts_with("**"), italic: mark != "**", code: false };
    (hugs_its_words && stands_apart).then_some(Emphasised { before, inside, after, emphasis })
}

pub fn narration(text: &str) -> Line {
    let mut line = Line::default();
    for (place, mut row) in text.lines().enumerate() {
        if place > 0 {
            line.append(Content::Break.into());
        }
        while let Some(found) = row.match_indices(['*', '_']).find_map(|(start, _)| emphasised_at(row, start)) {
            line.append(found.before.into());
            line.append(Line::from(found.inside).emphasised(found.emphasis));
            row = found.after;
        }
        line.append(row.into());
    }
    line
}
