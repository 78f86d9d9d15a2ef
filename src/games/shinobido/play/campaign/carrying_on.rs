//! From one mission to the next: who comes, what time has done for them, and what is remembered.

use super::journal::{self, Topic};
use super::state::{Campaign, Career, Hurt, Previously, Quoted, Service};
use super::story;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::play::context::Context;
use crate::engine::play::opening::{Instalment, OpenRequest};
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::games::shinobido::play::mission::opening;
use crate::games::shinobido::play::sides::SQUAD;
use crate::games::shinobido::rules::mission::{MOST_IN_A_SQUAD, Member};
use crate::games::shinobido::rules::{Entrant, Mission, Sheet, Shinobido};

/// The lethal wounds that heal between two missions.
const HEALED_BY_TIME: u8 = 2;
/// A newcomer is owed an advance for each two missions that they have missed, up to this many.
const MOST_CATCHING_UP: u32 = 4;
const LOOSE_ENDS_RECALLED: usize = 3;

impl Table<Shinobido> {
    /// Refuses a game that no mission can follow.
    pub fn check_may_carry_on(&self) -> Result<(), Refusal> {
        require!(self.mission().is_some() || self.campaign().is_some_and(|it| it.missions > 0), campaign_not_here);
        let is_told = |campaign: &Campaign| campaign.story.is_some() && story::chapter_after(self).is_none();
        require!(!self.campaign().is_some_and(|campaign| campaign.is_ended || is_told(campaign)), campaign_is_over);
        Ok(())
    }
}

/// A player's sheet as it comes to a campaign's mission: with its career's growth and wounds, and not its own wounds.
pub fn enlist(context: &mut Context<Shinobido>, saved: &SavedSheet<Shinobido>) -> Result<Entrant, Refusal> {
    let name = context.table().free_name(saved.name());
    let campaign = context.table_state_mut().campaign.as_mut().ok_or_else(|| refusal!(campaign_not_here))?;
    let newcomer = Career::new(saved.owner, MOST_CATCHING_UP.min(campaign.missions / 2));
    let career = campaign.careers.entry(saved.id).or_insert(newcomer);
    require!(career.service != Service::Dead, campaign_is_dead, name = text::echo(saved.name()));
    let sheet = Sheet { name, ..saved.sheet.clone() }.grown(&career.growth);
    // An edit may have left them fewer boxes.
    career.lethal = career.lethal.min(sheet.attributes.health() - 1);
    (career.in_the_cast, career.service) = (career.growth.len(), Service::Serving);
    Ok(Entrant { lethal: career.lethal, side: SQUAD.name(), ..Entrant::new(sheet) })
}

fn live_through(career: &mut Career, member: &Member, was_played: bool) {
    let health = member.sheet.attributes.health();
    let hurt = if member.lethal >= health { Some(Hurt::Dying) } else { career.went_down.then_some(Hurt::WentDown) };
    career.hurt = career.hurt.max(hurt);
    career.lethal = member.lethal.min(health);
    career.advances_owed += u32::from(was_played && !member.has_left);
}

/// The campaign as the last mission has left it, and as time has. One that was ended early teaches nothing, and takes no time.
fn after(last: &Table<Shinobido>, mut campaign: Campaign) -> Campaign {
    let was_played = last.mission().and_then(Mission::outcome).is_some();
    for member in last.mission().into_iter().flat_map(Mission::squad) {
        if let Some((sheet, owner)) = last.seating.sheet(member.place).zip(last.seating.owner(member.place)) {
            live_through(campaign.careers.entry(sheet).or_insert(Career::new(owner, 0)), &member, was_played);
        }
    }
    for career in campaign.careers.values_mut() {
        career.lethal = career.lethal.saturating_sub(if was_played { HEALED_BY_TIME } else { 0 });
        (career.went_down, career.has_called_on_the_bond) = (false, false);
    }
    campaign.marks.extend(story::mark_of_the_outcome(last));
    Campaign { missions: campaign.missions + u32::from(last.has_started()), ..campaign }
}

