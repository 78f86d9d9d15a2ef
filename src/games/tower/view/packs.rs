//! What a pack has for the Tower.

use crate::games::tower::content::TowerPart;
use crate::games::tower::rules::TOP;
use crate::ui::document::{Document, document};
use crate::ui::wording::t;
use crate::view::home::packs;

pub fn contents(part: &TowerPart) -> Document {
    let guards = |are_warlords: bool| {
        part.all_guards().filter(move |guard| (guard.floor == TOP) == are_warlords).map(|guard| guard.name.as_str())
    };
    document![
        packs::kind(t!(pack_guards), guards(false)),
        packs::kind(t!(pack_warlords), guards(true)),
        packs::kind(t!(pack_fighter_archetypes), part.fighter_archetypes.iter().map(|each| each.name.as_str())),
    ]
}
