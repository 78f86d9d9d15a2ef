//! How a campaign looks.

pub mod cards;
pub mod growing;
pub mod journal;
pub(super) mod story;
