//! A mission's lobby: what it is called, and whether it is a written one.

use super::written::{self, WRITTEN, Written};
use crate::core::choice::pick;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::table::Table;
use crate::engine::table::outside::OpenRequest;
use crate::engine::unsent::Unsent;
use crate::games::shinobido::play::Authored;
use crate::games::shinobido::play::memory::Remembered;
use crate::games::shinobido::rules::{HouseRule, Shinobido, Style};
use crate::ui::form::{FieldId, NARRATION};

pub const TITLE: FieldId = FieldId("title");
pub const BRIEFING: FieldId = NARRATION;
/// As long as a thread's name may be.
pub const LONGEST_TITLE: usize = 100;

/// That of a mission which has not begun.
pub fn untold_briefing(table: &Table<Shinobido>) -> Option<Unsent> {
    let Authored { by, text } = table.table_state.briefing.clone().filter(|_| !table.has_started())?;
    Some(Unsent { by, text, is_on_offer: true })
}

pub(super) fn choose_written(draft: &mut Draft<Shinobido>, written: &Written) {
    if let Some(Authored { by, text }) = draft.table.table_state.title.take() {
        draft.give_back(Unsent { by, text, is_on_offer: false });
    }
    if let Some(briefing) = untold_briefing(&draft.table) {
        draft.give_back(briefing);
    }
    let state = &mut draft.table.table_state;
    state.written = Some(written.id.to_owned());
    state.briefing = None;
}

/// Makes this person the GM of a mission of their own; or of a written one, if they give its title alone.
pub(super) fn take_charge(
    draft: &mut Draft<Shinobido>,
    gm: UserId,
    title: &str,
    briefing: Option<String>,
) -> Result<String, Refusal> {
    let title = text::name(title, &plain!(field_title), LONGEST_TITLE)?;
    if !draft.table.seating.has_a_seated_gm() {
        draft.take_foes_seat(gm)?;
    }
    if briefing.is_none()
        && let Some(written) = written::titled(&title)
    {
        choose_written(draft, written);
        return Ok(title);
    }
    if let Some(last) = untold_briefing(&draft.table).filter(|last| Some(&last.text) != briefing.as_ref()) {
        draft.give_back(Unsent { is_on_offer: false, ..last });
    }
    let state = &mut draft.table.table_state;
    state.written = None;
    state.title = Some(Authored { by: gm, text: title.clone() });
    state.briefing = briefing.map(|text| Authored { by: gm, text });
    Ok(title)
}

/// Returns the thread's name. With no title typed, the bot offers a mission that the host has not played.
pub fn open(draft: &mut Draft<Shinobido>, request: &OpenRequest<Shinobido>) -> Result<String, Refusal> {
    draft.table.options.style = Some(Style::Mission);
    draft.table.options.set(HouseRule::Tactics, true);
    if !request.answers.is_empty() {
        let host = draft.author().ok_or_else(|| refusal!(not_at_table))?;
        return take_charge(draft, host, request.answers.get(TITLE), request.answers.given(BRIEFING));
    }
    let remembered: Remembered = request.belongings.memory.read();
    let mut offers: Vec<&Written> = WRITTEN.iter().filter(|written| !remembered.has_played(written.id)).collect();
    if offers.is_empty() {
        offers.extend(WRITTEN.iter());
    }
    let offer = *pick(&offers, draft.table.dealer.salt, "mission");
    choose_written(draft, offer);
    Ok(plain!(mission_thread, host = &request.host_name))
}
