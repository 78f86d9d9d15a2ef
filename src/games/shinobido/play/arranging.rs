//! Making a battle ready, in a lobby or in a mission: its foes, its goal, its sides' names and its house rules.

use super::gm::the_gms_right;
use super::memory::{self, Encounter, KeptFoe, Remembered};
use super::recruits::{Recruit, foes_played_by};
use super::sides::SQUAD;
use super::{Authored, Side};
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::{namesakes, text};
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::rules::Rules;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::games::shinobido::rules::{Goal, HouseRule, Newcomer, Sheet, Shinobido};
use crate::games::shinobido::view;
use crate::ui::card::Card;
use crate::ui::form::{FieldId, Form};
use crate::ui::line::Line;
use crate::ui::wording::t;

pub const MOST_COPIES: u8 = 6;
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
    /// Opens the panel, whose list then adds so many copies at a press.
    Look {
        copies: u8,
    },
    Add {
        foe: Source,
        copies: u8,
    },
    Tactics(bool),
    Goal(Option<Goal>),
    Keep,
    /// A kept encounter, by its key.
    Use(u64),
    Forget(u64),
    NameSides,
    WaitForTheGm(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A place in it.
    Roster(usize),
    Own(SheetId),
}

impl Table<Shinobido> {
    /// Whether a battle is being made ready, in its lobby or in a mission.
    pub fn is_mustering(&self) -> bool {
        self.mission().map_or(!self.has_started() && !self.is_a_mission(), |mission| mission.is_mustering())
    }

    /// Those who would fight if it began now, each by their place.
    pub fn mustered(&self) -> Vec<(usize, Newcomer)> {
        let entering = |place| (place, Newcomer::at(&self.cast, place, Shinobido::VERSION));
        match self.mission() {
            Some(mission) => mission.mustered(),
            None if self.is_mustering() => self.entered().map(entering).collect(),
            None => Vec::new(),
        }
    }

    /// Of those that can be named, the ones that are in use, and their fields.
    pub fn sides_to_name(&self) -> impl Iterator<Item = (Side, FieldId)> {
        let at_hand = self.rules().map_or_else(|| self.entered().collect(), Shinobido::at_hand);
        let is_in_use = move |side: Side| at_hand.iter().any(|place| self.cast[*place].side == side.name_at(self));
        SIDE_NAMES.into_iter().filter(move |(side, _)| [SQUAD, Side::Foes].contains(side) || is_in_use(*side))
    }
}

fn kept(belongings: &Belongings<Shinobido>, key: u64) -> Result<Encounter, Refusal> {
    let all = belongings.memory.read::<Remembered>().encounters();
    all.into_iter().find(|encounter| encounter.key() == key).ok_or_else(|| refusal!(encounter_gone))
}

fn own_recruit(draft: &Draft<Shinobido>, sheet: SheetId) -> Option<Recruit> {
    draft.belongings.sheets.iter().find(|saved| saved.id == sheet).map(Recruit::own)
}

fn keep(draft: &mut Draft<Shinobido>, gm: UserId) -> Result<(), Refusal> {
    let name = text::name(&draft.take_field(ENCOUNTER_NAME).unwrap_or_default(), &plain!(field_name), text::NAME)?;
    let table = &draft.table;
    let kept_foe = |(place, _): &(usize, Newcomer)| {
        let entrant = &table.cast[*place];
        let sheet = Sheet { name: namesakes::without_number(&entrant.sheet.name).to_owned(), ..entrant.sheet.clone() };
        KeptFoe { sheet, copy_of: table.seating.sheet(*place), side: entrant.side.clone() }
    };
    // Another person's sheet is theirs to erase, so no copy of it is kept.
    let is_the_gms = |place| table.seating.owner(place).is_none_or(|owner| owner == gm);
    let foes: Vec<KeptFoe> =
        table.mustered().iter().filter(|(place, sheet)| sheet.gm && is_the_gms(*place)).map(kept_foe).collect();
    require!(!foes.is_empty(), mission_no_foes);
    let encounter = Encounter { name, foes, goal: table.options.goal };
    let others = draft.belongings.memory.read::<Remembered>().encounters();
    require!(others.iter().all(|other| other.key() != encounter.key()), encounter_name_taken, name = &encounter.name);
    require!(others.len() < MOST_KEPT, encounters_full, most = MOST_KEPT);
    encounter.keep(draft, gm);
    Ok(())
}