fn previously(last: &Table<Shinobido>, series: &[Instalment<Shinobido>]) -> Previously {
    let state = &last.table_state.mission;
    let the_bots = |text: String| Quoted { by: None, text };
    let own_scene = state.own_scene.as_ref().filter(|own| last.mission().is_some_and(|it| it.scenes() == own.number));
    let dying =
        last.mission().into_iter().flat_map(Mission::squad).filter(|it| it.lethal >= it.sheet.attributes.health());
    let named =
        |place: &CharacterId| Quoted { by: last.seating.owner(*place), text: last.cast[*place].sheet.name.clone() };
    let mut loose_ends = journal::jottings(series);
    loose_ends.retain(|each| each.topic == Topic::LooseEnds && !each.is_private);
    Previously {
        title: state.title.clone().map(Quoted::from).or_else(|| Some(the_bots(last.written()?.title.clone()))),
        outcome: last.mission().and_then(Mission::outcome),
        last_scene: match own_scene {
            Some(own) => own.title.clone().map(Quoted::from),
            None => last.scene().map(|scene| the_bots(last.with_names(&scene.title))),
        },
        turncoats: state.turncoats.iter().map(named).collect(),
        dying: dying.map(|member| named(&member.place)).collect(),
        loose_ends: loose_ends
            .iter()
            .rev()
            .take(LOOSE_ENDS_RECALLED)
            .map(|each| Quoted { by: Some(each.by), text: each.title.to_owned() })
            .collect(),
    }
}

/// Seats whoever played this character to the end, or is sitting out, with the sheet as it is stored now.
fn bring_along(
    context: &mut Context<Shinobido>,
    last: &Table<Shinobido>,
    place: CharacterId,
    stored: &[SavedSheet<Shinobido>],
) -> Result<(), Refusal> {
    let Some((id, owner)) = last.seating.sheet(place).zip(last.seating.owner(place)) else { return Ok(()) };
    let player = match last.career(place).map(|career| career.service) {
        Some(Service::SittingOut) => Some(owner),
        Some(Service::Retired | Service::Dead) => None,
        _ => last.seating.played_by(Seat::Character(place)).holder(),
    };
    let has_room = context.table().cast.len() < MOST_IN_A_SQUAD && context.table().seating.place_of(id).is_none();
    let Some(player) = player.filter(|_| has_room) else { return Ok(()) };
    let saved = stored.iter().find(|saved| saved.id == id && saved.sheet.check_players_own().is_ok());
    let copy = SavedSheet { id, owner, sheet: last.sheet_as_it_is(place), wounds: 0 };
    context.admit(PlayedBy::Person(player), Some(&copy), |context| {
        let entrant = enlist(context, saved.unwrap_or(&copy))?;
        // The copy of a sheet that is gone has had its growth already.
        Ok(if saved.is_some() {
            entrant
        } else {
            let lethal = entrant.lethal.min(copy.sheet.attributes.health() - 1);
            Entrant { sheet: Sheet { name: entrant.sheet.name, ..copy.sheet.clone() }, lethal, ..entrant }
        })
    })
}

/// Sets the mission that follows the last of the series, and begins it if anyone is left. Returns its thread's name.
pub fn open(
    context: &mut Context<Shinobido>,
    request: &OpenRequest<Shinobido>,
    last: &Table<Shinobido>,
) -> Result<String, Refusal> {
    let author = context.author().ok_or_else(|| refusal!(not_at_table))?;
    let campaign = last.campaign().cloned().map_or_else(|| Campaign::named_by(author, &request.answers), Ok)?;
    let previously =
        if last.has_started() { Some(previously(last, &request.series)) } else { campaign.previously.clone() };
    let campaign = Campaign { previously, ..after(last, campaign) };
    campaign.people().into_iter().for_each(|person| context.hold_words_of(person));
    let chapter = story::chapter_after(last);
    context.table_state_mut().campaign = Some(campaign);

    let gm = last.seating.played_by(Seat::Gm).holder();
    if let Some(gm) = gm {
        context.reseat(Seat::Gm, PlayedBy::Person(gm));
        context.table_state_mut().battle.own_foes.clone_from(&last.table_state.battle.own_foes);
        last.table_state.battle.own_foes.iter().for_each(|(_, name)| context.hold_words_of(name.by));
    }
    match chapter {
        Some(chapter) => {
            require!(request.answers.is_empty(), campaign_is_written);
            context.table_state_mut().mission.written = Some(chapter.known_by.clone());
        }
        None if last.campaign().is_some() && !request.answers.is_empty() => {
            require!(gm.is_none_or(|gm| gm == author), gm_is_another, person = gm);
            opening::take_charge(
                context,
                author,
                request.answers.get(opening::TITLE),
                request.answers.given(opening::BRIEFING),
            )?;
        }
        None if gm.is_none() => opening::offer_a_written_one(context, request),
        None => {}
    }
    for place in last.entered().filter(|place| !last.cast[*place].sheet.gm) {
        bring_along(context, last, place, &request.sheets_of_the_last)?;
    }
    if !context.table().cast.is_empty() {
        context.begin()?;
    }
    Ok(context.table().campaign_title().unwrap_or_default())
}
