//! Shinobido at a table: sides, foes, latecomers, Bravos, the GM's modifier and lasting wounds.

mod between;
pub mod content;
mod free_action;
mod sheet;

use serde::{Deserialize, Serialize};

use super::rules::{
    Action, Ask, Attack, Battle, Entrant, Event, MOST_SHINOBI, Means, Newcomer, Pending, TechniqueKind, policy,
};
use crate::core::ids::Caller;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::core::words::plain;
use crate::engine::draft::Draft;
use crate::engine::game::{Game, Legacy};
use crate::engine::journal::{Agent, Entry, Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::engine::table::Table;

pub use free_action::{FreeAction, Side, modifier};
pub use sheet::Edit;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnState {
    /// The GM's, for the roll of the present turn.
    pub modifier: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayEvent {
    Modifier { whom: usize, modifier: i8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warding {
    Ask,
    Never,
    Advised,
    /// With this technique, whenever it can be paid for.
    With(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surging {
    Ask,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Ward(Warding),
    Surge(Surging),
}

impl Table<Battle> {
    pub fn modifier(&self) -> i8 {
        self.play.as_ref().map_or(0, |play| play.turn_state.modifier)
    }
}

impl Game for Battle {
    const MOST_CHARACTERS: usize = MOST_SHINOBI;
    const FOES_SEAT: Seat = Seat::Gm;
    type Move = Action;
    type FreeAction = FreeAction;
    type PlayEvent = PlayEvent;
    type TurnState = TurnState;
    type TableState = ();
    type Order = Order;

    fn entered(table: &Table<Self>) -> usize {
        table.rules().map_or(table.cast.len(), |battle| battle.shinobi().len())
    }

    fn check_latecomer(&self) -> Result<(), Refusal> {
        self.check_room()
    }

    fn arrive(draft: &mut Draft<Self>, place: usize) -> Result<(), Refusal> {
        draft.table.cast[place].late = true;
        draft.step(Seat::Character(place), &Action::Join(Newcomer::at(&draft.table.cast, place)))?;
        draft.play_mut()?.turn_state.modifier = 0;
        Ok(())
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
        // Whatever a button says, the modifier is the GM's.
        let modifier = std::mem::take(&mut draft.play_mut()?.turn_state.modifier);
        let action = match *chosen {
            Action::Attack(attack) => Action::Attack(Attack { modifier, ..attack }),
            Action::Stunt { attribute, specialty, .. } => Action::Stunt { attribute, specialty, modifier },
            _ => chosen.clone(),
        };
        draft.step(seat, &action)
    }

    fn free_action(draft: &mut Draft<Self>, caller: &Caller, free_action: &FreeAction) -> Result<(), Refusal> {
        free_action::apply(draft, caller, *free_action)
    }

    fn tell(draft: &mut Draft<Self>, event: Event) {
        let pool = match event {
            Event::Attacked { attack: Attack { means: Means::BareHands, .. }, .. } => "attack",
            Event::Attacked { attack: Attack { means: Means::Technique(slot), .. }, by, .. } => {
                if draft.table.cast[by].sheet.techniques[slot].art.kind == TechniqueKind::Ambush {
                    "ambush"
                } else {
                    "strike"
                }
            }
            Event::Attacked { .. } => "weapon",
            Event::Warded { .. } => "ward",
            Event::Charged { .. } => "charge",
            Event::Stunt { .. } => "stunt",
            Event::Surged { .. } => "surge",
            Event::Withdrew(_) => "withdraw",
            Event::Joined { .. } => "join",
            _ => return draft.add_to_story(StoryEvent::Rules(event), None),
        };
        let words = draft.prose().unwrap_or_else(|| draft.table.dealer.deal(pool, content::lines(pool)));
        draft.add_to_story(StoryEvent::Rules(event), Some(words));
        draft.show(Show::Post);
    }

    fn bot_move(table: &Table<Self>, _seat: Seat) -> Option<Action> {
        policy::sensible(table.rules()?)
    }

    fn quit_move(table: &Table<Self>) -> Option<Action> {
        table.rules()?.allows(&Action::Withdraw).then_some(Action::Withdraw)
    }

    fn standing_move(table: &Table<Self>, seat: Seat) -> Option<(Action, Agent)> {
        let battle = table.rules()?;
        let answer = |order: &Order| match (battle.pending(), *order) {
            (Pending::Answer(_), Order::Ward(Warding::Advised)) => policy::sensible(battle),
            (Pending::Answer(_), Order::Ward(Warding::With(slot))) if battle.allows(&Action::Ward(slot)) => {
                Some(Action::Ward(slot))
            }
            (Pending::Answer(_), Order::Ward(Warding::Never | Warding::With(_)))
            | (Pending::Fall { .. }, Order::Surge(Surging::Never)) => Some(Action::Accept),
            (Pending::Fall { .. }, Order::Surge(Surging::Always)) => Some(Action::Surge),
            _ => None,
        };
        table.seat(seat)?.orders.iter().find_map(answer).map(|action| (action, Agent::Orders))
    }

    fn orders(table: &Table<Self>, seat: Seat) -> Vec<Vec<Order>> {
        let Seat::Character(place) = seat else { return Vec::new() };
        let wards = table.cast[place]
            .sheet
            .techniques
            .iter()
            .enumerate()
            .filter(|(_, each)| each.art.kind == TechniqueKind::Ward);
        let warding = [Warding::Ask, Warding::Advised, Warding::Never]
            .into_iter()
            .chain(wards.map(|(slot, _)| Warding::With(slot)));
        vec![
            warding.map(Order::Ward).collect(),
            [Surging::Ask, Surging::Always, Surging::Never].map(Order::Surge).to_vec(),
        ]
    }

    fn is_small_prompt(table: &Table<Self>) -> bool {
        matches!(table.rules().and_then(Battle::prompt), Some((_, Ask::Answer | Ask::Fall)))
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let what = serde_json::from_value(what.into()).map_err(|_| refusal!(shinobi_correctable))?;
        Ok(Action::Correct { whose, what, value })
    }

    /// Only the wounds taken here are added, so two battles at once both count.
    fn legacy(table: &Table<Self>, _: &Entry<Self>) -> Legacy {
        let taken = table.rules().into_iter().flat_map(Battle::shinobi).filter_map(|each| {
            let (sheet, _) = table.seat(Seat::Character(each.place))?.sheet?;
            Some((sheet, each.lethal.saturating_sub(each.sheet.lethal))).filter(|(_, wounds)| *wounds > 0)
        });
        Legacy { hall: Vec::new(), wounds: taken.collect() }
    }

    fn anonymise(table: &mut Table<Self>, place: usize, name: String) {
        let sheet = &mut table.cast[place].sheet;
        sheet.name = name;
        let named = |label: String, slot: usize| format!("{label} {}", slot + 1);
        sheet.specialties.iter_mut().enumerate().for_each(|(slot, each)| *each = named(plain!(field_specialty), slot));
        sheet.weapons.iter_mut().enumerate().for_each(|(slot, each)| each.name = named(plain!(field_weapon), slot));
        sheet
            .techniques
            .iter_mut()
            .enumerate()
            .for_each(|(slot, each)| each.name = named(plain!(field_technique), slot));
    }

    /// A script names weapons and techniques, so those of one sheet must differ.
    fn script_cast(table: &Table<Self>) -> Vec<Entrant> {
        let mut cast = table.cast.clone();
        for Entrant { sheet, .. } in &mut cast {
            text::make_distinct(sheet.weapons.iter_mut().map(|each| &mut each.name));
            text::make_distinct(sheet.techniques.iter_mut().map(|each| &mut each.name));
        }
        cast
    }
}
