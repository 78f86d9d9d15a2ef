//! Messages that people type in a game's thread, and then give to its story.

use super::Narration;
use crate::core::ids::{MessageId, UserId};
use crate::core::refusal::require;
use crate::engine::commands::Command;
use crate::engine::story::narration::{Occasion, Voice};
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{kind_of, load, read_table};
use crate::store::Slice;
use crate::ui::form::{Answers, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::home::typed_messages;

/// A message as it stands at this moment.
pub struct TypedMessage {
    pub id: MessageId,
    pub author: Author,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Person(UserId),
    /// A proxy bot posts through one for a player, and Discord does not say for whom. Any player may claim it, once.
    Webhook,
}

impl TypedMessage {
    fn words_of(&self, caller: &Caller) -> Result<Answers> {
        require!([Author::Person(caller.user), Author::Webhook].contains(&self.author), not_your_message);
        let words = Answers::narration(self.text.clone(), Some(self.id)).cleaned(usize::MAX)?;
        require!(words.given(NARRATION).is_some(), message_has_no_text);
        Ok(words)
    }
}

impl Narration {
    pub async fn use_as_move(&self, caller: &Caller, message: &TypedMessage) -> Result<Reply> {
        let words = message.words_of(caller)?;
        if self.store.is_in_a_story(message.id).await? {
            return self.correct_copy(caller, message, &words).await;
        }
        self.note_any_claim(caller, message).await?;
        self.narrate_here(caller, &words).await
    }

    pub async fn add_to_story(&self, caller: &Caller, message: &TypedMessage) -> Result<Reply> {
        let words = message.words_of(caller)?;
        if self.store.is_in_a_story(message.id).await? {
            return self.correct_copy(caller, message, &words).await;
        }
        self.note_any_claim(caller, message).await?;
        let row = self.games.game_here(caller).await?;
        if !row.live {
            // It can still be last words, or an epilogue.
            return self.narrate_here(caller, &words).await;
        }
        by_kind!(kind_of(&row)?, G => self.commits.submit(load::<G>(&row)?, caller, Command::Narrate { occasion: Occasion::Aside(Voice::Own), answers: words }).await?);
        Ok(Reply::private(typed_messages::added(message.id)).and_deliver(row.id))
    }

    async fn note_any_claim(&self, caller: &Caller, message: &TypedMessage) -> Result {
        if message.author == Author::Webhook {
            let row = self.games.game_here(caller).await?;
            by_kind!(kind_of(&row)?, G => self.commits.authorize(&read_table::<G>(&row)?, caller, &Right::AtTable).await?);
            self.store.note_claim(message.id, row.id).await?;
        }
        Ok(())
    }

    /// No commit is needed: the thread shows the message itself, and the digest covers no prose.
    async fn correct_copy(&self, caller: &Caller, message: &TypedMessage, words: &Answers) -> Result<Reply> {
        if message.author == Author::Webhook {
            require!(self.store.holder_of_copy(message.id).await? == Some(caller.user), message_claimed);
        }
        let prose = serde_json::to_string(&[words.get(NARRATION)])?;
        self.store.set_copy(message.id, caller.user, Some(&prose)).await?;
        Ok(Reply::private(typed_messages::corrected(message.id)))
    }

    pub async fn withdraw(&self, caller: &Caller, message: MessageId) -> Result<Reply> {
        self.store.set_copy(message, caller.user, None).await?;
        self.store.wipe_withdrawn_words().await?;
        self.list_copies(caller, Some(t!(message_withdrawn)), 0).await
    }

    pub async fn list_copies(&self, caller: &Caller, above: Option<Line>, page: u32) -> Result<Reply> {
        let mut copies = Vec::new();
        for (message, prose) in self
            .store
            .copies_of(caller.server, caller.user, Slice::page_and_one_more(page, typed_messages::PAGE_LENGTH))
            .await?
        {
            copies.push((message, serde_json::from_str::<Vec<String>>(&prose)?.concat()));
        }
        Ok(Reply::panel(typed_messages::list(above, page, &copies)))
    }
}
