//! The scene that comes before a fight: the room, and the warning.

use super::content::{self, LINES};
use super::moves::turn_asking;
use super::{Foe, PlayEvent};
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::flavour::fill;
use crate::engine::journal::{Show, StoryEvent, Words};
use crate::engine::moments::Moment;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, Combatant};
use crate::ui::form::FieldId;

/// The fields of the form in which a scene is set.
pub const ROOM: FieldId = FieldId("0");
pub const WARNING: FieldId = FieldId("1");
pub const GUARD_NAME: FieldId = FieldId("2");

/// The room and the warning that the bot would give, with `{actor}` for the foe's name. A plain game has none.
pub fn stock_scene(table: &Table<Climb>, foe: Combatant, against: usize) -> Option<[String; 2]> {
    let pools = LINES.filler(table.tone)?;
    // It must not change while its form is open, as other fights roll their dice.
    let met_so_far = table.rules().map_or(0, |climb| climb.fighters()[against].cleared);
    let line =
        |pool: &str| pick(&pools[pool], table.dealer.salt + u64::from(met_so_far) + against as u64, pool).clone();
    Some(match (foe, content::guard(table.tone, table.dealer.salt, foe)) {
        (Combatant::Warlord, _) if table.meets_themselves(against) => {
            [plain!(tower_mirror_room, name = "{actor}"), plain!(tower_mirror_warning)]
        }
        (Combatant::Warlord, _) if table.table_state.warlord.is_some() => {
            [plain!(tower_throne_room, name = "{actor}"), plain!(tower_throne_warning)]
        }
        (_, Some(guard)) => [guard.room.clone(), guard.warning.clone()],
        (_, None) => [line("undead_room"), line("undead_warning")],
    })
}

/// One part of a scene. The form starts with the bot's suggestion, which is still the bot's if it comes back unchanged.
fn part_of_scene(draft: &mut Draft<Climb>, field: FieldId, suggestion: Option<String>, foe: Combatant) -> Words {
    let subject = draft.table.subject_of_scene(foe);
    let as_shown = suggestion.as_ref().map(|line| fill(line, &[("actor", &subject)]));
    match draft.take_field(field).filter(|typed| Some(typed) != as_shown.as_ref()) {
        Some(typed) => draft.keep_prose(typed),
        None => suggestion.map_or(Words::Unspoken, Words::Stock),
    }
}

pub(super) fn set(draft: &mut Draft<Climb>, seat: Seat) -> Result<(), Refusal> {
    let turn = turn_asking(&draft.table, seat)?;
    let foe = draft.table.scene_due(turn).ok_or_else(|| refusal!(not_now))?;
    let challenger = turn.fighter();
    let strand = turn.strand();
    draft.play_mut()?.turn_state.fight_mut(strand).scene_due = false;
    draft.offer(Seat::Character(challenger), Moment::Entrance);
    let [room, warning] = stock_scene(&draft.table, foe, challenger).map(|scene| scene.map(Some)).unwrap_or_default();
    let room = part_of_scene(draft, ROOM, room, foe);
    let warning = part_of_scene(draft, WARNING, warning, foe);
    if let Some(name) = draft.take_field(GUARD_NAME).filter(|name| *name != draft.table.name_of(foe)) {
        let name = text::name(&text::shorten(&name, text::NAME), &plain!(field_name), text::NAME)?;
        draft.table.table_state.foes.retain(|met| met.who != foe);
        draft.table.table_state.foes.push(Foe { who: foe, name, named_by: draft.author() });
    }
    draft.add_to_story(StoryEvent::Play(PlayEvent::Scene(foe)), [room, warning]);
    draft.show(Show::Post);
    Ok(())
}
