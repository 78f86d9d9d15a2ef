//! A table at which any game can be played. Nothing here waits, saves or sends.
//!
//! Start at `command`, through which every change comes, and at `game`, which says what a game supplies.

pub mod commands;
pub mod draft;
pub mod flavour;
pub mod journal;
pub mod record;
pub mod rules;
pub mod settings;
pub mod sheet_file;
pub mod snapshot;
pub mod story;
pub mod table;
pub mod turns;
pub mod undo;
pub mod unsent;
