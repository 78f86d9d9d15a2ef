//! A duel of three exchanges, one a round, between two rivals or among all who would have the throne.
//!
//! The rules never hold a secret: a duellist only says that they are ready, and the clash brings every gambit at once.

use serde::{Deserialize, Serialize};

use crate::core::choice::best;
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;
use crate::games::tower::rules::turn::Phase;
use crate::games::tower::rules::{Climb, Combatant, Event, MOST_FIGHTERS, Status, TechniqueId, Turn};

/// One for each of a fighter's techniques.
pub const EXCHANGES: u8 = 3;
pub const HONOUR_OF_A_RIVALRY: u8 = 3;

/// Each beats the next, and the last beats the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Gambit {
    Strike,
    Feint,
    Guard,
}

/// By place in the cast. A duellist with none trusts to instinct, and a die chooses.
pub type Gambits = [Option<Gambit>; MOST_FIGHTERS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// In the order of play.
    pub duellists: Vec<Duellist>,
    /// From 1.
    pub exchange: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duellist {
    pub fighter: CharacterId,
    pub hits: u8,
    pub is_ready: bool,
}

/// One duellist's part in an exchange.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub technique: TechniqueId,
    pub gambit: Gambit,
    pub faces: Vec<u8>,
    pub hits_on: u8,
    /// The hits that their gambit has won them.
    pub read: u8,
    /// In the whole duel.
    pub hits_so_far: u8,
}

impl Gambit {
    pub fn beats(self) -> Self {
        match self {
            Self::Strike => Self::Feint,
            Self::Feint => Self::Guard,
            Self::Guard => Self::Strike,
        }
    }

    fn by_instinct(face: u8) -> Self {
        match face {
            1 | 2 => Self::Strike,
            3 | 4 => Self::Feint,
            _ => Self::Guard,
        }
    }

    /// Whether it beats more of these than beat it.
    fn prevails(self, all: &[Self]) -> bool {
        all.iter().filter(|other| self.beats() == **other).count()
            > all.iter().filter(|other| other.beats() == self).count()
    }
}

impl Blow {
    fn hits(&self) -> u8 {
        self.faces.iter().filter(|face| **face <= self.hits_on).count() as u8 + self.read
    }
}

impl Duel {
    fn between(fighters: &[CharacterId]) -> Self {
        let duellists = fighters.iter().map(|&fighter| Duellist { fighter, hits: 0, is_ready: false }).collect();
        Self { duellists, exchange: 1 }
    }

    pub fn fighters(&self) -> impl Iterator<Item = CharacterId> + Clone {
        self.duellists.iter().map(|each| each.fighter)
    }

    fn has(&self, fighter: CharacterId) -> bool {
        self.fighters().any(|each| each == fighter)
    }
}

impl Climb {
    pub fn duel_of(&self, fighter: CharacterId) -> Option<&Duel> {
        self.duels.iter().find(|duel| duel.has(fighter))
    }

    pub fn duellist_at(&self, fighter: CharacterId) -> Option<&Duellist> {
        self.duel_of(fighter)?.duellists.iter().find(|each| each.fighter == fighter)
    }

    /// The first duel in which everyone is ready. Its round waits for its `Clash`.
    pub fn clash_due(&self) -> Option<&Duel> {
        self.duels.iter().find(|duel| duel.duellists.iter().all(|each| each.is_ready))
    }

    /// The technique of a duellist's next roll, its dice, and the highest face that hits.
    pub(crate) fn next_blow(&self, duel: &Duel, fighter: CharacterId) -> (TechniqueId, u8, u8) {
        let technique = TechniqueId { owner: fighter, slot: usize::from(duel.exchange - 1) };
        let (levels, bonus) = (self.fighters[fighter].levels.get(), self.bonus(Some(technique)));
        // Rivals keep their gifts for the guards, and their honour for the throne.
        let own = if self.warlord_lives() { levels.kung_fu } else { self.with_gifts(fighter, levels.kung_fu) };
        let honour = if self.warlord_lives() || duel.exchange < EXCHANGES { 0 } else { self.fighters[fighter].honour };
        (technique, own + bonus.kung_fu + honour, (levels.chi + bonus.chi).min(6))
    }

    /// The hits that a gambit which prevails wins for this fighter.
    pub(crate) fn insight_in_a_duel(&self, technique: TechniqueId) -> u8 {
        self.fighters[technique.owner].levels.get().insight + self.bonus(Some(technique)).insight
    }

    pub(super) fn begin_duel(&mut self, contenders: Vec<CharacterId>, events: &mut Vec<Event>) {
        self.duels = vec![Duel::between(&contenders)];
        events.push(Event::Duelling { duellists: contenders, exchange: 1, for_the_throne: true });
    }

