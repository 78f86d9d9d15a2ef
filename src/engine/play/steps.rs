//! Playing: the start of a game, one step of its rules, and a whole move.

use super::Playable;
use super::context::Context;
use crate::core::dice::{Dice, Sealed};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::draft::Agent;
use crate::engine::journal::notes::Note;
use crate::engine::journal::{DrawnDice, PlayedStep, Show, StoryEvent, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::moment::{Moment, Offer};
use crate::engine::table::{Play, Table};
use crate::ui::form::Answers;

impl<G: Playable> Context<'_, G> {
    /// Rolls what `play` needs from the game's seed, and journals the step.
    fn run_step(
        &mut self,
        action: Option<(Seat, G::Action)>,
        play: impl FnOnce(&mut Table<G>, &mut dyn Dice) -> Result<Vec<G::Event>, Refusal>,
    ) -> Result<(), Refusal> {
        let counter = self.draft.table.fairness.dice_rolled;
        let mut dice = Sealed::new(&self.draft.seed, counter, self.draft.entry.body.interaction);
        let events = play(&mut self.draft.table, &mut dice)?;
        let Sealed { faces, revealed, .. } = dice;
        self.draft.table.fairness.dice_rolled += faces.len() as u64;
        let roll = (!faces.is_empty()).then_some(DrawnDice { counter, faces });
        self.draft.entry.body.steps.push(PlayedStep { action, roll, revealed });
        for event in events {
            G::tell(&mut self.story(), &event);
            G::react(self, &event)?;
        }
        Ok(())
    }

    pub fn begin(&mut self) -> Result<(), Refusal> {
        self.draft.table.check_in_lobby()?;
        G::prepare(self)?;
        self.draft.note(Note::Began);
        self.run_step(None, |table, dice| {
            let (rules, events) = G::start_under(table.rules_version, &table.cast, &table.options, dice)?;
            table.play = Some(Play { rules, turn_state: G::TurnState::default(), moments: Vec::new() });
            Ok(events)
        })?;
        self.draft.show(Show::Summons);
        G::settle(self)
    }

    /// One step of the rules.
    pub fn step(&mut self, by: Seat, action: &G::Action) -> Result<(), Refusal> {
        self.draft.checkpoint();
        self.run_step(Some((by, action.clone())), |table, dice| {
            let play = table.play.as_mut().ok_or_else(|| refusal!(not_started))?;
            play.rules.apply(by, action, dice)
        })
    }

    /// Answers a seat's prompt.
    pub fn make_move(&mut self, seat: Seat, chosen: &G::Move, agent: Agent) -> Result<(), Refusal> {
        self.draft.checkpoint();
        self.draft.agent = agent;
        if agent == Agent::Person {
            self.draft.entry.body.is_move = true;
            self.draft.table.prompts.moves_alone = 0;
            // A move is the plainest way to say that the pause is over.
            self.draft.table.prompts.resume(self.draft.now);
        }
        self.draft.close_prompt_of(seat);
        let passed = if self.draft.moves_on(seat) { self.story().pass_moments(seat) } else { Vec::new() };
        let voice = self.story().voice_for(seat);
        self.draft.turn_to(seat);
        let strand = self.draft.strand;
        let start = self.draft.entry.body.story.len();
        G::play(self, seat, chosen)?;
        self.tell_passed(seat, passed, start)?;
        self.story().say_words_left_over(voice, start, strand);
        self.draft.answers = Answers::default();
        Ok(())
    }

    /// Offers an event to this seat's player, to tell in their own words. If the bot has the seat, it is told at once.
    pub fn offer_event(&mut self, seat: Seat, moment: Moment, event: G::PlayEvent) -> Result<(), Refusal> {
        let offer = Offer { seat, moment, event: Some(event), strand: self.draft.strand };
        if self.table().seating.played_by(seat).person().is_some() {
            self.draft.play_mut()?.moments.push(offer);
        } else {
            self.tell_in_stock_words(offer);
        }
        Ok(())
    }

    /// Tells the events that a move has passed over, ahead of that move, which is at `start` in the story. A person who
    /// ends the game, and is still in it, passes over none.
    fn tell_passed(&mut self, seat: Seat, mut passed: Vec<Offer<G::PlayEvent>>, start: usize) -> Result<(), Refusal> {
        passed.retain(|offer| offer.event.is_some());
        if passed.is_empty() {
            return Ok(());
        }
        if self.is_a_persons_move() && self.table().asked_seats().is_empty() && G::is_in_play(self.table(), seat) {
            self.draft.play_mut()?.moments.append(&mut passed);
        }
        let of_the_move = self.draft.entry.body.story.split_off(start);
        passed.into_iter().for_each(|offer| self.tell_in_stock_words(offer));
        self.draft.entry.body.story.extend(of_the_move);
        Ok(())
    }

    fn tell_in_stock_words(&mut self, offer: Offer<G::PlayEvent>) {
        let Offer { event: Some(event), strand, .. } = offer else { return };
        let words = vec![G::stock_words(&mut self.story(), &event)];
        self.draft.entry.body.story.push(StoryItem { what: StoryEvent::Play(event), words, strand });
    }
}