fn bring_in(draft: &mut Draft<Shinobido>, encounter: Encounter) -> Result<(), Refusal> {
    let played_by = foes_played_by(&draft.table);
    for KeptFoe { sheet, copy_of, side } in encounter.foes {
        let recruit = copy_of.and_then(|own| own_recruit(draft, own)).unwrap_or(Recruit { sheet, copy_of: None });
        recruit.add(draft, Side::called(side.as_deref()), played_by)?;
    }
    if draft.table.is_mustering() && encounter.goal.is_some() {
        set_goal(&mut draft.table, encounter.goal);
    }
    Ok(())
}

fn set_goal(table: &mut Table<Shinobido>, goal: Option<Goal>) {
    table.options.goal = goal;
    if goal.is_some() {
        table.options.set(HouseRule::Tactics, true);
    }
}

/// A field that is left empty gives its side the usual name back.
fn name_sides(draft: &mut Draft<Shinobido>, by: UserId) -> Result<(), Refusal> {
    for (side, field) in draft.table.sides_to_name().collect::<Vec<_>>() {
        let Some(stored) = side.name_at(&draft.table) else { continue };
        let typed = draft.take_field(field).map(|typed| text::name(&typed, &plain!(field_name), text::NAME));
        let names = &mut draft.table.table_state.side_names;
        names.retain(|(other, _)| *other != stored);
        names.extend(typed.transpose()?.map(|text| (stored, Authored { by, text })));
    }
    Ok(())
}

impl GameCommand<Shinobido> for Arranging {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_not_over()?;
        if let Self::Tactics(_) | Self::Goal(_) | Self::Keep = self {
            require!(table.is_mustering(), encounter_too_late);
        }
        if table.has_started() { the_gms_right(table) } else { Ok(Right::PrepareLobby) }
    }

    fn form(&self, table: &Table<Shinobido>, _: UserId) -> Result<Option<Form>, Refusal> {
        Ok(match self {
            Self::Keep => Some(view::encounter::keeping_form()),
            Self::NameSides => Some(view::encounter::sides_form(table)),
            _ => None,
        })
    }

    fn needs_belongings(&self) -> bool {
        true
    }

    fn panel(&self, table: &Table<Shinobido>, _: UserId, belongings: &Belongings<Shinobido>) -> Option<Card> {
        let copies = if let Self::Look { copies } | Self::Add { copies, .. } = *self { copies } else { 1 };
        (!table.is_over()).then(|| view::encounter::panel(table, belongings, copies.clamp(1, MOST_COPIES)))
    }

    fn warning(&self, _: &Table<Shinobido>, belongings: &Belongings<Shinobido>) -> Option<Line> {
        let Self::Forget(key) = *self else { return None };
        Some(t!(encounter_forget_ask, name = kept(belongings, key).ok()?.name))
    }

    fn only_looks(&self) -> bool {
        matches!(self, Self::Look { .. })
    }

    fn apply(&self, draft: &mut Draft<Shinobido>, person: UserId) -> Result<(), Refusal> {
        memory::recall(&mut draft.table, person, &draft.belongings);
        match *self {
            Self::Look { .. } => {}
            Self::Add { foe, copies } => {
                let recruit = match foe {
                    Source::Roster(foe) => Recruit::of_the_roster(foe)?,
                    Source::Own(sheet) => own_recruit(draft, sheet).ok_or_else(|| refusal!(sheet_gone))?,
                };
                let played_by = foes_played_by(&draft.table);
                (0..copies.min(MOST_COPIES)).try_for_each(|_| recruit.add(draft, Side::Foes, played_by))?;
            }
            Self::Tactics(is_on) => {
                draft.table.options.set(HouseRule::Tactics, is_on);
                draft.table.options.goal.take_if(|_| !is_on);
            }
            Self::Goal(goal) => set_goal(&mut draft.table, goal),
            Self::Keep => keep(draft, person)?,
            Self::Use(key) => bring_in(draft, kept(&draft.belongings, key)?)?,
            Self::Forget(key) => kept(&draft.belongings, key)?.forget(draft, person),
            Self::NameSides => name_sides(draft, person)?,
            Self::WaitForTheGm(waits) => draft.table.table_state.waits_for_the_gm = waits,
        }
        Ok(())
    }
}
