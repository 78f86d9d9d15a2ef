//! The way in for every request, and where each kind of button leads.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::loading::kind_of;
use super::{Caller, CardWish, Error, Reply, Response, Result, Service, explain, guarded};
use crate::core::ids::UserId;
use crate::core::metrics::Counter;
use crate::core::refusal::refusal;
use crate::games::{GameKind, by_kind, help_topics};
use crate::ui::card::{Button, Card};
use crate::ui::codec::Payload;
use crate::ui::control::{Control, Press, Privacy};
use crate::ui::document::document;
use crate::ui::form::{Answers, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};
use crate::view::common::dialogs;
use crate::view::home::{self, help};

const SECOND: Duration = Duration::from_secs(1);

/// Each player's presses in the present second. Losing it costs nothing.
#[derive(Default)]
pub(super) struct PressCounts(DashMap<UserId, (Instant, u32)>);

impl PressCounts {
    /// Counts one more, and returns how many that makes.
    fn count(&self, person: UserId) -> u32 {
        let mut entry = self.0.entry(person).or_insert((Instant::now(), 0));
        let (since, count) = &mut *entry;
        if since.elapsed() >= SECOND {
            *since = Instant::now();
            *count = 0;
        }
        *count += 1;
        *count
    }

    pub(super) fn forget_old(&self) {
        self.0.retain(|_, (since, _)| since.elapsed() < SECOND);
    }
}

/// A press, or the form that came of it.
pub(super) struct Input<'a> {
    pub caller: &'a Caller,
    pub control: &'a Control,
    /// None until its form has come back.
    pub answers: Option<&'a Answers>,

    /// A slash command stands for the press.
    pub is_a_command: bool,
}

impl Input<'_> {
    /// No prompt has the id 0.
    pub fn prompt_id(&self) -> u64 {
        self.control.prompt().map_or(0, |made_for| made_for.prompt)
    }

    pub fn is_in_my_turn(&self) -> bool {
        matches!(self.control, Control::InMyTurn(..))
    }

    /// The form to show, if one is needed and has not come back yet.
    pub fn ask(&self, form: Option<Form>) -> Option<Reply> {
        form.filter(|_| self.answers.is_none()).map(|form| self.form(form))
    }

    /// The question to put first, if there is one and it has not been answered. Its yes is this same press.
    pub fn warn(&self, question: Option<Line>) -> Option<Reply> {
        self.warn_with(question, t!(button_go_ahead))
    }

    /// Turns a change that would let the bot play its game out into the question whether that is meant.
    pub fn asking_first(&self, outcome: Result<Reply>) -> Result<Reply> {
        let Err(Error::WouldPlayOut) = outcome else { return outcome };
        self.warn_with(Some(t!(autopilot_ask)), t!(button_play_to_the_end)).ok_or(Error::WouldPlayOut)
    }

    fn warn_with(&self, question: Option<Line>, yes: Line) -> Option<Reply> {
        let yes = Button::new(yes, &Control::Confirmed(Payload::of(self.control)));
        question.filter(|_| !self.caller.is_confirmed).map(|question| Reply::panel(dialogs::confirm(question, yes)))
    }

    /// Shows a form, which comes back as this same press.
    pub fn form(&self, form: Form) -> Reply {
        Reply::form(self.caller, self.control, form)
    }
}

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
        let is_too_fast = most > 0 && self.presses.count(caller.user) > most;
        let outcome = if is_too_fast { Err(refusal!(limit_presses).into()) } else { guarded(work).await };
        let mut reply =
            outcome.unwrap_or_else(|error| Reply::with_text_back(explain(&error, caller.interaction), typed));
        if let Response::Open(game) = &mut reply.response {
            game.typed = typed.cloned();
        }
        if let Some(card) = reply.response.card_mut()
            && let Err(error) = self.fill_in(caller.server, vec![card]).await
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
        let live_game = self.live_game_here(caller).await?;
        if live_game.is_none() && typed.is_none() {
            let mut home = self.home(caller).await?;
            if let Some(card) = home.response.card_mut() {
                card.body = document![blocks!(control_was_old), std::mem::take(&mut card.body)];
            }
            return Ok(home);
        }
        let reply = Reply::with_text_back(t!(unknown_control_here, in_a_game = live_game.is_some()), typed);
        let Some(game) = live_game else { return Ok(reply) };
        self.keeping_words(caller, game, typed, Ok(reply.and_redraw(game, CardWish::Repost))).await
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
                let row = self.game(caller, prompt.game).await?;
                let outcome =
                    by_kind!(kind_of(&row)?, G => self.press_in_game::<G>(&input, &row, *prompt, press).await);
                if let (Press::Tool(..) | Press::Plan(_), Some(answers), Ok(Reply { has_acted: true, .. })) =
                    (press, answers, &outcome)
                {
                    // The game has the words, and a stale copy does no harm.
                    let _ = self.store.drop_unsent(row.id, caller.user, answers.get(NARRATION).trim()).await;
                }
                self.keeping_words(caller, row.id, answers, outcome).await
            }
            Control::WithWords(words, prompt, press) => {
                let row = self.game(caller, prompt.game).await?;
                by_kind!(kind_of(&row)?, G => self.press_with_words::<G>(&input, &row, *words, *prompt, press).await)
            }
            Control::Sheet(game, sheet, press) => {
                by_kind!(GameKind::tagged(*game)?, G => self.press_on_sheet::<G>(&input, *sheet, press).await)
            }
            Control::Create(game, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.create::<G>(caller, answers, purpose).await)
            }
            Control::Choose(game, sheet, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.choose::<G>(caller, *sheet, purpose).await)
            }
            Control::Copy(game, sheet, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.copy::<G>(caller, *sheet, purpose).await)
            }
            Control::Import(game, import, namesake) => {
                by_kind!(GameKind::tagged(*game)?, G => self.finish_import::<G>(caller, *import, *namesake).await)
            }
            Control::Help(tag) => {
                let topic = help_topics().find(|topic| topic.tag == *tag);
                let topic = topic.ok_or_else(|| refusal!(unknown_control))?;
                Ok(Reply::panel(help::page(topic, help_topics())))
            }
            Control::Hall(page) => Ok(Reply::panel(self.hall_page(caller, page.open()?).await?)),
            Control::Privacy(Privacy::Portraits(Some(_)))
                if let Some(question) = input.warn(Some(t!(portrait_remove_ask))) =>
            {
                Ok(question)
            }
            Control::Privacy(wish) => self.privacy(caller, *wish).await,
            Control::Games(page) => self.game_list(caller, *page).await,
            Control::Home(press) => self.press_at_home(&input, press.clone()).await,
            Control::Begin(game, purpose) => {
                by_kind!(GameKind::tagged(*game)?, G => self.start::<G>(caller, None, purpose).await)
            }
            Control::Paste(game) => by_kind!(GameKind::tagged(*game)?, G => self.import_by_form::<G>(&input).await),
            Control::Dismiss => Ok(Reply::panel(Card::new(t!(nothing_changed)).with_buttons([home::button()]))),
            Control::List(_) | Control::Confirmed(_) => Err(refusal!(unknown_control).into()),
        }
    }
}
