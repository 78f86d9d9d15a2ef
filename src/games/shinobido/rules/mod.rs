//! Shinobido: ninja battles in which spent power stays on the table (docs/shinobido.md).
//!
//! `turn` says who is asked, and `legal` what they may do. `flow` has the order of play and the flow of Ki. `attack`
//! follows an attack from its cost to its wounds, and `sides` has the house rule of that name.

mod action;
mod attack;
mod flow;
mod legal;
pub mod odds;
pub mod policy;
mod roll;
mod script;
mod sheet;
mod sides;
mod state;
mod stored;
mod turn;

pub(crate) use action::Ask;
pub use action::{Action, Attack, Event, Means, Newcomer, Value};
pub(crate) use roll::{Addend, MODIFIERS, Roll};
pub use sheet::{Art, Attribute, Entrant, Sheet, Technique, TechniqueKind, Weapon};
pub(crate) use sheet::{Attributes, Edge, Wound};
pub(crate) use state::Shinobi;
pub use state::{Battle, HouseRule, Options, Status, Surge};
pub use turn::{Pending, Turn};

use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::rules::{Rules, Seat};
use crate::engine::script::ScriptStep;

pub(crate) const MOST_SHINOBI: usize = 12;

impl Rules for Battle {
    const GAME: &str = "shinobido";
    const VERSION: u32 = 2;
    /// A battle has no such seat, but the script format reserves this name in it too.
    const OPPOSITION: &str = "Tower";
    type Character = Entrant;
    type Options = Options;
    type Action = Action;
    type Event = Event;

    fn name(character: &Entrant) -> &str {
        &character.sheet.name
    }

    fn start_under(
        version: u32,
        cast: &[Entrant],
        options: &Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        Self::muster(version, cast, options, dice)
    }

    fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        self.check(by, action)?;
        let mut events = Vec::new();
        self.act(by, action, dice, &mut events);
        Ok(events)
    }

    fn read_step(&self, cast: &[Entrant], by: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
        script::read(self, cast, by, step)
    }

    fn write_step(cast: &[Entrant], by: Seat, action: &Action) -> serde_json::Value {
        script::write(cast, by, action)
    }

    fn position(&self, cast: &[Entrant]) -> serde_json::Value {
        script::position(self, cast)
    }

    /// A script names weapons and techniques, so those of one sheet must differ.
    fn name_apart(cast: &mut [Entrant]) {
        for Entrant { sheet, .. } in cast {
            text::make_distinct(sheet.weapons.iter_mut().map(|each| &mut each.name));
            text::make_distinct(sheet.techniques.iter_mut().map(|each| &mut each.name));
        }
    }

    fn rename(character: &mut Entrant, name: String) {
        character.sheet.name = name;
    }

    fn has_entered(&self, place: usize) -> bool {
        self.entered(place).is_some()
    }

    fn check_latecomer(&self) -> Result<(), Refusal> {
        self.check_room()
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let what = serde_json::from_value(what.into()).map_err(|_| refusal!(shinobi_correctable))?;
        Ok(Action::Correct { whose, what, value })
    }
}
