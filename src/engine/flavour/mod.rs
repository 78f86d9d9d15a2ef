//! TODO

pub mod lines;
pub mod tone;
