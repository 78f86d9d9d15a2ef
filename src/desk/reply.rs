//! What comes of a request: an answer for whoever asked, and the threads that must catch up.

use super::{CardWish, Delivery};
use crate::core::ids::{Caller, GameId};
use crate::service::Opening;
use crate::ui::card::{Card, Form};
use crate::ui::control::Control;

#[derive(Default)]
pub struct Reply {
    pub answer: Answer,
    pub delivery: Option<Delivery>,
    /// Other games that have changed, whose threads can catch up in their own time.
    pub elsewhere: Vec<GameId>,
}

/// What the person who asked gets back.
#[derive(Default)]
pub enum Answer {
    /// The delivery says it all.
    #[default]
    Nothing,
    Private(Vec<Card>),
    /// Takes the place of the private message that was pressed, if there was one.
    Panel(Card),
    /// As `Panel`, but nothing at all when the press was on the live card.
    Refresh(Card),
    Public(Vec<Card>),
    /// A form, and the id under which it comes back.
    Form(String, Form),
    /// A new game, which needs a place.
    Open(Box<Opening>),
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, ..Self::default() }
    }
}

impl Reply {
    pub fn private(text: String) -> Self {
        Answer::Private(vec![Card::new(text)]).into()
    }

    pub fn panel(card: Card) -> Self {
        Answer::Panel(card).into()
    }

    pub fn public(card: Card) -> Self {
        Answer::Public(vec![card]).into()
    }

    pub(super) fn redraw(game: GameId, card: CardWish) -> Self {
        Self { delivery: Some(Delivery { game, card }), ..Self::default() }
    }

    pub fn deliver(game: GameId) -> Self {
        Self::default().and_deliver(game)
    }

    pub(super) fn and_deliver(self, game: GameId) -> Self {
        Self { delivery: Some(Delivery::of(game)), ..self }
    }

    pub(super) fn form(caller: &Caller, control: &Control, form: Form) -> Self {
        Answer::Form(control.form_id(caller.interaction), form).into()
    }
}
