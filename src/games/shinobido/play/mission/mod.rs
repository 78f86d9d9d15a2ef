//! A mission at a table. A person runs it from the `desk`, and the bot follows a written mission's `plot`.

pub mod asking;
pub mod desk;
pub mod difficulty;
pub mod leading;
pub mod mode;
pub mod moves;
pub mod opening;
pub mod plot;
pub mod staging;
pub mod state;
pub mod story;
pub mod whispers;
