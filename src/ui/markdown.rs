//! A line as Markdown, in which players' text stays text.

use std::borrow::Cow;

use super::emphasis::{self, Mark, Node};
use super::line::{Content, Line, Token};
use super::links::{self, Piece};
use crate::core::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Discord,
    /// It has no underline, and takes no style that begins or ends with punctuation inside a word.
    CommonMark,
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    dialect: Dialect,
    draw: &'a dyn Fn(&Token) -> String,
    /// The narration that this is part of has set the direction of its text.
    in_narration: bool,
}

/// Each token is written as `draw` has it.
pub fn write(line: &Line, dialect: Dialect, draw: &dyn Fn(&Token) -> String) -> String {
    Writer { dialect, draw, in_narration: false }.nodes(&emphasis::nested(line.spans()))
}

impl Writer<'_> {
    fn nodes(self, nodes: &[Node]) -> String {
        let mut markdown = String::new();
        for (place, node) in nodes.iter().enumerate() {
            let written: Cow<str> = match node {
                Node::Content(Content::Ours(words)) => words.as_ref().into(),
                Node::Content(Content::Text(text)) => self.isolate(with_links(text)).into(),
                Node::Content(Content::Token(token)) => (self.draw)(token).into(),
                Node::Content(Content::Break) => "\n".into(),
                Node::Marked(mark, inside) => {
                    let before = markdown.chars().next_back();
                    self.marked(*mark, inside, [before, nodes.get(place + 1).and_then(first_character)]).into()
                }
            };
            // The stars that close one style would run into those that open the next.
            if markdown.ends_with('*') && written.starts_with('*') {
                markdown.push('\u{200b}');
            }
            markdown += &written;
        }
        markdown
    }

    fn isolate(self, markdown: String) -> String {
        if self.in_narration { markdown } else { text::isolated(markdown) }
    }

    /// `beside` is what stands before it and after it.
    fn marked(self, mark: Mark, inside: &[Node], beside: [Option<char>; 2]) -> String {
        let (marker, tag) = match mark {
            Mark::Narration => return self.isolate(Self { in_narration: true, ..self }.nodes(inside)),
            Mark::Code => return code(inside).unwrap_or_else(|| unindented(self.nodes(inside))),
            Mark::Quote => return format!("> {}", self.nodes(inside)),
            Mark::Small if self.dialect == Dialect::Discord => return format!("-# {}", self.nodes(inside)),
            Mark::Small => return format!("<small>{}</small>", self.nodes(inside)),
            Mark::Spoiler => ("||", None),
            Mark::Strike => ("~~", Some("s")),
            Mark::Underline => ("__", Some("u")),
            Mark::Bold => ("**", Some("strong")),
            Mark::Italic => ("*", Some("em")),
        };
        let written = self.nodes(inside);
        // A marker must touch its words.
        let words = written.trim();
        let (space_before, rest) = written.split_at(written.len() - written.trim_start().len());
        let space_after = &rest[words.len()..];

        let is_letter = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        let opens_badly = is_letter(beside[0]) && !is_letter(written.chars().next());
        let closes_badly = is_letter(beside[1]) && !is_letter(written.chars().next_back());
        let needs_a_tag =
            self.dialect == Dialect::CommonMark && (mark == Mark::Underline || opens_badly || closes_badly);
        match tag {
            _ if words.is_empty() => written,
            Some(tag) if needs_a_tag => format!("<{tag}>{written}</{tag}>"),
            _ => format!("{space_before}{marker}{words}{marker}{space_after}"),
        }
    }
}

fn first_character(node: &Node) -> Option<char> {
    match node {
        Node::Content(Content::Ours(words)) => words.chars().next(),
        Node::Content(Content::Text(text)) => text.chars().next(),
        _ => None,
    }
}

/// Four spaces at the start of a line would begin a block of code.
fn unindented(markdown: String) -> String {
    if markdown.starts_with(' ') { format!(" {}", markdown.trim_start()) } else { markdown }
}

/// Nothing can be escaped in code, so there is none for text that could close it, or a style around it.
fn code(inside: &[Node]) -> Option<String> {
    let mut code = String::new();
    for node in inside {
        match node {
            Node::Content(Content::Ours(words)) => code += words,
            Node::Content(Content::Text(text)) => code += text,
            _ => return None,
        }
    }
    let is_safe = !["`", "*", "__", "~~", "||"].iter().any(|marker| code.contains(marker));
    (is_safe && !code.ends_with('\\')).then(|| format!("`{code}`"))
}

/// In angle brackets a link needs no escaping, shows its true address and brings no preview.
fn with_links(text: &str) -> String {
    let mut markdown = String::with_capacity(text.len());
    for piece in links::pieces(text) {
        match piece {
            Piece::Text(text) => escape(text, &mut markdown),
            Piece::Link(address) => markdown += &format!("<{address}>"),
        }
    }
    markdown
}

