//! What serde says of a value that it cannot read, in our words. Its own are English, and name Rust's types.

use super::refusal::plain;
use super::text;

/// Any other message, such as one of our own refusals, is returned as it is.
pub fn in_our_words(message: impl ToString) -> String {
    let message = message.to_string();
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((&message, ""));
    let first = || text::echo(found.split_once('`').map_or("", |(_, word)| word.trim_end_matches('`')));
    let is_an_integer =
        |name: &str| name.strip_prefix(['u', 'i']).is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok());
    let kind = match (message.split([' ', ':']).take(2).collect::<Vec<_>>().as_slice(), expected) {
        (["missing", "field"], _) => return plain!(missing_key, key = first()),
        (["unknown", "field" | "variant"], _) => {
            return plain!(
                misread_word,
                word = first(),
                known = expected.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ")
            );
        }
        (["invalid", "length"], _) if let Some(count) = expected.split(' ').find_map(|it| it.parse::<u32>().ok()) => {
            return plain!(misread_length, count = count);
        }
        (["invalid", "value"], name) if is_an_integer(name) => "range",
        (["invalid", "type"], name) if is_an_integer(name) => "number",
        (["invalid", "type"], "a boolean") => "flag",
        (["invalid", "type"], name) if name.contains("sequence") || name.contains("array") => "list",
        (["invalid", "type"], name) if name.contains("map") || name.contains("struct") => "keys",
        (["invalid", "type"], name) if name.contains("string") || name.contains("enum") => "text",
        (["invalid", "type" | "value" | "length"], _) => "other",
        _ => return message,
    };
    plain!(misread_value, kind = kind)
}

/// The same with the value, for the command line. serde cannot always say which key it was under.
pub fn with_the_value(message: impl ToString) -> String {
    let message = message.to_string();
    let complaint = message.strip_prefix("invalid type: ").or(message.strip_prefix("invalid value: "));
    match complaint.and_then(|complaint| complaint.rsplit_once(", expected ")) {
        Some((found, _)) => format!("{} Found: {}", in_our_words(&message), text::echo(found)),
        None => in_our_words(message),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Sample {
        count: u8,
        name: String,
        on: bool,
        pair: [u8; 2],
        range: Option<std::ops::Range<u8>>,
    }

    #[test]
    fn no_complaint_names_a_rust_type() {
        for (value, complaint) in [
            (json!({"count": "x, expected a map"}), "It must be a whole number, with no quotation marks."),
            (json!({"count": 300}), "The number is out of range."),
            (json!({"name": 1}), "It must be text, in quotation marks."),
            (json!({"on": "yes"}), "It must be true or false."),
            (json!({"pair": 1}), "It must be a list."),
            (json!({"pair": [1]}), "The list must have 2 items."),
            (json!({"range": 1}), "It must be a set of keys, each with its value."),
            (json!({"range": {"start": 1}}), "\"end\" is missing."),
            (json!({"na`m": 1}), "\"na`m\" is not known here. Use one of these: count, name, on, pair, range."),
        ] {
            assert_eq!(in_our_words(Sample::deserialize(value).unwrap_err()), complaint);
        }
        assert!(
            with_the_value(Sample::deserialize(json!({"count": "1"})).unwrap_err()).ends_with("Found: string \"1\"")
        );
    }
}
