//! Words that do not reach the story, for whatever reason, go back to their author.

use super::draft::Draft;
use super::table::game::Game;
use super::table::outside::Consequence;
use crate::core::ids::UserId;

pub struct Unsent {
    pub by: UserId,
    pub text: String,
    /// Their next form starts with these words. False for those that they have put aside themselves.
    pub is_on_offer: bool,
}

impl<G: Game> Draft<G> {
    /// False if there is nobody to give them to, or this very commit has told them.
    pub fn give_back(&mut self, unsent: Unsent) -> bool {
        let is_owed = self.erased != Some(unsent.by) && self.entry.prose.texts().all(|told| told != unsent.text);
        self.consequences.extend(is_owed.then_some(Consequence::Unsent(unsent)));
        is_owed
    }
}
