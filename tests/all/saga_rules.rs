//! The Saga's rules, each by a fight with chosen dice; and what its simulations must show.

use std::collections::VecDeque;

use pagoda::rules::dice::{Dice, Simulated};
use pagoda::rules::tower::odds::Estimate;
use pagoda::rules::tower::{
    Action, Climb, Event, Levels, Options, Quirk, Role, Sheet, Stair, Stairs, Style, TechniqueId, Track, Tracks, Turn,
    advice, policy,
};
use pagoda::rules::{CharacterId, Rules, Seat};
use strum::VariantArray;

const LIN: Seat = Seat::Character(CharacterId(0));
const PLAINLY: Action = Action::Attack(None);

/// The default techniques: +3 Kung-Fu, +3 Chi, and +1 Kung-Fu with +2 Chi.
fn technique(slot: usize) -> Action {
    Action::Attack(Some(TechniqueId { owner: CharacterId(0), slot }))
}

struct Chosen(VecDeque<u8>);

impl Dice for Chosen {
    fn roll(&mut self) -> u8 {
        self.0.pop_front().expect("too few dice were chosen")
    }
}

/// A 3/3/3 fighter in a Saga, whose foe is played as the bot would.
#[derive(Clone)]
struct Bout(Climb);

impl Bout {
    /// On floor 2, whose guard has Kung-Fu 2 and Chi 3.
    fn at(stair: Stair) -> Self {
        let options = Options { style: Style::Saga, ..Options::default() };
        let (climb, _) =
            Climb::start(&[Sheet::with_levels("Lin", Levels::EVEN)], &options, &mut Simulated::new(0)).unwrap();
        let mut bout = Self(climb);
        bout.act(Action::Climb, &[]);
        bout.act(PLAINLY, &[1, 1, 1, 6]);
        bout.finish_the_exchange();
        bout.0
            .apply(
                Seat::Opposition,
                &Action::Post { fighter: CharacterId(0), stairs: Stairs::one(stair) },
                &mut Simulated::new(0),
            )
            .unwrap();
        bout.act(Action::Climb, &[]);
        bout
    }

    fn against(quirk: Quirk) -> Self {
        Self::at(Stair { quirk: Some(quirk), ..Stair::default() })
    }

    fn turn(&self) -> Turn<'_> {
        self.0.turns().next().unwrap()
    }

    /// The fighter's dice come first, and then the foe's.
    #[track_caller]
    fn act(&mut self, action: Action, faces: &[u8]) -> Vec<Event> {
        let mut dice = Chosen(faces.iter().copied().collect());
        let mut events = self.0.apply(LIN, &action, &mut dice).unwrap();
        assert!(dice.0.is_empty(), "too many dice were chosen");
        while self.turn().waiting() != LIN {
            let answer = advice::advised(self.turn()).unwrap();
            events.extend(self.0.apply(Seat::Opposition, &answer, &mut dice).unwrap());
        }
        events
    }

    fn finish_the_exchange(&mut self) {
        while let Some(action @ (Action::Put(_) | Action::Mark(_))) = advice::advised(self.turn()) {
            self.act(action, &[]);
        }
    }

    /// One in which every die misses, and holds no run.
    fn miss_each_other(&mut self, attack: Action, dice: usize) {
        self.act(attack, &vec![6; dice]);
        self.finish_the_exchange();
    }

    #[track_caller]
    fn refusal(&self, action: Action) -> String {
        self.turn().check(&action).unwrap_err().to_string()
    }

    fn foe(&self) -> Tracks {
        self.turn().fight().unwrap()[Role::Defender].now
    }

    fn hits(&self, role: Role) -> Vec<bool> {
        self.turn().fight().unwrap()[role].pool.dice().map(|die| die.hit).collect()
    }

    fn may_break_through(&self) -> bool {
        self.turn().allows(&Action::Breakthrough { floors: 1 })
    }
}

#[test]
fn a_run_breaks_through_only_from_the_second_exchange() {
    for (quirk, run, breaks) in [
        (None, [4, 5, 6], true),
        (None, [5, 6, 6], false),
        (Some(Quirk::Unsteady), [5, 6, 6], true),
        (Some(Quirk::Rooted), [4, 5, 6], false),
    ] {
        let mut bout = Bout::at(Stair { quirk, ..Stair::default() });
        let faces = [&run[..], &[6, 6]].concat();
        bout.act(PLAINLY, &faces);
        assert!(!bout.may_break_through());
        bout.finish_the_exchange();
        bout.act(PLAINLY, &faces);
        assert_eq!(bout.may_break_through(), breaks, "{quirk:?} {run:?}");
    }
}

