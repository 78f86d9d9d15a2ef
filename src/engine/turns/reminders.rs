//! What happens when a prompt's deadline falls due: a reminder, dormancy, or the bot's answer for a silent seat.

use super::{answering, pings};
use crate::core::durations::{HOUR, Time};
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::draft::{Agent, Draft};
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::settings::PersonalSettings;
use crate::engine::table::clock::{Silence, Timing, Withheld};
use crate::engine::table::gate::Rejection;

/// What the table needs to know when a deadline of its own has come.
pub struct Deadline {
    /// The table's version when it was found to be due.
    pub seen_version: u64,
    /// The thread shows the present prompts, and can be played in.
    pub can_be_seen: bool,
    pub can_post: bool,
    pub bot_started_at: Time,
    /// Those of everyone who is awaited.
    pub settings: Vec<(UserId, PersonalSettings)>,
}

pub fn meet_deadline<G: Playable>(draft: &mut Draft<G>, deadline: &Deadline) -> Result<(), Rejection> {
    let is_due = draft.table.due_at(draft.now).is_some_and(|due| due <= draft.now);
    if !is_due || draft.table.version != deadline.seen_version + 1 {
        return Err(Rejection::Stale { undone: false });
    }
    draft.show_nothing();
    if draft.table.has_an_undo_due() || answering::play_a_plan(draft)? || draft.table.prompts.is_paused() {
        return Ok(());
    }
    remind_voters(draft, deadline);
    let ids: Vec<u64> = draft.table.prompts.iter().map(|prompt| prompt.id).collect();
    for id in ids {
        pass_time_limit(draft, id, deadline)?;
        remind_or_go_dormant(draft, id, deadline);
    }
    Ok(())
}

/// Nobody is skipped for time in which they could not have moved.
fn pass_time_limit<G: Playable>(draft: &mut Draft<G>, id: u64, deadline: &Deadline) -> Result<(), Refusal> {
    let now = draft.now;
    let timing = draft.table.prompts.timing;
    let asked = draft.table.asked_seats();
    let Some(prompt) = draft.table.prompts.get_mut(id) else { return Ok(()) };
    let Some(due) = prompt.clock.time_limit_at.take_if(|due| *due <= now) else { return Ok(()) };
    let Some(seat) = prompt.seat().filter(|seat| asked.contains(seat)) else { return Ok(()) };

    // A deadline just after a restart may have run out while the bot was down, too.
    let was_down = due < deadline.bot_started_at + HOUR / 2;
    if was_down {
        prompt.clock.silence = Silence::Fresh;
        prompt.clock.next_stage_at = now;
        prompt.clock.counted_from = now;
    }
    if was_down || !deadline.can_be_seen {
        prompt.clock.time_limit_at = prompt.clock.patience.time_limit(timing).map(|limit| now + limit);
        return Ok(());
    }
    let Some(chosen) = G::bots_move(&draft.table, seat, false) else { return Ok(()) };
    draft.note(Note::TimedOut(seat));
    draft.table.mark_as_played_by_the_bot(seat);
    draft.show(Show::Card);
    Context::of(draft).make_move(seat, &chosen, Agent::Bot)
}

/// The first moment at which the person awaited would welcome a reminder. None if they want none.
fn welcome_at<G: Playable>(draft: &Draft<G>, id: u64, deadline: &Deadline) -> Option<Time> {
    let person = draft.table.person_for(draft.table.prompts.get(id)?)?;
    // A person with several prompts is reminded only of the oldest that is not dormant.
    draft.table.prompts_for(person).find(|prompt| !prompt.clock.is_dormant()).filter(|oldest| oldest.id == id)?;
    welcome_to(draft, person, deadline)
}

fn welcome_to<G: Playable>(draft: &Draft<G>, person: UserId, deadline: &Deadline) -> Option<Time> {
    let (_, settings) = deadline.settings.iter().find(|(whose, _)| *whose == person)?;
    let back_at = draft.now.max(draft.table.away_until(person).unwrap_or_default());
    (deadline.can_post && are_reminders_wanted(draft, settings)).then(|| settings.reachable_at(back_at))
}

fn are_reminders_wanted<G: Playable>(draft: &Draft<G>, settings: &PersonalSettings) -> bool {
    let in_company = draft.table.seating.players().len() > 1 || !draft.table.has_started();
    !settings.muted && (in_company || settings.remind_solo)
}

/// Has the reminders that this person's old settings held back judged again by their new ones.
pub fn heed_settings<G: Playable>(
    draft: &mut Draft<G>,
    person: UserId,
    settings: &PersonalSettings,
) -> Result<(), Rejection> {
    draft.show_nothing();
    let mut released = false;
    if are_reminders_wanted(draft, settings) {
        for index in 0..draft.table.prompts.open.len() {
            if draft.table.person_for(&draft.table.prompts.open[index]) == Some(person) {
                let prompts = &mut draft.table.prompts;
                released |= prompts.open[index].clock.release(draft.now);
            }
        }
    }
    if released { Ok(()) } else { Err(Rejection::Stale { undone: false }) }
}

fn remind_or_go_dormant<G: Playable>(draft: &mut Draft<G>, id: u64, deadline: &Deadline) {
    let now = draft.now;
    let Timing { first_reminder, second_reminder, .. } = draft.table.prompts.timing;
    let welcome_at = welcome_at(draft, id, deadline);
    let Some(prompt) = draft.table.prompts.get_mut(id) else { return };
    let seat = prompt.seat();
    let clock = &mut prompt.clock;
    if clock.next_stage_at > now {
        return;
    }

    match (clock.silence, welcome_at) {
        (Silence::Dormant, _) => return,
        (Silence::RemindedTwice, _) => {
            clock.silence = Silence::Dormant;
            draft.show(if deadline.can_post { Show::Quiet } else { Show::Nothing });
            return;
        }
        (_, Some(later)) if later > now => {
            clock.next_stage_at = later;
            clock.withheld = Some(Withheld::PutOff);
            return;
        }
        (Silence::Fresh, _) => {
            // However late this one is, the next leaves a fair gap: no burst after downtime.
            let fair_gap = first_reminder.min(second_reminder - first_reminder);
            clock.silence = Silence::RemindedOnce;
            clock.next_stage_at = (clock.counted_from + second_reminder).max(now + fair_gap);
        }
        (Silence::RemindedOnce, _) => {
            clock.silence = Silence::RemindedTwice;
            clock.next_stage_at = now + first_reminder;
        }
    }
    clock.withheld = welcome_at.is_none().then_some(Withheld::Skipped);
    if welcome_at.is_some() {
        clock.reminded = true;
        pings::call(draft, seat);
    }
}

/// Each is reminded once, when their settings allow.
fn remind_voters<G: Playable>(draft: &mut Draft<G>, deadline: &Deadline) {
    let Some(mut request) = draft.table.undo.request.clone() else { return };
    for (voter, at) in std::mem::take(&mut request.reminders) {
        match if at > draft.now { Some(at) } else { welcome_to(draft, voter, deadline) } {
            Some(later) if later > draft.now => request.reminders.push((voter, later)),
            Some(_) => {
                if std::mem::replace(&mut request.at, draft.entry.seq) != draft.entry.seq {
                    request.called.clear();
                }
                request.called.push(voter);
                draft.show(Show::Summons);
            }
            None => {}
        }
    }
    draft.table.undo.request = Some(request);
}
