//! The buttons of a guard or a mend.

use super::{Buttons, Menu};
use crate::engine::rules::CharacterId;
use crate::games::shinobido::rules::{Action, TechniqueKind};
use crate::games::shinobido::view::terms::name;
use crate::ui::card::Button;
use crate::ui::wording::t;

impl Buttons<'_> {
    /// Those whom this technique could be used for, the advised one first.
    fn in_reach_of(&self, slot: usize) -> Vec<CharacterId> {
        let allowed = self.turn.supports().filter(|action| self.turn.allows(action));
        let mut allies: Vec<CharacterId> = allowed
            .filter_map(|action| match action {
                Action::Support { technique, whom } if technique == slot => Some(whom),
                _ => None,
            })
            .collect();
        allies.sort_by_key(|whom| self.advice != Some(Action::Support { technique: slot, whom: *whom }));
        allies
    }

    /// With one possible ally, nobody is asked whom.
    fn support(&self, technique: usize) -> Option<Button> {
        let me = self.turn.actor();
        let art = me.sheet.techniques[technique];
        let label =
            |whom| t!(tactics_do_support, guard = art.kind == TechniqueKind::Guard, whom = whom, cost = art.cost);
        let is_advised =
            matches!(self.advice, Some(Action::Support { technique: advised, .. }) if advised == technique);
        match self.in_reach_of(technique)[..] {
            [] => None,
            [whom] => Some(self.play(label(name(self.table, whom)), Action::Support { technique, whom })),
            _ => Some(self.make.menu(label(t!(tactics_an_ally)), &Menu::Allies(technique)).highlighted_if(is_advised)),
        }
    }

    pub(super) fn supports(&self) -> impl Iterator<Item = Button> {
        (0..self.turn.actor().sheet.techniques.len()).filter_map(|technique| self.support(technique))
    }

    pub(super) fn allies(&self, technique: usize) -> Vec<Button> {
        let button = |whom: CharacterId| {
            let label = t!(tactics_do_ally, name = name(self.table, whom), boxes = self.free_boxes(whom));
            self.play(label, Action::Support { technique, whom })
        };
        self.in_reach_of(technique).into_iter().map(button).collect()
    }
}
