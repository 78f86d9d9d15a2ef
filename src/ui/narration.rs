//! Reads the styles, quotes and codes that a player typed, as Discord would. All else stays as it is.

use super::chat_code::ChatCode;
use super::emphasis::{Emphasis, Mark};
use super::line::{Content, Line, Token};
use super::links;

/// The longer of two that start alike comes first.
const MARKERS: [(&str, Mark); 6] = [
    ("**", Mark::Bold),
    ("*", Mark::Italic),
    ("__", Mark::Underline),
    ("_", Mark::Italic),
    ("~~", Mark::Strike),
    ("||", Mark::Spoiler),
];
/// Discord shows it as it is typed, though it holds an escape and a marker.
const SHRUG: &str = r"¯\_(ツ)_/¯";

enum Piece<'a> {
    Text(&'a str),
    Code(&'a str),
    Other(Content),
    Marker(Marker),
    /// What follows has this mark, to the end of its row.
    RowMark(Mark),
    /// All that follows is quoted.
    QuoteToTheEnd,
}

#[derive(Clone, Copy)]
struct Marker {
    typed: &'static str,
    mark: Mark,
    /// What stands on either side of its run. The ends of the text count as spaces.
    before: char,
    after: char,
}

impl Marker {
    fn can_open(self) -> bool {
        match self.typed {
            "*" => !self.after.is_whitespace(),
            "_" => !self.after.is_whitespace() && !self.before.is_alphanumeric(),
            _ => true,
        }
    }

    fn can_close(self) -> bool {
        match self.typed {
            "*" => !self.before.is_whitespace(),
            "_" => !self.before.is_whitespace() && !self.after.is_alphanumeric(),
            _ => true,
        }
    }

    /// Whether it was plainly meant as a style, even if its author forgot to close it.
    fn lasts_to_the_end(self) -> bool {
        let starts_a_word = self.after.is_alphanumeric() || "\"'“‘«„(「『¿¡".contains(self.after);
        match self.typed {
            "_" => false,
            // Showing a secret is worse than hiding too much.
            "||" => !self.after.is_whitespace(),
            _ => starts_a_word && !self.before.is_alphanumeric(),
        }
    }
}

/// What is inside the code span with which this text starts, and the length of the whole.
fn code_at_start(text: &str) -> Option<(&str, usize)> {
    let fence = &text[..text.len() - text.trim_start_matches('`').len()];
    let rest = &text[fence.len()..];
    let (inside, after) = rest.split_at(rest.find(['`', '\n'])?);
    let is_closed = after.strip_prefix(fence).is_some_and(|after| !after.starts_with('`'));
    (matches!(fence, "`" | "``") && is_closed && !inside.trim().is_empty())
        .then_some((inside, 2 * fence.len() + inside.len()))
}

/// The length of the start of this text in which no style, code or link can begin.
fn plain_start(text: &str) -> usize {
    match text.find(['\n', '¯', '\\', '`', '*', '_', '~', '|', '<', '/']) {
        Some(slash) if text[slash..].starts_with('/') => {
            text.floor_char_boundary(slash.saturating_sub(links::BEFORE_A_SLASH))
        }
        end => end.unwrap_or(text.len()),
    }
}

/// Reads the marks with which a row starts, and returns their length.
fn read_row_marks(text: &str, follows_a_quote: bool, pieces: &mut Vec<Piece>) -> usize {
    // A phone trims the space from an empty row of a quote.
    if follows_a_quote && text.starts_with(">\n") {
        return 1;
    }
    let mut rest = text;
    for (typed, piece) in
        [(">>> ", Piece::QuoteToTheEnd), ("> ", Piece::RowMark(Mark::Quote)), ("-# ", Piece::RowMark(Mark::Small))]
    {
        if let Some(words) = rest.strip_prefix(typed) {
            pieces.push(piece);
            rest = words;
        }
    }
    text.len() - rest.len()
}

/// Reads one piece, or one run of markers, and returns its length.
fn read<'a>(before: char, text: &'a str, pieces: &mut Vec<Piece<'a>>) -> Option<usize> {
    let first = text.chars().next()?;
    if let Some(link) = links::at_start(text) {
        // These may close a style. If they do not, they become part of the link again.
        let link = link.trim_end_matches(['_', '~']);
        pieces.push(Piece::Text(link));
        return Some(link.len());
    }
    if let Some(code) = ChatCode::at_start(text) {
        let length = code.typed.len();
        pieces.push(Piece::Other(Content::Token(Token::Chat(code))));
        return Some(length);
    }
    let run = || &text[..text.len() - text.trim_start_matches(first).len()];
    let (piece, length) = match first {
        '\n' => (Piece::Other(Content::Break), 1),
        '¯' if text.starts_with(SHRUG) => (Piece::Text(SHRUG), SHRUG.len()),
        '\\' if text[1..].starts_with(|c: char| c.is_ascii_punctuation()) => (Piece::Text(&text[1..2]), 2),
        '`' => code_at_start(text).map_or((Piece::Text(run()), run().len()), |(code, all)| (Piece::Code(code), all)),
        '*' | '_' | '~' | '|' => {
            let after = text[run().len()..].chars().next().unwrap_or(' ');
            let mut rest = run();
            while let Some((typed, mark)) = MARKERS.into_iter().find(|(typed, _)| rest.starts_with(typed)) {
                pieces.push(Piece::Marker(Marker { typed, mark, before, after }));
                rest = &rest[typed.len()..];
            }
            (Piece::Text(rest), run().len())
        }
        _ => {
            let length = plain_start(text).max(first.len_utf8());
            (Piece::Text(&text[..length]), length)
        }
    };
    pieces.push(piece);
    Some(length)
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut at = 0;
    let mut row = 0;
    loop {
        let before = text[..at].chars().next_back().unwrap_or('\n');
        if before == '\n' {
            let follows_a_quote = text[std::mem::replace(&mut row, at)..at].starts_with('>');
            at += read_row_marks(&text[at..], follows_a_quote, &mut pieces);
        }
        let Some(length) = read(before, &text[at..], &mut pieces) else { break };
        at += length;
    }
    pieces
}

