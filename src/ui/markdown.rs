//! Keeps players' text as text in Discord's Markdown, and cuts long text into messages.

use super::glyph::width;

/// A line of narration is cut into pieces of this many characters when, escaped, it would not fit a message.
const PIECE: usize = 900;
const LONGEST_LINE: usize = 1900;

fn escape_into(out: &mut String, text: &str, starts_line: bool) {
    let mut only_digits = starts_line;
    let mut chars = text.chars().enumerate().peekable();
    while let Some((place, c)) = chars.next() {
        let next = chars.peek().map(|(_, next)| *next);
        let special = match c {
            '\\' | '`' | '|' | '*' | '_' | '~' | '[' | ']' | '<' => true,
            '#' | '-' | '+' | '>' => starts_line && place == 0,
            '.' | ')' => only_digits && place > 0,
            // A bare link would show our backslashes, and bring a preview with it.
            ':' => next == Some('/'),
            '&' => next.is_some_and(|next| next.is_ascii_alphabetic() || next == '#'),
            '@' => next.is_some_and(|next| next == 'e' || next == 'h'),
            _ => false,
        };
        only_digits &= c.is_ascii_digit();
        if special {
            out.push('\\');
        }
        out.push(c);
    }
}

/// A name, or any other line that must show exactly as typed.
pub fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    escape_into(&mut out, text, true);
    out
}

/// The first span of italics or bold that closes on this line: where it starts, its mark, and what it holds.
fn emphasis(line: &str) -> Option<(usize, &str, &str)> {
    line.match_indices(['*', '_']).find_map(|(start, _)| {
        let (before, rest) = line.split_at(start);
        let mark = ["***", "**", "*", "_"].into_iter().find(|mark| rest.starts_with(mark))?;
        let (inside, after) = rest[mark.len()..].split_once(mark)?;
        let loose = |c: char| c.is_whitespace() || matches!(c, '*' | '_' | '\\');
        let joined = |c: char| matches!(c, '*' | '_') || (mark == "_" && c.is_alphanumeric());
        let clean = !inside.is_empty() && !inside.starts_with(loose) && !inside.ends_with(loose);
        (clean && !before.ends_with(joined) && !after.starts_with(joined)).then_some((start, mark, inside))
    })
}

fn narration_line(mut line: &str) -> String {
    let mut out = String::with_capacity(line.len());
    while let Some((start, mark, inside)) = emphasis(line) {
        let starts_line = out.is_empty();
        escape_into(&mut out, &line[..start], starts_line);
        out += mark;
        escape_into(&mut out, inside, false);
        out += mark;
        line = &line[start + inside.len() + 2 * mark.len()..];
    }
    let starts_line = out.is_empty();
    escape_into(&mut out, line, starts_line);
    out
}

/// Pieces of at most `PIECE` characters, cut after a space where there is one.
fn pieces(mut line: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some((end, _)) = line.char_indices().nth(PIECE) {
        let cut = line[..end].rfind(' ').filter(|space| *space > 0).unwrap_or(end);
        pieces.push(&line[..cut]);
        line = line[cut..].trim_start();
    }
    pieces.push(line);
    pieces
}

/// Narration: italics and bold work, and nothing else does. Every line of the result fits in a message.
pub fn narration(text: &str) -> String {
    let fitted = |line: &str| match narration_line(line) {
        whole if width(&whole) <= LONGEST_LINE => vec![whole],
        _ => pieces(line).into_iter().map(narration_line).collect(),
    };
    text.lines().flat_map(fitted).collect::<Vec<_>>().join("\n")
}

/// Quotes every line, so that nothing in it can pass for a line of the bot's.
pub fn quote(markdown: &str) -> String {
    // Discord drops the space after a lone `>`, and would then show the mark itself.
    let quoted = |line: &str| if line.is_empty() { "> \u{200b}".to_owned() } else { format!("> {line}") };
    markdown.lines().map(quoted).collect::<Vec<_>>().join("\n")
}

/// Cuts text between lines into messages of at most `limit`.
pub fn pages(text: &str, limit: usize) -> Vec<String> {
    let (mut pages, mut used) = (Vec::<String>::new(), 0);
    for line in text.lines() {
        used += width(line) + 1;
        match pages.last_mut() {
            Some(page) if used <= limit => *page += &format!("\n{line}"),
            _ => {
                used = width(line);
                pages.push(line.to_owned());
            }
        }
    }
    pages.iter().map(|page| page.trim().to_owned()).filter(|page| !page.is_empty()).collect()
}

/// Typed text for its author to copy back: in code blocks, where nothing needs escaping.
pub fn hand_back(text: &str) -> Vec<String> {
    let short_lines = |line| if width(line) <= LONGEST_LINE { vec![line] } else { pieces(line) };
    let lines = text.lines().flat_map(short_lines).collect::<Vec<_>>().join("\n");
    if text.contains("``") {
        return pages(&crate::engine::view::join(lines.lines().flat_map(pieces).map(escape), "\n"), LONGEST_LINE);
    }
    pages(&lines, LONGEST_LINE).iter().map(|page| format!("```\n{page}\n```")).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Parser, Tag, TagEnd};

    use super::*;

    /// The text that a Markdown reader finds, or None if it finds more than paragraphs and emphasis.
    fn read(markdown: &str) -> Option<String> {
        let text = |event| match event {
            Event::Text(text) => Some(text.to_string()),
            Event::Start(Tag::Paragraph | Tag::Emphasis | Tag::Strong) | Event::SoftBreak => Some(String::new()),
            Event::End(TagEnd::Paragraph | TagEnd::Emphasis | TagEnd::Strong) => Some(String::new()),
            _ => None,
        };
        Parser::new(markdown).map(text).collect()
    }

    #[test]
    fn narration_keeps_only_emphasis_that_closes() {
        assert_eq!(narration("a *quick* and **hard** _kick_"), "a *quick* and **hard** _kick_");
        assert_eq!(
            narration("**open\n# big ||x|| snake_case_name"),
            "\\*\\*open\n\\# big \\|\\|x\\|\\| snake\\_case\\_name"
        );
        assert_eq!(narration("[a](https://b.c) <@1> ```"), "\\[a\\](https\\://b.c) \\<@1> \\`\\`\\`");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn a_name_reads_as_typed(name in "[-a1#>*_~`|<>@&;:/.)(\\[\\]\\\\+=!é影][-a1 #>*_~`|<>@&;:/.)(\\[\\]\\\\+=!é影]{0,12}") {
            prop_assert_eq!(read(&escape(name.trim())), Some(name.trim().to_owned()));
        }

        #[test]
        fn narration_loses_no_word_and_fits(unit in "[a*_`\\\\ 𝒳#]{1,7}", repeats in 1..600_usize) {
            let text = crate::core::text::prose(&unit.repeat(repeats), 5000).unwrap();
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            prop_assert!(read(&narration(&text)).is_some());
            for pages in [pages(&quote(&narration(&text)), 2000), hand_back(&text)] {
                prop_assert!(pages.iter().all(|page| width(page) <= 2000));
                prop_assert_eq!(letters(&pages.concat()), letters(&text));
            }
        }
    }
}
