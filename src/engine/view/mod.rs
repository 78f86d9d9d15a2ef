//! A table as cards and documents, for every game alike. `parts` has the pieces that a game supplies.

pub mod characters;
pub mod chronicle;
mod chronicle_page;
mod clocks;
pub mod forecast;
pub mod game_list;
pub mod gm_panel;
pub mod help;
pub mod home;
pub mod live_card;
pub mod moments;
pub mod my_turn;
pub mod narrating;
pub mod numbers;
pub mod panels;
pub mod parts;
pub mod planning;
pub mod privacy;
pub mod recap;
pub mod settings_card;
pub mod sheet_cards;
pub mod speaking;
pub mod story;
pub mod thread;
pub mod tones;
pub mod turns;
pub mod typed_messages;
