//! The cards of a game: the live card, and the private panels that it opens.

pub mod clocks;
pub mod gm_desk;
pub mod live_card;
pub mod lobby;
pub mod more;
pub mod my_turn;
pub mod narrating;
pub mod orders;
pub mod planning;
pub mod recap;
pub mod speaking;
pub mod tones;
