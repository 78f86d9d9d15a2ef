//! Reading a stored table, of any format that has been released.

use serde::Deserialize;
use serde_json::{Value, json};

use super::table::Table;
use super::table::clock::{Clock, Timing};
use super::table::game::Game;
use super::table::prompts::{self, Prompt, Prompts};

/// The version of the snapshot and the journal that this release writes.
pub const FORMAT: u32 = 7;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("a game has format {0}, from a newer release")]
    Newer(u32),
    #[error(transparent)]
    Garbled(#[from] serde_json::Error),
}

pub fn read<G: Game>(format: u32, snapshot: &str) -> Result<Table<G>, Unreadable> {
    match format {
        1 => Ok(from_format_1(serde_json::from_str(snapshot)?)?),
        // What later formats added has defaults, and each game's rules read their own older shape.
        2..=FORMAT => Ok(serde_json::from_str(snapshot)?),
        newer => Err(Unreadable::Newer(newer)),
    }
}

/// Format 1 had one prompt, with no seat of its own, and kept the fields of every part side by side.
/// Its journal entries are the same as today's.
fn from_format_1<G: Game>(flat: Value) -> serde_json::Result<Table<G>> {
    #[derive(Deserialize)]
    struct OnePrompt {
        prompt: u64,
        waiting: Waiting,
    }

    #[derive(Deserialize)]
    struct Waiting {
        timing: Timing,
        paused: bool,
        bots_go_on: bool,
        steps_alone: u32,
        offers_orders: bool,
        #[serde(flatten)]
        clock: Clock,
    }

    let OnePrompt { prompt: id, waiting } = OnePrompt::deserialize(&flat)?;
    let Waiting { timing, paused, bots_go_on, steps_alone, offers_orders, clock } = waiting;
    let prompts = Prompts { latest_id: id, paused, bots_go_on, moves_alone: steps_alone, ..Prompts::new(timing) };

    // Each part finds its own fields among the rest.
    let mut nested = serde_json::Map::deserialize(&flat)?;
    nested.insert("seating".into(), flat.clone());
    nested.insert("fairness".into(), flat);
    nested.insert("prompts".into(), json!(prompts));
    let mut table = Table::<G>::deserialize(Value::Object(nested))?;

    let asked = prompts::wanted(&table).into_iter().next();
    table.prompts.open.extend(asked.map(|asked| Prompt { id, asked, clock, offers_orders }));
    Ok(table)
}
