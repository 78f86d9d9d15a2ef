//! A card in the shape of Discord's messages: some text, and then embeds.
//!
//! A person's words are an embed. Discord draws every embed below the text, so whatever follows those words in the
//! same message goes into an embed too, which has no name, face or colour.

use super::markdown::{self, DESCRIPTION_LIMIT, TEXT_LIMIT};
use super::watermark;
use crate::ui::card::{Card, Overflow};
use crate::ui::document::{Block, Document};
use crate::ui::speaker::Speaker;
use crate::ui::wording::blocks;

const MOST_EMBEDS: usize = 10;
/// Of all a message's embeds together, with their names.
pub const EMBEDS_LIMIT: usize = 6000 - watermark::LENGTH;

#[derive(Clone, PartialEq)]
pub enum Frame {
    Words(Speaker),
    Profile(Speaker),
    Bare,
}

pub struct Embed {
    pub frame: Frame,
    pub body: Document,
    width: usize,
}

/// One message.
#[derive(Default)]
pub struct Layout {
    pub text: Document,
    text_width: usize,
    pub embeds: Vec<Embed>,
}

impl Frame {
    fn of(row: &Block) -> Self {
        match row {
            Block::Words(speaker, _) => Self::Words(speaker.clone()),
            Block::Profile(speaker, _) => Self::Profile(speaker.clone()),
            _ => Self::Bare,
        }
    }

    /// The name at its head.
    pub fn name(&self) -> &str {
        if let Self::Words(speaker) = self { &speaker.name } else { "" }
    }
}

impl Embed {
    fn has_room_for(&self, frame: &Frame, width: usize) -> bool {
        self.frame == *frame && self.width + width <= DESCRIPTION_LIMIT
    }
}

/// With the break that comes before it.
fn width(row: &Block) -> usize {
    markdown::row_width(row) + 1
}

impl Layout {
    /// For a body that is to be one message.
    pub fn of(body: &Document) -> Self {
        let mut layout = Self::default();
        for row in markdown::rows(body) {
            let width = width(&row);
            layout.add(row, width);
        }
        layout
    }

    fn has_room_for(&self, row: &Block, width: usize) -> bool {
        let frame = Frame::of(row);
        let Some(last) = self.embeds.last() else {
            return frame != Frame::Bare || self.text_width + width <= TEXT_LIMIT + 1;
        };
        // A new chapter is not squeezed in below someone's words.
        if let Block::Heading(_) = row {
            return false;
        }
        let taken: usize = self.embeds.iter().map(|embed| embed.width + markdown::length(embed.frame.name())).sum();
        let has_an_embed = last.has_room_for(&frame, width) || self.embeds.len() < MOST_EMBEDS;
        has_an_embed && taken + markdown::length(frame.name()) + width <= EMBEDS_LIMIT
    }

    fn add(&mut self, row: Block, width: usize) {
        let frame = Frame::of(&row);
        match self.embeds.last_mut() {
            None if frame == Frame::Bare => {
                self.text_width += width;
                self.text.push(row);
            }
            Some(last) if last.has_room_for(&frame, width) => {
                last.width += width;
                last.body.push(row);
            }
            // An embed is set apart already.
            _ if row == Block::Gap => {}
            _ => self.embeds.push(Embed { frame, body: row.into(), width }),
        }
    }
}

fn without_outer_gaps(mut blocks: &[Block]) -> Document {
    while let [Block::Gap, rest @ ..] | [rest @ .., Block::Gap] = blocks {
        blocks = rest;
    }
    blocks.iter().cloned().collect()
}

/// The messages that a card takes. The last has its controls.
pub fn messages(card: &Card) -> Vec<Card> {
    let mut pages = pages(&card.body);
    if card.overflow == Overflow::SetAside && (pages.len() <= 1 || fits_when_set_aside(&card.body)) {
        return vec![card.clone()];
    }
    let last = pages.pop().map(|body| card.with_body(body));
    pages.into_iter().map(Card::new).chain(last).collect()
}

