//! Advances in battle, and the bot's campaign from its first mission to an ending.

use strum::VariantArray;

use super::battles::{Fought, LineUp, any_fight_of, fight};
use crate::core::choice::{best, mix};
use crate::core::ids::{GameId, SheetId, UserId};
use crate::core::refusal::Refusal;
use crate::engine::commands::lobby;
use crate::engine::draft::Draft;
use crate::engine::play::context::Context;
use crate::engine::play::opening::{Instalment, OpenRequest, StartMode};
use crate::engine::table::Table;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::play::campaign::growing::worth;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::rehearsal::{member, play_out};
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::threat::Threat;
use crate::games::shinobido::rules::{Advance, Entrant, Growth, Shinobido, policy};
use crate::games::simulation::seed;

pub fn advances() -> Vec<&'static str> {
    Advance::VARIANTS.iter().map(Into::into).collect()
}

fn grown(entrant: Entrant, advance: Advance) -> Entrant {
    Entrant { sheet: entrant.sheet.grown(&[Growth::Advance(advance)]), ..entrant }
}

/// With so many advances, each as advised.
fn veteran(mut entrant: Entrant, advances: usize) -> Entrant {
    let mut open = Advance::VARIANTS.to_vec();
    for _ in 0..advances {
        if let Some(place) = best(0..open.len(), |place| worth(open[*place], &entrant.sheet)) {
            entrant = grown(entrant, open.remove(place));
        }
    }
    entrant
}

pub fn any_fight_of_veterans(seed: u64, advances: usize) -> (Threat, Fought) {
    any_fight_of(seed, |archetype| veteran(member(archetype), advances))
}

/// Whether three of one archetype win against this line-up's foes, if each has the advance at this place in the list.
pub fn wins_with(line_up: LineUp, archetype: usize, advance: Option<usize>, seed: u64) -> bool {
    let mut cast = LineUp { squad: [archetype; 3], ..line_up }.cast();
    for (each, place) in cast[..3].iter_mut().zip(advance.into_iter().cycle()) {
        *each = grown(each.clone(), Advance::VARIANTS[place]);
    }
    fight(&cast, true, policy::sensible, seed).is_won
}

/// The wounds that one of this squad deals, and those that all three do, when they have these many advances.
pub fn newcomers_share(line_up: LineUp, own: usize, of_the_others: usize, seed: u64) -> (u32, u32) {
    let (mut cast, newcomer) = (line_up.cast(), seed as usize % 3);
    for (place, each) in cast[..3].iter_mut().enumerate() {
        *each = veteran(each.clone(), if place == newcomer { own } else { of_the_others });
    }
    let wounds = fight(&cast, true, policy::sensible, seed).wounds;
    (wounds[newcomer], wounds[..3].iter().sum())
}

/// The bot's campaign, as one squad has played it.
pub struct Told {
    pub outcomes: Vec<Outcome>,
    /// The title of its last scene.
    pub ending: String,
}

impl Told {
    pub fn of(players: usize, number: u64) -> Result<Self, Refusal> {
        Self::with(players, number, |_| false)
    }

    /// The squad withdraws from the battles of each mission whose number passes the test.
    fn with(players: usize, number: u64, gives_up: impl Fn(u64) -> bool) -> Result<Self, Refusal> {
        let sheet = |place: u64| {
            let archetype = mix(number, "archetype") as usize + 3 * place as usize;
            SavedSheet { id: SheetId(place), owner: UserId(place), sheet: member(archetype).sheet, wounds: 0 }
        };
        let mut request = OpenRequest::<Shinobido> {
            sheets_of_the_last: (0..players as u64).map(sheet).collect(),
            ..OpenRequest::bare(Setup::Campaign, StartMode::Lobby)
        };
        while request.series.last().is_none_or(|last| last.table.check_may_carry_on().is_ok()) {
            let mission = request.series.len() as u64;
            let game = number * 100 + mission;
            let mut draft =
                Draft::new(Table::new(GameId(game), UserId(0), &seed(game), Default::default()), seed(game), 0);
            draft.sign(UserId(0), 0);
            let (mut draft, _) = lobby::open(draft, &request)?;
            if mission == 0 {
                let mut context = Context::of(&mut draft);
                request.sheets_of_the_last.iter().try_for_each(|saved| context.join(saved, &Setup::Campaign))?;
                context.begin()?;
            }
            let (table, _) = play_out(draft, |_| gives_up(mission))?;
            request.series.push(Instalment { table, entries: Vec::new() });
        }
        let tables = || request.series.iter().map(|each| &each.table);
        let last = tables().next_back().expect("it has had a mission");
        Ok(Self {
            outcomes: tables().filter_map(|table| table.mission()?.outcome()).collect(),
            ending: last.scene().expect("it has had a scene").title.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::shinobido::content::missions::Beat;
    use crate::games::shinobido::content::{our_campaign, our_missions};

    #[test]
    fn the_bot_runs_its_campaign_to_each_of_its_endings() {
        let scenes = our_missions()
            .last()
            .unwrap()
            .scenes
            .values()
            .chain(our_campaign().chapters.last().unwrap().scenes.values());
        let mut unseen: BTreeSet<&str> =
            scenes.filter(|scene| matches!(scene.beat, Beat::Ending(_))).map(|scene| scene.title.as_str()).collect();
        for number in 0..200 {
            let told = Told::with(1 + number as usize % 2, number, |mission| {
                mix(number, &mission.to_string()).is_multiple_of(4)
            })
            .unwrap();
            assert_eq!(told.outcomes.len(), our_campaign().chapters.len());
            unseen.remove(told.ending.as_str());
            if unseen.is_empty() {
                break;
            }
        }
        assert_eq!(unseen, BTreeSet::new());
    }
}
