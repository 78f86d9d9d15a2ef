//! A shinobi's turn. By the book one is open at a time, and under `sides` a whole side's are.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Action, Ask, Attack, Battle, Shinobi, Wound};
use crate::engine::rules::{CharacterId, Seat};

/// What the one whose turn it is has set going.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pending {
    Nothing,
    /// The target is still dealing with an earlier attack. This one is not paid for yet.
    Behind(Attack),
    /// The target may ward.
    Answer(Attack),
    /// The target has no free box, and may surge.
    Fall {
        target: CharacterId,
        wound: Wound,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OpenTurn {
    pub place: CharacterId,
    pub pending: Pending,
}

impl OpenTurn {
    pub fn of(place: CharacterId) -> Self {
        Self { place, pending: Pending::Nothing }
    }
}

/// An open turn, together with the battle that it is part of.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    battle: &'a Battle,
    open: OpenTurn,
    /// It is yet to come, after one of the same shinobi's that is not settled.
    follows_an_open_turn: bool,
}

impl Deref for Turn<'_> {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        self.battle
    }
}

impl<'a> Turn<'a> {
    /// The one whose turn it is.
    pub(crate) fn actor(self) -> &'a Shinobi {
        &self.battle[self.open.place]
    }

    /// Those who stand on other sides.
    pub(crate) fn rivals(self) -> impl Iterator<Item = &'a Shinobi> {
        self.battle.standing().filter(move |each| each.sheet.side != self.actor().sheet.side)
    }

    /// The others on the same side, standing or not.
    pub(crate) fn allies(self) -> impl Iterator<Item = &'a Shinobi> {
        let me = self.actor();
        self.battle.shinobi.iter().filter(move |each| each.sheet.side == me.sheet.side && each.place != me.place)
    }

    /// Whether it is the shinobi's first in this battle.
    pub(super) fn is_first(self) -> bool {
        !self.actor().has_acted && !self.follows_an_open_turn
    }

    pub fn pending(self) -> Pending {
        self.open.pending
    }

    /// Who is asked what.
    pub(crate) fn prompt(self) -> (CharacterId, Ask) {
        match self.pending() {
            Pending::Nothing => (self.open.place, Ask::Turn),
            Pending::Answer(attack) | Pending::Behind(attack) => (attack.target, Ask::Answer),
            Pending::Fall { target, .. } => (target, Ask::Fall),
        }
    }

    /// Who is asked.
    pub fn waiting(self) -> Seat {
        let (place, _) = self.prompt();
        Seat::Character(place)
    }

    /// Without specialties and modifiers, which any roll may add. Charges come last, and may be very many.
    pub fn choices(self) -> impl Iterator<Item = Action> {
        let others = self.candidates().into_iter().filter(move |action| self.allows(action));
        others.chain(self.charges().map(Action::Charge))
    }
}

impl Battle {
    /// Those in which somebody is asked, each of another seat. There is none once the battle is over.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let asking = self.turns.iter().filter(|open| !matches!(open.pending, Pending::Behind(_)));
        asking.map(|open| Turn { battle: self, open: *open, follows_an_open_turn: false })
    }

    pub fn turn_asking(&self, seat: Seat) -> Option<Turn<'_>> {
        self.turns().find(|turn| turn.waiting() == seat)
    }

    /// The battle when this shinobi is next to act, if nobody does anything before that. Those whose turns come up in
    /// between have their Defense back by then.
    pub(crate) fn when_up(&self, place: CharacterId) -> Self {
        let mut ahead = self.clone();
        while ahead.turn_ahead(place).is_some() && ahead.yet_to_act().all(|up| up != place) {
            let Some(open) = ahead.turns.first() else { break };
            ahead.end_turn(open.place, None, &mut Vec::new());
        }
        if ahead.winner.is_none() { ahead } else { self.clone() }
    }

    /// The turn that a standing shinobi would have, if it came up now.
    pub(crate) fn turn_ahead(&self, place: CharacterId) -> Option<Turn<'_>> {
        let takes_turns = self.entered(place).is_some_and(|each| self.takes_turns(each));
        let follows_an_open_turn =
            self.turns.iter().any(|open| open.place == place && open.pending != Pending::Nothing);
        (takes_turns && self.winner.is_none()).then_some(Turn {
            battle: self,
            open: OpenTurn::of(place),
            follows_an_open_turn,
        })
    }

    /// Those who have yet to say what they do with their turn.
    pub(crate) fn yet_to_act(&self) -> impl Iterator<Item = CharacterId> {
        self.turns.iter().filter(|open| open.pending == Pending::Nothing).map(|open| open.place)
    }

    /// The turn goes last, so attacks that wait for one target keep the order in which they were made.
    pub(super) fn set_pending(&mut self, place: CharacterId, pending: Pending) {
        self.turns.retain(|open| open.place != place);
        self.turns.push(OpenTurn { place, pending });
    }
}
