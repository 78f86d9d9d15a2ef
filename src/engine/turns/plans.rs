//! A move that is set ahead, with its words, and is played when its turn comes.
//!
//! It is played in a commit of its own, whose author is the person who made it, so their words stay theirs to correct
//! or erase.

use serde::{Deserialize, Serialize};

use crate::core::durations::{DAY, Time};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Note, Show};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::seating::PlayedBy;
use crate::engine::unsent::Unsent;
use crate::ui::form::{Answers, NARRATION};

/// An older plan is not played. It says why for as long again.
const PLANS_LAST: i64 = 7 * DAY;
/// The service plays a plan at once. The scheduler steps in after so many seconds, in case the process has died.
const GRACE: i64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Plan<G: Game> {
    pub seat: Seat,
    pub by: UserId,
    pub chosen: G::Move,
    pub words: Option<String>,
    made_at: Time,
    /// Its dice are rolled for this.
    interaction: u64,
    footing: Footing,
    /// Why it will not be played.
    pub lapse: Option<Lapse>,
}

/// What a plan is made on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footing {
    /// Those that will be left when its turn comes, as far as can be seen.
    pub boxes: u32,
    /// Whom it is made against, if it is for one fight.
    pub against: Option<Seat>,
    /// The seat is asked for such a move now.
    #[serde(skip)]
    pub is_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    Hurt,
    TargetDown,
    Countered,
    NotAllowed,
    /// The fight that it was for is over, or its character is out.
    Overtaken,
    /// The move before it was taken back.
    Undone,
    Expired,
}

impl Lapse {
    pub fn why(self) -> Refusal {
        match self {
            Self::Hurt => refusal!(lapse_hurt),
            Self::TargetDown => refusal!(lapse_target_down),
            Self::Countered => refusal!(lapse_countered),
            Self::NotAllowed => refusal!(lapse_not_allowed),
            Self::Overtaken => refusal!(lapse_overtaken),
            Self::Undone => refusal!(lapse_undone),
            Self::Expired => refusal!(lapse_expired, days = PLANS_LAST / DAY),
        }
    }
}

impl<G: Game> Plan<G> {
    /// None once it is overtaken.
    fn present_footing(&self, table: &Table<G>) -> Option<Footing> {
        G::footing(table, self.seat).filter(|footing| footing.against == self.footing.against)
    }

    /// Whether its turn has come.
    fn judge(&self, table: &Table<G>, now: Time) -> Result<bool, Lapse> {
        self.lapse.map_or(Ok(()), Err)?;
        let footing = self.present_footing(table).ok_or(Lapse::Overtaken)?;
        match G::check_plan(table, self.seat, &self.chosen) {
            _ if now - self.made_at > PLANS_LAST => Err(Lapse::Expired),
            _ if footing.boxes < self.footing.boxes => Err(Lapse::Hurt),
            // It may be allowed again by then.
            Err(Lapse::NotAllowed) if !footing.is_up => Ok(false),
            checked => checked.map(|()| footing.is_up),
        }
    }
}

impl<G: Game> Table<G> {
    pub fn plan_of(&self, seat: Seat) -> Option<&Plan<G>> {
        self.plans.iter().find(|plan| plan.seat == seat)
    }

    /// Whether the seat is asked now for the kind of move that can be planned.
    fn is_up(&self, seat: Seat) -> bool {
        G::footing(self, seat).is_some_and(|footing| footing.is_up)
    }

    /// Those of this person's seats that have a turn to wait for.
    pub fn seats_to_plan_for(&self, person: UserId) -> Vec<Seat> {
        let mut seats = self.seating.playing_seats(person);
        seats.retain(|seat| !self.is_over() && G::footing(self, *seat).is_some_and(|footing| !footing.is_up));
        seats
    }

    /// Returns what the plan would be made on.
    pub fn check_plan(&self, by: UserId, seat: Seat, chosen: &G::Move) -> Result<Footing, Refusal> {
        require!(self.seating.played_by(seat).holder() == Some(by), no_seat);
        let footing = G::footing(self, seat).ok_or_else(|| Lapse::Overtaken.why())?;
        G::check_plan(self, seat, chosen).map_err(Lapse::why)?;
        Ok(footing)
    }

    pub fn lapsed_plan_of(&self, person: UserId) -> Option<&Plan<G>> {
        self.plans.iter().find(|plan| plan.by == person && plan.lapse.is_some())
    }

    /// Whether **Plan** has anything for this person.
    pub fn offers_a_plan_to(&self, person: UserId) -> bool {
        let waits = self.prompt_for(person).is_none() && !self.seating.has_seat_played_by(PlayedBy::Autopilot(person));
        self.lapsed_plan_of(person).is_some() || (waits && !self.seats_to_plan_for(person).is_empty())
    }
}

