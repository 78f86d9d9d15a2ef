//! A written campaign, as a pack has it (docs/packs.md).
//!
//! A campaign in progress holds the ids of its scenes as marks, so none of ours may ever be removed or renamed.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantArray;

use super::missions::{MOST_SCENES, Scenes, Written};
use super::our_missions;
use super::plots::Checker;
use crate::core::content::{ContentId, Credit};
use crate::core::refusal::phrase;
use crate::core::text;
use crate::engine::pack_file::{PackFile, Place};
use crate::games::shinobido::rules::mission::Outcome;

/// What a detour calls a mission's first scene, and the scene that it has interrupted.
pub const OPENING: &str = "opening";
pub const RESUME: &str = "resume";

#[derive(Deserialize, JsonSchema)]
pub struct WrittenCampaign {
    #[serde(skip)]
    pub id: ContentId,
    #[serde(skip)]
    pub credit: Credit,
    #[schemars(length(max = 38))]
    pub title: String,
    #[serde(default)]
    #[schemars(length(max = text::DETAIL))]
    pub about: String,
    /// The squad's name.
    #[schemars(length(max = text::NAME))]
    pub squad: Option<String>,
    #[schemars(length(min = 1))]
    pub chapters: Vec<Chapter>,
}

/// A mission, with any scenes that the campaign adds to it.
#[derive(Deserialize, JsonSchema)]
pub struct Chapter {
    #[serde(skip)]
    pub known_by: String,
    /// The id or the title of one of the pack's missions, or of ours.
    pub mission: String,
    #[serde(default)]
    pub detours: Vec<Detour>,
    #[serde(default)]
    #[schemars(extend("maxProperties" = MOST_SCENES))]
    pub scenes: Scenes,
}

/// One scene is set in the place of another, if the campaign has the marks for it.
#[derive(Deserialize, JsonSchema)]
pub struct Detour {
    pub before: String,
    pub to: String,
    #[serde(default, rename = "if")]
    pub marks: Vec<String>,
    /// Of those marks. Without it, all are needed.
    #[schemars(range(max = 50))]
    pub at_least: Option<usize>,
    #[serde(default)]
    pub unless: Vec<String>,
}

impl Chapter {
    /// Such as `ferry.success`.
    pub fn mark_of(&self, outcome: Outcome) -> String {
        format!("{}.{}", self.mission, <&str>::from(outcome))
    }
}

fn check_marks(file: &mut PackFile, chapter: &Chapter, place: &Place, marks: &[String]) {
    let marks: Vec<&str> = marks.iter().map(String::as_str).collect();
    for (index, detour) in chapter.detours.iter().enumerate() {
        if detour.at_least > Some(detour.marks.len()) {
            let cause = phrase!(pack_out_of_range, key = "at_least", least = 0, most = detour.marks.len());
            file.faults.add(&place.at("detours").at(index).at("at_least"), cause);
        }
        for (key, wanted) in [("if", &detour.marks), ("unless", &detour.unless)] {
            for mark in wanted.iter().filter(|mark| !marks.contains(&mark.as_str())) {
                let cause = phrase!(pack_no_such_mark, mark = text::echo(mark));
                file.faults.add_unknown(&place.at("detours").at(index).at(key), cause, mark, &marks);
            }
        }
    }
}

pub(super) fn read(file: &mut PackFile, checker: &mut Checker, own: &[Written]) -> Vec<WrittenCampaign> {
    let mut campaigns = Vec::new();
    for (mut campaign, place) in file.list::<WrittenCampaign>("campaigns", "title") {
        let mut missions: Vec<&Written> = own.iter().collect();
        our_missions().for_each(|ours| missions.push(ours));
        let mut marks = Vec::new();
        for (index, chapter) in campaign.chapters.iter_mut().enumerate() {
            let place = place.at("chapters").at(index);
            let names = |written: &'_ Written| written.id.iter().chain([&written.title]).cloned().collect::<Vec<_>>();
            match missions
                .iter()
                .find(|written| names(written).iter().any(|name| text::same_name(name, &chapter.mission)))
            {
                Some(written) => {
                    chapter.known_by.clone_from(&written.known_by);
                    checker.check_chapter(file, chapter, written, &place);
                }
                None => {
                    let known: Vec<&str> =
                        missions.iter().map(|written| written.id.as_deref().unwrap_or(&written.title)).collect();
                    let cause = phrase!(pack_no_such_mission, name = text::echo(&chapter.mission));
                    file.faults.add_unknown(&place.at("mission"), cause, &chapter.mission, &known);
                }
            }
            marks.extend(chapter.scenes.keys().cloned());
            check_marks(file, chapter, &place, &marks);
            marks.extend(Outcome::VARIANTS.iter().map(|outcome| chapter.mark_of(*outcome)));
        }
        campaigns.push(WrittenCampaign {
            id: ContentId::of(&file.id_of(&campaign.title)),
            credit: file.credit(),
            ..campaign
        });
    }
    campaigns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mark_that_a_saved_campaign_may_hold_has_gone() {
        let of = |chapter: &'static Chapter| {
            chapter.scenes.keys().cloned().chain(Outcome::VARIANTS.iter().map(|how| chapter.mark_of(*how)))
        };
        let marks: Vec<String> = super::super::our_campaign().chapters.iter().flat_map(of).collect();
        insta::with_settings!({ snapshot_path => "../../../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("campaign_marks", marks.join("\n"));
        });
    }
}