fn pages(body: &Document) -> Vec<Document> {
    let mut pages: Vec<(Layout, Vec<Block>)> = Vec::new();
    for row in markdown::rows(body) {
        let width = width(&row);
        let (layout, rows) = match pages.last_mut() {
            Some(last) if last.0.has_room_for(&row, width) => last,
            _ => pages.push_mut(Default::default()),
        };
        layout.add(row.clone(), width);
        rows.push(row);
    }
    pages.iter().map(|(_, rows)| without_outer_gaps(rows)).filter(|page| !page.is_empty()).collect()
}

fn fits_when_set_aside(body: &Document) -> bool {
    let (text, aside) = set_aside(body);
    markdown::width(&text) <= TEXT_LIMIT && markdown::width(&aside) <= DESCRIPTION_LIMIT
}

/// A corrected post, for the `count` messages that it had. Any to spare are left with a mark, so that a later
/// correction can use them. None if they are too few.
pub fn in_at_most(count: usize, card: &Card) -> Option<Vec<Card>> {
    let mut pages = messages(card);
    if pages.len() > count {
        return None;
    }
    pages.resize(count, Card::new(blocks!(corrected_above)));
    Some(pages)
}

/// What goes in a message's text and what in its embed, when it is too long for the text alone.
pub fn set_aside(body: &Document) -> (Document, Document) {
    let Some(place) = body.blocks().iter().position(|block| matches!(block, Block::Board(_))) else {
        return (Document::default(), body.clone());
    };
    // The question stays in the text, because a mention in an embed notifies nobody.
    let above = without_outer_gaps(&body.blocks()[..place]);
    let below = without_outer_gaps(&body.blocks()[place + 1..]);
    (Document::paragraphs([above, below]), body.blocks()[place].clone().into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::core::text;
    use crate::ui::document::document;
    use crate::ui::line::Line;
    use crate::ui::narration::narration;

    use crate::discord::render::markdown::{keycap, length, write};

    fn sent(block: Block) -> Vec<String> {
        messages(&Card::paged(block)).iter().map(|page| write(&page.body, &keycap)).collect()
    }

    #[test]
    fn emphasis_is_closed_and_opened_again_across_a_cut() {
        let pages = sent(Block::Speech(narration(&format!("*{}end*", "word ".repeat(500)))));
        assert_eq!(pages.len(), 2);
        assert!(pages.iter().flat_map(|page| page.lines()).all(|row| row.starts_with("> *w") && row.ends_with("d*")));
    }

    #[test]
    fn an_early_space_does_not_leave_a_stub_of_a_row() {
        let pages = sent(Block::Speech(narration(&format!("Two words {}", "x".repeat(1950)))));
        assert!(pages[0].starts_with("> Two words xxx"), "{pages:?}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn typed_text_loses_no_word_and_fits(unit in "[a*_`\\\\ 𝒳#\n]{1,7}", repeats in 1..600_usize) {
            let typed = text::prose(&unit.repeat(repeats), 5000).unwrap();
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            let speech = sent(Block::Speech(narration(&typed)));
            prop_assert!(speech.iter().flat_map(|page| page.lines()).all(|row| row.starts_with("> ") && !row.contains("``")));
            for pages in [speech, sent(Block::Verbatim(typed.clone()))] {
                prop_assert!(pages.iter().all(|page| length(page) <= TEXT_LIMIT));
                prop_assert_eq!(letters(&pages.concat()), letters(&typed));
            }
        }

        #[test]
        fn a_persons_words_lose_nothing_and_fit_their_embeds(unit in "[a*_`\\\\ 𝒳#\n]{1,7}", repeats in 1..570_usize) {
            let typed = text::prose(&unit.repeat(repeats), 4000).unwrap();
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            let words = Block::Words(Speaker::new("Lin", None), narration(&typed));
            let mut sent = String::new();
            for page in messages(&Card::paged(document![words.clone(), Line::from("1"), words])) {
                let embeds: Vec<String> = Layout::of(&page.body).embeds.iter().map(|it| write(&it.body, &keycap)).collect();
                prop_assert!(embeds.iter().all(|embed| length(embed) <= DESCRIPTION_LIMIT));
                prop_assert!(embeds.len() <= MOST_EMBEDS && length(&embeds.concat()) <= EMBEDS_LIMIT);
                sent += &embeds.concat();
            }
            prop_assert_eq!(letters(&sent), letters(&typed).repeat(2));
        }
    }
}
