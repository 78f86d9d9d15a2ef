//! The answers to an attack, and to a fall.

use super::Buttons;
use crate::games::shinobido::rules::{Action, Means, Pending};
use crate::games::shinobido::view::terms::means;
use crate::ui::card::Button;
use crate::ui::line::Line;
use crate::ui::wording::t;

impl Buttons<'_> {
    fn answer_label(&self, action: &Action) -> Line {
        match (self.turn.pending(), action) {
            (Pending::Answer(attack), Action::Ward(slot)) => {
                let cost = self.turn[attack.target].sheet.techniques[*slot].cost;
                let ward = means(self.table, attack.target, Means::Technique(*slot));
                t!(shinobi_do_ward, name = ward, cost = cost, chance = self.percent(self.turn.odds(&attack, cost).hit))
            }
            (Pending::Answer(attack), _) => {
                t!(shinobi_do_accept, chance = self.percent(self.turn.odds(&attack, 0).hit))
            }
            (Pending::Fall { target, .. }, Action::Surge) => {
                t!(shinobi_do_surge, chance = self.percent(self.turn.surge_chance(target)))
            }
            _ => t!(shinobi_do_go_down),
        }
    }

    pub(super) fn answers(&self) -> Vec<Button> {
        let mut actions: Vec<Action> = self.turn.choices().collect();
        actions.sort_by_key(|action| self.advice.as_ref() != Some(action));
        actions.into_iter().map(|action| self.play(self.answer_label(&action), action)).collect()
    }
}
