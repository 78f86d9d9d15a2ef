//! A table as cards and documents, for every game alike. `parts` has the pieces that a game supplies.

pub mod cards;
pub mod chronicle;
pub mod common;
pub mod game;
pub mod home;
pub mod story;
pub mod thread;
