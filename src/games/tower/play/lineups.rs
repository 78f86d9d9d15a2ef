//! **Play the exchange**. A lineup is a side's dice, in the order in which they will be put forward.

use serde::{Deserialize, Serialize};

use super::moves::turn_asking;
use super::pace::Pace;
use super::story::PlayEvent;
use crate::core::choice::best;
use crate::core::refusal::{Refusal, refusal};
use crate::engine::journal::StoryEvent;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::games::tower::rules::saga_advice::order_of_dice;
use crate::games::tower::rules::{ByRole, Climb, ExchangeStage, Fight, Role, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// Places in the pool.
    pub(super) order: Vec<usize>,
}

fn lacks_a_lineup(table: &Table<Climb>, turn: Turn, fight: &Fight, role: Role) -> bool {
    fight[role].pool.unplayed().next().is_some() && table.lineup_of(turn, role).is_none()
}

/// Whether this is a fight between two people who settle whole exchanges, since each die would be a wait for the other.
pub(super) fn is_settled_whole(table: &Table<Climb>, turn: Turn, fight: &Fight) -> bool {
    let wants_it = table.table_state.pace.map_or(table.answers_routine, |pace| pace == Pace::Quick);
    wants_it && Role::BOTH.iter().all(|role| table.is_played_by_a_person(fight[*role].who, turn))
}

/// In such a fight, the side whose lineup is wanted before any die is put forward.
pub fn whose_lineup(table: &Table<Climb>, turn: Turn) -> Option<Role> {
    let fight =
        turn.fight().filter(|fight| fight.stage == ExchangeStage::Put && is_settled_whole(table, turn, fight))?;
    let wanted = [fight.role, fight.role.other()].into_iter().filter(|role| lacks_a_lineup(table, turn, fight, *role));
    let last_mover = table.fight_state(turn).and_then(|state| state.last_mover);
    best(wanted, |role| Some(table.voice(fight[*role].who, turn.fighter())) == last_mover)
}

/// The side that could play the exchange now. One that is hit before it has put a die forward can, too.
pub fn may_play_the_exchange(table: &Table<Climb>, turn: Turn) -> Option<Role> {
    let fight = turn.fight()?;
    let is_under_way = matches!(fight.stage, ExchangeStage::Put | ExchangeStage::Mark { .. });
    whose_lineup(table, turn).or((is_under_way && lacks_a_lineup(table, turn, fight, fight.role)).then_some(fight.role))
}

pub(super) fn play_the_exchange(context: &mut Context<Climb>, seat: Seat) -> Result<(), Refusal> {
    let words = context.story().take_words(seat);
    let turn = turn_asking(context.table(), seat)?;
    let strand = turn.strand();
    let (role, fight) =
        may_play_the_exchange(context.table(), turn).zip(turn.fight()).ok_or_else(|| refusal!(not_now))?;
    let dice = order_of_dice(fight, role);
    let lineup = Lineup { order: dice.iter().map(|die| die.place).collect() };
    let foe = Some(fight[role.other()].who);
    let (by, has_a_hit) = (fight[role].who, dice.iter().any(|die| die.hit));
    let words = words.unwrap_or_else(|| super::story::blow(&mut context.story(), by, has_a_hit));
    context.story().add(StoryEvent::Play(PlayEvent::Planned { by, foe }), Some(words));
    context.turn_state_mut()?.fight_mut(strand).lineups[role] = Some(lineup);
    context.story().post();
    Ok(())
}

/// A lineup lasts for its exchange.
pub(super) fn drop_spent(context: &mut Context<Climb>, challenger: CharacterId) -> Result<(), Refusal> {
    let climb = context.table().rules().ok_or_else(|| refusal!(not_started))?;
    let strand = climb.strand_of(challenger);
    if climb.turn_with(challenger).and_then(Turn::fight).is_none_or(|fight| fight.stage == ExchangeStage::Declare) {
        context.turn_state_mut()?.fight_mut(strand).lineups = ByRole::default();
    }
    Ok(())
}
