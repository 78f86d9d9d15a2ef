//! The numbers of docs/tactics.md, each shown with dice that are chosen for it.

use pagoda::rules::dice::Dice;
use pagoda::rules::shinobido::{
    Action, Addend, Aim, Art, Attack, Attribute, Battle, Entrant, Event, Goal, HouseRule, Means, Options, Role, Ruling,
    Status, Stunt, TechniqueKind, Wound,
};
use pagoda::rules::{CharacterId, Seat};

use crate::shinobido_rules::shinobi;

/// The first two fight the last two, and all act in this order. Each has 5 health, 5 Focus and 3 Defense.
const LIN: CharacterId = CharacterId(0);
const BAO: CharacterId = CharacterId(1);
const GORO: CharacterId = CharacterId(2);
const HIRO: CharacterId = CharacterId(3);

/// The green die and the red of one roll.
type Faces = [u8; 2];
const WORST: Faces = [1, 6];
const LEVEL: Faces = [3, 3];
const BEST: Faces = [6, 1];

struct Chosen(std::vec::IntoIter<u8>);

impl Dice for Chosen {
    fn roll(&mut self) -> u8 {
        self.0.next().expect("more is rolled than the test allows for")
    }
}

fn chosen(rolls: &[Faces]) -> Chosen {
    Chosen(rolls.concat().into_iter())
}

/// Lin has one technique, of this kind, that costs 2. Nobody else has any.
fn cast(kind: TechniqueKind) -> Vec<Entrant> {
    let mut cast = Vec::new();
    for (name, side) in [("Lin", "reed"), ("Bao", "reed"), ("Goro", "ash"), ("Hiro", "ash")] {
        let mut entrant = Entrant { side: Some(side.into()), ..shinobi(name) };
        entrant.sheet.techniques.truncate(usize::from(name == "Lin"));
        cast.push(entrant);
    }
    cast[LIN].sheet.techniques[0].art = Art::new(kind, 2);
    cast
}

struct Fight(Battle);

impl Fight {
    fn of(cast: &[Entrant], goal: Option<Goal>) -> Self {
        let options = Options { house_rules: vec![HouseRule::Tactics], goal, ..Options::default() };
        Self(Battle::start(cast, &options, &mut chosen(&[[6, 1], [5, 1], [4, 1], [3, 1]])).unwrap().0)
    }

    fn with(kind: TechniqueKind) -> Self {
        Self::of(&cast(kind), None)
    }

    fn new() -> Self {
        Self::with(TechniqueKind::Strike)
    }

    #[track_caller]
    fn act(&mut self, by: CharacterId, action: Action, rolls: &[Faces]) -> Vec<Event> {
        let mut dice = chosen(rolls);
        let events = self.0.apply(Seat::Character(by), &action, &mut dice).unwrap();
        assert_eq!(dice.0.len(), 0, "less is rolled than the test allows for");
        events
    }

    #[track_caller]
    fn rule(&mut self, ruling: Ruling) {
        self.0.apply(Seat::Gm, &Action::Rule(ruling), &mut chosen(&[])).unwrap();
    }

    #[track_caller]
    fn pass(&mut self, all: &[CharacterId]) {
        for by in all {
            self.act(*by, Action::Pass, &[]);
        }
    }

    fn refuses(&self, by: CharacterId, action: Action) -> bool {
        self.0.check(Seat::Character(by), &action).is_err()
    }

    /// What an attack with bare hands has from this addend. The attack misses.
    #[track_caller]
    fn attack_has(&mut self, by: CharacterId, target: CharacterId, addend: Addend) -> i8 {
        let events = self.act(by, attack(target, Means::BareHands), &[WORST]);
        let Some(Event::AttackRoll { roll, .. }) = events.get(1) else { panic!("{events:?}") };
        roll.terms.iter().filter(|(each, _)| *each == addend).map(|(_, value)| value).sum()
    }
}

fn attack(target: CharacterId, means: Means) -> Action {
    Action::Attack(Attack { target, means, specialty: None, modifier: 0 })
}

fn technique_on(target: CharacterId) -> Action {
    attack(target, Means::Technique(0))
}

fn support(whom: CharacterId) -> Action {
    Action::Support { technique: 0, whom }
}

