//! A fighter's sheet, as it is shown.

use super::terms::{bonus, levels};
use crate::engine::rules::CharacterId;
use crate::engine::table::outside::GameDefaults;
use crate::engine::table::sheet::SavedSheet;
use crate::games::tower::play::opening::Setup;
use crate::games::tower::rules::{Climb, Sheet};
use crate::games::tower::sheet::bond;
use crate::ui::buttons::SheetButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::Line;
use crate::ui::narration::narration;
use crate::ui::wording::t;
use crate::view::game::capabilities::SheetTools;
use crate::view::game::parts::Description;

pub fn describe(sheet: &Sheet) -> Description {
    let brief = levels(sheet.levels.get());
    let mut full = document![Block::Heading(sheet.name.as_str().into()), brief.clone()];
    for technique in &sheet.techniques {
        full.push(Block::Item(t!(with_detail, what = &technique.name, detail = bonus(technique.bonus.get()))));
        full.push(Block::SmallPrint(narration(&technique.description)));
    }
    let detail = |label: Line, value: &str| Line::from(value).unless_empty(|value| Line::labelled(label.bold(), value));
    full.push(detail(t!(field_look), &sheet.look));
    full.push(detail(t!(field_drive), &sheet.drive));
    full.push(detail(t!(field_ally), &bond(&sheet.ally, &sheet.ally_reason)));
    full.push(detail(t!(field_rival), &bond(&sheet.rival, &sheet.rival_reason)));
    Description { full, brief }
}

pub struct FighterTools;

impl SheetTools<Climb> for FighterTools {
    fn career(&self, played: &[(&Climb, CharacterId)]) -> Line {
        let height = |(climb, place): &(&Climb, CharacterId)| climb.fighters()[*place].height();
        let has_won =
            |(climb, place): &&(&Climb, CharacterId)| climb.outcome().is_some() && climb.champion() == Some(*place);
        let highest = played.iter().map(height).max().unwrap_or_default();
        t!(tower_career, climbs = played.len(), highest = highest, thrones = played.iter().filter(has_won).count())
    }

    fn rows(&self, _: &SavedSheet<Climb>, make: SheetButtons) -> Vec<Row> {
        vec![Row::Buttons(vec![make.use_for(t!(button_chances), Purpose::Estimate(Payload::of(&Setup::default())))])]
    }

    fn estimate(&self, sheet: &Sheet, setup: &Setup, defaults: &GameDefaults) -> Option<Document> {
        Some(super::odds::simulate(sheet, setup, defaults))
    }
}
