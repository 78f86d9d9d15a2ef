//! Reading what any release has stored. Only this folder knows the older shapes: it turns them into today's as JSON.
//!
//! Formats 1, 6 and 7 were released. A journal entry has the same shape in all of them.

pub mod shinobido;
pub mod tower;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::core::refusal::plain;
use crate::core::{namesakes, text};
use crate::engine::draft::checkpoint::Checkpoint;
use crate::engine::table::Table;
use crate::engine::table::clock::Clock;
use crate::engine::table::game::Game;
use crate::engine::table::prompts::{self, Prompt};
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};

/// The version of the snapshots and checkpoints that this release writes.
pub const FORMAT: u32 = 7;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("a game has format {0}, which is from a newer release or from none")]
    Unknown(u32),
    #[error(transparent)]
    Garbled(#[from] serde_json::Error),
}

pub fn read_table<G: Game>(format: u32, snapshot: &str) -> Result<Table<G>, Unreadable> {
    match format {
        FORMAT => Ok(serde_json::from_str(snapshot)?),
        6 => Ok(from_format_6(object(snapshot)?)?),
        1 => Ok(from_format_1(object(snapshot)?)?),
        unknown => Err(Unreadable::Unknown(unknown)),
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    checkpoint: T,
}

pub fn write_checkpoint<G: Game>(checkpoint: &Checkpoint<G>) -> serde_json::Result<String> {
    serde_json::to_string(&Versioned { format: FORMAT, checkpoint })
}

/// Reads a checkpoint of this table's. One of format 1 or 6 states no format, and is only the game in play.
pub fn read_checkpoint<G: Game>(table: &Table<G>, stored: &str) -> Result<Checkpoint<G>, Unreadable> {
    let mut stored = object(stored)?;
    if stored["format"].is_null() {
        upgrade_play::<G>(&mut stored, &json!(table.table_state));
        return Ok(Checkpoint { play: serde_json::from_value(stored)?, changes: Default::default() });
    }
    match serde_json::from_value::<Versioned<Value>>(stored)? {
        Versioned { format: FORMAT, checkpoint } => Ok(serde_json::from_value(checkpoint)?),
        Versioned { format, .. } => Err(Unreadable::Unknown(format)),
    }
}

/// Format 1 could store a name with nothing to see in it, or two that differ only invisibly. Each such sheet of one
/// person's is given a name that can be typed, which its next edit saves.
pub fn upgrade_sheet_names<G: Game>(sheets: &mut [SavedSheet<G>]) {
    let mut seen = HashSet::new();
    for index in 0..sheets.len() {
        let name = sheets[index].name();
        let folded = text::fold(name);
        if folded.is_empty() || !seen.insert(folded.clone()) {
            let wanted = if folded.is_empty() { plain!(nameless) } else { name.to_owned() };
            let free = namesakes::free_sheet_name(&wanted, &Vec::from_iter(sheets.iter().map(SavedSheet::name)));
            sheets[index].sheet.rename(free);
        }
    }
}

fn object(stored: &str) -> serde_json::Result<Value> {
    serde_json::from_str(stored).map(Value::Object)
}

/// Format 1 had one prompt, with no seat of its own, and kept the fields of every part side by side.
fn from_format_1<G: Game>(flat: Value) -> serde_json::Result<Table<G>> {
    let mut nested = flat.clone();
    let mut waiting = json!(serde_json::Map::deserialize(&flat["waiting"])?);
    note_withheld_reminder(&mut waiting, &flat["waiting"]["timing"]);
    let clock = Clock::deserialize(&waiting)?;
    let id = u64::deserialize(&flat["prompt"])?;
    waiting["open"] = json!([]);
    waiting["latest_id"] = id.into();
    waiting["paused_at"] = if waiting["paused"] == true { clock.counted_from.into() } else { Value::Null };
    // Each part finds its own fields among the rest.
    nested["prompts"] = waiting;
    nested["seating"] = flat.clone();
    nested["fairness"] = flat;
    let mut table: Table<G> = from_format_6(nested)?;
    let asked = prompts::wanted(&table).into_iter().next();
    table.prompts.open.extend(asked.map(|asked| Prompt { id, asked, clock, lesson: None, call: None }));
    Ok(table)
}

/// Format 1 did not note what a setting had done to a reminder, but a first reminder leaves signs.
fn note_withheld_reminder(clock: &mut Value, timing: &Value) {
    let time = |value: &Value| value.as_i64().unwrap_or_default();
    let is_late = time(&clock["next_stage_at"]) > time(&clock["counted_from"]) + time(&timing["first_reminder"]);
    let withheld = match clock["silence"].as_str() {
        Some("fresh") => is_late.then_some("put_off"),
        _ => (clock["reminded"] == false).then_some("skipped"),
    };
    if let (Some(clock), Some(withheld)) = (clock.as_object_mut().filter(|it| !it.contains_key("withheld")), withheld) {
        clock.insert("withheld".into(), withheld.into());
    }
}

/// A game that began in format 1 may have been saved in format 6 with parts of it as they were.
fn from_format_6<G: Game>(mut table: Value) -> serde_json::Result<Table<G>> {
    let timing = table["prompts"]["timing"].clone();
    for prompt in items(&mut table, "/prompts/open") {
        prompt.get_mut("clock").into_iter().for_each(|clock| note_withheld_reminder(clock, &timing));
    }
    // When a pause began was not kept. Dating it from the clocks' start gives everyone fresh time, as it did then.
    if table["prompts"]["paused"] == true && table["prompts"]["paused_at"].is_null() {
        table["prompts"]["paused_at"] = 0.into();
    }
    if let Some([from, at]) = table["undo"]["last"].as_array().map(Vec::as_slice) {
        table["undo"]["last"] = json!({"from": from, "at": at});
    }
    match G::GAME {
        shinobido::GAME => shinobido::upgrade_table(&mut table),
        tower::GAME => tower::upgrade_table(&mut table),
        _ => {}
    }
    let table_state = table["lore"].clone();
    upgrade_play::<G>(&mut table["play"], &table_state);
    serde_json::from_value(table)
}

fn upgrade_play<G: Game>(play: &mut Value, table_state: &Value) {
    let has_its_parts = play["rules"].is_object() && play["manners"].is_object();
    match G::GAME {
        tower::GAME if has_its_parts => tower::upgrade_play(play, table_state),
        shinobido::GAME if has_its_parts => shinobido::upgrade_play(play),
        _ => {}
    }
}

/// The items of the list at this JSON pointer, if there is one.
fn items<'a>(value: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

/// An object with those of these keys that `from` has.
fn only(from: &Value, keys: &[&str]) -> Value {
    Value::Object(keys.iter().filter_map(|key| Some(((*key).to_owned(), from.get(key)?.clone()))).collect())
}
