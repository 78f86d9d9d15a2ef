//! TODO

pub mod parts;
pub mod passage;
