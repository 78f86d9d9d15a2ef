//! How Shinobido looks.

pub mod battle;
pub mod campaign;
pub mod check;
pub mod editor;
pub mod forecast;
pub mod game;
pub mod mission;
pub mod mode;
pub mod packs;
pub mod panel;
pub mod sheet;
pub mod sums;
pub mod terms;
pub mod tools;
