//! The changes that the bot makes to a table by itself.

use super::{erasure, lobby};
use crate::core::ids::{SheetId, UserId};
use crate::engine::draft::Draft;
use crate::engine::play::Playable;
use crate::engine::settings::PersonalSettings;
use crate::engine::table::game::HoldsWords;
use crate::engine::table::gate::Rejection;
use crate::engine::turns::reminders::{self, Deadline};
use crate::engine::turns::{absence, answering};

pub enum BotAction {
    MeetDeadline(Deadline),
    /// Gives everyone fresh time, after a while in which they could not move.
    RestartClocks,
    /// Lets the bots go on from where the last commit stopped them.
    PlayOn,
    /// `present` is the person whose request has brought its turn.
    PlayAPlan {
        present: Option<UserId>,
    },
    Erase(UserId),
    /// Deletes any copy of words that this person has withdrawn from another game.
    Unquote(UserId, String),
    Rest(SheetId),
    /// This person has changed their absence. The thread is told only of a new day of return.
    HeedAbsence {
        person: UserId,
        has_a_new_day: bool,
    },
    HeedSettings(UserId, PersonalSettings),
}

impl BotAction {
    pub(super) fn apply<G: Playable>(&self, draft: &mut Draft<G>) -> Result<(), Rejection> {
        match self {
            Self::MeetDeadline(deadline) => reminders::meet_deadline(draft, deadline)?,
            Self::RestartClocks => draft.table.prompts.restart_clocks(draft.now),
            Self::PlayOn => {}
            Self::PlayAPlan { present } => {
                draft.present = *present;
                if !answering::play_a_plan(draft)? {
                    return Err(Rejection::Stale { undone: false });
                }
            }
            Self::HeedSettings(person, settings) => reminders::heed_settings(draft, *person, settings)?,
            Self::HeedAbsence { person, has_a_new_day } => absence::heed_absence(draft, *person, *has_a_new_day)?,
            Self::Rest(sheet) => lobby::rest(draft, *sheet)?,
            Self::Unquote(person, words) => {
                draft.table.table_state.reword(*person, words, None)?;
                draft.show_nothing();
            }
            Self::Erase(person) => erasure::erase(draft, *person),
        }
        Ok(())
    }
}
