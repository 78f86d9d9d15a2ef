//! Each rule that a version changed: a script plays by the version that it names.

use serde_json::{Value, json};

use crate::stage::Stage;

/// All its attributes are 3, but for what `more` gives.
fn shinobi(name: &str, side: &str, more: Value) -> Value {
    let mut sheet = json!({"name": name, "side": side, "intellect": 3, "wits": 3, "strength": 3, "agility": 3,
        "tenacity": 3, "charisma": 3});
    sheet.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    sheet
}

fn minions(techniques: &Value) -> [Value; 3] {
    ["Ichi", "Ni", "San"]
        .map(|name| shinobi(name, "ash", json!({"gm": true, "role": "minion", "techniques": techniques})))
}

/// The last line of this battle under versions 2 and 3. Everyone rolls the same for Wits, so they act in the cast's order.
fn before_and_after(cast: &[Value], rollers: usize, steps: Value) -> [Value; 2] {
    let steps = [&[json!({"do": "start", "dice": vec![2; 2 * rollers]})], &steps.as_array().unwrap()[..]].concat();
    [2, 3].map(|version| {
        let script =
            json!({"game": "shinobido", "rules_version": version, "house_rules": ["tactics"], "cast": cast, "steps": steps});
        Stage::unlit(1).positions(&script).pop().unwrap()
    })
}

fn are_refused(lines: [Value; 2]) -> [bool; 2] {
    lines.map(|line| line["refused"].is_string())
}

fn plain(name: &str, side: &str) -> Value {
    shinobi(name, side, Value::Null)
}

#[test]
fn a_latecomer_gives_nobody_a_second_quick_action() {
    let cast = [
        shinobi("Lin", "reed", json!({"techniques": [{"name": "Screen", "kind": "guard", "cost": 1}]})),
        plain("Goro", "ash"),
        plain("Bao", "reed"),
        shinobi("Hiro", "ash", json!({"late": true})),
    ];
    let steps = json!([
        {"by": "Lin", "do": "support", "technique": "Screen", "target": "Bao"},
        {"by": "Hiro", "do": "join"},
        {"by": "Hiro", "do": "pass"},
        {"by": "Lin", "do": "pass"},
        {"by": "Goro", "do": "attack", "target": "Bao", "dice": [1, 6]},
    ]);
    assert_eq!(are_refused(before_and_after(&cast, 3, steps)), [false, true]);
}

#[test]
fn a_latecomer_gives_a_boss_no_more_turns() {
    let boss = shinobi("Oni", "ash", json!({"gm": true, "role": "boss"}));
    let late = shinobi("Mei", "reed", json!({"late": true}));
    let cast = [boss, plain("Lin", "reed"), plain("Bao", "reed"), plain("Shen", "reed"), late];
    let pass = |by| json!({"by": by, "do": "pass"});
    let steps = json!([pass("Oni"), {"by": "Mei", "do": "join"}, pass("Mei"), pass("Oni"), pass("Oni")]);
    assert_eq!(are_refused(before_and_after(&cast, 4, steps)), [false, true]);
}

/// Goro fells Lin, who has one box left and two old wounds, at every blow.
fn frail() -> ([Value; 3], Value) {
    let lin = shinobi("Lin", "reed", json!({"strength": 1, "lethal": 2}));
    let cast = [shinobi("Goro", "ash", json!({"strength": 7})), lin, plain("Bao", "reed")];
    (cast, json!({"by": "Goro", "do": "attack", "target": "Lin", "dice": [6, 1, 1, 6]}))
}

fn rally(dice: [u8; 2]) -> Value {
    json!({"by": "Bao", "do": "stunt", "attribute": "charisma", "effect": "rally", "target": "Lin", "dice": dice})
}

#[test]
fn a_failed_surge_is_the_battles_one_surge() {
    let (cast, blow) = frail();
    let surge = json!({"by": "Lin", "do": "surge", "dice": [1, 6]});
    assert_eq!(
        are_refused(before_and_after(&cast, 3, json!([blow, surge, rally([2, 4]), blow, surge]))),
        [false, true]
    );
}

