//! What is sent in place of a message that Discord or AutoMod refuses for good.

use super::wire::Emojis;
use crate::discord::failure::Failure;
use crate::service::Update;
use crate::ui::card::Card;
use crate::ui::document::Block;
use crate::ui::wording::t;

/// A message, and less and less of it.
pub struct Versions<'a> {
    card: &'a Card,
    emojis: Option<&'a Emojis>,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Post,
    LiveCard(&'a Update),
}

impl<'a> Versions<'a> {
    pub fn of_post(card: &'a Card, emojis: Option<&'a Emojis>) -> Self {
        Self { card, emojis, kind: Kind::Post }
    }

    pub fn of_live_card(update: &'a Update, emojis: Option<&'a Emojis>) -> Self {
        Self { card: &update.owed.card, emojis, kind: Kind::LiveCard(update) }
    }

    pub fn whole(&self) -> (&'a Card, Option<&'a Emojis>) {
        (self.card, self.emojis)
    }

    /// What to try in turn, with keycaps for dice, after this outcome.
    pub fn after<T>(&self, outcome: &Result<T, Failure>) -> Vec<Card> {
        // Attach Files can be taken away in the middle of a game, and words matter more than their picture.
        if let (Err(Failure::NoPermission), Kind::Post) = (outcome, self.kind) {
            return Vec::from_iter(without_avatars(self.card));
        }
        if !is_refused(outcome) {
            return Vec::new();
        }
        tracing::warn!(failure = ?outcome.as_ref().err(), "Discord refused a message; sending it with less in it");
        let mut versions: Vec<Card> = match self.kind {
            Kind::Post => {
                let wordless = [
                    without_narration(self.card),
                    Card { watermark: self.card.watermark, ..Card::new(t!(post_withheld)) },
                ];
                without_avatars(self.card).into_iter().chain(wordless).collect()
            }
            Kind::LiveCard(update) => {
                let nameless = update.nameless_card().map(|card| Card { ping: self.card.ping.clone(), ..card });
                [Card { file: None, ..self.card.clone() }].into_iter().chain(nameless).collect()
            }
        };
        versions.retain(|version| version != self.card);
        // Discord sometimes refuses our own emojis.
        if self.emojis.is_some() && matches!(outcome, Err(Failure::BadBody)) {
            versions.insert(0, self.card.clone());
        }
        versions
    }
}

/// What to try in turn, with keycaps for dice, in the place of a reply that had this outcome.
pub fn lesser_replies(card: &Card, emojis: Option<&Emojis>, outcome: &Result<(), Failure>) -> Vec<Card> {
    match outcome {
        Err(Failure::BadBody) => {
            let may_be_the_emojis = emojis.is_some() && card.file.is_none();
            may_be_the_emojis.then(|| card.clone()).into_iter().chain(without_avatars(card)).collect()
        }
        Err(Failure::NoPermission) => Vec::from_iter(without_avatars(card)),
        _ => Vec::new(),
    }
}

pub fn is_refused<T>(outcome: &Result<T, Failure>) -> bool {
    matches!(outcome, Err(Failure::AutoMod | Failure::BadBody))
}

/// None if it has none.
fn without_avatars(card: &Card) -> Option<Card> {
    let mut bare = card.clone();
    for speaker in bare.body.speakers_mut() {
        speaker.avatar = None;
    }
    (bare != *card).then_some(bare)
}

fn without_narration(post: &Card) -> Card {
    let placeholder = Block::Speech(t!(narration_withheld));
    let withhold = |block: &Block| {
        if let Block::Speech(_) | Block::Words(..) = block { placeholder.clone() } else { block.clone() }
    };
    let mut blocks: Vec<Block> = post.body.blocks().iter().map(withhold).collect();
    blocks.dedup_by(|one, next| *one == placeholder && *next == placeholder);
    post.with_body(blocks.into_iter().collect())
}
