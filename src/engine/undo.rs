//! Taking a move back: freely while it has changed nothing for anyone, otherwise by consent.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::fairness::Caveat;
use super::game::Game;
use super::gate::{Person, Right};
use super::journal::{Entry, Note, Show};
use super::replay::{self, Checkpoint, Replayed};
use super::rules::Seat;
use super::seating::PlayedBy;
use super::table::{Play, Table};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::ui::control::UndoWish;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UndoState {
    pub request: Option<UndoRequest>,
    pub last: Option<LastUndo>,
}

/// Older snapshots hold it as a pair, so its fields keep this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastUndo {
    /// The first entry that it took back.
    pub from: u64,
    /// Its own entry.
    pub at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoRequest {
    pub by: UserId,
    /// The entry in which it was asked.
    pub at: u64,
    /// Those who have yet to agree.
    pub awaited: Vec<UserId>,
    /// A GM who has a character asks for the last move of all, and not for their own.
    #[serde(default)]
    pub is_of_anyones_move: bool,
    /// The later moves would stand, so it is still open after other people's moves.
    #[serde(default)]
    pub is_alone: bool,
}

/// What an undo does to the journal.
pub struct TakenBack<G: Game> {
    pub entries: Range<u64>,
    /// For each later move that stands, what an undo of it now restores.
    pub befores: Vec<(u64, Play<G>)>,
}

/// A wish, with the move that it is about and all that came after that.
pub struct Undo<G: Game> {
    pub(super) wish: UndoWish,
    /// The table as it was when the journal was read.
    seen_version: u64,
    seen_prompt: u64,
    before: Play<G>,
    /// Never empty.
    moves: Vec<Entry<G>>,
    /// Where the first of them can be taken back alone.
    alone: Option<Replayed<G>>,
    /// The seats that the first of them caused to be asked.
    led_to: Vec<Seat>,
}

impl<G: Game> Undo<G> {
    /// `entries` run from the move to take back up to the present. `befores` has the game before the first of them;
    /// and, in a simultaneous game, before each later one that changed it.
    pub fn new(
        seen: &Table<G>,
        wish: UndoWish,
        befores: Vec<(u64, Play<G>)>,
        mut entries: Vec<Entry<G>>,
    ) -> Result<Self, Refusal> {
        entries.retain(|entry| !entry.undone);
        let checkpoint =
            |(seq, before)| Some(Checkpoint { entry: entries.iter().find(|entry| entry.seq == seq)?.clone(), before });
        let checkpoints: Option<Vec<Checkpoint<G>>> = befores.into_iter().map(checkpoint).collect();
        let Some([first, later @ ..]) = checkpoints.as_deref() else { return Err(refusal!(undo_overtaken)) };
        let alone =
            seen.play.as_ref().filter(|_| G::is_simultaneous(seen)).and_then(|now| replay::without(first, later, now));
        // Whether a move can be taken back, and what is said of it, must give no secret away.
        entries.retain(|entry| entry.changes_play() && !entry.body.is_secret);
        require!(!entries.is_empty(), undo_overtaken);
        let asked_in = |play: &Play<G>| Table { play: Some(play.clone()), ..seen.clone() }.asked_seats();
        let asked_before = asked_in(&first.before);
        let mut led_to = later.first().map_or_else(|| seen.asked_seats(), |next| asked_in(&next.before));
        led_to.retain(|seat| !asked_before.contains(seat));
        Ok(Self {
            wish,
            seen_version: seen.version,
            seen_prompt: seen.prompts.latest_id(),
            before: first.before.clone(),
            moves: entries,
            alone,
            led_to,
        })
    }

    fn taken_back(&self) -> &[Entry<G>] {
        if self.alone.is_some() { &self.moves[..1] } else { &self.moves }
    }

    fn leaves_later_moves(&self) -> bool {
        self.taken_back().len() < self.moves.len()
    }

    fn is_free_for(&self, person: UserId) -> bool {
        self.taken_back().iter().all(|entry| !entry.rolled() && entry.author == Some(person))
    }
}

fn request<G: Game>(table: &Table<G>) -> Result<&UndoRequest, Refusal> {
    table.undo.request.as_ref().ok_or_else(|| refusal!(no_undo_asked))
}

pub fn right<G: Game>(table: &Table<G>, wish: UndoWish) -> Result<Right, Refusal> {
    table.check_playing()?;
    Ok(match wish {
        UndoWish::Mine => Right::AskToUndo,
        UndoWish::Last => Right::Gm,
        UndoWish::Agree | UndoWish::Refuse => {
            let request = request(table)?;
            let mut people = request.awaited.clone();
            if wish == UndoWish::Refuse {
                people.push(request.by);
            }
            Right::RefereeOrOneOf { people, otherwise: refusal!(undo_not_yours) }
        }
    })
}

/// Whose last move a wish is about. None means the last move of all.
pub fn mover<G: Game>(table: &Table<G>, person: &Person, wish: UndoWish) -> Result<Option<UserId>, Refusal> {
    let only_referees = person.referees(table) && table.seating.playing_seats(person.id).is_empty();
    Ok(match wish {
        UndoWish::Mine if only_referees => None,
        UndoWish::Mine => Some(person.id),
        UndoWish::Last => None,
        UndoWish::Agree | UndoWish::Refuse if request(table)?.is_of_anyones_move => None,
        UndoWish::Agree | UndoWish::Refuse => Some(request(table)?.by),
    })
}

