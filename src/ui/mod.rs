//! What is shown, in no front end's format.

pub mod buttons;
pub mod card;
pub mod codec;
pub mod control;
pub mod form;
pub mod glyph;
pub mod markdown;
pub mod picture;
