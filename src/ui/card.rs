//! A message with its controls, which are laid out as on a phone: in five rows of five at most.

use std::borrow::Cow;
use std::fmt;

use super::control::{Control, Pickable, Press, PromptRef};
use super::document::Document;
use super::glyph::Glyph;
use super::wording::t;
use crate::core::ids::UserId;
use crate::core::text;

const ROWS: usize = 5;
const BUTTONS_IN_A_ROW: usize = 5;
pub const OPTIONS_IN_A_LIST: usize = 25;
/// As much as a phone shows. Only dice have a glyph beside them, and their labels are far shorter.
pub const LONGEST_LABEL: usize = 38;
/// Less of a long name would only look broken, and so is left out.
const SHORTEST_PART_OF_A_WORD: usize = 16;
const LONGEST_DETAIL: usize = 100;
/// Besides dice, a card offers so many buttons and lists for what it asks.
pub const MOST_CHOICES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub body: Document,
    pub overflow: Overflow,
    pub rows: Vec<Row>,
    pub file: Option<File>,
    /// The only people whom a new message may notify.
    pub ping: Vec<UserId>,
    /// A front end that may have to find its message again hides this number in it.
    pub watermark: Option<u32>,
}

/// What a front end does with a body that is too long for one of its messages.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Overflow {
    /// It stays one message if it can, with what does not fit set beside it.
    #[default]
    SetAside,
    /// It runs on into more messages.
    Pages,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: bytes::Bytes,
    pub alt: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    /// A select menu: each option acts as a button would.
    List {
        placeholder: String,
        options: Vec<Button>,
    },
    /// Discord's own list of a server's roles or channels. The choice comes back as `Control::Picked`.
    Picker {
        placeholder: String,
        of: Pickable,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// The advised choice, or the present value of a list.
    Highlighted,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// What the label has no room for. A list shows it under its option.
    pub detail: Option<String>,
    pub id: String,
    pub style: ButtonStyle,
    /// Only a die has one.
    pub glyph: Option<Glyph>,
    /// It stays a button when others are folded into a list.
    pub is_pinned: bool,
}

impl Button {
    /// A label that is too long loses its last words, so its numbers come first and then, after " · ", its name.
    pub fn new(label: impl fmt::Display, control: &Control) -> Self {
        let whole = label.to_string();
        let label = match whole.split_once(" · ") {
            Some((numbers, name)) if let Some(room @ 1..) = LONGEST_LABEL.checked_sub(numbers.chars().count() + 3) => {
                let short = text::abridge(name, room);
                let is_cut_in_a_word =
                    name.strip_prefix(&short).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
                if is_cut_in_a_word && room < SHORTEST_PART_OF_A_WORD {
                    numbers.to_owned()
                } else {
                    format!("{numbers} · {short}")
                }
            }
            _ => text::abridge(&whole, LONGEST_LABEL),
        };
        let button = Self {
            label,
            detail: None,
            id: control.encode(),
            style: ButtonStyle::Plain,
            glyph: None,
            is_pinned: false,
        };
        if button.label == whole {
            button
        } else {
            button.described(whole.split_once(" · ").map_or(&*whole, |(_, name)| name))
        }
    }

    /// The same button, with its press sent by another road. None if it is no game's, or `road` has none for it.
    pub fn rerouted(self, road: impl Fn(PromptRef, Press) -> Option<Control>) -> Option<Self> {
        let Ok(Control::Game(prompt, press)) = Control::decode(&self.id) else { return None };
        Some(Self { id: road(prompt, press)?.encode(), ..self })
    }

    pub fn described(self, detail: impl fmt::Display) -> Self {
        Self {
            detail: Some(text::shorten(&detail.to_string(), LONGEST_DETAIL)).filter(|detail| !detail.is_empty()),
            ..self
        }
    }

    /// For a front end that cannot show the button's die.
    pub fn label_with_its_die(&self) -> Cow<'_, str> {
        self.glyph.map_or(Cow::Borrowed(&self.label), |die| format!("{} {}", die.pips(), self.label).into())
    }

    pub fn highlighted(self) -> Self {
        Self { style: ButtonStyle::Highlighted, ..self }
    }

    pub fn highlighted_if(self, condition: bool) -> Self {
        if condition { self.highlighted() } else { self }
    }

    pub fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    pub fn danger(self) -> Self {
        Self { style: ButtonStyle::Danger, ..self }
    }
}

