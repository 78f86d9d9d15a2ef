//! The way in for every request, and where each kind of button leads.

pub mod home;

use super::Service;
use super::request::caller::Caller;
use super::request::error::{Error, Result, explain, guarded};
use super::request::input::Input;
use super::request::reply::{CardWish, Reply, Response};
use super::saved::games::kind_of;
use crate::core::metrics::Counter;
use crate::core::refusal::refusal;
use crate::games::{GameKind, by_kind, help_topics};
use crate::ui::card::Card;
use crate::ui::control::{Control, Press, Privacy};
use crate::ui::document::document;
use crate::ui::form::{Answers, NARRATION};
use crate::ui::wording::{blocks, t};
use crate::view::home::help;

impl Service {
    /// Does one request's work. Whatever stops it is explained, and what was typed goes back to its author.
    pub async fn serve(
        &self,
        caller: &Caller,
        typed: Option<&Answers>,
        work: impl Future<Output = Result<Reply>>,
    ) -> Reply {
        Counter::Interactions.count();
        let most = self.limits.presses_per_second;
        let is_too_fast = most > 0 && self.press_counts.count(caller.user) > most;
        let outcome = if is_too_fast { Err(refusal!(limit_presses).into()) } else { guarded(work).await };
        let mut reply =
            outcome.unwrap_or_else(|error| Reply::with_text_back(explain(&error, caller.interaction), typed));
        if let Response::Open(game) = &mut reply.response {
            game.typed = typed.cloned();
        }
        if let Some(card) = reply.response.card_mut()
            && let Err(error) = self.pictures.fill_in(caller.server, vec![card]).await
        {
            tracing::warn!(%error, "a reply lacks names or faces");
        }
        reply
    }

    /// A button or a list's option; with `answers`, the form that it opened.
    pub async fn press(&self, caller: &Caller, id: &str, answers: Option<&Answers>) -> Result<Reply> {
        match self.follow(caller, id, answers).await {
            Err(Error::Refused(why)) if why == refusal!(unknown_control) => self.present_card(caller, answers).await,
            outcome => outcome,
        }
    }

    /// The answer to a control that this build does not know, such as one that an older release posted: the card of the
    /// game here, or else the home card. Whatever was typed is given back.
    async fn present_card(&self, caller: &Caller, typed: Option<&Answers>) -> Result<Reply> {
        let live_game = self.games.live_game_here(caller).await?;
        if live_game.is_none()
            && typed.is_none()
            && let Some(card) = self.archive.last_card_here(caller).await?
        {
            return Ok(Reply::private(card));
        }
        if live_game.is_none() && typed.is_none() {
            let mut home = self.home(caller).await?;
            if let Some(card) = home.response.card_mut() {
                card.body = document![blocks!(control_was_old), std::mem::take(&mut card.body)];
            }
            return Ok(home);
        }
        let reply = Reply::with_text_back(t!(unknown_control_here, in_a_game = live_game.is_some()), typed);
        let Some(game) = live_game else { return Ok(reply) };
        self.narration.keeping_words(caller, game, typed, Ok(reply.and_redraw(game, CardWish::Repost))).await
    }

    async fn follow(&self, caller: &Caller, id: &str, answers: Option<&Answers>) -> Result<Reply> {
        let (control, is_confirmed) = match Control::decode(id)? {
            Control::Confirmed(control) => (control.open()?, true),
            control => (control, false),
        };
        let caller = &Caller { form: Control::opener_of_form(id), is_confirmed, ..caller.clone() };
        let input = Input { caller, control: &control, answers, is_a_command: false };
        match &control {
            Control::Game(prompt, press) | Control::InMyTurn(prompt, press) => {
                let row = self.games.game(caller, prompt.game).await?;
                let outcome =
                    by_kind!(kind_of(&row)?, G => self.presses.press_in_game::<G>(&input, &row, *prompt, press).await);
                if let (Press::Tool(..) | Press::Plan(_), Some(answers), Ok(Reply { has_acted: true, .. })) =
                    (press, answers, &outcome)
                {
                    // The game has the words, and a stale copy does no harm.
                    let _ = self.store.drop_unsent(row.id, caller.user, answers.get(NARRATION).trim()).await;
                }
                self.narration.keeping_words(caller, row.id, answers, outcome).await
            }
            Control::WithWords(words, prompt, press) => {
                let row = self.games.game(caller, prompt.game).await?;
                by_kind!(kind_of(&row)?, G => self.presses.press_with_words::<G>(&input, &row, *words, *prompt, press).await)
            }
            Control::Sheet(game, sheet, press) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.press_on_sheet::<G>(&input, *sheet, press).await)
            }
            Control::Create(game, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.create::<G>(caller, answers, purpose).await)
            }
            Control::Choose(game, sheet, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.choose::<G>(caller, *sheet, purpose).await)
            }
            Control::Copy(game, sheet, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.copy::<G>(caller, *sheet, purpose).await)
            }
            Control::Import(game, import, namesake) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.finish_import::<G>(caller, *import, *namesake).await)
            }
            Control::Help(tag) => {
                let topic = help_topics().find(|topic| topic.tag == *tag);
                let topic = topic.ok_or_else(|| refusal!(unknown_control))?;
                Ok(Reply::panel(help::page(topic, help_topics(), caller.server.realm())))
            }
            Control::Pack(press) => self.library.press(&input, press).await,
            Control::Hall(page) => Ok(Reply::panel(self.archive.hall_page(caller, page.open()?).await?)),
            Control::Privacy(Privacy::Portraits(Some(_)))
                if let Some(question) = input.warn(Some(t!(portrait_remove_ask))) =>
            {
                Ok(question)
            }
            Control::Privacy(wish) => self.personal_data.privacy(caller, *wish).await,
            Control::Picked(what, id) => self.settings.picked(caller, *what, *id).await,
            Control::Games(page) => self.archive.game_list(caller, *page).await,
            Control::Home(press) => self.press_at_home(&input, press.clone()).await,
            Control::Begin(game, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.start::<G>(caller, None, purpose).await)
            }
            Control::Paste(game) => {
                by_kind!(GameKind::tagged(*game)?, G => self.characters.import_by_form::<G>(&input).await)
            }
            Control::Dismiss => {
                Ok(Reply::panel(Card::new(t!(nothing_changed)).with_buttons([crate::view::home::button()])))
            }
            Control::List(_) | Control::Confirmed(_) => Err(refusal!(unknown_control).into()),
        }
    }
}
