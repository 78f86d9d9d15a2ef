//! What must hold at every step of any game of the Tower.

use pagoda::rules::dice::{Dice, Simulated};
use pagoda::rules::tower::{
    Action, Bonus, Climb, Flashback, HouseRule, Levels, Options, Outcome, Role, Sheet, Status, TechniqueId, Track,
    policy,
};
use pagoda::rules::{Rules, Seat};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub struct NoDice;

impl Dice for NoDice {
    fn roll(&mut self) -> u8 {
        panic!("a refused step rolled a die")
    }
}

/// Every action that could be asked for, and some that never could.
fn every_action(fighters: usize) -> Vec<Action> {
    use Action::*;
    let mut actions = vec![Climb, Duel, Wait, Concede, Attack(None), Flee, Decline, Accept, Reign, Abdicate];
    actions.extend((0..=fighters).flat_map(|owner| (0..4).map(move |slot| Attack(Some(TechniqueId { owner, slot })))));
    actions.extend((0..4).map(|floors| Breakthrough { floors }).chain((0..14).map(Put)));
    actions.extend(Track::all().flat_map(|track| [Mark(track), Insight(track)]));
    actions.extend(self::Flashback::all().map(Action::Flashback));
    actions
}

fn cast(size: usize) -> impl Strategy<Value = Vec<Sheet>> {
    let bonus = || select(Bonus::all().collect::<Vec<_>>());
    let fighter = (select(Levels::all().collect::<Vec<_>>()), [bonus(), bonus(), bonus()], 0..=size, 0..=size);
    prop::collection::vec(fighter, size).prop_map(|fighters| {
        let sheet = |(place, (levels, bonuses, ally, rival)): (usize, (Levels, [Bonus; 3], usize, usize))| {
            let mut sheet = Sheet::with_levels(&place.to_string(), levels);
            sheet.techniques.iter_mut().zip(bonuses).for_each(|(technique, bonus)| technique.bonus = bonus);
            Sheet { ally: Some(ally.to_string()), rival: Some(rival.to_string()), ..sheet }
        };
        fighters.into_iter().enumerate().map(sheet).collect()
    })
}

fn check_bounds(climb: &Climb) {
    for (place, fighter) in climb.fighters().iter().enumerate() {
        let now = climb.tracks(place);
        assert!(Track::VARIANTS.iter().all(|track| now[*track] <= fighter.levels.get()[*track]) && fighter.floor <= 9);
        assert_eq!(fighter.status == Status::Dead, now.total() == 0 && fighter.status != Status::Standing);
    }
    for side in climb.fight().iter().flat_map(|fight| Role::BOTH.map(|role| &fight[role])) {
        assert!(Track::VARIANTS.iter().all(|track| side.now[*track] <= side.levels[*track]) && side.gu <= 3);
    }
}

fn play_and_check(cast: &[Sheet], house_rules: Vec<HouseRule>, seed: u64) {
    let mut dice = Simulated::new(seed);
    let mut whim = Simulated::new(!seed);
    let actions = every_action(cast.len());
    let (mut climb, _) = Climb::start(cast, &Options { house_rules }, &mut dice).unwrap();
    while let Some(seat) = climb.waiting() {
        let (choices, before): (Vec<Action>, _) = (climb.choices().collect(), climb.clone());
        let other = if seat == Seat::Opposition { Seat::Character(0) } else { Seat::Opposition };
        for action in &actions {
            if choices.contains(action) {
                assert!(climb.clone().apply(seat, action, &mut Simulated::new(0)).is_ok(), "{action:?} is listed");
                assert!(climb.apply(other, action, &mut NoDice).is_err());
            } else {
                assert!(climb.apply(seat, action, &mut NoDice).is_err(), "{action:?} is not listed");
            }
        }
        assert_eq!(climb, before, "a refusal changed something");
        let wild = choices[usize::from(whim.roll() * 6 + whim.roll()) % choices.len()];
        let action = if whim.roll() == 6 && (wild != Action::Concede || whim.roll() == 6) {
            wild
        } else {
            policy::plain(&climb).unwrap()
        };
        climb.apply(seat, &action, &mut dice).unwrap();
        check_bounds(&climb);
        assert_eq!(serde_json::from_str::<Climb>(&serde_json::to_string(&climb).unwrap()).unwrap(), climb);
    }
    assert!(climb.outcome().is_some() && actions.iter().all(|action| !climb.allows(action)));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_rules_hold_for_every_size_of_party(
        casts in (1..=8).map(cast).collect::<Vec<_>>(),
        house_rules in subsequence(HouseRule::VARIANTS.to_vec(), 0..=4),
        seed: u64,
    ) {
        casts.iter().for_each(|cast| play_and_check(cast, house_rules.clone(), seed));
    }
}

#[test]
fn the_plain_policy_wins_about_two_climbs_in_five() {
    let cast = [Sheet::with_levels("Lin", Levels::EVEN)];
    let mut dice = Simulated::new(1);
    let mut wins = |_: &u32| {
        let (mut climb, _) = Climb::start(&cast, &Options::default(), &mut dice).unwrap();
        while let Some((seat, action)) = climb.waiting().zip(policy::plain(&climb)) {
            climb.apply(seat, &action, &mut dice).unwrap();
        }
        climb.outcome() != Some(Outcome::Tower)
    };
    let won = (0..2000).filter(&mut wins).count();
    assert!((710..=850).contains(&won), "{won} of 2000");
}
