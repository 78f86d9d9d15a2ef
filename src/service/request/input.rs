//! A press, with its form once that has come back.

use super::caller::Caller;
use super::error::{Error, Result};
use super::reply::Reply;
use crate::ui::card::Button;
use crate::ui::codec::Payload;
use crate::ui::control::Control;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::dialogs;

/// A press, or the form that came of it.
pub struct Input<'a> {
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
