//! Answering prompts ahead of time: Play it out, the quick pace's plans, and standing orders.
//! All three choose among the rules' own choices.

use serde::{Deserialize, Serialize};

use super::PlayEvent;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Show, StoryEvent};
use crate::engine::rules::{Rules, Seat};
use crate::engine::table::{Play, Table};
use crate::games::tower::rules::{Action, Ask, Climb, Die, Fight, Role, Stage, Track, policy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    DieByDie,
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiceOrder {
    HitsFirst,
    MissesFirst,
    /// As typed in the form.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    Ask,
    Advised,
    KungFu,
    Chi,
    Higher,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AtFall {
    Ask,
    Insight,
    InsightThenDrive,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Mark(Marking),
    Fall(AtFall),
}

impl Marking {
    pub const ALL: [Self; 5] = [Self::Ask, Self::Advised, Self::KungFu, Self::Chi, Self::Higher];
}

impl AtFall {
    pub const ALL: [Self; 3] = [Self::Ask, Self::Insight, Self::InsightThenDrive];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Places in the pool.
    order: Vec<usize>,
    /// The player narrated the exchange, so its dice need no lines.
    pub(super) told: bool,
    /// Play it out: plain marks, and the player takes over where they would fall.
    plays_out: bool,
}

impl DiceOrder {
    pub fn sort(self, fight: &Fight, role: Role) -> Vec<Die> {
        let mut dice: Vec<Die> = fight[role].pool.unplayed().collect();
        dice.sort_by_key(|die| die.hit == (self == Self::MissesFirst));
        dice
    }
}

impl Table<Climb> {
    /// At the quick pace, the side whose plan is wanted before any die is put forward.
    pub fn planner(&self) -> Option<Role> {
        let Play { rules, turn_state } = self.play.as_ref()?;
        let fight = rules.fight().filter(|fight| self.table_state.pace == Pace::Quick && fight.stage == Stage::Put)?;
        let unplanned = [fight.role, fight.role.other()].into_iter().filter(|role| {
            let side = &fight[*role];
            turn_state.plans[*role as usize].is_none()
                && self.is_person(side.who)
                && side.pool.unplayed().next().is_some()
        });
        crate::engine::rules::best(unplanned, |role| Some(self.voice(fight[*role].who)) == turn_state.at_hand)
    }

    /// The rule by which a seat's hits are marked. The quick pace would not be quick if it asked.
    pub fn marking(&self, seat: Seat) -> Marking {
        let mut orders = self.seat(seat).into_iter().flat_map(|state| &state.orders);
        let given = orders.find_map(|order| if let Order::Mark(marking) = order { Some(*marking) } else { None });
        given.unwrap_or(if self.table_state.pace == Pace::Quick { Marking::Advised } else { Marking::Ask })
    }
}

/// Whether the plain policy's next mark would empty a vital track with nothing left to restore it.
fn mark_is_final(climb: &Climb) -> bool {
    let Some(side) = climb.fight().filter(|fight| fight.stage.ask() == Ask::Mark).map(Fight::asked) else {
        return false;
    };
    let mut after = climb.clone();
    let marked =
        after.apply(side.who.seat(), &Action::Mark(policy::mark(side)), &mut crate::core::dice::Simulated::new(0));
    side.now[policy::mark(side)] == 1 && marked.is_ok() && !matches!(after.prompt(), Some((_, Ask::Fall)))
}

pub fn may_play_out(climb: &Climb) -> bool {
    matches!(climb.prompt(), Some((_, Ask::Put | Ask::Mark))) && !mark_is_final(climb)
}

pub(super) fn play_it_out(draft: &mut Draft<Climb>) -> Result<(), Refusal> {
    require!(draft.table.planner().is_none(), not_now);
    let Play { rules, turn_state } = draft.play_mut()?;
    let fight = rules.fight().filter(|_| may_play_out(rules)).ok_or_else(|| refusal!(not_now))?;
    let order = DiceOrder::HitsFirst.sort(fight, fight.role).iter().map(|die| die.place).collect();
    turn_state.plans[fight.role as usize] = Some(Plan { order, told: false, plays_out: true });
    draft.show(Show::Post);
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

pub(super) fn plan(draft: &mut Draft<Climb>, ordering: DiceOrder) -> Result<(), Refusal> {
    let role = draft.table.planner().ok_or_else(|| refusal!(not_now))?;
    let (words, faces) = (draft.prose(), draft.field().unwrap_or_default());
    let Play { rules, turn_state } = draft.play_mut()?;
    let fight = rules.fight().ok_or_else(|| refusal!(not_now))?;
    let dice = as_typed(ordering.sort(fight, role), &faces)?;
    let order = dice.iter().map(|die| die.place).collect();
    turn_state.plans[role as usize] = Some(Plan { order, told: words.is_some(), plays_out: false });
    let planned = PlayEvent::Planned { by: fight[role].who, faces: dice.iter().map(|die| die.face).collect() };
    draft.add_to_story(StoryEvent::Play(planned), words);
    draft.show(Show::Post);
    Ok(())
}

/// A plan lasts for its exchange; Play it out, only until its side would fall.
pub(super) fn drop_spent_plans(play: &mut Play<Climb>) {
    let Some(fight) = play.rules.fight().filter(|fight| fight.stage != Stage::Declare) else {
        play.turn_state.plans = [None, None];
        return;
    };
    play.turn_state.plans[fight.role as usize]
        .take_if(|plan| plan.plays_out && (fight.stage.ask() == Ask::Fall || mark_is_final(&play.rules)));
}

pub(super) fn standing(table: &Table<Climb>, seat: Seat) -> Option<(Action, Agent)> {
    let Play { rules, turn_state } = table.play.as_ref()?;
    let fight = rules.fight().filter(|_| !turn_state.scene_due && table.planner().is_none())?;
    let (side, plan) = (fight.asked(), turn_state.plans[fight.role as usize].as_ref());
    let agent = if plan.is_some() || table.table_state.pace == Pace::Quick { Agent::Plan } else { Agent::Orders };
    match fight.stage.ask() {
        Ask::Put => {
            plan?.order.iter().map(|place| Action::Put(*place)).find(|put| rules.allows(put)).map(|put| (put, agent))
        }
        Ask::Mark => {
            let higher = if side.now.chi > side.now.kung_fu { Track::Chi } else { Track::KungFu };
            let track = match table.marking(seat) {
                _ if plan.is_some_and(|plan| plan.plays_out) => policy::mark(side),
                Marking::Ask => return None,
                Marking::Advised => return table.advice().map(|mark| (mark, agent)),
                Marking::KungFu => Track::KungFu,
                Marking::Chi => Track::Chi,
                Marking::Higher => higher,
            };
            // No rule of marking fells its player while another box would do.
            let safe = side.now[track] > 1 || side.now.insight > 0 || side.now[higher] == 1;
            Some((Action::Mark(if safe { track } else { higher }), agent))
        }
        Ask::Fall => {
            let orders = &table.seat(seat)?.orders;
            let allowed = [(AtFall::Insight, 2), (AtFall::InsightThenDrive, 3)];
            let (_, rescues) = allowed.into_iter().find(|(order, _)| orders.contains(&Order::Fall(*order)))?;
            policy::RESCUES[..rescues].iter().find(|rescue| rules.allows(rescue)).map(|rescue| (*rescue, Agent::Orders))
        }
        _ => None,
    }
}
