//! Taking one move out from under later ones, where they would have gone just the same without it.

use std::collections::BTreeSet;

use super::game::Game;
use super::journal::{Entry, StoryEvent, Strand};
use super::table::Play;
use crate::core::dice::Listed;

/// An entry that changed the game, and the game before it.
pub struct Checkpoint<G: Game> {
    pub entry: Entry<G>,
    pub before: Play<G>,
}

/// The game as if a move had never been made.
pub(super) struct Replayed<G: Game> {
    pub play: Play<G>,
    /// What an undo of each later entry now restores, by its number.
    pub befores: Vec<(u64, Play<G>)>,
}

/// Takes out of a list the change from `before` to `after`.
pub fn revert_list<T: Clone + PartialEq>(list: &mut Vec<T>, before: &[T], after: &[T]) {
    list.retain(|item| before.contains(item) || !after.contains(item));
    let lost: Vec<T> = before.iter().filter(|item| !after.contains(item) && !list.contains(item)).cloned().collect();
    list.extend(lost);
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

/// None if a later move would not go the same way, or is part of the same story and so may be an answer to it.
pub(super) fn without<G: Game>(undone: &Checkpoint<G>, later: &[Checkpoint<G>], now: &Play<G>) -> Option<Replayed<G>> {
    let before = &undone.before;
    let after = later.first().map_or(now, |next| &next.before);
    let reverted = |play: &Play<G>, rules: &G| {
        let mut play = Play { rules: rules.clone(), ..play.clone() };
        G::revert(&mut play.turn_state, &before.turn_state, &after.turn_state);
        revert_list(&mut play.moments, &before.moments, &after.moments);
        play
    };
    if G::is_used_up(&now.turn_state, &before.turn_state, &after.turn_state) {
        return None;
    }
    let own_strands = strands(&undone.entry);
    let mut rules = before.rules.clone();
    let mut befores = Vec::new();
    for Checkpoint { entry, before } in later {
        befores.push((entry.seq, reverted(before, &rules)));
        if !own_strands.is_disjoint(&strands(entry)) || !replays(&mut rules, entry) {
            return None;
        }
    }
    Some(Replayed { play: reverted(now, &rules), befores })
}
