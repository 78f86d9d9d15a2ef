//! Setting a campaign up, leaving it and ending it.

use super::state::{Campaign, Service, career_mut};
use crate::core::content::ContentId;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase, plain, refusal, require};
use crate::core::text;
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::play::mission::opening::{LONGEST_TITLE, TITLE, offer_a_written_one};
use crate::games::shinobido::rules::Shinobido;
use crate::ui::form::{Answers, FieldId};

pub const SQUAD_NAME: FieldId = FieldId("squad");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignChange {
    /// In the lobby, these two.
    FollowTheStory(ContentId),
    RunMyOwn,
    SitOut,
    Retire,
    End,
}

impl Campaign {
    /// With the title and the squad's name that this person has typed.
    pub(super) fn named_by(by: UserId, answers: &Answers) -> Result<Self, Refusal> {
        let title = text::name(answers.get(TITLE), phrase!(field_title), LONGEST_TITLE)?;
        let squad = answers
            .given(SQUAD_NAME)
            .map(|name| text::name(&name, phrase!(field_squad_name), text::NAME))
            .transpose()?;
        Ok(Self {
            title: Some(Authored { by, text: title }),
            squad: squad.map(|text| Authored { by, text }),
            ..Self::default()
        })
    }
}

/// Those who have joined the lobby stay.
fn replace(context: &mut Context<Shinobido>, campaign: Campaign) {
    let state = context.table_state_mut();
    let careers = state.campaign.take().map(|earlier| earlier.careers).unwrap_or_default();
    state.campaign = Some(Campaign { careers, ..campaign });
    let first = context.table().chapter().map(|chapter| chapter.known_by.clone());
    context.table_state_mut().mission.written = first;
}

fn run_my_own(context: &mut Context<Shinobido>, gm: UserId, answers: &Answers) -> Result<(), Refusal> {
    replace(context, Campaign::named_by(gm, answers)?);
    if context.table().seating.has_a_seated_gm() { Ok(()) } else { context.take_foes_seat(gm) }
}

/// Returns the thread's name. With no title typed, it is a written campaign; or, in a language that has none, a run of
/// written missions.
pub fn open(context: &mut Context<Shinobido>, request: &OpenRequest<Shinobido>) -> Result<String, Refusal> {
    let answers = &request.answers;
    if answers.is_empty() {
        let content = &context.table().content;
        let first = content.campaigns().find(|story| story.credit.suits(content.language)).map(|story| story.id);
        replace(context, Campaign { story: first, ..Campaign::default() });
        if first.is_none() {
            offer_a_written_one(context, request);
        }
        return Ok(plain!(campaign_thread));
    }
    run_my_own(context, context.author().ok_or_else(|| refusal!(not_at_table))?, answers)?;
    Ok(context.table().campaign_title().unwrap_or_default())
}

impl Table<Shinobido> {
    pub fn campaign_title(&self) -> Option<String> {
        let campaign = self.campaign()?;
        let written = || self.written_campaign().map_or_else(|| plain!(campaign_untitled), |story| story.title.clone());
        Some(campaign.title.as_ref().map_or_else(written, |title| title.text.clone()))
    }

    pub fn squad_name(&self) -> Option<&str> {
        let campaign = self.campaign()?;
        campaign.squad.as_ref().map(|name| name.text.as_str()).or_else(|| self.written_campaign()?.squad.as_deref())
    }
}

impl GameCommand<Shinobido> for CampaignChange {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        require!(!table.campaign().ok_or_else(|| refusal!(campaign_not_here))?.is_ended, campaign_is_over);
        Ok(match self {
            Self::FollowTheStory(_) | Self::RunMyOwn => {
                require!(table.campaign().is_some_and(|campaign| campaign.missions == 0), already_started);
                Right::PrepareLobby
            }
            Self::SitOut | Self::Retire => Right::Player,
            Self::End => Right::InCharge,
        })
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        match *self {
            Self::FollowTheStory(id) => {
                require!(context.table().content.campaigns().any(|story| story.id == id), pack_item_gone);
                replace(context, Campaign { story: Some(id), ..Campaign::default() });
            }
            Self::RunMyOwn => {
                let typed = [TITLE, SQUAD_NAME].map(|field| (field, context.take_field(field)));
                run_my_own(context, person, &Answers::from_options(typed).unwrap_or_default())?;
            }
            Self::SitOut | Self::Retire => {
                let place = context.table().played_as_a_player(person).ok_or_else(|| refusal!(no_seat))?;
                let career = career_mut(context, place)?;
                require!(career.service == Service::Serving, mission_has_left);
                career.service = if *self == Self::Retire { Service::Retired } else { Service::SittingOut };
                context.let_go(place);
            }
            Self::End => {
                context.table_state_mut().campaign.iter_mut().for_each(|campaign| campaign.is_ended = true);
                context.story().add(StoryEvent::Play(PlayEvent::CampaignEnded), None);
                context.story().post();
                context.end_the_game();
            }
        }
        Ok(())
    }
}
