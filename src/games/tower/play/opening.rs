//! Setting the table for a climb.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Move, Pace, memory};
use crate::core::refusal::{Refusal, plain, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::Agent;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::{GameDefaults, OpenRequest, StartMode};
use crate::games::tower::hall;
use crate::games::tower::rules::{Action, Climb, HouseRule, Sheet, Style};
use crate::ui::codec::Tail;
use crate::ui::control::Purpose;

/// What the starting command chose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// House rules turned on or off; the rest follow the server's settings.
    pub house_rules: Vec<(HouseRule, bool)>,
    pub pace: Option<Pace>,
    pub style: Option<Style>,
}

/// A server's settings for new climbs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Defaults {
    pub pace: Pace,
    pub house_rules: Vec<HouseRule>,
    pub style: Style,
}

impl Setup {
    /// The server's settings, with what was chosen on top.
    pub fn over(&self, server: &GameDefaults) -> Defaults {
        let defaults: Defaults = server.read();
        let is_on = |rule: &HouseRule| match self.house_rules.iter().find(|(chosen, _)| chosen == rule) {
            Some((_, on)) => *on,
            None => defaults.house_rules.contains(rule),
        };
        Defaults {
            pace: self.pace.unwrap_or(defaults.pace),
            style: self.style.unwrap_or(defaults.style),
            house_rules: HouseRule::VARIANTS.iter().copied().filter(is_on).collect(),
        }
    }
}

/// A lobby; or, for someone alone, a climb that has gone as far as its first choice.
pub fn open(draft: &mut Draft<Climb>, request: &OpenRequest<Climb>) -> Result<String, Refusal> {
    require!(request.may_have_company || request.mode == StartMode::Alone, tower_group_needs_a_server);
    let Defaults { pace, house_rules, style } = request.setup.over(&request.defaults);
    if request.setup.style.is_some() {
        memory::note_style(draft, style);
    }
    let table = &mut draft.table;
    table.options.house_rules = house_rules;
    table.options.style = style;
    table.table_state.pace = pace;
    if let Some(warlord) = request.champion.as_ref().and_then(hall::reigning) {
        table.seating.remember(warlord.owner);
        table.table_state.warlord = Some(warlord);
    }
    if let Some(fighter) = &request.sheet {
        draft.join(fighter, &request.setup)?;
        memory::recall(&mut draft.table, fighter.owner, &request.belongings.memory);
    }
    if request.mode == StartMode::Lobby {
        return Ok(plain!(tower_title_lobby, host = &request.host_name));
    }
    let fighter = Seat::Character(0);
    draft.table.options.house_rules.retain(|rule| !rule.needs_a_group());
    draft.begin()?;
    if style.is_book() {
        draft.make_move(fighter, &Move::Act(Action::Climb), Agent::Plan)?;
    }
    Ok(plain!(tower_title_solo, name = draft.table.name(fighter)))
}

/// The rules match an Ally or a Rival by exact name; players do not type that exactly.
pub fn match_bonds(cast: &mut [Sheet]) {
    let names: Vec<String> = cast.iter().map(|sheet| sheet.name.clone()).collect();
    for named in cast.iter_mut().flat_map(Sheet::bonds_mut) {
        if let Some(exact) = names.iter().find(|name| text::same_name(name, named)) {
            named.clone_from(exact);
        }
    }
}

/// In the same style, by the same rules, and at the same pace.
pub fn again(table: &Table<Climb>) -> Purpose {
    let as_played = |rule: &HouseRule| (*rule, table.options.house_rules.contains(rule));
    let house_rules = HouseRule::VARIANTS.iter().map(as_played).collect();
    let setup = Tail::of(&Setup { house_rules, pace: Some(table.table_state.pace), style: Some(table.style()) });
    if table.seating.began_in_lobby() { Purpose::OpenLobby(setup) } else { Purpose::PlayAlone(setup) }
}
