//! The only list of games.

mod assets;
pub mod packs;
pub mod shinobido;
pub mod simulation;
#[cfg(test)]
mod table_tests;
#[cfg(test)]
#[path = "../../tests/third_game/mod.rs"]
pub mod third_game;
pub mod tower;

use strum::VariantArray;

use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::rules::Rules;
use crate::engine::rules::script::{Script, ScriptError};
use crate::engine::table::game::Game;
use crate::engine::table::sheet::{CharacterSheet, SheetKey};
use crate::ui::control::GameTag;
use crate::view::game::Showable;
use crate::view::game::capabilities::ServerDefaults;
use crate::view::game::parts::Topic;
use crate::view::home::help;

/// The hall's table has no column for the game, so it is one game's.
pub mod hall {
    pub use super::tower::play::hall::{HallPage, PAGE_LENGTH, RISES_ONE_IN, death, victories};
    pub use super::tower::view::hall::{best_of_the_week, card, on_the_home_card, to_the_deposed};
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub enum GameKind {
    #[default]
    Tower,
    Shinobido,
    #[cfg(test)]
    Stones,
}

/// Runs generic code for the game of this kind: `by_kind!(kind, G => something::<G>())`.
macro_rules! by_kind {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::games::GameKind::Tower => {
                type $game = $crate::games::tower::rules::Climb;
                $body
            }
            $crate::games::GameKind::Shinobido => {
                type $game = $crate::games::shinobido::rules::Shinobido;
                $body
            }
            #[cfg(test)]
            $crate::games::GameKind::Stones => {
                type $game = $crate::games::third_game::Contest;
                $body
            }
        }
    };
}
pub(crate) use by_kind;

/// Each game's pages of `/help`, and then those that they share.
pub fn help_topics() -> impl Iterator<Item = &'static Topic> {
    GameKind::all().flat_map(GameKind::help).chain(help::SHARED)
}

/// Each game that a server can set defaults for.
pub fn server_defaults() -> Vec<(GameTag, &'static dyn ServerDefaults)> {
    GameKind::all().filter_map(|kind| by_kind!(kind, G => Some((G::TAG, G::DEFAULTS?)))).collect()
}

/// The keys that a sheet's file may have, whichever game it is for.
pub fn sheet_keys() -> Vec<SheetKey> {
    let keys = |kind| by_kind!(kind, G => <G as Game>::Sheet::KEYS);
    GameKind::all().flat_map(keys).copied().collect()
}

impl GameKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        by_kind!(self, G => G::GAME)
    }

    pub fn help(self) -> &'static [Topic] {
        by_kind!(self, G => G::HELP)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name() == name)
    }

    pub fn tagged(tag: GameTag) -> Result<Self, Refusal> {
        Self::all().find(|kind| by_kind!(kind, G => G::TAG) == tag).ok_or_else(|| refusal!(unknown_control))
    }

    /// The game that a script says it is of.
    pub fn of_script(script: &Script) -> Result<Self, ScriptError> {
        let name: String = script.part("game")?;
        let known: Vec<String> = Self::all().map(|kind| format!("\"{}\"", kind.name())).collect();
        Self::named(&name).ok_or_else(|| {
            ScriptError::new("game", refusal!(unknown_game, name = text::echo(&name), known = known.join(" or ")))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_games_or_help_topics_share_a_name_or_a_tag() {
        for kind in GameKind::all() {
            assert_eq!(GameKind::named(kind.name()), Some(kind));
            assert_eq!(GameKind::tagged(by_kind!(kind, G => G::TAG)), Ok(kind));
        }
        let tags: HashSet<u32> = help_topics().map(|topic| topic.tag).collect();
        assert_eq!(tags.len(), help_topics().count());
    }
}
