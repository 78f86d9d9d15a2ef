//! Setting a table and taking seats at it, for every game alike.

use super::finish;
use crate::core::durations::HOUR;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::play::opening::{Instalment, OpenRequest, StartMode};
use crate::engine::rules::{ByCharacter, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::PlayerData;
use crate::engine::table::seating::PlayedBy;
use crate::engine::turns::lessons;

/// A new table's first commit, and the game's title.
pub fn open<G: Playable>(mut draft: Draft<G>, request: &OpenRequest<G>) -> Result<(Draft<G>, String), Refusal> {
    draft.table.seating.began_in_lobby = request.mode == StartMode::Lobby;
    draft.table.tone = request.tone;
    draft.show(Show::Summons);
    if let Some(Instalment { table: last, .. }) = request.series.last() {
        draft.table.tone = last.tone;
        draft.table.taught.clone_from(&last.taught);
        draft.table.prompts.timing = last.prompts.timing;
        draft.table.seating.host = last.seating.host.or(draft.entry.author);
        let people = last.taught.keys().copied().chain(last.seating.host).chain(last.seating.players());
        people.for_each(|person| draft.table.seating.remember(person));
    }
    if let Some(host) = draft.entry.author {
        lessons::recall(&mut draft, host, &request.player_data.memory);
    }
    let title = G::open(&mut Context::of(&mut draft), request)?;
    finish::finish(&mut draft)?;
    Ok((draft, title))
}

pub(super) fn right_to_leave<G: Playable>(table: &Table<G>) -> Result<Right, Refusal> {
    table.check_in_lobby()?;
    let mut people = table.seating.players();
    people.extend(table.seating.host);
    Ok(Right::OneOf { people, otherwise: refusal!(not_at_table) })
}

/// The lobby's copy of a sheet rests with it.
pub(super) fn rest<G: Playable>(draft: &mut Draft<G>, sheet: SheetId) -> Result<(), Refusal> {
    draft.table.check_in_lobby()?;
    for (place, character) in draft.table.cast.ids().zip(&mut draft.table.cast) {
        if let Some(between_games) = G::BETWEEN_GAMES.filter(|_| draft.table.seating.sheet(place) == Some(sheet)) {
            between_games.rest(character);
        }
    }
    draft.show_nothing();
    Ok(())
}

pub(super) fn set_time_limit<G: Playable>(draft: &mut Draft<G>, hours: Option<u16>) {
    draft.table.prompts.timing.time_limit = hours.map(|hours| i64::from(hours.max(1)) * HOUR);
}

/// A host who leaves hands the lobby on; the last one out closes it.
pub(super) fn leave<G: Playable>(draft: &mut Draft<G>, person: UserId) {
    draft.table.stand_up(person);
    let seating = &mut draft.table.seating;
    seating.vacate(Seat::Gm, person);
    for foe in seating.playing_seats(person) {
        seating.seat_mut(foe).hand_to(PlayedBy::Bot);
    }
    if seating.host == Some(person) {
        seating.host = seating.all().iter().find_map(|state| state.played_by.holder());
        seating.host_seen_at = draft.now;
        draft.cut_short = seating.host.is_none();
    }
}

/// Gives the game what the server keeps for someone who has just sat down.
pub fn recall<G: Playable>(draft: &mut Draft<G>, person: UserId, player_data: &PlayerData<G>) {
    lessons::recall(draft, person, &player_data.memory);
    if let Some(between_games) = G::BETWEEN_GAMES {
        between_games.recall(&mut Context::of(draft), person, player_data);
    }
}
