//! Shinobido.

pub mod play;
pub mod rules;
mod tags;
pub mod view;
