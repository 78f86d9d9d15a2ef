//! A commit in the making: the next snapshot and its journal entry.
//!
//! Only the engine handles a draft. A game sees one through `play::Context` and `story::Story`.

pub mod checkpoint;
pub mod difference;

use std::collections::BTreeSet;

use self::checkpoint::{Before, TakenBack};
use super::journal::notes::Note;
use super::journal::prose::Part;
use super::journal::{Entry, Show, StoryEvent, StoryItem, Words};
use super::rules::Seat;
use super::table::game::{Game, Strand};
use super::table::outside::{Consequence, PlayerData, Unsent};
use super::table::{Play, Table};
use crate::core::dice::Seed;
use crate::core::durations::Time;
use crate::core::ids::{MessageId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::ui::form::{Answers, FieldId};

pub struct Draft<G: Game> {
    pub table: Table<G>,
    /// The strand in which the story's next item is told.
    pub strand: Option<Strand>,
    /// What the server keeps for the author of a `GameCommand`.
    pub player_data: PlayerData<G>,
    pub entry: Entry<G>,
    pub now: Time,
    pub seed: Seed,
    /// Who is making the present move.
    pub agent: Agent,
    /// Whoever's request has led to this commit. They need no ping.
    pub present: Option<UserId>,

    /// The form's fields that nothing has taken yet.
    pub answers: Answers,
    /// The author's own message, if the entry's prose is a copy of one.
    pub message: Option<MessageId>,
    /// The game as it was before this commit changed it, for undo.
    pub before: Option<Before<G>>,
    /// The author is this game's GM, or has the server's role for that.
    pub is_by_a_gm: bool,
    /// How many automatic moves this commit made before the rules refused one.
    pub stuck_after: Option<u32>,
    /// The prompts as they were, by id, with the person whom each awaited.
    pub prompts_before: Vec<(u64, Option<UserId>)>,
    pub calls_before: BTreeSet<u64>,
    pub taken_back: Option<TakenBack<G>>,
    pub erased: Option<UserId>,
    pub consequences: Vec<Consequence>,
    /// A person has ended the game.
    pub cut_short: bool,
    /// The author has left a seat to the bot, which might then play the game out.
    pub hands_to_the_bot: bool,
}

impl<G: Game> Draft<G> {
    pub fn new(mut table: Table<G>, seed: Seed, now: Time) -> Self {
        table.version += 1;
        table.absences.retain(|(_, away)| away.until > now);
        Self {
            entry: Entry::new(table.version),
            prompts_before: table.prompts.iter().map(|prompt| (prompt.id, table.person_for(prompt))).collect(),
            calls_before: table.prompts.open_calls(),
            table,
            strand: None,
            player_data: PlayerData::default(),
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
            hands_to_the_bot: false,
        }
    }

    /// Makes it a person's commit, whose dice are rolled for this interaction.
    pub fn sign(&mut self, author: UserId, interaction: u64) {
        self.entry.author = Some(author);
        self.present = Some(author);
        self.entry.body.interaction = interaction;
    }

    /// Whether a person is making the present move, and not a plan, an order or the bot.
    pub fn is_a_persons_move(&self) -> bool {
        self.agent == Agent::Person
    }

    /// Whether the present move ends the moments on offer to this seat. While a person plays the seat, only a move that
    /// they make themselves does, so that a plan or an order does not cost them their chance to write.
    pub fn moves_on(&self, seat: Seat) -> bool {
        self.table
            .seating
            .played_by(seat)
            .person()
            .is_none_or(|player| self.is_a_persons_move() && self.entry.author == Some(player))
    }

    /// An undo takes back whatever is changed through it.
    pub fn play_mut(&mut self) -> Result<&mut Play<G>, Refusal> {
        self.checkpoint();
        self.table.play.as_mut().ok_or_else(|| refusal!(not_started))
    }

    /// Ends the buttons and open forms of every present prompt.
    pub fn close_prompts(&mut self) {
        self.table.prompts.close_all_but(&[]);
    }

    pub fn close_prompt_of(&mut self, seat: Seat) {
        let mut others = self.table.asked_seats();
        others.retain(|other| *other != seat);
        self.table.prompts.close_all_but(&others);
    }

    /// Ends the prompts of the seats that are affected. Where seats take turns, every one is.
    pub fn close_prompts_of(&mut self, is_affected: impl Fn(&Table<G>, Seat) -> bool) {
        let mut kept = self.table.asked_seats();
        kept.retain(|seat| G::is_simultaneous(&self.table) && !is_affected(&self.table, *seat));
        self.table.prompts.close_all_but(&kept);
    }

    pub fn show(&mut self, show: Show) {
        self.entry.body.show = self.entry.body.show.max(show);
    }

    /// Asks nothing of the thread.
    pub fn show_nothing(&mut self) {
        self.entry.body.show = Show::Nothing;
    }

    /// Holds the command's form, until the game or the story takes its fields.
    pub fn take_answers(&mut self, answers: &Answers) {
        self.answers = answers.clone();
        self.message = answers.message();
        self.entry.body.is_typed_in_thread = self.message.is_some();
    }

    /// Takes a field of the form, and keeps it as the author's prose.
    pub fn take_prose(&mut self, id: FieldId) -> Option<Words> {
        self.answers.take(id).map(|text| self.keep_prose(text))
    }

    /// The first text of an entry is its narration, and a second is an addition to it.
    pub fn keep_prose(&mut self, text: String) -> Words {
        let part = if self.entry.prose.get(Part::Narration).is_none() { Part::Narration } else { Part::Addition };
        debug_assert!(self.entry.prose.get(part).is_none(), "an entry holds two texts at most");
        self.entry.prose.set(part, text);
        Words::Typed(part)
    }

    pub fn add_to_story(&mut self, what: StoryEvent<G>, words: impl IntoIterator<Item = Words>) {
        self.entry.body.story.push(StoryItem { what, words: words.into_iter().collect(), strand: self.strand });
    }

    /// Goes on in the strand that this seat is part of.
    pub fn turn_to(&mut self, seat: Seat) {
        let signpost = G::signpost(&self.table, seat);
        let strand = signpost.as_ref().map(|(strand, _)| *strand);
        if std::mem::replace(&mut self.strand, strand) != strand
            && let Some((_, event)) = signpost
        {
            self.add_to_story(StoryEvent::Play(event), None);
        }
    }

    /// Adds a note to the story, in the present strand.
    pub fn note(&mut self, note: Note) {
        self.add_to_story(StoryEvent::Table(note), None);
    }

    /// Keeps the game as it is now for an undo, if this commit has not changed it yet.
    pub fn checkpoint(&mut self) {
        if self.before.is_none() {
            self.before = Before::of(&self.table);
        }
    }

    /// Returns words to their author's unsent words. False if that author is being erased, or this very commit has told them.
    pub fn give_back(&mut self, unsent: Unsent) -> bool {
        let is_owed = self.erased != Some(unsent.by) && self.entry.prose.texts().all(|told| told != unsent.text);
        self.consequences.extend(is_owed.then_some(Consequence::Unsent(unsent)));
        is_owed
    }

    /// Whether this commit is the game's last move.
    pub fn ends_the_game(&self) -> bool {
        let is_played_out = self.table.has_started() && self.table.asked_seats().is_empty();
        !self.table.is_over() && (self.cut_short || is_played_out)
    }

    /// Whether another commit should follow at once, to play a plan.
    pub fn has_a_plan_due(&self) -> bool {
        self.table.prompts.plan_due_at.is_some()
    }
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agent {
    Person,
    /// What the person laid out ahead.
    Plan,
    Orders,
    /// The bot, for a routine question that the player has given no order about.
    Routine,
    Bot,
}
