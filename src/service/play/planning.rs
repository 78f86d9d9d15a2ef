//! The **Plan** button, and the card that it opens.

use super::Presses;
use crate::core::refusal::refusal;
use crate::engine::commands::Command;
use crate::engine::rules::Seat;
use crate::engine::table::gate::Right;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::{Reply, Response};
use crate::service::saved::games::Loaded;
use crate::ui::card::Card;
use crate::ui::wording::t;
use crate::view::cards::planning::{self, PlanPress};
use crate::view::game::Showable;

impl Presses {
    pub async fn plan<G: Showable>(&self, input: &Input<'_>, game: Loaded<'_, G>, press: PlanPress) -> Result<Reply> {
        let caller = input.caller;
        let table = &game.table;
        self.commits.authorize(table, caller, &Right::Player).await?;
        match press {
            PlanPress::Open(seat) => Ok(Reply::panel(planning::card(table, caller.user, seat)?)),
            PlanPress::Choose(seat, menu) => {
                Ok(Reply::panel(planning::choices(table, caller.user, seat, menu.as_ref())?))
            }
            PlanPress::Set(seat, chosen) => self.set_plan(input, game, seat, chosen.open()?).await,
            PlanPress::Drop(seat) => {
                let saved = self.commits.submit(game, caller, Command::DropPlan(seat)).await?;
                Ok(Reply { response: Response::Panel(Card::new(t!(plan_dropped))), ..saved })
            }
        }
    }

    async fn set_plan<G: Showable>(
        &self,
        input: &Input<'_>,
        game: Loaded<'_, G>,
        seat: Seat,
        chosen: G::Move,
    ) -> Result<Reply> {
        let caller = input.caller;
        let id = game.row.id;
        if input.answers.is_none() {
            game.table.check_plan(caller.user, seat, &chosen)?;
            return self.narration.ask_for_words(input, &game, planning::form(&game.table, seat, &chosen)).await;
        }
        let saved = self
            .commits
            .submit(game, caller, Command::Plan { seat, chosen, answers: self.narration.cleaned(input)? })
            .await?;
        // The plan is saved whatever becomes of its card. Its turn may even have come, and it has been played.
        let card = async {
            let table = self.games.table::<G>(caller, id).await?;
            table.plan_of(seat).ok_or_else(|| refusal!(nothing_to_plan))?;
            Result::Ok(planning::card(&table, caller.user, Some(seat))?)
        };
        Ok(Reply { response: card.await.map(Response::Panel).unwrap_or_default(), ..saved })
    }
}
