//! An exchange, in the rulebook's order: declare, roll, breakthrough, put, mark; and falling.

use super::aftermath::Defeat;
use super::turn::Phase;
use super::{Action, Climb, Combatant, Event, ExchangeStage, Fight, Pool, Quirk, Reveal, Role, TechniqueId, Track};
use crate::core::dice::Dice;

/// The leader is offered a breakthrough first, and then the other side.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    First,
    Second,
}

impl Climb {
    pub(super) fn in_fight(&mut self) -> &mut Fight {
        let Phase::Fight(fight) = &mut self.in_hand_mut().phase else {
            unreachable!("`check` allows this only in a fight")
        };
        fight
    }

    fn ask(&mut self, role: Role, stage: ExchangeStage) {
        let fight = self.in_fight();
        fight.role = role;
        fight.stage = stage;
    }

    pub(super) fn fight_on(&mut self, action: &Action, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let Fight { role, stage, .. } = *self.in_fight();
        match *action {
            Action::Attack(technique) => self.declare(role, technique, dice, events),
            Action::Flee => self.flee(events),
            Action::Breakthrough { floors } => self.break_through(role, floors, events),
            Action::Decline if stage == (ExchangeStage::Breakthrough { first: true }) => {
                self.offer_breakthrough(role.other(), Offer::Second)
            }
            Action::Decline => self.lead_off(),
            Action::Put(place) => self.put(role, place, events),
            Action::Mark(track) => self.mark(role, track, events),
            Action::Insight(track) => self.use_insight(role, track, events),
            Action::SeeThrough => {
                self.in_fight()[role].now.insight -= 1;
                self.reveal(Reveal::SeenThrough, dice, events);
            }
            Action::Accept => self.go_down(role, events),
            _ => unreachable!("`check` allows nothing else in a fight"),
        }
    }

    pub(super) fn next_exchange(&mut self) {
        let fight = self.in_fight();
        fight.exchange += 1;
        for role in Role::BOTH {
            let side = &mut fight[role];
            side.technique = None;
            side.cancelled = false;
            side.pool = Pool::default();
        }
        if fight.is_against_the_risen {
            let slot = (fight.exchange as usize - 1) % 3;
            fight[Role::Defender].technique = Some(TechniqueId { owner: TechniqueId::RISEN, slot });
        }
        let defender = fight[Role::Defender].who;
        // A guard with nothing to copy has nothing to say.
        let first = if self.in_hand().techniques_of(defender).is_empty() { Role::Challenger } else { Role::Defender };
        self.ask(first, ExchangeStage::Declare);
    }

    fn declare(&mut self, role: Role, technique: Option<TechniqueId>, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let side = &mut self.in_fight()[role];
        side.technique = technique;
        let by = side.who;
        if let Some(technique) = technique {
            events.push(Event::Declared { by, technique });
            if by.fighter().is_some() && !self.seen.contains(&technique) {
                self.seen.push(technique);
            }
        }
        if let Combatant::Fighter(fighter) = by
            && self.style.is_saga()
        {
            self.fighters[fighter].resting = technique;
        }
        let fight = self.in_fight();
        if fight.is_up_against(role, Quirk::Stilling) {
            fight.stilled.extend(technique);
        }
        if fight.is_up_against(role, Quirk::Mirroring) && technique.is_some() && !fight[role.other()].cancelled {
            fight[role.other()].technique = technique;
            events.push(Event::QuirkActed { foe: fight[role.other()].who, quirk: Quirk::Mirroring });
        }
        match role {
            Role::Defender => self.ask(Role::Challenger, ExchangeStage::Declare),
            Role::Challenger => self.roll(dice, events),
        }
    }

    fn roll(&mut self, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        self.in_hand_mut().rolled = true;
        self.idle_turns = 0;
        if let Some(round) = &mut self.round {
            round.rolled = true;
        }
        for role in Role::BOTH {
            let pool = Pool::roll(self.in_hand().stance_for_the_roll(role), dice);
            if let Some(fighter) = self.in_fight()[role].who.fighter() {
                let own = self.in_hand().own_dice(role);
                self.use_gifts(fighter, own, events);
            }
            let side = &mut self.in_fight()[role];
            side.pool = pool;
            if side.technique.is_some() {
                side.gu = side.gu.saturating_sub(1);
            }
        }
        let fight = self.in_fight();
        let pools = Role::BOTH.map(|role| (fight[role].who, fight[role].pool.clone()));
        events.push(Event::Rolled { exchange: fight.exchange, pools });
        let leader = fight.leader();
        self.reveal(Reveal::Sprung, dice, events);
        self.offer_breakthrough(leader, Offer::First);
    }

