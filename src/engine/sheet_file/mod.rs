//! A sheet as a small JSON file that a person can edit (docs/keepsakes.md).

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use super::game::Game;
use super::record;
use super::sheet::{CharacterSheet, SheetKey};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;

const VERSION: u64 = 1;
const HEADER_KEYS: [SheetKey; 2] = [SheetKey::Number("pagoda_sheet"), SheetKey::Word("game")];
/// As much of a parser's message as is passed on.
const LONGEST_CAUSE: usize = 300;

#[derive(Deserialize)]
struct Header {
    pagoda_sheet: u64,
    game: String,
}

pub fn export<G: Game>(sheet: &G::Sheet) -> String {
    let mut file = json!({"pagoda_sheet": VERSION, "game": G::GAME});
    record::add_keys(&mut file, json!(sheet));
    format!("{file:#}\n")
}

/// `keys` are those of every game, so that another game's sheet is refused as that, and not for a key.
pub fn import<G: Game>(bytes: &[u8], keys: &[SheetKey]) -> Result<G::Sheet, Refusal> {
    let file = parse(&as_json(&text::decode(bytes)?), keys)?;
    let header: Header = read(&file)?;
    require!(header.pagoda_sheet <= VERSION, newer_file);
    require!(header.game == G::GAME, sheet_other_game, game = text::echo(&header.game), wanted = G::GAME);
    let mut sheet: G::Sheet = read(&file)?;
    sheet.vet()?;
    Ok(sheet)
}

fn parse(json: &str, keys: &[SheetKey]) -> Result<Value, Refusal> {
    let mut parser = serde_json::Deserializer::from_str(json);
    let file = Respelled { keys, under: None }.deserialize(&mut parser).map_err(at_its_line)?;
    parser.end().map_err(at_its_line)?;
    Ok(file)
}

fn at_its_line(error: serde_json::Error) -> Refusal {
    let place = format!(" at line {} column {}", error.line(), error.column());
    let cause = error.to_string().replace(&place, "");
    // To the parser, the end of a line is a control character, which it has passed when it objects.
    if cause.starts_with("control character") && error.column() == 0 {
        return refusal!(sheet_unclosed, line = error.line() - 1);
    }
    refusal!(sheet_bad_line, line = error.line().max(1), cause = text::shorten(&cause, LONGEST_CAUSE))
}

fn read<T: DeserializeOwned>(file: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(file)
        .map_err(|error| refusal!(sheet_bad_value, cause = text::shorten(&error.to_string(), LONGEST_CAUSE)))
}

/// Undoes what a chat or a word processor does to JSON. Every line stays where it is, so that errors can name it.
fn as_json(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines: Vec<&str> = text.split('\n').map(|line| if is_fence(line) { "" } else { line }).collect();
    let text = lines.join("\n");
    // In a file that is JSON as it stands, curly quotes are somebody's words.
    if serde_json::from_str::<IgnoredAny>(&text).is_ok() { text } else { straighten(&text) }
}

fn is_curly(c: char) -> bool {
    matches!(c, '“' | '”' | '„' | '«' | '»')
}

/// Whether this is what could come after the end of a string.
fn follows_a_string(rest: &str) -> bool {
    match rest.trim_start().strip_prefix(',') {
        Some(next) => next.trim_start().starts_with(|c| matches!(c, '"' | '}' | ']') || is_curly(c)),
        None => rest.trim_start().starts_with([':', '}', ']']),
    }
}

/// Straightens the curly quotes that open and close strings, and makes plain the spaces that JSON does not allow.
fn straighten(text: &str) -> String {
    let mut in_string = false;
    let mut escaped = false;
    let straight = |(at, c): (usize, char)| {
        let is_curly_mark = is_curly(c) && (!in_string || follows_a_string(&text[at + c.len_utf8()..]));
        let is_quote = !escaped && (c == '"' || is_curly_mark);
        escaped = in_string && !escaped && c == '\\';
        in_string ^= is_quote;
        match c {
            _ if is_quote => '"',
            '\n' => c,
            _ if c.is_whitespace() && (!in_string || c.is_control()) => ' ',
            _ => c,
        }
    };
    text.char_indices().map(straight).collect()
}

/// Reads a value with its keys in our spelling. It checks as it goes, so that the parser can name the line.
#[derive(Clone, Copy)]
struct Respelled<'a> {
    keys: &'a [SheetKey],
    /// The key whose value this is.
    under: Option<SheetKey>,
}

impl Respelled<'_> {
    fn key<E: de::Error>(self, typed: &str) -> Result<SheetKey, E> {
        let letters = |key: &str| key.replace([' ', '-', '_'], "");
        let wanted = letters(&text::fold(typed));
        let known = HEADER_KEYS.iter().chain(self.keys).find(|key| letters(key.name()) == wanted);
        known.copied().ok_or_else(|| E::custom(plain!(sheet_unknown_key, key = text::echo(typed))))
    }

    fn checked<E: de::Error>(self, value: Value) -> Result<Value, E> {
        match (self.under, value) {
            (Some(SheetKey::Number(key)), value) if u8::deserialize(&value).is_err() => {
                Err(E::custom(plain!(sheet_not_a_number, key = key)))
            }
            (Some(SheetKey::Word(_)), Value::String(word)) => Ok(text::fold(&word).into()),
            (_, value) => Ok(value),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Respelled<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Respelled<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sheet")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(typed) = entries.next_key::<String>()? {
            let key = self.key(&typed)?;
            if object.contains_key(key.name()) {
                return Err(de::Error::custom(plain!(sheet_key_twice, key = key.name())));
            }
            object.insert(key.name().to_owned(), entries.next_value_seed(Self { under: Some(key), ..self })?);
        }
        self.checked(object.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(Self { under: None, ..self })? {
            list.push(item);
        }
        self.checked(list.into())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.checked(text.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        self.checked(number.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.checked(number.into())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        self.checked(number.into())
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value, E> {
        self.checked(flag.into())
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        self.checked(Value::Null)
    }
}
