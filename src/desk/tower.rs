//! `/tower`: starting a climb, and going on with one.

use super::{Answer, Desk, Reply};
use crate::core::ids::{Caller, SheetId};
use crate::core::refusal::require;
use crate::engine::draft::Draft;
use crate::engine::game::GameKind;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::tower::play::{Move, Setup};
use crate::games::tower::rules::{Action, Climb, HouseRule};
use crate::service::Result;
use crate::ui::codec::Tail;
use crate::ui::control::Purpose;

impl Desk {
    /// A solo climb; or, in the thread of one's own game, the next floor.
    pub async fn enter(&self, caller: &Caller, fighter: Option<&str>, setup: Setup) -> Result<Reply> {
        let Some(row) = self.service.store.game_in(caller.server, caller.channel).await?.filter(|row| row.live) else {
            return self.with_sheet::<Climb>(caller, fighter, &Purpose::PlayAlone(Tail::of(&setup))).await;
        };
        require!(row.kind == GameKind::Tower, one_game_here);
        // Pinned to this prompt, so that a command sent twice climbs once.
        let prompt_ref = Table::<Climb>::read(&row)?.prompt_ref();
        self.change(&row, caller, &[], |draft: &mut Draft<Climb>| {
            require!(draft.table.seats_of(caller.user).next().is_some(), one_game_here);
            let seat = draft.table.authorize(caller.user, prompt_ref, false)?;
            require!(draft.play_mut()?.rules.fight().is_none(), tower_finish_the_fight);
            Ok(draft.answer(seat, &Move::Act(Action::Climb), Agent::Person)?)
        })
        .await
    }

    pub async fn open_lobby(&self, caller: &Caller, fighter: Option<&str>, setup: Setup) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        self.with_sheet::<Climb>(caller, fighter, &Purpose::OpenLobby(Tail::of(&setup))).await
    }

    pub(super) async fn open_tower(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        setup: &Setup,
        solo: bool,
    ) -> Result<Reply> {
        let fighter = self.sheet_if_any(caller, sheet).await?;
        Ok(Answer::Open(Box::new(self.service.open_tower(caller, fighter.as_ref(), setup, solo).await?)).into())
    }

    /// By the same rules, and with the same fighter if the player still has it.
    pub(super) async fn climb_again(&self, caller: &Caller, last: &Table<Climb>) -> Result<Reply> {
        let house_rules = HouseRule::ALL.map(|rule| (rule, last.options.house_rules.contains(&rule))).to_vec();
        let setup = Setup { house_rules, pace: Some(last.table_state.pace) };
        let state = last.character_of(caller.user).and_then(|place| last.seat(Seat::Character(place)));
        if let Some((sheet, _)) = state.and_then(|state| state.sheet)
            && self.service.sheet::<Climb>(caller, sheet).await.is_ok()
        {
            return self.open_tower(caller, Some(sheet), &setup, !last.open).await;
        }
        self.with_sheet::<Climb>(
            caller,
            None,
            &if last.open { Purpose::OpenLobby(Tail::of(&setup)) } else { Purpose::PlayAlone(Tail::of(&setup)) },
        )
        .await
    }
}
