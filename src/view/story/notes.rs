//! What happens at the table and not in the game, in words.

use crate::engine::journal::Entry;
use crate::engine::journal::notes::Note;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::Token;
use crate::ui::wording::{self, blocks};
use crate::view::common::lists::in_a_list;
use crate::view::common::people::seat_name;
use crate::view::common::tones::tone_name;
use crate::view::game::Showable;
use crate::view::game::parts::Introduction;

/// The start of the thread, with each player's character face to face.
fn began<G: Showable>(table: &Table<G>) -> Document {
    let Introduction { opening, cast, .. } = G::introduction(table);
    let players = cast.into_iter().filter(|member| member.opens_the_story);
    let players: Document = players.map(|member| Block::Words(member.speaker, member.about)).collect();
    document![opening, blocks!(note_sealed, commitment = &table.fairness.commitment), players]
}

pub(super) fn noted<G: Showable>(table: &Table<G>, entry: &Entry<G>, note: &Note) -> Document {
    let name = |seat: &Seat| seat_name(table, *seat);
    let by = wording::person(entry.author);
    let subject = || wording::person(entry.subject);
    match note {
        Note::Began => began(table),
        Note::Said(_) | Note::SaidAs(_) | Note::Told { .. } | Note::Unreadable => Document::default(),
        Note::Reworded { .. } => blocks!(note_reworded, by = by),
        Note::Whispered { .. }
        | Note::Disclosed { .. }
        | Note::Pictured(_)
        | Note::Withdrew { .. }
        | Note::Cheered { .. } => Document::default(),
        Note::Cheers(count) => blocks!(note_cheers, count = *count),
        Note::Withdrawn => blocks!(note_withdrawn),
        Note::Titled => entry.title().map(|title| blocks!(note_titled, by = by, title = title)).unwrap_or_default(),
        Note::RemovedFromLobby => blocks!(note_removed_from_lobby, by = by),
        Note::Ended => blocks!(note_ended, by = by),
        Note::Planned(seat) => blocks!(note_planned, name = name(seat)),
        Note::OrderActed(seat) => blocks!(note_order_acted, name = name(seat)),
        Note::Answered(seats) => blocks!(note_answered, names = in_a_list(seats.iter().map(name).collect())),
        Note::Autopilot { seat, on } => blocks!(note_autopilot, by = by, name = name(seat), on = *on),
        Note::Away(Some(until)) => blocks!(note_away, person = subject(), until = Token::Date(*until)),
        Note::Away(None) => blocks!(note_back, person = subject()),
        Note::TimedOut(seat) => blocks!(note_timed_out, name = name(seat)),
        Note::Paused(paused) => blocks!(note_paused, by = by, paused = *paused),
        Note::Tone(tone) => blocks!(note_tone, by = by, tone = tone_name(*tone)),
        Note::Stalled => blocks!(note_stalled),
        Note::Stuck => blocks!(note_stuck),
        Note::PlanUnsent(seat) => blocks!(note_plan_unsent, name = name(seat)),
        Note::Undone { verb, rolled, revealed, had_words, alone, .. } => document![
            blocks!(note_undone, by = subject(), verb = verb, rolled = *rolled, revealed = *revealed, alone = *alone),
            had_words.then(|| blocks!(note_words_undone)),
        ],
        Note::UndoDropped => blocks!(note_undo_dropped),
        Note::Leaving(seat) => blocks!(note_leaving, name = name(seat)),
        Note::NewHost => blocks!(note_new_host, person = subject()),
        Note::UndoRefused => blocks!(note_undo_refused, by = by),
        Note::UndoLapsed => blocks!(note_undo_lapsed),
        Note::Nudged => blocks!(note_nudged, by = by),
        Note::MovedFor(seat) => blocks!(note_moved_for, by = by, name = name(seat)),
        Note::Handed { seat: Seat::Gm, to_bot } => blocks!(note_new_gm, bot = *to_bot, person = subject()),
        Note::Handed { seat, to_bot: true } => blocks!(note_handed_to_bot, by = by, name = name(seat)),
        Note::Handed { seat, to_bot: false } => blocks!(note_handed, by = by, name = name(seat), person = subject()),
        Note::Removed(seat) => blocks!(note_removed, by = by, name = name(seat)),
        Note::Appointed => blocks!(note_appointed, by = by, person = subject()),
        Note::Corrected => blocks!(note_corrected, by = by),
        Note::Erased => blocks!(note_erased),
        Note::Resumed => blocks!(note_resumed, by = by),
    }
}
