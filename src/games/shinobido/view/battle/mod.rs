//! How a battle looks, alone or as part of a mission.

pub mod board;
pub mod choices;
pub mod encounter;
pub mod forms;
pub mod gm;
pub mod judging;
pub mod lobby;
pub mod odds;
pub mod orders;
pub mod rulings;
pub mod sides;
pub mod standalone;
pub mod story;
pub mod tactics;