/// The emphasis of each piece; None for a marker that opens or closes a style, and so is not shown.
fn emphases(pieces: &[Piece]) -> Vec<Option<Emphasis>> {
    let mut emphases = vec![Some(Emphasis::from(Mark::Narration)); pieces.len()];
    let mut style = |mark: Mark, opener: usize, closer: usize| {
        for emphasis in emphases[opener..closer].iter_mut().flatten() {
            *emphasis = emphasis.and(mark);
        }
        emphases[opener] = None;
        if let Some(closer) = emphases.get_mut(closer) {
            *closer = None;
        }
    };

    let mut open: Vec<(usize, Marker)> = Vec::new();
    for (place, piece) in pieces.iter().enumerate() {
        let Piece::Marker(marker) = *piece else { continue };
        if !marker.can_open() && !marker.can_close() {
            continue;
        }
        let opener = open.extract_if(.., |(_, other)| other.typed == marker.typed).next();
        match opener {
            // With nothing between them, both are just what they are.
            Some((start, _)) if start + 1 == place => {}
            Some((start, _)) if marker.can_close() => style(marker.mark, start, place),
            _ if marker.can_open() => open.push((place, marker)),
            _ => {}
        }
    }
    for (start, marker) in open.into_iter().filter(|(_, marker)| marker.lasts_to_the_end()) {
        style(marker.mark, start, pieces.len());
    }
    emphases
}

pub fn narration(text: &str) -> Line {
    let pieces = pieces(text);
    let emphases = emphases(&pieces);
    let mut line = Line::default();
    let [mut of_the_row, mut of_the_rest] = [Emphasis::default(); 2];
    for (piece, emphasis) in pieces.into_iter().zip(emphases) {
        let Some(inline) = emphasis else { continue };
        let emphasis = inline.and(of_the_row).and(of_the_rest);
        match piece {
            Piece::RowMark(mark) => of_the_row = of_the_row.and(mark),
            Piece::QuoteToTheEnd => of_the_rest = Mark::Quote.into(),
            Piece::Other(Content::Break) => {
                of_the_row = Emphasis::default();
                line.append(Line::from(Content::Break).emphasised(inline));
            }
            Piece::Text(text) | Piece::Marker(Marker { typed: text, .. }) => line.push_text(text, emphasis),
            Piece::Code(code) => line.push_text(code, emphasis.and(Mark::Code)),
            Piece::Other(content) => line.append(Line::from(content).emphasised(emphasis)),
        }
    }
    line
}
