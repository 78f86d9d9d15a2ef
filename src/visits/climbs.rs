//! A group that climbs the Tower.

use std::path::Path;

use super::visitor::Visitors;
use super::{Days, Group, Habits, WayToClimb, measure};
use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::play::orders::{AtFall, Delegation, Marking, Order};
use crate::games::tower::play::preparing::Preparing;
use crate::games::tower::play::tools::{Bond, Tool};
use crate::games::tower::rules::{Climb, Status};
use crate::service::Result;
use crate::ui::control::Press;

const TOWER_PLAYER: UserId = UserId(100);
const EVERY_ORDER: [Order; 4] = [
    Order::Mark(Marking::Advised),
    Order::Fall(AtFall::InsightThenDrive),
    Order::Gu(Delegation::Advised),
    Order::Throw(Delegation::Advised),
];

/// Ready-made fighters, who are all 3/3/3.
#[derive(Clone, Copy)]
pub struct Party {
    pub way: WayToClimb,
    pub fighters: u64,
    /// The first and the second are rivals, the third and the fourth, and so on.
    pub has_rivals: bool,
}

impl Party {
    pub fn days(&self, habits: Habits, games: u64, database: &Path) -> Days {
        measure(self, habits, games, database)
    }
}

impl Group for Party {
    type Game = Climb;

    async fn gather(&self, visitors: &mut Visitors<'_>) -> Result {
        let mut people: Vec<UserId> = (1..=self.fighters).map(UserId).collect();
        let host = people[0];
        visitors.meet::<Climb>(&people).await?;
        visitors.act(host, &Tool::Pace(self.way.pace)).await?;
        if self.way.style.is_saga() {
            visitors.act(host, &Tool::Style(self.way.style)).await?;
        }
        if let Some(rule) = self.way.rule {
            visitors.act(host, &Tool::HouseRule(rule, true)).await?;
        }
        if self.has_rivals {
            let table = visitors.table::<Climb>().await?;
            for place in (0..people.len()).step_by(2) {
                if let Some(rival) = table.seating.sheet(CharacterId(place + 1)) {
                    visitors.act(people[place], &Tool::Point(Bond::Rival, rival)).await?;
                }
            }
        }
        if self.way.has_a_human_tower {
            people.push(TOWER_PLAYER);
            visitors.press(TOWER_PLAYER, Press::TakeFoesSeat).await?;
            if visitors.habits == Habits::AtBest {
                visitors.act(TOWER_PLAYER, &Tool::Prepare(Preparing::LetTheRestStand(true))).await?;
            }
        }
        visitors.press(host, Press::Start).await?;
        for person in people {
            visitors.give_orders(person, &EVERY_ORDER).await?;
        }
        Ok(())
    }

    fn is_standing(table: &Table<Climb>, person: UserId) -> bool {
        match table.rules().zip(table.seating.character_of(person)) {
            Some((climb, fighter)) => climb.fighters()[fighter].status == Status::Standing,
            None => table.rules().is_some_and(Climb::warlord_lives),
        }
    }

    fn stage(table: &Table<Climb>) -> &'static str {
        let Some(climb) = table.rules() else { return "lobby" };
        if !climb.warlord_lives() {
            "final duels"
        } else if climb.turns().any(|turn| turn.duellist().is_some()) {
            "rivals"
        } else if climb.turns().any(|turn| climb.fighters()[turn.fighter()].cleared >= climb.last_landing()) {
            "Warlord"
        } else {
            "guards"
        }
    }
}
