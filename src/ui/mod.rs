//! What is shown, in no front end's format: documents, cards, forms and the meaning of buttons.
//!
//! `markdown` and `html` write a line in those two formats, for whichever front end or chronicle needs them.

pub mod buttons;
pub mod card;
pub mod chat_code;
pub mod codec;
pub mod control;
pub mod document;
pub mod emphasis;
pub mod form;
pub mod glyph;
pub mod html;
mod jpeg;
pub mod line;
mod links;
pub mod markdown;
pub mod narration;
pub mod picture;
pub mod portrait;
pub mod seal;
pub mod speaker;
pub mod wording;
