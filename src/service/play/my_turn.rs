//! Keeping a person's own controls at hand, where several people are awaited.

use super::Presses;
use crate::core::ids::GameId;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::service::request::error::Result;
use crate::service::request::input::Input;
use crate::service::request::reply::{Reply, Response};
use crate::ui::codec::Payload;
use crate::view::cards::my_turn;
use crate::view::game::Showable;

impl Presses {
    /// With a menu of the prompt that was pressed, or with none.
    pub async fn my_turn<G: Showable>(
        &self,
        input: &Input<'_>,
        table: &Table<G>,
        menu: Option<&Payload>,
    ) -> Result<Reply> {
        // A GM may be asked without having a character.
        let right = if table.prompt_for(input.caller.user).is_some() { Right::InPlay } else { Right::Player };
        self.commits.authorize(table, input.caller, &right).await?;
        Ok(Reply::panel(my_turn::card(table, input.caller.user, input.prompt_id(), menu)))
    }

    /// After a commit, what the person has to do next. `seat` is the one that they have just played, which comes first.
    pub async fn go_on<G: Showable>(&self, input: &Input<'_>, game: GameId, seat: Option<Seat>) -> Result<Response> {
        let person = input.caller.user;
        let table = self.games.table::<G>(input.caller, game).await?;
        let own = table.prompts_for(person).find(|prompt| prompt.seat() == seat).or(table.prompt_for(person));
        let card = |prompt| my_turn::card(&table, person, prompt, None);
        Ok(match own {
            Some(prompt) if table.asks_several() => Response::Beneath(card(prompt.id)),
            None if input.is_in_my_turn() && !table.is_over() => Response::Beneath(card(0)),
            // The live card has whatever choices they have.
            _ => Response::Nothing,
        })
    }
}
