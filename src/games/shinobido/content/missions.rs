//! A written mission, as a pack has it (docs/packs.md).
//!
//! A game holds the ids of its mission and of its scene, so none of ours may ever be removed or renamed.

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::Difficulty;
use super::plots::Checker;
use crate::core::content::{ContentId, Credit};
use crate::core::refusal::plain;
use crate::core::text;
use crate::engine::flavour::tone::Text;
use crate::engine::pack_file::PackFile;
use crate::games::shinobido::rules::mission::{Approach, Outcome};
use crate::games::shinobido::rules::threat::Threat;
use crate::games::shinobido::rules::{Attribute, Goal, Wound};

/// In all of a pack's missions and campaigns.
pub const MOST_SCENES: usize = 500;
/// A button has room for this much, beside its chance.
pub const LONGEST_LABEL: usize = 30;
pub const LONGEST_SCENE_TITLE: usize = 80;
/// The id of the ending that we add to a mission which has no failure of its own.
pub const OUR_ROUT: &str = "(routed)";

pub type Scenes = BTreeMap<String, Scene>;

#[derive(Deserialize, JsonSchema)]
pub struct Written {
    /// No mission of another pack has the same.
    #[serde(skip)]
    pub known_by: String,
    #[serde(skip)]
    pub credit: Credit,
    /// A short name by which a campaign may call it.
    #[schemars(length(max = 40))]
    pub id: Option<String>,
    #[schemars(length(max = 38))]
    pub title: String,
    /// A line for the lobby's list.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub about: String,
    /// No lobby offers it.
    #[serde(default)]
    pub campaign_only: bool,
    #[serde(default)]
    pub briefing: Text,
    /// The first scene is one of these. Without it, it is the first in the file.
    #[serde(default)]
    pub opens: Vec<String>,
    /// The ending for a squad that cannot go on. Without it, it is the first failure.
    #[serde(default)]
    pub routed: String,
    /// A run draws one from each list, and puts it wherever a text has that key in braces.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 50))]
    pub names: BTreeMap<String, Names>,
    #[schemars(extend("maxProperties" = MOST_SCENES))]
    pub scenes: Scenes,
}

