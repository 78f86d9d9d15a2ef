//! A stronger policy for fighters: the highlighted choice, and the autopilot's. The Tower's side keeps the plain one.
//!
//! It prices a fighter's state in hits: those that they can still take, plus those that their next roll should spare
//! them. So it heals early when a better roll is worth the waste, and marks with the whole exchange in view.
//! It reads only what the card shows. Its weights were found by searching over simulated climbs.

use super::state::Fighter;
use super::{
    Action, Ask, Combatant, ExchangeStage, Fight, Flashback, HouseRule, RollOdds, TechniqueId, Track, Tracks, Turn,
    policy, repertoire, saga_advice,
};
use crate::core::choice::best;
use crate::engine::rules::CharacterId;

/// The share of a guard's next blows that a sure breakthrough is worth.
const BREAKTHROUGH: f64 = 0.4;
/// Beating a guard with hits, against breaking through.
const ATTRITION: f64 = 0.65;
/// Where nobody breaks through: a hit dealt, and more for each die that the foe has left to roll.
const HIT: f64 = 1.2;
const HIT_PER_DIE: f64 = 0.1;
/// A flashback against a guard, as a multiple of its boxes: the Warlord is still to come.
const FLASHBACK_KEPT: f64 = 1.44;
/// A box of Kung-Fu against a guard, and any Insight at all against Gu.
const READINESS: f64 = 0.5;
/// The share of their stamina below which a fighter uses Look on floors 5 and under, 6, 7, 8 and 9: with another
/// flashback in hand, and without.
const LOOK_BELOW: [[f64; 5]; 2] = [[0.35, 0.5, 0.5, 0.6, 1.0], [0.3, 0.5, 0.7, 0.7, 1.0]];

/// The fighter who is asked, and what they face.
struct Outlook<'a> {
    turn: Turn<'a>,
    fight: &'a Fight,
    fighter: CharacterId,
    /// Those of the techniques to choose among. There is at least one.
    slots: Vec<usize>,
    levels: Tracks,
    /// The hits that the foe deals in an exchange.
    threat: f64,
    may_break_through: bool,
}

/// A fighter's boxes, and their flashbacks that work at any time.
#[derive(Clone, Copy, PartialEq)]
struct Reserves {
    now: Tracks,
    flashbacks: u8,
}

