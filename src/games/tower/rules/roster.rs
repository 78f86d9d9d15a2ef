//! The bot's guards as the rules know them, and which of them a Saga's stairs lead to.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Quirk, Stair, Stairs, Style, TOP};
use crate::core::choice::mix;
use crate::core::content::ContentId;
use crate::engine::rules::CharacterId;
use crate::games::assets::{self, asset};

/// A climb by the book meets only the first so many of each floor's guards.
const GUARDS_BY_THE_BOOK: usize = 4;
/// One stair in this many is uncanny.
const UNCANNY_ONE_IN: u64 = 4;

/// Above the place of any guard of ours, and above any `ContentId`.
const OF_A_PACK: u64 = 1 << 32;

/// A guard or a Warlord: one of ours by its place in `assets/tower/guards.toml`, or one of a pack's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GuardId(u64);

#[derive(Clone, Copy, Deserialize)]
pub struct Listed {
    #[serde(skip)]
    pub id: GuardId,
    pub floor: u8,
    pub quirk: Option<Quirk>,
}

#[derive(Deserialize)]
struct Ours {
    guards: Vec<Named>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
    #[serde(flatten)]
    listed: Listed,
}

/// A script calls our guards by name, so they are part of its format. It needs no pack: a stair there states its quirk.
static OURS: LazyLock<Ours> = LazyLock::new(|| asset(assets::text!("tower/guards.toml")));

impl GuardId {
    pub fn named(name: &str) -> Option<Self> {
        (0..).zip(&OURS.guards).find(|(_, guard)| guard.name == name).map(|(place, _)| Self(place))
    }

    pub fn of_a_pack(ContentId(id): ContentId) -> Self {
        Self(OF_A_PACK | u64::from(id))
    }

    pub(super) fn name(self) -> Option<&'static str> {
        OURS.guards.get(usize::try_from(self.0).ok()?).map(|guard| guard.name.as_str())
    }
}

fn ours_on(floors: RangeInclusive<u8>) -> impl Iterator<Item = Listed> {
    let all = (0..).zip(&OURS.guards).map(|(place, guard)| Listed { id: GuardId(place), ..guard.listed });
    all.filter(move |guard| floors.contains(&guard.floor))
}

/// Our guards, and a game's own.
#[derive(Default)]
pub struct Roster {
    pub of_packs: Vec<Listed>,
}

impl Roster {
    fn own_on(&self, floors: RangeInclusive<u8>) -> impl Iterator<Item = Listed> {
        self.of_packs.iter().copied().filter(move |guard| floors.contains(&guard.floor))
    }

    /// Whom a game with this salt puts in a fighter's way, where there are no stairs to choose. On a floor that has any of
    /// its own, it is one of those half of the time.
    pub fn by_the_book(&self, salt: u64, floor: u8, against: CharacterId) -> Listed {
        let lot = |purpose| mix(salt + u64::from(floor), purpose) as usize + against.0;
        let mut guards: Vec<Listed> = self.own_on(floor..=floor).collect();
        if guards.is_empty() || lot("own") % 2 == 1 {
            guards = ours_on(floor..=floor).take(GUARDS_BY_THE_BOOK).collect();
        }
        guards[lot("guard") % guards.len()]
    }

    pub fn warlord(&self, salt: u64) -> Listed {
        self.by_the_book(salt, TOP, CharacterId::FIRST)
    }

    /// The bot's stairs up to a floor. They lead to the guards that have been met least often, a game's own before ours,
    /// and to two different quirks.
    pub fn stairs(
        &self,
        style: Style,
        salt: u64,
        (fighter, floor): (CharacterId, u8),
        times_met: impl Fn(GuardId) -> u32,
    ) -> Stairs {
        let leading_to = |guard: Listed| Stair { guard: Some(guard.id), quirk: guard.quirk, ..Stair::default() };
        if floor == style.top() {
            return Stairs::one(leading_to(self.warlord(salt)));
        }
        let lot = |guard: Listed, purpose: &str| mix(salt ^ mix(guard.id.0 << 8 | fighter.0 as u64, "guard"), purpose);
        // The first floor is where a newcomer learns to fight.
        let stair =
            |guard| Stair { uncanny: floor > 1 && lot(guard, "uncanny") % UNCANNY_ONE_IN == 0, ..leading_to(guard) };
        let floors = stood_for(style, floor);
        let mut guards: Vec<Listed> = self.own_on(floors.clone()).chain(ours_on(floors)).collect();
        guards.sort_by_cached_key(|guard| (times_met(guard.id), guard.id.0 < OF_A_PACK, lot(*guard, "stair")));
        let other = guards.iter().copied().find(|guard| guard.quirk != guards[0].quirk);
        Stairs { first: stair(guards[0]), second: other.map(stair) }
    }
}

/// Each floor of a short Saga stands for several.
fn stood_for(style: Style, floor: u8) -> RangeInclusive<u8> {
    match (style, floor) {
        (Style::ShortSaga, 1) => 1..=3,
        (Style::ShortSaga, 2) => 4..=6,
        (Style::ShortSaga, _) => 7..=8,
        _ => floor..=floor,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_floor_has_guards_for_the_book_and_two_more_for_a_saga() {
        for floor in 1..TOP {
            assert!(ours_on(floor..=floor).count() >= GUARDS_BY_THE_BOOK + 2, "floor {floor}");
        }
    }

    #[test]
    fn each_warlord_has_a_quirk_of_his_own_and_every_quirk_is_used() {
        let holders = |quirk| ours_on(1..=TOP).filter(|guard| guard.quirk == quirk).count();
        assert_eq!(ours_on(TOP..=TOP).map(|warlord| holders(warlord.quirk)).collect::<Vec<_>>(), [1, 1, 1]);
        assert!(Quirk::VARIANTS.iter().all(|quirk| holders(Some(*quirk)) > 0));
    }
}