/// Any piece of text may come to stand at the start of a line.
fn escape(text: &str, markdown: &mut String) {
    let (indent, text) = text.split_at(text.len() - text.trim_start().len());
    *markdown += indent;
    let mut only_digits_so_far = true;
    let mut chars = text.chars().enumerate().peekable();
    while let Some((place, c)) = chars.next() {
        let next = chars.peek().map(|(_, next)| *next);
        let is_special = match c {
            '\\' | '`' | '|' | '*' | '_' | '~' | '[' | ']' | '<' => true,
            '#' | '-' | '+' | '>' | '=' => place == 0,
            '.' | ')' => only_digits_so_far && place > 0,
            // An address of any other scheme stays text.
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
        write(line, Dialect::Discord, &|_| String::new())
    }

    /// The text that a Markdown reader finds, or None if it finds more than paragraphs and emphasis.
    fn read(markdown: &str) -> Option<String> {
        let text = |event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.to_string()),
            Event::Start(Tag::Paragraph | Tag::Emphasis | Tag::Strong) | Event::SoftBreak => Some(String::new()),
            Event::End(TagEnd::Paragraph | TagEnd::Emphasis | TagEnd::Strong) => Some(String::new()),
            _ => None,
        };
        Parser::new(markdown).map(text).collect()
    }

    #[test]
    fn every_style_works_and_nests() {
        let as_typed = [
            "a *quick* and **hard** kick, ***now***",
            "**a *b* c** and *d **e** f*",
            "||a ~~b __c `d_e` f__~~||",
            "彼は**「待て」**と言った",
        ];
        for typed in as_typed {
            assert_eq!(written(&narration(typed)), typed);
        }
        let told = |typed| written(&narration(typed));
        assert_eq!(told("_one_ || two || **three***four*"), "*one*  ||two||  **three**\u{200b}*four*");
        assert_eq!(told("he is ||the killer"), "he is ||the killer||");
    }

    #[test]
    fn a_quote_or_small_text_is_a_whole_row() {
        let told = |typed| written(&narration(typed));
        for typed in ["a\n> *b* c\n> -# d\n-# e\nf", "> **a**"] {
            assert_eq!(told(typed), typed);
        }
        assert_eq!(told("a\n>>> b\nc"), "a\n> b\n> c");
        assert_eq!(told("> a\n>\n> b"), "> a\n\n> b");
        assert_eq!(told("a > b\n>c\n-#d\n>"), "a > b\n\\>c\n\\-#d\n\\>");
    }

    #[test]
    fn what_is_no_style_stays_as_typed() {
        let told = |typed| written(&narration(typed));
        assert_eq!(told("ね~~。 a mark (*)"), "ね\\~\\~。 a mark (\\*)");
        assert_eq!(told("|| || # Big"), "  \\# Big");
        assert_eq!(told("# 2 * 3, d*mn, snake_case_name"), "\\# 2 \\* 3, d\\*mn, snake\\_case\\_name");
        assert_eq!(told("**** a || b \\*c\\* ``` <@x>"), "\\*\\*\\*\\* a \\|\\| b \\*c\\* \\`\\`\\` \\<@x>");
    }

    #[test]
    fn escapes_and_spaces_read_as_discord_shows_them() {
        let shown = [
            (r"\# 1", "# 1"),
            (r"\> no", "> no"),
            (r"a\\b c\d", r"a\b c\d"),
            (r"¯\_(ツ)_/¯", r"¯\_(ツ)_/¯"),
            ("`a   b`", "a   b"),
            ("Title\n==", "Title=="),
        ];
        for (typed, seen) in shown {
            let line = narration(&text::prose(typed, 100).unwrap());
            for dialect in [Dialect::Discord, Dialect::CommonMark] {
                assert_eq!(read(&write(&line, dialect, &|_| String::new())).as_deref(), Some(seen));
            }
        }
    }

    #[test]
    fn a_link_shows_its_true_address() {
        let told = |typed| written(&narration(typed));
        for link in [
            "https://hi.wikipedia.org/wiki/हिन्दी",
            "https://a.jp/ジョン・レノン",
            "https://youtu.be/abc_",
            "https://a.org/*/b",
        ] {
            assert_eq!(written(&narration(&format!("{link}。<{link}>"))), format!("<{link}>。<{link}>"));
        }
        assert_eq!(told("notdiscord.gg/abc www.discord.gg/abc"), "notdiscord.gg/abc <https://www.discord.gg/abc>");
        assert_eq!(
            told("_https://example.org/a_b_c_, discord.gg/abc."),
            "*<https://example.org/a_b_c>*, <https://discord.gg/abc>."
        );
        assert_eq!(told("[a](https://b.org/d_(e))"), "\\[a\\](<https://b.org/d_(e)>)");
    }

    #[test]
    fn common_mark_gets_tags_where_it_would_take_no_marker() {
        let line = narration("彼は**「待て」**と __b__ **c**");
        assert_eq!(
            write(&line, Dialect::CommonMark, &|_| String::new()),
            "彼は<strong>「待て」</strong>と <u>b</u> **c**"
        );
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
