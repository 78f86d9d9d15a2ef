//! A climb, as formats 1 and 6 stored it.

use super::only;
use serde_json::{Value, json};

pub const GAME: &str = "tower";

/// The quick pace asked a player for their dice even where the bot had the first. The bot must now play that one, and
/// migration 0008 has made such games due.
pub fn upgrade_table(table: &mut Value) {
    if table["lore"]["pace"] == "quick" && table["play"].is_object() && table["ending"].is_null() {
        table["prompts"]["bots_go_on"] = true.into();
    }
    // Every game stored a pace, whether or not anyone had asked for it.
    if table["lore"]["pace"] == "die_by_die" {
        table["lore"]["pace"] = Value::Null;
    }
}

pub fn upgrade_play(play: &mut Value, table_state: &Value) {
    upgrade_rules(&mut play["rules"]);
    let is_together = !play["rules"]["round"].is_null();
    // Where fighters take turns, the state of the one fight stood among the climb's.
    if !is_together {
        play["manners"]["fights"] = json!({"0": only(&play["manners"], &["scene_due", "plans", "at_hand"])});
    }
    // Final blows were kept apart from the other moments. Format 1 held one at most, as a pair.
    let blows = match play["manners"]["fatality"].as_array().map_or(&[][..], Vec::as_slice) {
        [by, foe] if by.get("by").is_none() => vec![json!({"by": by, "foe": foe})],
        all => all.to_vec(),
    };
    let offer = |blow: &Value| {
        let seat = winners_seat(blow, table_state, is_together);
        json!({"seat": seat, "moment": "fatality", "event": {"fatality": only(blow, &["by", "foe"])}, "strand": blow["strand"]})
    };
    let others = play["moments"].as_array().cloned().unwrap_or_default();
    play["moments"] = blows.iter().map(offer).chain(others).collect();
}

/// Format 1 had one turn, whose fields stood among the climb's own.
fn upgrade_rules(rules: &mut Value) {
    if rules["version"].is_null() {
        rules["version"] = 1.into();
    }
    match (&rules["phase"], &rules["phase"]["over"]) {
        (Value::Null, _) => {}
        (phase, Value::Null) => {
            rules["turns"] = json!([{"fighter": rules["turn"], "phase": phase, "rolled": rules["rolled_this_turn"]}])
        }
        (_, outcome) => {
            rules["outcome"] = outcome.clone();
            rules["turns"] = json!([]);
        }
    }
}

fn winners_seat(blow: &Value, table_state: &Value, is_together: bool) -> Value {
    let by = &blow["by"];
    let haunts = table_state["haunting"].as_array().is_some_and(|dead| dead.contains(&by["undead"]));
    if let Some(place) = by.get("fighter").or(by.get("undead").filter(|_| haunts)) {
        json!({"character": place})
    } else if is_together && *by != "warlord" {
        json!({"foes_of": blow["foe"]["fighter"]})
    } else {
        json!("tower")
    }
}
