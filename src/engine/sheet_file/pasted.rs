//! Undoing what a chat or a word processor does to a sheet's text. Every line stays where it is, so errors can name it.

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

pub fn without_fences(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// Straightens the curly quotes that open and close strings. Those inside a string are somebody's words.
pub fn with_straight_quotes(text: &str) -> String {
    let mut straight = String::new();
    let mut in_string = false;
    for (at, c) in text.char_indices() {
        let is_curly_mark = CURLY_QUOTES.contains(&c) && (!in_string || follows_a_string(&text[at + c.len_utf8()..]));
        let is_mark = (c == '"' || is_curly_mark) && !straight.ends_with('\\');
        in_string = c != '\n' && in_string != is_mark;
        straight.push(if is_mark { '"' } else { c });
    }
    straight
}

/// Whether this is what could come after the end of a string.
fn follows_a_string(rest: &str) -> bool {
    match rest.trim_start().strip_prefix(',').map(str::trim_start) {
        Some(next) => next.starts_with(['"', '}', ']', '/']) || next.starts_with(CURLY_QUOTES),
        None => rest.trim_start().starts_with([':', '}', ']', '/']),
    }
}
