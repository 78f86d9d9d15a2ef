//! The buttons of a stunt: under `tactics` what it is for, and then its attribute.

use super::{Buttons, Menu};
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Aim, Attribute, Stunt};
use crate::games::shinobido::view::battle::forms;
use crate::games::shinobido::view::terms::attribute;
use crate::ui::card::{Button, Row};
use crate::ui::line::{Line, join};
use crate::ui::wording::t;
use crate::view::game::parts::Section;

fn effect(aim: Aim) -> Line {
    let least = aim.least_effect();
    match aim {
        Aim::Expose(_) => t!(aim_expose_effect, least = least),
        Aim::Hinder(_) => t!(aim_hinder_effect, least = least),
        Aim::Aid(_) => t!(aim_aid_effect, least = least),
        Aim::Rally(_) => t!(aim_rally_effect, least = least),
        Aim::Advance => t!(aim_advance_effect, least = least),
    }
}

impl Buttons<'_> {
    fn stunt(&self, label: Line, stunt: Stunt) -> Button {
        let chance = self.percent(self.turn.stunt_chance(&Stunt { modifier: self.modifier(), ..stunt }));
        let is_advised = self.advice == Some(Action::AimedStunt(Stunt { specialty: None, ..stunt }));
        self.make.play(join!(" · "; chance, label), &Move::Act(Action::AimedStunt(stunt))).highlighted_if(is_advised)
    }

    /// It stands beside the attacks, so that the advice is always one press away.
    pub(super) fn advised_stunt(&self, specialty: Option<usize>) -> Option<Button> {
        let Some(Action::AimedStunt(stunt)) = self.advice else { return None };
        Some(self.stunt(forms::aim(self.table, stunt.aim), Stunt { specialty, ..stunt }))
    }

    pub(super) fn aims(&self, specialty: Option<usize>) -> Section {
        let option =
            |aim| self.make.menu(forms::aim(self.table, aim), &Menu::Aim(aim, specialty)).described(effect(aim));
        let plain = self.make.menu(t!(aim_none), &Menu::PlainStunt(specialty)).described(t!(aim_none_effect));
        let options = self.turn.aims().map(option).chain([plain]);
        Section { text: t!(aim_menu).into(), rows: vec![Row::list(t!(aim_list), options)] }
    }

    pub(super) fn stunts_for(&self, aim: Aim, specialty: Option<usize>) -> Section {
        let stunts = Attribute::all().map(|attribute| Stunt { aim, attribute, specialty, modifier: 0 });
        let allowed = stunts.filter(|stunt| self.turn.allows(&Action::AimedStunt(*stunt)));
        let text = t!(aim_attribute_menu, aim = forms::aim(self.table, aim), effect = effect(aim));
        Section::of_buttons(text, allowed.map(|stunt| self.stunt(attribute(stunt.attribute), stunt)))
    }

    pub(super) fn plain_stunts(&self, specialty: Option<usize>) -> Section {
        let stunt = |each: Attribute| {
            let me = self.turn.actor();
            let label = join!(" "; attribute(each), (!self.table.hides_numbers_of(me.place)).then(|| me.sheet.attributes[each]));
            self.make.play(label, &Move::Act(Action::Stunt { attribute: each, specialty, modifier: 0 }))
        };
        Section::of_buttons(t!(shinobi_stunt_menu), Attribute::all().map(stunt))
    }
}
