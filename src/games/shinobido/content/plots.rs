//! Checks that a written plot can be played: its scenes and foes exist, each scene is reached, and each leads to an ending.

use std::collections::{BTreeMap, HashSet};

use super::campaigns::{Chapter, OPENING, RESUME};
use super::missions::{
    Beat, FoeName, LONGEST_LABEL, LONGEST_SCENE_TITLE, MOST_SCENES, Named, Names, Next, OUR_ROUT, Scene, Scenes, Way,
    Written,
};
use super::{Foe, our_foes};
use crate::core::content::ContentId;
use crate::core::refusal::phrase;
use crate::core::text;
use crate::engine::flavour::lines::fill;
use crate::engine::pack_file::{PackFile, Place};

/// As much as the form takes in which a GM edits a scene.
const LONGEST_TEXT_WITH_NAMES: usize = 4000;

/// Each scene's id, with those of the scenes that may follow it.
type Links<'a> = BTreeMap<&'a str, Vec<&'a str>>;

pub(super) struct Checker<'a> {
    own_foes: &'a [Foe],
    scenes_so_far: usize,
}

/// The scenes of one mission, or of one chapter.
struct Plot<'a> {
    file: &'a mut PackFile,
    place: &'a Place,
    /// The ids that a scene may lead to.
    known: Vec<&'a str>,
    names: &'a BTreeMap<String, Names>,
    own_foes: &'a [Foe],
}

impl<'a> Checker<'a> {
    pub fn new(own_foes: &'a [Foe]) -> Self {
        Self { own_foes, scenes_so_far: 0 }
    }

    /// False once the pack has too many.
    fn count(&mut self, file: &mut PackFile, scenes: &Scenes, place: &Place) -> bool {
        let had_room = self.scenes_so_far <= MOST_SCENES;
        self.scenes_so_far += scenes.keys().filter(|id| *id != OUR_ROUT).count();
        if had_room && self.scenes_so_far > MOST_SCENES {
            file.faults.add(place, phrase!(pack_too_many_scenes, most = MOST_SCENES));
        }
        self.scenes_so_far <= MOST_SCENES
    }

    pub fn check_mission(&mut self, file: &mut PackFile, written: &mut Written, place: &Place) {
        if !self.count(file, &written.scenes, place) {
            return;
        }
        if written.opens.is_empty() {
            file.faults.add(&place.at("scenes"), phrase!(pack_no_scenes));
        }
        let Written { opens, routed, names, scenes, .. } = written;
        let ids: Vec<String> = scenes.keys().cloned().collect();
        let mut plot =
            Plot { file, place, known: ids.iter().map(String::as_str).collect(), names, own_foes: self.own_foes };
        opens.iter_mut().for_each(|id| plot.link(id, &place.at("opens")));
        plot.link(routed, &place.at("routed"));
        if scenes.get(routed).is_some_and(|scene| !matches!(scene.beat, Beat::Ending(_))) {
            plot.file.faults.add(&place.at("routed"), phrase!(pack_routed_is_no_ending, id = &*routed));
        }
        plot.check_names(&place.at("briefing"));
        plot.check(scenes, opens.iter().chain([&*routed]));
    }

    pub fn check_chapter(&mut self, file: &mut PackFile, chapter: &mut Chapter, mission: &Written, place: &Place) {
        if !self.count(file, &chapter.scenes, place) {
            return;
        }
        let Chapter { detours, scenes, .. } = chapter;
        let ids: Vec<String> = scenes.keys().cloned().collect();
        for id in ids.iter().filter(|id| mission.scenes.contains_key(*id)) {
            file.faults.add(&place.at("scenes").at(id), phrase!(pack_scene_is_the_missions, id = id));
        }
        let own = || ids.iter().map(String::as_str);
        let all_and = |word| own().chain(mission.scenes.keys().map(String::as_str)).chain([word]).collect();
        let mut plot = Plot { file, place, known: Vec::new(), names: &mission.names, own_foes: self.own_foes };
        for (index, detour) in detours.iter_mut().enumerate() {
            plot.known = all_and(OPENING);
            plot.link(&mut detour.before, &place.at("detours").at(index).at("before"));
            plot.known = own().collect();
            plot.link(&mut detour.to, &place.at("detours").at(index).at("to"));
        }
        plot.known = all_and(RESUME);
        plot.check(scenes, detours.iter().map(|detour| &detour.to));
    }
}

