//! What a pack has for Shinobido.

use crate::games::shinobido::content::ShinobidoPart;
use crate::ui::document::{Document, document};
use crate::ui::wording::t;
use crate::view::home::packs::kind;

pub fn contents(part: &ShinobidoPart) -> Document {
    document![
        kind(t!(pack_foes), part.foes.iter().map(|foe| foe.sheet.name.as_str())),
        kind(t!(pack_shinobi_archetypes), part.shinobi_archetypes.iter().map(|each| each.name.as_str())),
        kind(t!(pack_missions), part.missions.iter().map(|written| written.title.as_str())),
        kind(t!(pack_campaigns), part.campaigns.iter().map(|story| story.title.as_str())),
    ]
}
