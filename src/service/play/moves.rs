//! Answering a prompt, or giving the order that will answer it.

use super::Presses;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, require};
use crate::engine::commands::Command;
use crate::engine::table::Table;
use crate::engine::table::gate::{self, Right};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::{CardWish, Reply, Response};
use crate::service::saved::games::{Loaded, load};
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::PromptRef;
use crate::ui::form::Answers;
use crate::view::cards::live_card::{self, OpenMenu};
use crate::view::game::Showable;

impl Presses {
    /// Pressing reserves nothing: the move is checked again when its form comes back.
    pub async fn play<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        prompt: PromptRef,
        chosen: G::Move,
    ) -> Result<Reply> {
        self.commits.authorize(&game.table, input.caller, &Right::Answer(prompt)).await?;
        let seat = gate::seat_asked_by(&game.table, prompt)?;
        if input.answers.is_none()
            && let Some(form) = G::move_form(&game.table, seat, &chosen)
        {
            return self.narration.ask_for_words(input, &game, form).await;
        }
        let answers = self.narration.cleaned(input)?;
        self.commits.submit(game, input.caller, Command::Move { prompt, chosen, answers }).await
    }

    /// With no menu, goes back to the choices.
    pub async fn open_menu<G: Showable>(
        &self,
        input: &Input<'_>,
        table: &Table<G>,
        prompt: PromptRef,
        menu: Option<&Payload>,
    ) -> Result<Reply> {
        self.commits.authorize(table, input.caller, &Right::Answer(prompt)).await?;
        let opened = menu.cloned().map(|menu| OpenMenu { prompt: prompt.prompt, menu });
        if prompt.proxy {
            return Ok(Reply::panel(live_card::for_the_gm(table, prompt.prompt, opened.as_ref())?));
        }
        if input.is_in_my_turn() || table.asks_several() {
            return self.my_turn(input, table, opened.as_ref().map(|open| &open.menu)).await;
        }
        let wish = menu.map_or(CardWish::Redraw, |menu| CardWish::Menu(prompt.prompt, menu.clone()));
        Ok(Reply::default().and_redraw(table.id(), wish))
    }

    pub async fn orders_panel<G: Showable>(&self, caller: &Caller, table: &Table<G>) -> Result<Card> {
        self.commits.authorize(table, caller, &Right::Player).await?;
        Ok(crate::view::cards::orders::card(table, caller.user)?)
    }

    pub async fn give_order<G: Showable>(
        &self,
        caller: &Caller,
        game: Loaded<'_, G>,
        order: G::Order,
    ) -> Result<Reply> {
        let id = game.row.id;
        let mut reply = self.commits.submit(game, caller, Command::GiveOrders(vec![order])).await?;
        // The order is saved whatever becomes of its panel, and it may have finished the game.
        let panel = async { self.orders_panel(caller, &self.games.table::<G>(caller, id).await?).await };
        if let Ok(panel) = panel.await {
            reply.response = Response::Refresh(panel);
        }
        Ok(reply)
    }

    /// A command that stands for a move in the live game here, which `choose` names for this table and person.
    pub async fn move_here<G: Showable>(
        &self,
        caller: &Caller,
        choose: impl FnOnce(&Table<G>, UserId) -> std::result::Result<G::Move, Refusal>,
    ) -> Result<Reply> {
        let row = self.games.game_here(caller).await?;
        require!(row.kind == G::GAME, one_game_here);
        let game = load::<G>(&row)?;
        let chosen = choose(&game.table, caller.user)?;
        // Pinned to the present prompt, so that a command that is sent twice moves once.
        let prompt = game.table.prompt_ref_for(caller.user);
        self.commits.submit(game, caller, Command::Move { prompt, chosen, answers: Answers::default() }).await
    }
}
