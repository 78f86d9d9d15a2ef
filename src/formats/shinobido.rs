//! A battle or a mission, as formats 1 and 6 stored it.

use super::{items, only};
use serde_json::{Value, json};

pub const GAME: &str = "shinobido";

/// What a battle and a mission keep stood side by side, and a planned action had no tag.
pub fn upgrade_table(table: &mut Value) {
    table["lore"] = json!({
        "battle": only(&table["lore"], &["side_names", "own_foes", "waits_for_the_gm"]),
        "mission": only(&table["lore"], &["title", "briefing", "written", "own_scene", "stakes"]),
    });
    for chosen in items(table, "/plans").filter_map(|plan| plan.get_mut("chosen")) {
        *chosen = json!({"act": chosen});
    }
}

pub fn upgrade_play(play: &mut Value) {
    // A battle alone had no tag.
    if play["rules"].get("mission").is_none() {
        upgrade_battle(&mut play["rules"]);
        play["rules"] = json!({"battle": play["rules"]});
    }
    let old = &play["manners"];
    let mut modifiers = old["put_off"].as_array().cloned().unwrap_or_default();
    // Format 1 had one modifier, for whoever had the turn.
    let up = &play["rules"]["battle"]["turns"][0]["place"];
    if old["modifier"].as_i64().is_some_and(|by| by != 0) && !up.is_null() {
        modifiers.push(json!([up, old["modifier"]]));
    }
    let mut battle = only(old, &["described", "held"]);
    battle["modifiers"] = modifiers.into();
    let mut mission = only(old, &["plot"]);
    let named = |told: &Value| json!({"check": told[0], "approach": told[1], "is_a_success": told[2]});
    mission["outcomes_told"] = old["outcomes_told"].as_array().into_iter().flatten().map(named).collect();
    play["manners"] = json!({"battle": battle, "mission": mission});
}

/// Format 1 had one turn, whose fields stood among the battle's own.
fn upgrade_battle(battle: &mut Value) {
    if battle["version"].is_null() {
        battle["version"] = 1.into();
    }
    if battle["pending"].is_null() {
        return;
    }
    battle["by_sides"] = false.into();
    battle["winner"] = battle["pending"]["won"]["side"].clone();
    let actor = &battle["shinobi"][battle["turn"].as_u64().unwrap_or_default() as usize];
    let turn = json!({"place": actor["place"], "pending": battle["pending"]});
    battle["turns"] = if battle["winner"].is_null() { json!([turn]) } else { json!([]) };
}
