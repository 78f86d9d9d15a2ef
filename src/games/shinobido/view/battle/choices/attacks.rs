//! The buttons of an attack: with what, and then against whom.

use super::{Buttons, Menu};
use crate::core::choice::best;
use crate::engine::rules::CharacterId;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Attack, Means, TechniqueKind};
use crate::games::shinobido::view::terms::{means, name};
use crate::ui::card::Button;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::numbers::percent;

/// A kind that does more than its name and its chance would say.
fn kind_shown(kind: TechniqueKind) -> &'static str {
    match kind {
        TechniqueKind::Ambush => "ambush",
        TechniqueKind::Bind => "bind",
        TechniqueKind::Sweep => "sweep",
        TechniqueKind::Drain => "drain",
        _ => "",
    }
}

impl Buttons<'_> {
    fn chance(&self, attack: &Attack) -> f64 {
        self.turn.odds(&Attack { modifier: self.modifier(), ..*attack }, 0).hit
    }

    pub(super) fn free_boxes(&self, place: CharacterId) -> Line {
        if self.table.hides_numbers_of(place) { t!(veiled_number) } else { self.turn[place].free_boxes().into() }
    }

    pub(super) fn percent(&self, chance: f64) -> Line {
        if self.table.hides_numbers_at_hand() { t!(veiled_chance) } else { percent(chance) }
    }

    fn advises(&self, holds: impl Fn(&Attack) -> bool) -> bool {
        matches!(&self.advice, Some(Action::Attack(advised)) if holds(advised))
    }

    /// Those with the advised means come first.
    fn attacks(&self, specialty: Option<usize>) -> Vec<Attack> {
        let mut attacks: Vec<Attack> = self.turn.attacks().map(|attack| Attack { specialty, ..attack }).collect();
        attacks.sort_by_key(|attack| !self.advises(|advised| advised.means == attack.means));
        attacks
    }

    /// For attacks that share their means. With one possible target, nobody is asked whom.
    fn attack_button(&self, attacks: &[Attack]) -> Option<Button> {
        let me = self.turn.actor();
        let likeliest = best(attacks, |attack| self.chance(attack))?;
        let art = me.art(likeliest.means);
        let label = t!(
            shinobi_do_attack,
            name = means(self.table, me.place, likeliest.means),
            cost = art.map_or(0, |art| art.cost),
            kind = art.map_or("", |art| kind_shown(art.kind)),
            chance = self.percent(self.chance(likeliest)),
            varies = !self.table.hides_numbers_at_hand()
                && attacks.iter().any(|attack| self.chance(attack) < self.chance(likeliest)),
        );
        let button = match attacks {
            [only] => self.make.play(label, &Move::Act(Action::Attack(*only))),
            _ => self.make.menu(label, &Menu::Targets(likeliest.means, likeliest.specialty)),
        };
        Some(button.highlighted_if(self.advises(|advised| advised.means == likeliest.means)))
    }

    /// Bare hands, for someone who has a weapon.
    pub(super) fn is_seldom_wanted(&self, means: Means) -> bool {
        let is_armed = !self.turn.actor().sheet.weapons.is_empty();
        means == Means::BareHands && is_armed && !self.advises(|advised| advised.means == means)
    }

    pub(super) fn attack_buttons(&self, specialty: Option<usize>, is_shown: impl Fn(Means) -> bool) -> Vec<Button> {
        let mut attacks = self.attacks(specialty);
        attacks.retain(|attack| is_shown(attack.means));
        attacks.chunk_by(|one, next| one.means == next.means).filter_map(|alike| self.attack_button(alike)).collect()
    }

    pub(super) fn targets(&self, chosen: Means, specialty: Option<usize>) -> Vec<Button> {
        let is_advised = |attack: &Attack| self.advises(|advised| advised.target == attack.target);
        let mut attacks = self.attacks(specialty);
        attacks.retain(|attack| attack.means == chosen);
        attacks.sort_by_key(|attack| !is_advised(attack));
        let button = |attack: &Attack| {
            let label = t!(
                shinobi_do_target,
                name = name(self.table, attack.target),
                chance = self.percent(self.chance(attack)),
                boxes = self.free_boxes(attack.target),
            );
            self.make.play(label, &Move::Act(Action::Attack(*attack))).highlighted_if(is_advised(attack))
        };
        attacks.iter().map(button).collect()
    }
}
