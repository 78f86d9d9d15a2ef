//! The forms in which an action or a check is described. The description comes before the dice.

use super::terms::{attribute, means, name};
use crate::core::text;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::check::{MODIFIER, SPECIALTY};
use crate::games::shinobido::rules::{Action, Attribute, Battle, Means, Sheet};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;

const LONGEST_MODIFIER: usize = 10;

pub fn for_move(table: &Table<Battle>, seat: Seat, chosen: &Action) -> Option<Form> {
    if !table.turn_of(seat)?.allows(chosen) {
        return None;
    }
    Some(Form::narration(title(table, seat.place()?, chosen)?, t!(shinobi_field_describe)))
}

/// None for an action that asks for no description.
pub(super) fn title(table: &Table<Battle>, place: usize, chosen: &Action) -> Option<Line> {
    Some(match *chosen {
        Action::Attack(attack) => {
            t!(shinobi_form_attack, means = means(table, place, attack.means), target = name(table, attack.target))
        }
        Action::Ward(slot) => means(table, place, Means::Technique(slot)).into(),
        Action::Stunt { attribute: used, .. } => t!(shinobi_form_stunt, attribute = attribute(used)),
        Action::Surge => t!(shinobi_form_surge),
        _ => return None,
    })
}

pub fn for_check(sheet: &Sheet, tested: Attribute) -> Form {
    let mut fields = vec![Field::prose(NARRATION, t!(shinobi_field_describe)).hint("")];
    if !sheet.specialties.is_empty() {
        let own = Line::join(", ", &sheet.specialties);
        fields.push(Field::line(SPECIALTY, t!(shinobi_field_specialty), text::NAME).hint(own));
    }
    fields.push(Field::line(MODIFIER, t!(shinobi_field_modifier), LONGEST_MODIFIER).hint(t!(shinobi_hint_modifier)));
    Form::new(t!(shinobi_form_check, attribute = attribute(tested)), fields)
}
