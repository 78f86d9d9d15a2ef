//! `/tower`

use super::fighter::fighters;
use super::{Context, Outcome, serve, with_sheet};
use crate::games::tower::play::moves::next_floor;
use crate::games::tower::play::opening::Setup;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::{Climb, HouseRule, Style};
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum PaceChoice {
    #[name = "Die by die"]
    DieByDie,
    #[name = "Quick"]
    Quick,
}

impl From<PaceChoice> for Pace {
    fn from(choice: PaceChoice) -> Self {
        match choice {
            PaceChoice::DieByDie => Self::DieByDie,
            PaceChoice::Quick => Self::Quick,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum StyleChoice {
    #[name = "By the book"]
    Book,
    Saga,
    #[name = "Short Saga"]
    ShortSaga,
}

impl From<StyleChoice> for Style {
    fn from(choice: StyleChoice) -> Self {
        match choice {
            StyleChoice::Book => Self::Book,
            StyleChoice::Saga => Self::Saga,
            StyleChoice::ShortSaga => Self::ShortSaga,
        }
    }
}

/// The options that `/tower` and `/settings` share. Each may be left out.
pub(super) struct ClimbOptions {
    pub together: Option<bool>,
    pub one_floor: Option<bool>,
    pub second_breath: Option<bool>,
    pub old_friends: Option<bool>,
    pub fading_insight: Option<bool>,
    pub pace: Option<PaceChoice>,
    pub style: Option<StyleChoice>,
}

impl ClimbOptions {
    pub fn setup(&self) -> Setup {
        let rules = [
            (HouseRule::Together, self.together),
            (HouseRule::OneFloor, self.one_floor),
            (HouseRule::SecondBreath, self.second_breath),
            (HouseRule::OldFriends, self.old_friends),
            (HouseRule::FadingInsight, self.fading_insight),
        ];
        let house_rules = rules.into_iter().filter_map(|(rule, on)| Some((rule, on?))).collect();
        Setup { house_rules, pace: self.pace.map(Pace::from), style: self.style.map(Style::from), ascent: None }
    }
}

/// Climb the Tower
#[poise::command(slash_command, subcommands("enter", "open", "map", "odds", "hall"))]
pub async fn tower(_: Context<'_>) -> Outcome {
    Ok(())
}

/// Start a solo climb; in your game's thread, climb to your next floor
#[poise::command(slash_command)]
async fn enter(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    fighter: Option<String>,
    #[description = "House rule: recover some boxes after each floor (easier)"] second_breath: Option<bool>,
    #[description = "House rule: Ally and Rival flashbacks work at any time (easier)"] old_friends: Option<bool>,
    #[description = "House rule: Insight recovers less as it is spent (much harder)"] fading_insight: Option<bool>,
    #[description = "Narrate each die, or a whole exchange at once"] pace: Option<PaceChoice>,
    #[description = "The Saga adds quirks, deceptions and a choice of stairs (recommended)"] style: Option<StyleChoice>,
) -> Outcome {
    let options =
        ClimbOptions { together: None, one_floor: None, second_breath, old_friends, fading_insight, pace, style };
    let purpose = Purpose::PlayAlone(Payload::of(&options.setup()));
    serve!(context, |service, caller| async {
        match service.games.live_game_here(caller).await? {
            Some(_) => service.presses.move_here(caller, next_floor).await,
            None => service.characters.with_sheet::<Climb>(caller, fighter.as_deref(), &purpose).await,
        }
    })
}

/// Open a lobby for a group climb, or for a climb against a person
#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
async fn open(
    context: Context<'_>,
    #[description = "Which fighter you bring"]
    #[autocomplete = "fighters"]
    fighter: Option<String>,
    #[description = "House rule: a turn ends with every fight, so all climb side by side"] one_floor: Option<bool>,
    #[description = "House rule: recover some boxes after each floor (easier)"] second_breath: Option<bool>,
    #[description = "House rule: Ally and Rival flashbacks work at any time (easier)"] old_friends: Option<bool>,
    #[description = "House rule: Insight recovers less as it is spent (much harder)"] fading_insight: Option<bool>,
    #[description = "Narrate each die, or a whole exchange at once"] pace: Option<PaceChoice>,
    #[description = "House rule: everyone fights at once, so nobody waits for a turn"] together: Option<bool>,
    #[description = "The Saga adds quirks, deceptions and a choice of stairs (recommended)"] style: Option<StyleChoice>,
) -> Outcome {
    let options = ClimbOptions { together, one_floor, second_breath, old_friends, fading_insight, pace, style };
    let purpose = Purpose::OpenLobby(Payload::of(&options.setup()));
    serve!(context, |service, caller| service.characters.start::<Climb>(caller, fighter.as_deref(), &purpose))
}

/// A picture of the tower in this thread's game
#[poise::command(slash_command)]
async fn map(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.archive.picture::<Climb>(caller))
}

/// A fighter's chances on each floor, by simulation
#[poise::command(slash_command)]
async fn odds(
    context: Context<'_>,
    #[description = "Which fighter"]
    #[autocomplete = "fighters"]
    fighter: Option<String>,
    #[description = "With this house rule"] second_breath: Option<bool>,
    #[description = "With this house rule"] old_friends: Option<bool>,
    #[description = "With this house rule"] fading_insight: Option<bool>,
    #[description = "In this style"] style: Option<StyleChoice>,
) -> Outcome {
    let options = ClimbOptions {
        together: None,
        one_floor: Some(false),
        second_breath,
        old_friends,
        fading_insight,
        pace: None,
        style,
    };
    with_sheet::<Climb>(context, fighter, Purpose::Estimate(Payload::of(&options.setup()))).await
}

/// This server's Warlord, champions, highest climbs and fallen
#[poise::command(slash_command)]
async fn hall(context: Context<'_>) -> Outcome {
    serve!(context, |service, caller| service.archive.hall(caller))
}
