//! A commit in the making: the next snapshot and its journal entry. Nothing here waits or saves.

use std::collections::VecDeque;

use super::game::Game;
use super::journal::{Agent, Body, DrawnDice, Entry, Note, PlayedStep, Show, StoryEvent, StoryItem, Words};
use super::rules::Seat;
use super::table::{Caveat, Play, PlayedBy, Table};
use crate::core::dice::{Sealed, Seed};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::service::Time;

/// Bots can be unable to hurt each other, so they get only so many steps in one commit, and in all.
const STEPS_PER_COMMIT: u32 = 200;
const STEPS_WITHOUT_A_PERSON: u32 = 2000;

pub struct Draft<G: Game> {
    pub table: Table<G>,
    pub entry: Entry<G>,
    pub now: Time,
    /// Who is making the present move.
    pub agent: Agent,
    pub seed: Seed,
    /// The form's fields that no beat has taken yet.
    typed: VecDeque<String>,
    /// The game as it was before this commit changed it, for undo.
    pub before: Option<Play<G>>,
    pub undo_from: Option<u64>,
    pub erased: Option<UserId>,
    pub cut_short: bool,
    awaited_before: Option<UserId>,
    asked_before: Option<Seat>,
    new_prompt: bool,
}

impl<G: Game> Draft<G> {
    pub fn new(mut table: Table<G>, seed: Seed, now: Time, by: Option<(UserId, u64)>, typed: &[String]) -> Self {
        table.version += 1;
        let (author, interaction) = (by.map(|(user, _)| user), by.map_or(0, |(_, interaction)| interaction));
        let body = Body { interaction, is_move: false, steps: Vec::new(), story: Vec::new(), show: Show::Card };
        Self {
            entry: Entry { seq: table.version, author, subject: None, prose: Vec::new(), undone: false, body },
            awaited_before: table.awaited(),
            asked_before: table.asked(),
            typed: typed.iter().cloned().collect(),
            table,
            now,
            agent: Agent::Person,
            seed,
            before: None,
            undo_from: None,
            erased: None,
            cut_short: false,
            new_prompt: false,
        }
    }

    pub fn play_mut(&mut self) -> Result<&mut Play<G>, Refusal> {
        self.table.play.as_mut().ok_or_else(|| refusal!(not_started))
    }

    /// Kills the buttons and open forms of the present prompt.
    pub fn renew_prompt(&mut self) {
        self.new_prompt = true;
    }

    pub fn show(&mut self, show: Show) {
        self.entry.body.show = self.entry.body.show.max(show);
    }

    /// Asks nothing of the thread.
    pub fn hush(&mut self) {
        self.entry.body.show = Show::Nothing;
    }

    /// The form's next field, unless it was left empty.
    pub fn field(&mut self) -> Option<String> {
        self.typed.pop_front().filter(|text| !text.is_empty())
    }

    /// The form's next field, kept as the author's prose.
    pub fn prose(&mut self) -> Option<Words> {
        let text = self.field()?;
        self.entry.prose.push(text);
        Some(Words::Typed(self.entry.prose.len() - 1))
    }

    pub fn add_to_story(&mut self, what: StoryEvent<G>, words: impl IntoIterator<Item = Words>) {
        self.entry.body.story.push(StoryItem { what, words: words.into_iter().collect() });
    }

    pub fn note(&mut self, note: Note) {
        self.add_to_story(StoryEvent::Table(note), None);
    }

    /// Rolls what `play` needs from the game's seed, and journals the step.
    fn roll(
        &mut self,
        action: Option<(Seat, G::Action)>,
        play: impl FnOnce(&mut Table<G>, &mut Sealed) -> Result<Vec<G::Event>, Refusal>,
    ) -> Result<(), Refusal> {
        let (counter, interaction) = (self.table.dice_rolled, self.entry.body.interaction);
        let mut dice = Sealed { seed: &self.seed, counter, interaction, faces: Vec::new() };
        let events = play(&mut self.table, &mut dice)?;
        let faces = dice.faces;
        self.table.dice_rolled += faces.len() as u64;
        self.entry
            .body
            .steps
            .push(PlayedStep { action, roll: (!faces.is_empty()).then_some(DrawnDice { counter, faces }) });
        events.into_iter().for_each(|event| G::tell(self, event));
        Ok(())
    }

    pub fn begin(&mut self) -> Result<(), Refusal> {
        require!(self.table.play.is_none(), already_started);
        G::prepare(&mut self.table);
        self.note(Note::Began);
        self.roll(None, |table, dice| {
            let (rules, events) = G::start(&table.cast, &table.options, dice)?;
            table.play = Some(Play { rules, turn_state: G::TurnState::default() });
            Ok(events)
        })?;
        self.renew_prompt();
        self.show(Show::Summons);
        Ok(())
    }

