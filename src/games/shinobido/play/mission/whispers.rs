//! Words between the GM and one player, which nobody else reads unless the GM puts them in the book.

use super::desk::check_in_a_mission;
use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::{CharacterId, Seat};
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::games::shinobido::play::battle::rulings::place_called;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::form::FieldId;

/// It is not the narration's field, so that words which are refused are never offered for a public post.
pub const PRIVATE: FieldId = FieldId("private");

#[derive(Clone, Debug, PartialEq)]
pub enum Whisper {
    To(CharacterId),
    ToOneCalled(String),
    ToTheGm,
    /// Of the whisper in this entry.
    PutInTheBook(u64),
}

fn to_a_player(context: &mut Context<Shinobido>, place: CharacterId, text: String) -> Result<(), Refusal> {
    let (table, seat) = (context.table(), Seat::Character(place));
    let is_of_the_squad = table.mission().is_some_and(|mission| mission.member(place).is_some());
    let hearer = table
        .seating
        .played_by(seat)
        .holder()
        .filter(|_| is_of_the_squad)
        .ok_or_else(|| refusal!(whisper_has_no_hearer))?;
    context.story().whisper(Seat::Gm, seat, hearer, text);
    Ok(())
}

impl GameCommand<Shinobido> for Whisper {
    /// Only the GM who holds the seat whispers, since only they can be answered.
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        check_in_a_mission(table)?;
        let gm = table.seating.played_by(Seat::Gm).holder().ok_or_else(|| refusal!(mission_bot_is_the_gm))?;
        if !matches!(self, Self::PutInTheBook(_)) {
            table.check_playing()?;
        }
        Ok(if *self == Self::ToTheGm {
            Right::Player
        } else {
            Right::OneOf { people: vec![gm], otherwise: refusal!(gm_only) }
        })
    }

    fn apply(&self, context: &mut Context<Shinobido>, person: UserId) -> Result<(), Refusal> {
        let text = context.take_field(PRIVATE).ok_or_else(|| refusal!(nothing_said));
        match self {
            Self::To(place) => to_a_player(context, *place, text?)?,
            Self::ToOneCalled(name) => {
                let place = place_called(context.table(), name)
                    .ok_or_else(|| refusal!(mission_nobody_called, name = text::echo(name)))?;
                to_a_player(context, place, text?)?;
            }
            Self::ToTheGm => {
                let table = context.table();
                let (own, gm) =
                    table.played_as_a_player(person).zip(table.seating.gm()).ok_or_else(|| refusal!(no_seat))?;
                context.story().whisper(Seat::Character(own), Seat::Gm, gm, text?);
            }
            Self::PutInTheBook(seq) => context.story().disclose(*seq),
        }
        Ok(())
    }
}
