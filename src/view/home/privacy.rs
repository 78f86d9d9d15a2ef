//! `/privacy`: what is kept of a person, and the ways to see or erase it.

use crate::core::ids::{Realm, SheetId, UserId};
use crate::ui::card::{Button, Card, Row};
use crate::ui::control::{Control, Privacy};
use crate::ui::wording::t;
use crate::view::common::dialogs::confirm;
use crate::view::home;

/// As many as four lists hold.
const MOST_PORTRAITS_LISTED: usize = 100;

/// `unsent` is how many of the reader's texts are not in any story.
pub fn card(realm: Realm, unsent: u32) -> Card {
    let policy = match realm {
        Realm::Servers => t!(privacy),
        Realm::Local => t!(privacy_here),
    };
    let wishing = |label, wish| Button::new(label, &Control::Privacy(wish));
    let mut buttons =
        vec![wishing(t!(button_export_mine), Privacy::Export), wishing(t!(button_erase_mine), Privacy::AskToErase)];
    buttons.push(wishing(t!(button_my_portraits), Privacy::Portraits(None)));
    if realm == Realm::Servers {
        buttons.push(wishing(t!(button_my_messages), Privacy::Messages(0)));
    }
    buttons.extend(super::unsent::button(unsent));
    buttons.push(home::button());
    Card::new(policy).with_buttons(buttons)
}

pub fn button() -> Button {
    Button::new(t!(button_privacy), &Control::Privacy(Privacy::Explain))
}

/// Each with its character's name. It reaches those of characters who have retired.
pub fn own_portraits(portraits: &[(SheetId, String)]) -> Card {
    let option =
        |(sheet, name): &(SheetId, String)| Button::new(name, &Control::Privacy(Privacy::Portraits(Some(*sheet))));
    let list = Row::list(t!(portraits_choose), portraits.iter().take(MOST_PORTRAITS_LISTED).map(option));
    Card::new(t!(portraits_held, count = portraits.len())).with([list, Row::Buttons(vec![button()])])
}

pub fn confirm_erasure(person: UserId, realm: Realm) -> Card {
    confirm(
        t!(privacy_erase_ask, local = realm == Realm::Local),
        Button::new(t!(button_erase_mine), &Control::Privacy(Privacy::Erase(person))),
    )
}
