//! What comes of a request: a response for whoever asked, and a thread that must catch up.

use super::{Caller, CardWish, Delivery, NewGame};
use crate::core::ids::GameId;
use crate::ui::card::Card;
use crate::ui::control::Control;
use crate::ui::document::Block;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;
use crate::view::common::dialogs;

#[derive(Default)]
pub struct Reply {
    pub response: Response,
    pub delivery: Option<Delivery>,
    /// It has changed something, which a double tap would change again.
    pub has_acted: bool,
}

/// What the person who asked gets back.
#[derive(Default)]
pub enum Response {
    /// The delivery says it all.
    #[default]
    Nothing,
    /// Even a panel that was pressed stays as it is.
    AsItIs,
    Private(Card),
    /// Takes the place of the private message that was pressed, if there was one.
    Panel(Card),
    /// As `Panel`, but nothing at all when the press was on the live card.
    Refresh(Card),
    /// As `Panel`, but it goes below whatever the delivery posts.
    Beneath(Card),
    Public(Card),
    /// A form, and the id under which it comes back.
    Form(String, Form),
    /// A game that needs a place.
    Open(Box<NewGame>),
}

impl Response {
    pub(super) fn card_mut(&mut self) -> Option<&mut Card> {
        match self {
            Self::Private(card)
            | Self::Panel(card)
            | Self::Refresh(card)
            | Self::Beneath(card)
            | Self::Public(card) => Some(card),
            Self::Nothing | Self::AsItIs | Self::Form(..) | Self::Open(_) => None,
        }
    }
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self { has_acted: matches!(response, Response::Open(_)), response, delivery: None }
    }
}

impl Reply {
    pub fn private(card: Card) -> Self {
        Response::Private(card).into()
    }

    pub fn panel(card: Card) -> Self {
        Response::Panel(card).into()
    }

    pub fn public(card: Card) -> Self {
        Response::Public(card).into()
    }

    pub fn with_text_back(why: Line, typed: Option<&Answers>) -> Self {
        Response::Private(dialogs::with_text_back(why, typed)).into()
    }

    /// Whether a change was saved, and nothing more need be said of it.
    pub(super) fn is_a_plain_commit(&self) -> bool {
        let is_owed = self.delivery.as_ref().is_some_and(|delivery| delivery.card == CardWish::AsOwed);
        is_owed && matches!(self.response, Response::Nothing)
    }

    /// Whether it is the answer to typed text that was not taken.
    pub fn hands_text_back(&self) -> bool {
        let Response::Private(card) = &self.response else { return false };
        card.body.blocks().iter().any(|block| matches!(block, Block::Verbatim(_)))
    }

    pub(super) fn form(caller: &Caller, control: &Control, form: Form) -> Self {
        Response::Form(control.form_id(caller.interaction), form).into()
    }

    pub fn deliver(game: GameId) -> Self {
        Self::default().and_deliver(game)
    }

    pub(super) fn having_acted(self) -> Self {
        Self { has_acted: true, ..self }
    }

    pub(super) fn and_deliver(self, game: GameId) -> Self {
        self.and_redraw(game, CardWish::AsOwed)
    }

    pub(super) fn and_redraw(self, game: GameId, card: CardWish) -> Self {
        Self { delivery: Some(Delivery { game, card }), ..self }
    }
}
