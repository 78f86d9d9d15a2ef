//! The Tower: martial artists climb nine floors to face the Warlord (docs/tower.md).
//!
//! `legal` says what may be done; `turn` plays the tower between fights; `exchange` plays a fight; `recovery` has
//! Insight and flashbacks.

mod action;
pub mod advice;
mod exchange;
mod fight;
mod legal;
pub mod odds;
pub mod policy;
mod pool;
mod recovery;
mod script;
mod sheet;
mod state;
mod turn;

pub(crate) use action::Ask;
pub use action::{Action, Event, TechniqueId};
pub(crate) use fight::{Combatant, Fight, FightSide};
pub use fight::{Role, Stage};
pub(crate) use pool::{Die, Pool};
pub use sheet::{Bonus, Levels, Sheet, Technique, Track, Tracks};
pub use state::{Climb, Flashback, HouseRule, Options, Outcome, Status, TOP};

use self::state::Phase;
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::{Rules, Seat};

pub(crate) const MOST_FIGHTERS: usize = 8;

impl Rules for Climb {
    type Character = Sheet;
    type Options = Options;
    type Action = Action;
    type Event = Event;

    fn start(cast: &[Sheet], options: &Options, dice: &mut dyn Dice) -> Result<(Self, Vec<Event>), Refusal> {
        require!((1..=MOST_FIGHTERS).contains(&cast.len()), tower_party_size, most = MOST_FIGHTERS);
        let mut events = Vec::new();
        let mut climb = Self::at_the_gate(cast, options);
        climb.roll_off(dice, &mut events);
        Ok((climb, events))
    }

    fn waiting(&self) -> Option<Seat> {
        self.prompt().map(|(who, _)| who.seat())
    }

    fn choices(&self) -> impl Iterator<Item = Action> {
        self.candidates().into_iter().filter(|action| self.allows(action))
    }

    fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        let (who, _) = self.prompt().ok_or_else(|| crate::core::refusal::refusal!(game_over))?;
        let mut events = Vec::new();
        if let Action::Correct { whose, track, value } = *action {
            require!(by == Seat::Gm, gm_only);
            self.correct(whose, track, value, &mut events)?;
            return Ok(events);
        }
        require!(by == who.seat(), not_your_turn);
        self.check(action)?;
        match (*action, who) {
            (Action::Flashback(flashback), Combatant::Fighter(fighter)) => {
                self.remember(fighter, flashback, &mut events)
            }
            (_, Combatant::Fighter(fighter)) if self.fight().is_none() => self.take_turn(fighter, action, &mut events),
            _ => self.fight_on(action, dice, &mut events),
        }
        Ok(events)
    }
}

impl Climb {
    /// Who is asked what.
    pub(crate) fn prompt(&self) -> Option<(Combatant, Ask)> {
        match &self.phase {
            Phase::Move => Some((Combatant::Fighter(self.turn), Ask::Move)),
            Phase::Challenge => Some((Combatant::Fighter(self.turn), Ask::Challenge)),
            Phase::Epilogue => Some((Combatant::Fighter(self.turn), Ask::Epilogue)),
            Phase::Fight(fight) => Some((fight.asked().who, fight.stage.ask())),
            Phase::Over(_) => None,
        }
    }
}
