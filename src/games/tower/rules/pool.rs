//! One side's dice for an exchange, and the runs in them.

use serde::{Deserialize, Serialize};

use super::Stance;
use crate::core::dice::Dice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    /// As rolled, with the bonus dice last.
    faces: Vec<u8>,
    /// A bit per die that was played or has vanished.
    spent: u16,
    /// Kung-Fu and Chi at the roll, without the technique: what is left if it is cancelled.
    kung_fu: u8,
    chi: u8,
    hits_on: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub place: usize,
    pub face: u8,
    pub hit: bool,
    pub spent: bool,
    pub bonus: bool,
}

impl Pool {
    pub(super) fn roll(Stance { own: now, bonus }: Stance, dice: &mut dyn Dice) -> Self {
        let faces = (0..now.kung_fu + bonus.kung_fu).map(|_| dice.roll()).collect();
        Self { faces, spent: 0, kung_fu: now.kung_fu, chi: now.chi, hits_on: now.chi + bonus.chi }
    }

    pub(crate) fn hits_on(&self) -> u8 {
        self.hits_on.min(6)
    }

    pub fn dice(&self) -> impl Iterator<Item = Die> + Clone {
        self.faces.iter().enumerate().map(|(place, &face)| Die {
            place,
            face,
            hit: face <= self.hits_on,
            spent: self.spent & (1 << place) != 0,
            bonus: place >= self.kung_fu.into(),
        })
    }

    pub(crate) fn unplayed(&self) -> impl Iterator<Item = Die> + Clone {
        self.dice().filter(|die| !die.spent)
    }

    pub(crate) fn hits_left(&self) -> u8 {
        self.unplayed().filter(|die| die.hit).count() as u8
    }

    pub(crate) fn misses_left(&self) -> u8 {
        self.unplayed().filter(|die| !die.hit).count() as u8
    }

    pub(super) fn has_two_in_a_row(&self) -> bool {
        self.faces.iter().any(|face| self.faces.contains(&(face + 1)))
    }

    pub(super) fn spend(&mut self, place: usize) {
        self.spent |= 1 << place;
    }

    /// Whether a die would still hit without the technique.
    pub(crate) fn hits_unaided(&self, place: usize) -> bool {
        self.dice().nth(place).is_some_and(|die| !die.bonus && die.face <= self.chi)
    }

    pub(super) fn cancel_technique(&mut self) {
        self.hits_on = self.chi;
        for place in self.kung_fu.into()..self.faces.len() {
            self.spend(place);
        }
    }

    /// The hits of a breakthrough of one floor or two, if the dice hold that many runs.
    pub(super) fn breakthrough(&self, floors: u8) -> Option<u8> {
        let mut counts = [0_u8; 6];
        for face in &self.faces {
            counts[usize::from(face - 1)] += 1;
        }
        let dice = if matches!(floors, 1 | 2) { dice_in_runs(counts, floors)? } else { return None };
        Some(dice - 3 * floors)
    }
}

/// The most dice that this many runs can use, when they share none.
fn dice_in_runs(counts: [u8; 6], runs: u8) -> Option<u8> {
    if runs == 0 {
        return Some(0);
    }
    let spans = (0..4).flat_map(|low| (low + 3..=6).map(move |high| low..high));
    let whole = spans.filter(|span| counts[span.clone()].iter().all(|count| *count > 0));
    whole
        .filter_map(|span| {
            let mut rest = counts;
            rest[span.clone()].iter_mut().for_each(|count| *count -= 1);
            Some(span.len() as u8 + dice_in_runs(rest, runs - 1)?)
        })
        .max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_give_a_hit_per_die_past_the_third() {
        let hits = |faces: &[u8]| {
            let pool = Pool { faces: faces.to_vec(), ..Pool::default() };
            [pool.breakthrough(1), pool.breakthrough(2)]
        };
        assert_eq!(hits(&[1, 2, 4, 5]), [None, None]);
        assert_eq!(hits(&[3, 1, 2, 2]), [Some(0), None]);
        assert_eq!(hits(&[1, 2, 3, 4, 5, 6]), [Some(3), Some(0)]);
        assert_eq!(hits(&[1, 2, 3, 3, 4, 4, 5]), [Some(2), Some(1)]);
    }
}
