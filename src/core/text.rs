//! Text as people type it: cleaning it, comparing names, reading numbers.

use encoding_rs::UTF_8;
use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint};
use icu_properties::{CodePointMapData, CodePointSetData};

use super::refusal::{Detail, Refusal, phrase, refusal, require};

pub(crate) const NAME: usize = 32;
pub(crate) const TECHNIQUE_NAME: usize = 48;
pub(crate) const DETAIL: usize = 200;

/// Control characters, overrides of the writing direction, and the last private-use plane.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{100000}'..)
}

/// Unicode's default-ignorable code points, and the empty Braille cell.
fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) || c == '\u{2800}'
}

/// Whether there is nothing to see in it.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_unprintable(c) || is_invisible(c))
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    let classes = CodePointMapData::<BidiClass>::new();
    !text.is_ascii() && text.chars().any(|c| matches!(classes.get(c), BidiClass::RightToLeft | BidiClass::ArabicLetter))
}

/// Gives text its own direction, so that it does not reorder the numbers and names around it.
pub(crate) fn isolated(text: String) -> String {
    if has_right_to_left(&text) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// With only what is printable, and plain spaces. A no-break space stays where French has one, beside its punctuation.
fn with_plain_spaces(raw: &str) -> String {
    let plain = |(place, c): (usize, char)| match c {
        '\u{a0}' | '\u{202f}' if raw[..place].ends_with('«') => Some(c),
        '\u{a0}' | '\u{202f}' if raw[place + c.len_utf8()..].starts_with(['?', '!', ':', ';', '»']) => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c).filter(|c| !is_unprintable(*c)),
    };
    raw.char_indices().filter_map(plain).collect()
}

