//! Running a written mission: from how the last scene went to what the next one asks.

use serde::{Deserialize, Serialize};

use super::written::{Beat, Latecomer, Scene, Test, Text, Written};
use super::{gms_step, staging};
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::flavour::lines::fill;
use crate::engine::journal::{Show, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::play::{PlayEvent, entering, moves};
use crate::games::shinobido::rules::mission::{Check, Member, Upshot};
use crate::games::shinobido::rules::{Action, Mission, MissionStep, Ruling, Shinobido};

/// Where a written mission stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    scene: String,
    /// How that scene has come out.
    upshot: Option<Upshot>,
    awaited: Option<Awaited>,
    /// The whole squad has been down once. A second time ends the mission.
    has_been_beaten: bool,
}

/// The scene's latecomer, until they have come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Awaited {
    /// Its number.
    battle: u32,
    handicap: u8,
}

impl Table<Shinobido> {
    fn plot(&self) -> Option<&Plot> {
        self.play.as_ref()?.turn_state.plot.as_ref()
    }

    /// The one of the written mission that was set last.
    pub fn scene(&self) -> Option<&'static Scene> {
        self.written()?.scenes.get(&self.plot()?.scene)
    }

    /// What a check with this many approaches is, if it is the written one. A person's has only one.
    pub fn test(&self, approaches: usize) -> Option<&'static Test> {
        let Beat::Check(test) = &self.scene()?.beat else { return None };
        (test.approaches.len() == approaches).then_some(test)
    }

    /// With this run's names in it. `{actor}` stays, to be filled when it is shown.
    pub fn with_names(&self, text: &str) -> String {
        let lists = self.written().into_iter().flat_map(|written| &written.names);
        let drawn = lists.map(|(key, names)| (key.as_str(), pick(names, self.dealer.salt, key).as_str()));
        fill(text, &drawn.chain([("actor", "{actor}")]).collect::<Vec<_>>())
    }

    pub fn in_this_tone(&self, text: &Text) -> String {
        self.with_names(text.names(self.tone))
    }
}

pub(super) fn narrate(draft: &mut Draft<Shinobido>, text: &Text, actor: Option<usize>) {
    let text = draft.table.in_this_tone(text);
    draft.add_to_story(StoryEvent::Play(PlayEvent::Narrated { text, actor }), None);
    draft.show(Show::Post);
}

pub(super) fn label(draft: &mut Draft<Shinobido>, text: &str) {
    let text = draft.table.with_names(text);
    draft.add_to_story(StoryEvent::Play(PlayEvent::Label), Some(Words::Stock(text)));
}

pub fn latecomer_due(table: &Table<Shinobido>) -> Option<&'static Latecomer> {
    let Beat::Battle(fight) = &table.scene()?.beat else { return None };
    let latecomer = fight.latecomer.as_ref()?;
    let battle = table.battle()?;
    let is_awaited = table.plot()?.awaited?.battle == table.mission()?.battles();
    let has_room = battle.check_room().is_ok() && entering::check_room(table).is_ok();
    (is_awaited && has_room && battle.round() >= latecomer.round).then_some(latecomer)
}

fn plot_mut(draft: &mut Draft<Shinobido>) -> Result<&mut Plot, Refusal> {
    Ok(draft.play_mut()?.turn_state.plot.get_or_insert_default())
}

fn squad(table: &Table<Shinobido>) -> Vec<Member> {
    table.mission().into_iter().flat_map(Mission::squad).filter(|member| !member.has_left).collect()
}

pub(in crate::games::shinobido::play) fn go_on(draft: &mut Draft<Shinobido>) -> Result<(), Refusal> {
    let written = draft.table.written().ok_or_else(|| refusal!(mission_not_written))?;
    if let Some(latecomer) = latecomer_due(&draft.table) {
        let handicap = plot_mut(draft)?.awaited.take().map_or(0, |awaited| awaited.handicap);
        narrate(draft, &latecomer.text, None);
        let sheet = staging::sheet_of(&draft.table, &latecomer.who, handicap)?;
        return staging::bring_in(draft, sheet);
    }
    let mission = draft.table.mission().ok_or_else(|| refusal!(not_started))?;
    require!(mission.battle().is_none() && mission.open_checks().is_empty(), not_now);
    if mission.is_mustering() {
        gms_step(draft, MissionStep::CallOff)?;
    }
    let squad = squad(&draft.table);
    let is_beaten = !squad.iter().any(Member::is_fit);
    let plot = plot_mut(draft)?;
    if squad.is_empty() || (is_beaten && plot.has_been_beaten) {
        return set_scene(draft, written, &written.routed);
    }
    plot.has_been_beaten |= is_beaten;
    let next = next_scene(draft, written);
    if !matches!(written.scenes[next].beat, Beat::Rest { .. }) {
        bind_wounds(draft)?;
    }
    set_scene(draft, written, next)
}

