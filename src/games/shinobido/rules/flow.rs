//! The order of play, what a turn can be spent on, and the flow of Ki.

use std::cmp::Reverse;

use super::turn::OpenTurn;
use super::{
    Action, Attribute, Battle, Entrant, Event, HouseRule, MOST_SHINOBI, Newcomer, Options, Pending, Role, Roll,
    Shinobi, Status, Value,
};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};

impl Battle {
    pub(super) fn of_cast(
        version: u32,
        cast: &[Entrant],
        options: &Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let present = cast.ids().filter(|place| !cast[*place].late);
        require!(present.clone().count() <= MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        let present = present.map(|place| Shinobi::new(place, Newcomer::at(cast, place, version), 0)).collect();
        Ok(Self::set_up(version, present, options)?.begin(dice))
    }

    /// All that comes before the first roll.
    pub(super) fn set_up(version: u32, present: Vec<Shinobi>, options: &Options) -> Result<Self, Refusal> {
        require!(present.iter().any(|each| each.sheet.side != present[0].sheet.side), shinobi_one_side);
        let mut battle = Self {
            version,
            by_sides: options.has(HouseRule::Sides),
            with_tactics: options.has(HouseRule::Tactics),
            pursuit: None,
            shinobi: present,
            turns: Vec::new(),
            round: 0,
            piles: vec![0],
            winner: None,
        };
        for rank in 0..battle.shinobi.len() {
            battle.take_up_role(battle.shinobi[rank].place);
        }
        battle.pursuit = options.goal.map(|goal| battle.pursuit_of(goal)).transpose()?;
        Ok(battle)
    }

    pub(super) fn begin(mut self, dice: &mut dyn Dice) -> (Self, Vec<Event>) {
        let rolling = self.shinobi.iter().filter(|each| self.takes_turns(each));
        let roll = |each: &Shinobi| (each.place, Roll::of(&each.sheet.attributes, Attribute::Wits, false, 0, dice));
        let mut rolled: Vec<_> = rolling.map(roll).collect();
        rolled.sort_by_key(|(_, roll)| Reverse(roll.total()));
        self.shinobi = rolled.iter().flat_map(|(place, _)| self.group_of(*place)).cloned().collect();

        let mut events = vec![Event::Initiative(rolled)];
        self.begin_round(&mut events);
        let first = &self.shinobi[0];
        if self.by_sides {
            self.call_side(first.sheet.side, &mut events);
        } else {
            self.open_turn(first.place);
        }
        (self, events)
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
            (Action::Rule(ruling), ..) => self.rule(ruling, events),
            (action, _, Some(turn)) => self.answer(turn.actor().place, turn.pending(), action, dice, events),
            _ => unreachable!("`check` allows nothing else"),
        }
        self.land_waiting_attacks(dice, events);
        self.test_morale(dice, events);
        self.share_within_groups();
    }

