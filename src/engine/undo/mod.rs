//! Taking a move back: freely while it has changed nothing for anyone, otherwise by consent.

pub mod replay;
pub mod request;

use self::replay::{Replayed, Undoable};
use super::draft::Draft;
use super::draft::checkpoint::{Checkpoint, TakenBack};
use super::journal::notes::Note;
use super::journal::prose::Part;
use super::journal::{Entry, Show, apply_rewordings};
use super::play::Playable;
use super::rules::{CharacterId, Seat};
use super::table::fairness::Caveat;
use super::table::gate::{Person, Rejection};
use super::table::outside::Unsent;
use super::table::seating::PlayedBy;
use super::table::undo_request::{LastUndo, UndoRequest};
use super::table::{Play, Table};
use super::turns::plans;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::ui::control::UndoWish;

/// A wish, with the move that it is about and what taking that back would leave.
pub struct Undo<G: Playable> {
    pub(super) wish: UndoWish,
    /// The table as it was when the journal was read.
    seen_version: u64,
    seen_prompt: u64,
    outcome: Replayed<G>,

    leaves_later_moves: bool,
    /// The seats that the move caused to be asked.
    led_to: Vec<Seat>,
}

/// Whether a move can be taken back, and what is said of it, must give no secret away.
fn is_a_move_in_sight<G: Playable>(entry: &Entry<G>) -> bool {
    (entry.changes_play() || !entry.prose.is_empty()) && !entry.body.is_secret
}

impl<G: Playable> Undo<G> {
    /// `entries` run from the move to take back up to the present, and `befores` has those of them that changed the game.
    pub fn new(
        seen: &Table<G>,
        wish: UndoWish,
        befores: Vec<(u64, Checkpoint<G>)>,
        mut entries: Vec<Entry<G>>,
    ) -> Result<Self, Refusal> {
        apply_rewordings(&mut entries);
        let mut in_force = entries.into_iter().filter(|entry| !entry.undone);
        let undoable = |(seq, before)| Some(Undoable { entry: in_force.find(|entry| entry.seq == seq)?, before });
        let all: Option<Vec<Undoable<G>>> = befores.into_iter().map(undoable).collect();
        let Some([first, later @ ..]) = all.as_deref() else { return Err(refusal!(undo_overtaken)) };
        let outcome = replay::without(first, later, seen).ok_or_else(|| refusal!(not_started))?;

        let asked_in = |play: &Play<G>| Table { play: Some(play.clone()), ..seen.clone() }.asked_seats();
        let asked_before = asked_in(&first.before.play);
        let mut led_to = later.first().map_or_else(|| seen.asked_seats(), |next| asked_in(&next.before.play));
        led_to.retain(|seat| !asked_before.contains(seat));
        Ok(Self {
            wish,
            seen_version: seen.version,
            seen_prompt: seen.prompts.latest_id,
            leaves_later_moves: outcome.is_alone && later.iter().any(|each| is_a_move_in_sight(&each.entry)),
            outcome,
            led_to,
        })
    }

    fn first(&self) -> &Entry<G> {
        &self.outcome.taken_back[0].entry
    }

    fn moves(&self) -> impl Iterator<Item = &Entry<G>> {
        self.outcome.taken_back.iter().map(|each| &each.entry).filter(|entry| is_a_move_in_sight(entry))
    }

    fn is_free_for(&self, person: UserId) -> bool {
        self.moves().all(|entry| !entry.rolled() && !entry.revealed() && entry.author == Some(person))
    }

    /// In the order of their first steps.
    fn takes_from(&self, table: &Table<G>) -> Vec<Seat> {
        let mut seats = Vec::new();
        for entry in self.moves() {
            let stepped = entry.body.steps.iter().filter_map(|step| Some(step.action.as_ref()?.0));
            for seat in stepped.chain(entry.teller()).map(|seat| table.seating.standing_for(seat)) {
                if !seats.contains(&seat) {
                    seats.push(seat);
                }
            }
        }
        seats
    }
}

pub(super) fn undo<G: Playable>(draft: &mut Draft<G>, undo: &Undo<G>, person: &Person) -> Result<(), Refusal> {
    // Votes may cross, but any other change leaves the moves that were read out of date.
    let is_vote = matches!(undo.wish, UndoWish::Agree | UndoWish::Refuse);
    let has_the_same_prompts = draft.table.prompts.latest_id == undo.seen_prompt;
    let only_votes_since = is_vote && !undo.outcome.is_alone && has_the_same_prompts;
    require!(draft.table.version == undo.seen_version + 1 || only_votes_since, undo_overtaken);
    match undo.wish {
        UndoWish::Refuse => request::drop_undo_request(draft, Note::UndoRefused),
        UndoWish::Agree if draft.table.undo_request()?.is_alone && !undo.outcome.is_alone => {
            request::drop_undo_request(draft, Note::UndoLapsed)
        }
        _ if person.referees(&draft.table) => take_back(draft, undo),
        UndoWish::Agree => agree(draft, undo, person.id),
        UndoWish::Mine | UndoWish::Last => ask_to_undo(draft, undo, person.id)?,
    }
    Ok(())
}

