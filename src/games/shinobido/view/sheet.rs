//! A shinobi's sheet, as it is shown.

use strum::VariantArray;

use super::check::for_check;
use super::terms::{attribute, lasting_wounds, role, wound};
use crate::core::dice::Dice;
use crate::core::refusal::Refusal;
use crate::engine::rules::CharacterId;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::play::check::{Check, MODIFIER, SPECIALTY};
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::{Art, Attribute, Edge, Sheet, Shinobido, Technique, TechniqueKind};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, Document};
use crate::ui::form::{Answers, Form, NARRATION};
use crate::ui::line::{Line, join};
use crate::ui::narration::narration;
use crate::ui::wording::t;
use crate::view::game::capabilities::{LoneRoll, SheetTools};
use crate::view::game::parts::Description;

pub(super) fn edge(edge: Edge) -> Line {
    t!(shinobi_edge, bonus = edge.bonus, wound = wound(edge.wound))
}

pub(super) fn price(art: Art) -> Line {
    let kind = match art.kind {
        TechniqueKind::Strike => t!(technique_strike),
        TechniqueKind::Ambush => t!(technique_ambush),
        TechniqueKind::Ward => t!(technique_ward),
        TechniqueKind::Guard => t!(technique_guard),
        TechniqueKind::Mend => t!(technique_mend),
        TechniqueKind::Bind => t!(technique_bind),
        TechniqueKind::Sweep => t!(technique_sweep),
        TechniqueKind::Drain => t!(technique_drain),
    };
    t!(shinobi_art, kind = kind, cost = art.cost)
}

/// What a technique of `tactics` does, since its kind alone does not say.
pub(super) fn effect(art: Art) -> Line {
    let cost = art.cost;
    match art.kind {
        TechniqueKind::Strike | TechniqueKind::Ambush | TechniqueKind::Ward => Line::default(),
        TechniqueKind::Guard => t!(technique_guard_effect, cost = cost),
        TechniqueKind::Mend => t!(technique_mend_effect, cost = cost),
        TechniqueKind::Bind => t!(technique_bind_effect, cost = cost),
        TechniqueKind::Sweep => t!(technique_sweep_effect),
        TechniqueKind::Drain => t!(technique_drain_effect, cost = cost),
    }
}

/// Nothing, for a technique that does not attack.
pub(super) fn harm(art: Art) -> Line {
    match art.wound {
        Some(dealt) if art.kind.attacks() => {
            t!(shinobi_harm, wound = wound(dealt), attribute = attribute(art.attribute))
        }
        _ => Line::default(),
    }
}

pub fn describe(sheet: &Sheet, wounds: u8) -> Description {
    let health = sheet.attributes.health();
    let brief = join!(
        " · ";
        t!(shinobi_ratings, health = health, focus = sheet.attributes.focus_rating()),
        lasting_wounds(wounds, health),
        sheet.gm.then(|| t!(shinobi_gms)),
        sheet.role.map(role),
    );
    let mut full = Document::from(Block::Heading(sheet.name.as_str().into()));
    for row in Attribute::VARIANTS.chunks(3) {
        full.push(Line::join(" · ", row.iter().map(|each| join!(" "; attribute(*each), sheet.attributes[*each]))));
    }
    full.push(brief.clone());
    full.push(Line::join(", ", &sheet.specialties).unless_empty(|names| t!(shinobi_specialties, names = names)));
    for weapon in &sheet.weapons {
        full.push(Block::Item(t!(with_detail, what = &weapon.name, detail = edge(weapon.edge))));
    }
    for Technique { name, art, description } in &sheet.techniques {
        full.push(Block::Item(t!(
            with_detail,
            what = name,
            detail = join!(", "; price(*art), harm(*art), effect(*art))
        )));
        full.push(Block::SmallPrint(narration(description)));
    }
    Description { full, brief }
}

pub struct ShinobiTools;

impl SheetTools<Shinobido> for ShinobiTools {
    fn career(&self, played: &[(&Shinobido, CharacterId)]) -> Line {
        let mut battles_won = Vec::new();
        let mut missions_done = Vec::new();
        for (rules, place) in played {
            match rules {
                Shinobido::Battle(battle) => battles_won.push(battle.winner() == Some(battle[*place].sheet.side)),
                // A villain has no share in the squad's success.
                Shinobido::Mission(mission) => {
                    missions_done.push(mission.member(*place).is_some() && mission.outcome() == Some(Outcome::Success))
                }
            }
        }
        let count = |results: &[bool]| results.iter().filter(|went_well| **went_well).count();
        let missions = t!(mission_career, missions = missions_done.len(), done = count(&missions_done));
        let battles = t!(shinobi_career, battles = battles_won.len(), won = count(&battles_won));
        match (missions_done.is_empty(), battles_won.is_empty()) {
            (true, _) => battles,
            (false, true) => missions,
            (false, false) => join!(" · "; missions, battles),
        }
    }

    fn rows(&self, saved: &SavedSheet<Shinobido>, make: SheetButtons) -> Vec<Row> {
        let check = |each| make.check(join!(" "; attribute(each), saved.sheet.attributes[each]), &each);
        let rest = (saved.wounds > 0).then(|| make.use_for(t!(button_rest), Purpose::Rest));
        vec![Row::list(t!(shinobi_check_list), Attribute::all().map(check)), Row::Buttons(Vec::from_iter(rest))]
    }

    fn lone_roll(&self, pressed: &Payload) -> Result<Box<dyn LoneRoll<Shinobido>>, Refusal> {
        Ok(Box::new(pressed.open::<Attribute>()?))
    }
}

/// A button names the attribute, and its form takes the rest.
impl LoneRoll<Shinobido> for Attribute {
    fn form(&self, sheet: &Sheet) -> Form {
        for_check(sheet, *self)
    }

    fn roll(&self, saved: &SavedSheet<Shinobido>, answers: &Answers, dice: &mut dyn Dice) -> Result<Document, Refusal> {
        let check = Check { attribute: *self, specialty: answers.given(SPECIALTY), modifier: answers.given(MODIFIER) };
        Ok(super::sums::check(&check.roll(std::slice::from_ref(saved), dice)?, answers.get(NARRATION)))
    }
}