impl Plot<'_> {
    fn check<'a>(&mut self, scenes: &mut Scenes, firsts: impl Iterator<Item = &'a String>) {
        let all = self.place.at("scenes");
        for (id, scene) in scenes.iter_mut() {
            if [OPENING, RESUME].contains(&id.as_str()) {
                self.file.faults.add(&all.at(id), phrase!(pack_reserved_id, id = id));
            }
            self.check_scene(scene, &all.at(id));
            self.check_names(&all.at(id));
        }
        let mut links: Links = scenes.iter().map(|(id, scene)| (id.as_str(), scene.ways_on())).collect();
        let reached = reached_from(&links, firsts.map(String::as_str).collect());
        for id in scenes.keys().filter(|id| !reached.contains(id.as_str())) {
            self.file.faults.add(&all.at(id), phrase!(pack_never_reached, id = id));
        }
        let endless = endless(scenes);
        links.retain(|id, _| endless.contains(id));
        // Going on from a scene that cannot end comes round, sooner or later, to one that is in a loop.
        let mut passed = HashSet::new();
        for first in links.keys() {
            let (mut path, mut next) = (HashSet::new(), Some(*first));
            while let Some(id) = next.filter(|id| !passed.contains(id)) {
                passed.insert(id);
                path.insert(id);
                next = links[id].iter().copied().find(|next| endless.contains(next));
            }
            if let Some(id) = next.filter(|id| path.contains(id)) {
                self.file.faults.add(&all.at(id), phrase!(pack_endless_loop, id = id));
            }
        }
    }

    /// A misspelt id is read as the one that was meant, so that its scene is not said to be out of reach too.
    fn link(&mut self, id: &mut String, place: &Place) {
        if !self.known.contains(&id.as_str()) {
            let cause = phrase!(pack_no_such_scene, id = text::echo(id));
            let written: Vec<&str> = self.known.iter().copied().filter(|known| *known != OUR_ROUT).collect();
            if let Some(meant) = self.file.faults.add_unknown(place, cause, id, &written) {
                meant.clone_into(id);
            }
        }
    }

    fn links(&mut self, Next(ids): &mut Next, place: &Place) {
        ids.iter_mut().for_each(|id| self.link(id, &place.at("next")));
    }

    fn check_scene(&mut self, scene: &mut Scene, place: &Place) {
        self.check_fit(&scene.title, "title", LONGEST_SCENE_TITLE, place);
        for text in scene.text.grave.iter().chain([&scene.text.wry]) {
            self.check_fit(text, "text", LONGEST_TEXT_WITH_NAMES, place);
        }
        match &mut scene.beat {
            Beat::Check(test) => {
                let place = place.at("check");
                self.check_fit(&test.stakes, "stakes", text::DETAIL, &place);
                self.links(&mut test.passed.next, &place.at("passed"));
                self.links(&mut test.failed.next, &place.at("failed"));
                let mut labels = HashSet::new();
                for (index, way) in test.approaches.iter_mut().enumerate() {
                    let place = place.at("approaches").at(index);
                    way.leads_to.iter_mut().for_each(|id| self.link(id, &place.at("leads_to")));
                    self.check_fit(&way.label, "label", LONGEST_LABEL, &place);
                    if !labels.insert(text::fold(&way.label)) {
                        self.file.faults.add(&place.at("label"), phrase!(pack_name_twice, name = &way.label));
                    }
                }
            }
            Beat::Battle(fight) => {
                let place = place.at("battle");
                self.links(&mut fight.won.next, &place.at("won"));
                self.links(&mut fight.lost.next, &place.at("lost"));
                self.check_named(&mut fight.leader, &place.at("leader"));
                fight.latecomer.iter_mut().for_each(|late| self.check_named(&mut late.who, &place.at("latecomer")));
                fight.minions.iter_mut().for_each(|minion| drop(self.find_foe(minion, &place.at("minions"))));
            }
            Beat::Rest(next) => self.links(next, &place.at("rest")),
            Beat::Onward(next) => self.links(next, &place.at("onward")),
            Beat::Ending(_) => {}
        }
    }

    fn check_named(&mut self, who: &mut Named, place: &Place) {
        if let Some(name) = self.find_foe(&mut who.sheet, &place.at("sheet")).filter(|_| who.name.is_empty()) {
            who.name = name;
        }
        self.check_fit(&who.name, "name", text::NAME, place);
    }

    /// Returns its name.
    fn find_foe(&mut self, wanted: &mut FoeName, place: &Place) -> Option<String> {
        let mut foes: Vec<&Foe> = self.own_foes.iter().collect();
        our_foes().for_each(|ours| foes.push(ours));
        let name = ContentId::of(&wanted.name);
        let Some(foe) = foes.iter().find(|foe| foe.called == name || foe.id.as_ref() == Some(&wanted.name)) else {
            let known: Vec<&str> = foes.iter().map(|foe| foe.sheet.name.as_str()).collect();
            self.file.faults.add_unknown(
                place,
                phrase!(pack_no_such_foe, name = text::echo(&wanted.name)),
                &wanted.name,
                &known,
            );
            return None;
        };
        wanted.id = foe.known_by;
        Some(foe.sheet.name.clone())
    }

    /// With the longest names that a run could draw.
    fn check_fit(&mut self, text: &str, key: &str, most: usize, place: &Place) {
        let longest =
            |Names(list): &Names| list.iter().max_by_key(|name| name.chars().count()).cloned().unwrap_or_default();
        let drawn: Vec<(&String, String)> =
            self.names.iter().filter(|(key, _)| text.contains(*key)).map(|(key, list)| (key, longest(list))).collect();
        let length =
            fill(text, &Vec::from_iter(drawn.iter().map(|(key, name)| (key.as_str(), name.as_str())))).chars().count();
        if length > most {
            self.file.faults.add(
                &place.at(key),
                phrase!(pack_too_long, key = key, length = length, most = most, label = most <= text::NAME),
            );
        }
    }

    fn check_names(&mut self, place: &Place) {
        let names = self.names.keys().map(String::as_str);
        let actor = |key: &str| matches!(key, "success" | "failure").then_some("actor");
        self.file.check_names(place, &|key| names.clone().chain(actor(key)).collect());
    }
}

