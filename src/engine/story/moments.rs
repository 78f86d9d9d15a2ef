//! The moments that belong to a player and ask for no move. Each is a button that anyone may pass by.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::core::ids::UserId;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::draft::Draft;
use crate::engine::journal::{Note, StoryEvent, Words};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::ui::codec::tags;
use crate::ui::form::{FieldId, NARRATION};

/// The second field of an entrance's form.
pub const ANSWER: FieldId = FieldId("answer");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// How one comes in, and what one says to a warning.
    Entrance,
    Meeting,
    LastWords,
    Epilogue,
}

tags!(Moment {
    0 => Entrance,
    1 => Meeting,
    2 => LastWords,
    3 => Epilogue,
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offered {
    pub seat: Seat,
    pub moment: Moment,
}

impl<G: Game> Table<G> {
    /// Each with the person who may tell it.
    fn offers(&self) -> impl Iterator<Item = (UserId, Offered)> {
        let offers = self.play.iter().flat_map(|play| &play.moments);
        offers.filter_map(|offer| Some((self.seating.played_by(offer.seat).holder()?, *offer)))
    }

    fn moments_where(&self, is_wanted: impl Fn(UserId) -> bool) -> Vec<Moment> {
        let wanted = self.offers().filter(|(person, _)| is_wanted(*person));
        wanted.map(|(_, offer)| offer.moment).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Those that are open to anyone, once each.
    pub fn moments(&self) -> Vec<Moment> {
        self.moments_where(|_| true)
    }

    pub fn moments_of(&self, person: UserId) -> Vec<Moment> {
        self.moments_where(|teller| teller == person)
    }

    pub fn offer_to(&self, person: UserId, moment: Moment) -> Result<Offered, Refusal> {
        let own = self.offers().find(|(teller, offer)| *teller == person && offer.moment == moment);
        own.map(|(_, offer)| offer).ok_or_else(|| refusal!(moment_not_yours))
    }
}

impl<G: Game> Draft<G> {
    /// Unless the bot has the seat.
    pub fn offer(&mut self, seat: Seat, moment: Moment) {
        let offer = Offered { seat, moment };
        if let Some(play) = &mut self.table.play
            && self.table.seating.played_by(seat).holder().is_some()
            && !play.moments.contains(&offer)
        {
            play.moments.push(offer);
        }
    }

    /// A seat's moments pass when it moves on, or its fortunes change.
    pub fn pass_moments(&mut self, seat: Seat) {
        if let Some(play) = &mut self.table.play {
            play.moments.retain(|offer| offer.seat != seat);
        }
    }

    pub fn offer_epilogues(&mut self) {
        if let Some(play) = &mut self.table.play {
            play.moments.retain(|offer| offer.moment == Moment::LastWords);
        }
        for person in self.table.seating.players() {
            let own = self.table.played_as_a_player(person).map(Seat::Character);
            let as_foes = (self.table.seating.played_by(G::FOES_SEAT).holder() == Some(person)).then_some(G::FOES_SEAT);
            if let Some(seat) = own.or(as_foes).or_else(|| self.table.seating.seats_of(person).next()) {
                self.offer(seat, Moment::Epilogue);
            }
        }
    }

    /// It stays in the story, unless the move that offered the moment is undone.
    pub fn tell_moment(&mut self, person: UserId, moment: Moment) -> Result<(), Refusal> {
        let offer = self.table.offer_to(person, moment)?;
        let words: Vec<Words> = [NARRATION, ANSWER].into_iter().filter_map(|field| self.take_prose(field)).collect();
        require!(!words.is_empty(), nothing_said);

        self.play_mut()?.moments.retain(|other| *other != offer);
        self.turn_to(offer.seat);
        self.add_to_story(StoryEvent::Table(Note::Told(offer)), words);
        Ok(())
    }
}
