//! What a game is like for people who look in once a day at a random hour, and press only what is highlighted.
//!
//! They read the real cards, and their presses go through `decide`. They give no orders, make no plans and leave the
//! words to the bot. The benchmarks run this.

mod climbers;
mod figures;
mod group;
mod ways;

pub use climbers::Climbers;
pub use figures::{Figures, quantile};
pub use ways::{Against, Way, WayToFight};
