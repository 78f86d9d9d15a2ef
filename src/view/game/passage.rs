//! A piece of the story, as both the thread and the chronicle take it.

use super::beat::{self, Change, Throw};
use crate::engine::rules::CharacterId;
use crate::engine::table::game::Strand;
use crate::ui::document::{Block, Document, document};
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

    pub fn is_a_persons(&self) -> bool {
        matches!(self, Self::Own(..))
    }

    pub fn line_mut(&mut self) -> &mut Line {
        let (Self::Filler(line) | Self::Own(_, line)) = self;
        line
    }
}

/// What the chronicle makes of a passage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PassageKind {
    Chapter,
    Scene,
    #[default]
    Action,
    /// It goes on from the action before it, and `beat::fold` makes the two one.
    Sequel,
    /// An action that a recap never folds away.
    Milestone,
    /// Words that go with no move.
    Talk,
    Flashback,
    Epilogue,
    /// Says which strand follows. It is shown only where the story turns from another.
    Signpost,
    /// The table's own business, which only the thread shows.
    Bookkeeping,
}

#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub kind: PassageKind,
    /// What happened, in the referee's words.
    pub caption: Document,
    /// It is shown as a sheet's portrait is, beside the caption.
    pub picture: Option<Speaker>,
    pub speeches: Vec<Speech>,
    /// The dice that the speeches tell of.
    pub throws: Vec<Throw>,
    /// What came of it.
    pub changes: Vec<Change>,
    /// Small print in the thread, and behind the chronicle's switch.
    pub sums: Vec<Line>,
    /// What the live card showed at the time, and so the thread leaves out. A chapter's is its subtitle.
    pub on_the_card: Vec<Line>,
    /// The characters on whose own road it lies. With none, it is on everyone's.
    pub about: Vec<CharacterId>,
    pub strand: Option<Strand>,
    /// What heads it, if it follows a passage of another strand.
    pub signpost: Document,
}

impl Passage {
    pub fn new(kind: PassageKind, caption: impl Into<Document>) -> Self {
        Self { kind, caption: caption.into(), ..Self::default() }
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

    pub fn sequel(change: impl Into<Change>) -> Self {
        Self { kind: PassageKind::Sequel, changes: vec![change.into()], ..Self::default() }
    }

    pub fn on_the_card(lines: impl IntoIterator<Item = Line>) -> Self {
        Self { on_the_card: lines.into_iter().collect(), ..Self::default() }
    }

    pub fn is_an_action(&self) -> bool {
        matches!(self.kind, PassageKind::Action | PassageKind::Sequel)
    }

    pub fn has_a_persons_words(&self) -> bool {
        self.speeches.iter().any(Speech::is_a_persons)
    }

    pub fn is_in_the_thread(&self) -> bool {
        let has_no_words = self.caption.is_empty() && self.speeches.is_empty();
        !(has_no_words && self.throws.is_empty() && self.changes.is_empty() && self.sums.is_empty())
    }

    /// The dice follow the players' words, and the bot's answer follows the dice.
    pub fn in_the_thread(mut self) -> Document {
        let last_words = self.speeches.iter().rposition(Speech::is_a_persons);
        let answers = self.speeches.split_off(last_words.map_or(0, |place| place + 1));
        let [words, answers] =
            [self.speeches, answers].map(|all| all.into_iter().map(Speech::block).collect::<Document>());
        let sums = Block::SmallPrint(Line::join(" · ", self.sums));
        let caption = match self.picture {
            Some(picture) => Block::Profile(picture, self.caption).into(),
            None => self.caption,
        };
        document![caption, words, beat::dice(&self.throws), answers, beat::outcome(&self.changes), sums]
    }
}

/// Sets passages one below another, with a signpost wherever words would not say which strand they are of.
#[derive(Default)]
pub struct Signposting {
    last: Option<Strand>,
}

impl Signposting {
    pub fn write(&mut self, mut passage: Passage) -> Document {
        let turns = std::mem::replace(&mut self.last, passage.strand) != passage.strand;
        let is_of_words_alone = passage.caption.is_empty() && passage.throws.is_empty();
        let needs_one = is_of_words_alone && (passage.has_a_persons_words() || passage.kind == PassageKind::Scene);
        let signpost = std::mem::take(&mut passage.signpost);
        document![(turns && needs_one).then_some(signpost), passage.in_the_thread()]
    }
}
