//! Setting the table for a climb.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::memory;
use super::moves::Move;
use super::pace::Pace;
use crate::core::refusal::{Refusal, plain, require};
use crate::core::text;
use crate::engine::draft::Agent;
use crate::engine::play::context::Context;
use crate::engine::play::opening::{OpenRequest, StartMode};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::outside::GameDefaults;
use crate::games::tower::play::variety::Ascent;
use crate::games::tower::rules::{Action, Climb, HouseRule, Options, Sheet, Style};

/// What the starting command chose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// House rules turned on or off; the rest follow the server's settings.
    pub house_rules: Vec<(HouseRule, bool)>,
    pub pace: Option<Pace>,
    pub style: Option<Style>,
    pub ascent: Option<Ascent>,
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
    /// These options, whatever the server's settings are.
    pub fn exactly(options: &Options, pace: Option<Pace>) -> Self {
        let is_on = |rule: &HouseRule| (*rule, options.house_rules.contains(rule));
        Self {
            house_rules: HouseRule::VARIANTS.iter().map(is_on).collect(),
            pace,
            style: Some(options.style),
            ascent: None,
        }
    }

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
pub fn open(context: &mut Context<Climb>, request: &OpenRequest<Climb>) -> Result<String, Refusal> {
    require!(request.may_have_company || request.mode == StartMode::Alone, tower_group_needs_a_server);
    let Defaults { pace, house_rules, style } = request.setup.over(&request.defaults);
    if request.setup.style.is_some() && request.setup.ascent.is_none() && request.mode == StartMode::Alone {
        memory::note_style(context, style);
    }
    *context.options_mut() = Options { house_rules, style };
    // A server that has never chosen a pace has die by die, which must not override anyone's own.
    context.table_state_mut().pace = request.setup.pace.or((pace == Pace::Quick).then_some(pace));
    super::variety::open(context, request);
    if let Some(fighter) = &request.sheet {
        context.join(fighter, &request.setup)?;
        memory::recall(context, fighter.owner, &request.player_data.memory);
    }
    if request.mode == StartMode::Lobby {
        return Ok(plain!(tower_title_lobby, host = &request.host_name));
    }
    let fighter = Seat::Character(CharacterId::FIRST);
    context.options_mut().house_rules.retain(|rule| !rule.needs_a_group());
    context.begin()?;
    if style.is_book() {
        context.make_move(fighter, &Move::Act(Action::Climb), Agent::Plan)?;
    }
    let name = context.table().name(fighter);
    Ok(if request.setup.ascent == Some(Ascent::OfTheWeek) {
        plain!(week_title, name = name)
    } else {
        plain!(tower_title_solo, name = name)
    })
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
