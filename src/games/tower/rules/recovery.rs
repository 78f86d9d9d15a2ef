//! Every way in which marked boxes come back: Insight, flashbacks, an ally's hand, second breath, the GM.

use super::state::Phase;
use super::{Climb, Combatant, Event, Fight, Flashback, HouseRule, Role, Stage, Status, TechniqueId, Track, Tracks};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::Seat;

impl Climb {
    /// The boxes that a box of Insight would give back to the side that is asked, if that many were marked.
    pub(crate) fn insight_strength(&self, fight: &Fight) -> u8 {
        let side = fight.asked();
        let base = if self.plays_with(HouseRule::FadingInsight) { side.now.insight } else { side.levels.insight };
        base + self.bonus_of(side).insight
    }

    /// What Insight would do for the side that is asked: the boxes recovered, and the technique cancelled.
    pub(crate) fn insight_effects(&self, fight: &Fight, track: Track) -> (u8, Option<TechniqueId>) {
        let side = fight.asked();
        let opponent = fight.opponent();
        let recovered = self.insight_strength(fight).min(side.levels[track] - side.now[track]);
        let can_cancel = !opponent.cancelled && !fight.stage.is_thrown();
        (recovered, if can_cancel { opponent.technique } else { None })
    }

    pub(super) fn use_insight(&mut self, role: Role, track: Track, events: &mut Vec<Event>) {
        let Some((recovered, cancelled)) = self.fight().map(|fight| self.insight_effects(fight, track)) else { return };
        let fight = self.in_fight();
        let by = fight[role].who;
        fight[role].now.insight -= 1;
        fight[role].now[track] += recovered;
        fight.winded |= role == Role::Challenger && recovered > 0;
        events.push(Event::Insight { by, track, recovered, cancelled });
        if !fight.stage.is_thrown() {
            fight[role.other()].cancelled = true;
            fight[role.other()].pool.cancel_technique();
        }
        match fight.stage {
            Stage::Mark { die } if !fight[role.other()].pool.hits_unaided(die) => {
                events.push(Event::Averted(by));
                self.next_put(role);
            }
            _ => self.settle_fall(events),
        }
    }

    /// The current values of whoever sits there: a fighter, or the Tower's side of the present fight.
    fn tracks_mut(&mut self, whose: Seat) -> Option<(Combatant, Tracks, &mut Tracks)> {
        if let Phase::Fight(fight) = &mut self.phase
            && let Some(role) = Role::BOTH.into_iter().find(|role| fight[*role].who.seat() == whose)
        {
            let side = &mut fight[role];
            return Some((side.who, side.levels, &mut side.now));
        }
        let Seat::Character(place) = whose else { return None };
        let fighter = self.fighters.get_mut(place).filter(|fighter| fighter.status == Status::Standing)?;
        Some((Combatant::Fighter(place), fighter.levels.get(), &mut fighter.now))
    }

    pub(super) fn remember(&mut self, fighter: usize, flashback: Flashback, events: &mut Vec<Event>) {
        self.fighters[fighter].flashbacks.retain(|left| *left != flashback);
        if let Some((_, levels, now)) = self.tracks_mut(Seat::Character(fighter)) {
            *now = levels;
        }
        events.push(Event::Flashback { fighter, flashback });
        self.settle_fall(events);
    }

    pub(super) fn lend_a_hand(&mut self, by: usize, events: &mut Vec<Event>) {
        let floor = self.fighters[by].floor;
        for (place, fighter) in self.fighters.iter_mut().enumerate() {
            let lying_here = fighter.status == Status::Broken && fighter.floor == floor;
            if lying_here && fighter.ally == Some(by) && fighter.flashbacks.contains(&Flashback::Ally) {
                fighter.flashbacks.retain(|left| *left != Flashback::Ally);
                fighter.status = Status::Standing;
                fighter.now = fighter.levels.get();
                fighter.floor -= u8::from(fighter.cleared < floor);
                events.push(Event::Helped { fighter: place, by });
            }
        }
    }

    pub(super) fn second_breath(&mut self, place: usize, events: &mut Vec<Event>) {
        let fighter = &mut self.fighters[place];
        let levels = fighter.levels.get();
        let mut recovered = Tracks::default();
        for track in Track::all() {
            recovered[track] = (levels[track] - fighter.now[track]).min(levels.chi - recovered.total() as u8);
            fighter.now[track] += recovered[track];
        }
        if recovered.total() > 0 {
            events.push(Event::SecondBreath { fighter: place, recovered });
        }
    }

    /// A correction never empties a vital track: only a hit can fell someone.
    pub(super) fn correct(
        &mut self,
        whose: Seat,
        track: Track,
        value: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (whose, levels, now) = self.tracks_mut(whose).ok_or_else(|| refusal!(not_standing))?;
        let least = u8::from(track != Track::Insight);
        require!((least..=levels[track]).contains(&value), out_of_range, least = least, most = levels[track]);
        now[track] = value;
        events.push(Event::Corrected { whose, track, value });
        self.settle_fall(events);
        Ok(())
    }
}
