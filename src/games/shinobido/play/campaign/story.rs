//! Where a written campaign stands.

use crate::engine::table::Table;
use crate::games::shinobido::content::campaigns::{Chapter, Detour, WrittenCampaign};
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::mission::{Mission, Outcome};

impl Table<Shinobido> {
    pub fn written_campaign(&self) -> Option<&WrittenCampaign> {
        let id = self.campaign()?.story?;
        self.content.campaigns().find(|story| story.id == id)
    }

    pub fn chapter(&self) -> Option<&Chapter> {
        self.written_campaign()?.chapters.get(self.campaign()?.missions as usize)
    }

    /// The scene that the campaign sets in the place of this one.
    pub fn detour_before(&self, scene: &str) -> Option<&str> {
        let marks = &self.campaign()?.marks;
        let held = |wanted: &[String]| wanted.iter().filter(|mark| marks.contains(mark)).count();
        let applies = |detour: &&Detour| {
            let is_due =
                held(&detour.marks) >= detour.at_least.unwrap_or(detour.marks.len()) && held(&detour.unless) == 0;
            detour.before == scene && is_due && !marks.contains(&detour.to)
        };
        self.chapter()?.detours.iter().find(applies).map(|detour| detour.to.as_str())
    }
}

/// A lobby that was closed has not used its chapter.
pub(super) fn chapter_after(last: &Table<Shinobido>) -> Option<&Chapter> {
    last.written_campaign()?.chapters.get(last.campaign()?.missions as usize + usize::from(last.has_started()))
}

/// A mission that was ended early counts as failed.
pub(super) fn mark_of_the_outcome(last: &Table<Shinobido>) -> Option<String> {
    Some(last.chapter()?.mark_of(last.mission().map(Mission::outcome)?.unwrap_or(Outcome::Failure)))
}
