//! A written mission from its briefing to an ending, at a table with no database.

use super::member;
use crate::core::choice::mix;
use crate::core::refusal::Refusal;
use crate::engine::commands::finish;
use crate::engine::draft::{Agent, Draft};
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::content::ARCHETYPES;
use crate::games::shinobido::play::mission::written::WRITTEN;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::mission::{Attempt, Outcome};
use crate::games::shinobido::rules::{Action, HouseRule, MissionStep, PlayKind, Shinobido};
use crate::games::simulation::{new_table, seed};

pub struct Run {
    /// The title of its last scene.
    pub ending: &'static str,
    pub outcome: Outcome,
    pub scenes: u32,
    pub battles: u32,
    /// How many the players answered.
    pub prompts: u32,
}

/// Their ids.
pub fn written_missions() -> Vec<&'static str> {
    WRITTEN.iter().map(|written| written.id).collect()
}

/// People do not all take the likeliest approach, so a check's is drawn by lot.
fn by_whim(table: &Table<Shinobido>, place: CharacterId, mut chosen: Move, lot: u64) -> Move {
    if let Move::Act(Action::Mission(MissionStep::Roll(attempt))) = &mut chosen
        && let Some(check) = table.mission().and_then(|mission| mission.check_of(place))
    {
        *attempt = Attempt::plain(check.number, lot as usize % check.approaches.len());
    }
    chosen
}

/// Returns the table as it ends, and how many prompts the players answered.
pub(super) fn play_out(
    mut draft: Draft<Shinobido>,
    gives_up: impl Fn(u32) -> bool,
) -> Result<(Table<Shinobido>, u32), Refusal> {
    let game = draft.table.id().0;
    for prompts in 0.. {
        finish::finish(&mut draft)?;
        let table = draft.table;
        let Some(&seat) = table.asked_seats().first() else { return Ok((table, prompts)) };
        let is_lost = table.mission().is_some_and(|it| it.battle().is_some() && gives_up(it.battles()));
        let advised = Shinobido::bots_move(&table, seat, is_lost).expect("the bot can play any seat");
        let chosen = by_whim(&table, seat.place().unwrap_or_default(), advised, mix(game, &prompts.to_string()));
        draft = Draft::new(table, seed(game), 0);
        Context::of(&mut draft).make_move(seat, &chosen, Agent::Person)?;
    }
    unreachable!("a mission ends")
}

impl Run {
    /// The squad's archetypes are drawn from the game's number. It fights as the bot advises.
    pub fn of(mission: &str, players: usize, game: u64) -> Result<Self, Refusal> {
        Self::with(mission, players, game, |_| false)
    }

    /// The squad withdraws from each battle whose number passes the test.
    fn with(mission: &str, players: usize, game: u64, gives_up: impl Fn(u32) -> bool) -> Result<Self, Refusal> {
        let first = mix(game, "archetype") as usize % ARCHETYPES.len();
        let cast = (0..players).map(|place| member((first + 3 * place) % ARCHETYPES.len()));
        let mut table = new_table::<Shinobido>(game, cast.collect());
        table.options.style = Some(PlayKind::Mission);
        table.options.set(HouseRule::Tactics, true);
        table.table_state.mission.written = Some(mission.to_owned());

        let mut draft = Draft::new(table, seed(game), 0);
        Context::of(&mut draft).begin()?;
        let (table, prompts) = play_out(draft, gives_up)?;
        let played = table.mission().expect("it has begun");
        Ok(Self {
            ending: &table.scene().expect("it has had a scene").title,
            outcome: played.outcome().expect("nobody is asked only once it has ended"),
            scenes: played.scenes(),
            battles: played.battles(),
            prompts,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::shinobido::play::mission::written::Beat;

    #[test]
    fn the_bot_runs_every_mission_to_each_of_its_endings() {
        for written in WRITTEN.iter() {
            let endings = written.scenes.values().filter(|scene| matches!(scene.beat, Beat::Ending(_)));
            let mut unseen: BTreeSet<&str> = endings.map(|scene| scene.title.as_str()).collect();
            for game in 0..400 {
                let gives_up = |battle: u32| game >> battle & 1 == 1;
                unseen.remove(Run::with(written.id, 1 + game as usize % 2, game, gives_up).unwrap().ending);
                if unseen.is_empty() {
                    break;
                }
            }
            assert_eq!(unseen, BTreeSet::new(), "of {}", written.id);
        }
    }
}
