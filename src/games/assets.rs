//! The games' data files under `assets/`, which are built in and checked by the tests.

use serde::de::DeserializeOwned;

pub fn asset<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("built-in assets parse")
}

/// A game's file of this name, and its twin under `grave/`.
macro_rules! by_tone {
    ($game:literal, $file:literal) => {
        std::sync::LazyLock::new(|| $crate::engine::flavour::tone::ByTone {
            wry: $crate::games::assets::asset(include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $game,
                "/",
                $file
            ))),
            grave: $crate::games::assets::asset(include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $game,
                "/grave/",
                $file
            ))),
        })
    };
}
pub(super) use by_tone;

pub fn archetypes<T: DeserializeOwned>(text: &str) -> Vec<T> {
    #[derive(serde::Deserialize)]
    struct File<T> {
        archetypes: Vec<T>,
    }
    asset::<File<T>>(text).archetypes
}
