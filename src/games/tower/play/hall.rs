//! What a climb leaves to its server: the throne and the hall of fame.

use serde::{Deserialize, Serialize};

use crate::core::ids::{ServerId, UserId};
use crate::engine::content::fill;
use crate::engine::journal::{Entry, Words};
use crate::engine::rules::Seat;
use crate::engine::table::{Caveat, Table};
use crate::games::tower::rules::{Climb, Outcome, Sheet, Status};
use crate::service::{Result, Service};
use crate::store::HallRow;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Reigned,
    Abdicated,
    Dead,
    Broken,
    Left,
}

/// The plaques on a page of the hall.
pub const PAGE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wing {
    Champions,
    Highest,
    Fallen,
}

impl Wing {
    pub const ALL: [Self; 3] = [Self::Champions, Self::Highest, Self::Fallen];
}

/// How a fighter is remembered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plaque {
    pub name: String,
    pub look: String,
    pub epilogue: String,
    pub marks: Vec<Caveat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reigning {
    pub name: String,
    pub look: String,
    pub epilogue: String,
    pub owner: UserId,
}

pub(super) fn entries(table: &Table<Climb>, last: &Entry<Climb>) -> Vec<HallRow> {
    let Some((climb, outcome)) = table.rules().and_then(|climb| Some((climb, climb.outcome()?))) else {
        return Vec::new();
    };
    let last_words = last.body.story.iter().rev().find_map(|item| item.words.first());
    let row = |(place, sheet): (usize, &Sheet)| {
        let fighter = &climb.fighters()[place];
        let fate = match (outcome, fighter.status) {
            (Outcome::Reign(champion), _) if champion == place => Fate::Reigned,
            (Outcome::Abdicate(champion), _) if champion == place => Fate::Abdicated,
            (_, Status::Dead) => Fate::Dead,
            (_, Status::Broken) => Fate::Broken,
            _ => Fate::Left,
        };
        let seat = Seat::Character(place);
        let owner = table.seat(seat).and_then(|state| state.sheet).map(|(_, owner)| owner);
        let epilogue = match last_words.filter(|_| matches!(fate, Fate::Reigned | Fate::Abdicated)) {
            Some(Words::Stock(line)) => fill(line, &[("actor", &sheet.name)]),
            // A plaque is erased with its owner, so it holds nobody else's prose.
            Some(Words::Typed(place)) if last.author == owner => last.prose[*place].clone(),
            _ => String::new(),
        };
        let plaque =
            Plaque { name: sheet.name.clone(), look: sheet.look.clone(), epilogue, marks: table.marks.clone() };
        HallRow { owner, fate, floor: fighter.floor.max(fighter.cleared), plaque: owner.map(|_| plaque) }
    };
    table.cast.iter().enumerate().map(row).collect()
}

impl Service {
    pub async fn reigning(&self, server: ServerId) -> Result<Option<Reigning>> {
        let last = self.store.last_champion(server).await?.filter(|row| row.fate == Fate::Reigned);
        Ok(last.and_then(|row| {
            let Plaque { name, look, epilogue, .. } = row.plaque?;
            Some(Reigning { name, look, epilogue, owner: row.owner? })
        }))
    }
}
