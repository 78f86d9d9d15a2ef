//! What every use case is given, and what it answers.

pub mod caller;
pub mod error;
pub mod input;
pub mod new_game;
pub mod press_counts;
pub mod reply;
