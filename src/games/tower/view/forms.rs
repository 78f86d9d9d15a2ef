//! The forms in which a climb is narrated.

use super::bond;
use crate::core::text;
use crate::core::words::t;
use crate::engine::lines::fill;
use crate::engine::table::Table;
use crate::engine::view::{digits, variant};
use crate::games::tower::play::plans::{FACES, planner};
use crate::games::tower::play::story::{GUARD_NAME, ROOM, WARNING, stock_scene};
use crate::games::tower::play::{DiceOrder, Move};
use crate::games::tower::rules::{Action, Climb, Combatant, Flashback};
use crate::ui::form::{Field, Form, NARRATION};

pub(super) fn for_move(table: &Table<Climb>, chosen: Move) -> Option<Form> {
    let climb = table.rules()?;
    Some(match chosen {
        Move::Scene { own_words: true } => {
            let foe = table.scene_due()?;
            let [room, warning] =
                stock_scene(table, foe).map(|line| fill(&line, &[("actor", &table.subject_of_scene(foe))]));
            let field = |id, key: &str, suggestion| {
                Field::prose(id, t!(key)).value(suggestion).hint(t!("tower-hint-suggestion"))
            };
            let named = matches!(foe, Combatant::Guard { .. })
                .then(|| Field::line(GUARD_NAME, t!("tower-field-guard"), text::NAME).value(table.name_of(foe)));
            Form::new(
                t!("tower-do-scene"),
                [field(ROOM, "tower-field-room", room), field(WARNING, "tower-field-warning", warning)]
                    .into_iter()
                    .chain(named),
            )
        }
        Move::Plan(ordering) => {
            let faces = digits(ordering.sort(&climb.fight()?[planner(table)?].pool).iter().map(|die| die.face));
            let order =
                (ordering == DiceOrder::Own).then(|| Field::line(FACES, t!("tower-field-order"), 60).value(&faces));
            Form::new(
                t!("tower-form-plan", faces = faces),
                [Field::prose(NARRATION, t!("tower-field-exchange"))].into_iter().chain(order),
            )
        }
        Move::Act(Action::Put(place)) => {
            let die = climb.fight()?.asked().pool.dice().nth(place)?;
            Form::narration(t!("tower-form-put", face = die.face, hit = die.hit), t!("tower-field-put", hit = die.hit))
        }
        Move::Act(Action::Breakthrough { .. }) => {
            Form::narration(t!("tower-form-breakthrough"), t!("tower-field-breakthrough"))
        }
        Move::Act(Action::Flashback(flashback)) => {
            let sheet = &table.cast[climb.prompt()?.0.fighter()?];
            let on_the_sheet = match flashback {
                Flashback::Look => sheet.look.clone(),
                Flashback::Drive => sheet.drive.clone(),
                Flashback::Ally => bond(&sheet.ally, &sheet.ally_reason),
                Flashback::Rival => bond(&sheet.rival, &sheet.rival_reason),
            };
            let field = Field::prose(NARRATION, t!(format!("tower-field-{}", variant(flashback))));
            let title = t!("tower-form-flashback", name = super::flashback(flashback));
            Form::new(title, [if on_the_sheet.is_empty() { field } else { field.hint(on_the_sheet) }])
        }
        Move::Act(action @ (Action::Reign | Action::Abdicate)) => {
            Form::narration(t!("tower-form-epilogue"), t!(format!("tower-field-{}", variant(action))))
        }
        _ => return None,
    })
}
