//! Every way in which marked boxes come back: Insight, flashbacks, an ally's hand, second breath, the GM.

use super::turn::Phase;
use super::{
    Climb, Combatant, Event, ExchangeStage, Fight, Flashback, HouseRule, Role, Status, Style, TechniqueId, Track,
    Tracks, Turn,
};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};

/// What a box of Insight recovers in a Saga, whatever the level.
const SAGA_RECOVERY: u8 = 2;

impl Climb {
    /// The boxes that a box of Insight would give back to the side that is asked, if that many were marked.
    pub(crate) fn insight_strength(&self, fight: &Fight) -> u8 {
        let side = fight.asked();
        self.insight_recovers(side.levels.insight, side.now.insight) + self.bonus_of(side).insight
    }

    /// Before any bonus, for someone with this level of it and this much left.
    pub(super) fn insight_recovers(&self, level: u8, left: u8) -> u8 {
        let whole = if self.style.is_saga() { SAGA_RECOVERY } else { level };
        if self.plays_with(HouseRule::FadingInsight) { whole.min(left) } else { whole }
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
        let Some(fight) = self.in_hand().fight() else { return };
        let (recovered, cancelled) = self.insight_effects(fight, track);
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
            ExchangeStage::Mark { die } if !fight[role.other()].pool.hits_unaided(die) => {
                events.push(Event::Averted(by));
                self.next_put(role);
            }
            _ => self.settle_fall(events),
        }
    }

    /// Whoever sits there: a standing fighter, or the Tower's side of a fight; and whose turn they are in, if anyone's.
    fn seated(&self, whose: Seat) -> Result<(Combatant, Option<CharacterId>), Refusal> {
        if let Seat::Character(place) = whose {
            require!(self.fighters.of(place).is_some() && self.is_standing(place), not_standing);
            return Ok((Combatant::Fighter(place), self.turn_with(place).map(Turn::fighter)));
        }
        let turns = self.turns().filter(|turn| [Seat::Opposition, Seat::FoesOf(turn.fighter())].contains(&whose));
        let mut foes = turns.filter_map(|turn| Some((turn.fight()?.foe()?.who, Some(turn.fighter()))));
        let foe = foes.next().ok_or_else(|| refusal!(not_standing))?;
        require!(foes.next().is_none(), tower_which_foe);
        Ok(foe)
    }

    /// Someone's levels and current values, in or out of a fight.
    /// The Warlord may be in several, so the turn is named.
    fn tracks_mut(&mut self, who: Combatant, in_the_turn_of: Option<CharacterId>) -> Option<(Tracks, &mut Tracks)> {
        for open in self.turns.iter_mut().filter(|open| Some(open.fighter) == in_the_turn_of) {
            if let Phase::Fight(fight) = &mut open.phase
                && let Some(role) = fight.role_of(who)
            {
                let side = &mut fight[role];
                return Some((side.levels, &mut side.now));
            }
        }
        let fighter = &mut self.fighters[who.fighter()?];
        Some((fighter.levels.get(), &mut fighter.now))
    }

    pub(super) fn remember(&mut self, fighter: CharacterId, flashback: Flashback, events: &mut Vec<Event>) {
        self.fighters[fighter].flashbacks.retain(|left| *left != flashback);
        if let Some((levels, now)) = self.tracks_mut(Combatant::Fighter(fighter), Some(self.in_hand().fighter())) {
            *now = levels;
        }
        events.push(Event::Flashback { fighter, flashback });
        self.settle_fall(events);
    }

    pub(super) fn lend_a_hand(&mut self, by: CharacterId, events: &mut Vec<Event>) {
        let floor = self.fighters[by].floor;
        for place in self.fighters.ids() {
            let fallen = &self.fighters[place];
            if fallen.floor == floor && fallen.ally == Some(by) && self.help_up(place, by, events) {
                let fighter = &mut self.fighters[place];
                fighter.floor -= u8::from(fighter.cleared < floor);
            }
        }
    }

    /// False unless they are broken, and have their Ally's flashback to spend.
    pub(super) fn help_up(&mut self, place: CharacterId, by: CharacterId, events: &mut Vec<Event>) -> bool {
        let is_the_time = self.warlord_lives() && self.style.has_flashbacks();
        let fighter = &mut self.fighters[place];
        let can = is_the_time && fighter.status == Status::Broken && fighter.flashbacks.contains(&Flashback::Ally);
        if can {
            fighter.flashbacks.retain(|left| *left != Flashback::Ally);
            (fighter.status, fighter.now) = (Status::Standing, fighter.levels.get());
            events.push(Event::Helped { fighter: place, by });
        }
        can
    }

    /// The boxes that come back after each floor.
    fn breath_of(&self, place: CharacterId) -> u8 {
        let chi = self.fighters[place].levels.get().chi;
        if self.plays_with(HouseRule::SecondBreath) {
            chi
        } else if self.style == Style::Saga {
            chi / 2
        } else {
            0
        }
    }

    pub(super) fn second_breath(&mut self, place: CharacterId, events: &mut Vec<Event>) {
        let breath = self.breath_of(place);
        let fighter = &mut self.fighters[place];
        let levels = fighter.levels.get();
        let mut recovered = Tracks::default();
        for track in Track::all() {
            recovered[track] = (levels[track] - fighter.now[track]).min(breath - recovered.total() as u8);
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
        let (whose, in_the_turn_of) = self.seated(whose)?;
        let (levels, now) = self.tracks_mut(whose, in_the_turn_of).ok_or_else(|| refusal!(not_standing))?;
        let least = u8::from(track != Track::Insight);
        require!((least..=levels[track]).contains(&value), out_of_range, least = least, most = levels[track]);
        now[track] = value;
        events.push(Event::Corrected { whose, track, value });
        if let Some(fighter) = in_the_turn_of {
            self.take_in_hand(fighter);
            self.settle_fall(events);
        }
        Ok(())
    }
}
