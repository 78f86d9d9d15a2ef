//! The bot's guards as the rules know them, and which of them a Saga's stairs lead to.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Quirk, Stair, Stairs, Style, TOP};
use crate::core::choice::mix;
use crate::engine::rules::CharacterId;
use crate::games::assets::asset;

/// A climb by the book meets only the first of each floor's guards.
const GUARDS_BY_THE_BOOK: usize = 4;
/// One stair in this many is uncanny.
const UNCANNY_ONE_IN: u64 = 4;

#[derive(Deserialize)]
struct Roster {
    guards: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    floor: u8,
    name: String,
    quirk: Quirk,
}

static ROSTER: LazyLock<Roster> = LazyLock::new(|| asset(include_str!("../../../../assets/tower/guards.toml")));

/// A guard or a Warlord, by its place in `assets/tower/guards.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GuardId(pub(crate) usize);

impl GuardId {
    pub(super) fn named(name: &str) -> Option<Self> {
        ROSTER.guards.iter().position(|guard| guard.name == name).map(Self)
    }

    pub(super) fn name(self) -> Option<&'static str> {
        ROSTER.guards.get(self.0).map(|guard| guard.name.as_str())
    }

    fn quirk(self) -> Quirk {
        ROSTER.guards[self.0].quirk
    }

    /// Whom a game with this salt puts in a fighter's way, where there are no stairs to choose.
    pub(crate) fn by_the_book(salt: u64, floor: u8, against: CharacterId) -> Self {
        let guards: Vec<Self> = of_floors(floor..=floor).take(GUARDS_BY_THE_BOOK).collect();
        guards[(mix(salt + u64::from(floor), "guard") as usize + against.0) % guards.len()]
    }

    pub(crate) fn warlord(salt: u64) -> Self {
        Self::by_the_book(salt, TOP, CharacterId::FIRST)
    }
}

fn of_floors(floors: RangeInclusive<u8>) -> impl Iterator<Item = GuardId> {
    let places = ROSTER.guards.iter().enumerate().filter(move |(_, guard)| floors.contains(&guard.floor));
    places.map(|(place, _)| GuardId(place))
}

/// Each floor of a short Saga stands for several.
fn candidates(style: Style, floor: u8) -> Vec<GuardId> {
    let floors = match (style, floor) {
        (Style::ShortSaga, 1) => 1..=3,
        (Style::ShortSaga, 2) => 4..=6,
        (Style::ShortSaga, _) => 7..=8,
        _ => floor..=floor,
    };
    of_floors(floors).collect()
}

/// The bot's stairs up to a floor. They lead to the guards that have been met least often, and to two different quirks.
pub fn stairs(
    style: Style,
    salt: u64,
    (fighter, floor): (CharacterId, u8),
    times_met: impl Fn(GuardId) -> u32,
) -> Stairs {
    let leading_to = |guard: GuardId| Stair { guard: Some(guard), quirk: Some(guard.quirk()), ..Stair::default() };
    if floor == style.top() {
        return Stairs::one(leading_to(GuardId::warlord(salt)));
    }
    let lot = |guard: GuardId, purpose: &str| mix(salt ^ mix((guard.0 << 8 | fighter.0) as u64, "guard"), purpose);
    // The first floor is where a newcomer learns to fight.
    let stair =
        |guard| Stair { uncanny: floor > 1 && lot(guard, "uncanny") % UNCANNY_ONE_IN == 0, ..leading_to(guard) };

    let mut guards = candidates(style, floor);
    guards.sort_by_cached_key(|guard| (times_met(*guard), lot(*guard, "stair")));
    let other = guards.iter().copied().find(|guard| guard.quirk() != guards[0].quirk());
    Stairs { first: stair(guards[0]), second: other.map(stair) }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_floor_has_guards_for_the_book_and_two_more_for_a_saga() {
        for floor in 1..TOP {
            assert!(of_floors(floor..=floor).count() >= GUARDS_BY_THE_BOOK + 2, "floor {floor}");
        }
    }

    #[test]
    fn each_warlord_has_a_quirk_of_his_own_and_every_quirk_is_used() {
        let holders = |quirk: Quirk| ROSTER.guards.iter().filter(|guard| guard.quirk == quirk).count();
        assert_eq!(of_floors(TOP..=TOP).map(|warlord| holders(warlord.quirk())).collect::<Vec<_>>(), [1, 1, 1]);
        assert!(Quirk::VARIANTS.iter().all(|quirk| holders(*quirk) > 0));
    }
}
