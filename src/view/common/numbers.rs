//! Numbers as cards show them.

use crate::ui::glyph::Boxes;
use crate::ui::line::{Line, Token};
use crate::ui::wording::t;

/// "2 5 5"
pub fn faces(faces: impl IntoIterator<Item = u8>) -> Line {
    Line::join(" ", faces)
}

/// Never 0% or 100% unless it is so.
pub fn percent(chance: f64) -> Line {
    let is_certain = !(1e-9..=1.0 - 1e-9).contains(&chance);
    let percent = if is_certain { chance.abs() * 100.0 } else { (chance * 100.0).clamp(1.0, 99.0) };
    t!(language_percent, number = decimal(percent, 0))
}

pub fn decimal(number: f64, places: usize) -> Line {
    Line::ours(format!("{number:.places$}"))
}

pub fn boxes(unmarked: u8, marked: u8) -> Line {
    Token::Boxes(Boxes { unmarked, marked }).into()
}
