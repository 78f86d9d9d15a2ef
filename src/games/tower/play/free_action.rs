//! What can be done at a Tower table without having the turn.

use serde::{Deserialize, Serialize};

use super::guards::Guarding;
use super::preparing::Preparing;
use super::{Fatality, Pace, PlayEvent, memory, story};
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;
use crate::engine::commands::GameCommand;
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::Belongings;
use crate::games::tower::rules::{Climb, HouseRule, Stage, Style, Turn};
use crate::games::tower::view;
use crate::ui::card::Card;
use crate::ui::form::{Field, FieldId, Form};

const REASON: FieldId = FieldId("0");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bond {
    Ally,
    Rival,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreeAction {
    Fatality,
    HouseRule(HouseRule, bool),
    Pace(Pace),
    /// Names another fighter in the lobby, for this game only.
    Point(Bond, SheetId),
    /// Takes the seat of one's own undead.
    Haunt,
    /// Starts the game under that house rule.
    ClimbTogether,
    Prepare(Preparing),
    Guard(Guarding),
    /// In the lobby.
    Style(Style),
}

/// The places of the fighter who points, and of the one pointed at.
fn pointing(table: &Table<Climb>, person: UserId, at: SheetId) -> Result<(usize, usize), Refusal> {
    let mine = table.seating.character_of(person).ok_or_else(|| refusal!(join_first))?;
    let theirs = table.seating.place_of(at).ok_or_else(|| refusal!(tower_point_gone))?;
    require!(mine != theirs, tower_point_self);
    Ok((mine, theirs))
}

fn point(draft: &mut Draft<Climb>, person: UserId, bond: Bond, at: SheetId) -> Result<(), Refusal> {
    let (mine, theirs) = pointing(&draft.table, person, at)?;
    let typed = draft.take_field(REASON).unwrap_or_default();
    let reason = text::line(&typed, &plain!(field_reason), text::DETAIL)?;
    let name = Some(draft.table.cast[theirs].name.clone());
    let sheet = &mut draft.table.cast[mine];
    match bond {
        Bond::Ally => {
            sheet.ally = name;
            sheet.ally_reason = reason;
        }
        Bond::Rival => {
            sheet.rival = name;
            sheet.rival_reason = reason;
        }
    }
    Ok(())
}

fn fatality_of(table: &Table<Climb>, person: UserId) -> Result<Fatality, Refusal> {
    let own = table.fatalities().iter().copied().find(|untold| table.teller_of(*untold) == Some(person));
    own.ok_or_else(|| refusal!(tower_no_fatality))
}

fn set_rule(table: &mut Table<Climb>, rule: HouseRule, on: bool) {
    let rules = &mut table.options.house_rules;
    rules.retain(|other| *other != rule);
    if on {
        rules.push(rule);
    }
}

fn has_dice_on_the_table(table: &Table<Climb>, seat: Seat) -> bool {
    table.turn_of(seat).and_then(Turn::fight).is_some_and(|fight| fight.stage != Stage::Declare)
}

fn set_pace(draft: &mut Draft<Climb>, pace: Pace) {
    let changes_in_play = draft.table.has_started() && draft.table.table_state.pace != pace;
    draft.table.table_state.pace = pace;
    if changes_in_play {
        draft.add_to_story(StoryEvent::Play(PlayEvent::Pace(pace)), None);
        draft.close_prompts_of(has_dice_on_the_table);
    }
}

impl GameCommand<Climb> for FreeAction {
    fn right(&self, table: &Table<Climb>) -> Result<Right, Refusal> {
        Ok(match self {
            Self::Fatality => {
                let latest = table.fatalities().last().ok_or_else(|| refusal!(tower_no_fatality))?;
                Right::OneOf {
                    people: table.fatalities().iter().filter_map(|untold| table.teller_of(*untold)).collect(),
                    otherwise: refusal!(tower_fatality_of_another, name = table.name_of(latest.by)),
                }
            }
            Self::Pace(_) if table.has_started() => Right::InPlay,
            Self::HouseRule(..) | Self::Pace(_) | Self::Style(_) => Right::PrepareLobby,
            Self::ClimbTogether => Right::StartGame,
            Self::Prepare(_) => Preparing::right(table)?,
            Self::Guard(_) => Guarding::right(table)?,
            Self::Point(..) => Right::LobbyCharacter,
            Self::Haunt => {
                table.check_playing()?;
                let people = table.unclaimed_undead().map(|(_, player)| player).collect();
                Right::OneOf { people, otherwise: refusal!(tower_not_your_undead) }
            }
        })
    }

    fn form(&self, table: &Table<Climb>, person: UserId) -> Result<Option<Form>, Refusal> {
        Ok(match *self {
            Self::Fatality => {
                let foe = table.name_of(fatality_of(table, person)?.foe);
                Some(Form::narration(plain!(tower_form_fatality, foe = foe), plain!(tower_field_fatality)))
            }
            Self::Point(bond, at) => {
                let (mine, theirs) = pointing(table, person, at)?;
                let sheet = &table.cast[mine];
                let reason = if bond == Bond::Ally { &sheet.ally_reason } else { &sheet.rival_reason };
                let title = plain!(tower_form_point, ally = bond == Bond::Ally, name = &table.cast[theirs].name);
                Some(Form::new(title, [Field::line(REASON, plain!(field_reason), text::DETAIL).value(reason)]))
            }
            Self::Prepare(preparing) => preparing.form(table, person)?,
            Self::HouseRule(..)
            | Self::Pace(_)
            | Self::Haunt
            | Self::ClimbTogether
            | Self::Guard(_)
            | Self::Style(_) => None,
        })
    }

    fn panel(&self, table: &Table<Climb>, person: UserId, _: &Belongings<Climb>) -> Option<Card> {
        match *self {
            _ if table.is_over() => None,
            Self::Prepare(preparing) => Some(view::preparing::panel(table, preparing, person)),
            Self::Guard(_) => Some(view::guards::panel(table, person)),
            _ => None,
        }
    }

    fn only_looks(&self) -> bool {
        matches!(self, Self::Prepare(Preparing::Look | Preparing::Quirks(_)) | Self::Guard(Guarding::Look))
    }

    fn apply(&self, draft: &mut Draft<Climb>, person: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Fatality => {
                let fatality = fatality_of(&draft.table, person)?;
                draft.checkpoint();
                let typed = draft.take_words(draft.table.seat_to_tell(fatality));
                story::tell_fatality(draft, fatality, typed);
                draft.show(Show::Post);
            }
            Self::HouseRule(rule, on) => set_rule(&mut draft.table, rule, on),
            Self::Style(style) => {
                draft.table.options.style = style;
                memory::note_style(draft, style);
            }
            Self::ClimbTogether => {
                let is_a_group = draft.table.cast.len() > 1;
                set_rule(&mut draft.table, HouseRule::Together, is_a_group);
                draft.begin()?;
            }
            Self::Prepare(preparing) => preparing.apply(draft, person)?,
            Self::Guard(guarding) => guarding.apply(draft, person)?,
            Self::Pace(pace) => set_pace(draft, pace),
            Self::Point(bond, at) => point(draft, person, bond, at)?,
            Self::Haunt => {
                let own = draft.table.unclaimed_undead().find(|(_, player)| *player == person);
                let (dead, _) = own.ok_or_else(|| refusal!(tower_not_your_undead))?;
                draft.table.table_state.haunting.push(dead);
                draft.add_to_story(StoryEvent::Play(PlayEvent::Haunts(dead)), None);
            }
        }
        Ok(())
    }
}
