//! The forms of Shinobido's tools, its panels, and its part of the GM's.

use super::battle::{encounter, rulings, story};
use super::campaign::{cards, growing, journal};
use super::mission::{asking, forms, outline, panels, whispers};
use super::panel::Panel;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::journal::Entry;
use crate::engine::play::GameCommand;
use crate::engine::play::opening::Instalment;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::outside::PlayerData;
use crate::games::shinobido::play::battle::arranging::{Arranging, kept};
use crate::games::shinobido::play::battle::recruits::{AddFoes, MOST_COPIES, Source, right_to_arrange};
use crate::games::shinobido::play::battle::rulings::right_to_rule;
use crate::games::shinobido::play::campaign::journal::Jot;
use crate::games::shinobido::play::campaign::leading::CampaignChange;
use crate::games::shinobido::play::mission::asking::right_to_ask;
use crate::games::shinobido::play::mission::desk::{Desk, check_in_a_mission, right_to_run};
use crate::games::shinobido::play::mission::leading::MissionChange;
use crate::games::shinobido::play::mission::whispers::Whisper;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::{Mission, Shinobido};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::capabilities::{Correctable, GmTools, PanelCard, SeriesCard, ToolForm, Tools};
use crate::view::game::parts::Section;

pub struct ShinobidoTools;

impl Tools<Shinobido> for ShinobidoTools {
    fn tool(&self, pressed: &Payload) -> Result<Box<dyn ToolForm<Shinobido>>, Refusal> {
        Ok(Box::new(pressed.open::<Tool>()?))
    }

    fn panel(&self, pressed: &Payload) -> Result<Box<dyn PanelCard<Shinobido>>, Refusal> {
        Ok(Box::new(pressed.open::<Panel>()?))
    }

    fn to_customise(&self, table: &Table<Shinobido>, make: GameButtons) -> Section {
        table.cards().to_customise(table, make)
    }

    fn behind_more(&self, table: &Table<Shinobido>, person: UserId, make: GameButtons) -> Vec<Button> {
        let has_a_mate = table.played_as_a_player(person).is_some_and(|own| !table.mates_to_bond_with(own).is_empty());
        let mut buttons = table.cards().behind_more(table, person, make);
        buttons.extend(cards::journal_button(table));
        buttons.extend(has_a_mate.then(|| make.panel(t!(button_write_a_bond), &Panel::Bonds)));
        buttons
    }

    fn on_a_post(&self, table: &Table<Shinobido>, entry: &Entry<Shinobido>) -> Vec<Button> {
        if entry.whisper().is_some() {
            return vec![whispers::button(table, t!(button_read_the_whisper))];
        }
        story::post_buttons(table, entry)
    }
}

impl GmTools<Shinobido> for ShinobidoTools {
    fn correctable(&self) -> &'static [Correctable] {
        &[
            Correctable { name_in_scripts: "focus", label: || t!(shinobi_value_focus) },
            Correctable { name_in_scripts: "defense", label: || t!(shinobi_value_defense) },
            Correctable { name_in_scripts: "bruising", label: || t!(shinobi_bruising_wounds) },
            Correctable { name_in_scripts: "lethal", label: || t!(shinobi_lethal_wounds) },
        ]
    }

    fn rows(&self, table: &Table<Shinobido>, make: GameButtons) -> Vec<Row> {
        table.cards().desk(table, make)
    }

    fn can_be_saved(&self, table: &Table<Shinobido>) -> bool {
        table.is_over()
            && table.mission().is_some_and(Mission::has_begun)
            && table.seating.has_a_seated_gm()
            && table.written().is_none()
    }

    fn as_a_pack(&self, table: &Table<Shinobido>, journal: &[Entry<Shinobido>], gm: UserId) -> Option<String> {
        super::mission::saving::as_a_pack(table, journal, gm)
    }

    fn illustrate(&self, picture: SheetId) -> Option<Box<dyn GameCommand<Shinobido>>> {
        Some(Box::new(Desk::Picture(picture)))
    }

    fn bring_in(&self, sheet: SheetId) -> Option<Box<dyn GameCommand<Shinobido>>> {
        Some(Box::new(AddFoes::new(Source::Own(sheet), 1)))
    }
}

