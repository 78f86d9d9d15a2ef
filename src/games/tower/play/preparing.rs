//! Floors that the Tower's player has settled ahead, so that no fighter waits for their scenes.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::memory;
use super::moves::turn_asking;
use super::scenes::{self, Room, Scene};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::play::context::Context;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::tower::rules::{Climb, Combatant, Quirk, TOP, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreparedFloor {
    /// The Warlord's is `TOP`, however tall the tower.
    pub floor: u8,
    pub by: UserId,
    #[serde(flatten)]
    pub design: Design,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// None lets the bot's stand.
    pub scene: Option<Scene>,
    /// It counts only in a Saga.
    pub quirk: Option<Quirk>,
}

impl Design {
    pub fn is_own(&self) -> bool {
        *self != Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preparing {
    Write(u8),
    /// For every floor that is not written: lets the bot's scene stand, or has the Tower asked again.
    LetTheRestStand(bool),

    SetQuirk(u8, Option<Quirk>),
}

/// Whom a floor's form suggests. It stands for every fighter's guard there.
pub fn foe_on(floor: u8) -> Combatant {
    if floor == TOP { Combatant::Warlord } else { Combatant::Guard { floor, against: CharacterId::FIRST, guard: None } }
}

impl Table<Climb> {
    pub fn floor_prepared_by(&self, person: UserId, floor: u8) -> Option<&PreparedFloor> {
        self.table_state.prepared.iter().find(|each| each.by == person && each.floor == floor)
    }

    /// Those of this table's tower, as they are numbered when prepared.
    pub fn floors_to_prepare(&self) -> impl Iterator<Item = u8> + Clone {
        (1..self.style().top()).chain([TOP])
    }

    fn as_prepared(&self, floor: u8) -> u8 {
        if floor == self.style().top() { TOP } else { floor }
    }

    /// That of whoever plays this seat.
    fn floor_prepared_in(&self, seat: Seat, floor: u8) -> Option<&PreparedFloor> {
        self.floor_prepared_by(self.seating.played_by(seat).holder()?, self.as_prepared(floor))
    }

    /// What waits for this fighter on a floor that they have yet to climb to.
    pub(super) fn design_for(&self, fighter: CharacterId, floor: u8) -> Option<&Design> {
        let foe = foe_on(self.as_prepared(floor));
        self.floor_prepared_in(self.voice(foe, fighter), floor).map(|prepared| &prepared.design)
    }

    /// The fighters whose stairs to this floor were shown before it had this quirk, and who will meet another or none.
    pub fn too_late_for(&self, floor: u8, quirk: Option<Quirk>) -> Vec<CharacterId> {
        let Some(climb) = self.rules() else { return Vec::new() };
        let meets_another = |place: &CharacterId| {
            let fighter = &climb.fighters()[*place];
            let is_their_next = self.as_prepared(fighter.cleared + 1) == floor && climb.is_standing(*place);
            let mut in_the_fight =
                climb.turn_with(*place).and_then(Turn::fight).map(|fight| fight.quirks.first().copied()).into_iter();
            let mut on_the_stairs =
                fighter.stairs.into_iter().flat_map(|stairs| stairs.iter()).map(|stair| stair.quirk);
            is_their_next && (in_the_fight.any(|met| met != quirk) || on_the_stairs.any(|met| met != quirk))
        };
        self.cast.ids().filter(meets_another).collect()
    }

    /// For the scene that this turn waits for.
    pub(super) fn floor_prepared_for(&self, turn: Turn) -> Option<&PreparedFloor> {
        self.floor_prepared_in(self.voice(self.scene_due(turn)?, turn.fighter()), turn.floor())
    }

    /// The undead are not the guard that a scene was written for.
    pub fn scene_written_for(&self, turn: Turn) -> Option<(&Scene, UserId)> {
        let prepared = self.floor_prepared_for(turn)?;
        let is_undead = matches!(self.scene_due(turn), Some(Combatant::Undead(_)));
        prepared.design.scene.as_ref().filter(|_| !is_undead).map(|scene| (scene, prepared.by))
    }
}

/// Under `together` everyone reads the room when the first fighter comes into it.
pub(super) fn set_written_scene(context: &mut Context<Climb>, seat: Seat) -> Result<(), Refusal> {
    let turn = turn_asking(context.table(), seat)?;
    let (scene, _) = context.table().scene_written_for(turn).ok_or_else(|| refusal!(not_now))?;
    let scene = scene.clone();
    let floor = context.table().as_prepared(turn.floor());
    let is_together = turn.is_together();
    let rooms_told = &mut context.turn_state_mut()?.rooms_told;
    let room = if rooms_told.contains(&floor) { Room::KnownAlready } else { Room::Told };
    if is_together && room == Room::Told {
        rooms_told.push(floor);
    }
    scenes::set(context, seat, scene, room)
}

impl Preparing {
    pub fn right(table: &Table<Climb>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        let of_the_foes =
            table.seating.all().iter().filter(|state| matches!(state.seat, Seat::Opposition | Seat::FoesOf(_)));
        let people = of_the_foes.filter_map(|state| state.played_by.holder()).collect();
        Ok(Right::OneOf { people, otherwise: refusal!(tower_not_the_tower) })
    }

    pub(super) fn apply(self, context: &mut Context<Climb>, by: UserId) -> Result<(), Refusal> {
        match self {
            Self::SetQuirk(floor, quirk) => {
                redesign(context, by, floor, |design| design.quirk = quirk)?;
                memory::note_floor(context, by, floor, json!({"quirk": quirk}));
            }
            Self::Write(floor) => write(context, by, floor)?,
            Self::LetTheRestStand(true) => {
                for floor in 1..=TOP {
                    if context.table().floor_prepared_by(by, floor).is_none() {
                        context.table_state_mut().prepared.push(PreparedFloor { floor, by, design: Design::default() });
                    }
                }
            }
            Self::LetTheRestStand(false) => {
                context.table_state_mut().prepared.retain(|each| each.by != by || each.design.is_own());
            }
        }
        Ok(())
    }
}

fn redesign(
    context: &mut Context<Climb>,
    by: UserId,
    floor: u8,
    change: impl FnOnce(&mut Design),
) -> Result<(), Refusal> {
    require!((1..=TOP).contains(&floor), unknown_control);
    let mut design = context.table().floor_prepared_by(by, floor).map(|old| old.design.clone()).unwrap_or_default();
    change(&mut design);

    let prepared = &mut context.table_state_mut().prepared;
    prepared.retain(|each| each.by != by || each.floor != floor);
    prepared.push(PreparedFloor { floor, by, design });
    Ok(())
}

fn write(context: &mut Context<Climb>, by: UserId, floor: u8) -> Result<(), Refusal> {
    require!((1..=TOP).contains(&floor), unknown_control);
    let typed = Scene::take_from(context)?;
    let is_the_bots =
        typed == Scene::default() || typed == Scene::as_suggested(context.table(), foe_on(floor), CharacterId::FIRST);
    let scene = (!is_the_bots).then_some(typed);
    redesign(context, by, floor, |design| design.scene.clone_from(&scene))?;
    memory::note_floor(context, by, floor, json!({"scene": scene}));
    if let Ok(turn_state) = context.turn_state_mut() {
        turn_state.rooms_told.retain(|told| *told != floor);
    }
    Ok(())
}
