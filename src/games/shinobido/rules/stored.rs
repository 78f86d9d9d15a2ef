//! Reading a stored battle. Up to format 3 it had one turn, whose fields stood among its own.

use serde::Deserialize;

use super::turn::OpenTurn;
use super::{Battle, Pending, Pursuit, Shinobi};

#[derive(Deserialize)]
pub(super) struct StoredBattle {
    #[serde(default = "crate::engine::rules::first_version")]
    version: u32,
    #[serde(default)]
    by_sides: bool,
    #[serde(default)]
    with_tactics: bool,
    pursuit: Option<Pursuit>,
    shinobi: Vec<Shinobi>,
    round: u32,
    piles: Vec<u8>,
    #[serde(default)]
    turns: Vec<OpenTurn>,
    winner: Option<usize>,

    /// A place in the order of play.
    #[serde(default)]
    turn: usize,
    pending: Option<OnlyPending>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OnlyPending {
    Over { won: Won },
    Open(Pending),
}

#[derive(Deserialize)]
struct Won {
    side: usize,
}

impl From<StoredBattle> for Battle {
    fn from(stored: StoredBattle) -> Self {
        let StoredBattle { version, by_sides, with_tactics, pursuit, shinobi, round, piles, .. } = stored;
        let (turns, winner) = match stored.pending {
            None => (stored.turns, stored.winner),
            Some(OnlyPending::Over { won }) => (Vec::new(), Some(won.side)),
            Some(OnlyPending::Open(pending)) => {
                let only = shinobi.get(stored.turn).map(|actor| OpenTurn { place: actor.place, pending });
                (Vec::from_iter(only), None)
            }
        };
        Self { version, by_sides, with_tactics, pursuit, shinobi, turns, round, piles, winner }
    }
}
