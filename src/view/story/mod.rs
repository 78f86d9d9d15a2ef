//! The journal in words, as both the thread and the chronicle take it.

pub mod moments;
pub mod notes;
pub mod passages;