pub(super) fn grant_undo<G: Playable>(draft: &mut Draft<G>, undo: Option<&Undo<G>>) -> Result<(), Rejection> {
    let is_current = undo.is_none_or(|undo| draft.table.version == undo.seen_version + 1);
    if !draft.table.has_an_undo_due() || !is_current {
        return Err(Rejection::Stale { undone: false });
    }
    match undo {
        Some(undo) if undo.outcome.is_alone || !draft.table.undo_request()?.is_alone => take_back(draft, undo),
        _ => request::drop_undo_request(draft, Note::UndoLapsed),
    }
    Ok(())
}

fn ask_to_undo<G: Playable>(draft: &mut Draft<G>, undo: &Undo<G>, by: UserId) -> Result<(), Refusal> {
    let mut awaited = draft.table.seating.players();
    awaited.retain(|other| *other != by && draft.table.can_vote(*other));
    if awaited.is_empty() || undo.is_free_for(by) {
        take_back(draft, undo);
        return Ok(());
    }
    require!(draft.table.undo.request.is_none(), undo_asked_already);
    let is_of_anyones_move = undo.wish == UndoWish::Last;
    let reminder_at = draft.now + draft.table.prompts.timing.first_reminder;
    draft.table.undo.request = Some(UndoRequest {
        by,
        at: draft.entry.seq,
        called: awaited.clone(),
        reminders: awaited.iter().map(|voter| (*voter, reminder_at)).collect(),
        awaited,
        is_of_anyones_move,
        is_alone: undo.outcome.is_alone && !is_of_anyones_move,
        takes_from: undo.takes_from(&draft.table),
    });
    draft.show(Show::Summons);
    Ok(())
}

fn agree<G: Playable>(draft: &mut Draft<G>, undo: &Undo<G>, voter: UserId) {
    let Some(request) = &mut draft.table.undo.request else { return };
    request.awaited.retain(|other| *other != voter);
    if request.awaited.is_empty() {
        take_back(draft, undo);
    }
}

fn take_back<G: Playable>(draft: &mut Draft<G>, undo: &Undo<G>) {
    let first = undo.first();
    let Replayed { play, taken_back, befores, .. } = &undo.outcome;
    plans::set_aside_plans_of(draft, |seat| undo.moves().any(|entry| entry.has_a_step_by(seat)));
    if undo.outcome.is_alone {
        close_prompts_after(draft, first, &undo.led_to);
    } else {
        draft.close_prompts();
    }
    let entered: Vec<CharacterId> = draft.table.entered().collect();
    draft.table.play = Some(play.clone());
    let mut had_words = false;
    // The latest first, so that the earliest words are the first to be offered again.
    for Undoable { entry, before } in taken_back.iter().rev() {
        before.changes.take_out_of(&mut draft.table);
        had_words |= give_back_words_of(draft, entry) && !entry.body.is_secret;
    }
    let entries = taken_back.iter().map(|each| each.entry.seq).collect();
    let steps = taken_back.iter().flat_map(|each| &each.entry.body.steps);
    let actions = steps.filter_map(|step| Some(step.action.as_ref()?.1.clone())).collect();
    draft.taken_back = Some(TakenBack { entries, actions, befores: befores.clone() });
    for place in entered {
        if !draft.table.has_entered(place) {
            draft.table.seating.seat_mut(Seat::Character(place)).played_by = PlayedBy::Bot;
        }
    }

    let rolled = undo.moves().any(Entry::rolled);
    let revealed = undo.moves().any(Entry::revealed);
    if rolled || revealed {
        draft.table.fairness.add_caveat(Caveat::UndoneRoll);
    }
    draft.entry.subject = first.author;
    draft.table.undo.last = Some(LastUndo { from: first.seq, at: draft.entry.seq });
    draft.table.undo.request = None;
    let verb = first_verb(&draft.table, first).unwrap_or_default();
    draft.note(Note::Undone { from: first.seq, verb, rolled, revealed, had_words, alone: undo.leaves_later_moves });
    draft.show(Show::Post);
}

/// False if it has none. A message that its author typed is still in the thread, and can be used again.
fn give_back_words_of<G: Playable>(draft: &mut Draft<G>, entry: &Entry<G>) -> bool {
    let Some(by) = entry.author.filter(|_| !entry.body.is_typed_in_thread) else { return false };
    for part in [Part::Addition, Part::Narration] {
        if let Some(text) = entry.prose.get(part) {
            draft.give_back(Unsent { by, text: text.to_owned(), is_on_offer: part == Part::Narration });
        }
    }
    entry.prose.get(Part::Narration).is_some()
}

/// Those of the seats that moved in this entry, that it led to, or that are in its story.
fn close_prompts_after<G: Playable>(draft: &mut Draft<G>, entry: &Entry<G>, led_to: &[Seat]) {
    let strands = replay::strands(entry);
    draft.close_prompts_of(|table, seat| {
        let is_in_its_story = G::signpost(table, seat).is_some_and(|(strand, _)| strands.contains(&strand));
        entry.has_a_step_by(seat) || led_to.contains(&seat) || is_in_its_story
    });
}

/// The `do` of an entry's first step, as a script would have it.
fn first_verb<G: Playable>(table: &Table<G>, entry: &Entry<G>) -> Option<String> {
    let (by, action) = entry.first_action()?;
    G::write_step(&table.cast, *by, action)["do"].as_str().map(str::to_owned)
}
