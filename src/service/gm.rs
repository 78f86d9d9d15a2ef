//! `/game gm`

use super::loading::{Loaded, kind_of, load, read_table};
use super::{Caller, Reply, Result, Service};
use crate::core::ids::UserId;
use crate::core::refusal::refusal;
use crate::engine::command::Command;
use crate::engine::game::Game;
use crate::engine::gate::Right;
use crate::engine::gm::{GmCommand, WhichSeat};
use crate::engine::table::Table;
use crate::engine::view::{live_card, panels};
use crate::games::by_kind;
use crate::ui::control::UndoWish;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GmAction {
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
    /// None asks for the GM's panel.
    pub action: Option<GmAction>,
    pub seat: Option<String>,
    pub person: Option<UserId>,
    /// A value's name in scripts.
    pub what: Option<&'static str>,
    pub value: Option<i64>,
}

impl Service {
    pub async fn seat_names(&self, caller: &Caller) -> Result<Vec<String>> {
        let row = self.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            Ok(table.seats().map(|seat| table.name(seat).to_owned()).collect())
        })
    }

    pub async fn gm(&self, caller: &Caller, options: &GmOptions) -> Result<Reply> {
        let row = self.game_here(caller).await?;
        by_kind!(kind_of(&row)?, G => self.gm_in(caller, load::<G>(&row)?, options).await)
    }

    async fn gm_in<G: Game>(&self, caller: &Caller, game: Loaded<'_, G>, options: &GmOptions) -> Result<Reply> {
        // Before the options are looked at, so that only the GM is told what they lack.
        let right = if options.action == Some(GmAction::Appoint) { Right::GmOrManager } else { Right::Gm };
        self.authorize(&game.table, caller, &right).await?;
        let Some(action) = options.action else { return Ok(Reply::panel(panels::gm(&game.table))) };

        let seen = game.table.prompt_ref();
        let seat = options.seat.clone().map_or(WhichSeat::Asked(seen), WhichSeat::Named);
        let person = options.person.ok_or_else(|| refusal!(gm_needs_person));
        let command = match action {
            GmAction::MoveFor => return self.move_for_another(caller, &game.table).await,
            GmAction::Undo => return self.undo(caller, game, seen, UndoWish::Last).await,
            GmAction::Nudge => GmCommand::Nudge,
            GmAction::HandToPerson => GmCommand::HandOver { seat, to: Some(person?) },
            GmAction::HandToBot => GmCommand::HandOver { seat, to: None },
            GmAction::Remove => GmCommand::Remove(seat),
            GmAction::Appoint => GmCommand::Appoint(person?),
            GmAction::Correct => GmCommand::Correct {
                seat,
                what: options.what.ok_or_else(|| refusal!(gm_needs, option = "what"))?,
                value: options.value.ok_or_else(|| refusal!(gm_needs, option = "value"))?,
            },
        };
        self.submit(game, caller, Command::Gm(command)).await
    }

    pub(super) async fn move_for_another<G: Game>(&self, caller: &Caller, table: &Table<G>) -> Result<Reply> {
        self.authorize(table, caller, &Right::Gm).await?;
        Ok(Reply::panel(live_card::for_the_gm(table, None)?))
    }
}
