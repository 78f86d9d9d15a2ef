//! `/tower`

use super::fighter::fighters;
use super::{Context, Outcome, serve};
use crate::games::tower::play::{Pace, Setup};
use crate::games::tower::rules::{Climb, HouseRule};
use crate::ui::codec::Tail;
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

/// The options are in the order of `HouseRule::ALL`.
pub(super) fn chosen_rules(options: [Option<bool>; 4]) -> Vec<(HouseRule, bool)> {
    HouseRule::ALL.into_iter().zip(options).filter_map(|(rule, on)| Some((rule, on?))).collect()
}

fn setup(house_rules: [Option<bool>; 4], pace: Option<PaceChoice>) -> Setup {
    Setup { house_rules: chosen_rules(house_rules), pace: pace.map(Pace::from) }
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
) -> Outcome {
    let setup = setup([None, second_breath, old_friends, fading_insight], pace);
    serve!(context, |desk, caller| desk.enter(caller, fighter.as_deref(), setup))
}

/// Open a lobby for a group climb, or for a climb against a person
#[poise::command(slash_command)]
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
) -> Outcome {
    let setup = setup([one_floor, second_breath, old_friends, fading_insight], pace);
    serve!(context, |desk, caller| desk.open_lobby(caller, fighter.as_deref(), setup))
}

/// A picture of the tower in this thread's game
#[poise::command(slash_command)]
async fn map(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.map(caller))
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
) -> Outcome {
    let purpose = Purpose::Estimate(Tail::of(&setup([Some(false), second_breath, old_friends, fading_insight], None)));
    serve!(context, |desk, caller| desk.with_sheet::<Climb>(caller, fighter.as_deref(), &purpose))
}

/// This server's Warlord, champions, highest climbs and fallen
#[poise::command(slash_command)]
async fn hall(context: Context<'_>) -> Outcome {
    serve!(context, |desk, caller| desk.hall(caller, None))
}
