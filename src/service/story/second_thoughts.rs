//! Correcting or withdrawing a narration that is in the story.

use super::Narration;
use crate::core::ids::UserId;
use crate::core::refusal::{refusal, require};
use crate::engine::commands::Command;
use crate::engine::commands::bot::BotAction;
use crate::engine::story::narration::{Narrated, Occasion};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::{Reply, Response};
use crate::service::saved::games::Loaded;
use crate::store::{Authors, GameRow, NarrationRow};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Card, OPTIONS_IN_A_LIST};
use crate::ui::wording::t;
use crate::view::cards::speaking;
use crate::view::game::Showable;

impl Narration {
    /// The caller's own from this entry back. Whoever is in charge also gets the messages that others have claimed.
    pub(super) async fn narrations<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        until: u64,
        most: usize,
    ) -> Result<Vec<Narrated>> {
        let and_claimed = self.commits.person(caller, &Right::InCharge).await?.is_in_charge_of(table);
        let rows =
            self.store.narrations(table.id(), Authors { person: caller.user, and_claimed }, until, most as u32).await?;
        let narrated =
            |NarrationRow { seq, author, text, addition, is_typed }| Narrated { seq, author, text, addition, is_typed };
        Ok(rows.into_iter().map(narrated).collect())
    }

    async fn narration_at<G: Showable>(&self, caller: &Caller, table: &Table<G>, entry: u64) -> Result<Narrated> {
        let found = self.narrations(caller, table, entry, 1).await?.pop();
        Ok(found.filter(|narrated| narrated.seq == entry).ok_or_else(|| refusal!(narration_gone))?)
    }

    pub(super) async fn show_narrations<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        entry: Option<u64>,
    ) -> Result<Reply> {
        let found = self.narrations(caller, table, entry.unwrap_or(table.version()), 1 + OPTIONS_IN_A_LIST).await?;
        let (shown, earlier) = found.split_first().ok_or_else(|| refusal!(nothing_to_reword))?;
        Ok(Reply::panel(speaking::narrations(
            GameButtons(table.prompt_ref()),
            caller.user,
            shown,
            earlier,
            entry.is_none(),
        )))
    }

    pub(super) async fn correct<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        entry: u64,
    ) -> Result<Reply> {
        let narrated = self.narration_at(input.caller, &game.table, entry).await?;
        // Only a copy of a message can be another person's.
        require!(!narrated.is_typed, narration_gone);
        if input.answers.is_none() {
            return Ok(input.form(speaking::reword_form(&narrated)));
        }
        let correction = Command::Narrate { occasion: Occasion::Correction(narrated), answers: self.cleaned(input)? };
        self.commits.submit(game, input.caller, correction).await
    }

    pub(super) async fn withdraw_narration<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        entry: u64,
    ) -> Result<Reply> {
        let narrated = self.narration_at(input.caller, &game.table, entry).await?;
        if let Some(question) = input.warn(Some(t!(withdraw_words_ask))) {
            return Ok(question);
        }

        // First, so that a failure leaves the words where they can be withdrawn again.
        for words in [Some(narrated.text.clone()), narrated.addition.clone()].into_iter().flatten() {
            self.unquote(game.row, narrated.author, words).await?;
        }
        let saved = self.commits.submit(game, input.caller, Command::Withdraw(narrated)).await?;
        // The scheduler tries again, and the words have left the story in any case.
        let _ = self.store.wipe_withdrawn_words().await;
        Ok(Reply { response: Response::Panel(Card::new(t!(words_withdrawn))), ..saved })
    }

    /// A later game may quote the words of an earlier one.
    async fn unquote(&self, from: &GameRow, author: UserId, words: String) -> Result {
        let as_stored = serde_json::to_string(&words)?;
        for id in self.store.games_holding(author, from.server.realm()).await?.into_iter().filter(|id| *id != from.id) {
            if let Some(row) =
                self.store.game(id).await?.filter(|row| row.server == from.server && row.snapshot.contains(&as_stored))
            {
                self.commits.act_as_the_bot(&row, BotAction::Unquote(author, words.clone())).await?;
            }
        }
        Ok(())
    }
}
