//! Running a written mission: from how the last scene went to what the next one asks.

use super::moves::gms_step;
use super::staging;
use super::state::{Awaited, Plot};
use crate::core::choice::pick;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::flavour::lines::fill;
use crate::engine::flavour::tone::Text;
use crate::engine::journal::{StoryEvent, Words};
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::games::shinobido::content::campaigns::{OPENING, RESUME};
use crate::games::shinobido::content::missions::{Beat, Latecomer, Names, Scene, Sequel, Test, Written};
use crate::games::shinobido::play::battle::moves;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::mission::{Check, Member, SceneResult};
use crate::games::shinobido::rules::{Action, Mission, MissionStep, Ruling, Shinobido};

/// A plot that goes round for so many scenes more than it has is ended, as a rout.
const MOST_SCENES_REPEATED: usize = 30;

pub struct Upcoming<'a> {
    /// How the present scene has come out.
    sequel: Text,
    pub scene: &'a Scene,
    is_routed: bool,
    /// As it will be.
    plot: Plot,
}

impl Table<Shinobido> {
    pub fn written(&self) -> Option<&Written> {
        self.content.mission(self.table_state.mission.written.as_deref()?)
    }

    fn plot(&self) -> Option<&Plot> {
        self.play.as_ref()?.turn_state.mission.plot.as_ref()
    }

    pub fn scene_id(&self) -> Option<&str> {
        Some(&self.plot()?.scene)
    }

    /// The one of the written mission that was set last.
    pub fn scene(&self) -> Option<&Scene> {
        self.scene_called(self.scene_id()?)
    }

    /// Of the written mission, or of those that a campaign adds to it.
    pub fn scene_called(&self, id: &str) -> Option<&Scene> {
        self.chapter().and_then(|chapter| chapter.scenes.get(id)).or(self.written()?.scenes.get(id))
    }

    /// What a written mission has next. There is nothing once its last scene is set.
    pub fn upcoming(&self) -> Option<Upcoming<'_>> {
        let written = self.written()?;
        let plot = self.plot().cloned().unwrap_or_default();
        let squad = squad(self);
        let scenes = written.scenes.len() + self.chapter().map_or(0, |chapter| chapter.scenes.len());
        let has_run_out = plot.length >= scenes + MOST_SCENES_REPEATED;
        let is_routed = has_run_out || squad.is_empty() || (plot.has_been_beaten && !squad.iter().any(Member::is_fit));
        // A scene whose check was called off counts as passed.
        let upshot = plot.upshot.unwrap_or(SceneResult { went_well: true, approach: None });
        let draw =
            |next: &[String]| pick(next, self.dealer.salt, self.plot().map_or(OPENING, |plot| &plot.scene)).clone();
        let after = |sequel: &Sequel| (sequel.told.text(), draw(&sequel.next.0));
        let (sequel, next) = match self.scene().map(|scene| &scene.beat) {
            Some(Beat::Ending(_)) => return None,
            _ if is_routed => (Text::default(), written.routed.clone()),
            Some(Beat::Check(test)) if upshot.went_well => {
                let shortcut = upshot.approach.and_then(|best| test.approaches.get(best)?.leads_to.clone());
                let (text, next) = after(&test.passed);
                (text, shortcut.unwrap_or(next))
            }
            Some(Beat::Check(test)) => after(&test.failed),
            Some(Beat::Battle(fight)) => after(if upshot.went_well { &fight.won } else { &fight.lost }),
            Some(Beat::Rest(next) | Beat::Onward(next)) => (Text::default(), draw(&next.0)),
            None => (Text::default(), draw(&written.opens)),
        };
        let mut plot = Plot { scene: next, upshot: None, length: plot.length + 1, ..plot };
        if plot.scene == RESUME {
            plot.scene = plot.interrupted.pop().unwrap_or_else(|| written.routed.clone());
        }
        let mut before = if self.scene().is_none() && !is_routed { OPENING.to_owned() } else { plot.scene.clone() };
        while !has_run_out
            && !plot.detoured.contains(&before)
            && let Some(to) = self.detour_before(&before)
        {
            plot.detoured.push(std::mem::replace(&mut before, to.to_owned()));
            plot.interrupted.push(std::mem::replace(&mut plot.scene, to.to_owned()));
        }
        let is_a_battle = matches!(self.scene_called(&plot.scene)?.beat, Beat::Battle(_));
        if is_a_battle && !staging::has_room_for_a_battle(self) {
            plot.scene.clone_from(&written.routed);
        }
        Some(Upcoming { sequel, scene: self.scene_called(&plot.scene)?, is_routed, plot })
    }

    /// What a check with this many approaches is, if it is the written one. A person's has only one.
    pub fn test(&self, approaches: usize) -> Option<&Test> {
        let Beat::Check(test) = &self.scene()?.beat else { return None };
        (test.approaches.len() == approaches).then_some(test)
    }

    /// With this run's names in it. `{actor}` stays, to be filled when it is shown.
    pub fn with_names(&self, text: &str) -> String {
        let lists = self.written().into_iter().flat_map(|written| &written.names);
        let drawn = lists.map(|(key, Names(names))| (key.as_str(), pick(names, self.dealer.salt, key).as_str()));
        fill(text, &drawn.chain([("actor", "{actor}")]).collect::<Vec<_>>())
    }

    pub fn in_this_tone(&self, text: &Text) -> String {
        self.with_names(text.names(self.tone))
    }
}

