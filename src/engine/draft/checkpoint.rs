//! What an undo of one commit restores. It is taken from the whole table, so a game has nothing to remember.

use serde::{Deserialize, Serialize};

use super::difference::Difference;
use crate::engine::flavour::lines::LineDealer;
use crate::engine::table::game::Game;
use crate::engine::table::{Play, Table};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Checkpoint<G: Game> {
    /// The game in play, as it was.
    pub play: Play<G>,
    pub changes: Changes,
}

/// What the commit did to the parts that change between moves too. An undo must leave those other changes alone.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Difference>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table_state: Option<Difference>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<Difference>,
}

/// A table's parts before a commit changed its game.
pub struct Before<G: Game> {
    play: Play<G>,
    options: G::Options,
    table_state: G::TableState,
    dealer: LineDealer,
}

impl<G: Game> Before<G> {
    /// None in the lobby. Every field of a table is named, so a new one does not compile until it has a place here.
    pub fn of(table: &Table<G>) -> Option<Self> {
        let Table {
            play,
            options,
            table_state,
            dealer,
            // These only ever go forward. The journal still speaks of a latecomer who was undone, and of their dice.
            id: _,
            version: _,
            rules_version: _,
            content: _,
            cast: _,
            fairness: _,
            prompts: _,
            undo: _,
            ending: _,
            taught: _,
            // These are people's own choices, and no move's.
            seating: _,
            plans: _,
            absences: _,
            covers: _,
            tone: _,
            answers_routine: _,
        } = table;
        Some(Self {
            play: play.clone()?,
            options: options.clone(),
            table_state: table_state.clone(),
            dealer: dealer.clone(),
        })
    }

    pub fn checkpoint(self, after: &Table<G>) -> Checkpoint<G> {
        let Self { play, options, table_state, dealer } = self;
        let changes = Changes {
            options: Difference::between(&options, &after.options),
            table_state: Difference::between(&table_state, &after.table_state),
            dealer: Difference::between(&dealer, &after.dealer),
        };
        Checkpoint { play, changes }
    }
}

impl Changes {
    pub fn take_out_of<G: Game>(&self, table: &mut Table<G>) {
        let Self { options, table_state, dealer } = self;
        options.iter().for_each(|change| change.take_out_of(&mut table.options));
        table_state.iter().for_each(|change| change.take_out_of(&mut table.table_state));
        dealer.iter().for_each(|change| change.take_out_of(&mut table.dealer));
    }
}

impl<G: Game> Checkpoint<G> {
    pub fn restores_nothing_of(&self, table: &Table<G>) -> bool {
        table.play.as_ref() == Some(&self.play) && self.changes == Changes::default()
    }
}

/// What an undo does to the journal.
pub struct TakenBack<G: Game> {
    pub entries: Vec<u64>,
    /// Those of their steps.
    pub actions: Vec<G::Action>,
    /// For each later entry that stands, what an undo of it now restores.
    pub befores: Vec<(u64, Checkpoint<G>)>,
}
