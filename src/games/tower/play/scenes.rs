//! The scene that comes before a fight: the room, and the warning.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::content::{self, LINES};
use super::moves::turn_asking;
use super::{Foe, PlayEvent};
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::flavour::lines::fill;
use crate::engine::journal::{Show, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::story::moments::Moment;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, Combatant};
use crate::ui::form::{Field, FieldId, Form, NARRATION};

/// The fields of the form in which a scene is set.
pub const ROOM: FieldId = FieldId("room");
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

/// The same, with the name in its place.
pub fn suggested(table: &Table<Climb>, foe: Combatant, against: usize) -> Option<[String; 2]> {
    let subject = table.subject_of_scene(foe);
    Some(stock_scene(table, foe, against)?.map(|line| fill(&line, &[("actor", &subject)])))
}

/// What came back in a scene's form. A part that was left empty is the bot's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub room: Option<String>,
    pub warning: Option<String>,
    pub name: Option<String>,
}

impl Scene {
    pub(super) fn take_from(draft: &mut Draft<Climb>) -> Result<Self, Refusal> {
        let as_a_name = |typed: String| text::name(&typed, &plain!(field_name), text::NAME);
        let name = draft.take_field(GUARD_NAME).map(as_a_name).transpose()?;
        // Words that were written before the move was chosen describe the room.
        let room = draft.take_field(ROOM).or_else(|| draft.take_field(NARRATION));
        Ok(Self { room, warning: draft.take_field(WARNING), name })
    }

    /// As the form starts out.
    pub fn as_suggested(table: &Table<Climb>, foe: Combatant, against: usize) -> Self {
        let [room, warning] = suggested(table, foe, against).map(|parts| parts.map(Some)).unwrap_or_default();
        let keeps_a_name =
            matches!(foe, Combatant::Undead(_)) || (foe == Combatant::Warlord && table.table_state.warlord.is_some());
        Self { room, warning, name: (!keeps_a_name).then(|| table.name_of(foe)) }
    }

    pub fn form(self, title: impl Display) -> Form {
        let mut fields = vec![
            Field::prose(ROOM, plain!(tower_field_room)).value(self.room.unwrap_or_default()),
            Field::prose(WARNING, plain!(tower_field_warning)).value(self.warning.unwrap_or_default()),
        ];
        fields.extend(self.name.map(|name| Field::line(GUARD_NAME, plain!(tower_field_guard), text::NAME).value(name)));
        Form::new(title, fields)
    }
}

/// One part of a scene. The form starts with the bot's suggestion, which is still the bot's if it comes back unchanged.
fn part_of_scene(
    draft: &mut Draft<Climb>,
    voice: Seat,
    typed: Option<String>,
    as_shown: Option<String>,
    stock: Option<String>,
) -> Words {
    let own = typed.filter(|typed| Some(typed) != as_shown.as_ref()).and_then(|typed| draft.words_for(voice, typed));
    own.or(stock.map(Words::Stock)).unwrap_or(Words::Unspoken)
}

/// Whether the room is described, or only the warning is given.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Room {
    Told,
    KnownAlready,
}

pub(super) fn set(draft: &mut Draft<Climb>, seat: Seat, scene: Scene, room: Room) -> Result<(), Refusal> {
    let turn = turn_asking(&draft.table, seat)?;
    let foe = draft.table.scene_due(turn).ok_or_else(|| refusal!(not_now))?;
    let challenger = turn.fighter();
    let strand = turn.strand();
    let quirk = turn.fight().and_then(|fight| fight.quirks.first()).copied();
    draft.play_mut()?.turn_state.fight_mut(strand).scene_due = false;
    draft.offer(Seat::Character(challenger), Moment::Entrance);
    let shown = Scene::as_suggested(&draft.table, foe, challenger);
    let [stock_room, stock_warning] =
        stock_scene(&draft.table, foe, challenger).map(|parts| parts.map(Some)).unwrap_or_default();
    let room = match room {
        Room::Told => part_of_scene(draft, seat, scene.room, shown.room, stock_room),
        Room::KnownAlready => Words::Unspoken,
    };
    let warning = part_of_scene(draft, seat, scene.warning, shown.warning, stock_warning);
    if let Some((name, _)) = scene.name.zip(shown.name).filter(|(typed, shown)| typed != shown) {
        draft.table.table_state.foes.retain(|met| met.who != foe);
        draft.table.table_state.foes.push(Foe { who: foe, name, named_by: draft.author() });
    }
    draft.add_to_story(StoryEvent::Play(PlayEvent::Scene(foe)), [room, warning]);
    if let Some(quirk) = quirk {
        draft.add_to_story(StoryEvent::Play(PlayEvent::Quirk(quirk)), None);
    }
    draft.show(Show::Post);
    Ok(())
}
