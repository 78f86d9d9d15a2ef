//! Every integration test, in one binary: each further binary would cost a link.
#![allow(clippy::unwrap_used)]

#[path = "../standin/mod.rs"]
mod standin;

mod battles;
mod chaos;
mod command_line;
mod discord_troubles;
mod fighters;
mod folders;
mod groups;
mod hosting;
mod keepsakes;
mod odds;
mod permissions;
mod players_text;
mod privacy;
mod promises;
mod reminders;
mod saved_queries;
mod scale;
mod scripts;
mod shinobido_rules;
mod slow_play;
mod solo;
mod stage;
mod tower_rules;
mod wide_fixture;
