//! The cards of a game: the live card, and the private panels that it opens.

pub mod clocks;
pub mod gm_panel;
pub mod live_card;
pub mod my_turn;
pub mod narrating;
pub mod panels;
pub mod planning;
pub mod recap;
pub mod speaking;
pub mod tones;
