//! Undoing what a chat or a word processor does to a file's text. Every line stays where it is, so errors can name it.

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

/// Takes off the backticks of a code block, and the name of its language.
pub fn without_fences(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Some((before, fenced)) = text.split_once('`').filter(|(before, _)| before.trim().is_empty()) else {
        return text;
    };
    let fenced = fenced.trim_start_matches('`');
    let unnamed = fenced.trim_start_matches(char::is_alphanumeric);
    // A word that a value follows is the file's first key.
    let inside = if unnamed.trim_start_matches(' ').starts_with('=') { fenced } else { unnamed };
    format!("{before}{}", inside.trim_end().trim_end_matches('`'))
}

/// Straightens the quotes that open and close strings. Those inside a string are somebody's words.
pub fn with_straight_quotes(text: &str) -> String {
    text.split_inclusive('\n').map(straightened).collect()
}

/// The same, but only in lines whose first quote is a word processor's. Its spaces become plain ones too.
pub fn without_typesetting(text: &str) -> String {
    let is_typeset =
        |line: &str| line.chars().find(|c| *c == '#' || quotes_like(*c).is_some()).is_some_and(|c| !c.is_ascii());
    let text = text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "");
    text.split_inclusive('\n').map(|line| if is_typeset(line) { straightened(line) } else { line.to_owned() }).collect()
}

fn straightened(mut line: &str) -> String {
    let mut straight = String::new();
    while let Some((at, opener)) = line.char_indices().find(|(_, c)| quotes_like(*c).is_some()) {
        straight += &line[..at];
        straight.push('"');
        line = &line[at + opener.len_utf8()..];
        let Some((end, closer)) = closing_quote(opener, line) else { break };
        straight += &line[..end].replace("\\\"", "\"").replace('"', "\\\"");
        straight.push('"');
        line = &line[end + closer.len_utf8()..];
    }
    straight + line
}

fn quotes_like(mark: char) -> Option<&'static [char]> {
    [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(&mark))
}

/// The quote that ends a string, in the `rest` of its line. Quotations inside the string are passed over.
fn closing_quote(opener: char, rest: &str) -> Option<(usize, char)> {
    let quotes = quotes_like(opener)?;
    let mut open_quotations = 0;
    let mut last_that_could = None;
    for (at, mark) in rest.char_indices().filter(|(at, c)| quotes.contains(c) && !rest[..*at].ends_with('\\')) {
        let after = &rest[at + mark.len_utf8()..];
        let could_close = after.trim_start().chars().next().is_none_or(|next| ",:}]/#".contains(next));
        let starts_a_word = after.starts_with(char::is_alphanumeric) && !rest[..at].ends_with(char::is_alphanumeric);
        if could_close && (open_quotations == 0 || (mark == opener && mark.is_ascii())) {
            return Some((at, mark));
        }
        last_that_could = could_close.then_some((at, mark)).or(last_that_could);
        open_quotations = if starts_a_word { open_quotations + 1 } else { 0.max(open_quotations - 1) };
    }
    last_that_could
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(pasted: &str) -> Result<Value, json5::Error> {
        json5::from_str(&with_straight_quotes(&without_fences(pasted)))
    }

    #[test]
    fn a_fence_may_share_a_line_with_the_sheet() {
        for pasted in ["```{a: 1}```", "```json {a: 1}```", "```json{\na: 1\n}```\n", "\n```\n{a: 1}\n```", "`{a: 1}`"]
        {
            assert_eq!(read(pasted).unwrap(), json!({"a": 1}), "{pasted}");
        }
    }

    #[test]
    fn quotes_inside_a_string_stay_as_they_were_typed() {
        let words =
            ["Lin “the Crane”", "He said “no”, “never”: twice", "a 5” blade", "Lin’s \"fist\"", "“Go”, he said", ""];
        for (words, (open, close)) in
            words.into_iter().flat_map(|it| [('“', '”'), ('„', '“'), ('‘', '’')].map(|by| (it, by)))
        {
            let pasted = format!("{{{open}a{close}: {open}{words}{close}, b: {open}x{close}}}");
            assert_eq!(read(&pasted).unwrap(), json!({"a": words, "b": "x"}), "{pasted}");
        }
        let mixed = r#"{“a”: "He said “no”, “never”", "b”: 1}"#;
        assert_eq!(read(mixed).unwrap(), json!({"a": "He said “no”, “never”", "b": 1}));
    }

    #[test]
    fn a_missing_comma_is_not_taken_for_a_missing_quote() {
        let error = read("{\n“a”: “x”\n“b”: 1\n}").unwrap_err();
        assert!(error.to_string().contains("comma"), "{error}");
    }
}