    /// As a round begins. Rivals' exchanges come before the last three guards.
    pub(super) fn carry_on_rivalries(&mut self, events: &mut Vec<Event>) {
        if !self.warlord_lives() {
            return;
        }
        for duel in std::mem::take(&mut self.duels) {
            let standing: Vec<CharacterId> = duel.fighters().filter(|each| self.is_standing(*each)).collect();
            match standing[..] {
                [] => {}
                [survivor] => self.settle_rivalry(&duel, survivor, events),
                _ => self.duels.push(duel),
            }
        }
        let mut free: Vec<CharacterId> = self.standing().collect();
        free.retain(|fighter| self.fighters[*fighter].cleared + EXCHANGES == self.last_landing());
        while !free.is_empty() {
            let one = free.remove(0);
            if let Some(place) = free.iter().position(|other| self.are_rivals(one, *other)) {
                self.duels.push(Duel::between(&[one, free.remove(place)]));
            }
        }
        let told = |duel: &Duel| Event::Duelling {
            duellists: duel.fighters().collect(),
            exchange: duel.exchange,
            for_the_throne: false,
        };
        events.extend(self.duels.iter().map(told));
    }

    fn settle_rivalry(&mut self, duel: &Duel, winner: CharacterId, events: &mut Vec<Event>) {
        self.fighters[winner].honour += HONOUR_OF_A_RIVALRY;
        events.extend(
            duel.fighters().filter(|each| *each != winner).map(|loser| Event::RivalrySettled { winner, loser }),
        );
    }

    pub(crate) fn get_ready(&mut self, fighter: CharacterId, events: &mut Vec<Event>) {
        let mut duellists = self.duels.iter_mut().flat_map(|duel| &mut duel.duellists);
        duellists.find(|each| each.fighter == fighter).into_iter().for_each(|own| own.is_ready = true);
        events.push(Event::Readied(fighter));
        if self.warlord_lives() { self.in_hand_mut().phase = Phase::Move } else { self.end_turn(events) }
    }

    /// Gives up the duel for the throne, and one's honour to any Ally in whose favour it is done.
    pub(crate) fn leave_duel(&mut self, fighter: CharacterId, ally: Option<CharacterId>, events: &mut Vec<Event>) {
        events.push(ally.map_or(Event::Conceded(fighter), |to| Event::Yielded { by: fighter, to }));
        self.fighters[fighter].status = Status::Left;
        if let Some(ally) = ally {
            self.fighters[ally].honour += std::mem::take(&mut self.fighters[fighter].honour);
        }
        self.duels[0].duellists.retain(|each| each.fighter != fighter);
        match self.duels[0].duellists[..] {
            [last] => self.crown_among_friends(last.fighter),
            _ => self.end_turn(events),
        }
    }

    pub(crate) fn clash(
        &mut self,
        gambits: Gambits,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut duel = self.clash_due().ok_or_else(|| refusal!(friends_no_clash_due))?.clone();
        self.duels.retain(|other| *other != duel);
        let chosen: Vec<Gambit> = duel
            .fighters()
            .map(|fighter| gambits[fighter].unwrap_or_else(|| Gambit::by_instinct(dice.roll())))
            .collect();
        let mut blows = Vec::new();
        for (place, &gambit) in chosen.iter().enumerate() {
            let Duellist { fighter, hits, .. } = duel.duellists[place];
            let (technique, count, hits_on) = self.next_blow(&duel, fighter);
            if !self.warlord_lives() {
                self.use_gifts(fighter, self.fighters[fighter].levels.get().kung_fu, events);
            }
            let faces = (0..count).map(|_| dice.roll()).collect();
            let read = if gambit.prevails(&chosen) { self.insight_in_a_duel(technique) } else { 0 };
            let blow = Blow { technique, gambit, faces, hits_on, read, hits_so_far: hits };
            duel.duellists[place] = Duellist { fighter, hits: hits + blow.hits(), is_ready: false };
            blows.push(Blow { hits_so_far: hits + blow.hits(), ..blow });
        }
        let leader = best(&blows, |blow| (blow.hits_so_far, blow.hits())).map(|blow| blow.technique.owner);
        events.push(Event::Clashed { exchange: duel.exchange, blows });
        match leader.filter(|_| duel.exchange == EXCHANGES) {
            None => self.duels.push(Duel { exchange: duel.exchange + 1, ..duel }),
            Some(winner) if self.warlord_lives() => self.settle_rivalry(&duel, winner, events),
            Some(winner) => {
                for fighter in duel.fighters().filter(|each| *each != winner) {
                    self.fighters[fighter].status = Status::Broken;
                    events.push(Event::Fell { fighter, by: Combatant::Fighter(winner), further_hits: 0, dead: false });
                }
                self.crown_among_friends(winner);
            }
        }
        self.go_on_among_friends(events);
        Ok(())
    }
}

impl Turn<'_> {
    pub(crate) fn check_yield(self, to: CharacterId) -> Result<(), Refusal> {
        let is_a_contender = !self.warlord_lives() && self.duel_of(self.fighter()).is_some_and(|duel| duel.has(to));
        require!(is_a_contender && self.are_allies(self.fighter(), to), friends_yield_to_an_ally);
        Ok(())
    }
}
