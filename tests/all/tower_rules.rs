//! What must hold at every step of any game of the Tower.

use pagoda::rules::dice::{Dice, Simulated};
use pagoda::rules::tower::{
    Action, Bonus, Climb, Combatant, Event, Flashback, Gambit, Gambits, Gift, HouseRule, Levels, Options, Outcome,
    Role, Sheet, Status, Style, TechniqueId, Track, Turn, odds, policy,
};
use pagoda::rules::{CharacterId, Rules, Seat};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_of<T>(all: impl IntoIterator<Item = T>, whim: &mut Simulated) -> T {
    let mut all: Vec<T> = all.into_iter().collect();
    all.swap_remove(usize::from(whim.roll() * 6 + whim.roll()) % all.len())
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
    let mut actions =
        vec![Climb, Duel, Wait, Concede, Attack(None), Flee, Decline, Accept, Reign, Abdicate, SeeThrough];
    actions.extend((0..3).map(ClimbBy));
    let aimed_at = |to| [Give { to, gift: Gift::Lend }, Give { to, gift: Gift::Steal }, Yield(to)];
    actions.extend((0..=fighters).map(CharacterId).flat_map(aimed_at).chain([Ready]));
    actions.extend(
        (0..=fighters)
            .map(CharacterId)
            .flat_map(|owner| (0..4).map(move |slot| Attack(Some(TechniqueId { owner, slot })))),
    );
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
        let now = climb.tracks(CharacterId(place));
        assert!(Track::VARIANTS.iter().all(|track| now[*track] <= fighter.levels.get()[*track]) && fighter.floor <= 9);
        assert_eq!(fighter.status == Status::Dead, now.total() == 0 && fighter.status != Status::Standing);
    }
    for side in climb.turns().filter_map(Turn::fight).flat_map(|fight| Role::BOTH.map(|role| &fight[role])) {
        assert!(Track::VARIANTS.iter().all(|track| side.now[*track] <= side.levels[*track]) && side.gu <= 3);
    }
}

/// Whatever anyone else could choose before a step, they can still choose after it, unless it is for someone who has
/// fallen or the throne has been settled.
fn check_nothing_is_spoilt(before: &Climb, mover: Seat, after: &Climb) {
    let is_standing = |fighter: CharacterId| after.fighters()[fighter].status == Status::Standing;
    let is_settled = after.outcome().is_some() || after.turns().any(|turn| turn.allows(&Action::Reign));
    if before.is_among_friends() && is_settled {
        return;
    }
    for turn in before.turns().filter(|turn| turn.waiting() != mover) {
        let still = after.turn_asking(turn.waiting()).expect("a prompt has gone");
        let is_too_late = |action| matches!(action, Action::Give { to, .. } | Action::Yield(to) if !is_standing(to));
        assert!(turn.choices().all(|action| still.allows(&action) || is_too_late(action)));
    }
}

/// Nobody is in two fights, and so the Warlord and each of the undead are faced one at a time. Among friends he has a shape for each.
fn check_fights_are_apart(climb: &Climb) {
    let sides = climb.turns().filter_map(Turn::fight).flat_map(|fight| Role::BOTH.map(|role| fight[role].who));
    let sides: Vec<_> = sides.filter(|who| !climb.is_among_friends() || matches!(who, Combatant::Fighter(_))).collect();
    assert!(sides.iter().enumerate().all(|(place, who)| !sides[..place].contains(who)), "{sides:?}");
}

/// The next step comes from any open turn, at random. Returns every event.
fn play_and_check(cast: &[Sheet], options: &Options, seed: u64) -> Vec<Event> {
    let mut dice = Simulated::new(seed);
    let mut whim = Simulated::new(!seed);
    let actions = every_action(cast.len());
    let (mut climb, mut events) = Climb::start(cast, options, &mut dice).unwrap();
    while climb.outcome().is_none() {
        while let Some((seat, stairs)) = odds::stairs_step(&climb, seed) {
            climb.apply(seat, &stairs, &mut NoDice).unwrap();
        }
        if climb.clash_due().is_some() {
            let gambits =
                std::array::from_fn(|_| any_of(Gambit::VARIANTS.iter().copied().map(Some).chain([None]), &mut whim));
            events.extend(climb.apply(Seat::Opposition, &Action::Clash(gambits), &mut dice).unwrap());
            continue;
        }
        assert!(climb.apply(Seat::Opposition, &Action::Clash(Gambits::default()), &mut NoDice).is_err());
        let before = climb.clone();
        let turn = any_of(before.turns(), &mut whim);
        let seat = turn.waiting();
        let choices: Vec<Action> = turn.choices().collect();
        let others = (0..cast.len()).map(CharacterId).map(Seat::Character).chain([Seat::Opposition, Seat::Gm]);
        let unasked = any_of(others.filter(|other| before.turn_asking(*other).is_none()), &mut whim);
        for action in &actions {
            if choices.contains(action) {
                assert!(climb.clone().apply(seat, action, &mut Simulated::new(0)).is_ok(), "{action:?} is listed");
                assert!(climb.apply(unasked, action, &mut NoDice).is_err());
            } else {
                assert!(climb.apply(seat, action, &mut NoDice).is_err(), "{action:?} is not listed");
            }
        }
        assert_eq!(climb, before, "a refusal changed something");
        let wild = any_of(choices, &mut whim);
        let is_wild = whim.roll() == 6 && (wild != Action::Concede || whim.roll() == 6);
        let action = if is_wild { wild } else { policy::plain(turn).unwrap() };
        events.extend(climb.apply(seat, &action, &mut dice).unwrap());
        check_bounds(&climb);
        check_fights_are_apart(&climb);
        check_nothing_is_spoilt(&before, seat, &climb);
        assert_eq!(serde_json::from_str::<Climb>(&serde_json::to_string(&climb).unwrap()).unwrap(), climb);
    }
    assert_eq!(climb.turns().count(), 0);
    events
}

