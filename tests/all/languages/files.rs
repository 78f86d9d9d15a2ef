//! Each language's files, against the English ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::Value;

use crate::stage::Stage;

/// The keys of a pack that hold words, and not numbers or ids.
const WORDS: [&str; 21] = [
    "name",
    "title",
    "about",
    "blurb",
    "specialty",
    "specialties",
    "hint",
    "room",
    "warning",
    "hits",
    "misses",
    "defeat",
    "text",
    "wry",
    "grave",
    "briefing",
    "stakes",
    "label",
    "success",
    "failure",
    "names",
];

/// Those of every language but English.
pub fn codes() -> Vec<String> {
    let folders =
        std::fs::read_dir("locales").unwrap().map(|entry| entry.unwrap()).filter(|entry| entry.path().is_dir());
    let codes: BTreeSet<String> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    codes.into_iter().filter(|code| code != "en").collect()
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

#[derive(Default)]
pub struct Wording {
    /// Every word of every variant.
    pub wording: String,
    /// The text of each variant that is only text.
    pub variants: BTreeMap<String, String>,
    shown: BTreeSet<String>,
    chosen_by: BTreeSet<String>,
    /// That of its longest variant, with one character for an argument.
    length: usize,
}

impl Wording {
    fn add(&mut self, pattern: &Pattern<&str>) -> usize {
        let mut length = 0;
        for element in &pattern.elements {
            length += match element {
                PatternElement::TextElement { value }
                | PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::StringLiteral { value }),
                } => {
                    self.wording += value;
                    value.chars().count()
                }
                PatternElement::Placeable { expression } => self.add_expression(expression),
            };
        }
        self.wording.push(' ');
        length
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> usize {
        let before = self.wording.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_owned();
        self.wording.push(' ');
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name.to_owned());
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.chosen_by.insert(id.name.trim_end_matches("_gender").to_owned());
                }
                let mut longest = 0;
                for variant in variants {
                    if let (VariantKey::Identifier { name }, [PatternElement::TextElement { value }]) =
                        (&variant.key, &variant.value.elements[..])
                    {
                        self.variants.insert((*name).to_owned(), (*value).to_owned());
                        // A variant may be a word's ending.
                        self.wording += &format!("{before}{value} ");
                    }
                    longest = longest.max(self.add(&variant.value));
                }
                return longest;
            }
        }
        1
    }
}

/// Terms too.
pub fn messages(code: &str) -> BTreeMap<String, Wording> {
    let mut messages = BTreeMap::new();
    for file in files_under(&Path::new("locales").join(code), "ftl") {
        let text = std::fs::read_to_string(&file).unwrap();
        for entry in
            fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body
        {
            let (key, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.unwrap()),
                Entry::Term(term) => (format!("-{}", term.id.name), term.value),
                _ => continue,
            };
            let mut wording = Wording::default();
            wording.length = wording.add(&pattern);
            assert!(messages.insert(key.clone(), wording).is_none(), "{key} is twice in {code}");
        }
    }
    messages
}

/// Each file of guards, foes, missions, lines or names, by its path from the language's folder.
fn content(code: &str) -> Vec<(PathBuf, Value)> {
    let folder = Path::new("locales").join(code);
    let read = |file: PathBuf| {
        (
            file.strip_prefix(&folder).unwrap().to_owned(),
            toml::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap(),
        )
    };
    files_under(&folder, "toml").into_iter().filter(|file| !file.ends_with("commands.toml")).map(read).collect()
}

pub fn words_of_the_content(code: &str) -> String {
    fn of(value: &Value, are_words: bool) -> String {
        match value {
            Value::String(text) if are_words => format!("{} ", text.replace("{actor}", "").replace("{target}", "")),
            Value::Array(items) => items.iter().map(|item| of(item, are_words)).collect(),
            Value::Object(keys) => {
                keys.iter().map(|(key, value)| of(value, are_words || WORDS.contains(&&**key))).collect()
            }
            _ => String::new(),
        }
    }
    content(code).iter().map(|(_, file)| of(file, file["language"].is_null())).collect()
}

/// The limit of a label, a form's title or a placeholder, by the way in which its key is named.
fn limit(key: &str) -> usize {
    match key {
        _ if key.starts_with("button_") || key.contains("_do_") => 38,
        _ if key.starts_with("hint_") || key.contains("_hint_") || key.ends_with("_list") => 100,
        _ if key.starts_with("field_") || key.contains("_field_") || key.contains("_form_") => 45,
        _ => usize::MAX,
    }
}

#[test]
fn every_language_has_each_english_message_with_its_arguments_and_within_its_limit() {
    let english = messages("en");
    let mut faults = Vec::new();
    for code in codes() {
        let own = messages(&code);
        faults.extend(
            own.keys()
                .filter(|key| !key.starts_with('-') && !english.contains_key(*key))
                .map(|key| format!("{code}: {key} is unknown")),
        );
        for (key, original) in &english {
            let known = &original.shown | &original.chosen_by;
            faults.extend(
                match own.get(key) {
                    None => Some("is missing"),
                    Some(own) if !(&own.shown | &own.chosen_by).is_subset(&known) => Some("has an unknown argument"),
                    Some(own) if !(&original.shown - &original.chosen_by).is_subset(&own.shown) => {
                        Some("leaves an argument out")
                    }
                    Some(own) if own.length > limit(key).max(original.length) => Some("is too long"),
                    Some(_) => None,
                }
                .map(|fault| format!("{code}: {key} {fault}")),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_translated_pack_has_the_english_numbers_and_ids() {
    fn numbers(value: &Value) -> Value {
        match value {
            Value::Array(items) => items.iter().map(numbers).collect(),
            Value::Object(keys) => {
                let kept = keys
                    .iter()
                    .filter(|(key, _)| !WORDS.contains(&key.as_str()) && !["id", "language"].contains(&key.as_str()));
                kept.map(|(key, value)| (key.clone(), numbers(value))).collect()
            }
            other => other.clone(),
        }
    }
    for code in codes() {
        for (path, own) in content(&code).into_iter().filter(|(_, file)| !file["title"].is_null()) {
            let english: Value =
                toml::from_str(&std::fs::read_to_string(Path::new("assets").join(&path)).unwrap()).unwrap();
            assert!(own["language"] == *code && numbers(&own) == numbers(&english), "{path:?} in {code}");
            for key in ["guards", "foes", "missions"] {
                let ids = |file: &Value| {
                    Vec::from_iter(
                        file[key]
                            .as_array()
                            .into_iter()
                            .flatten()
                            .map(|item| item.get("id").unwrap_or(&item["name"]).clone()),
                    )
                };
                assert_eq!(ids(&own), ids(&english), "{path:?} in {code}");
            }
        }
    }
}

#[test]
fn every_description_and_choice_of_a_command_is_in_every_language() {
    fn check(list: &Value, field: &str, locales: usize) {
        for item in list
            .as_array()
            .into_iter()
            .flatten()
            .filter(|item| item[field].as_str().is_some_and(|text| !text.is_empty()))
        {
            let localised = item[format!("{field}_localizations")].as_object().map_or(0, |each| each.len());
            assert_eq!(localised, locales, "{}", item[field]);
            check(&item["options"], "description", locales);
            if item["name"] != "language" {
                check(&item["choices"], "name", locales);
            }
        }
    }
    // Discord has two locales for Spanish.
    check(&Stage::new(1).discord.state().commands[&0], "description", codes().len() + 1);
}
