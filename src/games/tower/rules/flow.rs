//! The tower between fights: the order of play, climbing, and the end.

use std::cmp::Reverse;

use super::state::Throne;
use super::turn::{OpenTurn, Phase};
use super::{Action, Climb, Combatant, Event, Fight, FightSide, HouseRule, Outcome, Pool, Quirk, Role, Stair, Status};
use crate::core::dice::Dice;
use crate::engine::rules::CharacterId;

impl Climb {
    pub(super) fn set_out(&mut self, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        if self.is_group() {
            self.roll_off(dice, events);
        }
        if self.is_group() && self.plays_with(HouseRule::Together) {
            self.begin_round(events);
        } else {
            self.turns.push(OpenTurn::new(self.order[0], Phase::Move));
        }
    }

    fn roll_off(&mut self, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let mut rolls = vec![Vec::new(); self.fighters.len()];
        let mut successes = vec![0; self.fighters.len()];
        let mut still_in = self.order.clone();
        while still_in.len() >= 2 {
            still_in.retain(|&fighter| {
                let face = dice.roll();
                let success = face < 6 && face <= self.fighters[fighter].now.insight;
                rolls[fighter].push(face);
                successes[fighter] += u32::from(success);
                success
            });
        }
        self.order.sort_by_key(|&fighter| Reverse((successes[fighter], self.fighters[fighter].now.insight)));

        events.push(Event::RolledOff(self.order.iter().map(|&fighter| (fighter, rolls[fighter].clone())).collect()));
    }

    /// Answers a `move`, `challenge` or `epilogue` prompt.
    pub(super) fn take_turn(&mut self, fighter: CharacterId, action: &Action, events: &mut Vec<Event>) {
        match action {
            Action::Climb => self.climb(fighter, 0, events),
            Action::ClimbBy(stair) => self.climb(fighter, *stair, events),
            Action::Duel => self.duel(fighter, events),
            Action::Wait => {
                events.push(Event::Waited(fighter));
                self.end_idle_turn(events);
            }
            Action::Concede => {
                events.push(Event::Conceded(fighter));
                self.fighters[fighter].status = Status::Left;
                self.end_turn(events);
            }
            Action::Reign => self.finish(Outcome::Reign(fighter), events),
            Action::Abdicate => self.finish(Outcome::Abdicate(fighter), events),
            _ => unreachable!("`check` allows nothing else outside a fight"),
        }
    }

    fn climb(&mut self, fighter: CharacterId, stair: usize, events: &mut Vec<Event>) {
        self.fighters[fighter].floor += 1;
        let floor = self.fighters[fighter].floor;
        if floor <= self.fighters[fighter].cleared {
            events.push(Event::Climbed { fighter, floor });
            return self.lend_a_hand(fighter, events);
        }
        let fight = self.fight_above(fighter, stair);
        events.push(Event::Met { fighter, floor, foe: fight[Role::Defender].who });
        self.begin_fight(fight);
    }

    /// The fight that waits for this fighter on their lowest uncleared floor, at the head of this stair.
    pub(crate) fn fight_above(&self, fighter: CharacterId, stair: usize) -> Fight {
        let floor = self.fighters[fighter].cleared + 1;
        let taken = self.fighters[fighter].stairs.and_then(|stairs| stairs.iter().nth(stair));
        let Stair { guard, quirk, uncanny, twist, techniques } = taken.unwrap_or_default();
        let foe = match self.undead.iter().find(|(post, _)| *post == floor) {
            _ if floor == self.top() => Combatant::Warlord,
            // The undead fight one at a time, and hold both stairs.
            Some((_, dead)) if self.side_of(Combatant::Undead(*dead)).is_none() => {
                return self.fight_between(fighter, Combatant::Undead(*dead));
            }
            _ => Combatant::Guard { floor, against: fighter, guard },
        };
        let mut fight = self.fight_between(fighter, foe);
        fight.quirks.extend(quirk.into_iter().chain(twist.filter(|twist| Some(*twist) != quirk)));
        fight.is_against_the_risen = techniques.is_some();
        fight.uncanny_stair = uncanny.then_some(stair);
        if fight.has(Quirk::Mirroring) || fight.is_against_the_risen {
            fight[Role::Defender].gu = 0;
        }
        fight
    }

    fn duel(&mut self, challenger: CharacterId, events: &mut Vec<Event>) {
        let Some(defender) = self.in_hand().duellist() else { return };
        self.leave_queue(defender);
        let for_the_throne = self.in_hand_mut().phase == Phase::Challenge;
        if for_the_throne {
            for place in [challenger, defender] {
                let fighter = &mut self.fighters[place];
                fighter.floor = self.style.top();
                fighter.now = fighter.levels.get();
            }
        }
        events.push(Event::Duel { challenger, defender, for_the_throne });
        self.begin_fight(self.fight_between(challenger, Combatant::Fighter(defender)));
    }

    pub(super) fn fight_between(&self, challenger: CharacterId, defender: Combatant) -> Fight {
        Fight::new(self.side(Combatant::Fighter(challenger)), self.side(defender))
    }

    fn begin_fight(&mut self, fight: Fight) {
        self.in_hand_mut().phase = Phase::Fight(Box::new(fight));
        self.next_exchange();
    }

    fn side(&self, who: Combatant) -> FightSide {
        let (levels, gu) = match who {
            Combatant::Fighter(fighter) | Combatant::Undead(fighter) => (self.fighters[fighter].levels.get(), 0),
            Combatant::Guard { floor, .. } => self.style.foe_on(floor),
            Combatant::Warlord => self.style.foe_on(self.top()),
        };
        let (now, gu) = match who {
            Combatant::Fighter(fighter) => (self.fighters[fighter].now, gu),
            Combatant::Warlord => self.warlord().unwrap_or((levels, gu)),
            _ => (levels, gu),
        };
        FightSide { who, levels, now, gu, technique: None, cancelled: false, pool: Pool::default() }
    }

    pub(super) fn end_idle_turn(&mut self, events: &mut Vec<Event>) {
        self.idle_turns += usize::from(!self.in_hand_mut().rolled);
        self.end_turn(events);
    }

    pub(super) fn end_turn(&mut self, events: &mut Vec<Event>) {
        let ended = self.turns.remove(0);
        if self.is_together() {
            return self.go_on_together(events);
        }
        let next = self.standing_after(ended.fighter).next();
        let next = match (&mut self.throne, next) {
            (Throne::Champion { fighter, unasked }, _) if unasked.is_empty() => {
                OpenTurn::new(*fighter, Phase::Epilogue)
            }
            (Throne::Champion { unasked, .. }, _) => OpenTurn::new(unasked.remove(0), Phase::Challenge),
            (_, Some(next)) => OpenTurn::new(next, Phase::Move),
            (_, None) => return self.finish(Outcome::Tower, events),
        };
        self.turns.push(next);
    }

    pub(super) fn finish(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.turns.clear();
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }
}
