//! TODO

pub mod moments;
pub mod notes;
pub mod passages;
