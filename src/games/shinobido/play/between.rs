//! Between battles: resting, and checks.

use crate::core::dice::Sealed;
use crate::core::ids::{Caller, GameId};
use crate::core::refusal::refusal;
use crate::engine::game::Sheets;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Attribute, Battle, Roll, Sheet};
use crate::service::sheets::SavedSheet;
use crate::service::{Result, Service};

impl Service {
    /// Clears lethal wounds. A battle whose thread is gone holds nobody.
    pub async fn rest(&self, caller: &Caller, saved: &SavedSheet<Battle>) -> Result {
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            let table =
                Some(&row).filter(|row| row.kind == Battle::KIND).and_then(|row| Table::<Battle>::read(row).ok());
            let holds = table.is_some_and(|table| {
                table.seat_states.iter().any(|state| state.sheet == Some((saved.id, saved.owner)))
            });
            if let Some(thread) = row.channel.filter(|_| holds) {
                return Err(refusal!(shinobi_in_battle, name = saved.name(), thread = thread).into());
            }
        }
        self.store.clear_wounds(saved.id).await
    }

    /// A check belongs to no game, so it has a seed of its own.
    pub fn check(&self, caller: &Caller, sheet: &Sheet, attribute: Attribute, specialty: bool, modifier: i8) -> Roll {
        let seed = self.world.seed_for(GameId(caller.interaction));
        let mut dice = Sealed { seed: &seed, counter: 0, interaction: caller.interaction, faces: Vec::new() };
        Roll::of(&sheet.attributes, attribute, specialty, modifier, &mut dice)
    }
}
