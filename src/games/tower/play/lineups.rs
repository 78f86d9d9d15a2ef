//! A lineup is a side's dice in the order in which it will put them forward: Play it out, and the quick pace.

use serde::{Deserialize, Serialize};

use super::moves::turn_asking;
use super::story::PlayEvent;
use crate::core::choice::best;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::journal::StoryEvent;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::game::Strand;
use crate::games::tower::rules::saga_advice::order_of_dice;
use crate::games::tower::rules::{Action, Ask, ByRole, Climb, Die, ExchangeStage, Fight, Role, Turn, policy};
use crate::ui::form::FieldId;

/// The field in which the faces are typed in the order wanted.
pub const FACES: FieldId = FieldId("faces");

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    DieByDie,
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiceOrder {
    HitsFirst,
    MissesFirst,
    /// As typed in the form.
    Own,
    /// Hits first, unless the foe's quirk calls for something else.
    Advised,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// Places in the pool.
    pub(super) order: Vec<usize>,
    /// The player narrated the exchange, so its dice need no lines.
    pub(super) told: bool,
    /// Play it out: plain marks, and the player takes over where they would fall.
    pub(super) plays_out: bool,
}

impl DiceOrder {
    pub fn sort(self, fight: &Fight, role: Role) -> Vec<Die> {
        let mut dice: Vec<Die> = fight[role].pool.unplayed().collect();
        match self {
            Self::HitsFirst => dice.sort_by_key(|die| !die.hit),
            Self::MissesFirst => dice.sort_by_key(|die| die.hit),
            Self::Own | Self::Advised => return order_of_dice(fight, role),
        }
        dice
    }
}

/// At the quick pace, the side whose lineup is wanted before any die is put forward.
pub fn whose_lineup(table: &Table<Climb>, turn: Turn) -> Option<Role> {
    let fight = turn.fight()?;
    if table.table_state.pace != Pace::Quick || fight.stage != ExchangeStage::Put {
        return None;
    }
    let needs_lineup = |role: &Role| {
        let side = &fight[*role];
        let has_dice = side.pool.unplayed().next().is_some();
        has_dice && table.lineup_of(turn, *role).is_none() && table.is_played_by_a_person(side.who, turn)
    };
    let wanted = [fight.role, fight.role.other()].into_iter().filter(needs_lineup);
    let last_mover = table.fight_state(turn).and_then(|state| state.last_mover);
    best(wanted, |role| Some(table.voice(fight[*role].who, turn.fighter())) == last_mover)
}

/// Whether the plain policy's next mark would empty a vital track with nothing left to restore it.
fn mark_is_final(turn: Turn) -> bool {
    let Some(fight) = turn.fight().filter(|fight| fight.stage.ask() == Ask::Mark) else { return false };
    let side = fight.asked();
    let track = policy::mark(fight);
    if side.now[track] != 1 {
        return false;
    }
    let Some(after) = turn.after(Action::Mark(track)) else { return false };
    !after.turn_with(turn.fighter()).is_some_and(|turn| matches!(turn.prompt(), (_, Ask::Fall)))
}

pub fn may_play_out(turn: Turn) -> bool {
    matches!(turn.prompt(), (_, Ask::Put | Ask::Mark)) && !mark_is_final(turn)
}

pub(super) fn play_it_out(context: &mut Context<Climb>, seat: Seat) -> Result<(), Refusal> {
    let turn = turn_asking(context.table(), seat)?;
    require!(whose_lineup(context.table(), turn).is_none() && may_play_out(turn), not_now);
    let fight = turn.fight().ok_or_else(|| refusal!(not_now))?;
    let order = order_of_dice(fight, fight.role).iter().map(|die| die.place).collect();
    let strand = turn.strand();
    let role = fight.role;
    adopt(context, strand, role, Lineup { order, told: false, plays_out: true })
}

fn adopt(context: &mut Context<Climb>, strand: Option<Strand>, role: Role, lineup: Lineup) -> Result<(), Refusal> {
    context.turn_state_mut()?.fight_mut(strand).lineups[role] = Some(lineup);
    context.story().post();
    Ok(())
}

/// The dice in the order of the typed faces; any left out follow as they were.
fn as_typed(mut dice: Vec<Die>, typed: &str) -> Result<Vec<Die>, Refusal> {
    let mut ordered = Vec::new();
    for face in text::fold(typed).chars().filter_map(|c| c.to_digit(10)) {
        let place = dice.iter().position(|die| u32::from(die.face) == face);
        ordered.push(dice.remove(place.ok_or_else(|| refusal!(tower_no_such_face, face = face))?));
    }
    ordered.append(&mut dice);
    Ok(ordered)
}

pub(super) fn line_up(context: &mut Context<Climb>, seat: Seat, dice_order: DiceOrder) -> Result<(), Refusal> {
    let words = context.story().take_words(seat);
    let typed_faces = context.take_field(FACES).unwrap_or_default();
    let turn = turn_asking(context.table(), seat)?;
    let strand = turn.strand();
    let (role, fight) = whose_lineup(context.table(), turn).zip(turn.fight()).ok_or_else(|| refusal!(not_now))?;
    let dice = as_typed(dice_order.sort(fight, role), &typed_faces)?;
    let lineup = Lineup { order: dice.iter().map(|die| die.place).collect(), told: words.is_some(), plays_out: false };
    let planned = PlayEvent::Planned { by: fight[role].who, faces: dice.iter().map(|die| die.face).collect() };
    context.story().add(StoryEvent::Play(planned), words);
    adopt(context, strand, role, lineup)
}

/// A lineup lasts for its exchange; Play it out, only until its side would fall.
pub(super) fn drop_spent(context: &mut Context<Climb>, challenger: CharacterId) -> Result<(), Refusal> {
    let table = context.table();
    let climb = table.rules().ok_or_else(|| refusal!(not_started))?;
    let strand = climb.strand_of(challenger);
    let in_an_exchange = |turn: &Turn| turn.fight().is_some_and(|fight| fight.stage != ExchangeStage::Declare);
    let Some((turn, fight)) =
        climb.turn_with(challenger).filter(in_an_exchange).and_then(|turn| Some((turn, turn.fight()?)))
    else {
        context.turn_state_mut()?.fight_mut(strand).lineups = ByRole::default();
        return Ok(());
    };
    let role = fight.role;
    let plays_out = table.lineup_of(turn, role).is_some_and(|lineup| lineup.plays_out);
    if plays_out && (fight.stage.ask() == Ask::Fall || mark_is_final(turn)) {
        context.turn_state_mut()?.fight_mut(strand).lineups[role] = None;
    }
    Ok(())
}