fn one_line(raw: &str) -> String {
    spaced_line(raw).split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn within(text: String, field: impl Into<Detail> + Clone, limit: usize) -> Result<String, Refusal> {
    let length = text.chars().count();
    require!(length <= limit, too_long, field = field, length = length, limit = limit);
    Ok(text)
}

/// One line, which may be empty. `field` is its label, for a refusal.
pub(crate) fn line(raw: &str, field: impl Into<Detail> + Clone, limit: usize) -> Result<String, Refusal> {
    within(one_line(raw), field, limit)
}

/// One line with something to see in it.
pub(crate) fn name(raw: &str, field: impl Into<Detail> + Clone, limit: usize) -> Result<String, Refusal> {
    let name = line(raw, field.clone(), limit)?;
    require!(!is_blank(&name), blank, field = field);
    Ok(name)
}

/// A line of narration keeps the spaces between its words, as Discord does.
fn spaced_line(raw: &str) -> String {
    Normalizer::new_nfc().normalize(&with_plain_spaces(raw)).trim().to_owned()
}

/// Narration: its lines are kept, without runs of empty ones.
pub(crate) fn prose(raw: &str, limit: usize) -> Result<String, Refusal> {
    let mut lines: Vec<String> = raw.split(['\n', '\u{2028}', '\u{2029}']).map(spaced_line).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    within(lines.join("\n").trim().to_owned(), phrase!(field_narration), limit)
}

/// What two spellings of one name share, whatever their case, composition, invisible marks or kind of quote and dash.
pub(crate) fn fold(name: &str) -> String {
    fold_spelling(&name.chars().filter(|c| !is_invisible(*c)).collect::<String>())
}

pub(super) fn fold_spelling(name: &str) -> String {
    let plain = |c| match c {
        '‘' | '’' | 'ʼ' | '`' => '\'',
        '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        'ς' => 'σ',
        other => other,
    };

    Normalizer::new_nfkc().normalize(&one_line(name)).chars().flat_map(char::to_lowercase).map(plain).collect()
}

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// As much of something typed as a refusal says back.
pub(crate) fn echo(typed: &str) -> String {
    shorten(typed, 2 * NAME)
}

/// Reads `−1`, `+ 2` and `３` as the numbers that they are.
pub(crate) fn number(raw: &str) -> Option<i64> {
    let text = fold(raw);
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    format!("{sign}{}", digits.trim_start()).parse().ok()
}

/// At most `limit` characters, with an ellipsis where some were cut.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

/// As much of a text as fits, in whole words and with no ellipsis. A first word that is too long is cut where it must be.
pub(crate) fn abridge(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    // A number tells namesakes apart.
    if let Some((name, number)) = text.rsplit_once(" (")
        && let Some(room @ 1..) = limit.checked_sub(number.len() + 2)
        && number.trim_end_matches(')').parse::<u8>().is_ok()
    {
        return format!("{} ({number}", abridge(name, room));
    }
    let with_the_next: String = text.chars().take(limit + 1).collect();
    let mut words: Vec<&str> = with_the_next.split(' ').collect();
    words.pop();
    // A number that begins a clause means nothing without the rest of it.
    if matches!(words[..], [.., before, last] if before.ends_with([',', ':']) && last.parse::<u8>().is_ok()) {
        words.pop();
    }
    // A label that ended in "the" or "·" would look broken.
    while words
        .pop_if(|word| word.chars().count() <= 3 && !word.contains(|c: char| c.is_uppercase() || c.is_numeric()))
        .is_some()
    {}
    if words.is_empty() {
        text.chars().take(limit).collect()
    } else {
        words.join(" ").trim_end_matches([',', ':', '…', '\u{a0}']).to_owned()
    }
}

/// As `shorten`, but it keeps the end, and counts in UTF-16 units, as a form does.
pub(crate) fn last_part(text: &str, limit: usize) -> String {
    let mut length = text.encode_utf16().count();
    if length <= limit {
        return text.to_owned();
    }
    let is_cut = |c: &char| {
        let is_over = length >= limit;
        length -= c.len_utf16();
        is_over
    };
    ['…'].into_iter().chain(text.chars().skip_while(is_cut)).collect()
}

/// A file's text: UTF-8, or whatever its byte-order mark says. UTF-16 with no mark is refused for its zero bytes.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(refusal!(not_unicode, line = text[..at].split('\n').count())),
        None => Ok(text.into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_no_break_space_beside_punctuation_is_kept() {
        let typed = "«\u{a0}Qui\u{a0}es-tu\u{202f}?\u{a0}»";
        let kept = Ok("«\u{a0}Qui es-tu\u{202f}?\u{a0}»".to_owned());
        assert_eq!([line(typed, "", 99), prose(typed, 99)], [kept.clone(), kept]);
        assert!(same_name(typed, "« Qui es-tu ? »"));
    }

    #[test]
    fn a_label_is_not_cut_after_the_first_number_of_a_clause() {
        assert_eq!(abridge("Charge 5: 2 from pile 1, 3 from pile 2", 28), "Charge 5: 2 from pile 1");
    }

    #[test]
    fn spellings_of_one_name_fold_together() {
        assert_eq!(fold("Tiger’s  Claw"), fold("tiger's claw"));
        assert_eq!(fold("Zoe\u{301}"), fold("ZOÉ"));
        assert_eq!(fold("ТЕНЬ"), fold("тень"));
        assert_ne!(fold("Ken"), fold("Kenji"));
    }

    #[test]
    fn a_file_in_another_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"{\n\"Zo\xe9\"}"), Err(refusal!(not_unicode, line = 2_usize)));
        assert_eq!(decode(b"{\0}\0"), Err(refusal!(not_unicode, line = 1_usize)));
        assert_eq!(decode(b"\xff\xfe{\0}\0").unwrap(), "{}");
    }

    #[test]
    fn numbers_are_read_as_typed() {
        assert_eq!(["−1", "+ 2", "３", "1 2", "x", ""].map(number), [Some(-1), Some(2), Some(3), None, None, None]);
    }

    #[test]
    fn a_name_must_be_visible_and_short() {
        assert_eq!(name("\u{200b} \u{202e}", "Name", NAME), Err(refusal!(blank, field = "Name")));
        let too_long = refusal!(too_long, field = "Name", length = 33, limit = 32);
        assert_eq!(name(&"x".repeat(33), "Name", NAME), Err(too_long));
        assert_eq!(name(" Lin\n the\tBold ", "Name", NAME).unwrap(), "Lin the Bold");
    }
}
