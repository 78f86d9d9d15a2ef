//! Shinobido: ninja battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `legal` says what may be done; `turn` has the order of play and the flow of Ki; `attack` follows an attack from
//! its cost to its wounds.

mod action;
mod attack;
mod legal;
pub mod odds;
pub mod policy;
mod roll;
mod script;
mod sheet;
mod state;
mod turn;

pub(crate) use action::Ask;
pub use action::{Action, Attack, Event, Means, Newcomer, Value};
pub(crate) use roll::{MODIFIERS, Roll, Term};
pub use sheet::{Art, Attribute, Entrant, Sheet, Technique, TechniqueKind, Weapon};
pub(crate) use sheet::{Attributes, Edge, Wound};
pub(crate) use state::Shinobi;
pub use state::{Battle, Options, Pending, Status, Surge};

use crate::core::dice::Dice;
use crate::core::refusal::Refusal;
use crate::engine::rules::{Rules, Seat};

pub(crate) const MOST_SHINOBI: usize = 12;

impl Rules for Battle {
    type Character = Entrant;
    type Options = Options;
    type Action = Action;
    type Event = Event;

    fn start(cast: &[Entrant], _: &Options, dice: &mut dyn Dice) -> Result<(Self, Vec<Event>), Refusal> {
        Self::muster(cast, dice)
    }

    fn waiting(&self) -> Option<Seat> {
        self.prompt().map(|(place, _)| Seat::Character(place))
    }

    /// Without specialties and modifiers, which any roll may add. Charges come last, and may be very many.
    fn choices(&self) -> impl Iterator<Item = Action> {
        self.candidates().into_iter().filter(|action| self.allows(action)).chain(self.charges().map(Action::Charge))
    }

    fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        self.check(by, action)?;
        let mut events = Vec::new();
        self.act(by, action, dice, &mut events);
        Ok(events)
    }
}
