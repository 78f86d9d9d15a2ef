//! The commands' descriptions and choices in each language, from its `commands.toml`. Their names stay English.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::core::language::Language;

/// Discord refuses any other.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

/// For each of Discord's locales that we have, its words under their English.
type Translations = Vec<(&'static str, HashMap<String, String>)>;

pub(super) fn localise(commands: &mut Value) {
    let read = |locale| Some((locale, toml::from_str(Language::of_locale(locale)?.file("commands.toml")?).ok()?));
    localise_each(commands, "description", &LOCALES.into_iter().filter_map(read).collect());
}

fn localise_each(list: &mut Value, field: &str, translations: &Translations) {
    for item in list.as_array_mut().into_iter().flatten() {
        let english = item[field].as_str().unwrap_or_default();
        let localised: Value =
            translations.iter().filter_map(|(locale, words)| Some((*locale, json!(words.get(english)?)))).collect();
        if !english.is_empty() {
            item[format!("{field}_localizations")] = localised;
        }
        // The languages are files, so no type of the command's can list them.
        if item["name"] == "language" {
            item["choices"] =
                Language::all().map(|language| json!({"name": language.name(), "value": language.code()})).collect();
        }
        for (key, field) in [("options", "description"), ("choices", "name")] {
            item.get_mut(key).into_iter().for_each(|list| localise_each(list, field, translations));
        }
    }
}
