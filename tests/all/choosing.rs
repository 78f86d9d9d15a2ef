//! How a test's players choose their move from a card.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::standin::{Control, Message};

/// Labels of controls that make no move, or that quit the game.
const NO_MOVE: &[&str] = &[
    "Plan",
    "Prepare floors",
    "Play a friend's guards",
    "Recap",
    "Write",
    "Entrance",
    "Meeting",
    "Last words",
    "Epilogue",
    "Fatality",
    "More",
    "Undo",
    "Resume",
    "Snooze",
    "Flee the",
    "Concede",
    "Yield or concede",
    "Withdraw",
    "Play my undead",
    "Agree",
    "Let it stand",
    "Join",
    "Accept the fall",
    "Speak as",
    "Ask for a check",
    "Outline",
    "Journal",
    "Also write a bond",
];

pub fn moves(card: &Message) -> Vec<Control> {
    card.pressable()
        .into_iter()
        .filter(|control| !NO_MOVE.iter().any(|label| control.label.starts_with(label)))
        .collect()
}

/// The highlighted move, or else the first.
pub fn advised(card: &Message) -> Control {
    let controls = card.controls();
    let highlighted = controls.iter().find(|control| control.highlighted && control.list.is_none());
    highlighted.or(moves(card).first()).unwrap_or_else(|| panic!("no move on:\n{card}")).clone()
}

/// Chooses any legal move, but the advised one this often.
pub fn at_random(seed: u64, advised_share: f64) -> impl FnMut(&Message) -> Control {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |card| {
        if rng.random_bool(advised_share) {
            advised(card)
        } else {
            moves(card).choose(&mut rng).cloned().unwrap_or_else(|| advised(card))
        }
    }
}
