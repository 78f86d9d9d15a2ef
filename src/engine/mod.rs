//! A table at which any game can be played. Nothing here waits, saves or sends.

pub mod content;
pub mod draft;
pub mod game;
pub mod gm;
pub mod journal;
pub mod lobby;
pub mod record;
pub mod rules;
pub mod say;
pub mod script;
pub mod seats;
pub mod sheet_file;
pub mod table;
pub mod undo;
pub mod verify;
pub mod view;
pub mod waiting;
