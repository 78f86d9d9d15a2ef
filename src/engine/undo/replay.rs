//! What the game is once a move is taken back, and which of the later entries can stand.

use std::collections::BTreeSet;

use crate::core::dice::Listed;
use crate::engine::draft::checkpoint::Checkpoint;
use crate::engine::journal::{Entry, StoryEvent, Strand};
use crate::engine::table::Play;
use crate::engine::table::game::Game;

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
}

/// Takes out of a list the change from `before` to `after`.
pub fn revert_list<T: Clone + PartialEq>(list: &mut Vec<T>, before: &[T], after: &[T]) {
    list.retain(|item| before.contains(item) || !after.contains(item));
    for (place, item) in before.iter().enumerate() {
        if !after.contains(item) && !list.contains(item) {
            list.insert(place.min(list.len()), item.clone());
        }
    }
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

/// The game after this entry, if it is no move and owes nothing to those that are taken back: a secret, or a moment
/// that was on offer before them.
fn after_one_that_stands<G: Game>(play: &Play<G>, entry: &Entry<G>) -> Option<Play<G>> {
    let mut after = play.clone();
    let stands = match entry.tells() {
        Some(offer) => entry.body.steps.is_empty() && after.moments.extract_if(.., |other| *other == offer).count() > 0,
        None => entry.body.is_secret && replays(&mut after.rules, entry),
    };
    stands.then_some(after)
}

/// Takes back a move, and all the play that followed it.
pub(super) fn with_all_that_followed<G: Game>(undone: &Undoable<G>, later: &[Undoable<G>]) -> Replayed<G> {
    let mut replayed =
        Replayed { play: undone.before.play.clone(), taken_back: vec![undone.clone()], befores: Vec::new() };
    for each in later {
        match after_one_that_stands(&replayed.play, &each.entry) {
            Some(after) => {
                let play = std::mem::replace(&mut replayed.play, after);
                replayed.befores.push((each.entry.seq, Checkpoint { play, changes: each.before.changes.clone() }));
            }
            None => replayed.taken_back.push(each.clone()),
        }
    }
    replayed
}

/// Takes one move out from under later ones. None if any of those would not go the same way, or is part of the same
/// story and so may be an answer to it.
pub(super) fn alone<G: Game>(undone: &Undoable<G>, later: &[Undoable<G>], now: &Play<G>) -> Option<Replayed<G>> {
    let before = &undone.before.play;
    let after = later.first().map_or(now, |next| &next.before.play);
    let reverted = |play: &Play<G>, rules: &G| {
        let mut play = Play { rules: rules.clone(), ..play.clone() };
        G::revert(&mut play.turn_state, &before.turn_state, &after.turn_state);
        revert_list(&mut play.moments, &before.moments, &after.moments);
        play
    };
    let mut told = later.iter().filter_map(|each| each.entry.tells());
    let has_its_moment_been_told = told.any(|offer| after.moments.contains(&offer) && !before.moments.contains(&offer));
    if has_its_moment_been_told || G::is_used_up(&now.turn_state, &before.turn_state, &after.turn_state) {
        return None;
    }
    let own_strands = strands(&undone.entry);
    let mut rules = before.rules.clone();
    let mut befores = Vec::new();
    for Undoable { entry, before } in later {
        befores.push((entry.seq, Checkpoint { play: reverted(&before.play, &rules), changes: before.changes.clone() }));
        if !own_strands.is_disjoint(&strands(entry)) || !replays(&mut rules, entry) {
            return None;
        }
    }
    Some(Replayed { play: reverted(now, &rules), taken_back: vec![undone.clone()], befores })
}