/// These, and all that they may lead to.
fn reached_from<'a>(links: &Links<'a>, mut to_visit: Vec<&'a str>) -> HashSet<&'a str> {
    let mut reached = HashSet::new();
    while let Some(id) = to_visit.pop() {
        if let Some(next) = links.get(id).filter(|_| reached.insert(id)) {
            to_visit.extend(next);
        }
    }
    reached
}

/// The scenes from which a run might never get to an ending. It draws the same next scene each time that it comes by, so
/// only a check or a battle is a way out of a loop.
fn endless(scenes: &Scenes) -> HashSet<&str> {
    let mut left: HashSet<&str> = scenes.keys().map(String::as_str).collect();
    loop {
        let leads_out = |Next(ids): &Next| ids.iter().all(|id| !left.contains(id.as_str()));
        let can_end = |id: &&str| match &scenes[*id].beat {
            Beat::Check(test) => {
                let after = |way: &Way| {
                    way.leads_to.as_ref().map_or(leads_out(&test.passed.next), |id| !left.contains(id.as_str()))
                };
                leads_out(&test.failed.next) || test.approaches.iter().any(after)
            }
            Beat::Battle(fight) => leads_out(&fight.won.next) || leads_out(&fight.lost.next),
            Beat::Rest(next) | Beat::Onward(next) => leads_out(next),
            Beat::Ending(_) => true,
        };
        let still_left: HashSet<&str> = left.iter().copied().filter(|id| !can_end(id)).collect();
        if still_left.len() == left.len() {
            return left;
        }
        left = still_left;
    }
}
