//! The order of play, what a turn can be spent on, and the flow of Ki.

use std::cmp::Reverse;

use super::turn::OpenTurn;
use super::{Action, Attribute, Battle, Entrant, Event, MOST_SHINOBI, Newcomer, Pending, Roll, Shinobi, Status, Value};
use super::{HouseRule, Options};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::Seat;

impl Battle {
    pub(super) fn muster(
        version: u32,
        cast: &[Entrant],
        options: &Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let present = (0..cast.len()).filter(|place| !cast[*place].late);
        require!(present.clone().count() <= MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        let present: Vec<Shinobi> =
            present.map(|place| Shinobi::new(place, Newcomer::at(cast, place, version), 0)).collect();
        require!(present.iter().any(|each| each.sheet.side != present[0].sheet.side), shinobi_one_side);
        let mut roll = |each: Shinobi| (Roll::of(&each.sheet.attributes, Attribute::Wits, false, 0, dice), each);
        let mut rolled: Vec<_> = present.into_iter().map(&mut roll).collect();
        rolled.sort_by_key(|(roll, _)| Reverse(roll.total()));
        let initiative = Event::Initiative(rolled.iter().map(|(roll, each)| (each.place, roll.clone())).collect());
        let shinobi = rolled.into_iter().map(|(_, each)| each).collect();
        let by_sides = options.house_rules.contains(&HouseRule::Sides);
        let mut battle = Self { version, by_sides, shinobi, turns: Vec::new(), round: 0, piles: vec![0], winner: None };
        let mut events = vec![initiative];
        battle.begin_round(&mut events);
        let first = &battle.shinobi[0];
        if by_sides {
            battle.call_side(first.sheet.side, &mut events);
        } else {
            battle.open_turn(first.place);
        }
        Ok((battle, events))
    }

    /// Carries out an action that `check` has allowed.
    pub(super) fn act(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        match (action.clone(), by, self.turn_asking(by)) {
            (Action::Join(sheet), Seat::Character(place), _) => self.join(place, sheet, events),
            (Action::Bravo(whom), ..) => {
                self[whom].bravo = true;
                events.push(Event::Bravo { by, whom });
            }
            (Action::Correct { whose: Seat::Character(whom), what, value }, ..) => {
                self.correct(whom, what, value, events)
            }
            (action, _, Some(turn)) => self.answer(turn.actor().place, turn.pending(), action, dice, events),
            _ => unreachable!("`check` allows nothing else"),
        }
        self.land_waiting_attacks(dice, events);
    }

    /// A step in the turn of `actor`, whoever takes it.
    fn answer(&mut self, actor: usize, pending: Pending, action: Action, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        if let Pending::Answer(attack) = pending
            && self.by_sides
        {
            events.push(Event::Reaches { by: actor, target: attack.target });
        }
        match (action, pending) {
            (Action::Attack(attack), _) => self.attack(actor, attack, dice, events),
            (Action::Ward(slot), Pending::Answer(attack)) => self.ward(actor, attack, slot, dice, events),
            (Action::Accept, Pending::Answer(attack)) => self.strike(actor, attack, Some(0), dice, events),
            (Action::Surge, Pending::Fall { target, wound }) => self.surge(actor, target, wound, dice, events),
            (Action::Accept, Pending::Fall { target, .. }) => self.go_down(actor, target, events),
            (Action::Charge(draw), _) => {
                self.piles.iter_mut().zip(&draw).for_each(|(pile, amount)| *pile -= amount);
                self[actor].focus += draw.iter().sum::<u8>();
                self.end_turn(actor, Some(Event::Charged { by: actor, draw }), events);
            }
            (Action::Stunt { attribute, specialty, modifier }, _) => {
                let roll = Roll::of(&self[actor].sheet.attributes, attribute, specialty.is_some(), modifier, dice);
                self.end_turn(actor, Some(Event::Stunt { by: actor, roll }), events);
            }
            (Action::Pass, _) => self.end_turn(actor, Some(Event::Passed(actor)), events),
            (Action::Withdraw, _) => {
                self[actor].status = Status::Withdrawn;
                self.end_turn(actor, Some(Event::Withdrew(actor)), events);
            }
            _ => unreachable!("`check` allows nothing else"),
        }
    }

    /// By the book a newcomer takes the present turn. Under `sides` they act with their side.
    fn join(&mut self, place: usize, sheet: Newcomer, events: &mut Vec<Event>) {
        events.push(Event::Joined { by: place, pile: self.piles.len() });
        let acts_now = !self.by_sides || self.side_up() == Some(sheet.side);
        let rank = if self.by_sides {
            self.shinobi.len()
        } else {
            let put_off = self.turns.remove(0);
            self.rank_of(put_off.place)
        };
        self.shinobi.insert(rank, Shinobi::new(place, sheet, self.piles.len()));
        self.piles.push(0);
        if acts_now {
            self.open_turn(place);
        }
    }

    fn newest_pile(&mut self) -> &mut u8 {
        self.piles.last_mut().expect("a battle starts with a pile")
    }

    /// Spent Focus is not destroyed: it goes onto the newest pile.
    pub(super) fn pay(&mut self, place: usize, cost: u8) {
        self[place].focus -= cost;
        *self.newest_pile() += cost;
    }

    fn correct(&mut self, whom: usize, what: Value, value: u8, events: &mut Vec<Event>) {
        match what {
            Value::Focus => {
                self.pay(whom, self[whom].focus);
                *self.newest_pile() -= value;
                self[whom].focus = value;
            }
            Value::Defense => self[whom].defense = value,
            Value::Bruising => self[whom].bruising = value,
            Value::Lethal => self[whom].lethal = value,
        }
        events.push(Event::Corrected { whom, what, value });
    }

    pub(super) fn begin_round(&mut self, events: &mut Vec<Event>) {
        self.round += 1;
        events.push(Event::Round(self.round));
    }

    pub(super) fn open_turn(&mut self, place: usize) {
        self[place].defense = self[place].sheet.attributes[Attribute::Agility];
        self.turns.push(OpenTurn::of(place));
    }

    pub(super) fn end_turn(&mut self, actor: usize, last: Option<Event>, events: &mut Vec<Event>) {
        events.extend(last);
        self[actor].has_acted = true;
        self.turns.retain(|open| open.place != actor);
        let next = self.next_after(actor);
        let side = self[next].sheet.side;
        if self.standing().all(|each| each.sheet.side == side) {
            self.turns.clear();
            self.winner = Some(side);
            events.push(Event::Won { side });
        } else if !self.by_sides {
            if self.rank_of(next) <= self.rank_of(actor) {
                self.begin_round(events);
            }
            self.open_turn(next);
        } else if self.turns.is_empty() {
            self.call_side_after(self[actor].sheet.side, events);
        }
    }
}
