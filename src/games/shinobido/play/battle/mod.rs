//! A battle at a table, alone or as part of a mission.

pub mod arranging;
pub mod encounters;
pub mod entering;
pub mod judging;
pub mod lobby;
pub mod modifier;
pub mod moves;
pub mod orders;
pub mod planning;
pub mod players;
pub mod recruits;
pub mod rulings;
pub mod sides;
pub mod standalone;
pub mod state;
pub mod story;
pub mod veils;
pub mod ways;