#[derive(Deserialize, JsonSchema)]
pub struct Names(#[schemars(length(min = 1), inner(length(max = 60)))] pub Vec<String>);

/// Ids of scenes, of which a run draws one.
#[derive(Clone, Default, Deserialize, JsonSchema)]
pub struct Next(#[schemars(length(min = 1))] pub Vec<String>);

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(extend("x-exactly-one" = ["check", "battle", "rest", "onward", "ending"]))]
pub struct Scene {
    #[schemars(length(max = LONGEST_SCENE_TITLE))]
    pub title: String,
    #[serde(default)]
    pub text: Text,
    #[serde(flatten)]
    pub beat: Beat,
}

/// What happens in a scene.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(from = "Beats")]
pub enum Beat {
    Check(Box<Test>),
    Battle(Box<Fight>),
    Rest(Next),
    Onward(Next),
    Ending(Outcome),
}

#[derive(Deserialize, JsonSchema)]
struct Beats {
    /// Everyone rolls.
    check: Option<Box<Test>>,
    battle: Option<Box<Fight>>,
    /// Every wound heals.
    rest: Option<GoingOn>,
    /// Nothing is asked.
    onward: Option<GoingOn>,
    ending: Option<Outcome>,
}

#[derive(Deserialize, JsonSchema)]
struct GoingOn {
    next: Next,
}

impl From<Beats> for Beat {
    /// A scene with none of them is a fault, which has been reported.
    fn from(Beats { check, battle, rest, onward, ending }: Beats) -> Self {
        let going_on = rest.map(|rest| Self::Rest(rest.next)).or(onward.map(|onward| Self::Onward(onward.next)));
        check
            .map(Self::Check)
            .or(battle.map(Self::Battle))
            .or(going_on)
            .unwrap_or(Self::Ending(ending.unwrap_or(Outcome::Mixed)))
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Test {
    /// What hangs on it, in a line.
    #[serde(default)]
    #[schemars(length(max = text::DETAIL))]
    pub stakes: String,
    /// Each shinobi picks one.
    #[schemars(length(min = 2, max = 3))]
    pub approaches: Vec<Way>,
    pub passed: Sequel,
    pub failed: Sequel,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Way {
    #[schemars(length(max = LONGEST_LABEL))]
    pub label: String,
    attribute: Attribute,
    #[serde(default)]
    difficulty: Difficulty,
    /// The wound that a failure costs.
    risk: Option<Wound>,
    /// The next scene, if the check is passed and this had its best roll.
    pub leads_to: Option<String>,
    /// {actor} is the shinobi who rolled.
    #[serde(default)]
    pub success: Text,
    #[serde(default)]
    pub failure: Text,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Fight {
    /// The bot adds minions, or weakens the leader, to make it so for the squad as it stands.
    #[serde(default)]
    pub threat: Threat,
    pub leader: Named,
    /// Names of foes, of which a run draws one kind.
    #[serde(default)]
    pub minions: Vec<FoeName>,
    pub goal: Option<Goal>,
    pub latecomer: Option<Latecomer>,
    pub won: Sequel,
    pub lost: Sequel,
}

/// One of the pack's foes, or one of ours.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(from = "String")]
pub struct FoeName {
    pub(super) name: String,
    /// It is found as the pack is checked.
    #[serde(skip)]
    pub id: ContentId,
}

impl From<String> for FoeName {
    fn from(name: String) -> Self {
        Self { name, id: ContentId::default() }
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Named {
    /// What the foe is called here. Without it, it is the sheet's name.
    #[serde(default)]
    #[schemars(length(max = text::NAME))]
    pub name: String,
    pub sheet: FoeName,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Latecomer {
    #[serde(flatten)]
    pub who: Named,
    #[schemars(range(min = 2, max = 20), extend("default" = 2))]
    pub round: u32,
    #[serde(flatten)]
    pub told: Told,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Sequel {
    #[serde(flatten)]
    pub told: Told,
    pub next: Next,
}

/// A text among other keys.
#[derive(Clone, Deserialize, JsonSchema)]
pub struct Told {
    text: Option<Text>,
    wry: Option<String>,
    grave: Option<String>,
}

impl Told {
    pub fn text(&self) -> Text {
        self.text.clone().unwrap_or_else(|| Text::of_either(self.wry.clone(), self.grave.clone()))
    }
}

impl Scene {
    /// The id of each scene that may follow it, once.
    pub fn ways_on(&self) -> Vec<&str> {
        let all: Vec<&String> = match &self.beat {
            Beat::Check(test) => {
                let shortcuts = test.approaches.iter().filter_map(|way| way.leads_to.as_ref());
                test.passed.next.0.iter().chain(shortcuts).chain(&test.failed.next.0).collect()
            }
            Beat::Battle(fight) => fight.won.next.0.iter().chain(&fight.lost.next.0).collect(),
            Beat::Rest(next) | Beat::Onward(next) => next.0.iter().collect(),
            Beat::Ending(_) => Vec::new(),
        };
        let mut seen = HashSet::new();
        all.into_iter().map(String::as_str).filter(|id| seen.insert(*id)).collect()
    }
}

impl Way {
    pub fn approach(&self) -> Approach {
        Approach { attribute: self.attribute, difficulty: self.difficulty.modifier(), risk: self.risk, opposed: None }
    }
}

pub(super) fn read(file: &mut PackFile, checker: &mut Checker) -> Vec<Written> {
    let mut missions = Vec::new();
    for (mut written, place) in file.list::<Written>("missions", "title") {
        let line = |id: &&String| file.faults.line_of(&place.at("scenes").at(id));
        if written.opens.is_empty() {
            written.opens.extend(written.scenes.keys().min_by_key(line).cloned());
        }
        if written.routed.is_empty() {
            let failures =
                written.scenes.iter().filter(|(_, scene)| matches!(scene.beat, Beat::Ending(Outcome::Failure)));
            written.routed =
                failures.map(|(id, _)| id).min_by_key(line).cloned().unwrap_or_else(|| OUR_ROUT.to_owned());
        }
        if written.routed == OUR_ROUT {
            let text = Text { wry: plain!(mission_routed_text), grave: None };
            let ending = Scene { title: plain!(mission_routed_title), text, beat: Beat::Ending(Outcome::Failure) };
            written.scenes.insert(OUR_ROUT.to_owned(), ending);
        }
        checker.check_mission(file, &mut written, &place);
        let known_by = file.id_of(written.id.as_ref().unwrap_or(&written.title));

        missions.push(Written { known_by, credit: file.credit(), ..written });
    }
    missions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::shinobido::content::our_missions;

    /// How many battles there are on each way from this scene to an ending.
    fn battles(written: &Written, id: &str) -> Vec<usize> {
        let scene = &written.scenes[id];
        let further: Vec<usize> = scene.ways_on().into_iter().flat_map(|next| battles(written, next)).collect();
        let here = usize::from(matches!(scene.beat, Beat::Battle(_)));
        if further.is_empty() { vec![0] } else { further.iter().map(|count| count + here).collect() }
    }

    #[test]
    fn every_way_through_a_mission_of_ours_has_a_battle_or_two() {
        for written in our_missions() {
            let mut all = written.opens.iter().flat_map(|first| battles(written, first));
            assert!(all.all(|count| (1..=2).contains(&count)), "in {}", written.title);
        }
    }

    #[test]
    fn each_of_ours_tests_all_six_attributes() {
        for written in our_missions().filter(|written| !written.campaign_only) {
            let mut untested: Vec<Attribute> = Attribute::all().collect();
            for scene in written.scenes.values() {
                if let Beat::Check(test) = &scene.beat {
                    untested.retain(|attribute| test.approaches.iter().all(|way| way.attribute != *attribute));
                }
            }
            assert_eq!(untested, [], "in {}", written.title);
        }
    }

    #[test]
    fn no_scene_that_a_saved_game_may_be_in_has_gone() {
        let ids = |written: &Written| {
            format!("{}: {}", written.known_by, Vec::from_iter(written.scenes.keys().cloned()).join(" "))
        };
        let listing = our_missions().map(ids).collect::<Vec<_>>().join("\n");
        insta::with_settings!({ snapshot_path => "../../../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("mission_scenes", listing);
        });
    }
}
