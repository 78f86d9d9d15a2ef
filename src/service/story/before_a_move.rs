//! Words that come before their move: `/move`, **Write**, and a message that is used as a move.

use super::Narration;
use crate::core::refusal::refusal;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{Loaded, kind_of, read_table};
use crate::store::UnsentRow;
use crate::ui::codec::Payload;
use crate::ui::form::{Answers, NARRATION};
use crate::view::cards::narrating;
use crate::view::game::Showable;

impl Narration {
    /// Keeps the words, and shows what they could go with in the game here.
    pub async fn narrate_here(&self, caller: &Caller, typed: &Answers) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        let outcome =
            by_kind!(kind_of(&row)?, G => self.offer_choices::<G>(caller, &read_table(&row)?, 0, None, typed).await);
        self.keeping_words(caller, row.id, Some(typed), outcome).await
    }

    pub async fn narrate<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        menu: Option<&Payload>,
    ) -> Result<Reply> {
        let Some(typed) = input.answers else {
            self.commits.authorize(&game.table, input.caller, &Right::InPlay).await?;
            return self
                .ask_for_words(input, &game, narrating::form(&game.table, input.caller.user, input.prompt_id(), menu))
                .await;
        };
        self.offer_choices(input.caller, &game.table, input.prompt_id(), menu, typed).await
    }

    async fn offer_choices<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        prompt: u64,
        menu: Option<&Payload>,
        typed: &Answers,
    ) -> Result<Reply> {
        self.commits.authorize(table, caller, &Right::AtTable).await?;
        let text =
            typed.cleaned(self.limits.narration_length)?.given(NARRATION).ok_or_else(|| refusal!(nothing_said))?;
        let card = narrating::choices(table, caller.user, prompt, menu, caller.interaction, &text)?;
        let words = UnsentRow {
            person: caller.user,
            text,
            message: typed.message(),
            request: Some(caller.interaction),
            is_on_offer: true,
            at: self.world.now(),
        };
        self.store.keep_unsent(table.id(), &words).await?;
        Ok(Reply::panel(card))
    }
}
