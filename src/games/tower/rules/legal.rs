//! What may be done now. The list of choices and the refusals both come from `check`.

use super::state::Throne;
use super::{Action, Ask, Climb, Combatant, Fight, Flashback, Gift, HouseRule, Quirk, Role, TechniqueId, Track, Turn};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;

impl Turn<'_> {
    /// Everything worth checking at the present prompt, in the order in which it is offered.
    pub(super) fn candidates(self) -> Vec<Action> {
        let (who, ask) = self.prompt();
        let mut actions = match ask {
            Ask::Move => {
                vec![Action::Climb, Action::ClimbBy(0), Action::ClimbBy(1), Action::Duel, Action::Wait, Action::Concede]
            }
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
            Ask::Gift => Vec::new(),
            Ask::Gambit => {
                [Action::Ready].into_iter().chain(self.standing().map(Action::Yield)).chain([Action::Concede]).collect()
            }
        };
        if self.may_give() {
            let to_each = |gift| self.standing().map(move |to| Action::Give { to, gift });
            actions.extend([Gift::Lend, Gift::Steal].into_iter().flat_map(to_each));
        }
        actions.extend(Track::VITAL.map(Action::Insight));
        actions.push(Action::SeeThrough);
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
            (Action::Give { to, gift }, ..) => return self.check_gift(to, gift),
            (Action::Yield(to), Ask::Gambit, _) => return self.check_yield(to),
            (Action::Concede, Ask::Gambit, _) if !self.warlord_lives() => {}
            (Action::Wait | Action::Flee, ..) if self.is_among_friends() => {
                return Err(refusal!(friends_keep_together));
            }
            (Action::Restyle(style), ..) => {
                require!(self.may_restyle() && style != self.style, tower_style_settled);
            }
            (Action::Climb | Action::ClimbBy(_), Ask::Move, _) => {
                require!(self.rival_in_the_way().is_none(), tower_rival_first);
                self.check_way_up(self.fighter(), *action)?;
            }
            (Action::Duel, Ask::Move, _) => {
                require!(self.rival_in_the_way().is_some(), tower_no_rival);
            }
            (Action::Wait, Ask::Move, _) => {
                require!(self.is_group(), tower_wait_alone);
                require!(!self.is_stalled(), tower_stalling);
            }
            (Action::Attack(technique), Ask::Declare, Some(fight)) => {
                require!(
                    technique.is_none_or(|id| !fight.stilled.contains(&id) || fight.role == Role::Defender),
                    tower_stilled
                );
                require!(technique.is_none() || technique != self.resting(Some(fight), who), tower_resting);
                require!(technique.is_none_or(|id| self.techniques_of(who).contains(&id)), tower_not_your_technique);
            }
            (Action::Flee, Ask::Declare, Some(fight)) => {
                let may = fight.before_first_roll() && fight.role == Role::Challenger && fight.foe().is_some();
                require!(may, tower_no_flight);
                require!(!self.is_stalled(), tower_stalling);
            }
            (Action::Breakthrough { floors }, Ask::Breakthrough, Some(fight)) => {
                require!(fight.breakthrough(fight.role, floors).is_some(), tower_no_runs);
            }
            (Action::Put(place), Ask::Put, Some(fight)) => {
                require!(fight.asked().pool.unplayed().any(|die| die.place == place), tower_no_die);
            }
            (Action::Mark(track), Ask::Mark, Some(fight)) => {
                require!(fight.asked().now[track] > 0, tower_no_box);
                require!(track != Track::KungFu || !fight.is_up_against(fight.role, Quirk::Draining), tower_drained);
            }
            (Action::Insight(track), Ask::Declare | Ask::Put | Ask::Mark | Ask::Fall, Some(fight)) => {
                let side = fight.asked();
                require!(side.now.insight > 0, tower_no_insight);
                require!(track != Track::Insight, tower_insight_track);
                require!(ask == Ask::Declare || !fight.is_up_against(fight.role, Quirk::Clouding), tower_clouded);
                require!(ask != Ask::Fall || side.now[track] == 0, tower_insight_empty_track);
                let (recovered, cancelled) = self.insight_effects(fight, track);
                require!(recovered > 0 || cancelled.is_some(), tower_insight_idle);
            }
            (Action::SeeThrough, Ask::Declare, Some(fight)) => {
                require!(fight.role == Role::Challenger && fight.uncanny_stair.is_some(), tower_nothing_hidden);
                require!(fight.asked().now.insight > 0, tower_no_insight);
            }
            (Action::Concede, Ask::Move | Ask::Challenge, _)
            | (Action::Duel, Ask::Challenge, _)
            | (Action::Ready, Ask::Gambit, _)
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
        require!(self.style.has_flashbacks(), tower_no_time_for_flashbacks);
        let facing_off = self.fight().is_some_and(Fight::before_first_roll);
        let any_time = !matches!(ask, Ask::Breakthrough | Ask::Epilogue | Ask::Gift | Ask::Gambit);
        let beside = |named: Option<CharacterId>| named.is_some_and(|other| self.share_a_floor(place, other));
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

    fn share_a_floor(self, fighter: CharacterId, other: CharacterId) -> bool {
        let floor = self.fighters[fighter].floor;
        if let Some(round) = &self.round {
            return round.are_beside(fighter, floor, other);
        }
        let other = &self.fighters[other];
        floor > 0 && other.floor == floor && other.status.is_in_the_tower()
    }

    pub(crate) fn techniques_of(self, who: Combatant) -> Vec<TechniqueId> {
        self.techniques_in(self.fight(), who)
    }

    /// The standing, unbeaten rival who shares the floor of the fighter whose turn it is.
    pub(crate) fn rival_in_the_way(self) -> Option<CharacterId> {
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
        let hits = fight.breakthrough(fight.role, floors)?;
        let victim = fight.opponent().who.fighter();
        Some(victim.map_or((0, 0), |victim| (floors.min(self.fighters[victim].floor), hits)))
    }
}

