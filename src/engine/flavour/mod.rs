//! The bot's own writing: its tones, and its lines.

pub mod lines;
pub mod tone;
