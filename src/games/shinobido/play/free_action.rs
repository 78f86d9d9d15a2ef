//! What can be done at a battle without having the turn.

use super::PlayEvent;
use super::content::{ROSTER, even_match};
use crate::core::ids::Caller;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::StoryEvent;
use crate::engine::rules::Seat;
use crate::engine::table::PlayedBy;
use crate::games::shinobido::rules::{Action, Ask, Battle, Entrant, MODIFIERS, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Own,
    Cranes,
    Foxes,
    Moths,
    Foes,
}

impl Side {
    pub const ALL: [Self; 5] = [Self::Own, Self::Cranes, Self::Foxes, Self::Moths, Self::Foes];

    /// As scripts write it. Saved games hold these, so they are not interface text.
    pub fn name(self) -> Option<String> {
        (self != Self::Own).then(|| format!("the {self:?}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreeAction {
    Bravo(usize),
    Side(Side),
    /// Puts every player on one side.
    OneSquad,
    AddFoe(usize),
    DropFoes,
    /// Adds an even match, and starts.
    FightTheBot,
}

/// Reads a modifier as people type it.
pub fn modifier(typed: &str) -> Result<i8, Refusal> {
    let number = text::number(typed).and_then(|number| i8::try_from(number).ok());
    number.filter(|number| MODIFIERS.contains(number)).ok_or_else(|| refusal!(shinobi_bad_modifier))
}

impl Draft<Battle> {
    pub fn add_foe(&mut self, foe: usize, side: Side, played_by: PlayedBy) -> Result<(), Refusal> {
        let sheet = &ROSTER.foes.get(foe).ok_or_else(|| refusal!(unknown_control))?.sheet;
        self.admit(played_by, None, |table| {
            let sheet = Sheet { name: table.free_name(&sheet.name), gm: true, ..sheet.clone() };
            Ok(Entrant { side: side.name(), ..Entrant::new(sheet) })
        })
    }

    /// A GM who has taken the GM's seat plays the foes; otherwise the bot does.
    pub fn foes_played_by(&self) -> PlayedBy {
        self.table.played_by(Seat::Gm)
    }

    pub fn set_modifier(&mut self, modifier: i8) -> Result<(), Refusal> {
        self.table.check_playing()?;
        let play = self.play_mut()?;
        let Some((whom, Ask::Turn)) = play.rules.prompt() else {
            return Err(refusal!(shinobi_correct_between_turns));
        };
        play.turn_state.modifier = modifier;
        self.add_to_story(StoryEvent::Play(PlayEvent::Modifier { whom, modifier }), None);
        Ok(())
    }
}

pub(super) fn apply(draft: &mut Draft<Battle>, caller: &Caller, free_action: FreeAction) -> Result<(), Refusal> {
    if !matches!(free_action, FreeAction::Bravo(_) | FreeAction::Side(_)) {
        draft.check_leads(caller)?;
    }
    let table = &mut draft.table;
    let is_foe = |table: &crate::engine::table::Table<Battle>, place: usize| table.cast[place].sheet.gm;
    match free_action {
        FreeAction::Bravo(whom) => {
            table.check_playing()?;
            require!(table.played_by(Seat::Character(whom)).holder() != Some(caller.user), shinobi_bravo_self);
            let by = table.seats_of(caller.user).next().or((table.gm() == Some(caller.user)).then_some(Seat::Gm));
            return draft.step(by.ok_or_else(|| refusal!(shinobi_bravo_outsider))?, &Action::Bravo(whom));
        }
        FreeAction::Side(side) => {
            table.check_lobby()?;
            let own = table.character_of(caller.user).ok_or_else(|| refusal!(join_first))?;
            table.cast[own].side = side.name();
        }
        FreeAction::OneSquad => {
            table.cast.iter_mut().filter(|each| !each.sheet.gm).for_each(|each| each.side = Side::Cranes.name())
        }
        FreeAction::AddFoe(foe) => draft.add_foe(foe, Side::Foes, draft.foes_played_by())?,
        FreeAction::DropFoes => {
            while let Some(place) = (0..table.cast.len()).find(|place| is_foe(table, *place)) {
                table.unseat(place);
            }
        }
        FreeAction::FightTheBot => {
            require!(table.cast.len() == 1, shinobi_not_alone);
            draft.add_foe(even_match(), Side::Foes, PlayedBy::Bot)?;
            draft.begin()?;
        }
    }
    Ok(())
}