/// Each fighter has one fight a round at most, rivals duel on floor 8 alone, and a bye is the slayer's while they stand.
fn check_rounds(events: &[Event], fighters: usize) {
    let mut floors = vec![0; fighters];
    let mut have_fought = Vec::new();
    let mut slayer = None;
    for event in events {
        let mut fight = |fighter: CharacterId| {
            assert!(!have_fought.contains(&fighter), "{fighter:?} fights twice in a round");
            have_fought.push(fighter);
        };
        match *event {
            Event::Met { fighter, floor, .. } => {
                fight(fighter);
                floors[fighter] = floor;
            }
            Event::Duel { challenger, defender, for_the_throne } => {
                fight(challenger);
                fight(defender);
                assert!(for_the_throne || [floors[challenger], floors[defender]] == [8, 8]);
            }
            Event::Climbed { fighter, floor } | Event::Dropped { fighter, floor } => floors[fighter] = floor,
            Event::Fled(fighter) => floors[fighter] -= 1,
            Event::Cleared { fighter, floor: 9 } => slayer = Some(fighter),
            Event::Fell { fighter, .. } | Event::Conceded(fighter) if slayer == Some(fighter) => slayer = None,
            Event::Round(_) => have_fought.clear(),
            Event::Paired { bye, .. } => {
                assert!(bye.is_none() || slayer.is_none() || bye == slayer);
                have_fought.clear();
            }
            _ => {}
        }
    }
}

/// One gift each a round, and no duel past its third exchange.
fn check_friends(events: &[Event]) {
    let mut have_given = Vec::new();
    let mut rounds_without_the_warlord = None;
    for event in events {
        match event {
            Event::Gave { by, .. } => {
                assert!(!have_given.contains(by), "{by:?} gives twice in a round");
                have_given.push(*by);
            }
            Event::Round(_) => {
                have_given.clear();
                rounds_without_the_warlord = rounds_without_the_warlord.map(|rounds| rounds + 1);
            }
            Event::WarlordFell(_) => rounds_without_the_warlord = Some(0),
            Event::Duel { .. } | Event::Paired { .. } | Event::Fled(_) | Event::Waited(_) => panic!("{event:?}"),
            _ => {}
        }
    }
    assert!(rounds_without_the_warlord <= Some(3));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_rules_hold_for_every_size_of_party(
        casts in (1..=8).map(cast).collect::<Vec<_>>(),
        house_rules in subsequence(HouseRule::VARIANTS.to_vec(), 0..=4),
        seed: u64,
    ) {
        for cast in &casts {
            play_and_check(cast, &Options { house_rules: house_rules.clone(), style: Style::Book }, seed);
        }
    }

    #[test]
    fn the_rules_hold_in_a_saga(
        casts in [cast(1), cast(2), cast(5)],
        house_rules in subsequence(HouseRule::VARIANTS.to_vec(), 0..=4),
        seed: u64,
    ) {
        for (cast, style) in casts.iter().flat_map(|cast| [(cast, Style::Saga), (cast, Style::ShortSaga)]) {
            play_and_check(cast, &Options { house_rules: house_rules.clone(), style }, seed);
        }
    }

    #[test]
    fn a_saga_together_holds_in_any_order_of_arrival(casts in (2..=8).map(cast).collect::<Vec<_>>(), seed: u64) {
        let mut clashes = 0;
        for (mut cast, style) in casts.into_iter().zip([Style::Saga, Style::ShortSaga].into_iter().cycle()) {
            cast.iter_mut().for_each(|sheet| sheet.levels = Levels::EVEN);
            let events = play_and_check(&cast, &Options { house_rules: vec![HouseRule::Together], style }, seed);
            check_friends(&events);
            clashes += events.iter().filter(|event| matches!(event, Event::Clashed { .. })).count();
        }
        prop_assert!(clashes > 0);
    }

    #[test]
    fn together_holds_in_any_order_of_arrival(casts in (2..=8).map(cast).collect::<Vec<_>>(), seed: u64) {
        for mut cast in casts {
            // So that most reach the top, where the rule has most to say.
            cast.iter_mut().for_each(|sheet| sheet.levels = Levels::EVEN);
            let house_rules = vec![HouseRule::Together, HouseRule::SecondBreath];
            let events = play_and_check(&cast, &Options { house_rules, style: Style::Book }, seed);
            check_rounds(&events, cast.len());
        }
    }
}

#[test]
fn the_plain_policy_wins_about_two_climbs_in_five() {
    let cast = [Sheet::with_levels("Lin", Levels::EVEN)];
    let mut dice = Simulated::new(1);
    let mut wins = |_: &u32| {
        let (mut climb, _) = Climb::start(&cast, &Options::default(), &mut dice).unwrap();
        while let Some((seat, action)) = odds::next_step(&climb, policy::plain) {
            climb.apply(seat, &action, &mut dice).unwrap();
        }
        climb.outcome() != Some(Outcome::Tower)
    };
    let won = (0..2000).filter(&mut wins).count();
    assert!((710..=850).contains(&won), "{won} of 2000");
}
