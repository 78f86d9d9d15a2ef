//! What the game is once a move is taken back, and which of the later entries can stand.

use std::collections::BTreeSet;

use crate::core::dice::Listed;
use crate::engine::draft::checkpoint::Checkpoint;
use crate::engine::journal::{Entry, StoryEvent};
use crate::engine::table::game::{Game, Revert, Strand, revert_list};
use crate::engine::table::{Play, Table};

/// An entry that changed the game, and what an undo of it restores.
#[derive(Clone)]
pub(super) struct Undoable<G: Game> {
    pub entry: Entry<G>,
    pub before: Checkpoint<G>,
}

/// The game as if a move had never been made.
pub(super) struct Replayed<G: Game> {
    pub play: Play<G>,
    /// The move, and whatever goes with it, in order.
    pub taken_back: Vec<Undoable<G>>,
    /// What an undo of each later entry that stands now restores, by its number.
    pub befores: Vec<(u64, Checkpoint<G>)>,
    /// The move can be taken back by itself, whatever other strands do meanwhile.
    pub is_alone: bool,
}

pub(super) fn strands<G: Game>(entry: &Entry<G>) -> BTreeSet<Strand> {
    entry.body.story.iter().filter_map(|item| item.strand).collect()
}

/// False unless every step is allowed, rolls the same dice and has the same outcome.
fn replays<G: Game>(rules: &mut G, entry: &Entry<G>) -> bool {
    let mut events = Vec::new();
    for step in &entry.body.steps {
        let Some((by, action)) = &step.action else { return false };
        let faces = step.roll.as_ref().map_or(&[][..], |roll| &roll.faces);
        let mut dice = Listed::new(faces, &step.revealed);
        match rules.apply(*by, action, &mut dice) {
            Ok(more) if dice.rolled == faces.len() && dice.revealed.iter().eq(step.revealed.keys()) => {
                events.extend(more)
            }
            _ => return false,
        }
    }
    let told = entry.body.story.iter().filter_map(|item| match &item.what {
        StoryEvent::Rules(event) => Some(event),
        _ => None,
    });
    told.eq(&events)
}

/// The game after a later entry is played again on `play`. None unless that goes just as it did.
fn played_again<G: Game>(play: &Play<G>, later: &Undoable<G>, after: &Play<G>) -> Option<Play<G>> {
    let before = &later.before.play;
    let mut told =
        before.moments.iter().filter(|offer| later.entry.teller().is_some() && !after.moments.contains(offer));
    let mut next = play.clone();
    if !told.all(|offer| play.moments.contains(offer)) || !replays(&mut next.rules, &later.entry) {
        return None;
    }
    next.turn_state.revert(&after.turn_state, &before.turn_state);
    revert_list(&mut next.moments, &after.moments, &before.moments);
    Some(next)
}

/// Goes back to before `undone`, and plays again each later entry that `may_stand`. The rest go with it.
fn replay<G: Game>(
    undone: &Undoable<G>,
    later: &[Undoable<G>],
    now: &Play<G>,
    may_stand: impl Fn(&Entry<G>) -> bool,
) -> Replayed<G> {
    let mut replayed = Replayed {
        play: undone.before.play.clone(),
        taken_back: vec![undone.clone()],
        befores: Vec::new(),
        is_alone: false,
    };
    let afters = later.iter().skip(1).map(|next| &next.before.play).chain([now]);
    for (each, after) in later.iter().zip(afters) {
        match may_stand(&each.entry).then(|| played_again(&replayed.play, each, after)).flatten() {
            Some(next) => {
                let play = std::mem::replace(&mut replayed.play, next);
                replayed.befores.push((each.entry.seq, Checkpoint { play, changes: each.before.changes.clone() }));
            }
            None => replayed.taken_back.push(each.clone()),
        }
    }
    replayed
}

/// Takes a move back. Later moves stand if all are of other strands and go just as they did, and otherwise none does.
/// A secret or a moment is no move, and stands wherever it can.
pub(super) fn without<G: Game>(undone: &Undoable<G>, later: &[Undoable<G>], table: &Table<G>) -> Option<Replayed<G>> {
    let now = table.play.as_ref()?;
    let is_no_move =
        |entry: &Entry<G>| entry.body.is_secret || (entry.teller().is_some() && entry.body.steps.is_empty());
    let after = later.first().map_or(now, |next| &next.before.play);
    if G::is_simultaneous(table) && !now.turn_state.has_built_on(&undone.before.play.turn_state, &after.turn_state) {
        let own = strands(&undone.entry);
        let alone = replay(undone, later, now, |entry| is_no_move(entry) || own.is_disjoint(&strands(entry)));
        if alone.taken_back.len() == 1 {
            return Some(Replayed { is_alone: true, ..alone });
        }
    }
    Some(replay(undone, later, now, is_no_move))
}
