//! `/game gm`, and whatever else only the GM may do.

use super::{Desk, Reply};
use crate::core::ids::{Caller, UserId};
use crate::core::refusal::{refusal, require};
use crate::engine::draft::Draft;
use crate::engine::game::by_kind;
use crate::engine::table::Table;
use crate::engine::view::{GameView, panels, table};
use crate::service::Result;
use crate::store::GameRow;
use crate::ui::buttons::GameButtons;
use crate::ui::control::{PromptRef, UndoWish};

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

impl Desk {
    /// One commit that only the GM may make.
    pub(super) async fn as_gm<G: GameView>(
        &self,
        row: &GameRow,
        caller: &Caller,
        edit: impl Fn(&mut Draft<G>) -> Result,
    ) -> Result<Reply> {
        let authority = self.service.authority(caller).await?;
        self.change(row, caller, &[], |draft| {
            require!(!draft.table.is_over(), game_over);
            require!(authority.is_gm_of(&draft.table), gm_is_another, person = draft.table.gm());
            edit(draft)
        })
        .await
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
        require!(!table.is_over(), game_over);
        let is_gm = self.service.authority(caller).await?.is_gm_of(&table);
        require!(is_gm || (caller.manager && options.act == Some(GmAct::Appoint)), gm_is_another, person = table.gm());
        let person = || options.person.ok_or_else(|| refusal!(gm_needs, option = "person"));
        let act = match options.act {
            None => return Ok(Reply::panel(panels::gm(&table))),
            Some(GmAct::MoveFor) => {
                table.check_playing()?;
                return Ok(Reply::panel(table::card(
                    &table,
                    GameButtons(PromptRef { proxy: true, ..table.prompt_ref() }),
                    None,
                    "",
                )));
            }
            Some(GmAct::Undo) => {
                return self.service.undo::<G>(row, caller, UndoWish::Last).await.map(|()| Reply::deliver(row.id));
            }
            Some(act) => act,
        };
        self.change(row, caller, &[], |draft: &mut Draft<G>| {
            // With no seat named, the GM meant the one that was asked when they looked.
            draft.table.check_prompt(if options.seat.is_some() {
                draft.table.prompt_ref()
            } else {
                table.prompt_ref()
            })?;
            let seat = draft.table.seat_called(options.seat.as_deref());
            match act {
                GmAct::HandToPerson => draft.hand_over(seat?, Some(person()?))?,
                GmAct::HandToBot => draft.hand_over(seat?, None)?,
                GmAct::Remove => draft.remove(seat?),
                GmAct::Appoint => draft.appoint(person()?),
                GmAct::Correct => {
                    let what = options.what.ok_or_else(|| refusal!(gm_needs, option = "what"))?;
                    draft.correct(seat?, what, options.value.ok_or_else(|| refusal!(gm_needs, option = "value"))?)?;
                }
                GmAct::Nudge | GmAct::MoveFor | GmAct::Undo => draft.nudge()?,
            }
            Ok(())
        })
        .await
    }
}
