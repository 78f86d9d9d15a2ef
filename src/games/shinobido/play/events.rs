//! The parts of the story that the rules know nothing of.

use serde::{Deserialize, Serialize};

use crate::engine::rules::CharacterId;
use crate::games::shinobido::play::moves::Change;
use crate::games::shinobido::rules::Action;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayEvent {
    Modifier {
        whom: CharacterId,
        modifier: i8,
    },
    /// An action whose dice wait for the GM.
    Described {
        by: CharacterId,
        action: Action,
    },
    Judged {
        whom: CharacterId,
        modifier: i8,
    },
    /// This shinobi's action can no longer be rolled.
    Lapsed(CharacterId),
    /// Its words are a title, stakes or the like, for the event that follows it.
    Label,
    /// Part of a written mission, which may name one of the squad.
    Narrated {
        text: String,
        actor: Option<CharacterId>,
    },
    /// What a campaign's mission opens with.
    Previously,
    /// Its words are the player's, and then any name for a scar.
    Changed {
        by: CharacterId,
        change: Change,
    },
    Bonded {
        by: CharacterId,
        with: CharacterId,
    },
    CalledOn {
        by: CharacterId,
        with: CharacterId,
    },
    Revealed {
        whom: CharacterId,
        by_name: bool,
    },
    /// The entry's private prose is part of a campaign's journal.
    Jotted {
        topic: Topic,
        is_private: bool,
    },
    CampaignEnded,
}

/// A part of a campaign's journal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    People,
    Places,
    LooseEnds,
    /// A player's own.
    Notes,
}
