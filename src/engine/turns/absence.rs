//! What a table does when one of its players goes away, and when they come back.

use crate::core::ids::UserId;
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::table::absence::Cover;
use crate::engine::table::gate::Rejection;
use crate::engine::table::seating::PlayedBy;

pub fn heed_absence<G: Playable>(draft: &mut Draft<G>, person: UserId, has_a_new_day: bool) -> Result<(), Rejection> {
    if draft.table.is_over() || !draft.table.seating.is_at_table(person) {
        return Err(Rejection::Stale { undone: false });
    }
    if end_cover(draft, person) {
        let own: Vec<u64> = draft.table.prompts_for(person).map(|prompt| prompt.id).collect();
        draft.table.prompts.restart_clocks_of(&own, draft.now);
    }
    if !has_a_new_day || draft.table.seating.players().iter().all(|player| *player == person) {
        draft.entry.body.show = Show::Quiet;
    } else {
        draft.entry.subject = Some(person);
        draft.note(Note::Away(draft.table.away_until(person)));
        draft.show(Show::Post);
    }
    Ok(())
}

/// Someone who is away, and plays here all the same, has their seats back.
pub fn decline_cover<G: Playable>(draft: &mut Draft<G>, person: UserId) {
    end_cover(draft, person);
    if draft.table.away_until(person).is_some() {
        draft.table.covers.push(Cover { person, is_covered: false, is_declined: true });
    }
}

/// False if the table knew of no absence of theirs.
fn end_cover<G: Playable>(draft: &mut Draft<G>, person: UserId) -> bool {
    let Some(cover) = draft.table.covers.extract_if(.., |cover| cover.person == person).last() else {
        return false;
    };
    if cover.is_covered {
        draft.table.seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
    }
    true
}

/// Gives seats back to those who have returned, and has the bot play for those who asked while they have company.
pub fn review_absences<G: Playable>(draft: &mut Draft<G>) {
    for Cover { person, .. } in draft.table.covers.clone() {
        if draft.table.away_until(person).is_none() {
            end_cover(draft, person);
            draft.show(Show::Quiet);
        }
    }
    for (person, away) in draft.table.absent().collect::<Vec<_>>() {
        let fresh = Cover { person, is_covered: false, is_declined: false };
        let mut cover = draft.table.cover_of(person).cloned().unwrap_or(fresh);
        let is_wanted = away.bot_plays && !cover.is_declined && draft.table.has_company_for(person);
        let seating = &mut draft.table.seating;
        if is_wanted && !cover.is_covered {
            cover.is_covered = seating.replace(PlayedBy::Person(person), PlayedBy::Autopilot(person));
        } else if cover.is_covered && !is_wanted {
            seating.replace(PlayedBy::Autopilot(person), PlayedBy::Person(person));
            cover.is_covered = false;
        }
        draft.table.covers.retain(|other| other.person != person);
        draft.table.covers.push(cover);
    }
}
