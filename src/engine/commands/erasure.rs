//! A person's part in a game: a copy of it, and erasing it without breaking the game for anyone else.

use serde_json::{Value, json};

use crate::core::ids::UserId;
use crate::core::refusal::plain;
use crate::engine::draft::Draft;
use crate::engine::journal::notes::Note;
use crate::engine::journal::{Entry, Show};
use crate::engine::play::Playable;
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::game::HoldsWords;
use crate::engine::table::seating::PlayedBy;
use crate::engine::undo::request;

fn characters_owned_by<G: Playable>(table: &Table<G>, person: UserId) -> Vec<CharacterId> {
    table.cast.ids().filter(|place| table.seating.owner(*place) == Some(person)).collect()
}

fn anonymise<G: Playable>(table: &mut Table<G>, place: CharacterId) {
    let name = table.free_name(&plain!(nameless));
    G::anonymise(&mut table.cast, place, name);
}

/// The table with nothing on it that a player typed.
pub fn without_names<G: Playable>(mut table: Table<G>) -> Table<G> {
    for place in table.cast.ids() {
        anonymise(&mut table, place);
    }
    table.table_state.forget(|_| true);
    table
}

/// Their characters, orders, plans and narration.
pub fn part_of<G: Playable>(table: &Table<G>, entries: &[Entry<G>], person: UserId) -> Value {
    let characters: Vec<_> = characters_owned_by(table, person).into_iter().map(|place| &table.cast[place]).collect();
    let orders: Vec<_> = table.seating.seats_of(person).flat_map(|seat| table.seating.orders(seat)).collect();
    let own_entries = entries.iter().filter(|entry| entry.author == Some(person));
    let narration: Vec<_> =
        own_entries.flat_map(|entry| entry.prose.texts().chain(entry.prose.private_texts())).collect();
    let plans = table.plans.iter().filter(|plan| plan.by == person);
    let plans: Vec<_> = plans.map(|plan| json!({"move": plan.chosen, "words": plan.words})).collect();
    let prepared = table.table_state.written_by(person);
    json!({"characters": characters, "orders": orders, "plans": plans, "prepared": prepared, "narration": narration})
}

/// Such a game goes altogether.
pub fn is_only_of<G: Playable>(table: &Table<G>, person: UserId) -> bool {
    let seating = &table.seating;
    let is_their_solo = !seating.began_in_lobby && seating.host == Some(person) && seating.players() == [person];
    is_their_solo || seating.people() == [person]
}

/// The numbers stay, so the record still replays. The bot plays the character until they can quit.
pub(super) fn erase<G: Playable>(draft: &mut Draft<G>, person: UserId) {
    let table = &mut draft.table;
    let was_playing = table.seating.is_at_table(person) && !table.is_over();
    for place in characters_owned_by(table, person) {
        anonymise(table, place);
        table.seating.seat_mut(Seat::Character(place)).sheet = None;
    }
    if !table.has_started() {
        table.stand_up(person);
    }
    for seat in table.seating.seats_of(person).collect::<Vec<_>>() {
        let successor = if seat.place().is_some() { PlayedBy::Leaving } else { PlayedBy::Bot };
        if let Seat::FoesOf(_) = seat {
            table.seating.vacate(seat, person);
        } else {
            table.seating.seat_mut(seat).hand_to(successor);
        }
    }
    table.table_state.forget(|author| author == person);
    table.seating.forget(person);
    table.taught.remove(&person);
    table.covers.retain(|cover| cover.person != person);
    if table.seating.host.is_none_or(|host| host == person) {
        table.seating.host = table.seating.players().first().copied();
    }
    // As when the last person leaves a lobby.
    draft.cut_short = !table.has_started() && table.seating.host.is_none();
    draft.erased = Some(person);
    draft.show_nothing();
    // What an undo would restore may hold their words, so it goes with them.
    request::drop_undo_request(draft, Note::UndoDropped);
    if was_playing {
        draft.note(Note::Erased);
        draft.show(Show::Post);
        // Nobody was asked whether the bot may play the others' characters to the end.
        let seats = draft.table.seating.all().iter().filter(|state| G::is_in_play(&draft.table, state.seat));
        let players: Vec<PlayedBy> = seats.map(|state| state.played_by).filter(|it| it.holder().is_some()).collect();
        if draft.table.has_started() && !players.is_empty() && players.iter().all(|it| it.person().is_none()) {
            draft.table.prompts.pause(draft.now);
        }
    }
}
