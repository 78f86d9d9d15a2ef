//! A table at which any game can be played. Nothing here waits, saves or sends.
//!
//! Start at `command`, through which every change comes, and at `game`, which says what a game supplies.

pub mod absence;
mod calling;
pub mod checkpoint;
pub mod clock;
pub mod command;
mod difference;
pub mod draft;
pub mod erasure;
pub mod fairness;
pub mod finish;
pub mod flavour;
pub mod game;
pub mod gate;
pub mod gm;
pub mod journal;
pub mod lobby;
pub mod moments;
pub mod outside;
mod own_seat;
pub mod plans;
pub mod prompts;
pub mod prose;
pub mod record;
pub mod reminders;
pub mod replay;
pub mod rules;
pub mod say;
pub mod script;
pub mod seating;
pub mod settings;
pub mod sheet;
pub mod sheet_file;
pub mod snapshot;
pub mod table;
pub mod tone;
pub mod undo;
pub mod undo_request;
pub mod unsent;
pub mod verify;
pub mod view;
mod voices;
