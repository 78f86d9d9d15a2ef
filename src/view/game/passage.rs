//! A piece of the story, as both the thread and the chronicle take it.

use crate::engine::table::game::Strand;
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::Face;
use crate::ui::line::Line;
use crate::ui::speaker::Speaker;

#[derive(Clone, Debug)]
pub enum Speech {
    /// The bot's.
    Filler(Line),
    Own(Speaker, Line),
}

impl Speech {
    fn block(self) -> Block {
        match self {
            Self::Filler(line) => Block::Speech(line),
            Self::Own(speaker, line) => Block::Words(speaker, line),
        }
    }

    pub fn line_mut(&mut self) -> &mut Line {
        let (Self::Filler(line) | Self::Own(_, line)) = self;
        line
    }
}

/// What the chronicle makes of a passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PassageKind {
    Chapter,
    Scene,
    Action,
    /// An action that a recap never folds away.
    Milestone,
    Flashback,
    Epilogue,
    /// Says which strand follows. It is shown only where the story turns from another.
    Signpost,
    /// Sums and the table's own business, which only the thread shows.
    Bookkeeping,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub kind: PassageKind,
    /// What happened, in the referee's words.
    pub caption: Document,
    pub speeches: Vec<Speech>,
    /// The die that the speeches tell of.
    pub die: Option<(Face, u8)>,
    /// What follows the speeches: the dice that they were written before.
    pub after: Line,
    /// It has taken the previous passage into its own sentence.
    pub absorbs_previous: bool,
    pub strand: Option<Strand>,
    /// What heads it, if it follows a passage of another strand.
    pub signpost: Document,
}

impl Passage {
    pub fn new(kind: PassageKind, caption: impl Into<Document>) -> Self {
        Self {
            kind,
            caption: caption.into(),
            speeches: Vec::new(),
            die: None,
            after: Line::default(),
            absorbs_previous: false,
            strand: None,
            signpost: Document::default(),
        }
    }

    pub fn action(caption: Line) -> Self {
        Self::new(PassageKind::Action, caption)
    }

    pub fn bookkeeping(caption: impl Into<Document>) -> Self {
        Self::new(PassageKind::Bookkeeping, caption)
    }

    pub fn milestone(caption: Line) -> Self {
        Self::new(PassageKind::Milestone, caption)
    }

    pub fn has_a_persons_words(&self) -> bool {
        self.speeches.iter().any(|speech| matches!(speech, Speech::Own(..)))
    }

    pub fn in_the_thread(self) -> Document {
        let speeches: Document = self.speeches.into_iter().map(Speech::block).collect();
        document![self.caption, speeches, self.after]
    }
}

/// Sets passages one below another, with a signpost wherever the story turns to another strand.
#[derive(Default)]
pub struct Signposting {
    last: Option<Strand>,
}

impl Signposting {
    pub fn write(&mut self, mut passage: Passage) -> Document {
        let turns = std::mem::replace(&mut self.last, passage.strand) != passage.strand;
        let signpost = std::mem::take(&mut passage.signpost);
        document![(turns && passage.kind != PassageKind::Chapter).then_some(signpost), passage.in_the_thread()]
    }
}
