//! What can be done at a battle without having the turn.

use serde::{Deserialize, Serialize};

use super::Tale;
use super::content::{ROSTER, even_match};
use crate::core::ids::Caller;
use crate::core::text;
use crate::core::words::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::Happening;
use crate::engine::rules::Seat;
use crate::engine::table::Hands;
use crate::games::shinobido::rules::{Action, Ask, Battle, Entrant, MODIFIERS, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

/// Posted buttons hold these by position: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aside {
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
    number.filter(|number| MODIFIERS.contains(number)).ok_or_else(|| refusal!("shinobi-bad-modifier"))
}

impl Draft<Battle> {
    pub fn add_foe(&mut self, foe: usize, side: Side, hands: Hands) -> Result<(), Refusal> {
        let sheet = &ROSTER.foes.get(foe).ok_or_else(|| refusal!("unknown-control"))?.sheet;
        self.admit(hands, None, |table| {
            let sheet = Sheet { name: table.free_name(&sheet.name), gm: true, ..sheet.clone() };
            Ok(Entrant { side: side.name(), ..Entrant::new(sheet) })
        })
    }

    /// A GM who has taken the GM's seat plays the foes; otherwise the bot does.
    pub fn foe_hands(&self) -> Hands {
        self.table.hands(Seat::Gm)
    }

    pub fn set_modifier(&mut self, modifier: i8) -> Result<(), Refusal> {
        self.table.check_playing()?;
        let play = self.play_mut()?;
        let Some((whom, Ask::Turn)) = play.rules.prompt() else {
            return Err(refusal!("shinobi-correct-between-turns"));
        };
        play.manners.modifier = modifier;
        self.beat(Happening::Tale(Tale::Modifier { whom, modifier }), None);
        Ok(())
    }
}

pub(super) fn apply(draft: &mut Draft<Battle>, caller: &Caller, aside: Aside) -> Result<(), Refusal> {
    if !matches!(aside, Aside::Bravo(_) | Aside::Side(_)) {
        draft.check_leads(caller)?;
    }
    let table = &mut draft.table;
    let is_foe = |table: &crate::engine::table::Table<Battle>, place: usize| table.cast[place].sheet.gm;
    match aside {
        Aside::Bravo(whom) => {
            table.check_playing()?;
            require!(table.hands(Seat::Character(whom)).holder() != Some(caller.user), "shinobi-bravo-self");
            let by = table.seats_of(caller.user).next().or((table.gm() == Some(caller.user)).then_some(Seat::Gm));
            return draft.step(by.ok_or_else(|| refusal!("shinobi-bravo-outsider"))?, &Action::Bravo(whom));
        }
        Aside::Side(side) => {
            table.check_lobby()?;
            let own = table.character_of(caller.user).ok_or_else(|| refusal!("join-first"))?;
            table.cast[own].side = side.name();
        }
        Aside::OneSquad => {
            table.cast.iter_mut().filter(|each| !each.sheet.gm).for_each(|each| each.side = Side::Cranes.name())
        }
        Aside::AddFoe(foe) => draft.add_foe(foe, Side::Foes, draft.foe_hands())?,
        Aside::DropFoes => {
            while let Some(place) = (0..table.cast.len()).find(|place| is_foe(table, *place)) {
                table.unseat(place);
            }
        }
        Aside::FightTheBot => {
            require!(table.cast.len() == 1, "shinobi-not-alone");
            draft.add_foe(even_match(), Side::Foes, Hands::Bot)?;
            draft.begin()?;
        }
    }
    Ok(())
}
