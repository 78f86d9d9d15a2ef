//! A game's record: the script that replays it, with what is needed to check its dice.

pub mod verify;

use std::convert::Infallible;

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::journal::{Entry, PlayedStep, apply_rewordings};
use super::rules::{ByCharacter, CharacterId, script};
use super::table::Table;
use super::table::game::Game;
use crate::core::namesakes;

/// The keys that the digest covers, in order.
const DIGESTED: [&str; 7] = ["cast", "game", "goal", "house_rules", "steps", "style", "undone"];

fn written<G: Game>(cast: &[G::Character], entry: &Entry<G>, step: &PlayedStep<G>) -> Value {
    let mut written = json!({"do": "start"});
    if let Some((by, action)) = &step.action {
        written = json!({"by": script::seat_name::<G>(cast, *by)});
        add_keys(&mut written, G::write_step(cast, *by, action));
    }
    if let Some(roll) = &step.roll {
        written["dice"] = json!(roll.faces);
        // As text, because JavaScript's numbers cannot hold an id.
        written["roll"] = json!({"counter": roll.counter, "interaction": entry.body.interaction.to_string()});
    }
    if !step.revealed.is_empty() {
        written["hidden"] = json!(step.revealed);
    }
    written
}

/// Adds the keys of one object to another.
pub fn add_keys(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

/// A script knows each character by name, so no two may share one.
fn cast_named_apart<G: Game>(table: &Table<G>) -> Vec<G::Character> {
    let mut cast = table.cast.clone();
    let comes_back = |place: CharacterId| {
        table.entered().any(|earlier| earlier < place && G::name(&table.cast[earlier]) == G::name(&table.cast[place]))
    };
    for absent in cast.ids().filter(|place| !table.has_entered(*place) || comes_back(*place)) {
        let others = cast.with_ids().filter(|(place, _)| *place != absent).map(|(_, other)| G::name(other));
        let name = namesakes::distinct(G::name(&cast[absent]), others);
        G::rename(&mut cast[absent], name);
    }
    G::name_apart(&mut cast);
    cast
}

/// The script proper: the cast, the moves in force and the undone ones.
pub(super) fn moves<G: Game>(table: &Table<G>, entries: &[Entry<G>]) -> Value {
    let cast = cast_named_apart(table);
    let mut in_force = Vec::new();
    let mut undone = Vec::new();
    for entry in entries {
        let steps = if entry.undone { &mut undone } else { &mut in_force };
        steps.extend(entry.body.steps.iter().map(|step| written(&cast, entry, step)));
    }
    let mut script = json!({"game": G::GAME, "rules_version": table.rules_version});
    add_keys(&mut script, json!(table.options));
    script["cast"] = json!(cast);
    script["steps"] = in_force.into();
    script["undone"] = undone.into();
    script
}

/// A value as the digest takes it: with its keys in order, and no spaces.
pub(super) fn canonical(mut value: Value) -> String {
    value.sort_all_objects();
    value.to_string()
}

/// `part` gives the canonical text under a key, if the script has that key.
pub(super) fn digest_of<E>(part: impl Fn(&str) -> Result<Option<String>, E>) -> Result<String, E> {
    let mut members = Vec::new();
    for key in DIGESTED {
        members.extend(part(key)?.map(|text| format!("\"{key}\":{text}")));
    }
    Ok(hex::encode(Sha256::digest(format!("{{{}}}", members.join(",")))))
}

pub(super) fn digest(script: &Value) -> String {
    let Ok(digest) = digest_of::<Infallible>(|key| Ok(script.get(key).cloned().map(canonical)));
    digest
}

fn seats<G: Game>(table: &Table<G>) -> Map<String, Value> {
    let cast = cast_named_apart(table);
    let mut seats = Map::new();
    for state in table.seating.all().iter().filter(|state| table.seats().any(|seat| seat == state.seat)) {
        let played_by = if state.played_by.person().is_some() { "person" } else { "bot" };
        seats.insert(script::seat_name::<G>(&cast, state.seat).to_owned(), played_by.into());
    }
    seats
}

/// The whole record. It holds the seed and the secrets only once the game is over, and never a person's id.
pub fn record<G: Game>(table: &Table<G>, mut entries: Vec<Entry<G>>) -> Value {
    entries.retain(|entry| entry.may_be_told(table));
    apply_rewordings(&mut entries);
    let mut script = moves(table, &entries);
    script["fairness"] = json!({"commitment": table.fairness.commitment});
    if let Some(ending) = &table.ending {
        script["fairness"]["seed"] = json!(ending.seed);
        // Not the stored digest: erasing a person renames their character.
        script["fairness"]["digest"] = json!(digest(&script));
    }
    let mut narration = Vec::new();
    let mut notes = Vec::new();
    let mut steps = 0;
    for entry in &entries {
        if !entry.undone && !entry.prose.is_empty() && entry.rewords().is_none() && entry.title().is_none() {
            narration.push(json!({"after_step": steps, "text": Vec::from_iter(entry.prose.texts())}));
        }
        let told = entry.notes().filter(|note| note.is_in_the_record());
        notes.extend(told.map(|note| json!({"after_step": steps, "note": note})));
        if !entry.undone {
            steps += entry.body.steps.len();
        }
    }
    script["marks"] = json!(table.fairness.caveats());
    script["seats"] = seats(table).into();
    script["narration"] = narration.into();
    script["notes"] = notes.into();
    script["position"] = json!(table.rules().map(|rules| rules.position(&cast_named_apart(table))));
    script
}

/// JSON with one item of each top-level list to a line, which suits reading and diffs.
pub fn to_text(record: &Value) -> String {
    let part = |(key, value): (&String, &Value)| match value {
        Value::Array(items) if !items.is_empty() => {
            let lines: Vec<String> = items.iter().map(Value::to_string).collect();
            format!(" \"{key}\": [\n  {}\n ]", lines.join(",\n  "))
        }
        _ => format!(" \"{key}\": {value}"),
    };
    let parts: Vec<String> = record.as_object().into_iter().flatten().map(part).collect();
    format!("{{\n{}\n}}\n", parts.join(",\n"))
}
