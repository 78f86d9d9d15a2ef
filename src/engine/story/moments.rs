//! Offering a player a moment to tell, and what becomes of the offer.

use super::Story;
use crate::engine::rules::Seat;
use crate::engine::table::game::Game;
use crate::engine::table::moment::{Moment, Offer};

impl<G: Game> Story<'_, G> {
    /// Offers a moment to whoever holds this seat, unless the bot does.
    pub fn offer(&mut self, seat: Seat, moment: Moment) {
        let offer = Offer { seat, moment, event: None, strand: None };
        let table = &mut self.draft.table;
        if let Some(play) = &mut table.play
            && table.seating.played_by(seat).holder().is_some()
            && !play.moments.contains(&offer)
        {
            play.moments.push(offer);
        }
    }

    /// Withdraws the moments that no longer fit a seat whose fortunes have changed. An event stays on offer.
    pub fn withdraw_moments(&mut self, seat: Seat) {
        if let Some(play) = &mut self.draft.table.play {
            play.moments.retain(|offer| offer.seat != seat || offer.event.is_some());
        }
    }

    /// Takes away and returns all that is on offer to a seat that moves on.
    pub(in crate::engine) fn pass_moments(&mut self, seat: Seat) -> Vec<Offer<G::PlayEvent>> {
        let offers = self.draft.table.play.iter_mut().map(|play| &mut play.moments);
        offers.flat_map(|offers| offers.extract_if(.., |offer| offer.seat == seat)).collect()
    }

    /// Offers each player an epilogue, as the game ends. Last words and events stay on offer.
    pub(in crate::engine) fn offer_epilogues(&mut self) {
        if let Some(play) = &mut self.draft.table.play {
            play.moments.retain(|offer| offer.moment == Moment::LastWords || offer.event.is_some());
        }
        for person in self.table().seating.players() {
            let table = self.table();
            let own = table.played_as_a_player(person).map(Seat::Character);
            let as_foes = (table.seating.played_by(G::FOES_SEAT).holder() == Some(person)).then_some(G::FOES_SEAT);
            if let Some(seat) = own.or(as_foes).or_else(|| table.seating.seats_of(person).next()) {
                self.offer(seat, Moment::Epilogue);
            }
        }
    }
}
