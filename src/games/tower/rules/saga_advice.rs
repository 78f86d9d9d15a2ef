//! The advice for a fighter in a Saga. It picks whatever should cost the fewest boxes before the fight is over.
//!
//! It looks two exchanges ahead, since a technique that is used now must rest in the next. It reads only what the card
//! shows.

use super::roll_odds::{landing, outcomes};
use super::{
    Action, Ask, Climb, Die, Fight, Flashback, Quirk, Role, RollOdds, TechniqueId, Track, Tracks, Turn, policy,
};
use crate::core::choice::best;
use crate::engine::rules::CharacterId;

/// The boxes that an uncanny stair is taken to cost.
const UNCANNY: f64 = 1.5;
/// The cost of a fight from which it is worth a box of Insight to see through a deception.
const WORTH_SEEING_THROUGH: f64 = 1.0;
/// Look is used with this many spare boxes or fewer: before the last fight, and in it.
const LOOK_WITH_BOXES_LEFT: [u8; 2] = [3, 6];

/// A fight, from one side.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    climb: &'a Climb,
    fight: &'a Fight,
    role: Role,
    fighter: CharacterId,
}

/// Where a fight is expected to stand before a roll.
#[derive(Clone, Copy)]
struct Prospect {
    exchange: u32,
    now: Tracks,
    foe: Tracks,
    resting: Option<TechniqueId>,
}

/// The foe marks its higher track.
fn after_hits(mut foe: Tracks, hits: u8) -> Tracks {
    for _ in 0..hits.min(foe.kung_fu + foe.chi - 2) {
        let higher = if foe.chi > foe.kung_fu { Track::Chi } else { Track::KungFu };
        foe[higher] -= 1;
    }
    foe
}

