//! What players do at the table besides moving: orders, the autopilot, undo, speaking, and the GM's acts.

use super::{Answer, Desk, Input, Reply};
use crate::service::draft::Draft;
use crate::service::durations::DAY;
use crate::service::game::by_kind;
use crate::service::table::{Stamp, Table};
use crate::service::undo::UndoWish;
use crate::service::{Caller, Result, UserId};
use crate::store::GameRow;
use crate::view::card::{Card, Field, Form};
use crate::view::control::{Control, Keys, Press};
use crate::view::{GameView, panels, table};
use crate::words::{refusal, require, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GmAct {
    Nudge,
    MoveFor,
    HandToPerson,
    HandToBot,
    Remove,
    Correct,
    Undo,
    Appoint,
}

/// The options of `/game gm`.
pub struct GmOptions {
    pub act: Option<GmAct>,
    pub seat: Option<String>,
    pub person: Option<UserId>,
    pub what: Option<&'static str>,
    pub value: Option<i64>,
}

impl GmOptions {
    pub(super) fn only(act: GmAct) -> Self {
        Self { act: Some(act), seat: None, person: None, what: None, value: None }
    }
}

fn say_form() -> Form {
    Form::new(t!("button-say"), [Field::prose(t!("field-say")).hint(t!("hint-say")).required()])
}

impl Desk {
    /// A command that does what one of the live card's buttons does.
    pub async fn as_button(&self, caller: &Caller, press: Press, typed: Option<&[String]>) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => {
            let stamp = Table::<G>::read(&row)?.stamp();
            let control = Control::Game(stamp, press.clone());
            self.press_in_game::<G>(&Input { caller, control: &control, typed, is_button: false }, &row, stamp, &press).await
        })
    }

    pub(super) async fn say<G: GameView>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        table: &Table<G>,
        offer_more: bool,
    ) -> Result<Reply> {
        let (caller, keys) = (input.caller, Keys(table.stamp()));
        table.speaker(caller.user)?;
        if let Some(typed) = input.typed {
            return self.change::<G>(row, caller, typed, |draft| draft.say(caller.user)).await;
        }
        let last = if offer_more { self.service.last_narration::<G>(row.id, caller.user).await? } else { None };
        Ok(match last {
            None => Reply::form(caller, input.control, say_form()),
            Some(last) => Reply::panel(Card::new(t!("say-panel")).with_buttons([
                keys.press(t!("button-say-something"), Press::SayMore).highlighted(true),
                keys.press(t!("button-reword"), Press::Reword(last.seq)),
            ])),
        })
    }

    pub(super) async fn reword<G: GameView>(&self, input: &Input<'_>, row: &GameRow, seq: u64) -> Result<Reply> {
        let last = self.service.last_narration::<G>(row.id, input.caller.user).await?;
        let last = last.filter(|last| last.seq == seq).ok_or_else(|| refusal!("not-last-narration"))?;
        let field = Field::prose(t!("field-narration")).hint(String::new()).value(&last.text).required();
        match input.ask(Some(Form::new(t!("button-reword"), [field]))) {
            Some(form) => Ok(form),
            None => {
                self.change::<G>(row, input.caller, input.typed.unwrap_or_default(), |draft| draft.reword(&last)).await
            }
        }
    }

    pub(super) async fn snooze(&self, caller: &Caller) -> Result<Reply> {
        let mut settings = self.service.personal_settings(caller.server, caller.user).await?;
        settings.snoozed_until = self.service.world.now() + 3 * DAY;
        self.service.store.save_settings(caller.server, Some(caller.user), &settings).await?;
        Ok(Reply::private(t!("snoozed", until = settings.snoozed_until.to_string())))
    }

    /// The panel as it now stands, unless the order that was just given has finished the game.
    pub(super) async fn orders_panel<G: GameView>(&self, caller: &Caller, row: &GameRow) -> Reply {
        let table = self.service.game(caller, row.id).await.and_then(|row| Table::<G>::read(&row)).ok();
        let panel =
            table.and_then(|table| Some(panels::orders(&table, caller.user, &table.playing_seats(caller.user).ok()?)));
        panel.map(|card| Answer::Refresh(card).into()).unwrap_or_default()
    }

    pub async fn seat_names(&self, caller: &Caller) -> Vec<String> {
        let Ok(row) = self.service.game_here(caller).await else { return Vec::new() };
        by_kind!(row.kind, G => Table::<G>::read(&row).iter().flat_map(|t| t.seats().map(|seat| t.name(seat).to_owned())).collect())
    }

    pub async fn gm(&self, caller: &Caller, options: &GmOptions) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => self.gm_in::<G>(&row, caller, options).await)
    }

    pub(super) async fn gm_in<G: GameView>(
        &self,
        row: &GameRow,
        caller: &Caller,
        options: &GmOptions,
    ) -> Result<Reply> {
        let table = Table::<G>::read(row)?;
        require!(!table.is_over(), "game-over");
        let is_gm = table.gm() == Some(caller.user) || self.service.has_gm_role(caller).await?;
        require!(
            is_gm || (caller.manager && options.act == Some(GmAct::Appoint)),
            "gm-is-another",
            person = table.gm()
        );
        let person = || options.person.ok_or_else(|| refusal!("gm-needs", option = "person"));
        let act = match options.act {
            None => return Ok(Reply::panel(panels::gm(&table))),
            Some(GmAct::MoveFor) => {
                table.check_playing()?;
                return Ok(Reply::panel(table::card(&table, Keys(Stamp { proxy: true, ..table.stamp() }), None, "")));
            }
            Some(GmAct::Undo) => {
                return self.service.undo::<G>(row, caller, UndoWish::Last).await.map(|()| Reply::deliver(row.id));
            }
            Some(act) => act,
        };
        self.change(row, caller, &[], |draft: &mut Draft<G>| {
            // With no seat named, the GM meant the one that was asked when they looked.
            draft.table.check_stamp(if options.seat.is_some() { draft.table.stamp() } else { table.stamp() })?;
            let seat = draft.table.seat_called(options.seat.as_deref());
            match act {
                GmAct::HandToPerson => draft.hand_over(seat?, Some(person()?))?,
                GmAct::HandToBot => draft.hand_over(seat?, None)?,
                GmAct::Remove => draft.remove(seat?),
                GmAct::Appoint => draft.appoint(person()?),
                GmAct::Correct => {
                    let what = options.what.ok_or_else(|| refusal!("gm-needs", option = "what"))?;
                    draft.correct(seat?, what, options.value.ok_or_else(|| refusal!("gm-needs", option = "value"))?)?;
                }
                GmAct::Nudge | GmAct::MoveFor | GmAct::Undo => draft.nudge()?,
            }
            Ok(())
        })
        .await
    }
}
