//! A roll with its sum written out, so that a player can check it.

use super::terms::{attribute, number};
use crate::games::shinobido::play::check::Checked;
use crate::games::shinobido::rules::{Addend, Roll};
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::t;

fn addend_name(addend: Addend) -> Line {
    match addend {
        Addend::Attribute(each) => attribute(each),
        Addend::Weapon => t!(term_weapon),
        Addend::Technique => t!(term_technique),
        Addend::Specialty => t!(term_specialty),
        Addend::Bravo => t!(term_bravo),
        Addend::Modifier => t!(term_modifier),
        Addend::Defense => t!(term_defense),
        Addend::Ward => t!(term_ward),
        Addend::Rank => t!(term_rank),
        Addend::Damage => t!(term_damage),
        Addend::Surge => t!(term_surge),
        Addend::Difficulty => t!(term_difficulty),
        Addend::Opposed(each) => t!(term_opposed, attribute = attribute(each)),
        Addend::Group => t!(term_group),
        Addend::Ki => t!(term_ki),
        Addend::Aid => t!(term_aid),
        Addend::Exposed => t!(term_exposed),
        Addend::Hindered => t!(term_hindered),
        Addend::Fatigue => t!(term_fatigue),
    }
}

/// The dice, then "green 5 − red 2 + Agility 3 = 6".
pub(super) fn sum(roll: &Roll) -> Line {
    let written = |&(addend, value): &(Addend, i8)| {
        // A Defense of 0 is still something taken away.
        let sign = if value < 0 || addend == Addend::Defense { " −" } else { " +" };
        join!(" "; Line::ours(sign), addend_name(addend), value.unsigned_abs())
    };
    let dice = join!(""; Glyph::Die(Face::Green, roll.green), Glyph::Die(Face::Red, roll.red));
    let terms = Line::join("", roll.terms.iter().map(written));
    t!(shinobi_sum, dice = dice, green = roll.green, red = roll.red, terms = terms, total = number(roll.total()))
}

pub(super) fn outcome(roll: &Roll) -> Line {
    t!(shinobi_outcome, sum = sum(roll), success = roll.succeeds(), steps = roll.dramatic_steps())
}

/// A check outside a battle.
pub fn check(checked: &Checked, description: &str) -> Document {
    let title = join!(" · "; t!(shinobi_check, name = &checked.speaker.name), checked.specialty);
    document![title, Block::Words(checked.speaker.clone(), narration(description)), outcome(&checked.roll)]
}