impl<G: Game> Draft<G> {
    pub fn make_plan(&mut self, by: UserId, seat: Seat, chosen: &G::Move, answers: &Answers) -> Result<(), Refusal> {
        let footing = self.table.check_plan(by, seat, chosen)?;
        let words = answers.given(NARRATION);
        // Words that the new plan keeps are not put aside with the old one.
        for old in self.table.plans.iter_mut().filter(|old| old.seat == seat && old.words == words) {
            old.words = None;
        }
        self.drop_plan(by, seat);
        let interaction = self.entry.body.interaction;
        let plan =
            Plan { seat, by, chosen: chosen.clone(), words, made_at: self.now, interaction, footing, lapse: None };
        self.table.plans.push(plan);
        Ok(())
    }

    pub fn drop_plan(&mut self, by: UserId, seat: Seat) {
        // The card says nothing of a plan until it has lapsed.
        if self.table.lapsed_plan_of(by).is_none() {
            self.show_nothing();
        }
        for plan in self.table.plans.extract_if(.., |plan| plan.seat == seat && plan.by == by).collect::<Vec<_>>() {
            self.put_aside(plan);
        }
    }

    /// For a plan that its author has done with.
    fn put_aside(&mut self, plan: Plan<G>) {
        if let Some(text) = plan.words {
            self.give_back(Unsent { by: plan.by, text, is_on_offer: false });
        }
    }

    /// A move that is made in person takes the place of a plan for the same turn.
    pub fn supersede_plan(&mut self, seat: Seat, chosen: &G::Move) {
        if self.table.plan_of(seat).is_some() && self.table.is_up(seat) && G::uses_the_turn(chosen) {
            for plan in self.table.plans.extract_if(.., |plan| plan.seat == seat).collect::<Vec<_>>() {
                self.put_aside(plan);
            }
        }
    }

    /// An undo brings these seats' last turn back, which is not the one that they planned for.
    pub fn set_aside_plans_of(&mut self, has_moved: impl Fn(Seat) -> bool) {
        for plan in self.table.plans.iter_mut().filter(|plan| has_moved(plan.seat)) {
            plan.lapse.get_or_insert(Lapse::Undone);
        }
    }

    fn due_plan(&self, seat: Seat) -> Option<&Plan<G>> {
        self.table.plan_of(seat).filter(|plan| plan.judge(&self.table, self.now) == Ok(true))
    }

    /// Whether this seat's prompt is about to be answered by a plan, or by something else that was prepared.
    pub fn is_answered_ahead(&self, seat: Seat) -> bool {
        !self.table.prompts.paused && (self.due_plan(seat).is_some() || G::prepared(&self.table, seat).is_some())
    }

    /// Whether another commit should follow at once, to play a plan.
    pub fn has_a_plan_due(&self) -> bool {
        self.table.prompts.plan_due_at.is_some()
    }

    /// False if none is due.
    pub fn play_a_plan(&mut self) -> Result<bool, Refusal> {
        let Some(seat) = self.table.asked_seats().into_iter().find(|seat| self.is_answered_ahead(*seat)) else {
            return Ok(false);
        };
        self.table.prompts.moves_alone = 0;
        self.show(Show::Card);
        if let Some(plan) = self.due_plan(seat).cloned() {
            self.table.plans.retain(|other| other.seat != seat);
            self.entry.author = Some(plan.by);
            self.entry.body.interaction = plan.interaction;
            self.entry.body.is_planned = true;
            self.hear(&plan.words.map(|words| Answers::narration(words, None)).unwrap_or_default());
            self.turn_to(seat);
            self.note(Note::Planned(seat));
            self.make_move(seat, &plan.chosen, Agent::Plan)?;
        } else if let Some((chosen, by)) = G::prepared(&self.table, seat) {
            self.entry.author = Some(by);
            self.make_move(seat, &chosen, Agent::Plan)?;
        }
        Ok(true)
    }

    /// Sets aside those that should no longer be played, and notes whether any is due.
    pub fn review_plans(&mut self) {
        let is_over = self.cut_short || self.table.asked_seats().is_empty();
        let mut kept = Vec::new();
        for mut plan in std::mem::take(&mut self.table.plans) {
            let lapse = plan.judge(&self.table, self.now).err();
            let is_still_theirs = self.table.seating.played_by(plan.seat).holder() == Some(plan.by);
            let is_overtaken = plan.present_footing(&self.table).is_none();
            let is_finished = is_over || !is_still_theirs || is_overtaken || self.now - plan.made_at > 2 * PLANS_LAST;
            if let Some(text) = plan.words.take_if(|_| is_finished || lapse.is_some())
                && self.give_back(Unsent { by: plan.by, text, is_on_offer: true })
            {
                self.strand = None;
                self.note(Note::PlanUnsent(plan.seat));
                self.show(Show::Card);
            }
            if is_finished {
                continue;
            }
            // Its prompt may have been raised with no ping, while the plan still held.
            if lapse != plan.lapse && self.table.is_up(plan.seat) && self.present != Some(plan.by) {
                self.call(Some(plan.seat));
            }
            plan.lapse = lapse;
            kept.push(plan);
        }
        self.table.plans = kept;
        let is_one_due = !is_over && self.table.asked_seats().into_iter().any(|seat| self.is_answered_ahead(seat));
        self.table.prompts.plan_due_at = is_one_due.then_some(self.now + GRACE);
    }
}
