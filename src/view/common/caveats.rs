//! Why a game does not rank as a plain one, in words.

use crate::engine::table::fairness::Caveat;
use crate::ui::document::Document;
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};

pub fn caveats(caveats: &[Caveat]) -> Line {
    let words = |caveat: &Caveat| match caveat {
        Caveat::UndoneRoll => t!(caveat_undone_roll),
        Caveat::Correction => t!(caveat_correction),
        Caveat::Autopilot => t!(caveat_autopilot),
    };
    Line::join(", ", caveats.iter().map(words))
}

pub fn caveats_line(all: &[Caveat]) -> Document {
    caveats(all).unless_empty(|caveats| blocks!(caveats, caveats = caveats))
}
