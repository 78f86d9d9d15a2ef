//! Games, settings and sheets, as the store has them.

pub mod games;
pub mod settings;
pub mod sheets;
