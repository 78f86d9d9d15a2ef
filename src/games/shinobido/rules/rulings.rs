//! What the GM may decide with no roll. Unlike a correction, it is part of the story.

use serde::{Deserialize, Serialize};

use super::{Battle, Event, Pending, Role, Status, Wound};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::CharacterId;

/// Nobody has more boxes than this.
pub(crate) const MOST_WOUNDS: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Wound {
        whom: CharacterId,
        wound: Wound,
        count: u8,
    },
    /// The bruising wounds go first.
    Heal {
        whom: CharacterId,
        count: u8,
    },
    Fell(CharacterId),
    Rout(CharacterId),
    /// One of the GM's characters goes over to a side that is in the battle.
    ChangeSides {
        whom: CharacterId,
        side: CharacterId,
    },
    /// `winner` is the side that is left with the field.
    Conclude {
        winner: CharacterId,
        how: Conclusion,
    },
}

/// What becomes of the other sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    Victory,
    Surrender,
    Escape,
}

impl Ruling {
    pub(crate) fn subject(self) -> Option<CharacterId> {
        match self {
            Self::Wound { whom, .. }
            | Self::Heal { whom, .. }
            | Self::Fell(whom)
            | Self::Rout(whom)
            | Self::ChangeSides { whom, .. } => Some(whom),
            Self::Conclude { .. } => None,
        }
    }

    pub(super) fn check_count(self) -> Result<(), Refusal> {
        if let Self::Wound { count, .. } | Self::Heal { count, .. } = self {
            require!((1..=MOST_WOUNDS).contains(&count), out_of_range, least = 1, most = MOST_WOUNDS);
        }
        Ok(())
    }
}

impl Battle {
    /// Whether an attack of theirs, or on them, is waiting for an answer.
    fn is_engaged(&self, place: CharacterId) -> bool {
        let attacks = self.turns.iter().any(|open| open.place == place && open.pending != Pending::Nothing);
        attacks || self.is_under_attack(place)
    }

    pub(super) fn check_ruling(&self, ruling: Ruling) -> Result<(), Refusal> {
        ruling.check_count()?;
        match ruling {
            Ruling::Conclude { winner, .. } => {
                require!(self.standing().any(|each| each.sheet.side == winner), shinobi_side_is_out);
            }
            Ruling::ChangeSides { whom, side } => {
                self.standing_at(whom)?;
                require!(self[whom].sheet.gm && !self[whom].is(Role::Minion), shinobi_cannot_change_sides);
                require!(
                    self[whom].sheet.side != side && self.standing().any(|each| each.sheet.side == side),
                    shinobi_side_is_out
                );
            }
            Ruling::Heal { whom, .. } => {
                let hurt = self.entered(whom).ok_or_else(|| refusal!(not_standing))?;
                require!(hurt.bruising + hurt.lethal > 0, shinobi_nothing_to_mend);
                require!(hurt.status == Status::Standing || hurt.sheet.role.is_none(), not_standing);
            }
            Ruling::Wound { whom, .. } | Ruling::Fell(whom) | Ruling::Rout(whom) => {
                self.standing_at(whom)?;
            }
        }
        require!(!ruling.subject().is_some_and(|whom| self.is_engaged(whom)), shinobi_correct_between_turns);
        Ok(())
    }

    pub(super) fn rule(&mut self, ruling: Ruling, events: &mut Vec<Event>) {
        match ruling {
            Ruling::Wound { whom, wound, count } => {
                let count = count.min(self[whom].free_boxes());
                *self[whom].wounds(wound) += count;
                events.push(Event::Ruled(Ruling::Wound { whom, wound, count }));
                if self[whom].free_boxes() == 0 {
                    events.push(Event::Down(whom));
                    self.put_out(whom, Status::Down, events);
                }
            }
            Ruling::Heal { whom, count } => {
                let count = self[whom].heal(count);
                if self[whom].status == Status::Down {
                    self[whom].status = Status::Standing;
                    self[whom].stance.guarding = None;
                }
                events.push(Event::Ruled(Ruling::Heal { whom, count }));
            }
            Ruling::Fell(whom) => {
                // They are knocked out, and take no more home than they had.
                self[whom].bruising += self[whom].free_boxes();
                events.extend([Event::Ruled(ruling), Event::Down(whom)]);
                self.put_out(whom, Status::Down, events);
            }
            Ruling::Rout(whom) => {
                events.push(Event::Ruled(ruling));
                self.put_out(whom, Status::Withdrawn, events);
            }
            Ruling::ChangeSides { whom, side } => {
                events.push(Event::Ruled(ruling));
                self.change_sides(whom, side, events);
            }
            Ruling::Conclude { winner, .. } => {
                events.push(Event::Ruled(ruling));
                self.declare_winner(winner, events);
            }
        }
    }

    /// By sides, a turn that they had on their old side is lost.
    fn change_sides(&mut self, whom: CharacterId, side: CharacterId, events: &mut Vec<Event>) {
        let old = std::mem::replace(&mut self[whom].sheet.side, side);
        for each in self.shinobi.iter_mut().filter(|each| each.place == whom || each.stance.guarding == Some(whom)) {
            each.stance.guarding = None;
        }
        self.turns.retain(|open| !self.by_sides || open.place != whom);
        self.look_for_a_winner(events);
        if self.winner.is_none() && self.turns.is_empty() {
            self.call_side_after(old, events);
        }
    }

    /// A group's turn passes to the next of it.
    fn put_out(&mut self, whom: CharacterId, status: Status, events: &mut Vec<Event>) {
        let successor = self.group_of(whom).map(|each| each.place).find(|member| *member != whom);
        self[whom].status = status;
        match (self.turns.iter_mut().find(|open| open.place == whom), successor) {
            (Some(open), Some(successor)) => open.place = successor,
            (Some(_), None) => self.end_turn(whom, None, events),
            (None, _) => self.look_for_a_winner(events),
        }
    }
}