    /// Keeps the game as it is now, if this commit has not changed it yet.
    pub fn checkpoint(&mut self) {
        if self.before.is_none() {
            self.before.clone_from(&self.table.play);
        }
    }

    /// One step of the rules.
    pub fn step(&mut self, by: Seat, action: &G::Action) -> Result<(), Refusal> {
        self.checkpoint();
        self.roll(Some((by, action.clone())), |table, dice| {
            table.play.as_mut().ok_or_else(|| refusal!(not_started))?.rules.apply(by, action, dice)
        })
    }

    /// Answers the prompt.
    pub fn answer(&mut self, seat: Seat, chosen: &G::Move, agent: Agent) -> Result<(), Refusal> {
        self.checkpoint();
        self.agent = agent;
        if agent == Agent::Person {
            self.entry.body.is_move = true;
            self.table.waiting.steps_alone = 0;
            // A move is the plainest way to say that the pause is over.
            self.table.waiting.paused = false;
        }
        G::play(self, seat, chosen)?;
        self.typed.clear();
        self.renew_prompt();
        Ok(())
    }

    /// The next move that needs no person.
    fn automatic(&self) -> Option<(Seat, G::Move, Agent)> {
        let (table, seat) = (&self.table, self.table.asked()?);
        let (chosen, agent) = match table.played_by(seat) {
            PlayedBy::Person(_) => G::standing_move(table, seat)?,
            PlayedBy::Leaving => (G::quit_move(table).or_else(|| G::bot_move(table, seat))?, Agent::Bot),
            PlayedBy::Autopilot(_) | PlayedBy::Bot => (G::bot_move(table, seat)?, Agent::Bot),
        };
        Some((seat, chosen, agent))
    }

    /// Lets bots, plans and standing orders play until a person is needed. True if they have more to do.
    fn play_on(&mut self) -> Result<bool, Refusal> {
        for _ in 0..STEPS_PER_COMMIT {
            let Some((seat, chosen, agent)) = self.automatic().filter(|_| !self.table.waiting.paused) else {
                return Ok(false);
            };
            if self.table.waiting.steps_alone >= STEPS_WITHOUT_A_PERSON {
                self.table.waiting.paused = true;
                self.note(Note::Stalled);
                return Ok(false);
            }
            self.table.waiting.steps_alone += 1;
            if matches!((self.table.played_by(seat), seat), (PlayedBy::Autopilot(_), Seat::Character(_))) {
                self.table.mark(Caveat::Autopilot);
            }
            self.show(Show::Card);
            self.answer(seat, &chosen, agent)?;
            if agent == Agent::Orders && !self.entry.notes().any(|note| *note == Note::OrderActed(seat)) {
                self.note(Note::OrderActed(seat));
            }
        }
        Ok(self.automatic().is_some())
    }

    /// Whether this commit is the game's last move.
    pub fn ends_the_game(&self) -> bool {
        !self.table.is_over() && (self.cut_short || (self.table.play.is_some() && self.table.asked().is_none()))
    }

    /// Plays on, then works out who is asked next and how they are told.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        self.typed.clear();
        let bots_go_on = !self.cut_short && self.play_on()?;
        let (awaited, author) = (self.table.awaited(), self.entry.author);
        if self.new_prompt || self.table.asked() != self.asked_before {
            self.table.prompt = self.table.version;
            self.table.undo.request = None;
        }
        if self.table.prompt == self.table.version || awaited != self.awaited_before {
            self.table.waiting.ask(self.now);
            if awaited.is_some() && awaited != author {
                self.show(Show::Summons);
                self.offer_orders();
            }
        }
        self.table.waiting.bots_go_on = bots_go_on;
        if author.is_some() && author == self.table.host {
            self.table.host_seen_at = self.now;
        }
        if !self.entry.prose.is_empty() && self.entry.rewords().is_none() || self.ends_the_game() {
            self.show(Show::Post);
        }
        for person in [author, self.entry.subject].into_iter().flatten() {
            if !self.table.people.contains(&person) {
                self.table.people.push(person);
            }
        }
        Ok(())
    }

    /// The first time that a small prompt holds the game up, its card says that an order could have answered it.
    fn offer_orders(&mut self) {
        if let Some(seat) = self.table.asked().filter(|_| G::is_small_prompt(&self.table)) {
            let state = self.table.seat_mut(seat);
            self.table.waiting.offers_orders = !std::mem::replace(&mut state.offered_orders, true);
        }
    }
}
