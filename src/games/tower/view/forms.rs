//! The forms in which a climb is narrated.

use super::terms::flashback;
use crate::core::text;
use crate::engine::table::Table;
use crate::games::tower::play::lineups::may_play_the_exchange;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::scenes::{GUARD_NAME, ROOM, Scene, WARNING};
use crate::games::tower::rules::saga_advice::order_of_dice;
use crate::games::tower::rules::{Action, Ask, Climb, Flashback, Gift, Sheet, Turn};
use crate::games::tower::sheet::bond;
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;

pub fn for_move(table: &Table<Climb>, turn: Turn, chosen: Move) -> Option<Form> {
    Some(match chosen {
        Move::Scene { own_words: true } => {
            scene_form(Scene::as_suggested(table, table.scene_due(turn)?, turn.fighter()), t!(tower_do_scene))
        }
        Move::Exchange => {
            let dice = order_of_dice(turn.fight()?, may_play_the_exchange(table, turn)?);
            let hits = dice.iter().filter(|die| die.hit).count();
            Form::narration(t!(tower_form_exchange, hits = hits, misses = dice.len() - hits), t!(tower_field_exchange))
        }
        Move::Act(Action::Put(place)) => {
            let fight = turn.fight()?;
            let die = fight.asked().pool.dice().nth(place)?;
            if is_last_blow(turn, place) {
                return Some(Form::narration(t!(tower_form_last_blow, face = die.face), t!(tower_field_last_blow)));
            }
            let is_parried = die.hit && fight.parry(fight.role, die).is_some();
            let title = if is_parried {
                t!(saga_form_parried, face = die.face)
            } else {
                t!(tower_form_put, face = die.face, hit = die.hit)
            };
            Form::narration(title, t!(tower_field_put, hit = die.hit && !is_parried))
        }
        Move::Act(Action::Breakthrough { .. }) => {
            Form::narration(t!(tower_form_breakthrough), t!(tower_field_breakthrough))
        }
        Move::Act(Action::Flashback(which)) => {
            let (who, _) = turn.prompt();
            flashback_form(&table.cast[who.fighter()?], which)
        }
        Move::Act(give @ Action::Give { to, gift }) if turn.allows(&give) => Form::narration(
            super::gifts::label(table, turn, to, gift),
            t!(friends_field_gift, lends = gift == Gift::Lend),
        ),
        Move::Gambit(gambit) => Form::narration(super::duels::gambit_name(gambit), t!(friends_field_gambit)),
        Move::Act(Action::Ready) => Form::narration(t!(friends_do_instinct), t!(friends_field_gambit)),
        Move::Act(action @ Action::Yield(ally)) if turn.allows(&action) => {
            Form::narration(t!(friends_do_yield, name = &table.cast[ally].name), t!(friends_field_yield))
        }
        Move::Act(Action::Reign) => Form::narration(t!(tower_form_epilogue), t!(tower_field_reign)),
        Move::Act(Action::Abdicate) => Form::narration(t!(tower_form_epilogue), t!(tower_field_abdicate)),
        _ => return None,
    })
}

/// A form that starts with this scene in it.
pub(super) fn scene_form(scene: Scene, title: Line) -> Form {
    let mut fields = vec![
        Field::prose(ROOM, t!(tower_field_room)).value(scene.room.unwrap_or_default()),
        Field::prose(WARNING, t!(tower_field_warning)).value(scene.warning.unwrap_or_default()),
    ];
    fields.extend(scene.name.map(|name| Field::line(GUARD_NAME, t!(tower_field_guard), text::NAME).value(name)));
    Form::new(title, fields)
}

/// Whether this die ends the fight, however the other side answers it.
fn is_last_blow(turn: Turn, die: usize) -> bool {
    let Some(struck) = turn.after(Action::Put(die)) else { return false };
    let Some(answering) = struck.turn_with(turn.fighter()) else { return false };
    let is_over = |climb: Climb| climb.turn_with(turn.fighter()).and_then(Turn::fight).is_none();
    let ends_it = |answer: Action| answering.after(answer).is_some_and(is_over);
    matches!(answering.prompt(), (_, Ask::Mark)) && answering.choices().all(ends_it)
}

fn flashback_form(sheet: &Sheet, which: Flashback) -> Form {
    let (label, on_the_sheet) = match which {
        Flashback::Look => (t!(tower_field_look), sheet.look.clone()),
        Flashback::Drive => (t!(tower_field_drive), sheet.drive.clone()),
        Flashback::Ally => (t!(tower_field_ally), bond(&sheet.ally, &sheet.ally_reason)),
        Flashback::Rival => (t!(tower_field_rival), bond(&sheet.rival, &sheet.rival_reason)),
    };
    let mut field = Field::prose(NARRATION, label);
    if !on_the_sheet.is_empty() {
        field = field.hint(on_the_sheet);
    }
    Form::new(t!(tower_form_flashback, name = flashback(which)), [field])
}
