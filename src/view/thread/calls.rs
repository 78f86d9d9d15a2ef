//! The only messages that notify anyone: a call to move, a whisper, the card that asks one person, and the ending.

use super::{Post, PostKind, Seen};
use crate::core::ids::UserId;
use crate::engine::journal::{Call, Entry, Show};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::ui::card::Card;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::{people, titles};
use crate::view::game::Showable;

/// The ping that follows this entry's story. There is none for a call that has been answered already.
pub(super) fn after<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Option<Post> {
    let card = if entry.body.ends_the_game {
        for_the_ending(table, entry)?
    } else {
        for_a_move(table, entry).or_else(|| for_a_whisper(table, entry))?
    };
    Some(Post::of(entry, PostKind::Call, card))
}

fn for_a_move<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Option<Card> {
    let Call { seats, is_a_reminder } = entry.body.call.as_ref().filter(|_| is_open(table, entry))?;
    let holders: Vec<Option<UserId>> = seats.iter().map(|seat| table.seating.played_by(*seat).holder()).collect();
    // Whoever was called may have left since.
    let name =
        |(seat, person): (&Seat, &Option<UserId>)| person.map_or_else(|| people::seat_name(table, *seat), Line::from);
    let names = Line::join(", ", seats.iter().zip(&holders).map(name));
    let ping = holders.into_iter().flatten().collect();
    Some(Card { ping, ..Card::new(t!(call, people = names, reminder = *is_a_reminder)) })
}

fn for_a_whisper<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Option<Card> {
    let ((from, _), hearer) = entry.whisper().zip(entry.subject)?;
    let card = Card::new(t!(whisper_call, person = hearer, name = people::seat_name(table, from)));
    Some(Card { ping: vec![hearer], ..card.with_buttons(G::TOOLS?.on_a_post(table, entry)) })
}

/// Someone who has played alone, and made the last move, knows how it ended.
fn for_the_ending<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> Option<Card> {
    let ping = table.seating.players();
    if ping.iter().all(|player| Some(*player) == entry.author) {
        return None;
    }
    let text =
        t!(call_for_the_ending, people = Line::join(", ", ping.iter().copied()), outcome = titles::outcome(table)?);
    Some(Card { ping, ..Card::new(text) })
}

fn is_open<G: Showable>(table: &Table<G>, entry: &Entry<G>) -> bool {
    table.prompts.iter().any(|prompt| prompt.call == Some(entry.seq))
}

/// Those who must agree to an undo that is not yet shown, or else those who must move and have had no call.
pub(super) fn by_the_card<G: Showable>(table: &Table<G>, undelivered: &[&Entry<G>], seen: Seen) -> Vec<UserId> {
    if let Some(request) = table.undo.request.as_ref().filter(|request| request.at > seen.delivered) {
        return request.called.clone();
    }
    let (calls, others): (Vec<&Entry<G>>, _) = undelivered.iter().partition(|entry| is_open(table, entry));
    let is_for_the_card = others.iter().any(|entry| entry.body.show == Show::Summons);
    let called = || calls.iter().flat_map(|entry| &entry.body.call).flat_map(|call| &call.seats);
    let mut people = table.asked_people();
    people.retain(|person| {
        is_for_the_card && called().all(|seat| table.seating.played_by(*seat).holder() != Some(*person))
    });
    people
}
