//! The only list of games.

pub mod shinobido;
pub mod simulation;
pub mod tower;
