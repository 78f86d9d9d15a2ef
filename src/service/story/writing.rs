//! Words that are no move's own: an aside, a moment, or the story's title.

use super::Narration;
use crate::core::refusal::refusal;
use crate::engine::commands::Command;
use crate::engine::story::narration::{self, Occasion, SPEAKER, Voice};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::by_kind;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::{Loaded, kind_of, read_table};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, Writing};
use crate::ui::form::{Answers, NARRATION};
use crate::view::cards::speaking;
use crate::view::common::titles;
use crate::view::game::Showable;
use crate::view::story::moments;

impl Narration {
    /// Shows the form for these words, or tells them once it has come back.
    pub async fn write<G: Showable>(&self, input: &Input<'_>, game: Loaded<'_, G>, writing: &Writing) -> Result<Reply> {
        let caller = input.caller;
        let table = &game.table;
        let answers = self.cleaned(input)?;
        let (occasion, form) = match writing {
            Writing::Anything(menu) => return Box::pin(self.write_anything(input, game, menu.clone())).await,
            // **Write** may bear the name of somebody else's moment.
            Writing::Moment(moment)
                if input.answers.is_none()
                    && !table.is_over()
                    && table.offer_to(caller.user, moment.open()?).is_err() =>
            {
                return Box::pin(self.write_anything(input, game, None)).await;
            }
            Writing::Narrations(entry) => return self.show_narrations(caller, table, *entry).await,
            Writing::Correction(entry) => return self.correct(input, game, *entry).await,
            Writing::Withdrawal(entry) => return self.withdraw_narration(input, game, *entry).await,
            Writing::Title if input.answers.is_some() => {
                return self.commits.submit(game, caller, Command::NameTheStory(answers)).await;
            }
            Writing::Title => {
                self.commits.authorize(table, caller, &Right::AtTable).await?;
                return Ok(input.form(speaking::title_form(titles::title(table))));
            }
            Writing::BeforeAMove(menu) => return self.narrate(input, game, menu.as_ref()).await,
            Writing::AsideOrCorrection
                if input.answers.is_none()
                    && let Some(reply) = self.offer_a_correction(caller, table).await? =>
            {
                return Ok(reply);
            }
            Writing::AsideOrCorrection | Writing::Aside => (Occasion::Aside(Voice::Own), speaking::say_form()),
            Writing::AsAnother => (
                Occasion::Aside(Voice::Named(self.sheets.sheets(caller).await?)),
                speaking::say_as_form(answers.given(SPEAKER)),
            ),
            Writing::Moment(moment) => {
                let offer = table.offer_to(caller.user, moment.open()?)?;
                (Occasion::Moment(offer.moment), moments::form(table, offer))
            }
        };
        self.commits.authorize(table, caller, &occasion.right()).await?;
        // A command may name the speaker and give no words.
        if input.answers.is_none()
            || (input.is_a_command && *writing == Writing::AsAnother && answers.given(NARRATION).is_none())
        {
            return self.ask_for_words(input, &game, form).await;
        }
        self.commits.submit(game, caller, Command::Narrate { occasion, answers }).await
    }

    /// **Write**. Its form comes back as the writing that it stood for when it was pressed.
    async fn write_anything<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        menu: Option<Payload>,
    ) -> Result<Reply> {
        let table = &game.table;
        let own_prompt = table.prompt_meant(input.caller.user, input.prompt_id());
        let writing = match (table.moments_of(input.caller.user).first(), own_prompt) {
            (_, Some(prompt)) => Writing::BeforeAMove(menu.filter(|_| prompt.id == input.prompt_id())),
            (Some(moment), None) => Writing::Moment(Payload::of(moment)),
            (None, None) if table.is_over() => return Err(refusal!(moment_not_yours).into()),
            (None, None) => Writing::Aside,
        };
        let prompt = own_prompt.map_or(table.prompt_ref(), |prompt| table.ref_to(prompt));
        let press = Press::Write(writing.clone());
        let control =
            &if input.is_in_my_turn() { Control::InMyTurn(prompt, press) } else { Control::Game(prompt, press) };
        self.write(&Input { control, ..*input }, game, &writing).await
    }

    /// None if the caller has nothing to correct. Once the game is over, a correction is all that is left.
    async fn offer_a_correction<G: Showable>(&self, caller: &Caller, table: &Table<G>) -> Result<Option<Reply>> {
        if table.is_over() && table.has_started() {
            return self.show_narrations(caller, table, None).await.map(Some);
        }
        self.commits.authorize(table, caller, &Right::InPlay).await?;
        let last = self.narrations(caller, table, table.version(), 1).await?.pop();
        Ok(last.map(|_| Reply::panel(speaking::say_or_reword(table.prompt_ref()))))
    }

    /// The names under which the caller could speak in the game here.
    pub async fn voices(&self, caller: &Caller) -> Result<Vec<String>> {
        let row = self.games.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            let mut names = narration::voices(&table, caller.user);
            if table.seating.gm() == Some(caller.user) {
                names.extend(self.sheets.sheet_names::<G>(caller).await?);
            }
            Ok(names)
        })
    }

    /// What came back in a form, as it will be saved.
    pub fn cleaned(&self, input: &Input<'_>) -> Result<Answers> {
        let Some(answers) = input.answers else { return Ok(Answers::default()) };
        Ok(answers.cleaned(self.limits.narration_length)?)
    }
}
