//! A fighter's turn. Where fighters take turns one is open at a time, and under `together` several are.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Action, Ask, Climb, Combatant, Fight, Role};
use crate::core::dice::Simulated;
use crate::engine::rules::{CharacterId, Rules, Seat};
use crate::engine::table::game::Strand;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Move,
    Fight(Box<Fight>),
    Challenge,
    Epilogue,
    /// Among friends: a duellist's secret choice, and the turn of one of the fallen.
    Gambit,
    Ghost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OpenTurn {
    pub fighter: CharacterId,
    pub phase: Phase,
    pub rolled: bool,
    /// Whom the round has paired them with, for a duel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paired_with: Option<CharacterId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_given: bool,
}

impl OpenTurn {
    pub fn new(fighter: CharacterId, phase: Phase) -> Self {
        Self { fighter, phase, rolled: false, paired_with: None, has_given: false }
    }
}

/// An open turn, together with the climb that it is part of.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub(super) climb: &'a Climb,
    pub(super) open: &'a OpenTurn,
}

impl Deref for Turn<'_> {
    type Target = Climb;

    fn deref(&self) -> &Climb {
        self.climb
    }
}

impl<'a> Turn<'a> {
    pub(crate) fn climb(self) -> &'a Climb {
        self.climb
    }

    /// Whose turn it is. In a fight they are the challenger.
    pub fn fighter(self) -> CharacterId {
        self.open.fighter
    }

    pub(crate) fn floor(self) -> u8 {
        self.fighters[self.fighter()].floor
    }

    pub(crate) fn strand(self) -> Option<Strand> {
        self.strand_of(self.fighter())
    }

    pub fn fight(self) -> Option<&'a Fight> {
        if let Phase::Fight(fight) = &self.open.phase { Some(fight) } else { None }
    }

    /// Who is asked what.
    pub(crate) fn prompt(self) -> (Combatant, Ask) {
        let fighter = Combatant::Fighter(self.fighter());
        match &self.open.phase {
            Phase::Move => (fighter, Ask::Move),
            Phase::Challenge => (fighter, Ask::Challenge),
            Phase::Epilogue => (fighter, Ask::Epilogue),
            Phase::Gambit => (fighter, Ask::Gambit),
            Phase::Ghost => (fighter, Ask::Gift),
            Phase::Fight(fight) => (fight.asked().who, fight.stage.ask()),
        }
    }

    /// Who is asked.
    pub fn waiting(self) -> Seat {
        let (who, _) = self.prompt();
        self.seat_of(who, self.fighter())
    }

    /// What the one who is asked may do.
    pub fn choices(self) -> impl Iterator<Item = Action> {
        self.candidates().into_iter().filter(move |action| self.allows(action))
    }

    /// The climb as it would be after a step that rolls no dice.
    pub(crate) fn after(self, action: Action) -> Option<Climb> {
        let mut after = self.climb.clone();
        after.apply(self.waiting(), &action, &mut Simulated::new(0)).ok().map(|_| after)
    }

    /// The fighter whom a `duel` would be against, or is against.
    pub(crate) fn duellist(self) -> Option<CharacterId> {
        match &self.open.phase {
            Phase::Move => self.rival_in_the_way(),
            Phase::Challenge => self.open.paired_with.or(self.champion()),
            Phase::Fight(fight) => fight[Role::Defender].who.fighter(),
            Phase::Epilogue | Phase::Gambit | Phase::Ghost => None,
        }
    }
}

impl Climb {
    /// In the order of play. There is none once the game is over.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        self.turns.iter().map(|open| Turn { climb: self, open })
    }

    /// The fighter's own turn, or the one in which they defend a duel.
    pub fn turn_with(&self, fighter: CharacterId) -> Option<Turn<'_>> {
        self.turns().find(|turn| turn.fighter() == fighter || turn.duellist() == Some(fighter))
    }

    /// The seat that takes the steps of someone in this fighter's turn.
    pub(crate) fn seat_of(&self, who: Combatant, in_the_turn_of: CharacterId) -> Seat {
        match who {
            Combatant::Fighter(fighter) => Seat::Character(fighter),
            _ if self.is_together() => Seat::FoesOf(in_the_turn_of),
            _ => Seat::Opposition,
        }
    }

    /// The strand of the story that this fighter's turn is. Where fighters take turns there is only one.
    pub(crate) fn strand_of(&self, fighter: CharacterId) -> Option<Strand> {
        self.is_together().then_some(Strand(fighter))
    }

    /// The turn in which this seat is asked.
    pub fn turn_asking(&self, seat: Seat) -> Option<Turn<'_>> {
        self.turns().find(|turn| turn.waiting() == seat)
    }

    /// Puts a turn first for the length of a step, so that the rules need not pass it from hand to hand.
    pub(super) fn take_in_hand(&mut self, fighter: CharacterId) {
        self.turns.sort_by_key(|open| open.fighter != fighter);
    }

    pub(super) fn in_hand(&self) -> Turn<'_> {
        Turn { climb: self, open: &self.turns[0] }
    }

    pub(super) fn in_hand_mut(&mut self) -> &mut OpenTurn {
        &mut self.turns[0]
    }

    pub(super) fn put_turns_in_order(&mut self) {
        self.turns.sort_by_key(|open| self.order.iter().position(|fighter| *fighter == open.fighter));
    }
}
