//! Turns TOML into values that fit the schema, whatever it holds. What does not fit is a fault, and gets a stand-in.

use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::faults::{Faults, Place};
use crate::core::refusal::{Phrase, phrase};
use crate::core::text;
use crate::ui::card::LONGEST_LABEL;

/// On the schema of a table: the keys of which it must have exactly one.
const ONE_OF_THESE: &str = "x-exactly-one";
const LONGEST_KEY: usize = 40;

type Written<'a> = Spanned<DeValue<'a>>;

pub(super) fn read(text: &str, schema: &Value, faults: &mut Faults) -> Value {
    let (top, errors) = DeTable::parse_recoverable(text);
    let lines: Vec<&str> = if errors.is_empty() { Vec::new() } else { text.split('\n').collect() };
    for error in errors {
        if faults.is_full() {
            break;
        }
        let line = faults.line_at(error.span().map_or(0, |span| span.start));
        faults.add_garbled(line, not_toml(lines[line - 1], error.message()));
    }
    Reader { faults }.table(top.get_ref(), schema, &Place::default()).into()
}

/// The parser's own words are English, and of its grammar.
fn not_toml(line: &str, message: &str) -> Phrase {
    let value = line.split_once('=').map(|(_, value)| value.trim_start());
    match message {
        _ if message.contains("duplicate key") => phrase!(pack_key_twice),
        _ if message.contains("escape") => phrase!(pack_backslash),
        _ if message.contains("leading zero") => phrase!(misread_leading_zero),
        _ if line.contains(|c: char| c.is_control() && !matches!(c, '\t' | '\r')) => phrase!(pack_unseen_character),
        _ if line.contains(['“', '”']) => phrase!(pack_curly_quotes),
        _ if line.matches('"').count() % 2 == 1 => phrase!(pack_unclosed_text),
        _ if value.is_some_and(|value| value.starts_with(char::is_alphabetic)) => phrase!(pack_unquoted_text),
        _ if value.is_some_and(|value| value.starts_with('"') && value.matches('"').count() > 2) => {
            phrase!(pack_inner_quotes)
        }
        _ => phrase!(pack_not_toml),
    }
}

/// A phone puts capitals and spaces into keys and words.
fn respelled(word: &str) -> String {
    text::fold(word).replace([' ', '-'], "_")
}

fn limit(schema: &Value, keyword: &str) -> Option<usize> {
    schema[keyword].as_u64()?.try_into().ok()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// The forms that a value may take.
fn forms(schema: &Value) -> Vec<&Value> {
    match ["anyOf", "oneOf"].iter().find_map(|keyword| schema[keyword].as_array()) {
        Some(several) => several.iter().flat_map(forms).collect(),
        None => vec![schema],
    }
}

fn words<'a>(forms: &[&'a Value]) -> Vec<&'a str> {
    forms.iter().flat_map(|form| strings(&form["enum"]).chain(form["const"].as_str())).collect()
}

fn stand_in(schema: &Value) -> Value {
    let forms = forms(schema);
    let form = forms[0];
    match form["type"].as_str() {
        _ if !schema["default"].is_null() => schema["default"].clone(),
        Some("string") => words(&forms).first().copied().unwrap_or("?").into(),
        Some("integer") => limit(form, "minimum").unwrap_or_default().into(),
        Some("array") => vec![stand_in(&form["items"]); limit(form, "minItems").unwrap_or_default()].into(),
        Some("object") => strings(&form["required"]).map(|key| (key, stand_in(&form["properties"][key]))).collect(),
        _ => false.into(),
    }
}

struct Reader<'a> {
    faults: &'a mut Faults,
}

