//! A roll with its sum written out, so that a player can check it.

use super::terms::{attribute, number};
use crate::games::shinobido::play::check::Checked;
use crate::games::shinobido::rules::{Addend, Roll};
use crate::ui::document::{Block, Document, document};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::t;
use crate::view::game::beat::Change;
use crate::view::game::passage::{Passage, PassageKind};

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

/// "green 5 − red 2 + Agility 3 = 6"
fn sum(roll: &Roll) -> Line {
    let written = |&(addend, value): &(Addend, i8)| {
        // A Defense of 0 is still something taken away.
        let sign = if value < 0 || addend == Addend::Defense { " −" } else { " +" };
        join!(" "; Line::ours(sign), addend_name(addend), value.unsigned_abs())
    };
    let terms = Line::join("", roll.terms.iter().map(written));
    t!(shinobi_sum, green = roll.green, red = roll.red, terms = terms, total = number(roll.total()))
}

/// The roll's two dice, and then what came of it.
pub(super) fn with_dice(roll: &Roll, result: Line) -> Line {
    join!(" "; join!(""; Glyph::Die(Face::Green, roll.green), Glyph::Die(Face::Red, roll.red)), result)
}

pub(super) fn verdict(roll: &Roll) -> Line {
    t!(shinobi_outcome, success = roll.succeeds(), steps = roll.dramatic_steps())
}

/// On one line, with its sum.
pub(super) fn outcome(roll: &Roll) -> Line {
    with_dice(roll, Line::labelled(sum(roll), verdict(roll)))
}

/// A roll as its part of a beat. `what` names it in the small print.
pub(super) fn rolled(what: Option<Line>, roll: &Roll, changes: impl IntoIterator<Item = Line>) -> Passage {
    Passage {
        kind: PassageKind::Sequel,
        changes: changes.into_iter().map(Change::Other).collect(),
        sums: vec![Line::labelled(what, sum(roll))],
        ..Passage::default()
    }
}

/// An action that is one roll, which succeeds or fails, with anything else that came of it.
pub(super) fn tried(caption: Line, roll: &Roll, effect: Option<Line>) -> Passage {
    let changes = [with_dice(roll, verdict(roll))].into_iter().chain(effect);
    Passage { kind: PassageKind::Action, caption: caption.into(), ..rolled(None, roll, changes) }
}

/// A check outside a battle.
pub fn check(checked: &Checked, description: &str) -> Document {
    let title = join!(" · "; t!(shinobi_check, name = &checked.speaker.name), checked.specialty);
    let roll = &checked.roll;
    let words = Block::Words(checked.speaker.clone(), narration(description));
    document![title, words, with_dice(roll, verdict(roll)), Block::SmallPrint(sum(roll))]
}