#[test]
fn a_technique_rests_for_one_exchange_unless_the_foe_forgets_or_stills_it() {
    for (quirk, is_ready) in
        [(None, [false, true]), (Some(Quirk::Forgetful), [true, true]), (Some(Quirk::Stilling), [false, false])]
    {
        let mut bout = Bout::at(Stair { quirk, ..Stair::default() });
        bout.miss_each_other(technique(0), 8);
        let at_once = bout.turn().allows(&technique(0));
        bout.miss_each_other(PLAINLY, 5);
        assert_eq!([at_once, bout.turn().allows(&technique(0))], is_ready, "{quirk:?}");
    }
}

#[test]
fn some_quirks_change_the_roll() {
    let rolled = |quirk, faces: &[u8]| {
        let mut bout = Bout::against(quirk);
        bout.act(technique(2), faces);
        [Role::Challenger, Role::Defender].map(|role| bout.hits(role))
    };
    assert_eq!(rolled(Quirk::Armoured, &[4, 5, 5, 5, 6, 6])[0], [true, false, false, false]);
    assert_eq!(rolled(Quirk::Elusive, &[5, 5, 6, 6, 6])[0], [true, true, false]);
    assert_eq!(rolled(Quirk::Stifling, &[3, 4, 4, 4, 6, 6])[0], [true, false, false, false]);
    assert_eq!(rolled(Quirk::Mirroring, &[6, 6, 6, 6, 5, 6, 6])[1], [true, false, false]);
    assert_eq!(rolled(Quirk::Exacting, &[6, 6, 6, 6, 6, 6, 6, 6, 6])[1].len(), 5);
}

#[test]
fn some_quirks_change_the_best_order_of_dice() {
    let boxes_dealt = |quirk, faces: [u8; 3], order: Option<[usize; 3]>| {
        let mut bout = Bout::against(quirk);
        bout.act(PLAINLY, &[&faces[..], &[6, 6]].concat());
        for place in order.into_iter().flatten() {
            bout.act(Action::Put(place), &[]);
        }
        bout.finish_the_exchange();
        5 - bout.foe().total()
    };
    let hits_first = Some([0, 1, 2]);
    for quirk in [Quirk::Wary, Quirk::Hungry] {
        assert_eq!([hits_first, None].map(|order| boxes_dealt(quirk, [1, 2, 6], order)), [1, 2], "{quirk:?}");
    }
    assert_eq!([[1, 1, 3], [1, 2, 3]].map(|faces| boxes_dealt(Quirk::Drilled, faces, None)), [2, 3]);
}

#[test]
fn a_miss_spoils_a_clumsy_foes_hit() {
    let mut bout = Bout::against(Quirk::Clumsy);
    bout.act(PLAINLY, &[1, 6, 6, 1, 1]);
    bout.finish_the_exchange();
    assert_eq!(bout.0.tracks(CharacterId(0)).total(), 8, "one hit lands between the two misses");
}

#[test]
fn some_quirks_limit_the_answer_to_a_hit() {
    let hit_by = |quirk| {
        let mut bout = Bout::against(quirk);
        bout.act(PLAINLY, &[6, 6, 6, 1, 1]);
        bout.act(Action::Put(0), &[]);
        bout
    };
    assert!(hit_by(Quirk::Draining).refusal(Action::Mark(Track::KungFu)).contains("cannot be marked on Kung-Fu"));
    let mut clouded = hit_by(Quirk::Clouding);
    clouded.act(Action::Mark(Track::Chi), &[]);
    assert!(clouded.refusal(Action::Insight(Track::Chi)).contains("only before a roll"));
    clouded.finish_the_exchange();
    assert!(clouded.turn().allows(&Action::Insight(Track::Chi)));
}

#[test]
fn the_plain_policy_counts_on_no_rescue_by_insight_against_a_clouding_foe() {
    let mut bout = Bout::against(Quirk::Clouding);
    bout.act(PLAINLY, &[6, 6, 6, 1, 1]);
    for place in [0, 1] {
        bout.act(Action::Put(place), &[]);
        bout.act(policy::plain(bout.turn()).unwrap(), &[]);
    }
    assert_eq!(bout.turn().fight().unwrap()[Role::Challenger].now, Tracks::new(2, 2, 3));
}

