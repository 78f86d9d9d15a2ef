//! Archetypes against the ready-made foes.

use crate::core::choice::mix;
use crate::core::dice::Simulated;
use crate::engine::rules::{ByCharacter, CharacterId, Rules};
use crate::games::shinobido::content::{our_archetypes, our_foes};
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rehearsal::member;
use crate::games::shinobido::rules::threat::{self, Threat};
use crate::games::shinobido::rules::{
    Action, Battle, Entrant, Event, HouseRule, Newcomer, Options, Pending, Role, Sheet, Shinobido, Turn, policy,
};

const MINIONS: usize = 3;

pub type Advice = fn(Turn) -> Option<Action>;

/// Each is a place in its list.
#[derive(Clone, Copy)]
pub struct LineUp {
    pub squad: [usize; 3],
    pub boss: usize,
    pub minion: usize,
}

pub struct Fought {
    pub is_won: bool,
    pub rounds: u32,
    /// Of the player who had the fewest.
    pub turns: u32,
    /// The wounds that each of the cast has dealt.
    pub wounds: Vec<u32>,
}

fn of_role(role: impl Into<Option<Role>>) -> Vec<usize> {
    let role = role.into();
    our_foes().enumerate().filter(|(_, foe)| foe.sheet.role == role).map(|(place, _)| place).collect()
}

fn foe(foe: usize) -> Entrant {
    let sheet = Sheet { gm: true, ..our_foes().nth(foe).expect("it is one of ours").sheet.clone() };
    Entrant { side: Side::Foes.name(), ..Entrant::new(sheet) }
}

/// As a lobby rates it.
fn threat_to_the_first(cast: &[Entrant]) -> Threat {
    let present = cast.ids().map(|place| (place, Newcomer::at(cast, place, Shinobido::VERSION)));
    Threat::of(threat::pressure(present, CharacterId::FIRST).expect("a line-up has two sides"))
}

/// One to four archetypes against some equals, some minions and perhaps a boss, all drawn by lot.
pub fn any_fight(seed: u64) -> (Threat, Fought) {
    any_fight_of(seed, member)
}

/// The same, with a shinobi made from each archetype that is drawn.
pub(super) fn any_fight_of(seed: u64, member: impl Fn(usize) -> Entrant) -> (Threat, Fought) {
    let below = |count: usize, purpose: &str| mix(seed, purpose) as usize % count;
    let one_of = |foes: Vec<usize>, purpose: &str| foes[below(foes.len(), purpose)];
    let players = 1 + below(4, "players");
    let mut foes = vec![one_of(of_role(Role::Minion), "minion"); below(4, "minions")];
    foes.extend((0..below(players + 1, "equals")).map(|number| one_of(of_role(None), &format!("equal {number}"))));
    if foes.is_empty() || below(3, "led") == 0 {
        foes.push(one_of(of_role(Role::Boss), "boss"));
    }
    let squad = (0..players).map(|number| member(below(our_archetypes().count(), &format!("player {number}"))));
    let cast: Vec<Entrant> = squad.chain(foes.into_iter().map(foe)).collect();
    (threat_to_the_first(&cast), fight(&cast, true, policy::sensible, seed))
}

/// Whose turn this event has used.
fn taker_of_a_turn(event: &Event) -> Option<CharacterId> {
    match *event {
        Event::Attacked { by, .. } | Event::Charged { by, .. } | Event::AimedStunt { by, .. } | Event::Passed(by) => {
            Some(by)
        }
        _ => None,
    }
}

pub(super) fn fight(cast: &[Entrant], by_sides: bool, advice: Advice, seed: u64) -> Fought {
    let mut options = Options::default();
    options.set(HouseRule::Tactics, true);
    options.set(HouseRule::Sides, by_sides);
    let mut dice = Simulated::new(seed);
    let (mut battle, _) = Battle::start(cast, &options, &mut dice).expect("a line-up has two sides");
    let (mut turns, mut wounds) = (vec![0; cast.len()], vec![0; cast.len()]);
    // As with standing orders, an attack is answered before anyone else acts.
    while let Some(turn) = battle.turns().min_by_key(|turn| turn.pending() == Pending::Nothing) {
        let (seat, actor) = (turn.waiting(), turn.actor().place);
        let is_the_squads = seat.place().is_some_and(|place| cast[place].side == cast[0].side);
        let action = if is_the_squads { advice(turn) } else { policy::sensible(turn) };
        let events = battle.apply(seat, &action.expect("there is always advice"), &mut dice).expect("advice is legal");
        events.iter().filter_map(taker_of_a_turn).for_each(|place| turns[place] += 1);
        for event in &events {
            if let Event::Wounded { count, .. } = event {
                wounds[actor] += u32::from(*count);
            }
        }
    }
    let of_the_squad = cast.iter().zip(turns).filter(|(each, _)| each.side == cast[0].side);
    let fewest = of_the_squad.map(|(_, turns)| turns).min().unwrap_or(0);
    Fought { is_won: battle.winner() == Some(CharacterId::FIRST), rounds: battle.round(), turns: fewest, wounds }
}

impl LineUp {
    /// Every three different archetypes, against every boss with every kind of minion.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for third in 0..our_archetypes().count() {
            for (first, second) in (0..third).flat_map(|second| (0..second).map(move |first| (first, second))) {
                for boss in of_role(Role::Boss) {
                    all.extend(of_role(Role::Minion).into_iter().map(|minion| Self {
                        squad: [first, second, third],
                        boss,
                        minion,
                    }));
                }
            }
        }
        all
    }

    pub(super) fn cast(self) -> Vec<Entrant> {
        let foes = [self.boss].into_iter().chain([self.minion; MINIONS]).map(foe);
        self.squad.into_iter().map(member).chain(foes).collect()
    }

    pub fn threat(self) -> Threat {
        threat_to_the_first(&self.cast())
    }

    /// The squad follows `advice`, and the foes the bot's own.
    pub fn fight(self, by_sides: bool, advice: Advice, seed: u64) -> Fought {
        fight(&self.cast(), by_sides, advice, seed)
    }

    /// Against the same three archetypes, who follow the bot's own advice.
    pub fn fight_a_mirror(self, advice: Advice, seed: u64) -> Fought {
        let mirror = self.squad.map(|archetype| Entrant { side: Side::Foxes.name(), ..member(archetype) });
        fight(&[self.squad.map(member), mirror].concat(), true, advice, seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn even_fights(fight: impl Fn(LineUp, u64) -> Fought) -> Vec<Fought> {
        let sample = LineUp::all().into_iter().step_by(7).filter(|line_up| line_up.threat() == Threat::Even);
        sample.zip(0..).map(|(line_up, seed)| fight(line_up, seed)).collect()
    }

    fn share(fights: &[Fought], holds: impl Fn(&Fought) -> bool) -> f64 {
        fights.iter().filter(|fought| holds(fought)).count() as f64 / fights.len() as f64
    }

    #[test]
    fn an_even_fight_is_short_has_turns_for_all_and_is_won_by_heeding_the_piles() {
        let fights = even_fights(|line_up, seed| line_up.fight(true, policy::sensible, seed));
        assert!((0.6..=0.8).contains(&share(&fights, |fought| fought.is_won)));
        assert!(share(&fights, |fought| fought.rounds <= 6) >= 0.5);
        assert!(share(&fights, |fought| fought.turns >= 3) >= 0.9);
        let heedless = even_fights(|line_up, seed| line_up.fight_a_mirror(policy::heedless, seed));
        assert!(share(&heedless, |fought| fought.is_won) <= 0.4);
    }
}
