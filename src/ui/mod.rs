//! What is shown, in no front end's format.

pub mod card;
pub mod control;
pub mod glyph;
pub mod markdown;
pub mod picture;
