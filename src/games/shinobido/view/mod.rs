//! How Shinobido looks.

pub mod board;
pub mod choices;
pub mod forecast;
pub mod forms;
pub mod gm;
pub mod lobby;
pub mod odds;
pub mod orders;
pub mod sheet;
pub mod story;
pub mod sums;
pub mod terms;

pub use choices::Menu;
