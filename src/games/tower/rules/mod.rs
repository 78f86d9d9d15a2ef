//! The Tower's rules (docs/tower.md), which know nothing of people, prose or clocks.
//!
//! `turn` says who is asked, and `legal` what they may do. `flow` plays the tower between fights, `exchange` plays
//! a fight, and `aftermath` settles it. `recovery` has Insight and flashbacks, and `together` the house rule of that name.
//! The Saga adds `quirk`, `stairs` and `deception`; `style` has its numbers, and `roster` its guards.
//! `friends` is what a Saga together adds to both.

mod action;
pub mod advice;
mod aftermath;
mod deception;
mod exchange;
mod fight;
mod fights_ahead;
mod flow;
mod friends;
mod legal;
pub mod odds;
pub mod policy;
mod pool;
mod quirk;
mod recovery;
mod repertoire;
mod roll_odds;
pub mod roster;
pub(crate) mod saga_advice;
mod script;
mod sheet;
mod stairs;
mod state;
mod style;
mod together;
mod turn;

pub(crate) use action::Ask;
pub use action::{Action, Event, TechniqueId};
pub use deception::{Deception, Reveal};
pub(crate) use fight::{ByRole, Fight, FightSide};
pub use fight::{Combatant, ExchangeStage, Role};
pub(crate) use friends::advice::gift as advised_gift;
pub(crate) use friends::duel::{Blow, Duel, EXCHANGES, HONOUR_OF_A_RIVALRY};
pub use friends::duel::{Gambit, Gambits};
pub use friends::gifts::Gift;
pub(crate) use pool::{Die, Pool};
pub use quirk::Quirk;
pub(crate) use quirk::Stance;
pub use roll_odds::RollOdds;
pub use roster::GuardId;
pub use sheet::{Bonus, Levels, Sheet, Technique, Track, Tracks};
pub use stairs::{Stair, Stairs};
pub use state::{Climb, Flashback, HouseRule, Options, Outcome, Status};
pub use style::{Style, TOP};
pub use turn::Turn;

use crate::core::dice::Dice;
use crate::core::namesakes;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::script::ScriptStep;
use crate::engine::rules::{Rules, Seat};

pub(crate) const MOST_FIGHTERS: usize = 8;

impl Rules for Climb {
    const GAME: &str = "tower";
    const VERSION: u32 = 2;
    const OPPOSITION: &str = "Tower";
    type Character = Sheet;
    type Options = Options;
    type Action = Action;
    type Event = Event;

    fn name(character: &Sheet) -> &str {
        &character.name
    }

    fn start_under(
        version: u32,
        cast: &[Sheet],
        options: &Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        require!((1..=MOST_FIGHTERS).contains(&cast.len()), tower_party_size, most = MOST_FIGHTERS);
        let mut events = Vec::new();
        let mut climb = Self::at_the_gate(version, cast, options);
        climb.set_out(dice, &mut events);
        Ok((climb, events))
    }

    fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        require!(self.outcome.is_none(), game_over);
        let mut events = Vec::new();
        if let Action::Correct { whose, track, value } = *action {
            require!(by == Seat::Gm, gm_only);
            self.correct(whose, track, value, &mut events)?;
        } else if let Action::Post { fighter, stairs } = *action {
            require!(by == Seat::Opposition, not_now);
            self.post(fighter, stairs)?;
        } else if let Action::Clash(gambits) = *action {
            require!(by == Seat::Opposition, not_now);
            self.clash(gambits, dice, &mut events)?;
        } else {
            let turn = self.turn_asking(by).ok_or_else(|| refusal!(not_your_turn))?;
            turn.check(action)?;
            self.take_in_hand(turn.fighter());
            self.answer(action, dice, &mut events);
        }
        self.put_turns_in_order();
        Ok(events)
    }

    fn read_seat(&self, cast: &[Sheet], by: Seat, step: &ScriptStep) -> Result<Seat, Refusal> {
        script::read_seat(self, cast, by, step)
    }

    fn read_step(&self, cast: &[Sheet], _by: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
        script::read(self, cast, step)
    }

    fn write_step(cast: &[Sheet], by: Seat, action: &Action) -> serde_json::Value {
        script::write(cast, by, action)
    }

    fn position(&self, cast: &[Sheet]) -> serde_json::Value {
        script::position(self, cast)
    }

    fn check_cast(cast: &[Sheet]) -> Result<(), Refusal> {
        script::check_cast(cast)
    }

    /// Gu copies by name, so a script's technique names are unique.
    fn name_apart(cast: &mut [Sheet]) {
        let techniques = cast.iter_mut().flat_map(|sheet| &mut sheet.techniques);
        namesakes::make_distinct(techniques.map(|technique| &mut technique.name));
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let track = serde_json::from_value(what.into()).map_err(|_| refusal!(tower_correctable))?;
        Ok(Action::Correct { whose, track, value })
    }
}

impl Climb {
    /// Carries out an action that the turn in hand allows.
    fn answer(&mut self, action: &Action, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let turn = self.in_hand();
        match (*action, turn.prompt()) {
            (Action::Flashback(flashback), (Combatant::Fighter(fighter), _)) => {
                self.remember(fighter, flashback, events)
            }
            (Action::Give { to, gift }, _) => self.give(to, gift, events),
            (Action::Ready, _) => self.get_ready(turn.fighter(), events),
            (Action::Yield(ally), _) => self.leave_duel(turn.fighter(), Some(ally), events),
            (Action::Concede, (_, Ask::Gambit)) => self.leave_duel(turn.fighter(), None, events),
            (Action::Restyle(style), _) => self.restyle(style, events),
            _ if turn.fight().is_none() => self.take_turn(turn.fighter(), action, events),
            _ => self.fight_on(action, dice, events),
        }
    }
}
