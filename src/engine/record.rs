//! A game's record: the script that replays it, with what is needed to check its dice.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::game::Game;
use super::journal::{Entry, Note, PlayedStep, apply_rewordings};
use super::rules::Seat;
use super::table::Table;

/// The keys that the digest covers.
const DIGESTED: [&str; 5] = ["cast", "game", "house_rules", "steps", "undone"];

fn written<G: Game>(cast: &[G::Character], entry: &Entry<G>, step: &PlayedStep<G>) -> Value {
    let mut keys = Map::new();
    let verb = step.action.as_ref().map_or(json!({"do": "start"}), |(by, action)| {
        keys.insert("by".into(), json!(G::seat_name(cast, *by)));
        G::write(cast, *by, action)
    });
    keys.extend(verb.as_object().cloned().unwrap_or_default());
    if let Some(roll) = &step.roll {
        keys.insert("dice".into(), json!(roll.faces));
        // As text, because JavaScript's numbers cannot hold an id.
        keys.insert("roll".into(), json!({"counter": roll.counter, "interaction": entry.body.interaction.to_string()}));
    }
    keys.into()
}

/// The script proper: the cast, the moves in force and the undone ones.
pub fn moves<G: Game>(table: &Table<G>, entries: &[Entry<G>]) -> Value {
    let cast = G::script_cast(table);
    let steps = |undone: bool| -> Vec<Value> {
        let entries = entries.iter().filter(|entry| entry.undone == undone);
        entries.flat_map(|entry| entry.body.steps.iter().map(|step| written(&cast, entry, step))).collect()
    };
    let mut script = json!({"game": G::GAME, "rules_version": table.rules_version});
    for (key, value) in json!(table.options).as_object().into_iter().flatten() {
        script[key] = value.clone();
    }
    (script["cast"], script["steps"], script["undone"]) = (json!(cast), json!(steps(false)), json!(steps(true)));
    script
}

pub fn digest(script: &Value) -> String {
    let parts = DIGESTED.iter().filter_map(|key| Some(((*key).to_owned(), script.get(key)?.clone())));
    let mut covered = Value::Object(parts.collect());
    covered.sort_all_objects();
    hex::encode(Sha256::digest(covered.to_string()))
}

/// The whole record. It holds the seed only once the game is over, and never a person's id.
pub fn record<G: Game>(table: &Table<G>, mut entries: Vec<Entry<G>>) -> Value {
    apply_rewordings(&mut entries);
    let mut script = moves(table, &entries);
    script["fairness"] = json!({"commitment": table.commitment});
    if let Some(ending) = &table.ending {
        script["fairness"]["seed"] = json!(ending.seed);
        // Not the stored digest: erasing a person renames their character.
        script["fairness"]["digest"] = json!(digest(&script));
    }
    let (mut narration, mut notes, mut steps) = (Vec::new(), Vec::new(), 0);
    for entry in &entries {
        if !entry.undone && !entry.prose.is_empty() && entry.rewords().is_none() {
            narration.push(json!({"after_step": steps, "text": entry.prose}));
        }
        let told = entry.notes().filter(|note| !matches!(note, Note::Began | Note::Said(_) | Note::Reworded { .. }));
        notes.extend(told.map(|note| json!({"after_step": steps, "note": note})));
        steps += if entry.undone { 0 } else { entry.body.steps.len() };
    }
    let seats = table.seat_states.iter().filter(|state| state.seat != Seat::Gm);
    let played_by = |held: bool| json!(if held { "person" } else { "bot" });
    let seats: Map<_, _> =
        seats.map(|c| (table.name(c.seat).to_owned(), played_by(c.played_by.person().is_some()))).collect();
    (script["marks"], script["seats"]) = (json!(table.marks), json!(seats));
    (script["narration"], script["notes"]) = (json!(narration), json!(notes));
    script["position"] = json!(table.rules().map(|rules| rules.position(&table.cast)));
    script
}

/// JSON with one item of each top-level list to a line, which suits reading and diffs.
pub fn to_text(record: &Value) -> String {
    let part = |(key, value): (&String, &Value)| match value.as_array().filter(|items| !items.is_empty()) {
        Some(items) => {
            format!(" \"{key}\": [\n  {}\n ]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n  "))
        }
        None => format!(" \"{key}\": {value}"),
    };
    format!("{{\n{}\n}}\n", record.as_object().into_iter().flatten().map(part).collect::<Vec<_>>().join(",\n"))
}
