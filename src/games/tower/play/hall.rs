//! What a climb leaves to its server: the throne and the hall of fame.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::variety::{Ascent, Variety};
use crate::core::ids::UserId;
use crate::core::language::Language;
use crate::engine::flavour::lines::fill;
use crate::engine::journal::{Entry, Words};
use crate::engine::rules::{ByCharacter, CharacterId};
use crate::engine::table::Table;
use crate::engine::table::fairness::Caveat;
use crate::engine::table::outside::{HallEntry, HallSelection};
use crate::games::tower::rules::{Climb, Outcome, Sheet, Status, Style, Technique};

/// The plaques on a page of the hall.
pub const PAGE_LENGTH: u32 = 5;

/// One of the server's dead rises in about one new Saga in this many.
pub const RISES_ONE_IN: u64 = 3;

/// The hall stores these by name.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    Reigned,
    Abdicated,
    Dead,
    Broken,
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub enum HallList {
    #[default]
    Champions,
    Highest,
    Fallen,
    /// The first tries at this week's Tower.
    Week,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HallPage {
    pub list: HallList,
    /// From 0.
    pub number: u32,
    /// None stands for that of the server's latest climb.
    pub style: Option<Style>,
}

/// How a fighter is remembered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plaque {
    pub name: String,
    pub look: String,
    pub epilogue: String,
    #[serde(rename = "marks")]
    pub caveats: Vec<Caveat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_of_a_harder_ascent: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_met_a_packs_guard: bool,
    /// That of its game.
    #[serde(default)]
    pub language: Language,
    /// Only the dead keep them, to rise with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub techniques: Option<[Technique; 3]>,
}

/// The champion who holds a server's throne.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reigning {
    pub name: String,
    pub look: String,
    pub epilogue: String,
    pub owner: UserId,
}

/// The fates of those who won.
pub fn victories() -> Vec<&'static str> {
    vec![Fate::Reigned.into(), Fate::Abdicated.into()]
}

/// The fate of those who may rise.
pub fn death() -> &'static str {
    Fate::Dead.into()
}

impl HallPage {
    /// In this division's style, unless it has one already.
    pub fn or_of_division(self, division: Option<&str>) -> Self {
        Self { style: self.style.or_else(|| division?.parse().ok()), ..self }
    }

    pub fn division(self) -> &'static str {
        self.style.unwrap_or_default().into()
    }

    pub fn selection(self) -> HallSelection {
        match self.list {
            HallList::Champions => HallSelection::Latest { fates: victories() },
            HallList::Week => HallSelection::OfTheWeek { victories: victories() },
            HallList::Highest => HallSelection::Highest { victories: victories() },
            HallList::Fallen => HallSelection::Latest { fates: vec![Fate::Dead.into(), Fate::Broken.into()] },
        }
    }
}

/// None once its owner is erased.
pub fn read(entry: &HallEntry) -> Option<(Fate, Plaque)> {
    let fate = entry.fate.parse().ok()?;
    let plaque = serde_json::from_str(entry.plaque.as_ref()?).ok()?;
    Some((fate, plaque))
}

/// Nobody reigns if the latest champion walked away, or has been erased.
pub fn reigning(champion: &HallEntry) -> Option<Reigning> {
    let (Fate::Reigned, Plaque { name, look, epilogue, .. }) = read(champion)? else { return None };
    Some(Reigning { name, look, epilogue, owner: champion.owner? })
}

fn fate(climb: &Climb, place: CharacterId) -> Fate {
    match (climb.outcome(), climb.fighters()[place].status) {
        (Some(Outcome::Reign(champion)), _) if champion == place => Fate::Reigned,
        (Some(Outcome::Abdicate(champion)), _) if champion == place => Fate::Abdicated,
        (_, Status::Dead) => Fate::Dead,
        (_, Status::Broken) => Fate::Broken,
        (_, Status::Standing | Status::Left) => Fate::Left,
    }
}

fn epilogue(last: &Entry<Climb>, champion: &Sheet, owner: Option<UserId>) -> String {
    match last.body.story.iter().rev().find_map(|item| item.words.first()) {
        Some(Words::Stock(line)) => fill(line, &[("actor", &champion.name)]),
        // A plaque is erased with its owner, so it holds nobody else's prose; nor a message, which may be withdrawn.
        Some(Words::Typed(part)) if last.author == owner && !last.body.is_typed_in_thread => {
            last.prose.get(*part).unwrap_or_default().to_owned()
        }
        _ => String::new(),
    }
}

/// One for each fighter, unless the game was ended early. A first try at the week's Tower counts even then.
pub(super) fn entries(table: &Table<Climb>, last: &Entry<Climb>) -> Vec<HallEntry> {
    let Variety { week, ascent, has_met_a_packs_guard, .. } = table.table_state.variety;
    let Some(climb) = table.rules().filter(|climb| climb.outcome().is_some() || week.is_some()) else {
        return Vec::new();
    };
    let entry = |(place, sheet): (CharacterId, &Sheet)| {
        let fate = fate(climb, place);
        let owner = table.seating.owner(place);
        let has_won = matches!(fate, Fate::Reigned | Fate::Abdicated);
        let plaque = Plaque {
            name: sheet.name.clone(),
            look: sheet.look.clone(),
            epilogue: if has_won { epilogue(last, sheet, owner) } else { String::new() },
            caveats: table.fairness.caveats().to_vec(),
            is_of_a_harder_ascent: ascent == Some(Ascent::Harder),
            language: table.content.language,
            has_met_a_packs_guard,
            techniques: (fate == Fate::Dead).then(|| sheet.techniques.clone()),
        };
        let fighter = &climb.fighters()[place];
        HallEntry {
            owner,
            division: <&str>::from(climb.style()).to_owned(),
            fate: <&str>::from(fate).to_owned(),
            height: fighter.height(),
            week,
            plaque: owner.map(|_| json!(plaque).to_string()),
        }
    };
    table.cast.with_ids().map(entry).collect()
}
