//! Asking the service, and keeping its reply for the next page to show.

use super::draft::{Draft, OpenForm};
use super::failure::Result;
use super::message::Writer;
use super::replies::{Replies, Shown};
use super::visit::Visit;
use super::{Browser, Site};
use crate::core::ids::UserId;
use crate::service::{Caller, Delivery, HOME_CHANNEL, Reply, Response};
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::Control;
use crate::ui::form::Answers;

pub struct Request {
    visit: Visit,
    pub caller: Caller,
    /// The private reply that was pressed, if one was.
    panel: Option<u64>,
    /// Of the room's game, before this request.
    version: u64,
    /// The id of what was pressed or sent.
    control: String,
}

impl Site {
    pub(super) async fn request(&self, visit: Visit, panel: Option<u64>, control: &str) -> Result<Request> {
        let (channel, version) = match visit.room {
            Some(game) => self.service.local.local_channel_and_version(game).await?,
            None => (HOME_CHANNEL, 0),
        };
        let caller = self.service.local.local_caller(visit.player, channel, visit.device).await?;
        Ok(Request { visit, caller, panel, version, control: control.to_owned() })
    }

    pub(super) async fn ask(&self, request: &Request, typed: Option<&Answers>) -> Reply {
        let Request { caller, control, .. } = request;
        self.service.serve(caller, typed, self.service.press(caller, control, typed)).await
    }

    pub(super) async fn change_replies(&self, visit: Visit, change: impl FnOnce(&mut Replies)) -> Result<()> {
        let mut replies = self.service.local.browser_replies(visit.room).await?;
        change(&mut replies);
        Ok(self.service.local.save_browser_replies(visit.room, &replies).await?)
    }

    pub(super) async fn change_draft(&self, visit: Visit, change: impl FnOnce(&mut Draft)) -> Result<()> {
        let mut draft = self.service.local.browser_draft(visit.player, visit.room).await?;
        change(&mut draft);
        Ok(self.service.local.save_browser_draft(visit.player, visit.room, &draft).await?)
    }

    /// Closes whichever form is open, and opens the `next` one. What was typed in it is kept.
    pub(super) async fn replace_form(&self, visit: Visit, next: Option<OpenForm>) -> Result<()> {
        let mut draft: Draft = self.service.local.browser_draft(visit.player, visit.room).await?;
        if let Some(game) = visit.room
            && let Some((narration, others)) = draft.close()
        {
            let others: Vec<&str> = others.iter().map(String::as_str).collect();
            self.service.narration.keep_for_later(visit.player, game, &narration, &others).await?;
        }
        draft.form = next;
        Ok(self.service.local.save_browser_draft(visit.player, visit.room, &draft).await?)
    }

    /// Returns where the player is to be next.
    pub(super) async fn show(&self, request: &Request, reply: Reply) -> Result<Visit> {
        let Request { visit, panel, version, .. } = *request;
        let Reply { response, mut delivery, .. } = reply;
        let me = Some(visit.player);
        // A private reply to a panel is shown beside it. Any other reply replaces the player's open ones.
        let joins_a_panel = panel.is_some() && matches!(response, Response::Private(_));
        let answer = match response {
            Response::Form(id, form) => {
                let people = self.service.local.people_shown_by(visit.player, &request.control).await?;
                let form = OpenForm::new(id, form, panel, people, self.service.limits.narration_length);
                self.replace_form(visit, Some(form)).await?;
                return Ok(visit);
            }
            Response::Open(game) => {
                let own_thread = game.own_channel();
                delivery = Some(Delivery::of(self.service.lobbies.place(*game, own_thread).await?));
                None
            }
            Response::AsItIs => return Ok(visit),
            Response::Nothing => None,
            Response::Refresh(_) if panel.is_none() => None,
            Response::Private(card) | Response::Panel(card) | Response::Beneath(card) | Response::Refresh(card) => {
                Some(self.shown(request, me, card).await?)
            }
            Response::Public(card) => Some(self.shown(request, None, card).await?),
        };

        let mut next = visit;
        if let Some(delivery) = delivery {
            // The outbox deals with a failure.
            let _ = self.service.outbox.deliver(&delivery, &mut Browser).await;
            self.wishes.insert(delivery.game, delivery.card);
            if answer.is_none() {
                next = visit.to(Some(delivery.game));
            }
        }
        let rearrange = |replies: &mut Replies| {
            if !joins_a_panel {
                replies.move_on(visit.player, version);
            }
            if let Some(answer) = answer {
                replies.add(answer);
            }
        };
        self.change_replies(visit, rearrange).await?;
        Ok(next)
    }

    async fn shown(&self, request: &Request, reader: Option<UserId>, card: Card) -> Result<Shown> {
        let player = request.visit.player;
        let writer = Writer::new(&self.service.local.local_players(player).await?, player);
        let people = self.service.local.people_shown_by(player, &request.control).await?;
        let is_in_my_turn = |button: &&Button| matches!(Control::decode(&button.id), Ok(Control::InMyTurn(..)));
        let turn = match request.visit.room.zip(card.rows.iter().flat_map(Row::buttons).find(is_in_my_turn)) {
            Some((game, button)) => {
                Some((self.service.local.local_channel_and_version(game).await?.1, button.id.clone()))
            }
            None => None,
        };
        let mut shown = Shown::new(request.caller.interaction, reader, people, card, &writer)?;
        shown.turn = turn;
        Ok(shown)
    }
}
