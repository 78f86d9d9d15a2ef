//! The forms in which an action or a check is described. The description comes before the dice.

use super::mission;
use super::terms::{attribute, means, name};
use crate::core::text;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::Move;
use crate::games::shinobido::play::check::{MODIFIER, SPECIALTY};
use crate::games::shinobido::rules::{Action, Aim, Attribute, Means, MissionStep, Sheet, Shinobido};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;

const LONGEST_MODIFIER: usize = 10;

pub fn for_move(table: &Table<Shinobido>, seat: Seat, chosen: &Move) -> Option<Form> {
    let Move::Act(action) = chosen else { return None };
    table.rules()?.check(seat, action).ok()?;
    let place = seat.place()?;
    if let Action::Mission(MissionStep::Roll(attempt)) = *action {
        return mission::forms::roll(table, place, attempt);
    }
    Some(Form::narration(title(table, place, action)?, t!(shinobi_field_describe)))
}

pub(super) fn aim(table: &Table<Shinobido>, aim: Aim) -> Line {
    match aim {
        Aim::Expose(whom) => t!(aim_expose, name = name(table, whom)),
        Aim::Hinder(whom) => t!(aim_hinder, name = name(table, whom)),
        Aim::Aid(whom) => t!(aim_aid, name = name(table, whom)),
        Aim::Rally(whom) => t!(aim_rally, name = name(table, whom)),
        Aim::Advance => t!(aim_advance),
    }
}

/// None for an action that asks for no description.
pub(super) fn title(table: &Table<Shinobido>, place: usize, chosen: &Action) -> Option<Line> {
    Some(match *chosen {
        Action::Attack(attack) => {
            t!(shinobi_form_attack, means = means(table, place, attack.means), target = name(table, attack.target))
        }
        Action::Ward(slot) => means(table, place, Means::Technique(slot)).into(),
        Action::Stunt { attribute: used, .. } => t!(shinobi_form_stunt, attribute = attribute(used)),
        Action::AimedStunt(stunt) => aim(table, stunt.aim),
        Action::Support { technique, whom } => {
            t!(tactics_form_support, means = means(table, place, Means::Technique(technique)), whom = name(table, whom))
        }
        Action::Surge => t!(shinobi_form_surge),
        _ => return None,
    })
}

pub(super) fn specialty_field(sheet: &Sheet) -> Option<Field> {
    let own = Line::join(", ", &sheet.specialties);
    own.unless_empty(|own| Some(Field::line(SPECIALTY, t!(shinobi_field_specialty), text::NAME).hint(own)))
}

pub fn for_check(sheet: &Sheet, tested: Attribute) -> Form {
    let mut fields = vec![Field::prose(NARRATION, t!(shinobi_field_describe)).hint("")];
    fields.extend(specialty_field(sheet));
    fields.push(Field::line(MODIFIER, t!(shinobi_field_modifier), LONGEST_MODIFIER).hint(t!(shinobi_hint_modifier)));
    Form::new(t!(shinobi_form_check, attribute = attribute(tested)), fields)
}