impl Outlook<'_> {
    fn recovery(&self, insight_left: u8) -> u8 {
        self.turn.insight_recovers(self.levels.insight, insight_left)
    }

    /// The hits that these boxes can take without a fall, if Insight is spent on an empty track.
    fn stamina(&self, now: Tracks) -> f64 {
        let widest = self.levels.kung_fu.max(self.levels.chi);
        let recovered: u8 = (1..=now.insight).map(|left| self.recovery(left).min(widest)).sum();
        // The last box of either vital track cannot be spared.
        f64::from(now.kung_fu + now.chi + recovered) - 2.0
    }

    /// The hits that a roll with this bonus should spare the fighter. A bonus to Insight counts for nothing: it helps only
    /// if Insight is spent in this same exchange, and any weight on it made the advice lose more often.
    fn edge(&self, now: Tracks, bonus: Tracks) -> f64 {
        let odds = RollOdds::of(now, bonus);
        let foe = self.fight.opponent().now;
        if !self.may_break_through {
            return odds.hits * (HIT + HIT_PER_DIE * f64::from(foe.kung_fu));
        }
        let progress = (odds.hits / f64::from(foe.kung_fu + foe.chi - 1)).min(1.0);
        let no_run = 1.0 - odds.run;
        let ends_the_fight = odds.run + no_run * progress * ATTRITION;
        self.threat * BREAKTHROUGH * ends_the_fight
    }

    fn best_technique(&self, now: Tracks) -> (TechniqueId, f64) {
        let techniques = self.slots.iter().map(|&slot| TechniqueId { owner: self.fighter, slot });
        let edges = techniques.map(|id| (id, self.edge(now, self.turn.bonus(Some(id)))));
        best(edges, |(_, edge)| *edge).expect("a repertoire is never empty")
    }

    fn worth(&self, reserves: Reserves) -> f64 {
        let flashback = (self.stamina(self.levels) + 1.0) * if self.may_break_through { FLASHBACK_KEPT } else { 1.0 };
        let cancels = if reserves.now.insight > 0 && self.fight.opponent().gu > 0 { READINESS } else { 0.0 };
        let fists = f64::from(reserves.now.kung_fu) * if self.may_break_through { READINESS } else { 0.0 };
        let flashbacks = f64::from(reserves.flashbacks) * flashback;
        let (_, edge) = self.best_technique(reserves.now);
        cancels + fists + self.stamina(reserves.now) + flashbacks + edge
    }

    fn with_insight(&self, Reserves { mut now, flashbacks }: Reserves, track: Track, bonus: u8) -> Option<Reserves> {
        now[track] = (now[track] + self.recovery(now.insight) + bonus).min(self.levels[track]);
        now.insight = now.insight.checked_sub(1)?;
        Some(Reserves { now, flashbacks })
    }

    fn with_flashback(&self, reserves: Reserves) -> Option<Reserves> {
        Some(Reserves { now: self.levels, flashbacks: reserves.flashbacks.checked_sub(1)? })
    }

    /// Doing nothing, and each way of healing before a roll, with what it leaves.
    fn before_a_roll(&self, reserves: Reserves) -> impl Iterator<Item = (Option<Action>, f64)> {
        let insight = Track::VITAL.map(|track| (Some(Action::Insight(track)), self.with_insight(reserves, track, 0)));
        let flashback = (Some(Action::Flashback(Flashback::Drive)), self.with_flashback(reserves));
        let ways = [(None, Some(reserves))].into_iter().chain(insight).chain([flashback]);
        ways.filter_map(|(action, left)| Some((action, self.worth(left?))))
    }

    fn wants_look(&self, reserves: Reserves) -> bool {
        let floor = self.turn.fighters()[self.fighter].floor;
        let share = LOOK_BELOW[usize::from(reserves.flashbacks == 0)][usize::from(floor.saturating_sub(5))];
        self.stamina(reserves.now) < share * self.stamina(self.levels)
    }

    fn declare(&self, reserves: Reserves) -> Action {
        let look = Action::Flashback(Flashback::Look);
        if self.turn.allows(&look) && self.wants_look(reserves) {
            return look;
        }
        let any_flashback = || policy::any_flashback(self.turn);
        let healing = match best(self.before_a_roll(reserves), |(_, worth)| *worth).and_then(|(action, _)| action) {
            Some(Action::Flashback(_)) => any_flashback(),
            other => other.filter(|insight| self.turn.allows(insight)),
        };
        healing.unwrap_or(Action::Attack(Some(self.best_technique(reserves.now).0)))
    }

    /// What is left after `hits`, if the first `lead` go on `first` and the rest on the other track.
    fn weather(&self, mut reserves: Reserves, hits: u8, first: Track, lead: u8) -> Option<Reserves> {
        let bonus = self.turn.bonus_of(self.fight.asked()).insight;
        let foe = self.fight.opponent();
        let cancellable = foe.pool.unplayed().filter(|die| die.hit && !foe.pool.hits_unaided(die.place)).count() as u8;
        let mut cancelled = false;
        let spared = if self.fight.stage.is_thrown() { 0 } else { cancellable };
        for hit in 0..hits {
            if cancelled && hit + spared >= hits {
                break;
            }
            let planned = if (hit < lead) == (first == Track::KungFu) { Track::KungFu } else { Track::Chi };
            let spare = Track::VITAL.into_iter().find(|track| reserves.now[*track] > 1);
            let track = if reserves.now.insight == 0 && reserves.now[planned] == 1 {
                spare.unwrap_or(planned)
            } else {
                planned
            };
            reserves.now[track] -= 1;
            if reserves.now[track] == 0 {
                cancelled |= reserves.now.insight > 0;
                reserves = self.with_insight(reserves, track, bonus).or_else(|| self.with_flashback(reserves))?;
            }
        }
        Some(reserves)
    }

    fn mark(&self, reserves: Reserves) -> Option<Track> {
        let hits = if let ExchangeStage::Thrown { hits, .. } = self.fight.stage {
            hits
        } else {
            1 + self.fight.opponent().pool.hits_left()
        };
        let open = [Track::Chi, Track::KungFu]
            .into_iter()
            .filter(|track| reserves.now[*track] > 1 || reserves.now.insight > 0);
        let plans = open.flat_map(|first| [1, 2, hits].map(|lead| (first, lead)));
        // Many plans leave the same, and pricing that is most of a simulation's time.
        let mut outcomes: Vec<(Track, Reserves)> = Vec::new();
        for (first, lead) in plans {
            let left = self.weather(reserves, hits, first, lead);
            let new = left.filter(|left| outcomes.iter().all(|(_, other)| other != left));
            outcomes.extend(new.map(|left| (first, left)));
        }
        let (only, _) = *outcomes.first()?;
        if outcomes.iter().all(|(first, _)| *first == only) {
            return Some(only);
        }
        let worth = |left| self.before_a_roll(left).map(|(_, worth)| worth).fold(f64::MIN, f64::max);
        best(outcomes, |(_, left)| worth(*left)).map(|(first, _)| first)
    }
}

