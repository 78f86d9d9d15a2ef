//! Adding to the story without a move, and correcting one's last narration.

use super::loading::{Loaded, kind_of, read_table};
use super::requests::Input;
use super::{Caller, Reply, Result, Service};
use crate::core::ids::{GameId, UserId};
use crate::core::refusal::refusal;
use crate::engine::commands::Command;
use crate::engine::story::moments::Moment;
use crate::engine::story::narration::{self, Narration, SPEAKER};
use crate::engine::table::game::Game;
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::ui::control::{Control, Press};
use crate::ui::form::NARRATION;
use crate::view::cards::speaking;
use crate::view::story::moments;

impl Service {
    async fn last_narration(&self, game: GameId, author: UserId) -> Result<Option<Narration>> {
        Ok(self.store.last_narration(game, author).await?.map(|(seq, text)| Narration { seq, text }))
    }

    pub(super) async fn say_or_offer_rewording<G: Game>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
    ) -> Result<Reply> {
        // Once the game is over, a correction is all that is left.
        if input.answers.is_none() && game.table.is_over() && game.table.has_started() {
            let last = self
                .last_narration(game.row.id, input.caller.user)
                .await?
                .ok_or_else(|| refusal!(nothing_to_reword))?;
            let control = Control::Game(game.table.prompt_ref(), Press::Reword(last.seq));
            return Ok(Reply::form(input.caller, &control, speaking::reword_form(&last)));
        }
        if input.answers.is_none()
            && let Some(last) = self.last_narration(game.row.id, input.caller.user).await?
        {
            self.authorize(&game.table, input.caller, &Right::InPlay).await?;
            return Ok(Reply::panel(speaking::say_or_reword(game.table.prompt_ref(), &last)));
        }
        self.say(input, game).await
    }

    pub(super) async fn say<G: Game>(&self, input: &Input<'_>, game: Loaded<'_, G>) -> Result<Reply> {
        self.authorize(&game.table, input.caller, &Right::InPlay).await?;
        match input.answers {
            None => self.ask_for_words(input, &game, speaking::say_form()).await,
            Some(_) => self.submit(game, input.caller, Command::Say(self.cleaned(input)?)).await,
        }
    }

    /// A command that names the speaker and gives no words gets the form, with that name in it.
    pub(super) async fn say_as<G: Game>(&self, input: &Input<'_>, game: Loaded<'_, G>) -> Result<Reply> {
        self.authorize(&game.table, input.caller, &Right::InPlay).await?;
        let answers = self.cleaned(input)?;
        if input.caller.form.is_none() && answers.given(NARRATION).is_none() {
            return self.ask_for_words(input, &game, speaking::say_as_form(answers.given(SPEAKER))).await;
        }
        let sheets = self.sheets::<G>(input.caller).await?;
        self.submit(game, input.caller, Command::SayAs(answers, sheets)).await
    }

    /// The names under which the caller could speak in the game here.
    pub async fn voices(&self, caller: &Caller) -> Result<Vec<String>> {
        let row = self.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            let mut names = narration::voices(&table, caller.user);
            if table.seating.gm() == Some(caller.user) {
                names.extend(self.sheet_names::<G>(caller).await?);
            }
            Ok(names)
        })
    }

    pub(super) async fn tell<G: Game>(&self, input: &Input<'_>, game: Loaded<'_, G>, moment: Moment) -> Result<Reply> {
        game.table.offer_to(input.caller.user, moment)?;
        match input.answers {
            None => self.ask_for_words(input, &game, moments::form(moment)).await,
            Some(_) => self.submit(game, input.caller, Command::Tell(moment, self.cleaned(input)?)).await,
        }
    }

    pub(super) async fn reword<G: Game>(&self, input: &Input<'_>, game: Loaded<'_, G>, entry: u64) -> Result<Reply> {
        let last = self.last_narration(game.row.id, input.caller.user).await?;
        let last = last.filter(|last| last.seq == entry).ok_or_else(|| refusal!(not_last_narration))?;
        match input.ask(|| Some(speaking::reword_form(&last))) {
            Some(form) => Ok(form),
            None => self.submit(game, input.caller, Command::Reword { last, answers: self.cleaned(input)? }).await,
        }
    }
}
