//! A group that fights a battle.

use std::path::Path;

use super::visitor::Visitors;
use super::{Against, Days, Group, Habits, WayToFight, measure};
use crate::core::ids::UserId;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::content::even_match;
use crate::games::shinobido::play::battle::lobby::LobbyTool;
use crate::games::shinobido::play::battle::orders::{Order, Surging, Warding};
use crate::games::shinobido::play::battle::recruits::{AddFoes, Source};
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Battle, Shinobido};
use crate::service::Result;
use crate::ui::control::Press;

pub(super) const GM: UserId = UserId(100);
pub(super) const EVERY_ORDER: [Order; 2] = [Order::Ward(Warding::Advised), Order::Surge(Surging::Always)];

/// Ready-made shinobi: half against the other half, or all against as many foes of their own strength.
#[derive(Clone, Copy)]
pub struct Squads {
    pub way: WayToFight,
    pub players: u64,
}

impl Squads {
    pub fn days(&self, habits: Habits, games: u64, database: &Path) -> Days {
        measure(self, habits, games, database)
    }
}

impl Group for Squads {
    type Game = Shinobido;

    async fn gather(&self, visitors: &mut Visitors<'_>) -> Result {
        let mut people: Vec<UserId> = (1..=self.players).map(UserId).collect();
        let host = people[0];
        visitors.meet::<Shinobido>(&people).await?;
        if self.way.against == Against::TheGm {
            visitors.press(GM, Press::TakeFoesSeat).await?;
        }
        for (&person, side) in people.iter().zip([Side::Cranes, Side::Foxes].into_iter().cycle()) {
            match self.way.against {
                Against::EachOther => visitors.act(person, &Tool::Lobby(LobbyTool::Side(side))).await?,
                Against::TheBot | Against::TheGm => {
                    visitors.act(host, &Tool::AddFoes(AddFoes::new(Source::Roster(even_match()), 1))).await?
                }
            }
        }
        if self.way.by_sides {
            visitors.act(host, &Tool::Lobby(LobbyTool::FightBySides)).await?;
        } else {
            visitors.press(host, Press::Start).await?;
        }
        people.extend((self.way.against == Against::TheGm).then_some(GM));
        for person in people {
            // The bot's foes may have won before anyone has moved.
            if !visitors.table::<Shinobido>().await?.is_over() {
                visitors.give_orders(person, &EVERY_ORDER).await?;
            }
        }
        Ok(())
    }

    fn is_standing(table: &Table<Shinobido>, person: UserId) -> bool {
        let mut standing = table.battle().into_iter().flat_map(Battle::standing);
        standing.any(|each| table.seating.played_by(Seat::Character(each.place)).holder() == Some(person))
    }

    fn stage(_: &Table<Shinobido>) -> &'static str {
        "battle"
    }
}
