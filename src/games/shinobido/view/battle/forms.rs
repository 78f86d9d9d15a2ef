//! An action's title, for its form, a plan and a held roll.

use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Action, Aim, Means, Shinobido};
use crate::games::shinobido::view::terms::{attribute, means, name};
use crate::ui::line::Line;
use crate::ui::wording::t;

pub(super) fn aim(table: &Table<Shinobido>, aim: Aim) -> Line {
    match aim {
        Aim::Expose(whom) => t!(aim_expose, name = name(table, whom)),
        Aim::Hinder(whom) => t!(aim_hinder, name = name(table, whom)),
        Aim::Aid(whom) => t!(aim_aid, name = name(table, whom)),
        Aim::Rally(whom) => t!(aim_rally, name = name(table, whom)),
        Aim::Advance => t!(aim_advance),
    }
}

/// None for an action that asks for no description.
pub fn title(table: &Table<Shinobido>, place: CharacterId, chosen: &Action) -> Option<Line> {
    Some(match *chosen {
        Action::Attack(attack) => {
            t!(shinobi_form_attack, means = means(table, place, attack.means), target = name(table, attack.target))
        }
        Action::Ward(slot) => means(table, place, Means::Technique(slot)).into(),
        Action::Stunt { attribute: used, .. } => t!(shinobi_form_stunt, attribute = attribute(used)),
        Action::AimedStunt(stunt) => aim(table, stunt.aim),
        Action::Support { technique, whom } => {
            t!(tactics_form_support, means = means(table, place, Means::Technique(technique)), whom = name(table, whom))
        }
        Action::Surge => t!(shinobi_form_surge),
        _ => return None,
    })
}
