//! The scene that comes before a fight: the room, and the warning.

use serde::{Deserialize, Serialize};

use super::moves::turn_asking;
use super::state::Foe;
use super::story::PlayEvent;
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, phrase, plain, refusal};
use crate::core::text;
use crate::engine::flavour::lines::fill;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::moment::Moment;
use crate::games::tower::rules::{Climb, Combatant, TOP};
use crate::ui::form::{FieldId, NARRATION};

/// The fields of the form in which a scene is set.
pub const ROOM: FieldId = FieldId("room");
pub const WARNING: FieldId = FieldId("warning");
pub const GUARD_NAME: FieldId = FieldId("guard_name");

/// The room and the warning that the bot would give, with `{actor}` for the foe's name. A plain game has none.
pub fn stock_scene(table: &Table<Climb>, foe: Combatant, against: CharacterId) -> Option<[String; 2]> {
    let pools = table.content.lines_of_the_tower().filler(table.tone)?;
    // It must not change while its form is open, as other fights roll their dice.
    let met_so_far = table.rules().map_or(0, |climb| climb.fighters()[against].cleared);
    let line =
        |pool: &str| pick(&pools[pool], table.dealer.salt + u64::from(met_so_far) + against.0 as u64, pool).clone();
    Some(match (foe, table.guard(foe)) {
        (Combatant::Warlord, _) if table.meets_themselves(against) => table
            .content
            .language
            .speaks(|| [plain!(tower_mirror_room, name = "{actor}"), plain!(tower_mirror_warning)]),
        (Combatant::Warlord, _) if table.table_state.warlord.is_some() => table
            .content
            .language
            .speaks(|| [plain!(tower_throne_room, name = "{actor}"), plain!(tower_throne_warning)]),
        (_, Some(guard)) if table.risen_as(foe).is_none() => {
            [&guard.room, &guard.warning].map(|text| text.names(table.tone).clone())
        }
        _ => [line("undead_room"), line("undead_warning")],
    })
}

/// The same, with the name in its place.
pub fn suggested(table: &Table<Climb>, foe: Combatant, against: CharacterId) -> Option<[String; 2]> {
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
    pub(super) fn take_from(context: &mut Context<Climb>) -> Result<Self, Refusal> {
        let as_a_name = |typed: String| text::name(&typed, phrase!(field_name), text::NAME);
        let name = context.take_field(GUARD_NAME).map(as_a_name).transpose()?;
        // Words that were written before the move was chosen describe the room.
        let room = context.take_field(ROOM).or_else(|| context.take_field(NARRATION));
        Ok(Self { room, warning: context.take_field(WARNING), name })
    }

    /// As the form starts out.
    pub fn as_suggested(table: &Table<Climb>, foe: Combatant, against: CharacterId) -> Self {
        let [room, warning] = suggested(table, foe, against).map(|parts| parts.map(Some)).unwrap_or_default();
        let keeps_a_name =
            matches!(foe, Combatant::Undead(_)) || (foe == Combatant::Warlord && table.table_state.warlord.is_some());
        Self { room, warning, name: (!keeps_a_name).then(|| table.name_of(foe)) }
    }
}

/// One part of a scene. The form starts with the bot's suggestion, which is still the bot's if it comes back unchanged.
fn part_of_scene(
    context: &mut Context<Climb>,
    voice: Seat,
    typed: Option<String>,
    as_shown: Option<String>,
    stock: Option<String>,
) -> Words {
    let own = typed
        .filter(|typed| Some(typed) != as_shown.as_ref())
        .and_then(|typed| context.story().words_for(voice, typed));
    own.or(stock.filter(|line| !line.is_empty()).map(Words::Stock)).unwrap_or(Words::Unspoken)
}

/// Whether the room is described, or only the warning is given.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Room {
    Told,
    KnownAlready,
}

pub(super) fn set(context: &mut Context<Climb>, seat: Seat, scene: Scene, room: Room) -> Result<(), Refusal> {
    let turn = turn_asking(context.table(), seat)?;
    let foe = context.table().scene_due(turn).ok_or_else(|| refusal!(not_now))?;
    let challenger = turn.fighter();
    let strand = turn.strand();
    let quirk = turn.fight().and_then(|fight| fight.quirks.first()).copied();
    context.turn_state_mut()?.fight_mut(strand).scene_due = false;
    context.story().offer(Seat::Character(challenger), Moment::Entrance);
    let shown = Scene::as_suggested(context.table(), foe, challenger);
    let [stock_room, stock_warning] =
        stock_scene(context.table(), foe, challenger).map(|parts| parts.map(Some)).unwrap_or_default();
    // Friends come into the Warlord's hall together.
    let is_shared = foe == Combatant::Warlord
        && scene.room.is_none()
        && context.table().rules().is_some_and(Climb::is_among_friends);
    let rooms_told = &mut context.turn_state_mut()?.rooms_told;
    let is_known = is_shared && rooms_told.contains(&TOP);
    rooms_told.extend((is_shared && !is_known).then_some(TOP));
    let stock_warning = stock_warning.filter(|_| !is_known);
    let room = match if is_known { Room::KnownAlready } else { room } {
        Room::Told => part_of_scene(context, seat, scene.room, shown.room, stock_room),
        Room::KnownAlready => Words::Unspoken,
    };
    let warning = part_of_scene(context, seat, scene.warning, shown.warning, stock_warning);
    if let Some((name, _)) = scene.name.zip(shown.name).filter(|(typed, shown)| typed != shown) {
        let named_by = context.author();
        let foes = &mut context.table_state_mut().foes;
        foes.retain(|met| met.who != foe);
        foes.push(Foe { who: foe, name, named_by });
    }
    context.story().add(StoryEvent::Play(PlayEvent::Scene(foe)), [room, warning]);
    if let Some(quirk) = quirk {
        context.story().add(StoryEvent::Play(PlayEvent::Quirk(quirk)), None);
    }
    context.story().post();
    Ok(())
}
