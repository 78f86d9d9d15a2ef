//! The forms of the Tower's tools, its panels, and its part of the GM's.

use super::panel::Panel;
use super::{guards, preparing};
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, plain};
use crate::core::text;
use crate::engine::journal::Entry;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::PlayerData;
use crate::games::tower::play::guards::Guarding;
use crate::games::tower::play::preparing::Preparing;
use crate::games::tower::play::tools::{Bond, REASON, Tool, pointing};
use crate::games::tower::rules::Climb;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card};
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::form::{Field, Form};
use crate::ui::wording::t;
use crate::view::game::capabilities::{Correctable, GmTools, PanelCard, ToolForm, Tools};
use crate::view::game::parts::Section;

pub struct TowerTools;

impl Tools<Climb> for TowerTools {
    fn tool(&self, pressed: &Payload) -> Result<Box<dyn ToolForm<Climb>>, Refusal> {
        Ok(Box::new(pressed.open::<Tool>()?))
    }

    fn panel(&self, pressed: &Payload) -> Result<Box<dyn PanelCard<Climb>>, Refusal> {
        Ok(Box::new(pressed.open::<Panel>()?))
    }

    fn to_customise(&self, table: &Table<Climb>, make: GameButtons) -> Section {
        super::lobby::to_customise(table, make)
    }

    /// For words that a move has brought, where there may be an audience.
    fn on_a_post(&self, table: &Table<Climb>, entry: &Entry<Climb>) -> Vec<Button> {
        let is_narrated =
            !entry.prose.is_empty() && (entry.body.is_move || entry.body.is_planned) && entry.may_be_told(table);
        let cheer = GameButtons::of_game(table.id()).press(t!(button_cheer), Press::Cheer(entry.seq));
        Vec::from_iter((is_narrated && table.seating.began_in_lobby).then_some(cheer))
    }

    fn behind_more(&self, table: &Table<Climb>, person: UserId, make: GameButtons) -> Vec<Button> {
        let plays_foes = table.seating.playing_seats(person).iter().any(|seat| seat.place().is_none());
        Vec::from_iter(plays_foes.then(|| preparing::button(make)))
    }
}

impl GmTools<Climb> for TowerTools {
    fn correctable(&self) -> &'static [Correctable] {
        &[
            Correctable { name_in_scripts: "kung_fu", label: || t!(track_kung_fu) },
            Correctable { name_in_scripts: "chi", label: || t!(track_chi) },
            Correctable { name_in_scripts: "insight", label: || t!(track_insight) },
        ]
    }
}

impl ToolForm<Climb> for Tool {
    fn form(&self, table: &Table<Climb>, person: UserId) -> Result<Option<Form>, Refusal> {
        match *self {
            Self::Point(bond, at) => reason_form(table, person, bond, at).map(Some),
            Self::Prepare(Preparing::Write(floor)) => preparing::form(table, person, floor).map(Some),
            _ => Ok(None),
        }
    }
}

fn reason_form(table: &Table<Climb>, person: UserId, bond: Bond, at: SheetId) -> Result<Form, Refusal> {
    let (mine, theirs) = pointing(table, person, at)?;
    let sheet = &table.cast[mine];
    let reason = if bond == Bond::Ally { &sheet.ally_reason } else { &sheet.rival_reason };
    let title = plain!(tower_form_point, ally = bond == Bond::Ally, name = &table.cast[theirs].name);
    Ok(Form::new(title, [Field::line(REASON, plain!(field_reason), text::DETAIL).value(reason)]))
}

impl PanelCard<Climb> for Panel {
    fn right(&self, table: &Table<Climb>) -> Result<Right, Refusal> {
        match self {
            Self::Floors | Self::Quirks(_) => Preparing::right(table),
            Self::Guards => Guarding::right(table),
        }
    }

    fn card(&self, table: &Table<Climb>, person: UserId, _: &PlayerData<Climb>) -> Card {
        match *self {
            Self::Floors => preparing::floors(table, person),
            Self::Quirks(floor) => preparing::quirks(table, person, floor),
            Self::Guards => guards::panel(table, person),
        }
    }
}
