//! What may be done in a mission.

use super::{MOST_IN_A_SQUAD, Member, Mission, MissionStep};
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::{CharacterId, Seat};
use crate::games::shinobido::rules::{Action, Battle, MOST_SHINOBI, Newcomer, Options, Ruling, Shinobi};

impl Mission {
    pub(super) fn check_in_a_scene(&self) -> Result<(), Refusal> {
        require!(self.battle().is_none(), mission_in_a_battle);
        require!(!self.is_preparing_a_battle(), mission_mustering);
        Ok(())
    }

    pub fn check(&self, by: Seat, action: &Action) -> Result<(), Refusal> {
        require!(self.outcome().is_none(), game_over);
        match (action, by, self.battle()) {
            (Action::Mission(step), ..) => self.check_step(by, step),
            (Action::Join(sheet), Seat::Character(place), _) => self.check_arrival(place, sheet),
            (_, _, Some(battle)) => battle.check(by, action),
            (Action::Bravo(whom), ..) => {
                let is_in_the_squad = by.place().is_some_and(|place| self.present(place).is_ok());
                require!(by == Seat::Gm || is_in_the_squad, shinobi_bravo_outsider);
                require!(by != Seat::Character(*whom), shinobi_bravo_self);
                require!(!self.present(*whom)?.bravo, shinobi_bravo_held);
                Ok(())
            }
            (Action::Rule(ruling), Seat::Gm, _) => self.check_ruling(*ruling),
            (Action::Correct { .. }, Seat::Gm, _) => Err(refusal!(mission_nothing_to_correct)),
            (Action::Rule(_) | Action::Correct { .. }, ..) => Err(refusal!(gm_only)),
            _ => Err(refusal!(mission_no_battle)),
        }
    }

    fn check_step(&self, by: Seat, step: &MissionStep) -> Result<(), Refusal> {
        match (step, by) {
            (MissionStep::Roll(attempt), Seat::Character(place)) => self.check_attempt(place, *attempt)?,
            (MissionStep::Leave | MissionStep::Grow(_), Seat::Character(place)) => {
                self.present(place)?;
                require!(self.battle().is_none(), mission_in_a_battle);
            }
            (MissionStep::Roll(_) | MissionStep::Grow(_) | MissionStep::Leave, _) => {
                return Err(refusal!(not_your_turn));
            }
            (_, seat) if seat != Seat::Gm => return Err(refusal!(gm_only)),
            (MissionStep::Scene | MissionStep::End(_), _) => {}
            (MissionStep::Ask(check), _) => self.check_asking(check)?,
            (MissionStep::Rest, _) => {
                require!(self.battle().is_none(), mission_in_a_battle);
            }
            (MissionStep::CallOff, _) => {
                require!(self.is_preparing_a_battle() || !self.open_checks().is_empty(), mission_nothing_to_call_off);
            }
            (MissionStep::PrepareBattle, _) => {
                self.check_in_a_scene()?;
                require!(self.squad.iter().any(Member::is_fit), mission_nobody_standing);
            }
            (MissionStep::Dismiss, _) => {
                require!(self.is_preparing_a_battle(), mission_no_muster);
            }
            (MissionStep::Engage(options), _) => {
                self.lined_up(options)?;
            }
        }
        Ok(())
    }

    pub(in crate::games::shinobido::rules) fn check_room(&self) -> Result<(), Refusal> {
        require!(self.ready_to_fight().len() < MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        self.battle().map_or(Ok(()), Battle::check_room)
    }

    fn check_arrival(&self, place: CharacterId, sheet: &Newcomer) -> Result<(), Refusal> {
        require!(!self.has_entered(place), shinobi_entered);
        if sheet.gm {
            require!(self.is_preparing_a_battle() || self.battle().is_some(), mission_no_muster);
        } else {
            let present = self.squad.iter().filter(|member| !member.has_left).count();
            require!(present < MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
        }
        self.check_room()
    }

    fn check_ruling(&self, ruling: Ruling) -> Result<(), Refusal> {
        ruling.check_count()?;
        match ruling {
            Ruling::Wound { whom, .. } => {
                require!(self.present(whom)?.is_fit(), mission_is_down);
            }
            Ruling::Heal { whom, .. } => {
                let member = self.present(whom)?;
                require!(member.bruising + member.lethal > 0, shinobi_nothing_to_mend);
            }
            Ruling::Fell(_) | Ruling::Rout(_) | Ruling::ChangeSides { .. } | Ruling::Conclude { .. } => {
                return Err(refusal!(mission_no_battle));
            }
        }
        Ok(())
    }

    /// The prepared battle, before its first roll.
    pub(super) fn lined_up(&self, options: &Options) -> Result<Battle, Refusal> {
        require!(self.is_preparing_a_battle(), mission_no_muster);
        require!(self.squad.iter().any(Member::is_fit), mission_nobody_standing);
        let present = self.ready_to_fight();
        require!(present.len() <= MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        require!(present.iter().any(|(_, sheet)| sheet.side != self.side()), mission_no_foes);
        let enter = |(place, sheet)| {
            let fresh = Shinobi::new(place, sheet, 0);
            self.member(place).map_or(fresh.clone(), |own| Shinobi {
                bruising: own.bruising,
                bravo: own.bravo,
                ..fresh
            })
        };
        Battle::set_up(self.version, present.into_iter().map(enter).collect(), options)
    }
}