impl Outlook<'_> {
    fn faces(self, quirk: Quirk) -> bool {
        self.fight.is_up_against(self.role, quirk)
    }

    fn present(self) -> Prospect {
        Prospect {
            exchange: self.fight.exchange.max(1),
            now: self.fight[self.role].now,
            foe: self.fight[self.role.other()].now,
            resting: self.climb.fighters()[self.fighter].resting,
        }
    }

    /// The ready techniques, and then a plain attack.
    fn attacks(self, resting: Option<TechniqueId>) -> impl Iterator<Item = Option<TechniqueId>> {
        let own = (0..3).map(move |slot| TechniqueId { owner: self.fighter, slot });
        let is_rested = move |id: &TechniqueId| Some(*id) != resting || self.faces(Quirk::Forgetful);
        own.filter(is_rested).filter(move |id| !self.fight.stilled.contains(id)).map(Some).chain([None])
    }

    /// The hits that the foe should deal in one exchange, if the fighter rolls this many misses.
    fn threat(self, prospect: Prospect, technique: Option<TechniqueId>, misses: u8) -> f64 {
        let foe = &self.fight[self.role.other()];
        let is_this_exchange = prospect.exchange == self.fight.exchange;
        let bonus = match foe.technique_in_force() {
            _ if self.faces(Quirk::Mirroring) => self.climb.bonus(technique),
            Some(declared) if is_this_exchange => self.climb.bonus(Some(declared)),
            _ => Tracks::default(),
        };
        let dice = prospect.foe.kung_fu + bonus.kung_fu + self.fight.dice_exacted(misses);
        let hits = f64::from(dice * (prospect.foe.chi + bonus.chi).min(6)) / 6.0;
        if self.faces(Quirk::Clumsy) { (hits - f64::from(misses)).max(0.0) } else { hits }
    }

    /// The boxes that the rest of the fight should cost, if it goes on with this technique.
    fn cost(self, prospect: Prospect, technique: Option<TechniqueId>, exchanges_seen: u8) -> f64 {
        let stance = self.climb.stance(self.fight, self.role, prospect.now, technique);
        let needed = f64::from(prospect.foe.kung_fu + prospect.foe.chi - 1);
        let wounds = self.fight[self.role.other()].levels.total() - prospect.foe.total();
        let mut taken = 0.0;
        let mut goes_on = 0.0;
        let mut dealt = 0.0;
        for (hits, chance) in outcomes(stance) {
            let misses = stance.dice() - hits;
            let landed = landing(self.fight, self.role, stance, hits);
            let fed = if self.faces(Quirk::Hungry) { wounds.min(misses.into()) } else { 0 };
            let threat = self.threat(prospect, technique, misses);
            if landed >= needed {
                // The sides take turns, so the foe is cut short.
                taken += chance * threat.min(needed - 0.5);
            } else {
                taken += chance * threat;
                goes_on += chance;
                dealt += chance * (landed - f64::from(fed)).max(0.0);
            }
        }
        if goes_on > 0.0 {
            let foe = after_hits(prospect.foe, (dealt / goes_on).round() as u8);
            let next = Prospect { exchange: prospect.exchange + 1, foe, resting: technique, ..prospect };
            taken += goes_on * self.cost_from(next, exchanges_seen - 1);
        }
        let may_break_through = self.climb.may_break_through(self.fight, self.role, prospect.exchange);
        let run = if may_break_through { RollOdds::in_fight(self.fight, self.role, stance).run } else { 0.0 };
        (1.0 - run) * taken
    }

    /// With the best attack. Past the exchanges that it sees, a guess that grows with the foe's strength.
    fn cost_from(self, prospect: Prospect, exchanges_seen: u8) -> f64 {
        if exchanges_seen == 0 {
            let exchanges_left = f64::from(prospect.foe.kung_fu + prospect.foe.chi) / 4.0;
            return (self.threat(prospect, None, 1) + 0.2) * exchanges_left;
        }
        let costs = self.attacks(prospect.resting).map(|technique| self.cost(prospect, technique, exchanges_seen));
        costs.fold(f64::INFINITY, f64::min)
    }

    fn best_attack(self) -> Action {
        let present = self.present();
        let attack = best(self.attacks(present.resting), |technique| -self.cost(present, *technique, 2));
        Action::Attack(attack.flatten())
    }

    /// How hard these boxes hit: the hits to expect from the two best attacks, which can take turns.
    fn force(self, now: Tracks) -> f64 {
        let hits = |technique| {
            let stance = self.climb.stance(self.fight, self.role, now, technique);
            f64::from(stance.dice() * stance.hits_on()) / 6.0
        };
        let mut all: Vec<f64> = self.attacks(None).map(hits).collect();
        all.sort_by(|one, other| other.total_cmp(one));
        all.iter().take(2).sum()
    }

    /// The use of Insight that adds most force, among those that recover all that they can.
    fn insight_without_waste(self, turn: Turn) -> Option<Action> {
        let side = &self.fight[self.role];
        let strength = turn.insight_strength(self.fight);
        let is_whole = |track: &Track| side.levels[*track] - side.now[*track] >= strength;
        let force_after = |track: &Track| {
            let mut now = side.now;
            now[*track] += strength;
            self.force(now)
        };
        let uses = Track::VITAL.into_iter().filter(is_whole).filter(|track| turn.allows(&Action::Insight(*track)));
        best(uses, force_after).map(Action::Insight)
    }

    fn flashback(self, turn: Turn) -> Option<Action> {
        let now = self.fight[self.role].now;
        let boxes_left = (now.kung_fu - 1) + (now.chi - 1) + 2 * now.insight;
        let is_the_last_fight = turn.floor() == turn.top();
        let look = Action::Flashback(Flashback::Look);
        if turn.allows(&look) && boxes_left <= LOOK_WITH_BOXES_LEFT[usize::from(is_the_last_fight)] {
            return Some(look);
        }
        if boxes_left == 0 { policy::any_flashback(turn) } else { None }
    }

    fn declare(self, turn: Turn) -> Action {
        if turn.allows(&Action::SeeThrough) && self.cost_from(self.present(), 2) >= WORTH_SEEING_THROUGH {
            return Action::SeeThrough;
        }
        self.flashback(turn).or_else(|| self.insight_without_waste(turn)).unwrap_or_else(|| self.best_attack())
    }

    fn answer_a_hit(self, turn: Turn) -> Option<Action> {
        let foe = &self.fight[self.role.other()].pool;
        let can_be_cancelled = foe.unplayed().any(|die| die.hit && !foe.hits_unaided(die.place));
        self.insight_without_waste(turn).filter(|_| can_be_cancelled).or_else(|| self.mark(turn))
    }

    fn mark(self, turn: Turn) -> Option<Action> {
        let now = self.fight[self.role].now;
        let force_after = |track: &Track| {
            let mut left = now;
            left[*track] -= 1;
            self.force(left)
        };
        let allowed = |track: &Track| turn.allows(&Action::Mark(*track));
        let spare = best(Track::VITAL.into_iter().filter(allowed).filter(|track| now[*track] > 1), force_after);
        let can_recover = now.insight > 0 && !self.faces(Quirk::Clouding);
        let last_resorts = if can_recover { [Track::Chi, Track::Insight] } else { [Track::Insight, Track::Chi] };
        spare.or_else(|| last_resorts.into_iter().find(allowed)).map(Action::Mark)
    }
}

