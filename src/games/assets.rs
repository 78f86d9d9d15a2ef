//! The games' data files under `assets/`, which are built in and checked by the tests.

use serde::de::DeserializeOwned;

use crate::engine::pack_file::{self, Origin, PackFile, Part};

pub fn asset<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("built-in assets parse")
}

/// The text of a file under `assets/`.
macro_rules! text {
    ($($path:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets", $("/", $path),+))
    };
}
pub(super) use text;

/// A game's file of this name in each language. English has a twin under `grave/`, and any other may.
macro_rules! by_tone {
    ($game:literal, $file:literal) => {
        $crate::core::language::PerLanguage::new(|language| {
            use $crate::games::assets::{asset, text};
            let (wry, grave) = match language.file(concat!($game, "/", $file)) {
                Some(own) => (own, language.file(concat!($game, "/grave/", $file))),
                None => (text!($game, $file), Some(text!($game, "grave", $file))),
            };
            $crate::engine::flavour::tone::ByTone { wry: asset(wry), grave: grave.map(asset) }
        })
    };
}
pub(super) use by_tone;

/// Our packs at these paths in each language, with the English one for any that a language lacks.
macro_rules! packs {
    ($($path:literal),+) => {
        $crate::core::language::PerLanguage::new(|language| {
            $crate::games::assets::built_in(&[$(language.file($path).unwrap_or($crate::games::assets::text!($path))),+])
        })
    };
}
pub(super) use packs;

/// Our own packs, which are read and checked as anyone's are.
pub fn built_in<P: Part>(texts: &[&str]) -> Vec<P> {
    let schema = pack_file::schema::<P>();
    let read = |text: &&str| {
        let mut file = PackFile::open(text, &schema, Origin::BuiltIn);
        let part = file.part();
        let faults: Vec<String> = file.faults.into_list().iter().map(|fault| fault.in_words().to_string()).collect();
        assert!(faults.is_empty(), "{}: {faults:#?}", file.header.title);
        part
    };
    texts.iter().map(read).collect()
}
