//! The Tower's three styles, and the foes that each has.

use serde::{Deserialize, Serialize};

use super::state::Throne;
use super::turn::{OpenTurn, Phase};
use super::{Climb, Event, Fight, Tracks, Turn};
use crate::engine::rules::CharacterId;

/// The Warlord's floor, in a tower of full height.
pub const TOP: u8 = 9;

/// The Kung-Fu, Chi and Gu of the foe on each floor. They were found by simulation (docs/figures.md).
const SAGA_FOES: [(u8, u8, u8); 9] =
    [(1, 2, 0), (2, 3, 0), (3, 3, 0), (4, 4, 0), (4, 5, 0), (4, 5, 0), (5, 5, 1), (5, 5, 1), (5, 5, 3)];
const SHORT_SAGA_FOES: [(u8, u8, u8); 4] = [(1, 2, 0), (2, 3, 0), (3, 4, 0), (4, 4, 3)];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    #[default]
    Book,
    Saga,
    /// Three floors and the Warlord, with no flashbacks, and no breath between floors.
    ShortSaga,
}

impl Style {
    pub fn is_book(&self) -> bool {
        *self == Self::Book
    }

    pub fn is_saga(self) -> bool {
        !self.is_book()
    }

    pub(crate) fn has_flashbacks(self) -> bool {
        self != Self::ShortSaga
    }

    /// The Warlord's floor.
    pub fn top(self) -> u8 {
        if self == Self::ShortSaga { SHORT_SAGA_FOES.len() as u8 } else { TOP }
    }

    /// The levels and Gu of the Tower's side on a floor.
    pub(crate) fn foe_on(self, floor: u8) -> (Tracks, u8) {
        let (kung_fu, chi, gu) = match self {
            Self::Book => (floor, floor.min(6), floor.saturating_sub(6)),
            Self::Saga => SAGA_FOES[usize::from(floor) - 1],
            Self::ShortSaga => SHORT_SAGA_FOES[usize::from(floor) - 1],
        };
        (Tracks::new(kung_fu, chi, 0), gu)
    }
}

impl Turn<'_> {
    pub(super) fn may_restyle(self) -> bool {
        !self.is_group()
            && self.fighters[CharacterId::FIRST].cleared == 0
            && self.fight().is_none_or(Fight::before_first_roll)
    }
}

impl Climb {
    pub(super) fn restyle(&mut self, style: Style, events: &mut Vec<Event>) {
        self.style = style;
        self.throne = Throne::of(style);
        self.fighters[CharacterId::FIRST].floor = 0;
        self.fighters[CharacterId::FIRST].stairs = None;
        self.turns = vec![OpenTurn::new(CharacterId::FIRST, Phase::Move)];
        events.push(Event::Restyled(style));
    }
}