    fn offer_breakthrough(&mut self, role: Role, offer: Offer) {
        let first = offer == Offer::First;
        let is_open = |fight: &Fight| {
            fight.breakthrough(role, 1).is_some() && self.may_break_through(fight, role, fight.exchange)
        };
        if self.in_hand().fight().is_some_and(is_open) {
            self.ask(role, ExchangeStage::Breakthrough { first });
        } else if first {
            self.offer_breakthrough(role.other(), Offer::Second);
        } else {
            self.lead_off();
        }
    }

    fn break_through(&mut self, role: Role, floors: u8, events: &mut Vec<Event>) {
        let fight = self.in_fight();
        let by = fight[role].who;
        let foe = fight[role.other()].who;
        let hits = fight.breakthrough(role, floors).unwrap_or_default();
        events.push(Event::BrokeThrough { by, foe, floors, hits });
        let hits = if let Combatant::Fighter(_) = foe { hits } else { 0 };
        self.throw(role.other(), floors, hits, events);
    }

    /// The victim of a breakthrough marks its hits one at a time, and then drops.
    fn throw(&mut self, victim: Role, floors: u8, hits: u8, events: &mut Vec<Event>) {
        match hits {
            0 => self.end_fight(victim, Defeat::KnockedThrough { floors }, events),
            _ => self.ask(victim, ExchangeStage::Thrown { floors, hits }),
        }
    }

    fn lead_off(&mut self) {
        let leader = self.in_fight().leader();
        self.next_put(leader);
    }

    /// Asks this side for a die; or the other, when this one has none left.
    pub(super) fn next_put(&mut self, role: Role) {
        let fight = self.in_fight();
        match [role, role.other()].into_iter().find(|role| fight[*role].pool.unplayed().next().is_some()) {
            Some(role) => self.ask(role, ExchangeStage::Put),
            None => self.next_exchange(),
        }
    }

    fn put(&mut self, role: Role, place: usize, events: &mut Vec<Event>) {
        let version = self.version;
        let fight = self.in_fight();
        let Some(die) = fight[role].pool.dice().nth(place) else { return };
        let parried = fight.parry(role, die).is_some();
        fight[role].pool.spend(place);
        let foe = fight[role.other()].who;
        let lands = die.hit && !parried;
        events.push(Event::Put { by: fight[role].who, foe, face: die.face, hit: lands, parried });
        if !die.hit {
            events.extend(fight.answer_a_miss(role, version).into_iter().map(|quirk| Event::QuirkActed { foe, quirk }));
        }
        if lands {
            self.ask(role.other(), ExchangeStage::Mark { die: place });
        } else {
            self.next_put(role.other());
        }
    }

    fn mark(&mut self, role: Role, track: Track, events: &mut Vec<Event>) {
        let fight = self.in_fight();
        fight[role].now[track] -= 1;
        events.push(Event::Marked { by: fight[role].who, track });
        fight.stage = match fight.stage {
            ExchangeStage::Thrown { floors, hits } => ExchangeStage::FallThrown { floors, hits: hits - 1 },
            _ => ExchangeStage::Fall,
        };
        self.settle_fall(events);
    }

    /// At a `fall`: carries on if both vital tracks have a box, and goes down if nothing could restore one.
    pub(super) fn settle_fall(&mut self, events: &mut Vec<Event>) {
        let Some(fight) = self.in_hand().fight() else { return };
        let role = fight.role;
        let standing = fight.asked().now.empty_track().is_none();
        match fight.stage {
            ExchangeStage::Fall if standing => self.next_put(role),
            ExchangeStage::FallThrown { floors, hits } if standing => self.throw(role, floors, hits, events),
            ExchangeStage::Fall | ExchangeStage::FallThrown { .. } if self.in_hand().choices().eq([Action::Accept]) => {
                self.go_down(role, events)
            }
            _ => {}
        }
    }

    fn go_down(&mut self, role: Role, events: &mut Vec<Event>) {
        let fight = self.in_fight();
        let further_hits = match fight.stage {
            ExchangeStage::FallThrown { hits, .. } => hits,
            _ => fight[role.other()].pool.hits_left(),
        };
        self.end_fight(role, Defeat::Fell { further_hits }, events);
    }
}
