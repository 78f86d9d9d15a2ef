//! The house rule `together`: rounds in which everyone takes a turn at once, and final duels in pairs.

use serde::{Deserialize, Serialize};

use super::state::Throne;
use super::turn::{OpenTurn, Phase};
use super::{Climb, Event, Outcome};
use crate::engine::rules::CharacterId;

/// What a turn's choices depend on is fixed when the round begins, so no move takes a choice from another player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    /// From 1.
    pub number: u32,
    /// Those whose turn has yet to come up, in the order of play.
    pub queue: Vec<CharacterId>,
    /// Each fighter's floor when it began. None for the dead and for those who had left.
    began_on: Vec<Option<u8>>,
    pub rolled: bool,
    /// No dice were rolled in the round before.
    pub is_stalled: bool,
}

impl Round {
    /// Whether the other began the round on the fighter's floor of then or of now, above the gate.
    pub fn are_beside(&self, fighter: CharacterId, floor: u8, other: CharacterId) -> bool {
        self.began_on[other]
            .is_some_and(|theirs| theirs > 0 && [Some(floor), self.began_on[fighter]].contains(&Some(theirs)))
    }
}

impl Climb {
    pub(crate) fn is_together(&self) -> bool {
        self.round.is_some()
    }

    /// None where fighters take turns, and once the Warlord has fallen.
    pub(crate) fn round(&self) -> Option<u32> {
        self.round.as_ref().filter(|_| self.warlord_lives()).map(|round| round.number)
    }

    /// Whether this fighter's turn is still to come up in this round.
    pub(crate) fn is_queued(&self, fighter: CharacterId) -> bool {
        self.round.as_ref().is_some_and(|round| round.queue.contains(&fighter))
    }

    pub(super) fn leave_queue(&mut self, fighter: CharacterId) {
        if let Some(round) = &mut self.round {
            round.queue.retain(|other| *other != fighter);
        }
    }

    pub(super) fn begin_round(&mut self, events: &mut Vec<Event>) {
        let queue: Vec<CharacterId> = self.order.iter().copied().filter(|fighter| self.is_standing(*fighter)).collect();
        if queue.is_empty() {
            return self.finish(Outcome::Tower, events);
        }
        let began_on = self.fighters.iter().map(|each| each.status.is_in_the_tower().then_some(each.floor)).collect();
        let last = self.round.take();
        let number = last.as_ref().map_or(1, |last| last.number + 1);
        let is_stalled = last.is_some_and(|last| !last.rolled);
        self.round = Some(Round { number, queue, began_on, rolled: false, is_stalled });
        events.push(Event::Round(number));
        if self.is_among_friends() { self.open_turns_among_friends(events) } else { self.call_up() }
    }

    /// After any turn has ended.
    pub(super) fn go_on_together(&mut self, events: &mut Vec<Event>) {
        if self.is_among_friends() {
            return self.go_on_among_friends(events);
        }
        self.call_up();
        if !self.turns.is_empty() {
            return;
        }
        match self.throne {
            Throne::Warlord { .. } => self.begin_round(events),
            Throne::Empty { slayer } | Throne::Contested { slayer } | Throne::Champion { fighter: slayer, .. } => {
                self.end_the_race(slayer, events);
                self.pair_off(slayer, events);
            }
        }
    }

    /// Opens the turn of everyone in the queue who has nobody to wait for.
    fn call_up(&mut self) {
        if !self.warlord_lives() {
            return self.round.iter_mut().for_each(|round| round.queue.clear());
        }
        for fighter in self.order.clone() {
            if !self.is_free(fighter) {
                continue;
            }
            let turn =
                OpenTurn { paired_with: self.rival_to_settle_with(fighter), ..OpenTurn::new(fighter, Phase::Move) };
            if self.is_bound_for_the_top(&turn) && self.turns.iter().any(|other| self.is_bound_for_the_top(other)) {
                continue;
            }
            self.leave_queue(fighter);
            self.turns.push(turn);
        }
    }

    /// In the queue, and paired with nobody.
    fn is_free(&self, fighter: CharacterId) -> bool {
        self.is_queued(fighter) && self.turns.iter().all(|open| open.paired_with != Some(fighter))
    }

    fn is_bound_for_the_top(&self, turn: &OpenTurn) -> bool {
        turn.paired_with.is_none() && self.fighters[turn.fighter].cleared >= self.last_landing()
    }

    fn rival_to_settle_with(&self, fighter: CharacterId) -> Option<CharacterId> {
        let me = &self.fighters[fighter];
        self.order.iter().copied().find(|&place| {
            let other = &self.fighters[place];
            let is_settled = me.beaten.contains(&place) || other.beaten.contains(&fighter);
            let are_on_the_landing = me.floor == self.last_landing() && other.floor == self.last_landing();
            self.are_rivals(fighter, place) && are_on_the_landing && self.is_free(place) && !is_settled
        })
    }

    /// One round of the final duels; or, with one fighter left, the epilogue.
    fn pair_off(&mut self, slayer: CharacterId, events: &mut Vec<Event>) {
        let mut contenders: Vec<CharacterId> = self.standing_after(slayer).collect();
        contenders.sort_by_key(|fighter| *fighter != slayer);
        if let [champion] = contenders[..] {
            self.throne = Throne::Champion { fighter: champion, unasked: Vec::new() };
            return self.turns.push(OpenTurn::new(champion, Phase::Epilogue));
        }
        self.throne = Throne::Contested { slayer };
        let bye = (contenders.len() % 2 == 1).then(|| contenders.remove(0));
        let (pairs, _) = contenders.as_chunks();
        for &[defender, challenger] in pairs {
            self.turns.push(OpenTurn { paired_with: Some(defender), ..OpenTurn::new(challenger, Phase::Challenge) });
        }
        events.push(Event::Paired { pairs: pairs.to_vec(), bye });
    }
}
