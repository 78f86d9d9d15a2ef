//! The languages, each of which is a folder of `locales/`, and the one in which messages are being worded.
//!
//! Whatever shows a document says for whom: a front end speaks its reader's language for the whole of a request, and a
//! game's thread and book are worded in the game's. Anything else, such as the command line, is English.

use std::cell::Cell;
use std::pin::Pin;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

struct Folder {
    code: &'static str,
    /// Each file's path in it, and its text.
    files: &'static [(&'static str, &'static str)],
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It is stored by its code. One that this build lacks is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Puts the earlier language back, even after a panic.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with accents, a third longer, for tests. It has another language's content, so that no plain English is left.
    pub(super) const PSEUDO: Self = Self(COUNT);

    /// Those that can be chosen.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COUNT).map(Self)
    }

    pub fn code(self) -> &'static str {
        FOLDERS.get(self.0).map_or("en-XA", |folder| folder.code)
    }

    /// In its own words. It is not read as a message, since a list of the languages would then load every catalog.
    pub fn name(self) -> &'static str {
        let mut lines = self.file("language.ftl").unwrap_or_default().lines();
        lines.find_map(|line| line.strip_prefix("-language-name = ")).unwrap_or(self.code())
    }

    /// The nearest to a locale such as `es-419`, `pt` or `de_AT.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let primary = |locale: &'_ str| locale.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let exact = (0..=COUNT).map(Self).find(|language| language.code().eq_ignore_ascii_case(locale));
        exact.or_else(|| Self::all().find(|language| primary(language.code()) == primary(locale)))
    }

    /// The first of a reader's locales that we have.
    pub fn of_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }

    /// Itself, unless it is the pseudo-language.
    pub(super) fn of_its_files(self) -> Self {
        Self(self.0.min(COUNT - 1))
    }

    /// The texts of its files whose paths pass a test.
    pub fn files(self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static str> {
        FOLDERS[self.of_its_files().0].files.iter().filter(move |(path, _)| is_wanted(path)).map(|(_, text)| *text)
    }

    pub fn file(self, path: &str) -> Option<&'static str> {
        self.files(|other| other == path).next()
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has every message of this work worded in this language.
    pub fn speaks<T>(self, work: impl FnOnce() -> T) -> T {
        let _earlier = Restore(CURRENT.replace(self));
        work()
    }

    /// The same for work that waits, and may go on in another thread.
    pub fn speaking<F: Future>(self, mut work: Pin<&mut F>) -> impl Future<Output = F::Output> {
        std::future::poll_fn(move |context| self.speaks(|| work.as_mut().poll(context)))
    }
}

impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::of_locales([code])
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

/// A value for each language, which is not made until it is needed.
pub struct PerLanguage<T> {
    make: fn(Language) -> T,
    made: [OnceLock<T>; COUNT + 1],
}

impl<T> PerLanguage<T> {
    pub const fn new(make: fn(Language) -> T) -> Self {
        Self { make, made: [const { OnceLock::new() }; COUNT + 1] }
    }

    pub fn of(&self, language: Language) -> &T {
        self.made[language.0].get_or_init(|| (self.make)(language))
    }

    pub fn current(&self) -> &T {
        self.of(Language::current())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_nearest_language() {
        let codes = ["es-419", "es-ES", "pt", "pt-BR", "de_AT.UTF-8", "FR", "en-US", "ja", "C"]
            .map(|it| Language::of_locales([it]).code());
        assert_eq!(codes, ["es", "es", "pt-BR", "pt-BR", "de", "fr", "en", "en", "en"]);
        assert!(Language::all().all(|language| language.name() != language.code()));
    }
}
