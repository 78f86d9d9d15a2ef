//! The form in which an action is described. The description comes before the dice.

use super::terms::{attribute, means, name};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Action, Battle, Means};
use crate::ui::form::Form;
use crate::ui::wording::t;

pub fn for_move(table: &Table<Battle>, seat: Seat, chosen: &Action) -> Option<Form> {
    if !table.rules()?.allows(chosen) {
        return None;
    }
    let place = seat.place()?;
    let title = match *chosen {
        Action::Attack(attack) => {
            t!(shinobi_form_attack, means = means(table, place, attack.means), target = name(table, attack.target))
        }
        Action::Ward(slot) => means(table, place, Means::Technique(slot)).into(),
        Action::Stunt { attribute: used, .. } => t!(shinobi_form_stunt, attribute = attribute(used)),
        Action::Surge => t!(shinobi_form_surge),
        _ => return None,
    };
    Some(Form::narration(title, t!(shinobi_field_describe)))
}