/// With level dice it comes to 1, which is a bare success.
fn stunt(aim: Aim) -> Action {
    let (attribute, modifier) = if let Aim::Rally(_) = aim { (Attribute::Charisma, -1) } else { (Attribute::Wits, 0) };
    Action::AimedStunt(Stunt { aim, attribute, specialty: None, modifier })
}

#[test]
fn expose_gives_3_to_every_attack_until_the_foes_next_turn() {
    let mut fight = Fight::new();
    fight.act(LIN, stunt(Aim::Expose(GORO)), &[LEVEL]);
    assert_eq!(fight.attack_has(BAO, GORO, Addend::Exposed), 3);
    assert_eq!(fight.0[GORO].stance.exposed, 0, "his turn has come");
    fight.pass(&[GORO, HIRO]);
    assert_eq!(fight.attack_has(LIN, GORO, Addend::Exposed), 0);
}

#[test]
fn hinder_takes_3_from_the_next_attack_only() {
    let mut fight = Fight::new();
    fight.act(LIN, stunt(Aim::Hinder(GORO)), &[LEVEL]);
    fight.pass(&[BAO]);
    assert_eq!(fight.attack_has(GORO, LIN, Addend::Hindered), -3);
    fight.pass(&[HIRO, LIN, BAO]);
    assert_eq!(fight.attack_has(GORO, LIN, Addend::Hindered), 0);
}

#[test]
fn aid_adds_3_and_1_for_each_dramatic_step_and_a_failure_adds_nothing() {
    for (faces, bonus) in [(LEVEL, 3), ([5, 3], 4), (BEST, 5), ([2, 3], 0)] {
        let mut fight = Fight::new();
        fight.act(LIN, stunt(Aim::Aid(BAO)), &[faces]);
        assert_eq!(fight.attack_has(BAO, GORO, Addend::Aid), bonus, "{faces:?}");
    }
}

#[test]
fn of_two_effects_of_one_kind_the_greater_stands() {
    let mut fight = Fight::new();
    fight.act(LIN, stunt(Aim::Hinder(GORO)), &[BEST]);
    fight.act(BAO, stunt(Aim::Hinder(GORO)), &[LEVEL]);
    assert_eq!(fight.attack_has(GORO, LIN, Addend::Hindered), -5);
}

#[test]
fn a_rally_stands_an_ally_up_with_1_health_once_in_a_battle() {
    let mut fight = Fight::new();
    assert!(fight.refuses(LIN, stunt(Aim::Rally(BAO))));
    fight.rule(Ruling::Wound { whom: BAO, wound: Wound::Bruising, count: 5 });
    fight.act(LIN, stunt(Aim::Rally(BAO)), &[LEVEL]);
    assert_eq!((fight.0[BAO].status, fight.0[BAO].free_boxes()), (Status::Standing, 1));

    fight.pass(&[BAO, GORO, HIRO]);
    fight.rule(Ruling::Wound { whom: BAO, wound: Wound::Bruising, count: 1 });
    assert_eq!(fight.0[BAO].status, Status::Down);
    assert!(fight.refuses(LIN, stunt(Aim::Rally(BAO))));
}

#[test]
fn a_bind_that_hits_takes_its_cost_from_the_next_attack_though_it_is_soaked() {
    let mut fight = Fight::with(TechniqueKind::Bind);
    fight.act(LIN, technique_on(GORO), &[LEVEL, BEST]);
    assert_eq!(fight.0[GORO].free_boxes(), 5);
    fight.pass(&[BAO]);
    assert_eq!(fight.attack_has(GORO, LIN, Addend::Hindered), -2);
}

#[test]
fn a_drain_that_hits_takes_its_cost_in_focus_and_one_that_misses_takes_none() {
    for (rolls, focus) in [(&[LEVEL, BEST][..], [5, 3]), (&[WORST], [3, 5])] {
        let mut fight = Fight::with(TechniqueKind::Drain);
        fight.act(LIN, technique_on(GORO), rolls);
        assert_eq!([fight.0[LIN].focus, fight.0[GORO].focus], focus);
        assert_eq!(fight.0.piles(), [2]);
    }
}

#[test]
fn a_guard_is_quick_and_shields_an_ally_until_the_guards_next_turn() {
    let mut fight = Fight::with(TechniqueKind::Guard);
    fight.act(LIN, support(BAO), &[]);
    fight.pass(&[LIN, BAO]);
    assert!(fight.refuses(GORO, attack(BAO, Means::BareHands)));
    assert_eq!(fight.attack_has(GORO, LIN, Addend::Defense), -5);
    fight.pass(&[HIRO, LIN, BAO]);
    assert!(!fight.refuses(GORO, attack(BAO, Means::BareHands)));
}