    /// A step in the turn of `actor`, whoever takes it.
    fn answer(
        &mut self,
        actor: CharacterId,
        pending: Pending,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) {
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
            (Action::Charge(draw), _) => self.charge(actor, draw, events),
            (Action::Support { technique, whom }, _) => self.support(actor, technique, whom, events),
            (Action::AimedStunt(stunt), _) => self.attempt(actor, stunt, dice, events),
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

    pub(super) fn charge(&mut self, by: CharacterId, draw: Vec<u8>, events: &mut Vec<Event>) {
        let amount = draw.iter().sum::<u8>();
        self.piles.iter_mut().zip(&draw).for_each(|(pile, amount)| *pile -= amount);
        self[by].focus += amount;
        if self.is_a_quick_draw(by, amount) {
            self[by].stance.has_been_quick = true;
            events.push(Event::Drew { by, amount });
        } else {
            self.end_turn(by, Some(Event::Charged { by, draw }), events);
        }
    }

    /// By the book a newcomer takes the present turn. Under `sides` they act with their side.
    fn join(&mut self, place: CharacterId, sheet: Newcomer, events: &mut Vec<Event>) {
        if self.with_tactics && sheet.role == Some(Role::Minion) {
            events.push(Event::Reinforced(place));
        } else {
            events.push(Event::Joined { by: place, pile: self.piles.len() });
            self.piles.push(0);
        }
        let newcomer = Shinobi::new(place, sheet, self.piles.len() - 1);
        if let Some(rank) = self.rank_behind_group(&newcomer) {
            self.shinobi.insert(rank, newcomer);
            return self.take_up_role(place);
        }
        let acts_now = !self.by_sides || self.side_up() == Some(newcomer.sheet.side);
        let rank = if self.by_sides {
            self.shinobi.len()
        } else {
            let put_off = self.turns.remove(0);
            self[put_off.place].stance.is_put_off = self.with_tactics && self.is_version_3();
            self.rank_of(put_off.place)
        };
        self.shinobi.insert(rank, newcomer);
        self.take_up_role(place);
        if acts_now {
            self.open_turn(place);
        }
    }

    fn newest_pile(&mut self) -> &mut u8 {
        self.piles.last_mut().expect("a battle starts with a pile")
    }

    /// Spent Focus is not destroyed: it goes onto the newest pile.
    pub(super) fn pay(&mut self, place: CharacterId, cost: u8) {
        self[place].focus -= cost;
        *self.newest_pile() += cost;
    }

    fn correct(&mut self, whom: CharacterId, what: Value, value: u8, events: &mut Vec<Event>) {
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

    /// Unless the last one has met the goal.
    pub(super) fn begin_round(&mut self, events: &mut Vec<Event>) {
        if let Some(side) = self.side_that_held_out() {
            events.push(Event::GoalMet);
            return self.declare_winner(side, events);
        }
        self.round += 1;
        // One who fell while they were put off has no turn to go on with.
        for each in &mut self.shinobi {
            each.stance.is_put_off = false;
        }
        events.push(Event::Round(self.round));
    }

    pub(super) fn open_turn(&mut self, place: CharacterId) {
        let group: Vec<CharacterId> = self.group_of(place).map(|each| each.place).collect();
        for member in group {
            if !std::mem::take(&mut self[member].stance.is_put_off) {
                self[member].defense = self[member].sheet.attributes[Attribute::Agility];
                self[member].stance.begin_turn();
            }
        }
        self.turns.push(OpenTurn::of(place));
    }

    pub(super) fn declare_winner(&mut self, side: CharacterId, events: &mut Vec<Event>) {
        self.turns.clear();
        self.winner = Some(side);
        events.push(Event::Won { side });
    }

    pub(super) fn look_for_a_winner(&mut self, events: &mut Vec<Event>) {
        let first = self.standing().next().map(|each| each.sheet.side);
        let is_alone = self.standing().all(|each| Some(each.sheet.side) == first);
        if is_alone && let Some(side) = first {
            self.declare_winner(side, events);
        } else if let Some(side) = self.side_that_met_its_goal() {
            events.push(Event::GoalMet);
            self.declare_winner(side, events);
        }
    }

    pub(super) fn end_turn(&mut self, actor: CharacterId, last: Option<Event>, events: &mut Vec<Event>) {
        events.extend(last);
        self[actor].has_acted = true;
        self.turns.retain(|open| open.place != actor);
        self.look_for_a_winner(events);
        if self.winner.is_none() && self[actor].status == Status::Standing && self[actor].stance.turns_left > 0 {
            self[actor].stance.turns_left -= 1;
            self.turns.push(OpenTurn::of(actor));
        }
        if self.winner.is_some() || !self.turns.is_empty() {
            return;
        }
        if self.by_sides {
            return self.call_side_after(self[actor].sheet.side, events);
        }
        let next = self.next_after(actor);
        if self.rank_of(next) <= self.rank_of(actor) {
            self.begin_round(events);
        }
        if self.winner.is_none() {
            self.open_turn(next);
        }
    }
}
