//! What players do at the table besides moving: speaking, orders and snoozing.

use super::{Answer, Desk, Input, Reply};
use crate::core::durations::DAY;
use crate::core::ids::Caller;
use crate::core::refusal::refusal;
use crate::core::words::t;
use crate::engine::game::by_kind;
use crate::engine::table::Table;
use crate::engine::view::{GameView, panels};
use crate::service::Result;
use crate::store::GameRow;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Card, Field, Form};
use crate::ui::control::{Control, Press};

fn say_form() -> Form {
    Form::new(t!("button-say"), [Field::prose(t!("field-say")).hint(t!("hint-say")).required()])
}

impl Desk {
    /// A command that does what one of the live card's buttons does.
    pub async fn as_button(&self, caller: &Caller, press: Press, typed: Option<&[String]>) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        by_kind!(row.kind, G => {
            let prompt_ref = Table::<G>::read(&row)?.prompt_ref();
            let control = Control::Game(prompt_ref, press.clone());
            self.press_in_game::<G>(&Input { caller, control: &control, typed, is_button: false }, &row, prompt_ref, &press).await
        })
    }

    pub(super) async fn say<G: GameView>(
        &self,
        input: &Input<'_>,
        row: &GameRow,
        table: &Table<G>,
        offer_more: bool,
    ) -> Result<Reply> {
        let (caller, make) = (input.caller, GameButtons(table.prompt_ref()));
        table.speaker(caller.user)?;
        if let Some(typed) = input.typed {
            return self.change::<G>(row, caller, typed, |draft| draft.say(caller.user)).await;
        }
        let last = if offer_more { self.service.last_narration::<G>(row.id, caller.user).await? } else { None };
        Ok(match last {
            None => Reply::form(caller, input.control, say_form()),
            Some(last) => Reply::panel(Card::new(t!("say-panel")).with_buttons([
                make.press(t!("button-say-something"), Press::SayMore).highlighted(true),
                make.press(t!("button-reword"), Press::Reword(last.seq)),
            ])),
        })
    }

    pub(super) async fn reword<G: GameView>(&self, input: &Input<'_>, row: &GameRow, seq: u64) -> Result<Reply> {
        let last = self.service.last_narration::<G>(row.id, input.caller.user).await?;
        let last = last.filter(|last| last.seq == seq).ok_or_else(|| refusal!(not_last_narration))?;
        let field = Field::prose(t!("field-narration")).hint(String::new()).value(&last.text).required();
        match input.ask(|| Some(Form::new(t!("button-reword"), [field]))) {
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
}