pub(super) fn narrate(story: &mut Story<Shinobido>, text: &Text, actor: Option<CharacterId>) {
    let text = story.table().in_this_tone(text);
    if !text.is_empty() {
        story.add(StoryEvent::Play(PlayEvent::Narrated { text, actor }), None);
        story.post();
    }
}

pub(super) fn label(story: &mut Story<Shinobido>, text: &str) {
    let text = story.table().with_names(text);
    story.add(StoryEvent::Play(PlayEvent::Label), (!text.is_empty()).then_some(Words::Stock(text)));
}

pub fn latecomer_due(table: &Table<Shinobido>) -> Option<&Latecomer> {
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
    require!(context.table().written().is_some(), mission_not_written);
    if let Some(latecomer) = latecomer_due(context.table()).cloned() {
        let handicap = plot_mut(context)?.awaited.take().map_or(0, |awaited| awaited.handicap);
        narrate(&mut context.story(), &latecomer.told.text(), None);
        let sheet = staging::sheet_of(context.table(), &latecomer.who, handicap)?;
        return staging::bring_in(context, sheet);
    }
    let mission = context.table().mission().ok_or_else(|| refusal!(not_started))?;
    require!(mission.battle().is_none() && mission.open_checks().is_empty(), not_now);
    if mission.is_preparing_a_battle() {
        gms_step(context, MissionStep::CallOff)?;
    }
    if let Some(Beat::Ending(outcome)) = context.table().scene().map(|scene| &scene.beat) {
        return gms_step(context, MissionStep::End(*outcome));
    }
    let Upcoming { sequel, scene, is_routed, mut plot } =
        context.table().upcoming().ok_or_else(|| refusal!(not_now))?;
    let scene = scene.clone();
    plot.has_been_beaten |= !squad(context.table()).iter().any(Member::is_fit);
    narrate(&mut context.story(), &sequel, None);
    // A campaign's detour may put a check or a battle even before a rout's ending.
    let needs_the_squad = matches!(scene.beat, Beat::Check(_) | Beat::Battle(_));
    if needs_the_squad || (!is_routed && !matches!(scene.beat, Beat::Rest(_))) {
        bind_wounds(context)?;
    }
    let mark =
        Some(plot.scene.clone()).filter(|id| context.table().chapter().is_some_and(|it| it.scenes.contains_key(id)));
    *plot_mut(context)? = plot;
    if let Some(campaign) = &mut context.table_state_mut().campaign {
        campaign.marks.extend(mark);
    }
    set_scene(context, &scene)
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

/// A GM's own words take the place of the written ones.
fn set_scene(context: &mut Context<Shinobido>, scene: &Scene) -> Result<(), Refusal> {
    let own = context.story().take_words(Seat::Gm);
    let title = Words::Stock(context.table().with_names(&scene.title));
    context.story().add(StoryEvent::Play(PlayEvent::Label), [title].into_iter().chain(own.clone()));
    gms_step(context, MissionStep::Scene)?;
    if own.is_none() {
        narrate(&mut context.story(), &scene.text, None);
    }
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
        Beat::Rest(_) => gms_step(context, MissionStep::Rest),
        Beat::Onward(_) => Ok(()),
        // A GM has the last word.
        Beat::Ending(_) if context.table().seating.played_by(Seat::Gm).person().is_some() => Ok(()),
        Beat::Ending(outcome) => gms_step(context, MissionStep::End(*outcome)),
    }
}
