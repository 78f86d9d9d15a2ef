//! Making a battle ready, in a lobby or in a mission: its foes, its goal, its sides' names and its house rules.

use super::encounters::{self, Encounter, KeptFoe, Remembered};
use super::recruits::{Recruit, foes_played_by, right_to_arrange};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::{namesakes, text};
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::PlayerData;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::sides::{SQUAD, Side};
use crate::games::shinobido::rules::{Goal, HouseRule, Newcomer, Options, Sheet, Shinobido};
use crate::ui::form::FieldId;

/// As many as one list holds, with an option to use each and one to forget it.
pub const MOST_KEPT: usize = 12;

/// The fields of its forms.
pub const ENCOUNTER_NAME: FieldId = FieldId("encounter");
pub const SIDE_NAMES: [(Side, FieldId); 4] = [
    (Side::Cranes, FieldId("cranes")),
    (Side::Foxes, FieldId("foxes")),
    (Side::Moths, FieldId("moths")),
    (Side::Foes, FieldId("foes")),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arranging {
    Tactics(bool),
    Goal(Option<Goal>),
    Keep,
    /// A kept encounter, by its key.
    Use(u64),
    Forget(u64),
    NameSides,
    WaitForTheGm(bool),
}

impl Table<Shinobido> {
    /// Whether a battle is being made ready, in its lobby or in a mission.
    pub fn is_preparing_a_battle(&self) -> bool {
        self.mode().ready_to_fight(self).is_some()
    }

    /// Those who would fight if the battle began now, each by their place.
    pub fn ready_to_fight(&self) -> Vec<(CharacterId, Newcomer)> {
        self.mode().ready_to_fight(self).unwrap_or_default()
    }

    /// Of those that can be named, the ones that are in use, and their fields.
    pub fn sides_to_name(&self) -> impl Iterator<Item = (Side, FieldId)> {
        let at_hand = self.rules().map_or_else(|| self.entered().collect(), Shinobido::at_hand);
        let is_in_use = move |side: Side| at_hand.iter().any(|place| self.cast[*place].side == side.name_at(self));
        SIDE_NAMES.into_iter().filter(move |(side, _)| [SQUAD, Side::Foes].contains(side) || is_in_use(*side))
    }
}

pub fn kept(player_data: &PlayerData<Shinobido>, key: u64) -> Result<Encounter, Refusal> {
    let all = player_data.memory.read::<Remembered>().encounters();
    all.into_iter().find(|encounter| encounter.key() == key).ok_or_else(|| refusal!(encounter_gone))
}

fn keep(context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
    let name = text::name(&context.take_field(ENCOUNTER_NAME).unwrap_or_default(), phrase!(field_name), text::NAME)?;
    let table = context.table();
    let kept_foe = |(place, _): &(CharacterId, Newcomer)| {
        let entrant = &table.cast[*place];
        let name = table.veil_of(*place).and_then(|veil| veil.true_name.as_ref()).unwrap_or(&entrant.sheet.name);
        let sheet = Sheet { name: namesakes::without_number(name).to_owned(), ..entrant.sheet.clone() };
        KeptFoe { sheet, copy_of: table.seating.sheet(*place), side: entrant.side.clone() }
    };
    // Another person's sheet is theirs to erase, so no copy of it is kept.
    let is_the_gms = |place| table.seating.owner(place).is_none_or(|owner| owner == gm);
    let foes: Vec<KeptFoe> =
        table.ready_to_fight().iter().filter(|(place, sheet)| sheet.gm && is_the_gms(*place)).map(kept_foe).collect();
    require!(!foes.is_empty(), mission_no_foes);
    let encounter = Encounter { name, foes, goal: table.options.goal };
    let others = context.player_data().memory.read::<Remembered>().encounters();
    require!(others.iter().all(|other| other.key() != encounter.key()), encounter_name_taken, name = &encounter.name);
    require!(others.len() < MOST_KEPT, encounters_full, most = MOST_KEPT);
    encounter.keep(context, gm);
    Ok(())
}

fn bring_in(context: &mut Context<Shinobido>, encounter: Encounter) -> Result<(), Refusal> {
    let played_by = foes_played_by(context.table());
    for KeptFoe { sheet, copy_of, side } in encounter.foes {
        let recruit = copy_of
            .and_then(|own| Recruit::own_by_id(&context.player_data().sheets, own))
            .unwrap_or(Recruit { sheet, copy_of: None });
        recruit.add(context, Side::called(side.as_deref()), played_by)?;
    }
    if context.table().is_preparing_a_battle() && encounter.goal.is_some() {
        set_goal(context.options_mut(), encounter.goal);
    }
    Ok(())
}

fn set_goal(options: &mut Options, goal: Option<Goal>) {
    options.goal = goal;
    if goal.is_some() {
        options.set(HouseRule::Tactics, true);
    }
}

/// A field that is left empty gives its side the usual name back.
fn name_sides(context: &mut Context<Shinobido>, by: UserId) -> Result<(), Refusal> {
    for (side, field) in context.table().sides_to_name().collect::<Vec<_>>() {
        let Some(stored) = side.name_at(context.table()) else { continue };
        let typed = context.take_field(field).map(|typed| text::name(&typed, phrase!(field_name), text::NAME));
        let names = &mut context.table_state_mut().battle.side_names;
        names.retain(|(other, _)| *other != stored);
        names.extend(typed.transpose()?.map(|text| (stored, Authored { by, text })));
    }
    Ok(())
}

impl GameCommand<Shinobido> for Arranging {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        if let Self::Tactics(_) | Self::Goal(_) | Self::Keep = self {
            require!(table.is_preparing_a_battle(), encounter_too_late);
        }
        right_to_arrange(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let player_data = context.player_data().clone();
        encounters::list_own_foes(context, person, &player_data);
        match *self {
            Self::Tactics(is_on) => {
                context.options_mut().set(HouseRule::Tactics, is_on);
                context.options_mut().goal.take_if(|_| !is_on);
            }
            Self::Goal(goal) => set_goal(context.options_mut(), goal),
            Self::Keep => keep(context, person)?,
            Self::Use(key) => bring_in(context, kept(&player_data, key)?)?,
            Self::Forget(key) => kept(&player_data, key)?.forget(context, person),
            Self::NameSides => name_sides(context, person)?,
            Self::WaitForTheGm(waits) => context.table_state_mut().battle.waits_for_the_gm = waits,
        }
        Ok(())
    }
}
