//! What every other folder builds on: ids, dice, text and refusals.

pub mod choice;
pub mod content;
pub mod dates;
pub mod dice;
pub mod durations;
pub mod ids;
pub mod language;
pub mod messages;
pub mod metrics;
pub mod misread;
pub mod names;
pub mod namesakes;
pub mod pasted;
pub mod refusal;
pub mod text;
pub mod typed_words;
pub mod zones;
