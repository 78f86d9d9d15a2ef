//! The games' data files under `assets/`, which are built in and checked by the tests.

use serde::de::DeserializeOwned;

pub fn asset<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("built-in assets parse")
}
