//! Filing a story's passages under the fights and scenes that they belong to.

use std::collections::BTreeSet;

use crate::engine::rules::character::CharacterId;
use crate::engine::table::game::Strand;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::beat;
use crate::view::game::passage::{Passage, PassageKind};

#[derive(Default)]
pub(super) struct Chapter {
    /// Empty for what comes before the first.
    pub title: Line,
    pub subtitle: Line,
    /// The characters on whose own road it lies. With none, each of its beats says so for itself.
    pub about: Vec<CharacterId>,
    pub beats: Vec<Passage>,
}

#[derive(Default)]
struct Filing {
    chapters: Vec<Chapter>,
    /// Some of the story was told in strands, and so the latest chapter may be of somebody else's fight.
    has_strands: bool,
    /// Where the last passage went, if it was talk.
    conversation: Option<usize>,
}

impl Filing {
    fn latest_about(&self, character: CharacterId) -> Option<usize> {
        self.chapters.iter().rposition(|chapter| chapter.about.contains(&character))
    }

    /// Words spoken in a fight stay with it. Any others go with the talk that they answer, or else with their speaker.
    fn place_for(&self, passage: &Passage) -> Option<usize> {
        let is_talk = passage.kind == PassageKind::Talk;
        let answered = self.conversation.filter(|_| is_talk && passage.signpost.is_empty());
        let speaker =
            passage.about.first().copied().filter(|_| self.has_strands && (is_talk || passage.strand.is_none()));
        let centre = speaker.or(passage.strand.map(|Strand(character)| character));
        // Someone who has had no fight yet is still at the opening.
        answered.or_else(|| Some(self.latest_about(centre?).unwrap_or_default()))
    }

    fn file(&mut self, mut passage: Passage) {
        if self.chapters.is_empty() {
            self.chapters.push(Chapter::default());
        }
        self.has_strands |= passage.strand.is_some();
        if passage.kind == PassageKind::Chapter {
            self.chapters.push(Chapter {
                title: Line::stack(std::mem::take(&mut passage.caption).lines()),
                subtitle: Line::join(" · ", std::mem::take(&mut passage.on_the_card)),
                about: std::mem::take(&mut passage.about),
                beats: vec![Passage { kind: PassageKind::Scene, ..passage }],
            });
            self.conversation = None;
            return;
        }
        let place = self.place_for(&passage).unwrap_or(self.chapters.len() - 1);
        // What is said in a fight is said to its foe, and is nobody else's to answer.
        self.conversation = (passage.kind == PassageKind::Talk && passage.signpost.is_empty()).then_some(place);
        self.chapters[place].beats.push(passage);
    }
}

/// Stories that were told at once come one after another, in the order in which they began.
pub(super) fn chapters(passages: impl Iterator<Item = Passage>) -> Vec<Chapter> {
    let mut filing = Filing::default();
    // A final blow may be told after the game has ended, and still comes before these.
    let mut epilogues = Vec::new();
    for passage in beat::fold(passages.filter(|passage| passage.kind != PassageKind::Bookkeeping)) {
        if passage.kind == PassageKind::Epilogue { epilogues.push(passage) } else { filing.file(passage) }
    }
    if epilogues.iter().any(|passage| !passage.speeches.is_empty()) {
        filing.chapters.push(Chapter { title: t!(chronicle_epilogue), ..Chapter::default() });
    }
    filing.chapters.last_mut().into_iter().for_each(|last| last.beats.append(&mut epilogues));
    filing.chapters.retain(|chapter| !chapter.beats.is_empty());
    filing.chapters
}

impl Chapter {
    /// Those on whose road it lies, with anyone who speaks in it. With none, each of its beats says so for itself.
    pub fn on_the_road_of(&self) -> Vec<CharacterId> {
        let speakers = self.beats.iter().filter(|beat| beat.kind == PassageKind::Talk && !self.about.is_empty());
        let all: BTreeSet<_> = self.about.iter().chain(speakers.flat_map(|beat| &beat.about)).copied().collect();
        all.into_iter().collect()
    }

    /// "Floor 3 · Bell Keeper"
    pub fn heading(&self) -> Line {
        Line::join(" · ", [self.title.clone(), self.subtitle.clone()])
    }
}
