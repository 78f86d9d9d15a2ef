//! A bond with a squadmate: writing one, and calling on it once a mission.

use super::state::{Bond, career_mut};
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::text;
use crate::engine::journal::StoryEvent;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::form::FieldId;

pub const BOND: FieldId = FieldId("bond");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bonding {
    /// In the place of any bond that the shinobi has.
    Write(CharacterId),
    CallOn,
}

impl Table<Shinobido> {
    /// There are none until the squad has had a mission together.
    pub fn mates_to_bond_with(&self, place: CharacterId) -> Vec<CharacterId> {
        let has_a_past = self.career(place).and(self.campaign()).is_some_and(|campaign| campaign.missions > 0);
        let squad = self.mission().filter(|_| has_a_past).into_iter().flat_map(|mission| mission.squad());
        squad
            .filter(|mate| !mate.has_left && mate.place != place && self.career(mate.place).is_some())
            .map(|mate| mate.place)
            .collect()
    }

    /// The squadmate whom this shinobi could call on for the roll that they are about to make.
    pub fn mate_to_call_on(&self, place: CharacterId) -> Option<CharacterId> {
        let bond = self.career(place).filter(|career| !career.has_called_on_the_bond)?.bond.as_ref()?;
        let has_a_turn = self.battle().is_some_and(|battle| battle.yet_to_act().any(|up| up == place));
        let has_a_roll = has_a_turn || self.mission()?.check_of(place).is_some();
        self.mates_to_bond_with(place)
            .into_iter()
            .find(|mate| has_a_roll && self.seating.sheet(*mate) == Some(bond.with))
    }
}

impl GameCommand<Shinobido> for Bonding {
    fn right(&self, _: &Table<Shinobido>) -> Result<Right, Refusal> {
        Ok(Right::Player)
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let table = context.table();
        let by = table.played_as_a_player(person).ok_or_else(|| refusal!(no_seat))?;
        match *self {
            Self::Write(with) => {
                require!(table.mates_to_bond_with(by).contains(&with), mission_not_in_squad);
                let sheet = table.seating.sheet(with).ok_or_else(|| refusal!(mission_not_in_squad))?;
                let typed = context.take_field(BOND).ok_or_else(|| refusal!(nothing_said))?;
                let text = text::line(&typed, phrase!(field_bond), text::DETAIL)?;
                context.turn_state_mut()?;
                let words = context.story().keep_label(text.clone());
                career_mut(context, by)?.bond = Some(Bond { with: sheet, words: Authored { by: person, text } });
                context.story().add(StoryEvent::Play(PlayEvent::Bonded { by, with }), Some(words));
            }
            Self::CallOn => {
                let with = table.mate_to_call_on(by).ok_or_else(|| refusal!(campaign_no_bond_to_call_on))?;
                context.turn_state_mut()?.battle.emboldened.push(by);
                career_mut(context, by)?.has_called_on_the_bond = true;
                let words = context.story().take_words(Seat::Character(by));
                context.story().add(StoryEvent::Play(PlayEvent::CalledOn { by, with }), words);
            }
        }
        context.story().post();
        Ok(())
    }
}
