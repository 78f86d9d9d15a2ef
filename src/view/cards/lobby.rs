//! A lobby's card, and the private one that **Customise** opens.

use super::{clocks, more, tones};
use crate::core::durations::{self, HOUR};
use crate::engine::flavour::tone::Tone;
use crate::engine::table::Table;
use crate::engine::table::clock::Timing;
use crate::engine::table::gate::Person;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Card, Row};
use crate::ui::control::Press;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::join;
use crate::ui::wording::{self, blocks, t};
use crate::view::common::tones::tone_name;
use crate::view::game::Showable;
use crate::view::game::parts::{Section, Term};

/// The time limits that a lobby offers, in hours.
const TIME_LIMITS: [u16; 6] = [1, 12, 24, 48, 96, 168];

/// The game's words about it, and then the question with every control.
pub(super) fn parts<G: Showable>(table: &Table<G>) -> (Document, Section) {
    let make = GameButtons(table.prompt_ref());
    let Section { text: board, mut rows } = G::lobby(table, make);
    let has_a_player = table.cast.iter().any(|character| !G::is_foe(character));
    rows.push(Row::Buttons(vec![
        make.press(t!(button_join), Press::Join).highlighted_if(!has_a_player),
        make.press(t!(button_start), Press::Start).highlighted_if(has_a_player),
        make.press(t!(button_customise), Press::More),
        make.press(t!(button_leave), Press::Leave),
    ]));
    let limit = table.prompts.timing.time_limit.map(|limit| t!(time_limit_after, span = durations::in_words(limit)));
    let tone = (table.tone != Tone::default()).then(|| t!(button_tone, tone = tone_name(table.tone)));
    let text = document![
        Block::SmallPrint(join!(" · "; tone, limit)),
        t!(lobby_ask, host = wording::person(table.seating.host)),
        clocks::of_the_table(table),
    ];
    (board, Section { text, rows })
}

/// Anyone may open it, and the gate says which of its changes they may make.
pub fn customise<G: Showable>(table: &Table<G>, reader: &Person) -> Card {
    let make = GameButtons(table.prompt_ref());
    let Section { text, mut rows } = G::TOOLS.map(|tools| tools.to_customise(table, make)).unwrap_or_default();
    let is_free = table.seating.played_by(G::FOES_SEAT).holder().is_none();
    let buttons = [
        is_free.then(|| make.press(G::term(Term::TakeFoesSeat), Press::TakeFoesSeat)),
        more::desk_button(table, reader),
        Some(more::help_button(table, reader.id)),
        more::end_button(table, reader),
    ];
    rows.extend([
        tones::list(table),
        time_limits(table.prompts.timing, make),
        Row::Buttons(buttons.into_iter().flatten().collect()),
    ]);
    Card::new(document![blocks!(customise_panel), text]).with(rows)
}

fn time_limits(timing: Timing, make: GameButtons) -> Row {
    let mut options = vec![make.press(t!(time_limit_off), Press::TimeLimit(None))];
    for hours in TIME_LIMITS {
        let seconds = i64::from(hours) * HOUR;
        let option =
            make.press(t!(time_limit_after, span = durations::in_words(seconds)), Press::TimeLimit(Some(hours)));
        options.push(option.highlighted_if(timing.time_limit == Some(seconds)));
    }
    Row::list(t!(time_limit_list), options)
}