impl Reader<'_> {
    /// `key` is the one that it is under.
    fn value(&mut self, written: &Written, schema: &Value, place: &Place, key: &str) -> Value {
        self.faults.locate(place, written.span().start);
        self.in_some_form(written, schema, place, key).unwrap_or_else(|cause| {
            self.faults.spoil(place, cause);
            stand_in(schema)
        })
    }

    fn in_some_form(&mut self, written: &Written, schema: &Value, place: &Place, key: &str) -> Result<Value, Phrase> {
        let forms = forms(schema);
        let of_type = |name: &'static str| forms.iter().copied().filter(move |form| form["type"] == name);
        let (words, number, list) = (words(&forms), of_type("integer").next(), of_type("array").next());
        match written.get_ref() {
            DeValue::String(typed) if !words.is_empty() => Ok(self.word(typed, &words, place, key).into()),
            DeValue::String(typed) if let Some(form) = of_type("string").next() => line_or_prose(typed, form, key),
            DeValue::String(typed) if let Some(form) = number => in_range(text::number(typed), form, key),
            DeValue::Integer(typed) if let Some(form) = number => {
                in_range(i64::from_str_radix(typed.as_str(), typed.radix()).ok(), form, key)
            }
            DeValue::Boolean(flag) if of_type("boolean").next().is_some() => Ok((*flag).into()),
            DeValue::Table(table) if let Some(form) = likeliest(table, of_type("object")) => {
                Ok(self.table(table, form, place).into())
            }
            DeValue::Array(items) if let Some(form) = list => self.list(items, form, place, key),
            // One item may stand for a list of one.
            DeValue::String(_) | DeValue::Table(_) if let Some(form) = list => {
                self.list(std::slice::from_ref(written), form, place, key)
            }
            _ => Err(phrase!(pack_wrong_kind, key = key, kind = forms[0]["type"].as_str().unwrap_or_default())),
        }
    }

    fn word<'a>(&mut self, typed: &str, words: &[&'a str], place: &Place, key: &str) -> &'a str {
        let respelled = respelled(typed);
        words.iter().copied().find(|word| *word == respelled).unwrap_or_else(|| {
            let cause = phrase!(pack_unknown_word, key = key, word = text::echo(typed));
            self.faults.add_unknown(place, cause, typed, words).unwrap_or(words[0])
        })
    }

    fn list(&mut self, items: &[Written], form: &Value, place: &Place, key: &str) -> Result<Value, Phrase> {
        let (least, most) = (limit(form, "minItems").unwrap_or_default(), limit(form, "maxItems").unwrap_or_default());
        if !(least..=most).contains(&items.len()) {
            return Err(phrase!(pack_list_length, key = key, count = items.len(), least = least, most = most));
        }
        Ok(items
            .iter()
            .enumerate()
            .map(|(index, item)| self.value(item, &form["items"], &place.at(index), key))
            .collect())
    }

    fn table(&mut self, table: &DeTable, form: &Value, place: &Place) -> Map<String, Value> {
        match form["properties"].as_object() {
            Some(properties) => self.with_our_keys(table, form, properties, place),
            None => self.with_the_authors_keys(table, form, place),
        }
    }

    fn with_the_authors_keys(&mut self, table: &DeTable, form: &Value, place: &Place) -> Map<String, Value> {
        let most = limit(form, "maxProperties").unwrap_or(usize::MAX);
        if table.len() > most {
            self.faults.spoil(place, phrase!(pack_too_many_keys, count = table.len(), most = most));
            return Map::new();
        }
        let mut object = Map::new();
        for (key, value) in table {
            match text::name(key.get_ref(), &text::echo(key.get_ref()), LONGEST_KEY) {
                Ok(key) => drop(
                    object.insert(key.clone(), self.value(value, &form["additionalProperties"], &place.at(&key), &key)),
                ),
                Err(refusal) => self.faults.add_on_line(self.faults.line_at(key.span().start), refusal.0),
            }
        }
        object
    }

    fn with_our_keys(
        &mut self,
        table: &DeTable,
        form: &Value,
        known: &Map<String, Value>,
        place: &Place,
    ) -> Map<String, Value> {
        let mut object = Map::new();
        for (typed, value) in table {
            let Some(key) = self.key(typed, table, known, place) else { continue };
            let is_blank = value.get_ref().as_str().is_some_and(|text| text.trim().is_empty());
            if object.contains_key(key) {
                self.faults.add_on_line(self.faults.line_at(typed.span().start), phrase!(pack_key_twice));
            } else if !is_blank || strings(&form["required"]).any(|required| required == key) {
                object.insert(key.to_owned(), self.value(value, &known[key], &place.at(key), key));
            }
        }
        for (key, schema) in known.iter().filter(|(key, _)| !object.contains_key(*key)).collect::<Vec<_>>() {
            if strings(&form["required"]).any(|required| required == key) {
                self.faults.spoil(&place.at(key), phrase!(pack_missing_key, key = key));
            } else if schema["default"].is_null() {
                continue;
            }
            object.insert(key.clone(), stand_in(schema));
        }
        let alternatives: Vec<&str> = strings(&form[ONE_OF_THESE]).collect();
        if !alternatives.is_empty() && alternatives.iter().filter(|key| object.contains_key(**key)).count() != 1 {
            self.faults.add(place, phrase!(pack_exactly_one, keys = alternatives.join(", ")));
        }
        object
    }

    /// A key that is misspelt is read as the one that was meant, so that it is one fault and not two.
    fn key<'a>(
        &mut self,
        typed: &Spanned<impl AsRef<str>>,
        table: &DeTable,
        known: &'a Map<String, Value>,
        place: &Place,
    ) -> Option<&'a str> {
        let word = typed.get_ref().as_ref();
        if let Some((key, _)) = known.get_key_value(word).or_else(|| known.get_key_value(&respelled(word))) {
            return Some(key);
        }
        let place = place.at(text::echo(word));
        let keys: Vec<&str> = known.keys().map(String::as_str).collect();
        self.faults.locate(&place, typed.span().start);
        let near = self.faults.add_unknown(&place, phrase!(pack_unknown_key, key = text::echo(word)), word, &keys);
        near.filter(|near| !table.contains_key(*near))
    }
}

/// The form that has any of the table's keys, or else the first.
fn likeliest<'a>(table: &DeTable, mut forms: impl Iterator<Item = &'a Value> + Clone) -> Option<&'a Value> {
    let shares_a_key = |form: &&Value| table.keys().any(|key| !form["properties"][respelled(key.get_ref())].is_null());
    forms.clone().skip(1).find(shares_a_key).or(forms.next())
}

fn in_range(number: Option<i64>, form: &Value, key: &str) -> Result<Value, Phrase> {
    let (least, most) =
        (form["minimum"].as_i64().unwrap_or_default(), form["maximum"].as_i64().unwrap_or(u8::MAX.into()));
    let number = number.filter(|number| (least..=most).contains(number));
    number.map(Value::from).ok_or_else(|| phrase!(pack_out_of_range, key = key, least = least, most = most))
}

fn line_or_prose(typed: &str, form: &Value, key: &str) -> Result<Value, Phrase> {
    let most = limit(form, "maxLength").unwrap_or_default();
    let cleaned =
        if most <= text::DETAIL { text::line(typed, key, usize::MAX) } else { text::prose(typed, usize::MAX) };
    let cleaned = cleaned.map_err(|refusal| refusal.0)?;
    match cleaned.chars().count() {
        length if length > most => {
            Err(phrase!(pack_too_long, key = key, length = length, most = most, label = most <= LONGEST_LABEL))
        }
        _ if text::is_blank(&cleaned) => Err(phrase!(pack_blank, key = key)),
        _ => Ok(cleaned.into()),
    }
}
