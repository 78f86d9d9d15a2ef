//! Shinobido's private panels. `tools.rs` draws each.

use crate::engine::rules::CharacterId;
use crate::games::shinobido::play::events::Topic;
use crate::games::shinobido::play::mission::asking::Proposal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    /// Making a battle ready. Its list of foes adds so many copies at a press.
    Encounter {
        copies: u8,
        page: usize,
    },
    /// The rulings on the character in this place, or on them all.
    Rulings(Option<CharacterId>),
    /// The squad's sheets.
    Squad,
    /// A check, as far as it has been put together.
    Check(Proposal),
    /// The rolls of the latest secret check.
    Secret,
    /// Asks how the mission ends.
    Ending,
    /// Asks before a player leaves the mission.
    Leaving,
    /// Those that the reader has sent or been sent in this mission.
    Whispers,
    /// A written mission's plot, for its GM.
    Outline,
    /// Asks with whom a shinobi has a bond.
    Bonds,
    Journal(JournalPage),
    /// Asks before a campaign is ended.
    CampaignEnding,
    /// A later page of a lobby's missions or campaigns.
    Stories(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JournalPage {
    /// Pages count from 0, and go back in time.
    Front(usize),
    Topic(Topic, usize),
    /// By the `key` of its name.
    Subject(Topic, u64),
}
