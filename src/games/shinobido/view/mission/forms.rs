//! The forms of a mission: its briefing, a scene, a roll and the end.

use super::terms::outcome;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::content::missions::Beat;
use crate::games::shinobido::play::mission::opening::{BRIEFING, LONGEST_TITLE, TITLE};
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::mission::{Attempt, Outcome};
use crate::games::shinobido::view::check::specialty_field;
use crate::games::shinobido::view::terms::attribute;
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::wording::t;

pub fn briefing(table: &Table<Shinobido>) -> Form {
    let state = &table.table_state.mission;
    let [title, briefing] = [&state.title, &state.briefing].map(|part| part.as_ref().map_or("", |part| &part.text));
    let fields = [
        Field::line(TITLE, t!(field_title), LONGEST_TITLE).value(title).required(),
        Field::prose(BRIEFING, t!(field_briefing)).hint(t!(hint_briefing)).value(briefing),
    ];
    Form::new(t!(button_write_my_own), fields)
}

pub fn scene() -> Form {
    let fields = [
        Field::line(TITLE, t!(field_title), LONGEST_TITLE).hint(t!(hint_scene_title)),
        Field::prose(NARRATION, t!(field_scene)).hint("").required(),
    ];
    Form::new(t!(button_scene), fields)
}

/// What a written mission has next: a scene to rewrite, or the ending to add to.
pub fn onward(table: &Table<Shinobido>, is_edited: bool) -> Option<Form> {
    if let Some(Beat::Ending(how)) = table.scene().map(|scene| &scene.beat) {
        return Some(ending(*how));
    }
    let scene = table.upcoming().filter(|_| is_edited)?.scene;
    let text = Field::prose(NARRATION, t!(field_scene)).hint("").value(table.in_this_tone(&scene.text));
    Some(Form::new(table.with_names(&scene.title), [text]))
}

pub fn ending(how: Outcome) -> Form {
    Form::new(outcome(how), [Field::prose(NARRATION, t!(field_ending)).hint(t!(hint_ending))])
}

/// It asks for a specialty, unless one has been picked from the list.
pub fn roll(table: &Table<Shinobido>, place: CharacterId, attempt: Attempt) -> Option<Form> {
    let check = table.mission()?.check_of(place)?;
    let tested = attribute(check.approach_of(attempt).attribute);
    let title =
        super::questions::way(table, check, attempt).unwrap_or_else(|| t!(shinobi_form_check, attribute = tested));
    let mut form = Form::narration(title, t!(shinobi_field_describe));
    if attempt.specialty.is_none() {
        form.fields.extend(specialty_field(&table.cast[place].sheet));
    }
    Some(form)
}
