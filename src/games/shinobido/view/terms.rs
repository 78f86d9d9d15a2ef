//! Shinobido's names for things.

use crate::core::refusal::{Phrase, phrase, plain};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::rules::{Attribute, Means, Role, Shinobido, Wound};
use crate::ui::line::Line;
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::in_a_list;
use crate::view::game::parts::{Term, Topic};

const SHINOBIDO: Topic = Topic { tag: 7, title: || t!(help_shinobido_title), text: |_| Some(blocks!(help_shinobido)) };
const BATTLES: Topic = Topic { tag: 8, title: || t!(help_battles_title), text: |_| Some(blocks!(help_battles)) };
const TACTICS: Topic = Topic { tag: 13, title: || t!(help_tactics_title), text: |_| Some(blocks!(help_tactics)) };
const MISSIONS: Topic = Topic { tag: 14, title: || t!(help_missions_title), text: |_| Some(blocks!(help_missions)) };
const CAMPAIGNS: Topic = Topic { tag: 16, title: || t!(help_campaigns_title), text: |_| Some(blocks!(help_campaigns)) };
pub const HELP: &[Topic] = &[SHINOBIDO, BATTLES, TACTICS, MISSIONS, CAMPAIGNS];

/// The page that explains what is being played now.
pub(super) fn help_on(table: &Table<Shinobido>) -> Topic {
    match (table.battle(), table.is_a_mission()) {
        (Some(_), _) => BATTLES,
        (None, true) if table.campaign().is_some() => CAMPAIGNS,
        (None, true) => MISSIONS,
        (None, false) => SHINOBIDO,
    }
}

pub fn term(term: Term) -> Phrase {
    match term {
        Term::Title => phrase!(shinobi_name),
        Term::Character => phrase!(shinobi_character),
        Term::Characters => phrase!(shinobi_characters),
        Term::ListCommand => phrase!(shinobi_list_command),
        Term::FoesSeat => phrase!(seat_gm),
        Term::TakeFoesSeat => phrase!(button_be_the_gm),

        Term::NotHere => phrase!(shinobi_no_battle),
    }
}

pub(super) fn name(table: &Table<Shinobido>, place: CharacterId) -> Line {
    table.name(Seat::Character(place)).into()
}

/// For every mention in the story but the first.
pub(super) fn short_name(table: &Table<Shinobido>, place: CharacterId) -> &str {
    let names = table.entered().map(|other| table.name(Seat::Character(other)));
    crate::view::common::people::short_name(table.name(Seat::Character(place)), names)
}

pub(super) fn attribute(attribute: Attribute) -> Line {
    match attribute {
        Attribute::Intellect => t!(attribute_intellect),
        Attribute::Wits => t!(attribute_wits),
        Attribute::Strength => t!(attribute_strength),
        Attribute::Agility => t!(attribute_agility),
        Attribute::Tenacity => t!(attribute_tenacity),
        Attribute::Charisma => t!(attribute_charisma),
    }
}

pub(super) fn wound(wound: Wound) -> Line {
    match wound {
        Wound::Bruising => t!(wound_bruising),
        Wound::Lethal => t!(wound_lethal),
    }
}

pub(super) fn role(role: Role) -> Line {
    match role {
        Role::Minion => t!(role_minion),
        Role::Boss => t!(role_boss),
    }
}

/// "Lin, Bao and Shen"
pub(super) fn names(table: &Table<Shinobido>, places: impl IntoIterator<Item = CharacterId>) -> Line {
    in_a_list(places.into_iter().map(|place| name(table, place)).collect())
}

/// What the shinobi at this place calls a weapon or a technique.
pub(super) fn means(table: &Table<Shinobido>, place: CharacterId, means: Means) -> String {
    let sheet = &table.cast[place].sheet;
    let named = match means {
        Means::BareHands => None,
        Means::Weapon(slot) => sheet.weapons.get(slot).map(|weapon| &weapon.name),
        Means::Technique(slot) => sheet.techniques.get(slot).map(|technique| &technique.name),
    };
    named.cloned().unwrap_or_else(|| plain!(shinobi_bare_hands))
}

/// With a true minus.
pub(super) fn number(number: i8) -> Line {
    Line::ours(number.to_string().replace('-', "−"))
}

/// With a true minus, or a plus.
pub(super) fn signed(number: i8) -> Line {
    Line::ours(format!("{number:+}").replace('-', "−"))
}

/// The lethal wounds that a shinobi carries, if any.
pub(super) fn lasting_wounds(count: u8, health: u8) -> Option<Line> {
    (count > 0).then(|| t!(shinobi_end_wounds, count = count.min(health), dying = count >= health))
}
