//! What an uncanny stair hides. It is not part of the game until it is revealed, so nothing can show it early.

use serde::{Deserialize, Serialize};

use super::{Climb, Event, Fight, Quirk, Role, Track};
use crate::core::dice::Dice;

/// What came to light, as it worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deception {
    /// The foe has this quirk too: a hindrance if it was sprung, and a help if it was seen through.
    Quirk(Quirk),
    /// The foe is stronger than it looked, or weaker.
    Illusion,
    /// It costs a box, or the true stair gives rest.
    FalseStair,
}

/// Who gains by a deception.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reveal {
    /// By Insight, before the first roll.
    SeenThrough,
    /// At the first roll.
    Sprung,
}

impl Deception {
    fn of(face: u8, how: Reveal, fight: &Fight) -> Self {
        let [one, two] = match how {
            Reveal::Sprung => [Quirk::Armoured, Quirk::Elusive],
            Reveal::SeenThrough => [Quirk::Clumsy, Quirk::Forgetful],
        };
        match face {
            1 | 2 if fight.has(one) => Self::Quirk(two),
            1 | 2 if fight.has(two) => Self::Quirk(one),
            1 => Self::Quirk(one),
            2 => Self::Quirk(two),
            3 | 4 => Self::Illusion,
            _ => Self::FalseStair,
        }
    }

    /// None of them empties a track: only a hit can fell someone.
    fn take_effect(self, how: Reveal, fight: &mut Fight) {
        match (self, how) {
            (Self::Quirk(quirk), _) => fight.quirks.push(quirk),
            (Self::Illusion, _) => {
                let foe = &mut fight[Role::Defender];
                for track in Track::VITAL {
                    let level = foe.levels[track];
                    foe.levels[track] = if how == Reveal::Sprung { level + 1 } else { (level - 1).max(1) };
                    foe.now[track] = foe.levels[track];
                }
            }
            (Self::FalseStair, _) => {
                let fighter = &mut fight[Role::Challenger];
                for track in Track::VITAL {
                    let bruised = (fighter.now[track] - 1).max(1);
                    fighter.now[track] = if how == Reveal::Sprung { bruised } else { fighter.levels[track] };
                }
            }
        }
    }
}

impl Climb {
    /// Does nothing in a fight that hides nothing.
    pub(super) fn reveal(&mut self, how: Reveal, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        let Some(stair) = self.in_fight().uncanny_stair.take() else { return };
        let fighter = self.in_hand().fighter();
        let floor = self.in_hand().floor();
        // Someone who flees and comes back finds nothing more.
        if let Some(taken) = self.fighters[fighter].stairs.as_mut().and_then(|stairs| stairs.get_mut(stair)) {
            taken.uncanny = false;
        }
        let face = dice.hidden(&format!("fighter {}, floor {floor}, stair {}", fighter.number(), stair + 1));
        let fight = self.in_fight();
        let deception = Deception::of(face, how, fight);
        deception.take_effect(how, fight);
        events.push(Event::Revealed { fighter, foe: fight[Role::Defender].who, deception, how });
    }
}