/// Whoever asks before the last undo has even been shown means that same undo.
pub fn check_last_was_shown<G: Game>(table: &Table<G>, delivered: u64) -> Result<(), Refusal> {
    require!(table.undo.last.is_none_or(|last| last.at <= delivered), undo_overtaken);
    Ok(())
}

impl<G: Game> Draft<G> {
    pub(super) fn undo(&mut self, undo: &Undo<G>, person: &Person) -> Result<(), Refusal> {
        // Votes may cross, but any other change leaves the moves that were read out of date.
        let is_vote = matches!(undo.wish, UndoWish::Agree | UndoWish::Refuse);
        let only_votes_since = is_vote && undo.alone.is_none() && self.table.prompts.latest_id() == undo.seen_prompt;
        require!(self.table.version == undo.seen_version + 1 || only_votes_since, undo_overtaken);
        match undo.wish {
            UndoWish::Refuse => {
                self.table.undo.request = None;
                self.note(Note::UndoRefused);
            }
            UndoWish::Agree if request(&self.table)?.is_alone && undo.alone.is_none() => {
                self.table.undo.request = None;
                self.note(Note::UndoLapsed);
            }
            _ if person.referees(&self.table) => self.take_back(undo),
            UndoWish::Agree => self.agree(undo, person.id),
            UndoWish::Mine | UndoWish::Last => self.ask_to_undo(undo, person.id)?,
        }
        Ok(())
    }

    fn ask_to_undo(&mut self, undo: &Undo<G>, by: UserId) -> Result<(), Refusal> {
        // Someone on autopilot is away, and cannot be asked.
        let seating = &self.table.seating;
        let mut awaited = seating.players();
        awaited.retain(|other| *other != by && seating.has_seat_played_by(PlayedBy::Person(*other)));
        if awaited.is_empty() || undo.is_free_for(by) {
            self.take_back(undo);
            return Ok(());
        }
        require!(self.table.undo.request.is_none(), undo_asked_already);
        let is_of_anyones_move = undo.wish == UndoWish::Last;
        let is_alone = undo.alone.is_some() && !is_of_anyones_move;
        self.table.undo.request = Some(UndoRequest { by, at: self.entry.seq, awaited, is_of_anyones_move, is_alone });
        self.show(Show::Summons);
        Ok(())
    }

    /// For when the prompts have changed.
    pub(super) fn review_undo_request(&mut self) {
        let mover = if self.entry.changes_play() { self.entry.author } else { None };
        self.table.undo.request.take_if(|request| !request.is_alone || mover == Some(request.by));
    }

    fn agree(&mut self, undo: &Undo<G>, voter: UserId) {
        let Some(request) = &mut self.table.undo.request else { return };
        request.awaited.retain(|other| *other != voter);
        if request.awaited.is_empty() {
            self.take_back(undo);
        }
    }

    fn take_back(&mut self, undo: &Undo<G>) {
        let first = &undo.moves[0];
        let rolled = undo.taken_back().iter().any(Entry::rolled);
        self.set_aside_plans_of(|seat| undo.taken_back().iter().any(|entry| entry.has_a_step_by(seat)));
        if let Some(Replayed { play, befores }) = &undo.alone {
            self.close_prompts_after(first, &undo.led_to);
            self.table.play = Some(play.clone());
            self.taken_back = Some(TakenBack { entries: first.seq..first.seq + 1, befores: befores.clone() });
        } else {
            self.close_prompts();
            self.table.play = Some(undo.before.clone());
            self.taken_back = Some(TakenBack { entries: first.seq..self.entry.seq, befores: Vec::new() });
        }
        for place in 0..self.table.cast.len() {
            if !self.table.has_entered(place) {
                self.table.seating.seat_mut(Seat::Character(place)).played_by = PlayedBy::Bot;
            }
        }
        if rolled {
            self.table.fairness.add_caveat(Caveat::UndoneRoll);
        }

        self.entry.subject = first.author;
        self.table.undo.last = Some(LastUndo { from: first.seq, at: self.entry.seq });
        let verb = first_verb(&self.table, first).unwrap_or_default();
        self.note(Note::Undone { from: first.seq, verb, rolled, alone: undo.leaves_later_moves() });
        self.table.undo.request = None;
        self.show(Show::Post);
    }

    /// Those of the seats that moved in this entry, that it led to, or that are in its story.
    fn close_prompts_after(&mut self, entry: &Entry<G>, led_to: &[Seat]) {
        let strands = replay::strands(entry);
        self.close_prompts_of(|table, seat| {
            let is_in_its_story = G::signpost(table, seat).is_some_and(|(strand, _)| strands.contains(&strand));
            entry.has_a_step_by(seat) || led_to.contains(&seat) || is_in_its_story
        });
    }
}

/// The `do` of an entry's first step, as a script would have it.
fn first_verb<G: Game>(table: &Table<G>, entry: &Entry<G>) -> Option<String> {
    let (by, action) = entry.first_action()?;
    G::write_step(&table.cast, *by, action)["do"].as_str().map(str::to_owned)
}
