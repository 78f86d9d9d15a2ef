//! What may be done now. The list of choices and the refusals both come from `check`.

use super::Turn;
use super::state::Throne;
use super::{Action, Ask, Climb, Combatant, Fight, Flashback, HouseRule, Role, Status, TechniqueId, Track};
use crate::core::refusal::{Refusal, refusal, require};

impl Turn<'_> {
    /// Everything worth checking at the present prompt, in the order in which it is offered.
    pub(super) fn candidates(self) -> Vec<Action> {
        let (who, ask) = self.prompt();
        let mut actions = match ask {
            Ask::Move => vec![Action::Climb, Action::Duel, Action::Wait, Action::Concede],
            Ask::Declare => {
                let techniques = self.techniques_of(who).into_iter().map(Some);
                techniques.chain([None]).map(Action::Attack).chain([Action::Flee]).collect()
            }
            Ask::Breakthrough => {
                vec![Action::Breakthrough { floors: 1 }, Action::Breakthrough { floors: 2 }, Action::Decline]
            }
            Ask::Put => self.fight().iter().flat_map(|f| f.asked().pool.dice()).map(|d| Action::Put(d.place)).collect(),
            Ask::Mark => Track::all().map(Action::Mark).collect(),
            Ask::Fall => vec![Action::Accept],
            Ask::Challenge => vec![Action::Duel, Action::Concede],
            Ask::Epilogue => vec![Action::Reign, Action::Abdicate],
        };
        actions.extend(Track::VITAL.map(Action::Insight));
        actions.extend(Flashback::all().map(Action::Flashback));
        actions
    }

    pub fn allows(self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    pub fn check(self, action: &Action) -> Result<(), Refusal> {
        let (who, ask) = self.prompt();
        match (*action, ask, self.fight()) {
            (Action::Flashback(flashback), ..) => return self.check_flashback(who, ask, flashback),
            (Action::Climb, Ask::Move, _) => {
                require!(self.rival_in_the_way().is_none(), tower_rival_first);
            }
            (Action::Duel, Ask::Move, _) => {
                require!(self.rival_in_the_way().is_some(), tower_no_rival);
            }
            (Action::Wait, Ask::Move, _) => {
                require!(self.is_group(), tower_wait_alone);
                require!(!self.is_stalled(), tower_stalling);
            }
            (Action::Attack(technique), Ask::Declare, _) => {
                require!(technique.is_none_or(|id| self.techniques_of(who).contains(&id)), tower_not_your_technique);
            }
            (Action::Flee, Ask::Declare, Some(fight)) => {
                let may = fight.before_first_roll() && fight.role == Role::Challenger && fight.foe().is_some();
                require!(may, tower_no_flight);
                require!(!self.is_stalled(), tower_stalling);
            }
            (Action::Breakthrough { floors }, Ask::Breakthrough, Some(fight)) => {
                require!(fight.asked().pool.breakthrough(floors).is_some(), tower_no_runs);
            }
            (Action::Put(place), Ask::Put, Some(fight)) => {
                require!(fight.asked().pool.unplayed().any(|die| die.place == place), tower_no_die);
            }
            (Action::Mark(track), Ask::Mark, Some(fight)) => {
                require!(fight.asked().now[track] > 0, tower_no_box);
            }
            (Action::Insight(track), Ask::Declare | Ask::Put | Ask::Mark | Ask::Fall, Some(fight)) => {
                let side = fight.asked();
                require!(side.now.insight > 0, tower_no_insight);
                require!(track != Track::Insight, tower_insight_track);
                require!(ask != Ask::Fall || side.now[track] == 0, tower_insight_empty_track);
                let (recovered, cancelled) = self.insight_effects(fight, track);
                require!(recovered > 0 || cancelled.is_some(), tower_insight_idle);
            }
            (Action::Concede, Ask::Move | Ask::Challenge, _)
            | (Action::Duel, Ask::Challenge, _)
            | (Action::Decline, Ask::Breakthrough, _)
            | (Action::Accept, Ask::Fall, _)
            | (Action::Reign | Action::Abdicate, Ask::Epilogue, _) => {}
            _ => return Err(refusal!(not_now)),
        }
        Ok(())
    }

    fn check_flashback(self, who: Combatant, ask: Ask, flashback: Flashback) -> Result<(), Refusal> {
        let place = who.fighter().ok_or_else(|| refusal!(tower_no_flashbacks))?;
        let fighter = &self.fighters[place];
        require!(fighter.flashbacks.contains(&flashback), tower_flashback_used);
        let facing_off = self.fight().is_some_and(Fight::before_first_roll);
        let any_time = !matches!(ask, Ask::Breakthrough | Ask::Epilogue);
        let beside = |named: Option<usize>| named.is_some_and(|other| self.share_a_floor(place, other));
        let in_time = match flashback {
            Flashback::Look => facing_off,
            Flashback::Drive => any_time,
            _ if self.plays_with(HouseRule::OldFriends) => any_time,
            Flashback::Ally => (ask == Ask::Move || facing_off) && beside(fighter.ally),
            Flashback::Rival => (ask == Ask::Move || facing_off) && beside(fighter.rival),
        };
        require!(in_time, tower_flashback_not_now);
        require!(self.tracks(place) != fighter.levels.get(), tower_flashback_unhurt);
        Ok(())
    }

    fn share_a_floor(self, fighter: usize, other: usize) -> bool {
        let floor = self.fighters[fighter].floor;
        if let Some(round) = &self.round {
            return round.are_beside(fighter, floor, other);
        }
        let other = &self.fighters[other];
        floor > 0 && other.floor == floor && matches!(other.status, Status::Standing | Status::Broken)
    }

    /// The techniques that someone may declare: their own, or those that Gu can copy.
    pub(crate) fn techniques_of(self, who: Combatant) -> Vec<TechniqueId> {
        match who {
            Combatant::Fighter(owner) | Combatant::Undead(owner) => {
                (0..3).map(|slot| TechniqueId { owner, slot }).collect()
            }
            _ if self.fight().is_some_and(|fight| fight[Role::Defender].gu > 0) => self.seen.clone(),
            _ => Vec::new(),
        }
    }

    /// The standing, unbeaten rival who shares the floor of the fighter whose turn it is.
    pub(crate) fn rival_in_the_way(self) -> Option<usize> {
        if self.is_together() {
            return self.open.paired_with;
        }
        let me = &self.fighters[self.fighter()];
        self.order.iter().copied().find(|&other| {
            let is_here = me.floor > 0 && self.fighters[other].floor == me.floor && self.is_standing(other);
            is_here && self.are_rivals(self.fighter(), other) && !me.beaten.contains(&other)
        })
    }

    fn is_stalled(self) -> bool {
        match &self.round {
            Some(round) => round.is_stalled,
            None => self.idle_turns >= self.standing_after(self.fighter()).count(),
        }
    }

    /// What a breakthrough by the side that is asked would do to a fighter: the floors that they would drop, and the hits.
    /// Both are 0 against the Tower's side, which is beaten however many runs are used.
    pub(crate) fn throw_of(self, floors: u8) -> Option<(u8, u8)> {
        let fight = self.fight()?;
        let hits = fight.asked().pool.breakthrough(floors)?;
        let victim = fight.opponent().who.fighter();
        Some(victim.map_or((0, 0), |victim| (floors.min(self.fighters[victim].floor), hits)))
    }
}

impl Climb {
    /// Fighters break through anyone but the Warlord, and he through them; nobody does in the final duels.
    pub(crate) fn may_break_through(&self, by: Combatant, foe: Combatant) -> bool {
        let may = by == Combatant::Warlord || (by.fighter().is_some() && foe != Combatant::Warlord);
        may && matches!(self.throne, Throne::Warlord { .. } | Throne::Empty { .. })
    }
}