impl Row {
    pub fn list(placeholder: impl fmt::Display, options: impl IntoIterator<Item = Button>) -> Self {
        Self::List { placeholder: placeholder.to_string(), options: options.into_iter().collect() }
    }

    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) | Self::List { options: buttons, .. } => buttons,
            Self::Picker { .. } => &[],
        }
    }

    pub fn filter_map(self, change: impl Fn(Button) -> Option<Button>) -> Self {
        let change_all = |buttons: Vec<Button>| buttons.into_iter().filter_map(change).collect();
        match self {
            Self::Buttons(buttons) => Self::Buttons(change_all(buttons)),
            Self::List { placeholder, options } => Self::List { placeholder, options: change_all(options) },
            picker @ Self::Picker { .. } => picker,
        }
    }

    fn split(&self) -> Vec<Self> {
        match self {
            Self::Buttons(buttons) => {
                // Six are two rows of three, and not five and a stray.
                let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
                buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(|row| Self::Buttons(row.to_vec())).collect()
            }
            Self::List { placeholder, options } => {
                options.chunks(OPTIONS_IN_A_LIST).map(|list| Self::list(placeholder, list.to_vec())).collect()
            }
            Self::Picker { .. } => vec![self.clone()],
        }
    }
}

/// Leaves so many. A highlighted one always stays: in a list it would be the present value, which cannot be chosen.
fn take_the_last(buttons: &mut Vec<Button>, kept: usize) -> Vec<Button> {
    let is_plain = |button: &Button| button.style != ButtonStyle::Highlighted && !button.is_pinned;
    let plain_kept = kept.saturating_sub(buttons.iter().filter(|button| !is_plain(button)).count());
    let mut plain_seen = 0;
    let is_past_the_room = |button: &mut Button| {
        plain_seen += usize::from(is_plain(button));
        is_plain(button) && plain_seen > plain_kept
    };
    buttons.extract_if(.., is_past_the_room).collect()
}

/// The dice, and then at most `MOST_CHOICES` controls. The last of the buttons are folded into a list to make it so.
pub fn few_choices(groups: Vec<Row>) -> Vec<Row> {
    let (buttons, mut lists): (Vec<_>, Vec<_>) = groups.into_iter().partition(|row| matches!(row, Row::Buttons(_)));
    lists.retain(|list| !list.buttons().is_empty());
    let (dice, mut buttons): (Vec<_>, Vec<_>) =
        buttons.iter().flat_map(Row::buttons).cloned().partition(|button| button.glyph.is_some());
    let room = MOST_CHOICES.saturating_sub(lists.len());
    if buttons.len() > room {
        lists.push(Row::list(t!(something_else), take_the_last(&mut buttons, room.saturating_sub(1))));
    }
    let rows = if dice.len() + buttons.len() <= BUTTONS_IN_A_ROW {
        vec![[dice, buttons].concat()]
    } else {
        vec![dice, buttons]
    };
    rows.into_iter().map(Row::Buttons).chain(lists).collect()
}

/// Fits groups of controls into five rows: each group apart if there is room, otherwise run together,
/// and as a last resort with the last buttons folded into a list.
fn lay_out(groups: Vec<Row>) -> Vec<Row> {
    let split = |groups: &[Row]| groups.iter().flat_map(Row::split).collect::<Vec<_>>();
    let rows = split(&groups);
    if rows.len() <= ROWS {
        return rows;
    }
    let (mut packed, buttons): (Vec<_>, Vec<_>) = groups.into_iter().partition(|row| !matches!(row, Row::Buttons(_)));
    let mut buttons: Vec<Button> = buttons.iter().flat_map(Row::buttons).cloned().collect();
    let room = ROWS.saturating_sub(split(&packed).len());
    if buttons.len() > room * BUTTONS_IN_A_ROW {
        let folded = take_the_last(&mut buttons, room.saturating_sub(1).max(1) * BUTTONS_IN_A_ROW);
        match packed.iter_mut().min_by_key(|list| list.buttons().len()) {
            Some(Row::List { options, .. }) if room < 2 => options.extend(folded),
            _ => packed.push(Row::list(t!(something_else), folded)),
        }
    }
    packed.insert(0, Row::Buttons(buttons));
    split(&packed)
}

impl Card {
    pub fn new(body: impl Into<Document>) -> Self {
        Self { body: body.into(), ..Self::default() }
    }

    pub fn paged(body: impl Into<Document>) -> Self {
        Self { overflow: Overflow::Pages, ..Self::new(body) }
    }

    pub fn with(self, groups: impl IntoIterator<Item = Row>) -> Self {
        Self { rows: lay_out(groups.into_iter().collect()), ..self }
    }

    pub fn with_buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.with([Row::Buttons(buttons.into_iter().collect())])
    }

    /// The same controls, file and pings, under other words.
    pub fn with_body(&self, body: Document) -> Self {
        Self {
            body,
            overflow: self.overflow,
            rows: self.rows.clone(),
            file: self.file.clone(),
            ping: self.ping.clone(),
            watermark: self.watermark,
        }
    }

    pub fn with_file(self, name: String, bytes: impl Into<Vec<u8>>) -> Self {
        Self { file: Some(File { name, bytes: bytes.into().into(), alt: None }), ..self }
    }
}
