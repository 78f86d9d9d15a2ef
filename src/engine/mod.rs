//! A table at which any game can be played. Nothing here shows, waits, saves or sends.
//!
//! Every change comes through `commands::decide`. Each folder imports only those before it in this order: `rules`,
//! `flavour`, `table`, `journal`, `draft`, `story`, `play`, `record`, `turns`, `undo`, `commands`.

pub mod commands;
pub mod draft;
pub mod flavour;
pub mod journal;
pub mod pack_file;
pub mod play;
pub mod record;
pub mod rules;
pub mod settings;
pub mod sheet_file;
pub mod story;
pub mod table;
pub mod turns;
pub mod undo;
