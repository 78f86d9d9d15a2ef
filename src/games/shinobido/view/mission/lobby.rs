//! Before a mission: which one it is, who runs it, and who is going.

use super::terms::title;
use crate::core::content::ContentId;
use crate::core::text;
use crate::engine::rules::{ByCharacter, Seat};
use crate::engine::table::Table;
use crate::games::shinobido::content::missions::Written;
use crate::games::shinobido::play::mission::leading::MissionChange;
use crate::games::shinobido::play::mode::Setup;
use crate::games::shinobido::play::tools::Tool;
use crate::games::shinobido::rules::Shinobido;
use crate::games::shinobido::rules::mission::MOST_IN_A_SQUAD;
use crate::games::shinobido::view::battle::lobby::{archetype, cast_member};
use crate::games::shinobido::view::forecast::DAYS;
use crate::games::shinobido::view::panel::Panel;
use crate::games::shinobido::view::terms::name;
use crate::ui::buttons::GameButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::ui::document::{Block, Document, document};
use crate::ui::line::join;
use crate::ui::narration::narration;
use crate::ui::wording::{blocks, t};
use crate::view::common::forecast::{group_of, in_full, with_days};
use crate::view::common::lists::paged;
use crate::view::common::people::player;
use crate::view::game::parts::{CastMember, Introduction, Section};
use crate::view::home::packs;

/// The lobby shows no more of a briefing. The thread gets all of it.
const BRIEFING_SHOWN: usize = 400;

pub fn opening() -> Purpose {
    Purpose::OpenLobby(Payload::of(&Setup::Mission))
}

pub fn roll_call(table: &Table<Shinobido>) -> Document {
    let first = table.cast.ids().filter(|place| !table.cast[*place].late);
    let seated = |place| t!(lobby_seat, name = name(table, place), player = player(table, Seat::Character(place)));
    first.map(|place| join!(" · "; seated(place), archetype(table, place))).collect()
}

fn teaser(table: &Table<Shinobido>) -> Option<Block> {
    let own = table
        .table_state
        .mission
        .briefing
        .as_ref()
        .map(|briefing| narration(&text::shorten(&briefing.text, BRIEFING_SHOWN)));
    own.or_else(|| Some(table.written()?.about.as_str().into())).map(Block::Speech)
}

pub fn lobby(table: &Table<Shinobido>, make: GameButtons) -> Section {
    let is_the_bots = !table.seating.has_a_seated_gm();

    let text = document![
        Block::Heading(title(table)),
        teaser(table),
        table.written().map(|written| Block::SmallPrint(packs::credit(&written.credit))),
        t!(mission_lobby_squad, count = table.cast.len(), most = MOST_IN_A_SQUAD),
        roll_call(table),
        blocks!(mission_lobby_gm, bot = is_the_bots, gm = player(table, Seat::Gm)),
        in_full(table.written().and_then(|written| days(table, written)), group_of(table.cast.len(), false)),
    ];
    Section { text, rows: vec![missions(table, make, 0)] }
}

/// A person who runs a mission sets its pace.
fn days(table: &Table<Shinobido>, written: &Written) -> Option<u32> {
    DAYS.days(&written.known_by, group_of(table.cast.len(), false)).filter(|_| !table.seating.has_a_seated_gm())
}

/// A page of the written missions.
pub fn missions(table: &Table<Shinobido>, make: GameButtons, page: usize) -> Row {
    let chosen = table.table_state.mission.written.as_ref();
    let option = |written: &Written| {
        let choose =
            make.tool(&written.title, &Tool::MissionChange(MissionChange::Choose(ContentId::of(&written.known_by))));
        let about = join!(" · "; packs::credit(&written.credit), &written.about);
        choose.described(with_days(days(table, written), about)).highlighted_if(chosen == Some(&written.known_by))
    };
    let written =
        paged(table.content.missions().map(option), page, |label, page| make.panel(label, &Panel::Stories(page)));
    let write_my_own = make.tool(t!(button_write_my_own), &Tool::MissionChange(MissionChange::WriteMyOwn));
    Row::list(t!(mission_written_list), written.into_iter().chain([write_my_own.described(t!(mission_own_about))]))
}

pub fn introduction(table: &Table<Shinobido>) -> Introduction {
    let squad = table.entered().filter(|place| !table.cast[*place].sheet.gm);
    let number = table.campaign().map(|campaign| t!(campaign_mission, number = campaign.missions + 1));
    let of_the_campaign = Block::SmallPrint(
        join!(" · "; table.campaign_title(), table.squad_name(), number.filter(|number| *number != title(table))),
    );
    // The squad has been introduced already.
    let is_new = table.campaign().is_none_or(|campaign| campaign.missions == 0);
    Introduction {
        title: title(table),
        cast: squad
            .map(|place| cast_member(table, place, None))
            .map(|member| CastMember { opens_the_story: member.opens_the_story && is_new, ..member })
            .collect(),
        opening: document![Block::Heading(title(table)), of_the_campaign, roll_call(table)],
    }
}