impl ToolForm<Shinobido> for Tool {
    fn form(&self, table: &Table<Shinobido>, _: UserId) -> Result<Option<Form>, Refusal> {
        Ok(match *self {
            Self::Arrange(Arranging::Keep) => Some(encounter::keeping_form()),
            Self::Arrange(Arranging::NameSides) => Some(encounter::sides_form(table)),
            Self::Desk(Desk::Scene) => Some(forms::scene()),
            Self::Desk(Desk::End(outcome)) => Some(forms::ending(outcome)),
            Self::Whisper(Whisper::To(_) | Whisper::ToTheGm) => Some(whispers::form()),
            Self::Campaign(CampaignChange::RunMyOwn) => Some(cards::naming_form(table)),
            Self::Bond(bonding) => Some(growing::bond_form(table, bonding)),
            Self::Jot(Jot::Add { topic, .. }) => Some(journal::form(topic)),
            Self::Ask(proposal) => Some(asking::form(proposal)),
            Self::MissionChange(MissionChange::WriteMyOwn) => Some(forms::briefing(table)),
            _ => None,
        })
    }

    fn reads_the_series(&self) -> bool {
        matches!(self, Self::Jot(Jot::Disclose(_) | Jot::StrikeOut(_)))
    }

    fn check_in_the_series(
        &self,
        table: &Table<Shinobido>,
        series: &[Instalment<Shinobido>],
        person: UserId,
    ) -> Result<(), Refusal> {
        if let Self::Jot(jot) = self { jot.check(table.id(), series, person) } else { Ok(()) }
    }

    fn warning(&self, table: &Table<Shinobido>, player_data: &PlayerData<Shinobido>) -> Option<Line> {
        match *self {
            Self::Arrange(Arranging::Forget(key)) => {
                Some(t!(encounter_forget_ask, name = kept(player_data, key).ok()?.name))
            }
            Self::Jot(Jot::StrikeOut(_)) => Some(t!(journal_strike_out_ask)),
            Self::MissionChange(MissionChange::Choose(_)) => {
                table.table_state.mission.briefing.as_ref().map(|_| t!(mission_replace_ask))
            }
            _ => None,
        }
    }
}

impl PanelCard<Shinobido> for Panel {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        match self {
            Self::Encounter { .. } => right_to_arrange(table),
            Self::Rulings(_) => right_to_rule(table),
            Self::Ending => right_to_run(table),
            Self::Outline => right_to_ask(table, true),
            Self::Bonds => Ok(Right::Player),
            Self::Stories(_) => Ok(Right::PrepareLobby),
            Self::Journal(_) => table.campaign().map(|_| Right::Anyone).ok_or_else(|| refusal!(campaign_not_here)),
            Self::CampaignEnding => CampaignChange::End.right(table),
            Self::Squad | Self::Whispers => check_in_a_mission(table).map(|()| Right::Anyone),
            Self::Check(proposal) => proposal.right(table),
            Self::Secret => right_to_ask(table, true),
            Self::Leaving => MissionChange::Leave.right(table),
        }
    }

    fn card(&self, table: &Table<Shinobido>, person: UserId, player_data: &PlayerData<Shinobido>) -> Card {
        match *self {
            Self::Encounter { copies, page } => {
                encounter::panel(table, player_data, copies.clamp(1, MOST_COPIES), page)
            }
            Self::Stories(page) => {
                let list = if table.campaign().is_some() { cards::stories } else { super::mission::lobby::missions };
                Card::new(t!(list_page, number = page.saturating_add(1))).with([list(
                    table,
                    GameButtons::of_game(table.id()),
                    page,
                )])
            }
            Self::Rulings(whom) => rulings::panel(table, whom),
            Self::Squad => panels::squad(table, person, |place| growing::career(table, place)),
            Self::Check(proposal) => asking::panel(table, proposal),
            Self::Secret => panels::secret(table),
            Self::Ending => panels::ending(table),
            Self::Leaving => cards::leaving(table).unwrap_or_else(|| panels::leaving(table, person)),
            Self::Outline => outline::card(table),
            Self::Bonds => growing::bonds_panel(table, person),
            Self::CampaignEnding => cards::ending(table),
            Self::Whispers | Self::Journal(_) => SeriesCard::card(self, table, &[], person),
        }
    }

    fn of_the_series(&self) -> Option<&dyn SeriesCard<Shinobido>> {
        matches!(self, Self::Whispers | Self::Journal(_)).then_some(self)
    }
}

impl SeriesCard<Shinobido> for Panel {
    fn reads_other_games(&self) -> bool {
        matches!(self, Self::Journal(_))
    }
    fn card(&self, table: &Table<Shinobido>, series: &[Instalment<Shinobido>], person: UserId) -> Card {
        if let Self::Journal(page) = *self {
            return journal::card(table, series, person, page);
        }
        whispers::card(table, series.first().map_or(&[], |own| &own.entries), person)
    }
}
