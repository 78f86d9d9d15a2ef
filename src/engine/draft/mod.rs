//! A commit in the making: the next snapshot and its journal entry.
//!
//! A game changes its table through the methods here, and through `join` and `admit` in `lobby.rs`. The engine's other
//! files each add the methods of their own commands.

pub mod checkpoint;
pub mod difference;

use serde_json::Value;

use self::checkpoint::Before;
use super::journal::prose::Part;
use super::journal::{Agent, DrawnDice, Entry, Note, PlayedStep, Show, StoryEvent, StoryItem, Strand, Words};
use super::rules::Seat;
use super::table::game::Game;
use super::table::outside::{Belongings, Consequence};
use super::table::{Play, Table};
use super::undo::TakenBack;
use crate::core::dice::{Dice, Sealed, Seed};
use crate::core::durations::Time;
use crate::core::ids::{MessageId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::ui::form::{Answers, FieldId};

pub struct Draft<G: Game> {
    pub table: Table<G>,
    /// That of whatever joins the story next.
    pub strand: Option<Strand>,
    /// The author's, if their command needs them.
    pub belongings: Belongings<G>,
    pub(super) entry: Entry<G>,
    pub(super) now: Time,
    pub(super) seed: Seed,
    /// Who is making the present move.
    pub(super) agent: Agent,
    /// Whoever's request has led to this commit. They need no ping.
    pub(super) present: Option<UserId>,

    /// The form's fields that nothing has taken yet.
    pub(super) answers: Answers,
    /// The author's own message, if the entry's prose is a copy of one.
    pub(super) message: Option<MessageId>,
    /// The game as it was before this commit changed it, for undo.
    pub(super) before: Option<Before<G>>,
    /// The author is this game's GM, or has the server's role for that.
    pub(super) is_by_a_gm: bool,
    /// How many automatic moves this commit made before the rules refused one.
    pub(super) stuck_after: Option<u32>,
    /// The prompts as they were, by id, with the person whom each awaited.
    pub(super) prompts_before: Vec<(u64, Option<UserId>)>,
    pub(super) taken_back: Option<TakenBack<G>>,
    pub(super) erased: Option<UserId>,
    pub(super) consequences: Vec<Consequence>,
    /// A person has ended the game.
    pub(super) cut_short: bool,
}

impl<G: Game> Draft<G> {
    pub fn new(mut table: Table<G>, seed: Seed, now: Time) -> Self {
        table.version += 1;
        table.absences.retain(|(_, away)| away.until > now);
        Self {
            entry: Entry::new(table.version),
            prompts_before: table.prompts.iter().map(|prompt| (prompt.id, table.person_for(prompt))).collect(),
            table,
            strand: None,
            belongings: Belongings::default(),
            now,
            seed,
            agent: Agent::Person,
            present: None,

            answers: Answers::default(),
            message: None,
            before: None,
            is_by_a_gm: false,
            stuck_after: None,
            taken_back: None,
            erased: None,
            consequences: Vec::new(),
            cut_short: false,
        }
    }

    /// Makes it a person's commit, whose dice are rolled for this interaction.
    pub fn sign(&mut self, author: UserId, interaction: u64) {
        self.entry.author = Some(author);
        self.present = Some(author);
        self.entry.body.interaction = interaction;
    }

    pub fn author(&self) -> Option<UserId> {
        self.entry.author
    }

    /// Whether a person is making the present move, and not a plan, an order or the bot.
    pub fn is_a_persons_move(&self) -> bool {
        self.agent == Agent::Person
    }

    /// Whether this move shows that the seat's player has passed by whatever they could have told. One that is made for
    /// them does not, for as long as they play the seat.
    pub fn moves_on(&self, seat: Seat) -> bool {
        self.table
            .seating
            .played_by(seat)
            .person()
            .is_none_or(|player| self.is_a_persons_move() && self.author() == Some(player))
    }

    /// An undo takes back whatever is changed through it.
    pub fn play_mut(&mut self) -> Result<&mut Play<G>, Refusal> {
        self.checkpoint();
        self.table.play.as_mut().ok_or_else(|| refusal!(not_started))
    }

    /// Ends the buttons and open forms of every present prompt.
    pub(super) fn close_prompts(&mut self) {
        self.table.prompts.close_all_but(&[]);
    }

    fn close_prompt_of(&mut self, seat: Seat) {
        let mut others = self.table.asked_seats();
        others.retain(|other| *other != seat);
        self.table.prompts.close_all_but(&others);
    }

    /// A simultaneous game keeps those of the seats that are not affected.
    pub fn close_prompts_of(&mut self, is_affected: impl Fn(&Table<G>, Seat) -> bool) {
        let mut kept = self.table.asked_seats();
        kept.retain(|seat| G::is_simultaneous(&self.table) && !is_affected(&self.table, *seat));
        self.table.prompts.close_all_but(&kept);
    }

    pub fn show(&mut self, show: Show) {
        self.entry.body.show = self.entry.body.show.max(show);
    }

    /// Asks nothing of the thread.
    pub(super) fn show_nothing(&mut self) {
        self.entry.body.show = Show::Nothing;
    }

    /// Until the game is over, no message, recap or record has any sign of this commit. It must roll no open die.
    pub fn keep_secret(&mut self) {
        self.entry.body.is_secret = true;
        self.show_nothing();
    }

    /// Lets an undo take back this commit of the GM's, which answered no prompt, and gives them fresh time.
    pub fn count_as_the_gms_move(&mut self) {
        self.entry.body.is_move = true;
        self.table.prompts.moves_alone = 0;
        self.close_prompt_of(Seat::Gm);
    }

    pub fn latest_in_story(&self) -> Option<&StoryEvent<G>> {
        self.entry.body.story.last().map(|item| &item.what)
    }

    /// Takes in what came with the command.
    pub(super) fn hear(&mut self, answers: &Answers) {
        self.answers = answers.clone();
        self.message = answers.message();
        self.entry.body.is_typed_in_thread = self.message.is_some();
    }

    /// A field of the form, unless it was left empty or is taken already.
    pub fn take_field(&mut self, id: FieldId) -> Option<String> {
        self.answers.take(id)
    }

    /// The same, kept as the author's prose.
    pub(super) fn take_prose(&mut self, id: FieldId) -> Option<Words> {
        self.take_field(id).map(|text| self.keep_prose(text))
    }

    /// The first text of an entry is its narration, and a second is an addition to it.
    pub(super) fn keep_prose(&mut self, text: String) -> Words {
        let part = if self.entry.prose.get(Part::Narration).is_none() { Part::Narration } else { Part::Addition };
        debug_assert!(self.entry.prose.get(part).is_none(), "an entry holds two texts at most");
        self.entry.prose.set(part, text);
        Words::Typed(part)
    }

    /// Keeps a name that the author gave, which goes when they are erased.
    pub fn keep_name(&mut self, name: String) -> Words {
        self.entry.prose.set(Part::Name, name);
        Words::Typed(Part::Name)
    }

    pub fn add_to_story(&mut self, what: StoryEvent<G>, words: impl IntoIterator<Item = Words>) {
        self.entry.body.story.push(StoryItem { what, words: words.into_iter().collect(), strand: self.strand });
    }

    /// Changes this person's `Memory` by a JSON merge patch. An undo does not take it back.
    pub fn remember_of(&mut self, person: UserId, patch: Value) {
        self.consequences.push(Consequence::Learned { of: person, patch });
    }

    /// Goes on in the strand that this seat is part of.
    pub(super) fn turn_to(&mut self, seat: Seat) {
        let signpost = G::signpost(&self.table, seat);
        let strand = signpost.as_ref().map(|(strand, _)| *strand);
        if std::mem::replace(&mut self.strand, strand) != strand
            && let Some((_, event)) = signpost
        {
            self.add_to_story(StoryEvent::Play(event), None);
        }
    }

    pub(super) fn note(&mut self, note: Note) {
        self.add_to_story(StoryEvent::Table(note), None);
    }

    /// Rolls what `play` needs from the game's seed, and journals the step.
    fn run_step(
        &mut self,
        action: Option<(Seat, G::Action)>,
        play: impl FnOnce(&mut Table<G>, &mut dyn Dice) -> Result<Vec<G::Event>, Refusal>,
    ) -> Result<(), Refusal> {
        let counter = self.table.fairness.dice_rolled;
        let mut dice = Sealed::new(&self.seed, counter, self.entry.body.interaction);
        let events = play(&mut self.table, &mut dice)?;
        let Sealed { faces, revealed, .. } = dice;
        self.table.fairness.dice_rolled += faces.len() as u64;
        let roll = (!faces.is_empty()).then_some(DrawnDice { counter, faces });
        self.entry.body.steps.push(PlayedStep { action, roll, revealed });
        for event in events {
            G::tell(self, event);
        }
        Ok(())
    }

    pub fn begin(&mut self) -> Result<(), Refusal> {
        self.table.check_in_lobby()?;
        G::prepare(&mut self.table);
        self.note(Note::Began);
        self.run_step(None, |table, dice| {
            let (rules, events) = G::start_under(table.rules_version, &table.cast, &table.options, dice)?;
            table.play = Some(Play { rules, turn_state: G::TurnState::default(), moments: Vec::new() });
            Ok(events)
        })?;
        self.show(Show::Summons);
        G::settle(self)
    }

    /// Keeps the game as it is now for an undo, if this commit has not changed it yet.
    pub fn checkpoint(&mut self) {
        if self.before.is_none() {
            self.before = Before::of(&self.table);
        }
    }

    /// One step of the rules.
    pub fn step(&mut self, by: Seat, action: &G::Action) -> Result<(), Refusal> {
        self.checkpoint();
        self.run_step(Some((by, action.clone())), |table, dice| {
            let play = table.play.as_mut().ok_or_else(|| refusal!(not_started))?;
            play.rules.apply(by, action, dice)
        })
    }

    /// Answers a seat's prompt.
    pub fn make_move(&mut self, seat: Seat, chosen: &G::Move, agent: Agent) -> Result<(), Refusal> {
        self.checkpoint();
        self.agent = agent;
        if agent == Agent::Person {
            self.entry.body.is_move = true;
            self.supersede_plan(seat, chosen);
            self.table.prompts.moves_alone = 0;
            // A move is the plainest way to say that the pause is over.
            self.table.prompts.resume(self.now);
        }
        self.close_prompt_of(seat);
        if self.moves_on(seat) {
            self.pass_moments(seat);
        }
        let voice = self.voice_for(seat);
        self.turn_to(seat);
        let strand = self.strand;
        let start = self.entry.body.story.len();
        G::play(self, seat, chosen)?;
        self.say_words_left_over(voice, start, strand);
        self.answers = Answers::default();
        Ok(())
    }
}
