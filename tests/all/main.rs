//! Every integration test, in one binary: each further binary would cost a link.
#![allow(clippy::unwrap_used)]

#[path = "../standin/mod.rs"]
mod standin;

mod battles;
mod command_line;
mod fighters;
mod groups;
mod keepsakes;
mod odds;
mod reminders;
mod scripts;
mod shinobido_rules;
mod slow_play;
mod solo;
mod stage;
mod tower_rules;
mod words;
