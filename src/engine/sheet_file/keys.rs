//! Other spellings of a sheet's keys and words.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::core::refusal::plain;
use crate::core::text;
use crate::engine::table::sheet::SheetKey;

const HEADER_KEYS: [SheetKey; 3] =
    [SheetKey::Number("pagoda_sheet"), SheetKey::Word("game"), SheetKey::Other("portrait")];

/// Reads a value with its keys in our spelling. It checks as it goes, so that the parser can name the line.
#[derive(Clone, Copy)]
pub struct Respelled<'a> {
    keys: &'a [SheetKey],
    /// The key whose value this is.
    under: Option<SheetKey>,
}

impl<'a> Respelled<'a> {
    pub fn new(keys: &'a [SheetKey]) -> Self {
        Self { keys, under: None }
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
        while let Some(key) = entries.next_key_seed(NewKey { keys: self.keys, read_so_far: &object })? {
            object.insert(key.name().to_owned(), entries.next_value_seed(Self { under: Some(key), ..self })?);
        }
        // A null is a key left out.
        object.retain(|_, value| !value.is_null());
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

/// Reads a key of an object, in any spelling. It must be one that a sheet has, and that the object does not yet.
struct NewKey<'a> {
    keys: &'a [SheetKey],
    read_so_far: &'a Map<String, Value>,
}

impl<'de> DeserializeSeed<'de> for NewKey<'_> {
    type Value = SheetKey;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<SheetKey, D::Error> {
        parser.deserialize_str(self)
    }
}

impl Visitor<'_> for NewKey<'_> {
    type Value = SheetKey;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<SheetKey, E> {
        let letters = |key: &str| key.replace([' ', '-', '_'], "");
        let wanted = letters(&text::fold(typed));
        match HEADER_KEYS.iter().chain(self.keys).find(|key| letters(key.name()) == wanted) {
            Some(key) if self.read_so_far.contains_key(key.name()) => {
                Err(E::custom(plain!(sheet_key_twice, key = key.name())))
            }
            Some(key) => Ok(*key),
            None => Err(E::custom(plain!(sheet_unknown_key, key = text::echo(typed)))),
        }
    }
}
