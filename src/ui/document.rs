//! What a message says: blocks, one below another. Each front end renders them, and nothing reads the result back.

use super::line::{Line, Token};
use super::speaker::Speaker;
use crate::core::ids::UserId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(Line),
    Text(Line),
    SmallPrint(Line),
    /// Of a list.
    Item(Line),
    /// The bot's narration, or a quotation. It is set apart, so that nothing in it can pass for the referee's word.
    Speech(Line),
    /// A person's own narration, under their character's name and face.
    Words(Speaker, Line),
    /// A sheet, beside its portrait.
    Profile(Speaker, Document),
    /// Typed text, for its author to copy back exactly.
    Verbatim(String),
    /// A front end that is short of room may set it beside the rest.
    Board(Document),
    /// An empty line.
    Gap,
}

impl Document {
    /// The parts that are not empty, with a gap between them.
    pub fn paragraphs(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut document = Self::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !document.is_empty() {
                document.push(Block::Gap);
            }
            document.push(part);
        }
        document
    }

    pub fn push(&mut self, part: impl Into<Self>) {
        self.blocks.extend(part.into().blocks);
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Of its words, with no tokens or emphasis.
    pub fn characters(&self) -> usize {
        self.lines().iter().map(|line| line.to_string().chars().count()).sum()
    }

    pub fn change_lines(&mut self, change: &impl Fn(&mut Line)) {
        for block in &mut self.blocks {
            match block {
                Block::Heading(line)
                | Block::Text(line)
                | Block::SmallPrint(line)
                | Block::Item(line)
                | Block::Speech(line)
                | Block::Words(_, line) => change(line),
                Block::Board(inner) | Block::Profile(_, inner) => inner.change_lines(change),
                Block::Verbatim(_) | Block::Gap => {}
            }
        }
    }

    /// Those whom it mentions, as often as it does.
    pub fn people(&self) -> Vec<UserId> {
        let people = |block: &Block| match block {
            Block::Heading(line)
            | Block::Text(line)
            | Block::SmallPrint(line)
            | Block::Item(line)
            | Block::Speech(line)
            | Block::Words(_, line) => line.tokens().filter_map(Token::person).collect(),
            Block::Board(inner) | Block::Profile(_, inner) => inner.people(),
            Block::Verbatim(_) | Block::Gap => Vec::new(),
        };
        self.blocks.iter().flat_map(people).collect()
    }

    pub fn speakers_mut(&mut self) -> impl Iterator<Item = &mut Speaker> {
        self.blocks.iter_mut().filter_map(|block| match block {
            Block::Words(speaker, _) | Block::Profile(speaker, _) => Some(speaker),
            _ => None,
        })
    }

    /// The words of each block, without what kind of block it is.
    pub fn lines(&self) -> Vec<Line> {
        let lines = |block: &Block| match block {
            Block::Heading(line)
            | Block::Text(line)
            | Block::SmallPrint(line)
            | Block::Item(line)
            | Block::Speech(line)
            | Block::Words(_, line) => {
                vec![line.clone()]
            }
            Block::Verbatim(text) => vec![text.into()],
            Block::Board(inner) | Block::Profile(_, inner) => inner.lines(),
            Block::Gap => Vec::new(),
        };
        self.blocks.iter().flat_map(lines).collect()
    }
}

/// A block with nothing in it is left out.
impl From<Block> for Document {
    fn from(block: Block) -> Self {
        let is_empty = match &block {
            Block::Heading(line)
            | Block::Text(line)
            | Block::SmallPrint(line)
            | Block::Item(line)
            | Block::Speech(line)
            | Block::Words(_, line) => line.is_empty(),
            Block::Verbatim(text) => text.is_empty(),
            Block::Board(inner) | Block::Profile(_, inner) => inner.is_empty(),
            Block::Gap => false,
        };
        Self { blocks: if is_empty { Vec::new() } else { vec![block] } }
    }
}

impl From<Line> for Document {
    fn from(line: Line) -> Self {
        Block::Text(line).into()
    }
}

impl<T: Into<Document>> From<Option<T>> for Document {
    fn from(part: Option<T>) -> Self {
        part.map(Into::into).unwrap_or_default()
    }
}

impl<T: Into<Document>> FromIterator<T> for Document {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        Self { blocks: parts.into_iter().flat_map(|part| part.into().blocks).collect() }
    }
}

/// A document of lines, blocks and other documents, one below another. Empty parts are left out.
macro_rules! document {
    ($($part:expr),+ $(,)?) => {
        $crate::ui::document::Document::from_iter([$(Into::<$crate::ui::document::Document>::into($part)),+])
    };
}
pub(crate) use document;