/// A scene comes out as its own check or battle does, or else as the first that a GM has put in its place.
pub(super) fn note_upshot(draft: &mut Draft<Shinobido>) {
    let latest = draft.table.mission().and_then(Mission::upshot);
    let is_of_the_written_check = latest.is_some_and(|upshot| upshot.approach.is_some());
    let plot = draft.table.play.as_mut().and_then(|play| play.turn_state.plot.as_mut());
    if let Some(plot) = plot.filter(|plot| plot.upshot.is_none() || is_of_the_written_check) {
        plot.upshot = latest;
    }
}

/// Tells how the present scene came out. One whose check was called off counts as passed.
fn next_scene(draft: &mut Draft<Shinobido>, written: &'static Written) -> &'static str {
    let table = &draft.table;
    let upshot = table.plot().and_then(|plot| plot.upshot).unwrap_or(Upshot { went_well: true, approach: None });
    let purpose = table.plot().map_or("opening", |plot| &plot.scene).to_owned();
    let salt = table.dealer.salt;
    let (sequel, shortcut) = match table.scene().map(|scene| &scene.beat) {
        Some(Beat::Check(test)) if upshot.went_well => {
            (&test.passed, upshot.approach.and_then(|best| test.approaches.get(best)?.leads_to.as_ref()))
        }
        Some(Beat::Check(test)) => (&test.failed, None),
        Some(Beat::Battle(fight)) => (if upshot.went_well { &fight.won } else { &fight.lost }, None),
        Some(Beat::Rest { next }) => return pick(next, salt, &purpose).as_str(),
        Some(Beat::Ending(_)) | None => return pick(&written.opens, salt, &purpose).as_str(),
    };
    narrate(draft, &sequel.text, None);
    shortcut.unwrap_or(pick(&sequel.next, salt, &purpose))
}

/// Whoever has lost more than half their health gets back to half, so that nobody sits out the rest of the mission.
fn bind_wounds(draft: &mut Draft<Shinobido>) -> Result<(), Refusal> {
    for member in squad(&draft.table) {
        let count = member.sheet.attributes.health().div_ceil(2).saturating_sub(member.free_boxes());
        if count > 0 {
            moves::step(draft, Seat::Gm, &Action::Rule(Ruling::Heal { whom: member.place, count }))?;
        }
    }
    Ok(())
}

fn set_scene(draft: &mut Draft<Shinobido>, written: &Written, id: &str) -> Result<(), Refusal> {
    let scene = &written.scenes[id];
    let plot = plot_mut(draft)?;
    id.clone_into(&mut plot.scene);
    plot.upshot = None;
    label(draft, &scene.title);
    gms_step(draft, MissionStep::Scene)?;
    narrate(draft, &scene.text, None);
    match &scene.beat {
        Beat::Check(test) => {
            let who = squad(&draft.table).iter().map(|member| member.place).collect();
            let approaches = test.approaches.iter().map(|way| way.approach()).collect();
            label(draft, &test.stakes);
            gms_step(draft, MissionStep::Ask(Check { who, approaches, is_secret: false }))
        }
        Beat::Battle(fight) => {
            let handicap = staging::stage(draft, fight)?;
            let battle = draft.table.mission().map_or(0, Mission::battles);
            plot_mut(draft)?.awaited = fight.latecomer.as_ref().map(|_| Awaited { battle, handicap });
            Ok(())
        }
        Beat::Rest { .. } => gms_step(draft, MissionStep::Rest),
        Beat::Ending(outcome) => gms_step(draft, MissionStep::End(*outcome)),
    }
}
