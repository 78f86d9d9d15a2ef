//! A move that is set ahead, with its words, and is played when its turn comes.
//!
//! It is played in a commit of its own, whose author is the person who made it, so their words stay theirs to correct
//! or erase.

use super::{answering, pings};
use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::Show;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::Unsent;
use crate::engine::table::plan::{Lapse, PLANS_LAST, Plan, PlanBasis};
use crate::engine::table::seating::PlayedBy;
use crate::ui::form::{Answers, NARRATION};

/// The service plays a plan at once. The scheduler steps in after so many seconds, in case the process has died.
const GRACE: i64 = 5;

impl<G: Playable> Plan<G> {
    /// What the plan would be made on now. None once the fight that it was for is over.
    fn present_basis(&self, table: &Table<G>) -> Option<PlanBasis> {
        table.plan_basis(self.seat).filter(|basis| basis.against == self.basis.against)
    }

    /// Whether the plan's turn has come, or else why it has lapsed.
    pub(super) fn judge(&self, table: &Table<G>, now: Time) -> Result<bool, Lapse> {
        self.lapse.map_or(Ok(()), Err)?;
        let basis = self.present_basis(table).ok_or(Lapse::Overtaken)?;
        match table.check_planned_move(self.seat, &self.chosen) {
            _ if now - self.made_at > PLANS_LAST => Err(Lapse::Expired),
            _ if basis.boxes < self.basis.boxes => Err(Lapse::Hurt),
            // It may be allowed again by then.
            Err(Lapse::NotAllowed) if !basis.is_up => Ok(false),
            checked => checked.map(|()| basis.is_up),
        }
    }
}

impl<G: Playable> Table<G> {
    fn plan_basis(&self, seat: Seat) -> Option<PlanBasis> {
        G::PLANNING?.basis(self, seat)
    }

    fn check_planned_move(&self, seat: Seat, chosen: &G::Move) -> Result<(), Lapse> {
        G::PLANNING.ok_or(Lapse::NotAllowed)?.check(self, seat, chosen)
    }

    /// Whether the seat is asked now for the kind of move that can be planned.
    fn is_up(&self, seat: Seat) -> bool {
        self.plan_basis(seat).is_some_and(|basis| basis.is_up)
    }

    /// Those of this person's seats that have a turn to wait for.
    pub fn seats_to_plan_for(&self, person: UserId) -> Vec<Seat> {
        let mut seats = self.seating.playing_seats(person);
        seats.retain(|seat| !self.is_over() && self.plan_basis(*seat).is_some_and(|basis| !basis.is_up));
        seats
    }

    /// Returns what the plan would be made on.
    pub fn check_plan(&self, by: UserId, seat: Seat, chosen: &G::Move) -> Result<PlanBasis, Refusal> {
        require!(self.seating.played_by(seat).holder() == Some(by), no_seat);
        let basis = self.plan_basis(seat).ok_or_else(|| Lapse::Overtaken.why())?;
        self.check_planned_move(seat, chosen).map_err(Lapse::why)?;
        Ok(basis)
    }

    /// Whether **Plan** has anything for this person.
    pub fn offers_a_plan_to(&self, person: UserId) -> bool {
        let waits = self.prompt_for(person).is_none() && !self.seating.has_seat_played_by(PlayedBy::Autopilot(person));
        self.lapsed_plan_of(person).is_some() || (waits && !self.seats_to_plan_for(person).is_empty())
    }
}

pub fn make_plan<G: Playable>(
    draft: &mut Draft<G>,
    by: UserId,
    seat: Seat,
    chosen: &G::Move,
    answers: &Answers,
) -> Result<(), Refusal> {
    let basis = draft.table.check_plan(by, seat, chosen)?;
    let words = answers.given(NARRATION);
    // Words that the new plan keeps are not put aside with the old one.
    for old in draft.table.plans.iter_mut().filter(|old| old.seat == seat && old.words == words) {
        old.words = None;
    }
    drop_plan(draft, by, seat);
    let interaction = draft.entry.body.interaction;
    let plan = Plan { seat, by, chosen: chosen.clone(), words, made_at: draft.now, interaction, basis, lapse: None };
    draft.table.plans.push(plan);
    Ok(())
}

pub fn drop_plan<G: Playable>(draft: &mut Draft<G>, by: UserId, seat: Seat) {
    // The card says nothing of a plan until it has lapsed.
    if draft.table.lapsed_plan_of(by).is_none() {
        draft.show_nothing();
    }
    for plan in draft.table.plans.extract_if(.., |plan| plan.seat == seat && plan.by == by).collect::<Vec<_>>() {
        put_aside(draft, plan);
    }
}

/// For a plan that its author has done with.
fn put_aside<G: Playable>(draft: &mut Draft<G>, plan: Plan<G>) {
    if let Some(text) = plan.words {
        draft.give_back(Unsent { by: plan.by, text, is_on_offer: false });
    }
}

/// A move that is made in person takes the place of a plan for the same turn.
pub fn supersede_plan<G: Playable>(draft: &mut Draft<G>, seat: Seat, chosen: &G::Move) {
    if draft.table.plan_of(seat).is_some()
        && draft.table.is_up(seat)
        && G::PLANNING.is_some_and(|it| it.uses_the_turn(chosen))
    {
        for plan in draft.table.plans.extract_if(.., |plan| plan.seat == seat).collect::<Vec<_>>() {
            put_aside(draft, plan);
        }
    }
}

/// An undo brings these seats' last turn back, which is not the one that they planned for.
pub fn set_aside_plans_of<G: Playable>(draft: &mut Draft<G>, has_moved: impl Fn(Seat) -> bool) {
    for plan in draft.table.plans.iter_mut().filter(|plan| has_moved(plan.seat)) {
        plan.lapse.get_or_insert(Lapse::Undone);
    }
}

/// Sets aside those that should no longer be played, and notes whether any is due.
pub fn review_plans<G: Playable>(draft: &mut Draft<G>) {
    let is_over = draft.cut_short || draft.table.asked_seats().is_empty();
    let mut kept = Vec::new();
    for mut plan in std::mem::take(&mut draft.table.plans) {
        let lapse = plan.judge(&draft.table, draft.now).err();
        let is_still_theirs = draft.table.seating.played_by(plan.seat).holder() == Some(plan.by);
        let is_overtaken = plan.present_basis(&draft.table).is_none();
        let is_finished = is_over || !is_still_theirs || is_overtaken || draft.now - plan.made_at > 2 * PLANS_LAST;
        if let Some(text) = plan.words.take_if(|_| is_finished || lapse.is_some())
            && draft.give_back(Unsent { by: plan.by, text, is_on_offer: true })
        {
            draft.strand = None;
            draft.note(Note::PlanUnsent(plan.seat));
            draft.show(Show::Card);
        }
        if is_finished {
            continue;
        }
        // Its prompt may have been raised with no ping, while the plan still held.
        if lapse != plan.lapse && draft.table.is_up(plan.seat) && draft.present != Some(plan.by) {
            pings::call(draft, Some(plan.seat));
        }
        plan.lapse = lapse;
        kept.push(plan);
    }
    draft.table.plans = kept;
    let is_one_due = !is_over && answering::answered_ahead(draft).is_some();
    draft.table.prompts.plan_due_at = is_one_due.then_some(draft.now + GRACE);
}
