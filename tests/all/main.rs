//! Every integration test, in one binary: each further binary would cost a link.
#![allow(clippy::unwrap_used)]

#[path = "../standin/mod.rs"]
mod standin;

mod advice;
mod away;
mod bad_files;
mod battles;
mod chaos;
mod choosing;
mod command_line;
mod direct_messages;
mod discord_troubles;
mod fair_play;
mod fighters;
mod folders;
mod groups;
mod home;
mod hosting;
mod keepsakes;
mod long_life;
mod moments;
mod monkey;
mod narration;
mod nothing_lost;
mod odds;
mod own_words;
mod permissions;
mod phone;
mod plans;
mod players_text;
mod portraits;
mod preparing;
mod privacy;
mod promises;
mod quick_characters;
mod reach;
mod recaps;
mod reminders;
mod saved_queries;
mod scale;
mod scripts;
mod settings;
mod shinobido_rules;
mod sides;
mod slow_play;
mod solo;
mod stage;
mod threads;
mod together;
mod tones;
mod tower_rules;
mod visiting;
mod web;
mod wide_fixture;
