//! Exact odds against brute force, the advice, and the estimates.

use pagoda::rules::dice::Dice;
use pagoda::rules::shinobido::{self, Action, Attack, Battle, Event, Means, Pending};
use pagoda::rules::tower::odds::Estimate;
use pagoda::rules::tower::{Levels, Options, RollOdds, Sheet, TOP, Tracks, advice};
use pagoda::rules::{CharacterId, Seat};
use serde_json::json;

use crate::shinobido_rules::shinobi;
use crate::stage::{Game, Stage, stderr, stdout};
use crate::standin::CHANNEL;

/// The digits of a number in base 6, as dice: counting through the numbers gives every roll.
struct Digits(u32);

impl Dice for Digits {
    fn roll(&mut self) -> u8 {
        let face = self.0 % 6 + 1;
        self.0 /= 6;
        face as u8
    }
}

#[test]
fn a_rolls_odds_are_those_of_all_its_outcomes() {
    for (dice, chi) in [(1, 1), (2, 6), (3, 3), (4, 8), (5, 2), (6, 4), (7, 5)] {
        let outcomes = 6_u32.pow(dice.into());
        let mut hits = 0;
        let mut runs = 0;
        for mut digits in (0..outcomes).map(Digits) {
            let faces: Vec<u8> = (0..dice).map(|_| digits.roll()).collect();
            hits += faces.iter().filter(|face| **face <= chi).count() as u32;
            runs += u32::from((1..=4).any(|low| (low..low + 3).all(|face| faces.contains(&face))));
        }
        let odds = RollOdds::of(Tracks::new(1, 1, 0), Tracks::new(dice - 1, chi - 1, 0));
        assert!(
            (odds.hits - f64::from(hits) / f64::from(outcomes)).abs() < 1e-9
                && (odds.run - f64::from(runs) / f64::from(outcomes)).abs() < 1e-9
        );
    }
}

#[test]
fn an_attacks_odds_are_those_of_playing_out_every_roll() {
    let (battle, _) =
        Battle::start(&[shinobi("A"), shinobi("B")], &shinobido::Options::default(), &mut Digits(5)).unwrap();
    for (means, dice) in
        [(Means::BareHands, 4), (Means::Weapon(0), 4), (Means::Technique(0), 4), (Means::Technique(2), 6)]
    {
        for (answer, ward) in [(Action::Accept, 0), (Action::Ward(1), 2)] {
            let attack = Attack { target: CharacterId(1), means, specialty: None, modifier: 1 };
            let outcomes = 6_u32.pow(dice);
            let mut hits = 0;
            let mut wounds = 0;
            for mut digits in (0..outcomes).map(Digits) {
                let mut played = battle.clone();
                let mut events =
                    played.apply(Seat::Character(CharacterId(0)), &Action::Attack(attack), &mut digits).unwrap();
                if played.turns().any(|turn| matches!(turn.pending(), Pending::Answer(_))) {
                    events = played.apply(Seat::Character(CharacterId(1)), &answer, &mut digits).unwrap();
                }
                hits += u32::from(events.iter().any(|event| matches!(event, Event::Soak { .. })));
                wounds += u32::from(battle[CharacterId(1)].free_boxes() - played[CharacterId(1)].free_boxes());
            }
            let odds = battle.turns().next().unwrap().odds(&attack, ward);
            let share = |count: u32| f64::from(count) / f64::from(outcomes);
            assert!(
                (odds.hit - share(hits)).abs() < 1e-9 && (odds.wounds - share(wounds)).abs() < 1e-9,
                "{means:?} {answer:?}"
            );
        }
    }
}

#[test]
fn the_advice_wins_more_than_the_plain_policy() {
    let estimate =
        Estimate::new(&Sheet::with_levels("Lin", Levels::EVEN), &Options::default(), advice::advised, 1).run(3000);
    assert!(estimate.chance(TOP) > 0.405, "{}", estimate.chance(TOP));
}

#[test]
fn odds_are_shown_privately_and_on_the_command_line() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage
        .player(9)
        .press(thread, "Odds")
        .says("6 dice, 3.00 hits expected")
        .says("3 dice, 1.50 hits expected, 11% to break through");
    ana.press(stage.pair(Game::Shinobido), "Odds")
        .says("Bare hands: 42% to hit")
        .says("through a ward of 2, 17% to hit");

    let slow = ana.start_command(CHANNEL, "tower odds", &json!({"second_breath": true}));
    stage.reach(thread, "Floor 2");
    ana.finish(slow).says("of 4000 simulated solo climbs").says("Second breath").says("Floor 9: ");

    let run =
        |arguments: &[&str]| stage.bot.command(&[&["odds", "--climbs", "50"], arguments].concat()).output().unwrap();
    assert!(
        stdout(&run(&["--spread", "4/2/3", "--house-rule", "old-friends"]))
            .contains("Kung-Fu 4 · Chi 2 · Insight 3 · Old friends")
    );
    assert!(stderr(&run(&["--spread", "9/0/0"])).contains("at least 1 each"));
}

#[test]
fn a_lone_fighters_estimate_names_no_rule_for_groups() {
    let stage = Stage::new(1);
    stage.manager(2).command_with(CHANNEL, "settings", json!({"together": true, "second_breath": true}));
    let estimate = stage.fighter(1, "Lin").command(CHANNEL, "tower odds").message().text();
    assert!(estimate.contains("Second breath") && !estimate.contains("Together"), "{estimate}");
}