#[test]
fn a_rally_heals_no_wound_that_was_brought_to_the_battle() {
    let (cast, blow) = frail();
    let lines = before_and_after(&cast, 3, json!([blow, {"by": "Lin", "do": "accept"}, rally([5, 2])]));
    assert_eq!(lines.map(|line| line["shinobi"]["Lin"]["lethal"].clone()), [0, 2]);
}

#[test]
fn a_group_has_one_ambush_whoever_leads_it() {
    let ambush = json!([{"name": "Pounce", "kind": "ambush", "cost": 1, "wound": "bruising"}]);
    let cast = [&minions(&ambush)[..], &[plain("Lin", "reed")]].concat();
    let pounce = |by| json!({"by": by, "do": "attack", "target": "Lin", "technique": "Pounce", "dice": [6, 1, 1, 6]});
    let steps =
        json!([pounce("Ichi"), {"by": "Lin", "do": "attack", "target": "Ichi", "dice": [6, 1, 1, 6]}, pounce("Ni")]);
    assert_eq!(are_refused(before_and_after(&cast, 2, steps)), [false, true]);
}

#[test]
fn a_group_stays_hindered_when_its_leader_falls() {
    let cast = [&[plain("Lin", "reed"), plain("Bao", "reed")], &minions(&json!([]))[..]].concat();
    let steps = json!([
        {"by": "Lin", "do": "stunt", "attribute": "wits", "effect": "hinder", "target": "Ichi", "dice": [3, 3]},
        {"by": "Bao", "do": "attack", "target": "Ichi", "dice": [6, 1, 1, 6]},
        {"by": "Ni", "do": "attack", "target": "Lin", "dice": [3, 3]},
    ]);
    let script = |version| {
        let steps = [&[json!({"do": "start", "dice": vec![2; 6]})], &steps.as_array().unwrap()[..]].concat();
        json!({"game": "shinobido", "rules_version": version, "house_rules": ["tactics"], "cast": cast, "steps": steps})
    };
    // A hit would need dice for its soak too.
    let misses = [2, 3].map(|version| Stage::unlit(1).run_on("referee", &script(version)).status.success());
    assert_eq!(misses, [false, true]);
}

#[test]
fn a_miss_sets_off_both_hungry_and_clumsy() {
    let techniques = ["Ox", "Crane", "Eel"].map(|name| json!({"name": name, "kung_fu": 3}));
    let lin = json!({"name": "Lin", "kung_fu": 3, "chi": 3, "insight": 3, "techniques": techniques});
    let steps = json!([
        {"do": "start"},
        {"by": "Lin", "do": "climb"},
        {"by": "Lin", "do": "attack", "dice": [2, 2, 2, 5]},
        {"by": "Lin", "do": "put", "die": 1},
        {"by": "Tower", "do": "mark", "track": "kung_fu"},
        {"by": "Tower", "do": "post", "target": "Lin", "stairs": [{"quirk": "hungry", "uncanny": true}]},
        {"by": "Lin", "do": "climb"},
        {"by": "Lin", "do": "see_through", "hidden": {"fighter 1, floor 2, stair 1": 1}},
        {"by": "Lin", "do": "attack", "dice": [2, 5, 5, 5, 2]},
        {"by": "Lin", "do": "put", "die": 1},
        {"by": "Tower", "do": "mark", "track": "chi"},
        {"by": "Tower", "do": "put", "die": 1},
        {"by": "Lin", "do": "put", "die": 2},
    ]);
    let foes_chi = [1, 2].map(|version| {
        let script = json!({"game": "tower", "style": "saga", "rules_version": version, "cast": [lin], "steps": steps});
        Stage::unlit(1).positions(&script).pop().unwrap()["foe"]["chi"].clone()
    });
    assert_eq!(foes_chi, [2, 3]);
}
