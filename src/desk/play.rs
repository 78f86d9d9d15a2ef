//! The buttons of a game.

use super::{Answer, CardWish, Desk, GmAct, GmOptions, Input, Reply, explain};
use crate::core::ids::Caller;
use crate::core::text;
use crate::core::words::t;
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Note};
use crate::engine::table::Table;
use crate::engine::view::{GameView, join, panels, table};
use crate::service::{Error, Result};
use crate::store::GameRow;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::{Press, PromptRef, Purpose};

impl Desk {
    pub(super) async fn press_in_game<G: GameView>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        prompt_ref: PromptRef,
        press: &Press,
    ) -> Result<Reply> {
        match self.try_press::<G>(input, row, prompt_ref, press).await {
            // Too late: point to the live card, and catch the thread up if it is behind.
            Err(stale @ Error::Stale { .. }) => {
                let row = self.service.game(input.caller, row.id).await?;
                let link = panels::link(&row).map(|link| t!("live-card", link = link)).unwrap_or_default();
                let why = join([explain(&stale, input.caller.interaction), link], " ");
                Ok(Reply::from(Answer::Private(panels::with_text_back(why, input.typed.unwrap_or_default())))
                    .and_deliver(row.id))
            }
            outcome => outcome,
        }
    }

    /// One commit by a person, and its delivery.
    pub(super) async fn change<G: GameView>(
        &self,
        row: &GameRow,
        caller: &Caller,
        typed: &[String],
        edit: impl Fn(&mut Draft<G>) -> Result,
    ) -> Result<Reply> {
        self.service.change(row, Some(caller), &self.cleaned(typed)?, edit).await.map(|()| Reply::deliver(row.id))
    }

    fn cleaned(&self, typed: &[String]) -> Result<Vec<String>> {
        typed.iter().map(|raw| Ok(text::prose(raw, self.service.limits.narration_length)?)).collect()
    }

    async fn try_press<G: GameView>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        prompt_ref: PromptRef,
        press: &Press,
    ) -> Result<Reply> {
        let (caller, typed, user) = (input.caller, input.typed.unwrap_or_default(), input.caller.user);
        let end = async || self.service.end::<G>(row, caller).await.map(|()| Reply::deliver(row.id));
        let table = match Table::<G>::read(row) {
            // A game that cannot be read can still be ended.
            Err(_) if *press == Press::End => return end().await,
            table => table?,
        };
        // Any other button takes the seat back from the autopilot.
        let keeps_autopilot = matches!(press, Press::Orders | Press::Order(_) | Press::Autopilot(_) | Press::End);
        if input.is_button && table.on_autopilot(user) && !table.is_over() && !keeps_autopilot && !prompt_ref.proxy {
            self.change::<G>(row, caller, &[], |draft| Ok(draft.set_autopilot(user, false)?)).await?;
            return Ok(Reply::from(Answer::Private(panels::with_text_back(t!("seat-back"), typed))).and_deliver(row.id));
        }
        match press {
            Press::Move(payload) => self.play(input, row, table, prompt_ref, payload).await,
            Press::FreeAction(payload) => {
                let free_action = payload.open()?;
                let form = G::free_action_form(&table, user, &free_action)?;
                match input.ask(|| form) {
                    Some(form) => Ok(form),
                    None => {
                        self.change(row, caller, typed, |draft| Ok(G::free_action(draft, caller, &free_action)?)).await
                    }
                }
            }
            Press::Menu(menu) => self.open_menu(caller, &table, prompt_ref, Some(menu)).await,
            Press::Back => self.open_menu(caller, &table, prompt_ref, None).await,
            Press::Join => {
                table.check_may_join(user)?;
                self.with_sheet::<G>(caller, None, &Purpose::Join(row.id)).await
            }
            Press::Leave => self.change::<G>(row, caller, &[], |draft| Ok(draft.leave(user)?)).await,
            Press::TakeFoesSeat => self.change::<G>(row, caller, &[], |draft| Ok(draft.take_foes_seat(user)?)).await,
            Press::Start => {
                self.change::<G>(row, caller, &[], |draft| {
                    Ok(draft.check_leads(caller).and_then(|()| draft.begin())?)
                })
                .await
            }
            Press::Again => self.again(caller, row).await,
            Press::Orders => Ok(Reply::panel(panels::orders(&table, user, &table.playing_seats(user)?))),
            Press::Order(payload) => {
                let order = payload.open()?;
                self.change::<G>(row, caller, &[], |draft| Ok(draft.give_order(user, &order)?)).await?;
                Ok(self.orders_panel::<G>(caller, row).await.and_deliver(row.id))
            }
            Press::Autopilot(on) => {
                self.change::<G>(row, caller, &[], |draft| Ok(draft.set_autopilot(user, *on)?)).await
            }
            Press::ToggleAutopilot => {
                let on = !table.on_autopilot(user);
                self.change::<G>(row, caller, &[], |draft| Ok(draft.set_autopilot(user, on)?)).await
            }
            Press::Say | Press::SayMore => self.say(input, row, &table, *press == Press::Say).await,
            Press::Reword(seq) => self.reword::<G>(input, row, *seq).await,
            Press::Undo(wish) => {
                table.check_prompt(prompt_ref)?;
                self.service.undo::<G>(row, caller, *wish).await.map(|()| Reply::deliver(row.id))
            }
            Press::Pause(paused) => {
                table.check_seated(caller)?;
                self.change::<G>(row, caller, &[], |draft| Ok(draft.set_paused(*paused)?)).await
            }
            Press::Odds => {
                table.check_playing()?;
                Ok(Answer::Private(Card::paged(&G::odds(&table))).into())
            }
            Press::Snooze => self.snooze(caller).await,
            Press::TimeLimit(hours) => {
                self.change::<G>(row, caller, &[], |draft| Ok(draft.set_time_limit(caller, *hours)?)).await
            }
            Press::Nudge => self.gm_in::<G>(row, caller, &GmOptions::only(GmAct::Nudge)).await,
            Press::MoveFor => self.gm_in::<G>(row, caller, &GmOptions::only(GmAct::MoveFor)).await,
            Press::Resume => self.resume(caller, row, &table).await,
            Press::End => end().await,
        }
    }

    async fn acts_as_gm<G: GameView>(&self, caller: &Caller, table: &Table<G>, prompt_ref: PromptRef) -> Result<bool> {
        Ok(prompt_ref.proxy && self.service.authority(caller).await?.is_gm_of(table))
    }

    /// Pressing reserves nothing: the move is checked again when its form comes back.
    async fn play<G: GameView>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        table: Table<G>,
        prompt_ref: PromptRef,
        payload: &Payload,
    ) -> Result<Reply> {
        let (caller, chosen) = (input.caller, payload.open()?);
        let as_gm = self.acts_as_gm(caller, &table, prompt_ref).await?;
        table.authorize(caller.user, prompt_ref, as_gm)?;
        if let Some(form) = input.ask(|| G::move_form(&table, &chosen)) {
            return Ok(form);
        }
        let typed = input.typed.unwrap_or_default();
        let answer = |draft: &mut Draft<G>| {
            let seat = draft.table.authorize(caller.user, prompt_ref, as_gm)?;
            if prompt_ref.proxy {
                draft.note(Note::MovedFor(seat));
            }
            Ok(draft.answer(seat, &chosen, Agent::Person)?)
        };
        self.service
            .change_from(row, table, Some(caller), &self.cleaned(typed)?, answer)
            .await
            .map(|()| Reply::deliver(row.id))
    }

    async fn open_menu<G: GameView>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        prompt_ref: PromptRef,
        payload: Option<&Payload>,
    ) -> Result<Reply> {
        table.authorize(caller.user, prompt_ref, self.acts_as_gm(caller, table, prompt_ref).await?)?;
        let menu = payload.map(Payload::open).transpose()?;
        if prompt_ref.proxy {
            return Ok(Reply::panel(table::card(table, GameButtons(prompt_ref), menu.as_ref(), "")));
        }
        Ok(Reply::redraw(table.id, CardWish::Menu(prompt_ref.prompt, payload.cloned())))
    }
}