impl Climb {
    /// Fighters break through anyone but the Warlord, and he through them; nobody does in the final duels.
    /// In a Saga, nobody does in a fight's first exchange.
    pub(crate) fn may_break_through(&self, fight: &Fight, role: Role, exchange: u32) -> bool {
        if (self.style.is_saga() && exchange == 1) || fight.is_up_against(role, Quirk::Rooted) {
            return false;
        }
        let by = fight[role].who;
        let may = (by == Combatant::Warlord && !self.is_among_friends())
            || (by.fighter().is_some() && fight[role.other()].who != Combatant::Warlord);
        may && matches!(self.throne, Throne::Warlord { .. } | Throne::Empty { .. })
    }

    /// The technique that someone cannot declare in this fight, because they have just used it.
    pub(crate) fn resting(&self, fight: Option<&Fight>, who: Combatant) -> Option<TechniqueId> {
        let is_forgotten = fight.is_some_and(|fight| fight.has(Quirk::Forgetful));
        if is_forgotten { None } else { self.fighters[who.fighter()?].resting }
    }

    /// The techniques that someone may declare: those of their own that are ready, or those that Gu can copy.
    pub(crate) fn techniques_in(&self, fight: Option<&Fight>, who: Combatant) -> Vec<TechniqueId> {
        match who {
            Combatant::Fighter(owner) | Combatant::Undead(owner) => {
                let is_stilled = |id| fight.is_some_and(|fight| fight.stilled.contains(&id));
                let is_ready = |id: &TechniqueId| Some(*id) != self.resting(fight, who) && !is_stilled(*id);
                (0..3).map(|slot| TechniqueId { owner, slot }).filter(is_ready).collect()
            }
            _ if fight.is_some_and(|fight| fight[Role::Defender].gu > 0) => self.seen.clone(),
            _ => Vec::new(),
        }
    }
}
