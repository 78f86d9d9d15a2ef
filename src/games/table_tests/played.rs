//! A table with what the store would keep for it, and the commits that the service would make.

use crate::core::durations::Time;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::engine::commands::bot::BotAction;
use crate::engine::commands::{Change, Command, decide, finish};
use crate::engine::draft::checkpoint::{Checkpoint, TakenBack};
use crate::engine::journal::Entry;
use crate::engine::journal::notes::Note;
use crate::engine::play::Playable;
use crate::engine::table::Table;
use crate::engine::table::absence::Away;
use crate::engine::table::clock::Patience;
use crate::engine::table::gate::Person;
use crate::engine::table::outside::Consequence;
use crate::engine::table::prompts::Prompt;
use crate::engine::undo::Undo;
use crate::games::simulation::seed;
use crate::ui::control::UndoWish;
use crate::ui::form::Answers;

/// A GM with no character, whose undo needs nobody's consent.
pub const REFEREE: Person = Person { id: UserId(99), is_manager: false, has_gm_role: true };

#[derive(Clone)]
pub struct Played<G: Playable> {
    pub table: Table<G>,
    pub entries: Vec<Entry<G>>,
    pub befores: Vec<(u64, Checkpoint<G>)>,
    /// The words that have gone back to their authors.
    pub unsent: Vec<(UserId, String)>,
    pub now: Time,
}

pub fn words(text: &str) -> Answers {
    Answers::narration(text.to_owned(), None)
}

impl<G: Playable> Played<G> {
    pub fn started(table: Table<G>) -> Self {
        let mut played = Self { table, entries: Vec::new(), befores: Vec::new(), unsent: Vec::new(), now: 0 };
        played.command(REFEREE.id, Command::Start);
        played
    }

    /// Commits a change, and then any undo or plan that it has made due.
    pub fn commit(&mut self, change: &Change<G>) {
        let draft = decide(self.table.clone(), seed(self.table.id().0), self.now, change).unwrap();
        let has_a_plan_due = draft.has_a_plan_due();
        let decided = if draft.ends_the_game() {
            finish::into_ending(draft, self.entries.clone())
        } else {
            finish::into_decided(draft)
        };
        if let Some(TakenBack { entries, befores, .. }) = decided.taken_back {
            for (seq, _) in self.befores.extract_if(.., |(seq, _)| *seq >= entries[0]) {
                let entry = self.entries.iter_mut().find(|entry| entry.seq == seq).unwrap();
                entry.undone = entries.contains(&seq);
            }
            self.befores.extend(befores);
        }
        for consequence in decided.consequences {
            if let Consequence::Unsent(unsent) = consequence {
                self.unsent.push((unsent.by, unsent.text));
            }
        }
        self.befores.extend(decided.before.map(|before| (decided.entry.seq, before)));
        self.entries.push(decided.entry);
        self.table = decided.table;

        if self.table.has_an_undo_due() {
            let undo = self.undo_of(self.table.undo_request().unwrap().by, UndoWish::Agree);
            self.commit(&Change::GrantUndo(Some(undo)));
        } else if has_a_plan_due {
            self.commit(&Change::BotAction(BotAction::PlayAPlan { present: None }));
        }
    }

    pub fn command(&mut self, by: UserId, command: Command<G>) {
        let person = Person { id: by, has_gm_role: by == REFEREE.id, ..REFEREE };
        self.commit(&Change::By { person, interaction: self.table.version(), command, is_confirmed: true });
    }

    pub fn play(&mut self, by: UserId, chosen: G::Move) {
        self.command(by, Command::Move { prompt: self.table.prompt_ref_for(by), chosen, answers: Answers::default() });
    }

    /// Answers as the bot would, and checks that every other prompt still stands. A ghost's ends with the climb.
    pub fn answer(&mut self, prompt: &Prompt, answers: Answers) {
        let chosen = G::bots_move(&self.table, prompt.seat().unwrap(), false).unwrap();
        let is_awaited =
            |other: &&Prompt| other.seat().is_some_and(|seat| G::patience(&self.table, seat) != Patience::NotAwaited);
        let others: Vec<u64> =
            self.table.prompts.iter().filter(is_awaited).map(|other| other.id).filter(|id| *id != prompt.id).collect();
        let command = Command::Move { prompt: self.table.ref_to(prompt), chosen, answers };
        self.command(self.table.person_for(prompt).unwrap(), command);
        assert!(self.table.is_over() || others.iter().all(|id| self.table.prompts.get(*id).is_some()));
    }

    pub fn plan(&mut self, by: UserId, chosen: G::Move, text: &str) {
        let seat = self.table.seating.playing_seats(by)[0];
        self.command(by, Command::Plan { seat, chosen, answers: words(text) });
    }

    /// Sets or ends a person's absence, which the service reads with a table.
    pub fn set_absence(&mut self, person: UserId, away: Option<Away>) {
        let others = self.table.absent().filter(|(other, _)| *other != person);
        self.table = self.table.clone().with_absences(others.chain(away.map(|away| (person, away))).collect());
        self.commit(&Change::BotAction(BotAction::HeedAbsence { person, has_a_new_day: true }));
    }

    /// An undo from this place in `befores` on.
    fn undo_from(&self, first: usize, wish: UndoWish) -> Result<Undo<G>, Refusal> {
        let befores = self.befores[first..].to_vec();
        let entries = self.entries.iter().filter(|entry| entry.seq >= befores[0].0).cloned().collect();
        Undo::new(&self.table, wish, befores, entries)
    }

    /// An undo of this person's last move.
    pub fn undo_of(&self, mover: UserId, wish: UndoWish) -> Undo<G> {
        let is_a_move = |entry: &&Entry<G>| !entry.undone && (entry.body.is_move || entry.body.is_planned);
        let last = self.entries.iter().filter(is_a_move).rfind(|entry| entry.author == Some(mover)).unwrap();
        self.undo_from(self.befores.iter().position(|(seq, _)| *seq == last.seq).unwrap(), wish).unwrap()
    }

    pub fn ask_to_undo(&mut self, mover: UserId) {
        self.command(mover, Command::Undo(self.undo_of(mover, UndoWish::Mine)));
    }

    /// The referee takes back the move that is so many from the last, if that can be done.
    pub fn take_back(&mut self, back: usize) {
        let Some(first) = self.befores.len().checked_sub(back + 1).filter(|first| *first > 0) else { return };
        if let Ok(undo) = self.undo_from(first, UndoWish::Last) {
            self.command(REFEREE.id, Command::Undo(undo));
        }
    }

    /// The one person who has a prompt.
    pub fn up(&self) -> UserId {
        let [only] = self.table.asked_people()[..] else { panic!("{:?} are asked", self.table.asked_people()) };
        only
    }

    pub fn has_noted(&self, is_it: impl Fn(&Note) -> bool) -> bool {
        self.entries.iter().flat_map(Entry::notes).any(is_it)
    }
}
