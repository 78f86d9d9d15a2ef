//! What a server's manager can set for the climbs that slash commands start.

use strum::VariantArray;

use super::terms::{house_rule, house_rules, style_name};
use crate::core::refusal::Refusal;
use crate::engine::table::outside::GameDefaults;
use crate::games::tower::play::opening::Defaults;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::play::tools::set_rule;
use crate::games::tower::rules::{HouseRule, Style};
use crate::ui::codec::Payload;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::ServerDefaults;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DefaultChange {
    Style(Style),
    Pace(Pace),
    HouseRule(HouseRule, bool),
}

pub struct NewClimbs;

impl ServerDefaults for NewClimbs {
    fn describe(&self, defaults: &GameDefaults) -> Line {
        let Defaults { pace, house_rules: rules, style } = defaults.read();
        let rules = house_rules(&rules).or_else(|| t!(settings_none));
        t!(
            tower_defaults,
            style = style_name(style),
            pace = t!(tower_servers_pace, quick = pace == Pace::Quick),
            rules = rules
        )
    }

    fn changes(&self, defaults: &GameDefaults) -> Vec<(Line, Payload)> {
        let Defaults { pace, house_rules: rules, style } = defaults.read();
        let styles = Style::VARIANTS.iter().filter(|other| **other != style);
        let styles = styles.map(|other| (t!(tower_style, style = style_name(*other)), DefaultChange::Style(*other)));
        let other_pace = if pace == Pace::Quick { Pace::DieByDie } else { Pace::Quick };
        let paces = [(t!(tower_servers_pace, quick = other_pace == Pace::Quick), DefaultChange::Pace(other_pace))];
        let switches = HouseRule::VARIANTS.iter().map(|rule| {
            let on = rules.contains(rule);
            (t!(button_rule, name = house_rule(*rule), on = on), DefaultChange::HouseRule(*rule, !on))
        });
        styles.chain(paces).chain(switches).map(|(label, change)| (label, Payload::of(&change))).collect()
    }

    fn change(&self, defaults: &mut GameDefaults, change: &Payload) -> Result<(), Refusal> {
        let mut own: Defaults = defaults.read();
        match change.open()? {
            DefaultChange::Style(style) => own.style = style,
            DefaultChange::Pace(pace) => own.pace = pace,
            DefaultChange::HouseRule(rule, on) => set_rule(&mut own.house_rules, rule, on),
        }
        defaults.write(&own);
        Ok(())
    }
}
