//! The ways to play that a lobby offers. Each is a style, with the house rules that we have tested it with.

use super::pace::Pace;
use crate::engine::play::context::Context;
use crate::engine::table::Table;
use crate::games::tower::rules::{Climb, HouseRule, Options, Style};

/// A Saga is climbed together, and the book has no house rules.
pub fn options_of(way: Style) -> Options {
    Options { style: way, house_rules: Vec::from_iter(way.is_saga().then_some(HouseRule::Together)) }
}

impl Table<Climb> {
    /// None for a table that has been customised.
    pub fn way(&self) -> Option<Style> {
        let style = self.options.style;
        let is_at_its_pace = self.table_state.pace.is_none_or(|pace| pace == Pace::Quick && style.is_saga());
        (self.options == options_of(style) && is_at_its_pace).then_some(style)
    }
}

pub(super) fn choose(context: &mut Context<Climb>, way: Style) {
    *context.options_mut() = options_of(way);
    context.table_state_mut().pace = None;
}

/// A Saga together answers its routine questions, whatever other house rules it has.
pub(super) fn begin(context: &mut Context<Climb>) {
    let Options { style, house_rules } = &context.table().options;
    if style.is_saga() && house_rules.contains(&HouseRule::Together) {
        context.answer_routine_questions();
    }
}
