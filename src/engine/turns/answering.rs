//! Who answers a prompt, and the moves that need no person.

use std::mem::discriminant;

use super::{absence, lessons};
use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::draft::{Agent, Draft};
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::plan::Plan;
use crate::engine::table::seating::PlayedBy;
use crate::ui::form::Answers;

/// Bots can be unable to hurt each other, so they get only so many moves in one commit, and in all.
const MOVES_PER_COMMIT: u32 = 200;

const MOVES_WITHOUT_A_PERSON: u32 = 2000;

/// Who answers a prompt, in the order of precedence.
pub enum Answerer<'a, G: Game> {
    /// A plan whose turn has come. It is played in a commit of its own, as its author's.
    Plan(&'a Plan<G>),
    /// A scene that was written ahead, which is played in the same way.
    PreparedScene { chosen: G::Move, by: UserId },
    /// A standing order of the seat's player, or else one of the usual orders.
    Order(G::Move, Agent),
    /// The bot, for a seat that no person is playing.
    Bot,
    /// The game waits for the seat's player.
    Person,
}

impl<G: Game> Answerer<'_, G> {
    /// Whether the answer needs a commit of its own.
    pub fn is_written_ahead(&self) -> bool {
        matches!(self, Self::Plan(_) | Self::PreparedScene { .. })
    }
}

/// Who answers this seat's prompt. In a pause, only its player may.
pub fn who_answers<G: Playable>(table: &Table<G>, seat: Seat, now: Time) -> Answerer<'_, G> {
    if table.prompts.is_paused() {
        Answerer::Person
    } else if let Some(plan) = table.plan_of(seat).filter(|plan| plan.judge(table, now) == Ok(true)) {
        Answerer::Plan(plan)
    } else if let Some((chosen, by)) = G::PLANNING.and_then(|planning| planning.prepared_scene(table, seat)) {
        Answerer::PreparedScene { chosen, by }
    } else if table.seating.played_by(seat).person().is_none() {
        Answerer::Bot
    } else if let Some((chosen, agent)) = answer_by_orders(table, seat) {
        Answerer::Order(chosen, agent)
    } else {
        Answerer::Person
    }
}

/// The orders that a seat's player has given, and the usual ones on every other topic if the table answers routine questions.
pub fn orders_in_force<G: Playable>(table: &Table<G>, seat: Seat) -> Vec<G::Order> {
    let given = table.seating.orders(seat);
    let usual =
        G::ORDERS.filter(|_| table.answers_routine && table.is_shared()).map_or(&[][..], |orders| orders.usual());
    let is_unset = |usual: &&G::Order| given.iter().all(|order| discriminant(order) != discriminant(*usual));
    given.iter().chain(usual.iter().filter(is_unset)).cloned().collect()
}

fn answer_by_orders<G: Playable>(table: &Table<G>, seat: Seat) -> Option<(G::Move, Agent)> {
    let orders = G::ORDERS?;
    orders.answer(table, seat, table.seating.orders(seat)).or_else(|| {
        let (chosen, _) = orders.answer(table, seat, &orders_in_force(table, seat))?;
        Some((chosen, Agent::Routine))
    })
}

/// The next move of an order's or the bot's. There is none before an undo that is due.
pub fn automatic_move<G: Playable>(draft: &Draft<G>) -> Option<(Seat, G::Move, Agent)> {
    let table = &draft.table;
    if table.has_an_undo_due() {
        return None;
    }
    table.asked_seats().into_iter().find_map(|seat| match who_answers(table, seat, draft.now) {
        Answerer::Order(chosen, agent) => Some((seat, chosen, agent)),
        Answerer::Bot => {
            let is_leaving = table.seating.played_by(seat) == PlayedBy::Leaving;
            Some((seat, G::bots_move(table, seat, is_leaving)?, Agent::Bot))
        }
        Answerer::Plan(_) | Answerer::PreparedScene { .. } | Answerer::Person => None,
    })
}

