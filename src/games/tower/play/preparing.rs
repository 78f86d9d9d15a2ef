//! Floors whose scene the Tower's player has settled ahead, so that no fighter waits for it.

use serde::{Deserialize, Serialize};

use super::moves::turn_asking;
use super::scenes::{self, Room, Scene};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::gate::Right;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, Combatant, TOP, Turn};
use crate::ui::form::Form;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreparedFloor {
    pub floor: u8,
    pub by: UserId,
    /// None lets the bot's stand.
    pub scene: Option<Scene>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preparing {
    /// Only opens the panel.
    Look,
    Write(u8),
    /// For every floor that is not written: lets the bot's scene stand, or has the Tower asked again.
    LetTheRestStand(bool),
}

/// Whom a floor's form suggests. It stands for every fighter's guard there.
fn foe_on(floor: u8) -> Combatant {
    if floor == TOP { Combatant::Warlord } else { Combatant::Guard { floor, against: 0 } }
}

impl Table<Climb> {
    pub fn floor_prepared_by(&self, person: UserId, floor: u8) -> Option<&PreparedFloor> {
        self.table_state.prepared.iter().find(|each| each.by == person && each.floor == floor)
    }

    /// For the scene that this turn waits for: that of whoever plays its foe, or else the Tower's.
    pub(super) fn floor_prepared_for(&self, turn: Turn) -> Option<&PreparedFloor> {
        let seats = [self.voice(self.scene_due(turn)?, turn.fighter()), Seat::Opposition];
        let mut people = seats.into_iter().filter_map(|seat| self.seating.played_by(seat).holder());
        people.find_map(|person| self.floor_prepared_by(person, turn.floor()))
    }

    /// The undead are not the guard that a scene was written for.
    pub fn scene_written_for(&self, turn: Turn) -> Option<(&Scene, UserId)> {
        let prepared = self.floor_prepared_for(turn)?;
        let is_undead = matches!(self.scene_due(turn), Some(Combatant::Undead(_)));
        prepared.scene.as_ref().filter(|_| !is_undead).map(|scene| (scene, prepared.by))
    }
}

/// Under `together` everyone reads the room when the first fighter comes into it.
pub(super) fn set_written_scene(draft: &mut Draft<Climb>, seat: Seat) -> Result<(), Refusal> {
    let turn = turn_asking(&draft.table, seat)?;
    let (scene, _) = draft.table.scene_written_for(turn).ok_or_else(|| refusal!(not_now))?;
    let scene = scene.clone();
    let floor = turn.floor();
    let is_together = turn.is_together();
    let rooms_told = &mut draft.play_mut()?.turn_state.rooms_told;
    let room = if rooms_told.contains(&floor) { Room::KnownAlready } else { Room::Told };
    if is_together && room == Room::Told {
        rooms_told.push(floor);
    }
    scenes::set(draft, seat, scene, room)
}

impl Preparing {
    pub(super) fn right(table: &Table<Climb>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        let of_the_foes =
            table.seating.all().iter().filter(|state| matches!(state.seat, Seat::Opposition | Seat::FoesOf(_)));
        let people = of_the_foes.filter_map(|state| state.played_by.holder()).collect();
        Ok(Right::OneOf { people, otherwise: refusal!(tower_not_the_tower) })
    }

    pub(super) fn form(self, table: &Table<Climb>, person: UserId) -> Result<Option<Form>, Refusal> {
        let Self::Write(floor) = self else { return Ok(None) };
        require!((1..=TOP).contains(&floor), unknown_control);
        let written = table.floor_prepared_by(person, floor).and_then(|prepared| prepared.scene.clone());
        let suggested = Scene::as_suggested(table, foe_on(floor), 0);
        let scene = written
            .map_or(suggested.clone(), |written| Scene { name: written.name.clone().or(suggested.name), ..written });
        Ok(Some(scene.form(plain!(tower_prepared_floor, floor = floor))))
    }

    pub(super) fn apply(self, draft: &mut Draft<Climb>, by: UserId) -> Result<(), Refusal> {
        match self {
            Self::Look => {}
            Self::Write(floor) => write(draft, by, floor)?,
            Self::LetTheRestStand(true) => {
                for floor in 1..=TOP {
                    if draft.table.floor_prepared_by(by, floor).is_none() {
                        draft.table.table_state.prepared.push(PreparedFloor { floor, by, scene: None });
                    }
                }
            }
            Self::LetTheRestStand(false) => {
                draft.table.table_state.prepared.retain(|each| each.by != by || each.scene.is_some());
            }
        }
        Ok(())
    }
}

fn write(draft: &mut Draft<Climb>, by: UserId, floor: u8) -> Result<(), Refusal> {
    let typed = Scene::take_from(draft)?;
    let is_the_bots = typed == Scene::default() || typed == Scene::as_suggested(&draft.table, foe_on(floor), 0);
    let prepared = &mut draft.table.table_state.prepared;
    prepared.retain(|each| each.by != by || each.floor != floor);
    prepared.push(PreparedFloor { floor, by, scene: (!is_the_bots).then_some(typed) });
    if let Some(play) = &mut draft.table.play {
        play.turn_state.rooms_told.retain(|told| *told != floor);
    }
    Ok(())
}