/// The advised choice at the present prompt. It never waits, flees or concedes.
pub fn advised(turn: Turn) -> Option<Action> {
    if turn.style().is_saga() && turn.prompt().0.fighter().is_some() {
        return saga_advice::advised(turn);
    }
    advised_among(turn, repertoire::sound_slots)
}

/// The advice as it is without its table of repertoires, which is made by trying this.
pub fn with_every_technique(turn: Turn) -> Option<Action> {
    advised_among(turn, repertoire::all_slots)
}

fn advised_among(turn: Turn, slots: fn(&Fighter) -> Vec<usize>) -> Option<Action> {
    let Some(fight) = turn.fight() else { return policy::plain(turn) };
    if let (Combatant::Fighter(_), Ask::Breakthrough) = turn.prompt() {
        return policy::furthest_throw(turn);
    }
    let (Combatant::Fighter(fighter), ask @ (Ask::Declare | Ask::Mark)) = turn.prompt() else {
        return policy::plain(turn);
    };
    let side = fight.asked();
    let foe = fight.opponent();
    let foes_dice = if foe.gu > 0 || foe.levels.insight > 0 { 2 } else { 0 };
    let outlook = Outlook {
        turn,
        fight,
        fighter,
        slots: slots(&turn.fighters()[fighter]),
        levels: side.levels,
        threat: RollOdds::of(foe.now, Tracks::new(foes_dice, 0, 0)).hits,
        may_break_through: turn.may_break_through(fight, fight.role, fight.exchange),
    };
    let at_any_time = |left: &&Flashback| {
        **left == Flashback::Drive || (**left != Flashback::Look && turn.plays_with(HouseRule::OldFriends))
    };
    let reserves = Reserves {
        now: side.now,
        flashbacks: turn.fighters()[fighter].flashbacks.iter().filter(at_any_time).count() as u8,
    };
    match ask {
        Ask::Declare => Some(outlook.declare(reserves)),
        _ => outlook.mark(reserves).map(Action::Mark).or_else(|| policy::plain(turn)),
    }
}

/// The advised box for a hit. It spends nothing, so a standing order can follow it.
pub(crate) fn mark(turn: Turn) -> Option<Action> {
    turn.style().is_saga().then(|| saga_advice::mark(turn)).flatten().or_else(|| advised(turn))
}
