//! How the Tower looks.

pub mod board;
pub mod choices;
pub mod defaults;
mod duels;
pub mod editor;
pub mod exchanges;
mod forms;
pub mod game;
mod gifts;
pub mod guards;
pub mod hall;
mod labels;
pub mod lobby;
pub mod map;
pub mod odds;
pub mod orders;
pub mod packs;
pub mod panel;
pub mod planning;
pub mod preparing;
mod saga;
pub mod sheet;
pub mod story;
pub mod terms;
pub mod tools;
pub mod ways;
pub mod writing_a_guard;
