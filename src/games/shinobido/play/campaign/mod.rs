//! A campaign is a series of missions in one thread. Each table carries all that the next is set from, but for the
//! `journal`, which is read from the whole series so that no move pays for its length.

pub mod bonds;
pub mod carrying_on;
pub mod growing;
pub mod journal;
pub mod leading;
pub mod state;
pub mod story;
