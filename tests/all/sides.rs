//! Battles in which a whole side acts at once.

use serde_json::{Value, json};

use crate::choosing::{advised, at_random};
use crate::stage::Stage;
use crate::standin::{Control, Message};
use crate::visiting::NAMES;

fn with(label: &'static str) -> impl Fn(&Message) -> Control {
    move |card| card.control(label).unwrap_or_else(|| advised(card))
}

#[test]
fn twelve_shinobi_fit_the_cards_and_fight_in_any_order_to_a_record_that_verifies() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(12);
    assert_eq!(stage.card(thread).all_awaited().len(), 6);
    stage.play_in_any_order(thread, 1, at_random(1, 0.9), |card| card.text().contains("**Round 3**"));
    for player in 1..=12 {
        stage.player(player).autopilot(thread);
    }
    stage.settle();
    stage.verifies(thread);
}

#[test]
fn a_gm_moves_all_their_characters_in_one_visit_for_one_ping() {
    let stage = Stage::new(1);
    let thread = stage.battle(&NAMES[..2]);
    let gm = stage.player(9);
    gm.press(thread, "Be the GM");
    for _ in 0..3 {
        gm.press(thread, "Bandit");
    }
    stage.start_by_sides(thread);
    for player in [9, 1, 2] {
        while stage.card(thread).all_awaited().contains(&player) {
            stage.move_as(thread, player, with("Pass"), "");
        }
    }
    assert_eq!(stage.last_ping(thread).unwrap().1, [9]);
    let mut card = stage.choices_of(thread, 9);
    for others in ["2 more wait", "1 more waits"] {
        assert!(card.control(others).is_some(), "{card}");
        let passed = gm.press_on(&card, "Pass");
        card = passed.panel().cloned().unwrap_or_else(|| stage.card(thread));
    }
    gm.press_on(&card, "Pass");
    let (_, mut pinged) = stage.last_ping(thread).unwrap();
    pinged.sort_unstable();
    assert_eq!(pinged, [1, 2]);
}

#[test]
fn a_ward_that_is_ordered_ahead_meets_an_attack_with_no_wait() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(2);
    let first = stage.awaited(thread);
    let second = stage.player(3 - first.id);
    first.press_on(first.press(thread, "Orders").message(), "Wards: always");
    first.press(thread, "Pass");
    stage.move_as(thread, second.id, with("Bare hands"), "");
    stage.shows_once(thread, "** wards with");
    assert!(stage.card(thread).content.contains("**Round 2**"));
}

#[test]
fn an_answer_to_an_attack_that_is_undone_does_not_meet_the_attack_behind_it() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(4);
    let [first, second] = stage.card(thread).all_awaited()[..] else { panic!("a side of two is up") };
    let target = first % 4 + 1;
    let attack = |card: &Message| card.control("Bare hands").or(card.control(NAMES[target as usize - 1])).unwrap();
    stage.move_as(thread, first, attack, "");
    stage.move_as(thread, second, attack, "");
    let answers = stage.choices_of(thread, target);
    stage.player(first).press(thread, "Undo");
    stage.shows_once(thread, "The other moves since then stand.");
    stage.player(target).press_control(&answers, &advised(&answers)).says("undone");
    assert!(stage.card(thread).all_awaited().contains(&target));
}

#[test]
fn a_charge_takes_what_an_ally_has_left() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(6);
    let attackers = stage.card(thread).all_awaited();
    for player in 1..=6 {
        let player = stage.player(player);
        player.press_on(player.press(thread, "Orders").message(), "Wards: never");
    }
    let strike = |card: &Message| card.controls().into_iter().find(|it| it.label.contains("3 Focus ·"));
    // Each at a different target, so that nobody falls.
    for attacker in attackers {
        let target = NAMES[attacker as usize % 6];
        stage.move_as(thread, attacker, |card| strike(card).or(card.control(target)).unwrap(), "");
    }
    let chargers = stage.card(thread).all_awaited();
    let cards: Vec<Message> = chargers.iter().map(|charger| stage.choices_of(thread, *charger)).collect();
    let charge = |which: usize| stage.player(chargers[which]).press_on(&cards[which], "Charge 5 Focus");
    charge(0);
    charge(1);
    stage.shows_once(thread, "charges 4 Focus");
    charge(2).says("Someone has taken that Focus first");
}

