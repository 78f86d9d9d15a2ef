//! The styles that a span can have, and spans as a tree of them, which is what Markdown and HTML both need.

use strum::VariantArray;

use super::line::{Content, Span};
use crate::core::choice::best;

/// Of two that cover the same words, the earlier goes outside.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Mark {
    /// A whole row of a block quote.
    Quote,
    /// A whole row of small text.
    Small,
    /// A piece of narration. It has no look of its own, but runs in its own direction.
    Narration,
    Spoiler,
    Strike,
    Underline,
    Bold,
    Italic,
    Code,
}

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis(u16);

impl From<Mark> for Emphasis {
    fn from(mark: Mark) -> Self {
        Self(1 << mark as u8)
    }
}

impl Emphasis {
    pub fn has(self, mark: Mark) -> bool {
        self.0 & Self::from(mark).0 != 0
    }

    pub fn and(self, more: impl Into<Self>) -> Self {
        Self(self.0 | more.into().0)
    }

    pub fn toggle(&mut self, mark: Mark) {
        self.0 ^= Self::from(mark).0;
    }
}

pub enum Node<'a> {
    Content(&'a Content),
    Marked(Mark, Vec<Node<'a>>),
}

/// Each mark is opened as seldom as it can be.
pub fn nested(spans: &[Span]) -> Vec<Node<'_>> {
    nested_in(Emphasis::default(), spans)
}

fn nested_in(open: Emphasis, mut spans: &[Span]) -> Vec<Node<'_>> {
    let mut nodes = Vec::new();
    while let Some(first) = spans.first() {
        let reach = |mark: &Mark| match mark {
            // Nothing can be marked inside code.
            Mark::Code => spans.iter().take_while(|span| span.emphasis == first.emphasis).count(),
            _ => spans.iter().take_while(|span| span.emphasis.has(*mark)).count(),
        };
        let unopened = Mark::VARIANTS.iter().copied().filter(|mark| first.emphasis.has(*mark) && !open.has(*mark));
        let Some(mark) = best(unopened, reach) else {
            nodes.push(Node::Content(&first.content));
            spans = &spans[1..];
            continue;
        };
        let (inside, rest) = spans.split_at(reach(&mark));
        nodes.push(Node::Marked(mark, nested_in(open.and(mark), inside)));
        spans = rest;
    }
    nodes
}
