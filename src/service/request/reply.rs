//! What comes of a request: a response for whoever asked, and a thread that must catch up.

use super::caller::Caller;
use super::new_game::NewGame;
use crate::core::ids::GameId;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::Control;
use crate::ui::document::Block;
use crate::ui::form::{Answers, Form};
use crate::ui::line::Line;
use crate::view::cards::live_card::OpenMenu;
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
    pub fn card_mut(&mut self) -> Option<&mut Card> {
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
    pub fn is_a_plain_commit(&self) -> bool {
        let is_owed = self.delivery.as_ref().is_some_and(|delivery| delivery.card == CardWish::AsOwed);
        is_owed && matches!(self.response, Response::Nothing)
    }

    /// Whether it is the answer to typed text that was not taken.
    pub fn hands_text_back(&self) -> bool {
        let Response::Private(card) = &self.response else { return false };
        card.body.blocks().iter().any(|block| matches!(block, Block::Verbatim(_)))
    }

    pub fn form(caller: &Caller, control: &Control, form: Form) -> Self {
        Response::Form(control.form_id(caller.interaction), form).into()
    }

    pub fn deliver(game: GameId) -> Self {
        Self::default().and_deliver(game)
    }

    pub fn having_acted(self) -> Self {
        Self { has_acted: true, ..self }
    }

    pub fn and_deliver(self, game: GameId) -> Self {
        self.and_redraw(game, CardWish::AsOwed)
    }

    pub fn and_redraw(self, game: GameId, card: CardWish) -> Self {
        Self { delivery: Some(Delivery { game, card }), ..self }
    }
}

/// A game whose thread must be brought up to date.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub game: GameId,
    pub card: CardWish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardWish {
    AsOwed,
    /// Drawn again in place.
    Redraw,
    /// The same, with a menu of this prompt.
    Menu(u64, Payload),
    /// Posted again at the bottom.
    Repost,
}

impl CardWish {
    pub fn menu(&self) -> Option<OpenMenu> {
        let Self::Menu(prompt, menu) = self else { return None };
        Some(OpenMenu { prompt: *prompt, menu: menu.clone() })
    }
}

impl Delivery {
    pub fn of(game: GameId) -> Self {
        Self { game, card: CardWish::AsOwed }
    }

    /// Draws again the live card of the game that this control belongs to, if any.
    pub fn redraw_for(control: &str) -> Option<Self> {
        let Ok(Control::Game(prompt, _)) = Control::decode(control) else { return None };
        Some(Self { game: prompt.game, card: CardWish::Redraw })
    }
}
