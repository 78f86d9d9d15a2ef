//! A number that is hidden at the end of a post's text, by which recovery knows the post again.

/// Characters with no width. Each is a digit in base 4.
const DIGITS: [char; 4] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}'];
/// Every text of a message leaves room for so many characters.
pub const LENGTH: usize = 12;

/// Only its lowest 24 bits are written.
pub fn written(number: u32) -> String {
    (0..LENGTH).map(|place| DIGITS[(number >> (2 * place)) as usize % DIGITS.len()]).collect()
}

/// Whether this text ends with any.
pub fn ends(text: &str) -> bool {
    text.chars().rev().take_while(|c| DIGITS.contains(c)).count() >= LENGTH
}
