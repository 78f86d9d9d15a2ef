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

/// A game's file of this name, and its twin under `grave/`.
macro_rules! by_tone {
    ($game:literal, $file:literal) => {
        std::sync::LazyLock::new(|| $crate::engine::flavour::tone::ByTone {
            wry: $crate::games::assets::asset($crate::games::assets::text!($game, $file)),
            grave: Some($crate::games::assets::asset($crate::games::assets::text!($game, "grave", $file))),
        })
    };
}
pub(super) use by_tone;

/// Our own packs, which are read and checked as anyone's are.
pub fn built_in<P: Part>(texts: &[&str]) -> Vec<P> {
    let schema = pack_file::schema::<P>();
    let read = |text: &&str| {
        let mut file = PackFile::open(text, &schema, Origin::BuiltIn);
        let part = P::read(&mut file);
        let faults: Vec<String> = file.faults.into_list().iter().map(|fault| fault.in_words().to_string()).collect();
        assert!(faults.is_empty(), "{}: {faults:#?}", file.header.title);
        part
    };
    texts.iter().map(read).collect()
}
