//! Foes whose names or numbers the GM hides, until they are revealed.

use serde::{Deserialize, Serialize};

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, plain, refusal};
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{ByCharacter, CharacterId};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::Shinobido;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hidden {
    pub name: bool,
    pub numbers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Veil {
    pub place: CharacterId,
    /// The cast has a mask's name in its place.
    pub true_name: Option<String>,
    /// Whose sheet has that name.
    pub owner: Option<UserId>,
    pub hides_numbers: bool,
}

/// The story before the entry `at` keeps the mask's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unmasked {
    place: CharacterId,
    at: u64,
    mask: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Veiling {
    /// For the foes who are added from now on.
    Hide(Hidden),
    Reveal(CharacterId),
}

impl Table<Shinobido> {
    /// Nothing is hidden once the game is over, but for a name that was never told.
    pub fn veil_of(&self, place: CharacterId) -> Option<&Veil> {
        self.table_state
            .battle
            .veils
            .iter()
            .find(|veil| veil.place == place && !self.is_over() && self.has_entered(place))
    }

    /// With the masks that have come off since this entry. None if there are none.
    pub fn masked_as_at(&self, entry: u64) -> Option<Self> {
        let mut earlier = None;
        for Unmasked { place, mask, .. } in self.table_state.battle.unmasked.iter().filter(|each| each.at > entry) {
            let table = earlier.get_or_insert_with(|| self.clone());
            let true_name = Some(std::mem::replace(&mut table.cast[*place].sheet.name, mask.clone()));
            table.table_state.battle.veils.push(Veil { place: *place, true_name, owner: None, hides_numbers: false });
        }
        earlier
    }

    pub fn hides_numbers_of(&self, place: CharacterId) -> bool {
        self.veil_of(place).is_some_and(|veil| veil.hides_numbers)
    }

    /// Any chance or sum in a battle with such a foe could give their numbers away.
    pub fn hides_numbers_at_hand(&self) -> bool {
        let has_veils = !self.table_state.battle.veils.is_empty();
        has_veils
            && self.rules().is_some_and(|rules| rules.at_hand().into_iter().any(|place| self.hides_numbers_of(place)))
    }
}

/// The name under which the next foe comes in.
pub(super) fn draw_over(context: &mut Context<Shinobido>, name: &str, owner: Option<UserId>) -> String {
    let place = context.table().cast.next_id();
    let has_a_gm = context.table().seating.has_a_seated_gm();
    let setup = &mut context.table_state_mut().battle;
    let hidden = if has_a_gm { setup.hidden } else { Hidden::default() };
    if hidden != Hidden::default() {
        setup.veils.push(Veil {
            place,
            true_name: hidden.name.then(|| name.to_owned()),
            owner,
            hides_numbers: hidden.numbers,
        });
    }
    context.table().free_name(&if hidden.name { plain!(veiled_name) } else { name.to_owned() })
}

impl GameCommand<Shinobido> for Veiling {
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        table.check_playing()?;
        table.mode().gms_right(table)
    }

    fn apply(&self, context: &mut Context<Shinobido>, _: UserId) -> Result<(), Refusal> {
        match *self {
            Self::Hide(hidden) => context.table_state_mut().battle.hidden = hidden,
            Self::Reveal(place) => {
                let veil = context.table().veil_of(place).cloned().ok_or_else(|| refusal!(veil_is_lifted))?;
                context.table_state_mut().battle.veils.retain(|other| other.place != place);
                if let Some(name) = &veil.true_name {
                    let (name, at) = (context.table().free_name(name), context.table().version());
                    let mask = std::mem::replace(&mut context.cast_mut()[place].sheet.name, name);
                    context.table_state_mut().battle.unmasked.push(Unmasked { place, at, mask });
                }
                context.story().add(
                    StoryEvent::Play(PlayEvent::Revealed { whom: place, by_name: veil.true_name.is_some() }),
                    None,
                );
                context.story().post();
            }
        }
        Ok(())
    }
}