#[test]
fn a_fighter_with_an_empty_track_can_expect_no_hits() {
    for (quirk, track) in [(Quirk::Wary, Track::KungFu), (Quirk::Drilled, Track::Chi)] {
        let bout = Bout::against(quirk);
        let mut fight = bout.turn().fight().unwrap().clone();
        fight[Role::Challenger].now[track] = 0;
        assert_eq!(bout.0.roll_odds(&fight, Role::Challenger, None).hits, 0.0);
    }
}

#[test]
fn a_deception_helps_whoever_sees_through_it_and_otherwise_springs_after_the_roll() {
    let mut uncanny = Bout::at(Stair { uncanny: true, ..Stair::default() });
    let wound = Action::Correct { whose: LIN, track: Track::Chi, value: 1 };
    uncanny.0.apply(Seat::Gm, &wound, &mut Simulated::new(0)).unwrap();
    let outcome =
        |bout: &Bout| (bout.turn().fight().unwrap().quirks.clone(), bout.foe(), bout.0.tracks(CharacterId(0)));
    let as_it_looked = Tracks::new(2, 3, 0);
    for (face, seen, sprung) in [
        (
            1,
            (vec![Quirk::Clumsy], as_it_looked, Tracks::new(3, 1, 2)),
            (vec![Quirk::Armoured], as_it_looked, Tracks::new(3, 1, 3)),
        ),
        (3, (vec![], Tracks::new(1, 2, 0), Tracks::new(3, 1, 2)), (vec![], Tracks::new(3, 4, 0), Tracks::new(3, 1, 3))),
        (5, (vec![], as_it_looked, Tracks::new(3, 3, 2)), (vec![], as_it_looked, Tracks::new(2, 1, 3))),
    ] {
        let [mut wise, mut rash] = [uncanny.clone(), uncanny.clone()];
        wise.act(Action::SeeThrough, &[face]);
        rash.act(PLAINLY, &[6, 6, 6, 6, 6, face]);
        assert_eq!([outcome(&wise), outcome(&rash)], [seen, sprung]);
        assert!(wise.refusal(Action::SeeThrough).contains("Nothing is hidden"));
    }
}

#[test]
fn the_odds_of_a_roll_are_those_of_every_way_that_its_dice_can_fall() {
    for quirk in Quirk::VARIANTS.iter().copied().filter(|quirk| !matches!(quirk, Quirk::Exacting | Quirk::Rooted)) {
        let mut bout = Bout::against(quirk);
        let dice = |bout: &Bout| bout.0.roll_odds(bout.turn().fight().unwrap(), Role::Challenger, None);
        bout.miss_each_other(PLAINLY, usize::from(dice(&bout).dice) + 2);
        let odds = dice(&bout);
        let ways = 6_u32.pow(odds.dice.into());
        let mut runs = 0;
        let mut hits = 0;
        for way in 0..ways {
            let faces = (0..odds.dice).map(|place| (way / 6_u32.pow(place.into()) % 6 + 1) as u8);
            let mut bout = bout.clone();
            bout.act(PLAINLY, &faces.chain([6, 6]).collect::<Vec<_>>());
            if bout.may_break_through() {
                runs += 1;
                bout.act(Action::Decline, &[]);
            }
            bout.finish_the_exchange();
            hits += 5 - bout.foe().total();
        }
        let counted = [runs, hits].map(|count| f64::from(count) / f64::from(ways));
        assert!(
            (counted[0] - odds.run).abs() + (counted[1] - odds.hits).abs() < 1e-9,
            "{quirk:?}: {counted:?} and {odds:?}"
        );
    }
}

#[test]
fn an_even_fighter_wins_about_half_of_either_saga() {
    for style in [Style::Saga, Style::ShortSaga] {
        let options = Options { style, ..Options::default() };
        let wins = Estimate::new(&Sheet::with_levels("Lin", Levels::EVEN), &options, advice::advised, 0)
            .run(400)
            .chance_to_win();
        assert!((0.35..=0.55).contains(&wins), "{style:?}: {wins}");
    }
}
