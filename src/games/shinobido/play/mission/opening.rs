//! A mission's lobby: what it is called, and whether it is a written one.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use crate::core::choice::pick;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase, plain, refusal};
use crate::core::text;
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::table::Table;
use crate::engine::table::outside::Unsent;
use crate::games::shinobido::content::missions::Written;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::form::{FieldId, NARRATION};

pub const TITLE: FieldId = FieldId("title");
pub const BRIEFING: FieldId = NARRATION;
/// As long as a thread's name may be.
pub const LONGEST_TITLE: usize = 100;

/// The written missions that a person has played, as their `Memory` has them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Played {
    played: BTreeMap<String, bool>,
}

pub(super) fn note_played(context: &mut Context<Shinobido>, mission: &str) {
    for player in context.table().seating.players() {
        context.remember_of(player, json!({"played": {mission: true}}));
    }
}

/// The briefing of a mission that has not begun.
pub fn untold_briefing(table: &Table<Shinobido>) -> Option<Unsent> {
    let Authored { by, text } = table.table_state.mission.briefing.clone().filter(|_| !table.has_started())?;
    Some(Unsent { by, text, is_on_offer: true })
}

pub(super) fn choose_written(context: &mut Context<Shinobido>, id: String) {
    if let Some(Authored { by, text }) = context.table_state_mut().mission.title.take() {
        context.story().give_back(Unsent { by, text, is_on_offer: false });
    }
    if let Some(briefing) = untold_briefing(context.table()) {
        context.story().give_back(briefing);
    }
    let state = &mut context.table_state_mut().mission;
    state.written = Some(id);
    state.briefing = None;
}

/// Makes this person the GM of a mission of their own; or of a written one, if they give its title alone.
pub fn take_charge(
    context: &mut Context<Shinobido>,
    gm: UserId,
    title: &str,
    briefing: Option<String>,
) -> Result<String, Refusal> {
    let title = text::name(title, phrase!(field_title), LONGEST_TITLE)?;
    if !context.table().seating.has_a_seated_gm() {
        context.take_foes_seat(gm)?;
    }
    if briefing.is_none()
        && let Some(written) = context.table().content.mission_titled(&title)
    {
        choose_written(context, written.known_by.clone());
        return Ok(title);
    }
    if let Some(last) = untold_briefing(context.table()).filter(|last| Some(&last.text) != briefing.as_ref()) {
        context.story().give_back(Unsent { is_on_offer: false, ..last });
    }
    let state = &mut context.table_state_mut().mission;
    state.written = None;
    state.title = Some(Authored { by: gm, text: title.clone() });
    state.briefing = briefing.map(|text| Authored { by: gm, text });
    Ok(title)
}

/// Returns the thread's name. With no title typed, the bot offers a written mission.
pub fn open(context: &mut Context<Shinobido>, request: &OpenRequest<Shinobido>) -> Result<String, Refusal> {
    if !request.answers.is_empty() {
        let host = context.author().ok_or_else(|| refusal!(not_at_table))?;
        return take_charge(context, host, request.answers.get(TITLE), request.answers.given(BRIEFING));
    }
    offer_a_written_one(context, request);
    Ok(plain!(mission_thread, host = &request.host_name))
}

/// One in the game's language: one that the author has not played if there is one, and of those a pack's before ours.
pub fn offer_a_written_one(context: &mut Context<Shinobido>, request: &OpenRequest<Shinobido>) {
    let remembered: Played = request.player_data.memory.read();
    let table = context.table();
    let rank = |Written { known_by, credit, .. }: &Written| {
        (
            credit.suits(table.content.language),
            (!remembered.played.contains_key(known_by)).then_some(credit.author.is_some()),
        )
    };
    let highest = table.content.missions().map(rank).max();
    let offers: Vec<&Written> = table.content.missions().filter(|written| Some(rank(written)) == highest).collect();
    choose_written(context, pick(&offers, table.dealer.salt, "mission").known_by.clone());
}
