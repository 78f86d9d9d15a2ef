//! A beat: an action with all that follows from it, told as its words, its dice and one line of what changed.

use std::cmp::Ordering;

use super::passage::{Passage, PassageKind};
use crate::ui::glyph::Glyph;
use crate::ui::line::{Line, join};
use crate::ui::wording::t;

/// One side's part in a beat.
#[derive(Clone, Debug)]
pub struct Throw {
    pub who: Line,
    pub dice: Vec<Glyph>,
    /// The beat has words for this side, so the bot adds no more.
    pub is_told: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// One of something. A beat adds up each character's losses.
    Lost {
        who: Line,
        what: Line,
    },
    Other(Line),
}

impl From<Line> for Change {
    fn from(line: Line) -> Self {
        Self::Other(line)
    }
}

impl Passage {
    /// Whether a side that this has told already speaks again in the sequel.
    fn is_told_again_by(&self, sequel: &Self) -> bool {
        let has_told = |who: &Line| self.throws.iter().any(|throw| throw.is_told && throw.who == *who);
        sequel.throws.iter().any(|throw| throw.is_told && has_told(&throw.who))
    }

    fn absorb(&mut self, sequel: Self) {
        if !self.is_told_again_by(&sequel) {
            self.speeches.extend(sequel.speeches);
        }
        for throw in sequel.throws {
            match self.throws.iter_mut().find(|earlier| earlier.who == throw.who) {
                Some(earlier) => {
                    earlier.dice.extend(throw.dice);
                    earlier.is_told |= throw.is_told;
                }
                None => self.throws.push(throw),
            }
        }
        self.caption.push(sequel.caption);
        self.changes.extend(sequel.changes);
        self.sums.extend(sequel.sums);
        self.on_the_card.extend(sequel.on_the_card);
        self.about.extend(sequel.about);
        if self.signpost.is_empty() {
            self.signpost = sequel.signpost;
        }
    }
}

/// Joins each sequel to the last action of its strand. A person who speaks a second time begins a new beat.
pub fn fold(passages: impl IntoIterator<Item = Passage>) -> Vec<Passage> {
    let mut beats: Vec<Passage> = Vec::new();
    for passage in passages {
        let is_of_its_story =
            |earlier: &&mut Passage| earlier.strand == passage.strand && earlier.kind != PassageKind::Bookkeeping;
        let last = if passage.kind == PassageKind::Sequel { beats.iter_mut().rfind(is_of_its_story) } else { None };
        match last {
            Some(last)
                if last.is_an_action() && !(passage.has_a_persons_words() && last.is_told_again_by(&passage)) =>
            {
                last.absorb(passage);
            }
            _ => beats.push(passage),
        }
    }
    beats
}

/// "Lin [2][1] against Bell Keeper [3]"
pub fn dice(throws: &[Throw]) -> Line {
    let thrown = throws.iter().filter(|throw| !throw.dice.is_empty());
    let sides = thrown.map(|throw| join!(" "; throw.who.clone(), Line::join("", throw.dice.iter().copied())));
    sides.reduce(|one, other| t!(beat_against, one = one, other = other)).unwrap_or_default()
}

/// "Bell Keeper loses 2 Chi · Lin loses 1 Kung-Fu"
pub fn outcome(changes: &[Change]) -> Line {
    let losses = || {
        changes
            .iter()
            .filter_map(|change| if let Change::Lost { who, what } = change { Some((who, what)) } else { None })
    };
    let losses_of = |loser: &Line| {
        let mut counts: Vec<(&Line, usize)> = Vec::new();
        for (_, lost) in losses().filter(|(who, _)| *who == loser) {
            match counts.iter_mut().find(|(what, _)| *what == lost) {
                Some((_, count)) => *count += 1,
                None => counts.push((lost, 1)),
            }
        }
        Line::join(", ", counts.into_iter().map(|(what, count)| join!(" "; count, what.clone())))
    };
    let mut losers = Vec::new();
    let mut phrases = Vec::new();
    for change in changes {
        match change {
            Change::Lost { who, .. } if losers.contains(&who) => {}
            Change::Lost { who, .. } => {
                losers.push(who);
                phrases.push(t!(beat_loses, name = who.clone(), losses = losses_of(who)));
            }
            Change::Other(phrase) => phrases.push(phrase.clone()),
        }
    }
    phrases.dedup();
    Line::join(" · ", phrases)
}

/// What a book says came of a beat. Of an exchange of dice, that is only who had the better of it.
pub fn in_a_phrase(beat: &Passage) -> Line {
    let losers = || {
        beat.changes.iter().filter_map(|change| if let Change::Lost { who, .. } = change { Some(who) } else { None })
    };
    let Some(first) = losers().next() else {
        return if beat.throws.is_empty() || !beat.is_an_action() {
            outcome(&beat.changes)
        } else {
            t!(beat_nothing_lands)
        };
    };
    let (theirs, others): (Vec<&Line>, Vec<&Line>) = losers().partition(|who| *who == first);
    match (theirs.len().cmp(&others.len()), others.first()) {
        (_, None) => t!(beat_hit, name = first.clone(), hard = theirs.len() > 2),
        (Ordering::Equal, _) => t!(beat_even),
        (Ordering::Less, _) => t!(beat_better, name = first.clone()),
        (Ordering::Greater, Some(other)) => t!(beat_better, name = (*other).clone()),
    }
}
