//! A campaign's way in, its lobby, and the cards that leave it or end it.

use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::games::shinobido::content::campaigns::WrittenCampaign;
use crate::games::shinobido::play::campaign::leading::{CampaignChange, SQUAD_NAME};
use crate::games::shinobido::play::mission::opening::{LONGEST_TITLE, TITLE};
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::mission::MOST_IN_A_SQUAD;
use crate::games::shinobido::view::mission::lobby::roll_call;
use crate::games::shinobido::view::panel::{JournalPage, Panel};
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Card, Row};
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, document};
use crate::ui::form::{Field, Form};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::dialogs::{cancel_button, confirm};
use crate::view::common::lists::paged;
use crate::view::common::people::player;
use crate::view::game::Showable;
use crate::view::game::capabilities::Series;
use crate::view::game::parts::{Section, WayIn};
use crate::view::home::packs;

pub struct Campaigns;

impl Series<Shinobido> for Campaigns {
    fn title(&self, table: &Table<Shinobido>) -> Option<Line> {
        table.campaign_title().map(Line::from)
    }

    fn next(&self, table: &Table<Shinobido>) -> Result<Line, Refusal> {
        table.check_may_carry_on()?;
        Ok(if table.campaign().is_some() { t!(button_next_mission) } else { t!(button_make_a_campaign) })
    }

    fn keeps_its_packs(&self, table: &Table<Shinobido>) -> bool {
        table.written_campaign().is_some()
    }

    fn form(&self, table: &Table<Shinobido>) -> Option<Form> {
        table.campaign().is_none().then(|| naming_form(table))
    }
}

pub fn way_in() -> WayIn {
    let purpose = Purpose::OpenLobby(Payload::of(&Setup::Campaign));
    WayIn {
        label: t!(button_campaign),
        about: t!(campaign_about),
        game: Shinobido::TAG,
        purpose,
        needs_company: false,
        others: Vec::new(),
    }
}

pub fn naming_form(table: &Table<Shinobido>) -> Form {
    let campaign = table.campaign().cloned().unwrap_or_default();
    let [title, squad] = [campaign.title, campaign.squad].map(|part| part.map(|part| part.text).unwrap_or_default());
    let fields = [
        Field::line(TITLE, t!(field_title), LONGEST_TITLE).value(title).required(),
        Field::line(SQUAD_NAME, t!(field_squad_name), text::NAME).value(squad),
    ];
    Form::new(t!(button_campaign), fields)
}

fn change(make: GameButtons, label: impl std::fmt::Display, change: CampaignChange) -> Button {
    make.tool(label, &Tool::Campaign(change))
}

/// None for a mission that stands alone.
pub fn lobby(table: &Table<Shinobido>, make: GameButtons) -> Option<Section> {
    let campaign = table.campaign()?;
    let text = document![
        Block::Heading(table.campaign_title()?.into()),
        table.written_campaign().map(|story| document![
            Block::Speech(story.about.as_str().into()),
            Block::SmallPrint(packs::credit(&story.credit))
        ]),
        t!(
            campaign_lobby_squad,
            name = table.squad_name().map_or_else(|| t!(campaign_the_squad), Line::from),
            count = table.cast.len(),
            most = MOST_IN_A_SQUAD
        ),
        roll_call(table),
        blocks!(campaign_lobby_gm, bot = !table.seating.has_a_seated_gm(), gm = player(table, Seat::Gm)),
    ];
    Some(Section { text, rows: Vec::from_iter((campaign.missions == 0).then(|| stories(table, make, 0))) })
}

/// A page of the written campaigns.
pub fn stories(table: &Table<Shinobido>, make: GameButtons, page: usize) -> Row {
    let follow = |story: &WrittenCampaign| {
        let about = t!(campaign_story_about, missions = story.chapters.len());
        change(make, &story.title, CampaignChange::FollowTheStory(story.id))
            .described(join!(" · "; packs::credit(&story.credit), about))
    };
    let written =
        paged(table.content.campaigns().map(follow), page, |label, page| make.panel(label, &Panel::Stories(page)));
    let own = change(make, t!(button_run_my_own), CampaignChange::RunMyOwn).described(t!(campaign_own_about));
    Row::list(t!(campaign_list), written.into_iter().chain([own]))
}

pub fn journal_button(table: &Table<Shinobido>) -> Option<Button> {
    table
        .campaign()
        .map(|_| GameButtons::of_game(table.id()).panel(t!(button_journal), &Panel::Journal(JournalPage::Front(0))))
}

pub fn leaving(table: &Table<Shinobido>) -> Option<Card> {
    let make = GameButtons::of_game(table.id());
    let buttons = [
        change(make, t!(button_sit_out), CampaignChange::SitOut),
        change(make, t!(button_retire_from_the_campaign), CampaignChange::Retire).danger(),
        cancel_button(),
    ];
    table.campaign().map(|_| Card::new(t!(campaign_leave_ask)).with_buttons(buttons))
}

pub fn ending(table: &Table<Shinobido>) -> Card {
    confirm(
        t!(campaign_end_ask, live = !table.is_over()),
        change(GameButtons::of_game(table.id()), t!(button_end_campaign), CampaignChange::End),
    )
}