fn script(steps: Value) -> Value {
    let shinobi = |name: &str, side: &str| {
        let techniques = json!([{"name": "Gale", "kind": "strike", "cost": 3, "wound": "lethal"}, {"name": "Wall", "kind": "ward", "cost": 1}]);
        json!({"name": name, "side": side, "late": name == "Late", "intellect": 2, "wits": 3, "strength": 1, "agility": 3,
            "tenacity": 3, "charisma": 2, "techniques": techniques})
    };
    let cast = [("A", "leaf"), ("X", "sand"), ("B", "leaf"), ("Y", "sand"), ("Late", "sand")];
    let mut all = vec![json!({"do": "start", "dice": [6, 1, 5, 1, 4, 1, 3, 1]})];
    all.extend(steps.as_array().unwrap().iter().cloned());
    json!({"game": "shinobido", "house_rules": ["sides"], "cast": cast.map(|(name, side)| shinobi(name, side)), "steps": all})
}

fn asked(position: &Value) -> Vec<String> {
    let turns = position["turns"].as_array().unwrap_or_else(|| panic!("{position}")).iter();
    turns.map(|turn| format!("{} {}", turn["waiting"]["who"], turn["waiting"]["for"]).replace('"', "")).collect()
}

#[test]
fn an_attack_waits_behind_another_on_its_target_and_is_not_paid_for_if_they_go_down_first() {
    let lines = Stage::unlit(1).positions(&script(json!([
        {"by": "B", "do": "attack", "target": "X", "technique": "Gale"},
        {"by": "A", "do": "attack", "target": "X", "technique": "Gale"},
        {"by": "X", "do": "accept", "dice": [6, 1, 1, 6]},
        {"by": "X", "do": "accept"},
        {"by": "A", "do": "pass"},
    ])));
    let expected: [&[&str]; 6] =
        [&["A turn", "B turn"], &["A turn", "X answer"], &["X answer"], &["X fall"], &["A turn"], &["Y turn"]];
    assert_eq!(lines.iter().map(asked).collect::<Vec<_>>(), expected);
    assert_eq!((&lines[5]["piles"], &lines[5]["shinobi"]["A"]["focus"]), (&json!([3]), &json!(5)));
}

#[test]
fn a_latecomer_may_come_at_any_time_and_acts_with_their_side() {
    let lines = Stage::unlit(1).positions(&script(json!([
        {"by": "B", "do": "attack", "target": "X"},
        {"by": "Late", "do": "join"},
        {"by": "X", "do": "accept", "dice": [1, 6]},
        {"by": "A", "do": "pass"},
    ])));
    assert_eq!(asked(&lines[2]), ["A turn", "X answer"]);
    assert_eq!(asked(&lines[4]), ["X turn", "Y turn", "Late turn"]);
}

#[test]
fn a_battle_of_twelve_keeps_small_states_for_undo_and_restores_them() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(12);
    let position = stage.record(thread)["position"].clone();
    stage.move_as(thread, stage.card(thread).all_awaited()[0], advised, "");
    assert_eq!(stage.query("SELECT length(before) < 1000 FROM journal WHERE body ->> 'is_move'"), ["1"]);

    stage.player(1).command_with(thread, "game gm", json!({"action": "Undo the last move"}));
    for other in (2..=12).take_while(|_| stage.card(thread).control("Agree").is_some()) {
        stage.player(other).press(thread, "Agree");
    }
    assert_eq!(stage.record(thread)["position"], position);
}

#[test]
fn a_plans_odds_are_those_of_the_time_at_which_it_plays() {
    let stage = Stage::new(1);
    let thread = stage.by_sides(3);
    let target = stage.player(2);
    target.press_on(target.press(thread, "Orders").message(), "Wards: never");
    if stage.card(thread).all_awaited() == [2] {
        target.press(thread, "Pass");
    }
    let bare_hands = |card: &Message| card.control("Bare hands").unwrap().label;
    let when_fresh = bare_hands(&stage.choices_of(thread, 1));
    stage.move_as(thread, 1, with("Bare hands"), "");
    assert_ne!(bare_hands(&stage.choices_of(thread, 3)), when_fresh, "an attack wears Defense down");
    assert_eq!(bare_hands(stage.player(1).press(thread, "Plan").message()), when_fresh);
}
