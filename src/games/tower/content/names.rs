//! The names that the bot makes up for a fighter.

use serde::Deserialize;

use crate::core::choice::{mix, pick};
use crate::core::language::PerLanguage;
use crate::engine::flavour::tone::{ByTone, Inspiration};
use crate::games::assets::by_tone;

#[derive(Deserialize)]
pub struct ReadyMade {
    pub name: String,
    pub look: String,
    pub drive: String,
}

#[derive(Deserialize)]
struct Names {
    adjectives: Vec<String>,
    subjects: Vec<String>,
    verbs: Vec<String>,
    objects: Vec<String>,
    fighters: Vec<ReadyMade>,
}

static NAMES: PerLanguage<ByTone<Names>> = by_tone!("tower", "names.toml");

/// A name in the game's pattern: adjective, noun, verb, noun.
fn technique_name(Inspiration { tone, salt }: Inspiration) -> String {
    let names = NAMES.current().names(tone);
    let parts = [(&names.adjectives, "a"), (&names.subjects, "s"), (&names.verbs, "v"), (&names.objects, "o")];
    // A language whose adjectives must agree with their nouns puts them among its subjects, and leaves that list blank.
    parts.map(|(words, purpose)| pick(words, salt, purpose).as_str()).join(" ").trim().to_owned()
}

/// One that starts with another word than these do, since a button may show little more of it.
pub fn technique_name_unlike(others: &[String], inspiration: Inspiration) -> String {
    let starts_alike = |name: &str, other: &str| name.split(' ').next() == other.split(' ').next();
    let salts = std::iter::successors(Some(inspiration.salt), |salt| Some(mix(*salt, "again")));
    let mut names = salts.take(20).map(|salt| technique_name(Inspiration { salt, ..inspiration }));
    names
        .find(|name| !others.iter().any(|other| starts_alike(name, other)))
        .unwrap_or_else(|| technique_name(inspiration))
}

pub fn ready_made(Inspiration { tone, salt }: Inspiration) -> &'static ReadyMade {
    pick(&NAMES.current().names(tone).fighters, salt, "fighter")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::language::Language;
    use crate::core::text;
    use crate::engine::flavour::tone::Tone;

    #[test]
    fn a_new_name_starts_unlike_the_others() {
        for (language, salt) in Language::all().flat_map(|language| (0..100).map(move |salt| (language, salt))) {
            let inspiration = Inspiration { tone: Tone::Wry, salt };
            let first = language.speaks(|| technique_name(inspiration));
            let second = language.speaks(|| technique_name_unlike(std::slice::from_ref(&first), inspiration));
            assert_ne!(first.split(' ').next(), second.split(' ').next());
        }
    }

    #[test]
    fn generated_names_fit_a_sheet() {
        for (tone, language) in
            Language::all().map(|language| (Tone::Wry, language)).chain([(Tone::Grave, Language::ENGLISH)])
        {
            let mut names = (0..2000).map(|salt| language.speaks(|| technique_name(Inspiration { tone, salt })));
            assert!(names.all(|name| name.chars().count() <= text::TECHNIQUE_NAME));
        }
    }
}
