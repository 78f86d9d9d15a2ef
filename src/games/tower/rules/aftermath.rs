//! What a fight leaves behind: wounds, falls, cleared floors and the throne.

use super::state::Throne;
use super::turn::Phase;
use super::{Climb, Combatant, Event, Fight, HouseRule, Quirk, Role, Status, Track};
use crate::engine::rules::CharacterId;

/// How a fight ended for its loser.
pub(super) enum Defeat {
    Fell { further_hits: u8 },
    KnockedThrough { floors: u8 },
}

impl Climb {
    /// Closes the fight, and writes its wounds to those who keep them.
    fn leave_fight(&mut self) -> Fight {
        let Phase::Fight(fight) = std::mem::replace(&mut self.in_hand_mut().phase, Phase::Move) else {
            unreachable!("only a fight can be left")
        };
        for side in Role::BOTH.map(|role| &fight[role]) {
            match side.who {
                Combatant::Fighter(fighter) => self.fighters[fighter].now = side.now,
                Combatant::Warlord if !self.is_among_friends() => {
                    // Mirroring only keeps him from using his Gu.
                    let gu = match self.warlord() {
                        Some((_, unused)) if fight.has(Quirk::Mirroring) => unused,
                        _ => side.gu,
                    };
                    self.throne = Throne::Warlord { now: side.now, gu };
                }
                _ => {}
            }
        }
        *fight
    }

    pub(super) fn flee(&mut self, events: &mut Vec<Event>) {
        let fighter = self.in_hand().fighter();
        self.leave_fight();
        events.push(Event::Fled(fighter));
        if self.is_group() {
            self.fighters[fighter].floor -= 1;
        } else {
            self.fighters[fighter].status = Status::Left;
        }
        self.end_idle_turn(events);
    }

    pub(super) fn end_fight(&mut self, loser: Role, defeat: Defeat, events: &mut Vec<Event>) {
        let challenger = self.in_hand().fighter();
        let fight = self.leave_fight();
        let winner = fight[loser.other()].who;
        let loser = fight[loser].who;
        match (loser.fighter(), defeat) {
            (Some(fighter), Defeat::Fell { further_hits }) => self.fall(fighter, winner, further_hits, events),
            (Some(fighter), Defeat::KnockedThrough { floors }) => {
                let dropped = &mut self.fighters[fighter];
                dropped.floor = dropped.floor.saturating_sub(floors);
                dropped.thrown_by_warlord |= winner == Combatant::Warlord;
                events.push(Event::Dropped { fighter, floor: dropped.floor });
            }
            (None, defeat) => {
                if let Defeat::Fell { .. } = defeat {
                    events.push(Event::Beaten { foe: loser, by: challenger });
                }
                self.undead.retain(|(_, dead)| Combatant::Undead(*dead) != loser);
                self.clear_floor(challenger, events);
            }
        }
        if let (Some(winner), Some(loser)) = (winner.fighter(), loser.fighter()) {
            self.fighters[winner].beaten.push(loser);
            if let Throne::Champion { fighter, .. } = &mut self.throne {
                *fighter = winner;
            }
        }
        let is_one_fight_a_turn = self.plays_with(HouseRule::OneFloor) || self.is_together() || !self.warlord_lives();
        if !self.is_standing(challenger) || fight.winded || is_one_fight_a_turn {
            self.end_turn(events);
        }
    }

    fn fall(&mut self, place: CharacterId, by: Combatant, further_hits: u8, events: &mut Vec<Event>) {
        let fighter = &mut self.fighters[place];
        let mut hits = further_hits;
        for track in Track::all() {
            let marked = hits.min(fighter.now[track]);
            fighter.now[track] -= marked;
            hits -= marked;
        }
        let dead = fighter.now.total() == 0;
        fighter.status = if dead { Status::Dead } else { Status::Broken };
        let floor = fighter.cleared.max(1);
        events.push(Event::Fell { fighter: place, by, further_hits, dead });
        if dead && self.warlord_lives() && !self.is_among_friends() {
            self.undead.retain(|(post, _)| *post != floor);
            self.undead.push((floor, place));
            events.push(Event::Rose { fighter: place, floor });
        }
    }

    fn clear_floor(&mut self, fighter: CharacterId, events: &mut Vec<Event>) {
        let floor = self.fighters[fighter].floor;
        self.fighters[fighter].cleared = floor;
        self.fighters[fighter].stairs = None;
        events.push(Event::Cleared { fighter, floor });
        let is_the_top = floor == self.top();
        if !is_the_top {
            self.second_breath(fighter, events);
        }
        // Among friends, both of these wait for the end of the round.
        if !self.is_among_friends() {
            if is_the_top { self.crown(fighter, events) } else { self.lend_a_hand(fighter, events) }
        }
    }

    fn crown(&mut self, slayer: CharacterId, events: &mut Vec<Event>) {
        if self.is_together() {
            self.throne = Throne::Empty { slayer };
            return;
        }
        self.end_the_race(slayer, events);
        let unasked = self.standing_after(slayer).filter(|other| *other != slayer).collect();
        self.throne = Throne::Champion { fighter: slayer, unasked };
    }

    pub(super) fn end_the_race(&mut self, slayer: CharacterId, events: &mut Vec<Event>) {
        let too_low: Vec<CharacterId> =
            self.standing_after(slayer).filter(|other| self.fighters[*other].cleared < self.last_landing()).collect();
        for fighter in too_low {
            self.fighters[fighter].status = Status::Left;
            events.push(Event::LostTheRace(fighter));
        }
    }
}