/// The first seat that is asked and whose answer was written ahead.
pub fn answered_ahead<G: Playable>(draft: &Draft<G>) -> Option<Seat> {
    draft.table.asked_seats().into_iter().find(|seat| who_answers(&draft.table, *seat, draft.now).is_written_ahead())
}

/// Plays a plan or a prepared scene, as this commit's one move. False if none is due.
pub fn play_a_plan<G: Playable>(draft: &mut Draft<G>) -> Result<bool, Refusal> {
    let Some(seat) = answered_ahead(draft) else { return Ok(false) };
    let (chosen, by) = match who_answers(&draft.table, seat, draft.now) {
        Answerer::Plan(plan) => {
            let plan = plan.clone();
            draft.table.plans.retain(|other| other.seat != seat);
            draft.entry.body.interaction = plan.interaction;
            draft.entry.body.is_planned = true;
            draft.take_answers(&plan.words.map(|words| Answers::narration(words, None)).unwrap_or_default());
            draft.turn_to(seat);
            draft.note(Note::Planned(seat));
            (plan.chosen, plan.by)
        }
        Answerer::PreparedScene { chosen, by } => (chosen, by),
        Answerer::Order(..) | Answerer::Bot | Answerer::Person => return Ok(false),
    };
    draft.entry.author = Some(by);
    draft.table.prompts.moves_alone = 0;
    draft.show(Show::Card);
    Context::of(draft).make_move(seat, &chosen, Agent::Plan)?;
    Ok(true)
}

/// Lets standing orders and the bot play until a person is needed.
pub fn play_on<G: Playable>(draft: &mut Draft<G>) -> Result<(), Refusal> {
    let mut answered = Vec::new();
    for moves in 0..MOVES_PER_COMMIT {
        let Some((seat, chosen, agent)) = automatic_move(draft) else { break };
        let is_stuck = draft.stuck_after == Some(moves);
        if is_stuck || draft.table.prompts.moves_alone >= MOVES_WITHOUT_A_PERSON {
            draft.table.prompts.pause(draft.now);
            draft.note(if is_stuck { Note::Stuck } else { Note::Stalled });
            draft.show(Show::Post);
            break;
        }
        draft.table.prompts.moves_alone += 1;
        if let PlayedBy::Autopilot(_) = draft.table.seating.played_by(seat) {
            draft.table.mark_as_played_by_the_bot(seat);
        }
        draft.show(Show::Card);
        Context::of(draft).make_move(seat, &chosen, agent).inspect_err(|_| draft.stuck_after = Some(moves))?;
        // The move may have put the last of an absent player's company out.
        absence::review_absences(draft);
        if agent == Agent::Orders && !draft.entry.notes().any(|note| *note == Note::OrderActed(seat)) {
            draft.note(Note::OrderActed(seat));
        }
        let seat = draft.table.seating.standing_for(seat);
        answered.extend((agent == Agent::Routine && lessons::is_news_of_routine(draft, seat)).then_some(seat));
    }
    if !answered.is_empty() {
        draft.note(Note::Answered(answered));
    }
    Ok(())
}

/// Where the game waits for a GM and the bot cannot be one, it waits for whoever left the seat to it, or the host.
pub fn fill_the_gms_seat<G: Playable>(draft: &mut Draft<G>) {
    let is_asked = !draft.cut_short && draft.table.asked_seats().contains(&Seat::Gm);
    if !is_asked || G::bots_move(&draft.table, Seat::Gm, false).is_some() {
        return;
    }
    let seating = &mut draft.table.seating;
    match (seating.played_by(Seat::Gm).holder(), seating.host) {
        (Some(gm), _) => seating.seat_mut(Seat::Gm).played_by = PlayedBy::Person(gm),
        (None, Some(host)) => Context::of(draft).change_gm(Some(host)),
        (None, None) => {}
    }
}