#[test]
fn a_mend_heals_its_cost_once_a_turn_and_leaves_old_wounds() {
    let mut cast = cast(TechniqueKind::Mend);
    cast[BAO].lethal = 1;
    let mut fight = Fight::of(&cast, None);
    fight.rule(Ruling::Wound { whom: BAO, wound: Wound::Lethal, count: 3 });
    fight.act(LIN, support(BAO), &[]);
    assert_eq!(fight.0[BAO].lethal, 2);
    assert!(fight.refuses(LIN, support(BAO)));
    fight.pass(&[LIN, BAO, GORO, HIRO]);
    fight.act(LIN, support(BAO), &[]);
    assert_eq!(fight.0[BAO].lethal, 1);
}

#[test]
fn a_sweep_rolls_against_each_foe_and_spares_a_last_box() {
    let mut fight = Fight::with(TechniqueKind::Sweep);
    fight.rule(Ruling::Wound { whom: HIRO, wound: Wound::Bruising, count: 4 });
    fight.act(LIN, technique_on(GORO), &[BEST, WORST, BEST, WORST]);
    assert_eq!([GORO, HIRO].map(|foe| fight.0[foe].free_boxes()), [4, 1]);
}

#[test]
fn the_next_attacker_seizes_a_brimming_pile_for_2_more_wounds() {
    let mut cast = cast(TechniqueKind::Strike);
    cast[LIN].sheet.techniques[0].art = Art::new(TechniqueKind::Strike, 3);
    cast[BAO].sheet.techniques = cast[LIN].sheet.techniques.clone();
    let mut fight = Fight::of(&cast, None);
    fight.act(LIN, technique_on(GORO), &[WORST]);
    fight.act(BAO, technique_on(HIRO), &[BEST, WORST]);
    assert_eq!(fight.0[HIRO].free_boxes(), 4, "in round 1 an attack deals 1 wound at most");
    assert_eq!(fight.0.piles(), [6]);

    // Without the +2, level dice would miss.
    fight.act(GORO, attack(LIN, Means::BareHands), &[LEVEL, WORST]);
    assert_eq!((fight.0[GORO].focus, fight.0.piles()), (11, &[0][..]));
    assert_eq!(fight.0[LIN].free_boxes(), 2);
}

#[test]
fn holding_out_wins_at_the_end_of_that_round() {
    let mut fight = Fight::of(&cast(TechniqueKind::Strike), Some(Goal::HoldOut(2)));
    fight.pass(&[LIN, BAO, GORO, HIRO, LIN, BAO, GORO]);
    assert_eq!(fight.0.winner(), None);
    fight.pass(&[HIRO]);
    assert_eq!(fight.0.winner(), Some(LIN));
}

#[test]
fn an_objective_wins_with_its_last_step_and_only_the_players_can_advance_it() {
    let mut fight = Fight::of(&cast(TechniqueKind::Strike), Some(Goal::Objective(4)));
    fight.act(LIN, stunt(Aim::Advance), &[BEST]);
    fight.act(BAO, stunt(Aim::Advance), &[WORST]);
    assert!(fight.refuses(GORO, stunt(Aim::Advance)));
    fight.pass(&[GORO, HIRO]);
    fight.act(LIN, stunt(Aim::Advance), &[LEVEL]);
    assert_eq!(fight.0.winner(), Some(LIN));
}

#[test]
fn felling_the_boss_wins_while_others_still_stand() {
    let mut cast = cast(TechniqueKind::Strike);
    cast[GORO].sheet.gm = true;
    cast[GORO].sheet.role = Some(Role::Boss);
    let mut fight = Fight::of(&cast, Some(Goal::FellTheBoss));
    assert_eq!(fight.0[GORO].boxes(), 7, "a box more for each opponent");
    fight.rule(Ruling::Wound { whom: GORO, wound: Wound::Lethal, count: 6 });
    assert_eq!(fight.0.winner(), None);
    fight.act(LIN, technique_on(GORO), &[BEST, WORST]);
    assert_eq!((fight.0.winner(), fight.0[HIRO].status), (Some(LIN), Status::Standing));
}
