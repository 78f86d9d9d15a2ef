//! Running a written mission: from how the last scene went to what the next one asks.

use super::moves::gms_step;
use super::staging;
use super::state::{Awaited, Plot};
use super::written::{Beat, Latecomer, Scene, Test, Text, Written};
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::flavour::lines::fill;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::games::shinobido::play::battle::moves;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::{Check, Member, SceneResult};
use crate::games::shinobido::rules::{Action, Mission, MissionStep, Ruling, Shinobido};

impl Table<Shinobido> {
    fn plot(&self) -> Option<&Plot> {
        self.play.as_ref()?.turn_state.mission.plot.as_ref()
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

pub(super) fn narrate(story: &mut Story<Shinobido>, text: &Text, actor: Option<CharacterId>) {
    let text = story.table().in_this_tone(text);
    story.add(StoryEvent::Play(PlayEvent::Narrated { text, actor }), None);
    story.post();
}

pub(super) fn label(story: &mut Story<Shinobido>, text: &str) {
    let text = story.table().with_names(text);
    story.add(StoryEvent::Play(PlayEvent::Label), Some(Words::Stock(text)));
}

pub fn latecomer_due(table: &Table<Shinobido>) -> Option<&'static Latecomer> {
    let Beat::Battle(fight) = &table.scene()?.beat else { return None };
    let latecomer = fight.latecomer.as_ref()?;
    let battle = table.battle()?;
    let is_awaited = table.plot()?.awaited?.battle == table.mission()?.battles();
    let has_room = battle.check_room().is_ok() && Shinobido::check_room(table).is_ok();
    (is_awaited && has_room && battle.round() >= latecomer.round).then_some(latecomer)
}

fn plot_mut<'a>(context: &'a mut Context<Shinobido>) -> Result<&'a mut Plot, Refusal> {
    Ok(context.turn_state_mut()?.mission.plot.get_or_insert_default())
}

pub(super) fn squad(table: &Table<Shinobido>) -> Vec<Member> {
    table.mission().into_iter().flat_map(Mission::squad).filter(|member| !member.has_left).collect()
}

pub fn go_on(context: &mut Context<Shinobido>) -> Result<(), Refusal> {
    let written = context.table().written().ok_or_else(|| refusal!(mission_not_written))?;
    if let Some(latecomer) = latecomer_due(context.table()) {
        let handicap = plot_mut(context)?.awaited.take().map_or(0, |awaited| awaited.handicap);
        narrate(&mut context.story(), &latecomer.text, None);
        let sheet = staging::sheet_of(context.table(), &latecomer.who, handicap)?;
        return staging::bring_in(context, sheet);
    }
    let mission = context.table().mission().ok_or_else(|| refusal!(not_started))?;
    require!(mission.battle().is_none() && mission.open_checks().is_empty(), not_now);
    if mission.is_preparing_a_battle() {
        gms_step(context, MissionStep::CallOff)?;
    }
    let squad = squad(context.table());
    let is_beaten = !squad.iter().any(Member::is_fit);
    let plot = plot_mut(context)?;
    if squad.is_empty() || (is_beaten && plot.has_been_beaten) {
        return set_scene(context, written, &written.routed);
    }
    plot.has_been_beaten |= is_beaten;
    let next = next_scene(context, written);
    if !matches!(written.scenes[next].beat, Beat::Rest { .. }) {
        bind_wounds(context)?;
    }
    set_scene(context, written, next)
}

/// A scene comes out as its own check or battle does, or else as the first that a GM has put in its place.
pub(super) fn note_upshot(context: &mut Context<Shinobido>) -> Result<(), Refusal> {
    let latest = context.table().mission().and_then(Mission::upshot);
    let is_of_the_written_check = latest.is_some_and(|upshot| upshot.approach.is_some());
    let plot = context.turn_state_mut()?.mission.plot.as_mut();
    if let Some(plot) = plot.filter(|plot| plot.upshot.is_none() || is_of_the_written_check) {
        plot.upshot = latest;
    }
    Ok(())
}

/// Tells how the present scene came out. One whose check was called off counts as passed.
fn next_scene(context: &mut Context<Shinobido>, written: &'static Written) -> &'static str {
    let table = context.table();
    let upshot = table.plot().and_then(|plot| plot.upshot).unwrap_or(SceneResult { went_well: true, approach: None });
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
    narrate(&mut context.story(), &sequel.text, None);
    shortcut.unwrap_or(pick(&sequel.next, salt, &purpose))
}

/// Whoever has lost more than half their health gets back to half, so that nobody sits out the rest of the mission.
fn bind_wounds(context: &mut Context<Shinobido>) -> Result<(), Refusal> {
    for member in squad(context.table()) {
        let count = member.sheet.attributes.health().div_ceil(2).saturating_sub(member.free_boxes());
        if count > 0 {
            moves::step(context, Seat::Gm, &Action::Rule(Ruling::Heal { whom: member.place, count }))?;
        }
    }
    Ok(())
}

fn set_scene(context: &mut Context<Shinobido>, written: &Written, id: &str) -> Result<(), Refusal> {
    let scene = &written.scenes[id];
    let plot = plot_mut(context)?;
    id.clone_into(&mut plot.scene);
    plot.upshot = None;
    label(&mut context.story(), &scene.title);
    gms_step(context, MissionStep::Scene)?;
    narrate(&mut context.story(), &scene.text, None);
    match &scene.beat {
        Beat::Check(test) => {
            let who = squad(context.table()).iter().map(|member| member.place).collect();
            let approaches = test.approaches.iter().map(|way| way.approach()).collect();
            label(&mut context.story(), &test.stakes);
            gms_step(context, MissionStep::Ask(Check { who, approaches, is_secret: false }))
        }
        Beat::Battle(fight) => {
            let handicap = staging::stage(context, fight)?;
            let battle = context.table().mission().map_or(0, Mission::battles);
            plot_mut(context)?.awaited = fight.latecomer.as_ref().map(|_| Awaited { battle, handicap });
            Ok(())
        }
        Beat::Rest { .. } => gms_step(context, MissionStep::Rest),
        Beat::Ending(outcome) => gms_step(context, MissionStep::End(*outcome)),
    }
}
