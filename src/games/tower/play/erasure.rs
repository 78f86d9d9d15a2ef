//! Taking a person's words out of a climb.

use serde_json::{Value, json};

use super::state::TableState;
use crate::core::ids::UserId;
use crate::core::refusal::Refusal;
use crate::core::refusal::plain;
use crate::engine::rules::CharacterId;
use crate::engine::table::game::HoldsWords;
use crate::games::tower::rules::Sheet;

/// The numbers stay, and so do an Ally and a Rival who are in the game, which the rules need.
pub fn anonymise(cast: &mut [Sheet], place: CharacterId, name: String) {
    let old = cast[place].clone();
    let is_in_cast = |named: &String| cast.iter().any(|sheet| sheet.name == *named);
    let mut blank = Sheet::with_levels(&name, old.levels);
    blank.ally = old.ally.filter(is_in_cast);
    blank.rival = old.rival.filter(is_in_cast);
    for (slot, technique) in blank.techniques.iter_mut().enumerate() {
        technique.name = plain!(tower_technique_number, number = slot + 1);
        technique.bonus = old.techniques[slot].bonus;
    }
    cast[place] = blank;
    for named in cast.iter_mut().flat_map(Sheet::bonds_mut) {
        if *named == old.name {
            named.clone_from(&name);
        }
    }
}

impl HoldsWords for TableState {
    fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        self.foes.retain(|foe| !foe.named_by.is_some_and(&is_erased));
        self.prepared.retain(|floor| !is_erased(floor.by));
        self.acquaintances.retain(|each| !is_erased(each.of));
        self.paces.retain(|person, _| !is_erased(*person));
        self.warlord.take_if(|reigning| is_erased(reigning.owner));
        self.variety.risen.take_if(|risen| is_erased(risen.owner));
    }

    fn reword(&mut self, by: UserId, old: &str, new: Option<&str>) -> Result<(), Refusal> {
        let epilogue = self.warlord.as_mut().map(|reigning| (reigning.owner, &mut reigning.epilogue));
        let last_words = self.variety.risen.as_mut().map(|risen| (risen.owner, &mut risen.last_words));
        for (_, quoted) in
            epilogue.into_iter().chain(last_words).filter(|(owner, quoted)| *owner == by && *quoted == old)
        {
            new.unwrap_or_default().clone_into(quoted);
        }
        Ok(())
    }

    fn written_by(&self, person: UserId) -> Value {
        let own = self.prepared.iter().filter(|floor| floor.by == person && floor.design.is_own());
        own.map(|floor| json!({"floor": floor.floor, "scene": floor.design.scene, "quirk": floor.design.quirk}))
            .collect()
    }
}
