//! The end of every commit: the bots play on, the prompts are brought up to date, and the game may end.

use crate::core::ids::{MessageId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::draft::Draft;
use crate::engine::draft::checkpoint::Checkpoint;
use crate::engine::journal::{Agent, Entry, Note, Show};
use crate::engine::record;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::clock::Clock;
use crate::engine::table::fairness::{Caveat, Ending};
use crate::engine::table::game::Game;
use crate::engine::table::outside::Consequence;
use crate::engine::table::prompts::{self, Prompt};
use crate::engine::table::seating::PlayedBy;
use crate::engine::undo::TakenBack;
use crate::ui::form::Answers;

/// Bots can be unable to hurt each other, so they get only so many moves in one commit, and in all.
const MOVES_PER_COMMIT: u32 = 200;
const MOVES_WITHOUT_A_PERSON: u32 = 2000;

/// Everything that a commit saves.
pub struct Decided<G: Game> {
    pub table: Table<G>,
    pub entry: Entry<G>,
    /// The message that the entry's prose is a copy of.
    pub message: Option<MessageId>,
    /// What an undo of this entry restores.
    pub before: Option<Checkpoint<G>>,
    pub taken_back: Option<TakenBack<G>>,
    /// This person's id and prose leave the journal.
    pub erased: Option<UserId>,
    pub consequences: Vec<Consequence>,
}

impl<G: Game> Draft<G> {
    pub fn finish(&mut self) -> Result<(), Refusal> {
        self.answers = Answers::default();
        // Whatever else happened in a secret's commit would be hidden with it.
        if !self.entry.body.is_secret {
            self.review_absences();
            self.review_voters();
            if !self.cut_short {
                self.play_on()?;
            }
        }
        self.fill_the_gms_seat();
        self.table.prompts.bots_go_on = !self.cut_short && self.automatic_move().is_some();
        self.review_plans();
        self.update_prompts();
        self.write_call();
        let seating = &mut self.table.seating;
        if self.entry.author.is_some() && [seating.host, seating.gm()].contains(&self.entry.author) {
            seating.host_seen_at = self.now;
        }
        for person in [self.entry.author, self.entry.subject].into_iter().flatten() {
            seating.remember(person);
        }
        let has_new_prose = !self.entry.prose.is_empty() && self.entry.rewords().is_none();
        if (has_new_prose && !self.entry.body.is_secret) || self.ends_the_game() {
            self.show(Show::Post);
        }
        Ok(())
    }

    /// Whether the bot has played the game out, or has more to play than one commit holds.
    pub fn plays_on_alone(&self) -> bool {
        self.ends_the_game() || self.table.prompts.bots_go_on
    }

    /// The next move that needs no person. There is none in a pause, or before an undo that is due.
    fn automatic_move(&self) -> Option<(Seat, G::Move, Agent)> {
        if self.table.prompts.paused || self.table.has_an_undo_due() {
            return None;
        }
        self.table.asked_seats().into_iter().filter(|seat| !self.is_answered_ahead(*seat)).find_map(|seat| {
            let (chosen, agent) = G::automatic(&self.table, seat, self.table.seating.played_by(seat))?;
            Some((seat, chosen, agent))
        })
    }

    /// Lets bots, plans and standing orders play until a person is needed.
    fn play_on(&mut self) -> Result<(), Refusal> {
        for moves in 0..MOVES_PER_COMMIT {
            let Some((seat, chosen, agent)) = self.automatic_move() else { break };
            let is_stuck = self.stuck_after == Some(moves);
            if is_stuck || self.table.prompts.moves_alone >= MOVES_WITHOUT_A_PERSON {
                self.table.prompts.pause(self.now);
                self.note(if is_stuck { Note::Stuck } else { Note::Stalled });
                self.show(Show::Post);
                break;
            }
            self.table.prompts.moves_alone += 1;
            if matches!((seat, self.table.seating.played_by(seat)), (Seat::Character(_), PlayedBy::Autopilot(_))) {
                self.table.fairness.add_caveat(Caveat::Autopilot);
            }
            self.show(Show::Card);
            self.make_move(seat, &chosen, agent).inspect_err(|_| self.stuck_after = Some(moves))?;
            // The move may have put the last of an absent player's company out.
            self.review_absences();
            if agent == Agent::Orders && !self.entry.notes().any(|note| *note == Note::OrderActed(seat)) {
                self.note(Note::OrderActed(seat));
            }
        }
        Ok(())
    }

    fn update_prompts(&mut self) {
        let wanted = if self.cut_short { Vec::new() } else { prompts::wanted(&self.table) };
        let prompts = &mut self.table.prompts;
        let latest_before = prompts.latest_id;
        prompts.match_up(&wanted, self.table.version, self.now);
        let one_closed = prompts.open.len() < self.prompts_before.len();
        if one_closed && prompts.latest_id == latest_before {
            // The card's own buttons hold the latest id, and must go stale when any prompt closes.
            prompts.next_id(self.table.version);
        }
        if prompts.latest_id != latest_before {
            self.review_undo_request();
        }
        for index in 0..self.table.prompts.open.len() {
            let prompt = &self.table.prompts.open[index];
            let person = self.table.person_for(prompt);
            if !self.prompts_before.contains(&(prompt.id, person)) {
                self.put_to(index, person);
            }
        }
    }

    /// Starts the clock of a prompt that is new, or has a new person to answer it, and calls that person.
    fn put_to(&mut self, index: usize, person: Option<UserId>) {
        let mut offers_orders = false;
        let seat = self.table.prompts.open[index].seat();
        let needs_a_person = |prompt: &Prompt| !prompt.seat().is_some_and(|seat| self.is_answered_ahead(seat));
        if person.is_some() && person != self.present && needs_a_person(&self.table.prompts.open[index]) {
            let is_live = |prompt: &Prompt| needs_a_person(prompt) && !prompt.clock.is_dormant();
            let still_waits = |id: u64| self.table.prompts.get(id).is_some_and(is_live);
            let was_awaited = self.prompts_before.iter().any(|(id, awaited)| *awaited == person && still_waits(*id));
            if !was_awaited {
                self.call(seat);
            }
            offers_orders = seat.is_some_and(|seat| self.offer_orders_once(seat));
        }
        let prompts = &mut self.table.prompts;
        prompts.open[index].clock = Clock::started(self.now, prompts.timing);
        prompts.open[index].offers_orders = offers_orders;
    }

    /// True the first time that a routine prompt of this seat's holds the game up.
    fn offer_orders_once(&mut self, seat: Seat) -> bool {
        if !G::is_routine(&self.table, seat) {
            return false;
        }
        let seat = self.table.seating.standing_for(seat);
        let state = self.table.seating.seat_mut(seat);
        let is_first = !state.offered_orders;
        state.offered_orders = true;
        is_first
    }

    /// Whether this commit is the game's last move.
    pub fn ends_the_game(&self) -> bool {
        let is_played_out = self.table.has_started() && self.table.asked_seats().is_empty();
        !self.table.is_over() && (self.cut_short || is_played_out)
    }

    /// For a commit that ends the game, whose digest covers every `earlier` entry.
    pub fn into_ending(mut self, mut earlier: Vec<Entry<G>>) -> Decided<G> {
        self.offer_epilogues();
        self.table.covers.clear();
        self.table.undo.request = None;
        // The journal was read before this commit's own undo.
        if let Some(TakenBack { entries, .. }) = &self.taken_back {
            earlier.iter_mut().filter(|entry| entries.contains(&entry.seq)).for_each(|entry| entry.undone = true);
        }
        earlier.push(self.entry.clone());
        let digest = record::digest(&record::moves(&self.table, &earlier));
        self.table.ending = Some(Ending { seed: self.seed.reveal(), digest, cut_short: self.cut_short });
        self.consequences.extend(G::consequences(&self.table, &self.entry));
        self.into_decided()
    }

    pub fn into_decided(self) -> Decided<G> {
        let Self { table, entry, message, before, taken_back, erased, consequences, .. } = self;
        let before = before.filter(|_| !table.is_over()).map(|before| before.checkpoint(&table));
        let is_part_of_play = entry.changes_play() || entry.body.is_planned;
        let before = before.filter(|before| is_part_of_play || !before.restores_nothing_of(&table));
        Decided { table, entry, message, before, taken_back, erased, consequences }
    }
}
