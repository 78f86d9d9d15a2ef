//! An undo that waits for consent: who may ask and answer, whom it waits for, and how it ends.

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::gate::{Person, Right};
use crate::ui::control::UndoWish;

pub fn right<G: Game>(table: &Table<G>, wish: UndoWish) -> Result<Right, Refusal> {
    table.check_playing()?;
    Ok(match wish {
        UndoWish::Mine => Right::InPlayOrGm,
        UndoWish::Last => Right::Gm,
        UndoWish::Agree | UndoWish::Refuse => {
            let request = table.undo_request()?;
            let mut people = request.awaited.clone();
            if wish == UndoWish::Refuse {
                people.push(request.by);
            }
            Right::RefereeOrOneOf { people, otherwise: refusal!(undo_not_yours) }
        }
    })
}

/// Whose last move a wish is about. None means the last move of all.
pub fn mover<G: Game>(table: &Table<G>, person: &Person, wish: UndoWish) -> Result<Option<UserId>, Refusal> {
    let only_referees = person.referees(table) && table.seating.playing_seats(person.id).is_empty();
    Ok(match wish {
        UndoWish::Mine if only_referees => None,
        UndoWish::Mine => Some(person.id),
        UndoWish::Last => None,
        UndoWish::Agree | UndoWish::Refuse => table.undo_request()?.mover(),
    })
}

/// Whoever asks before the last undo has even been shown means that same undo.
pub fn check_last_was_shown<G: Game>(table: &Table<G>, delivered: u64) -> Result<(), Refusal> {
    require!(table.undo.last.is_none_or(|last| last.at <= delivered), undo_overtaken);
    Ok(())
}

/// The thread is told why, if there was one.
pub fn drop_undo_request<G: Game>(draft: &mut Draft<G>, why: Note) {
    if draft.table.undo.request.take().is_some() {
        draft.strand = None;
        draft.note(why);
        draft.show(Show::Card);
    }
}

/// For when seats may have changed hands.
pub fn review_voters<G: Game>(draft: &mut Draft<G>) {
    let Some(mut request) = draft.table.undo.request.clone() else { return };
    if !draft.table.seating.is_at_table(request.by) && !request.is_of_anyones_move {
        return drop_undo_request(draft, Note::UndoDropped);
    }
    request.awaited.retain(|voter| draft.table.can_vote(*voter));
    request.reminders.retain(|(voter, _)| request.awaited.contains(voter));
    if draft.table.voters() != request.awaited {
        draft.show(Show::Card);
    }
    draft.table.undo.request = Some(request);
}

/// For when the prompts have changed.
pub fn review_undo_request<G: Game>(draft: &mut Draft<G>) {
    let Some(request) = &draft.table.undo.request else { return };
    let has_its_author_moved = draft.entry.changes_play() && draft.entry.author == Some(request.by);
    if has_its_author_moved || (!request.is_alone && (draft.entry.changes_play() || !draft.table.has_an_undo_due())) {
        drop_undo_request(draft, Note::UndoDropped);
    }
}
