//! What must hold at every step of any battle under `tactics`, and that the bot's even fights meet their targets.

use pagoda::rules::dice::{Dice, Simulated};
use pagoda::rules::shinobido::{
    Action, Art, Attribute, Battle, Conclusion, Entrant, Event, Goal, HouseRule, Newcomer, Options, Role, Ruling,
    Status, TechniqueKind, Wound, policy,
};
use pagoda::rules::{CharacterId, Seat};
use proptest::prelude::*;
use strum::VariantArray;

use crate::shinobido_rules::shinobi;
use crate::tower_rules::{NoDice, any_of, seeded};

fn cast() -> impl Strategy<Value = Vec<Entrant>> {
    let art = (prop::sample::select(TechniqueKind::VARIANTS), 1..=4_u8).prop_map(|(kind, cost)| Art::new(kind, cost));
    let role = prop::sample::select(vec![None, Some(Role::Minion), Some(Role::Minion), Some(Role::Boss)]);
    let one = (prop::array::uniform6(1..=5_u8), prop::array::uniform3(art), role, any::<bool>());
    prop::collection::vec(one, 2..=9).prop_map(|all| {
        let mut cast = Vec::new();
        for (place, (values, arts, role, late)) in all.into_iter().enumerate() {
            let mut entrant = shinobi(&place.to_string());
            Attribute::all().zip(values).for_each(|(each, value)| entrant.sheet.attributes[each] = value);
            entrant.sheet.techniques.iter_mut().zip(arts).for_each(|(technique, art)| technique.art = art);
            entrant.sheet.gm = place % 2 == 1;
            entrant.sheet.role = role.filter(|_| entrant.sheet.gm);
            cast.push(Entrant { side: Some((place % 2).to_string()), late: place > 3 && late, ..entrant });
        }
        cast
    })
}

fn options() -> impl Strategy<Value = Options> {
    let goal = prop::sample::select(vec![None, Some(Goal::HoldOut(4)), Some(Goal::Objective(5))]);
    (any::<bool>(), goal).prop_map(|(by_sides, goal)| {
        let mut options = Options { goal, ..Options::default() };
        options.set(HouseRule::Tactics, true);
        options.set(HouseRule::Sides, by_sides);
        options
    })
}

fn any_ruling(cast: &[Entrant], whim: &mut Simulated) -> Action {
    let whom = CharacterId(any_of(0..cast.len(), whim));
    let rulings = [
        Ruling::Wound { whom, wound: Wound::Lethal, count: whim.roll() },
        Ruling::Heal { whom, count: whim.roll() },
        Ruling::Heal { whom, count: 1 },
        Ruling::Fell(whom),
        Ruling::Rout(whom),
        Ruling::Conclude { winner: CharacterId(cast.len()), how: Conclusion::Escape },
    ];
    Action::Rule(any_of(rulings, whim))
}

fn all_focus(battle: &Battle) -> u8 {
    battle.shinobi().iter().map(|each| each.focus).chain(battle.piles().iter().copied()).sum()
}

fn check_step(before: &Battle, after: &Battle, action: &Action, events: &[Event]) {
    if !matches!(action, Action::Join(_)) {
        assert_eq!(all_focus(after), all_focus(before), "Focus is neither made nor lost");
    }
    for each in after.shinobi() {
        assert!(each.bruising + each.lethal <= each.boxes());
        assert!(each.sheet.role != Some(Role::Minion) || each.boxes() == 1);
    }
    for event in events {
        if let Event::Wounded { whom, count, .. } = *event
            && after[whom].sheet.role == Some(Role::Boss)
        {
            assert!(count <= after[whom].boxes().div_ceil(2), "one attack takes over half of a boss's health");
        }
    }
    assert_eq!(after.winner().is_none(), after.turns().next().is_some(), "a battle asks someone until it is won");
    assert!(after.turns().all(|turn| after[turn.waiting().place().unwrap()].status == Status::Standing));
    assert_eq!(serde_json::from_str::<Battle>(&serde_json::to_string(after).unwrap()).unwrap(), *after);
}

fn fight_and_check(cast: &[Entrant], options: &Options, seed: u64) {
    let mut dice = Simulated::new(seed);
    let mut whim = Simulated::new(!seed);
    let (mut battle, _) = Battle::start(cast, options, &mut dice).unwrap();
    for _ in 0..120 {
        if battle.winner().is_some() {
            break;
        }
        let before = battle.clone();
        let turn = any_of(before.turns(), &mut whim);
        let seat = turn.waiting();
        let choices: Vec<Action> = turn.choices().take(300).collect();
        assert!(choices.iter().all(|action| battle.check(seat, action).is_ok()));
        let late = (0..cast.len()).map(CharacterId).find(|place| battle.entered(*place).is_none());
        let (by, action) = match (whim.roll(), whim.roll(), late) {
            (1, 1..=3, Some(late)) => (Seat::Character(late), Action::Join(Newcomer::at(cast, late, battle.version()))),
            (1, 4, _) => (Seat::Gm, any_ruling(cast, &mut whim)),
            (2 | 3, ..) => (seat, choices[seed.rotate_left(whim.roll().into()) as usize % choices.len()].clone()),
            _ => (seat, policy::sensible(turn).unwrap()),
        };
        if battle.check(by, &action).is_err() {
            assert!(matches!(action, Action::Join(_) | Action::Rule(_)), "{action:?} was advised");
            assert!(battle.apply(by, &action, &mut NoDice).is_err());
            assert_eq!(battle, before, "a refusal changed something");
            continue;
        }
        let events = battle.apply(by, &action, &mut dice).unwrap();
        check_step(&before, &battle, &action, &events);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn tactics_hold_in_any_battle(cast in cast(), options in options(), seed: u64) {
        fight_and_check(&cast, &options, seed);
    }
}
