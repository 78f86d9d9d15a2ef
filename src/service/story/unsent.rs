//! Words that did not reach the story: keeping them, offering them again, and showing them to their author.

use super::Narration;
use crate::core::ids::{GameId, UserId};
use crate::core::text;
use crate::engine::table::outside::Unsent;
use crate::service::commits::rows::unsent_row;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::service::request::reply::Reply;
use crate::store::GameRow;
use crate::ui::form::{Answers, Form, NARRATION};
use crate::view::home::unsent;

impl Narration {
    /// Keeps the prose of a request that this game has not taken. A private reply does not last.
    pub async fn keeping_words(
        &self,
        caller: &Caller,
        game: GameId,
        typed: Option<&Answers>,
        outcome: Result<Reply>,
    ) -> Result<Reply> {
        let is_refused = match &outcome {
            Ok(reply) => reply.hands_text_back(),
            Err(error) => !matches!(error, Error::Storage(_)),
        };
        let Some(typed) = typed.filter(|typed| is_refused && typed.message().is_none()) else { return outcome };
        // A form that is sent twice has reached the story the first time.
        if !matches!(self.store.is_in_the_journal(caller.request()).await, Ok(false)) {
            return outcome;
        }
        let others: Vec<&str> = typed.texts().filter(|text| *text != typed.get(NARRATION)).collect();
        // The reply has them in any case.
        let _ = self.keep_for_later(caller.user, game, typed.get(NARRATION), &others).await;
        outcome
    }

    /// Keeps what was typed in a form that the game did not take. Its author's next form starts with the `narration`.
    pub async fn keep_for_later(&self, by: UserId, game: GameId, narration: &str, others: &[&str]) -> Result {
        // A field with no letter in it holds a number.
        let others = others.iter().filter(|text| text.contains(char::is_alphabetic)).map(|text| (*text, false));
        for (typed, is_on_offer) in others.chain([(narration, true)]).collect::<Vec<_>>() {
            let text = text::prose(typed, usize::MAX)?;
            if !text.is_empty() {
                self.store.keep_unsent(game, &unsent_row(Unsent { by, text, is_on_offer }, self.world.now())).await?;
            }
        }
        Ok(())
    }

    /// An empty narration starts with its author's latest unsent words, if a form can hold them.
    pub async fn with_unsent_words(&self, caller: &Caller, row: &GameRow, form: Form) -> Form {
        if !form.has_an_empty_narration() {
            return form;
        }
        // A form matters more than what it starts with.
        let words = self.store.offer_unsent(row.id, row.version, caller.user).await.unwrap_or_default();
        form.offering(words.as_deref().filter(|words| words.encode_utf16().count() <= self.limits.narration_length))
    }

    pub async fn unsent_page(&self, caller: &Caller, page: u32) -> Result<Reply> {
        let count = self.store.count_unsent(caller.server, caller.user).await?;
        let page = page.min(count.saturating_sub(1));
        let words = self.store.unsent_at(caller.server, caller.user, page).await?;
        Ok(Reply::panel(unsent::page(page, count, words)))
    }
}
