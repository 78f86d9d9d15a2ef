//! What can be done at a Tower table without having the turn.

use super::{Pace, PlayEvent, story};
use crate::core::ids::{Caller, SheetId, UserId};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::draft::Draft;
use crate::engine::journal::{Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, HouseRule};

#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl Table<Climb> {
    /// The dead fighters who guard a floor, and whose players have not taken that seat.
    pub fn unclaimed_undead(&self) -> impl Iterator<Item = usize> {
        let undead = self.rules().into_iter().flat_map(Climb::undead).map(|(_, dead)| *dead);
        undead.filter(|dead| {
            !self.table_state.haunting.contains(dead) && self.played_by(Seat::Character(*dead)).holder().is_some()
        })
    }

    pub fn check_fatality(&self, user: UserId) -> Result<(), Refusal> {
        let (by, _) =
            self.turn_state().and_then(|turn_state| turn_state.fatality).ok_or_else(|| refusal!(tower_no_fatality))?;
        require!(
            self.played_by(self.voice(by)).holder() == Some(user),
            tower_fatality_of_another,
            name = self.name_of(by)
        );
        Ok(())
    }

    /// The places of the fighter who points, and of the one pointed at.
    pub fn check_point(&self, user: UserId, at: SheetId) -> Result<(usize, usize), Refusal> {
        self.check_lobby()?;
        let mine = self.character_of(user).ok_or_else(|| refusal!(join_first))?;
        let state = self.seat_states.iter().find(|state| state.sheet.is_some_and(|(id, _)| id == at));
        let Some(Seat::Character(theirs)) = state.map(|state| state.seat) else {
            return Err(refusal!(tower_point_gone));
        };
        require!(mine != theirs, tower_point_self);
        Ok((mine, theirs))
    }
}

pub(super) fn apply(draft: &mut Draft<Climb>, caller: &Caller, free_action: FreeAction) -> Result<(), Refusal> {
    match free_action {
        FreeAction::Fatality => {
            draft.table.check_fatality(caller.user)?;
            draft.checkpoint();
            let typed = draft.prose();
            story::close_fatality(draft, typed);
            draft.show(Show::Post);
        }
        FreeAction::HouseRule(rule, on) => {
            draft.check_leads(caller)?;
            let rules = &mut draft.table.options.house_rules;
            rules.retain(|other| *other != rule);
            rules.extend(on.then_some(rule));
        }
        FreeAction::Pace(pace) if draft.table.play.is_none() => {
            draft.check_leads(caller)?;
            draft.table.table_state.pace = pace;
        }
        FreeAction::Pace(pace) => {
            draft.table.check_playing()?;
            draft.table.check_seated(caller)?;
            if std::mem::replace(&mut draft.table.table_state.pace, pace) != pace {
                draft.add_to_story(StoryEvent::Play(PlayEvent::Pace(pace)), None);
                draft.renew_prompt();
            }
        }
        FreeAction::Point(bond, at) => {
            let (mine, theirs) = draft.table.check_point(caller.user, at)?;
            let reason = text::line(&draft.field().unwrap_or_default(), &plain!(field_reason), text::DETAIL)?;
            let named = (Some(draft.table.cast[theirs].name.clone()), reason);
            let sheet = &mut draft.table.cast[mine];
            match bond {
                Bond::Ally => (sheet.ally, sheet.ally_reason) = named,
                Bond::Rival => (sheet.rival, sheet.rival_reason) = named,
            }
        }
        FreeAction::Haunt => {
            let table = &draft.table;
            table.check_playing()?;
            let own = table
                .unclaimed_undead()
                .find(|dead| table.played_by(Seat::Character(*dead)).holder() == Some(caller.user));
            let dead = own.ok_or_else(|| refusal!(tower_not_your_undead))?;
            draft.table.table_state.haunting.push(dead);
            draft.add_to_story(StoryEvent::Play(PlayEvent::Haunts(dead)), None);
        }
    }
    Ok(())
}
