//! A written mission from its briefing to an ending, at a table with no database.

use std::cmp::Reverse;

use super::content::missions::{Beat, OUR_ROUT, Written};
use super::content::{ShinobidoPart, our_archetypes};
use super::play::moves::Move;
use super::play::sides::SQUAD;
use super::rules::mission::Attempt;
use super::rules::{Action, Entrant, HouseRule, Mission, MissionStep, PlayKind, Sheet, Shinobido};
use super::sheet::adopt;
use super::view::mission::terms::outcome;
use crate::core::choice::mix;
use crate::core::content::Content;
use crate::core::refusal::{Refusal, phrase, refusal};
use crate::engine::commands::finish;
use crate::engine::draft::{Agent, Draft};
use crate::engine::flavour::lines::filled;
use crate::engine::flavour::tone::{Inspiration, Tone};
use crate::engine::pack_file::Fault;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::simulation::{new_table, seed};
use crate::ui::document::{Block, Document};
use crate::ui::wording::t;

/// A report plays its missions fewer times, if they would take more scenes and dice than this in all.
const MOST_EFFORT: u64 = 30_000;
const SQUAD_SIZES: [usize; 2] = [1, 4];

/// A mission that has been played to its end.
pub struct Run {
    table: Table<Shinobido>,
    /// How many the players answered.
    #[cfg_attr(not(feature = "simulation"), allow(dead_code, reason = "only a benchmark reads it"))]
    pub prompts: u32,
}

/// One of the squad, by their archetype's place in our list, which goes round.
pub(super) fn member(archetype: usize) -> Entrant {
    let archetype = our_archetypes().cycle().nth(archetype % our_archetypes().count()).expect("we have archetypes");
    let mut sheet = Sheet::new(&archetype.name, ["Knife", "Strike", "Ward", "Ambush"]);
    adopt(&mut sheet, archetype, Inspiration { tone: Tone::Grave, salt: 0 }, &Content::default());
    Entrant { side: SQUAD.name(), ..Entrant::new(sheet) }
}

/// How each mission of these packs ends when the bot plays both it and the squad.
pub fn report(content: &Content, most_runs: u64) -> Result<Document, Fault> {
    let missions: Vec<&Written> = content.parts().flat_map(|part: &ShinobidoPart| &part.missions).collect();
    let mut report = Document::default();
    for written in &missions {
        let (mut runs, mut effort) = (Vec::new(), 0);
        for game in 0..most_runs {
            let unplayable = |refusal: Refusal| Fault {
                line: None,
                cause: phrase!(pack_unplayable, title = &written.title, cause = refusal.0),
            };
            let [alone, together] = SQUAD_SIZES
                .map(|players| Run::with(content, &written.known_by, players, game, |_| false).map_err(unplayable));
            let both = [alone?, together?];
            effort += both.iter().map(|run| run.table.fairness.dice_rolled + u64::from(run.scenes())).sum::<u64>();
            runs.push(both);
            if effort * missions.len() as u64 > MOST_EFFORT {
                break;
            }
        }
        report.push(t!(pack_rehearsed, title = &written.title, runs = runs.len()));
        let mut endings = Vec::new();
        // An ending that its author did not write is listed only if a run came to it.
        let is_worth_listing =
            |id: &str| id != OUR_ROUT || runs.iter().flatten().any(|run| run.table.scene_id() == Some(id));
        for (id, scene) in written.scenes.iter().filter(|(id, _)| is_worth_listing(id)) {
            if let Beat::Ending(how) = scene.beat {
                let share = |size: usize| {
                    runs.iter().filter(|both| both[size].table.scene_id() == Some(id)).count() * 100 / runs.len()
                };
                let title = filled(
                    &scene.title,
                    &Vec::from_iter(written.names.iter().map(|(key, names)| (&**key, &*names.0[0]))),
                );
                let line =
                    t!(pack_ending, alone = share(0), together = share(1), title = title, outcome = outcome(how));
                endings.push((Reverse(share(1)), Block::Item(line)));
            }
        }
        endings.sort_by_key(|(count, _)| *count);
        report.push(Document::from_iter(endings.into_iter().map(|(_, line)| line)));
    }
    Ok(report)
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
        let advised = Shinobido::bots_move(&table, seat, is_lost).ok_or_else(|| refusal!(not_now))?;
        let chosen = by_whim(&table, seat.place().unwrap_or_default(), advised, mix(game, &prompts.to_string()));
        draft = Draft::new(table, seed(game), 0);
        Context::of(&mut draft).make_move(seat, &chosen, Agent::Person)?;
    }
    unreachable!("a mission ends")
}

impl Run {
    pub fn scenes(&self) -> u32 {
        self.table.mission().map_or(0, Mission::scenes)
    }

    /// The squad's archetypes are drawn from the game's number. It fights as the bot advises, and withdraws from each
    /// battle whose number passes the test.
    fn with(
        content: &Content,
        mission: &str,
        players: usize,
        game: u64,
        gives_up: impl Fn(u32) -> bool,
    ) -> Result<Self, Refusal> {
        let first = mix(game, "archetype") as usize;
        let cast = (0..players).map(|place| member(first + 3 * place));
        let mut table = new_table::<Shinobido>(game, cast.collect());
        table.content = content.clone();
        table.options.style = Some(PlayKind::Mission);
        table.options.set(HouseRule::Tactics, true);
        table.table_state.mission.written = Some(mission.to_owned());

        let mut draft = Draft::new(table, seed(game), 0);
        Context::of(&mut draft).begin()?;
        let (table, prompts) = play_out(draft, gives_up)?;
        Ok(Self { table, prompts })
    }
}

#[cfg(any(test, feature = "simulation"))]
impl Run {
    /// For one of ours.
    pub fn of(mission: &str, players: usize, game: u64) -> Result<Self, Refusal> {
        Self::with(&Content::default(), mission, players, game, |_| false)
    }

    /// The title of its last scene.
    pub fn ending(&self) -> &str {
        self.table.scene().map_or("", |scene| &scene.title)
    }

    pub fn outcome(&self) -> Option<crate::games::shinobido::rules::mission::Outcome> {
        self.table.mission()?.outcome()
    }

    pub fn battles(&self) -> u32 {
        self.table.mission().map_or(0, Mission::battles)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_bot_runs_every_mission_to_each_of_its_endings() {
        let content = Content::default();
        for written in content.missions() {
            let endings = written.scenes.values().filter(|scene| matches!(scene.beat, Beat::Ending(_)));
            let mut unseen: BTreeSet<&str> = endings.map(|scene| scene.title.as_str()).collect();
            for game in 0..400 {
                let gives_up = |battle: u32| game >> battle & 1 == 1;
                unseen.remove(
                    Run::with(&content, &written.known_by, 1 + game as usize % 2, game, gives_up).unwrap().ending(),
                );
                if unseen.is_empty() {
                    break;
                }
            }
            assert_eq!(unseen, BTreeSet::new(), "of {}", written.title);
        }
    }
}
