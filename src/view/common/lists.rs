//! Lists of names, and lists that take several pages.

use crate::ui::card::{Button, OPTIONS_IN_A_LIST};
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

/// One page of a list's options, counted from 0, with any options that `turn` makes for the pages on either side.
pub fn paged(options: impl Iterator<Item = Button>, page: usize, turn: impl Fn(Line, usize) -> Button) -> Vec<Button> {
    // A list may have one option of its own besides.
    const ON_A_PAGE: usize = OPTIONS_IN_A_LIST - 3;
    let mut options = options.skip(page.saturating_mul(ON_A_PAGE));
    let mut shown: Vec<Button> =
        page.checked_sub(1).map(|previous| turn(t!(list_previous_page), previous)).into_iter().collect();
    shown.extend(options.by_ref().take(ON_A_PAGE));
    let mut rest: Vec<Button> = options.take(2).collect();
    if rest.len() > 1 {
        rest = vec![turn(t!(list_next_page), page + 1)];
    }
    [shown, rest].concat()
}
