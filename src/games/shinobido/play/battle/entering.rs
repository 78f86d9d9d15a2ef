//! Bringing a shinobi into a battle.

use super::moves::step;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::{Action, Entrant, Newcomer, Sheet, Shinobido};

/// Refuses a shinobi who is dying.
pub fn entrant(saved: &SavedSheet<Shinobido>, name: String, side: Option<String>) -> Result<Entrant, Refusal> {
    let sheet = Sheet { name, ..saved.sheet.clone() };
    let entrant = Entrant { lethal: saved.wounds, side, ..Entrant::new(sheet) };
    entrant.check()?;
    Ok(entrant)
}

pub fn arrive(context: &mut Context<Shinobido>, place: CharacterId) -> Result<(), Refusal> {
    context.cast_mut()[place].late = true;
    let table = context.table();
    let version = table.rules().ok_or_else(|| refusal!(not_started))?.version();
    let newcomer = Newcomer::at(&table.cast, place, version);
    step(context, Seat::Character(place), &Action::Join(newcomer))
}
