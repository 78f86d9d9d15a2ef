//! Three archetypes who fight a human GM's boss and minions, by sides and under `tactics`.

use std::path::Path;

use super::battles::{EVERY_ORDER, GM};
use super::visitor::Visitors;
use super::{Days, Group, Habits, Squads, measure};
use crate::core::choice::pick;
use crate::core::ids::UserId;
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::battle::recruits::{AddFoes, Source};
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::threat::Threat;
use crate::games::shinobido::sheet::Edit;
use crate::games::shinobido::trials::{LineUp, MINIONS};
use crate::service::Result;
use crate::ui::control::Press;

const PLAYERS: [UserId; 3] = [UserId(1), UserId(2), UserId(3)];

/// Each game draws one of these line-ups.
pub struct Warband(Vec<LineUp>);

impl Warband {
    pub fn rated_even() -> Self {
        Self(LineUp::all().into_iter().filter(|line_up| line_up.threat() == Threat::Even).collect())
    }

    pub fn days(&self, habits: Habits, games: u64, database: &Path) -> Days {
        measure(self, habits, games, database)
    }
}

impl Group for Warband {
    type Game = Shinobido;

    async fn gather(&self, visitors: &mut Visitors<'_>) -> Result {
        let line_up = pick(&self.0, visitors.number(), "line-up");
        for (person, archetype) in PLAYERS.into_iter().zip(line_up.squad) {
            let sheet = visitors.make_sheet::<Shinobido>(person, &Edit::Archetype(archetype)).await?;
            visitors.bring::<Shinobido>(person, sheet).await?;
        }
        visitors.press(GM, Press::TakeFoesSeat).await?;
        for foe in [line_up.boss].into_iter().chain([line_up.minion; MINIONS]) {
            visitors.act(GM, &Tool::AddFoes(AddFoes::new(Source::Roster(foe), 1))).await?;
        }
        visitors.act(PLAYERS[0], &Tool::Lobby(LobbyTool::FightBySides)).await?;
        for person in PLAYERS.into_iter().chain([GM]) {
            visitors.give_orders(person, &EVERY_ORDER).await?;
        }
        Ok(())
    }

    fn is_standing(table: &Table<Shinobido>, person: UserId) -> bool {
        Squads::is_standing(table, person)
    }

    fn stage(table: &Table<Shinobido>) -> &'static str {
        Squads::stage(table)
    }
}
