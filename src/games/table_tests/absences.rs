//! When the bot plays for someone who is away.

use super::played::Played;
use super::tables::climb;
use crate::core::durations::DAY;
use crate::core::ids::UserId;
use crate::engine::commands::Change;
use crate::engine::commands::bot::BotAction;
use crate::engine::table::absence::Away;
use crate::engine::table::seating::PlayedBy;
use crate::games::tower::play::moves::Move;
use crate::games::tower::play::pace::Pace;
use crate::games::tower::rules::{Action, Climb};

const ANA: UserId = UserId(0);
const BEN: UserId = UserId(1);
const A_WEEK: Option<Away> = Some(Away { until: 7 * DAY, bot_plays: true });

fn ana_is_away() -> Played<Climb> {
    let mut played = Played::started(climb(1, 2, Pace::DieByDie, false));
    played.set_absence(ANA, A_WEEK);
    assert_eq!(played.up(), BEN);
    played
}

fn is_played_for(played: &Played<Climb>, person: UserId) -> bool {
    played.table.seating.has_seat_played_by(PlayedBy::Autopilot(person))
}

#[test]
fn the_last_one_at_the_table_is_never_played_for() {
    let mut played = ana_is_away();
    played.set_absence(BEN, A_WEEK);
    assert!(!is_played_for(&played, BEN) && !played.table.is_over());
}

#[test]
fn the_bot_stops_playing_for_someone_once_everyone_else_is_out() {
    let mut played = ana_is_away();
    played.play(BEN, Move::Act(Action::Concede));
    assert_eq!(played.up(), ANA);
}

#[test]
fn a_seat_comes_back_on_the_day_or_with_its_player() {
    let mut early = ana_is_away();
    let mut on_the_day = early.clone();
    assert!(is_played_for(&early, ANA));
    early.set_absence(ANA, None);
    on_the_day.now = 7 * DAY;
    on_the_day.commit(&Change::BotAction(BotAction::PlayOn));
    assert!(!is_played_for(&early, ANA) && !is_played_for(&on_the_day, ANA));
}
