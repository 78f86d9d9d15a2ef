//! The form of a check that belongs to no game.

use super::terms::attribute;
use crate::core::text;
use crate::games::shinobido::play::check::{MODIFIER, SPECIALTY};
use crate::games::shinobido::rules::{Attribute, Sheet};
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;

const LONGEST_MODIFIER: usize = 10;

pub(super) fn specialty_field(sheet: &Sheet) -> Option<Field> {
    let own = Line::join(", ", &sheet.specialties);
    own.unless_empty(|own| {
        Some(
            Field::line(SPECIALTY, t!(shinobi_field_specialty), text::NAME)
                .hint(t!(shinobi_own_specialties, names = own)),
        )
    })
}

pub fn for_check(sheet: &Sheet, tested: Attribute) -> Form {
    let mut fields = vec![Field::prose(NARRATION, t!(shinobi_field_describe)).hint("")];
    fields.extend(specialty_field(sheet));
    fields.push(Field::line(MODIFIER, t!(shinobi_field_modifier), LONGEST_MODIFIER).hint(t!(shinobi_hint_modifier)));
    Form::new(t!(shinobi_form_check, attribute = attribute(tested)), fields)
}
