//! Words and small cards that several views share.

pub mod caveats;
pub mod dialogs;
pub mod forecast;
pub mod lists;
pub mod numbers;
pub mod people;
pub mod titles;
pub mod tones;
