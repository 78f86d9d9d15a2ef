//! What every game shows: its cards, its thread and its chronicle. Nothing here changes a table.
//!
//! `game` is what a game supplies. Each folder imports only those before it in this order: `game`, `common`, `story`,
//! `cards`, and then `home`, `thread` and `chronicle`.

pub mod cards;
pub mod chronicle;
pub mod common;
pub mod game;
pub mod home;
pub mod story;
pub mod thread;
