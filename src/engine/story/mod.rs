//! TODO

pub mod moments;
pub mod narration;
pub mod voices;