/// The order in which a side does best to put its dice forward.
pub fn order_of_dice(fight: &Fight, role: Role) -> Vec<Die> {
    let pool = &fight[role].pool;
    let foe = &fight[role.other()];
    let mut dice: Vec<Die> = pool.unplayed().collect();
    dice.sort_by_key(|die| (!die.hit, fight.parry(role, *die) == Some(Quirk::Drilled)));

    let finishes = pool.hits_left() >= foe.hits_to_fell();
    let feints = dice.first().is_some_and(|die| fight.parry(role, *die) == Some(Quirk::Wary));
    // A hungry foe can get back only the boxes that it has lost.
    let misses_first = if fight.is_up_against(role, Quirk::Hungry) && !finishes {
        pool.misses_left()
    } else if fight.is_up_against(role, Quirk::Clumsy) && !(finishes && foe.hits_to_fell() == 1) {
        pool.misses_left().min(foe.pool.hits_left())
    } else {
        pool.misses_left().min(feints.into())
    };
    dice.rotate_right(misses_first.into());
    dice
}

/// The way up that should cost the fighter least.
pub fn way_up(climb: &Climb, fighter: CharacterId) -> Option<Action> {
    let cost = |stair| {
        let fight = climb.fight_above(fighter, stair);
        let outlook = Outlook { climb, fight: &fight, role: Role::Challenger, fighter };
        outlook.cost_from(outlook.present(), 2) + if fight.uncanny_stair.is_some() { UNCANNY } else { 0.0 }
    };
    match climb.ways_up(fighter) {
        [only] => Some(*only),
        ways => best(ways.iter().enumerate(), |(stair, _)| -cost(*stair)).map(|(_, way)| *way),
    }
}

/// None for the Tower's side.
pub(super) fn mark(turn: Turn) -> Option<Action> {
    let fight = turn.fight()?;
    let fighter = fight.asked().who.fighter()?;
    Outlook { climb: turn.climb(), fight, role: fight.role, fighter }.mark(turn)
}

pub(super) fn advised(turn: Turn) -> Option<Action> {
    let (who, ask) = turn.prompt();
    let fighter = who.fighter()?;
    let Some(fight) = turn.fight() else {
        let climb = (ask == Ask::Move).then(|| way_up(turn.climb(), fighter)).flatten();
        return super::advised_gift(turn).or(climb.filter(|way| turn.allows(way))).or_else(|| policy::plain(turn));
    };
    let outlook = Outlook { climb: turn.climb(), fight, role: fight.role, fighter };
    match ask {
        Ask::Declare => Some(outlook.declare(turn)),
        Ask::Breakthrough => policy::furthest_throw(turn),
        Ask::Put => order_of_dice(fight, fight.role).first().map(|die| Action::Put(die.place)),
        Ask::Mark => outlook.answer_a_hit(turn),
        _ => policy::plain(turn),
    }
}
