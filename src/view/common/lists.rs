//! Lists of names, and lists that take several pages.

use crate::ui::card::Button;
use crate::ui::control::Control;
use crate::ui::line::Line;
use crate::ui::wording::t;

/// "Lin, Bao and Shen", or "Lin, Bao and 3 others", for a title.
pub fn some_names<'a>(names: impl Iterator<Item = &'a str>) -> Line {
    const MOST_NAMED: usize = 3;
    let mut names: Vec<Line> = names.map(Line::from).collect();
    if names.len() > MOST_NAMED {
        let others = names.split_off(MOST_NAMED - 1);
        names.push(t!(other_names, count = others.len()));
    }
    in_a_list(names)
}

/// "Lin, Bao and Shen"
pub fn in_a_list(mut names: Vec<Line>) -> Line {
    let last = Line::from(names.pop());
    if names.is_empty() { last } else { t!(last_name, most = Line::join(", ", names), last = last) }
}

/// The buttons to the pages on either side of this one. Pages count from 0.
pub fn page_turns(number: u32, has_a_next: bool, page: impl Fn(u32) -> Control) -> Vec<Button> {
    let previous = number.checked_sub(1).map(|previous| Button::new(t!(button_previous), &page(previous)));
    let next = has_a_next.then(|| Button::new(t!(button_next), &page(number.saturating_add(1))));
    previous.into_iter().chain(next).collect()
}
