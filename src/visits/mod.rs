//! How many days a game takes, when each person looks in once a day at a random hour and does all that they can.
//!
//! The people press real buttons, which the real service answers, on a real database. They always take the highlighted
//! one, and leave the words to the bot. The benchmarks run this.

mod battles;
mod climbs;
mod visitor;
mod warband;

pub use crate::games::shinobido::view::battle::forecast::{Against, WayToFight};
pub use crate::games::tower::play::lineups::Pace;
pub use crate::games::tower::view::forecast::WayToClimb;
pub use battles::Squads;
pub use climbs::Party;
pub use warband::Warband;

use std::collections::BTreeMap;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::visitor::Visitors;
use crate::core::ids::UserId;
use crate::engine::table::Table;
use crate::service::{Limits, Result, Service, World};
use crate::view::game::Showable;

pub use self::visitor::Chance;

/// What people do to save each other time.
#[derive(Clone, Copy, PartialEq)]
pub enum Habits {
    /// They only answer what they are asked.
    Unaided,
    /// They give every standing order, plan whenever they can, and prepare every floor.
    AtBest,
}

/// A kind of table.
trait Group {
    type Game: Showable;

    /// Opens a lobby, seats everyone and starts.
    async fn gather(&self, visitors: &mut Visitors<'_>) -> Result;
    /// Whether this person still has a part to play.
    fn is_standing(table: &Table<Self::Game>, person: UserId) -> bool;
    /// The part of the game that is being played.
    fn stage(table: &Table<Self::Game>) -> &'static str;
}

#[derive(Default)]
pub struct Days {
    /// Of each game, in order of length.
    lengths: Vec<f64>,
    /// Added up over all the games.
    by_stage: BTreeMap<&'static str, f64>,
    /// By those who are standing, in each stage.
    visits: BTreeMap<(&'static str, Chance), u32>,
}

impl Days {
    /// The length that this share of the games does not exceed.
    pub fn quantile(&self, share: f64) -> f64 {
        self.lengths[((self.lengths.len() - 1) as f64 * share).round() as usize]
    }

    /// The share of the visits that had this chance or a better, in one stage or in the whole game.
    pub fn share_of_visits(&self, least: Chance, in_stage: Option<&str>) -> f64 {
        let count = |least: Chance| {
            let counted = self
                .visits
                .iter()
                .filter(|((stage, chance), _)| *chance >= least && in_stage.is_none_or(|it| it == *stage));
            f64::from(counted.map(|(_, count)| count).sum::<u32>())
        };
        count(least) / count(Chance::Nothing)
    }

    pub fn mean_by_stage(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.by_stage.iter().map(|(stage, days)| (*stage, days / self.lengths.len() as f64))
    }

    async fn play<T: Group>(&mut self, visitors: &mut Visitors<'_>, hours: &mut Xoshiro256PlusPlus) -> Result {
        let mut table = visitors.table::<T::Game>().await?;
        let mut now = 0.0;
        for day in 0_u32.. {
            let visit = |person| (f64::from(day) + hours.random::<f64>(), person);
            let mut visits: Vec<(f64, UserId)> = table.seating.players().into_iter().map(visit).collect();
            visits.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            for (at, person) in visits {
                if table.is_over() {
                    self.lengths.push(now);
                    return Ok(());
                }
                *self.by_stage.entry(T::stage(&table)).or_default() += at - now;
                now = at;
                let chance = Chance::of(&table, person);
                if T::is_standing(&table, person) {
                    *self.visits.entry((T::stage(&table), chance)).or_default() += 1;
                }
                if visitors.would_take(chance) {
                    table = visitors.visit(person).await?;
                }
            }
        }
        Ok(())
    }
}

/// The database is made at this path.
fn measure<T: Group>(group: &T, habits: Habits, games: u64, database: &Path) -> Days {
    let measuring = async {
        let service = Service::open_database(database, World { clock: None, seed: Some(0) }, Limits::default()).await?;
        let mut hours = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut days = Days::default();
        for number in 1..=games {
            let mut visitors = Visitors::new(&service, number, habits);
            group.gather(&mut visitors).await?;
            days.play::<T>(&mut visitors, &mut hours).await?;
        }
        service.close().await;
        days.lengths.sort_by(f64::total_cmp);
        Result::Ok(days)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime can be made");
    runtime.block_on(measuring).expect("a highlighted button is never refused")
}
