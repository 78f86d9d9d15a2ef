//! How a mission looks.

pub mod asking;
pub mod board;
pub mod forms;
pub mod lobby;
pub mod mode;
pub mod outline;
pub mod panels;
pub mod questions;
pub mod saving;
pub(super) mod story;
pub mod terms;
pub mod whispers;
