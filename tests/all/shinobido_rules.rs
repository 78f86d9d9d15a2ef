//! What must hold at every step of any battle.

use pagoda::rules::dice::{Dice, Simulated};
use pagoda::rules::shinobido::{
    Action, Art, Attack, Attribute, Battle, Entrant, Event, HouseRule, Means, Newcomer, Options, Sheet, TechniqueKind,
    Turn, policy,
};
use pagoda::rules::{CharacterId, Seat};
use proptest::prelude::*;

use crate::tower_rules::{NoDice, any_of, seeded};

pub fn shinobi(name: &str) -> Entrant {
    Entrant::new(Sheet::new(name, ["Knife", "Strike", "Ward", "Ambush"]))
}

fn cast() -> impl Strategy<Value = Vec<Entrant>> {
    let art = (prop::sample::select(vec![TechniqueKind::Strike, TechniqueKind::Ambush, TechniqueKind::Ward]), 1..=4_u8)
        .prop_map(|(kind, cost)| Art::new(kind, cost));
    let one = (prop::array::uniform6(1..=5_u8), prop::array::uniform3(art), 0..4_usize, any::<bool>());
    prop::collection::vec(one, 2..=13).prop_map(|all| {
        let entrant = |(place, (values, arts, side, late)): (usize, ([u8; 6], [Art; 3], usize, bool))| {
            let mut entrant = shinobi(&place.to_string());
            Attribute::all().zip(values).for_each(|(each, value)| entrant.sheet.attributes[each] = value);
            entrant.sheet.techniques.iter_mut().zip(arts).for_each(|(technique, art)| technique.art = art);
            Entrant { side: (place > 1).then(|| side.to_string()), late: place == 12 || (place > 1 && late), ..entrant }
        };
        all.into_iter().enumerate().map(entrant).collect()
    })
}

/// Every answer that could be given, and some that never could. Of the charges, a sample.
fn answers(battle: &Battle, whim: &mut Simulated) -> Vec<Action> {
    let means = (0..4).map(Means::Technique).chain((0..2).map(Means::Weapon)).chain([Means::BareHands]);
    let attacks = means.flat_map(|means| {
        (0..14)
            .map(CharacterId)
            .map(move |target| Action::Attack(Attack { target, means, specialty: None, modifier: 0 }))
    });
    let stunts = Attribute::all().map(|attribute| Action::Stunt { attribute, specialty: None, modifier: 0 });
    let charges = (0..12).map(|n| {
        Action::Charge(
            (0..battle.piles().len() + usize::from(n == 0)).map(|_| whim.roll().saturating_sub(n / 2)).collect(),
        )
    });
    attacks
        .chain(stunts)
        .chain(charges)
        .chain((0..4).map(Action::Ward))
        .chain([Action::Pass, Action::Withdraw, Action::Accept, Action::Surge])
        .collect()
}

fn fight_and_check(cast: &[Entrant], options: &Options, seed: u64) {
    let mut dice = Simulated::new(seed);
    let mut whim = Simulated::new(!seed);
    let (mut battle, _) = Battle::start(cast, options, &mut dice).unwrap();
    let mut newest_at_entry = vec![0; cast.len()];
    let mut have_acted = Vec::new();
    for _ in 0..150 {
        if battle.winner().is_some() {
            break;
        }
        let before = battle.clone();
        let turn = any_of(before.turns(), &mut whim);
        let seat = turn.waiting();
        let choices: Vec<Action> = turn.choices().collect();
        assert_eq!(before.turns().filter(|other| other.waiting() == seat).count(), 1);
        assert!(choices.iter().take(200).all(|action| battle.check(seat, action).is_ok()));
        for action in answers(&battle, &mut whim).iter().filter(|action| !choices.contains(action)) {
            assert!(battle.apply(seat, action, &mut NoDice).is_err(), "{action:?} is not listed");
        }
        assert_eq!(battle, before, "a refusal changed something");
        let late = (0..cast.len()).map(CharacterId).find(|place| battle.entered(*place).is_none());
        let (by, action) = match (whim.roll(), late) {
            (1, Some(late)) if battle.check_room().is_ok() => {
                (Seat::Character(late), Action::Join(Newcomer::at(cast, late, battle.version())))
            }
            (2, _) => (seat, choices.last().unwrap().clone()),
            (3, _) => (seat, choices[usize::from(whim.roll() * 6 + whim.roll()) % choices.len()].clone()),
            _ => (seat, policy::sensible(turn).unwrap()),
        };
        for event in battle.apply(by, &action, &mut dice).unwrap() {
            match event {
                Event::Round(_) => have_acted.clear(),
                Event::Forestalled { by, .. } => have_acted.retain(|other| *other != by),
                Event::Attacked { by, .. } | Event::Stunt { by, .. } | Event::Passed(by) => {
                    assert!(!have_acted.contains(&by), "{by:?} acts twice in a round");
                    have_acted.push(by);
                }
                Event::Joined { by, .. } => newest_at_entry[by] = before.piles().len(),
                Event::Charged { by, .. } => {
                    assert_eq!(battle.piles()[..newest_at_entry[by]], before.piles()[..newest_at_entry[by]])
                }
                _ => {}
            }
        }
        if battle.winner().is_none() && !options.house_rules.is_empty() {
            let mut others = before.turns().map(Turn::waiting).filter(|other| *other != by);
            assert!(others.all(|other| battle.turn_asking(other).is_some()), "a prompt has gone");
        }
        let all = battle.shinobi();
        let piles = battle.piles().iter().sum::<u8>();
        assert_eq!(
            all.iter().map(|each| each.focus).sum::<u8>() + piles,
            all.iter().map(|each| each.sheet.attributes.focus_rating()).sum::<u8>()
        );
        // Defense is unsigned: going below 0 would show as going above Agility.
        assert!(all.len() <= 12 && all.iter().all(|each| each.defense <= each.sheet.attributes[Attribute::Agility]));
        assert_eq!(serde_json::from_str::<Battle>(&serde_json::to_string(&battle).unwrap()).unwrap(), battle);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_rules_hold_in_any_battle(cast in cast(), seed: u64) {
        fight_and_check(&cast, &Options::default(), seed);
    }

    #[test]
    fn sides_hold_in_any_order_of_arrival(cast in cast(), seed: u64) {
        fight_and_check(&cast, &Options { house_rules: vec![HouseRule::Sides], ..Options::default() }, seed);
    }
}

#[test]
fn the_bot_beats_a_mirror_that_never_spends_focus() {
    let cast = [shinobi("A"), shinobi("B")];
    let mut dice = Simulated::new(1);
    let mut wins = |duel: &usize| {
        let (mut battle, _) = Battle::start(&cast, &Options::default(), &mut dice).unwrap();
        while battle.winner().is_none() {
            let turn = battle.turns().next().unwrap();
            let seat = turn.waiting();
            let policy = if seat == Seat::Character(CharacterId(duel % 2)) { policy::sensible } else { policy::frugal };
            battle.apply(seat, &policy(turn).unwrap(), &mut dice).unwrap();
        }
        battle.winner() == Some(CharacterId(duel % 2))
    };
    let won = (0..2000).filter(&mut wins).count();
    assert!(won >= 1200, "{won} of 2000");
}
