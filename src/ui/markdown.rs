//! A line as Markdown, in which players' text stays text. It reads the same in Discord and by CommonMark.

use super::line::{Content, Emphasis, Line, Token};

/// Each token is written as `draw` has it.
pub fn write(line: &Line, draw: &dyn Fn(&Token) -> String) -> String {
    let mut markdown = String::new();
    for run in line.spans().chunk_by(|one, next| one.emphasis == next.emphasis) {
        let Emphasis { bold, italic, code } = run[0].emphasis;
        let marks = [(bold, "**"), (italic, "*"), (code, "`")];
        let marks = marks.iter().filter(|(is_used, _)| *is_used).map(|(_, mark)| *mark);
        markdown.extend(marks.clone());
        for span in run {
            match &span.content {
                Content::Ours(words) => markdown += words,
                Content::Text(text) => escape(text, &mut markdown),
                Content::Token(token) => markdown += &draw(token),
                Content::Break => markdown.push('\n'),
            }
        }
        markdown.extend(marks.rev());
    }
    markdown
}

/// Any piece of text may come to stand at the start of a line.
fn escape(text: &str, markdown: &mut String) {
    let mut only_digits_so_far = true;
    let mut chars = text.chars().enumerate().peekable();
    while let Some((place, c)) = chars.next() {
        let next = chars.peek().map(|(_, next)| *next);
        let is_special = match c {
            '\\' | '`' | '|' | '*' | '_' | '~' | '[' | ']' | '<' => true,
            '#' | '-' | '+' | '>' => place == 0,
            '.' | ')' => only_digits_so_far && place > 0,
            // A bare link would show our backslashes, and bring a preview with it.
            ':' => next == Some('/'),
            '&' => next.is_some_and(|next| next.is_ascii_alphabetic() || next == '#'),
            '@' => matches!(next, Some('e' | 'h')),
            _ => false,
        };
        only_digits_so_far &= c.is_ascii_digit();
        if is_special {
            markdown.push('\\');
        }
        markdown.push(c);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use pulldown_cmark::{Event, Parser, Tag, TagEnd};

    use super::*;
    use crate::core::text;
    use crate::ui::narration::narration;

    fn written(line: &Line) -> String {
        write(line, &|_| String::new())
    }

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
        let told = |typed| written(&narration(typed));
        assert_eq!(told("a *quick* and **hard** _kick_, ***now***"), "a *quick* and **hard** *kick*, ***now***");
        assert_eq!(
            told("**open\n# big ||x|| snake_case_name"),
            "\\*\\*open\n\\# big \\|\\|x\\|\\| snake\\_case\\_name"
        );
        assert_eq!(told("[a](https://b.c) <@1> ```"), "\\[a\\](https\\://b.c) \\<@1> \\`\\`\\`");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn a_name_reads_as_typed(name in "[-a1#>*_~`|<>@&;:/.)(\\[\\]\\\\+=!é影][-a1 #>*_~`|<>@&;:/.)(\\[\\]\\\\+=!é影]{0,12}") {
            prop_assert_eq!(read(&written(&name.trim().into())), Some(name.trim().to_owned()));
        }

        #[test]
        fn narration_is_only_text_and_emphasis(unit in "[a*_`\\\\ 𝒳#]{1,7}", repeats in 1..20_usize) {
            let typed = text::prose(&unit.repeat(repeats), 5000).unwrap();
            prop_assert!(read(&written(&narration(&typed))).is_some());
        }
    }
}
