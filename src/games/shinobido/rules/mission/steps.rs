//! What may be done in a mission, and what then happens. A step of a battle goes on to the battle.

use serde::{Deserialize, Serialize};

use super::{Attempt, Check, MOST_IN_A_SQUAD, Member, Mission, Outcome, Secret, Stage, Upshot};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::Seat;
use crate::games::shinobido::rules::state::heal;
use crate::games::shinobido::rules::{
    Action, Attribute, Battle, Entrant, Event, MOST_SHINOBI, Newcomer, Options, Roll, Ruling, Shinobi, Wound,
};

/// All are the GM's, but `Roll` and `Leave`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionStep {
    Scene,
    Ask(Check),
    Roll(Attempt),
    /// Drops the open checks, or the muster.
    CallOff,
    Rest,
    /// Makes ready for a battle, which the GM's characters then join.
    Muster,
    /// Sends the muster's characters away.
    Dismiss,
    Engage(Options),
    Leave,
    End(Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionEvent {
    Briefed,
    Scene(u32),
    Asked {
        number: u32,
        check: Check,
    },
    /// `of` is how many approaches there were to choose from.
    Rolled {
        by: usize,
        attempt: Attempt,
        of: usize,
        attribute: Attribute,
        roll: Roll,
        wound: Option<Wound>,
    },
    Settled {
        passed: bool,
        successes: usize,
        rolls: usize,
    },
    RolledInSecret(Secret),
    ChecksCalledOff,
    Rested,
    Mustered,
    MusterCalledOff,
    /// `foes` are the GM's characters in it.
    Engaged {
        number: u32,
        foes: Vec<usize>,
        options: Options,
    },
    /// With the lethal wounds that each of the squad now has.
    BattleOver(Vec<(usize, u8)>),
    Joined(usize),
    Left(usize),
    Ended(Outcome),
}

impl Mission {
    pub(in crate::games::shinobido::rules) fn start(version: u32, cast: &[Entrant]) -> Result<Self, Refusal> {
        let present: Vec<usize> = (0..cast.len()).filter(|place| !cast[*place].late).collect();
        require!(present.iter().all(|place| !cast[*place].sheet.gm), mission_foe_at_the_start);
        require!(!present.is_empty(), mission_no_squad);
        require!(present.len() <= MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
        let member = |place| Member::new(place, Newcomer { side: present[0], ..Newcomer::at(cast, place, version) });
        Ok(Self {
            version,
            squad: present.iter().copied().map(member).collect(),
            foes: Vec::new(),
            stage: Stage::Scene(Vec::new()),
            upshot: None,
            scenes: 0,
            checks: 0,
            battles: 0,
            secrets: Vec::new(),
        })
    }

    pub(super) fn check_in_a_scene(&self) -> Result<(), Refusal> {
        require!(self.battle().is_none(), mission_in_a_battle);
        require!(!self.is_mustering(), mission_mustering);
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
            (MissionStep::Leave, Seat::Character(place)) => {
                self.present(place)?;
                require!(self.battle().is_none(), mission_in_a_battle);
            }
            (MissionStep::Roll(_) | MissionStep::Leave, _) => return Err(refusal!(not_your_turn)),
            (_, seat) if seat != Seat::Gm => return Err(refusal!(gm_only)),
            (MissionStep::Scene | MissionStep::End(_), _) => {}
            (MissionStep::Ask(check), _) => self.check_asking(check)?,
            (MissionStep::Rest, _) => {
                require!(self.battle().is_none(), mission_in_a_battle);
            }
            (MissionStep::CallOff, _) => {
                require!(self.is_mustering() || !self.open_checks().is_empty(), mission_nothing_to_call_off);
            }
            (MissionStep::Muster, _) => {
                self.check_in_a_scene()?;
                require!(self.squad.iter().any(Member::is_fit), mission_nobody_standing);
            }
            (MissionStep::Dismiss, _) => {
                require!(self.is_mustering(), mission_no_muster);
            }
            (MissionStep::Engage(options), _) => {
                self.lined_up(options)?;
            }
        }
        Ok(())
    }

    pub(in crate::games::shinobido::rules) fn check_room(&self) -> Result<(), Refusal> {
        require!(self.mustered().len() < MOST_SHINOBI, shinobi_full, most = MOST_SHINOBI);
        self.battle().map_or(Ok(()), Battle::check_room)
    }

    fn check_arrival(&self, place: usize, sheet: &Newcomer) -> Result<(), Refusal> {
        require!(!self.has_entered(place), shinobi_entered);
        if sheet.gm {
            require!(self.is_mustering() || self.battle().is_some(), mission_no_muster);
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
            Ruling::Fell(_) | Ruling::Rout(_) | Ruling::Conclude { .. } => return Err(refusal!(mission_no_battle)),
        }
        Ok(())
    }

    /// The muster's battle, before its first roll.
    fn lined_up(&self, options: &Options) -> Result<Battle, Refusal> {
        require!(self.is_mustering(), mission_no_muster);
        require!(self.squad.iter().any(Member::is_fit), mission_nobody_standing);
        let present = self.mustered();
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
        Battle::muster(self.version, present.into_iter().map(enter).collect(), options)
    }

    pub fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        self.check(by, action)?;
        let mut events = Vec::new();
        match (action, by, &mut self.stage) {
            (Action::Mission(step), ..) => self.take_step(by, step, dice, &mut events)?,
            (Action::Join(sheet), Seat::Character(place), _) => self.admit(place, sheet.clone(), dice, &mut events),
            (_, _, Stage::Battle(battle)) => battle.act(by, action, dice, &mut events),
            (&Action::Bravo(whom), ..) => {
                self.member_mut(whom).bravo = true;
                events.push(Event::Bravo { by, whom });
            }
            (Action::Rule(ruling), ..) => events.extend(self.wound_or_heal(*ruling).map(Event::Ruled)),
            _ => unreachable!("`check` allows nothing else"),
        }
        events.extend(self.settle_checks().into_iter().chain(self.settle_battle()).map(Event::Mission));
        Ok(events)
    }

    fn take_step(
        &mut self,
        by: Seat,
        step: &MissionStep,
        dice: &mut dyn Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let event = match (step, by) {
            (MissionStep::Scene, _) => {
                self.scenes += 1;
                MissionEvent::Scene(self.scenes)
            }
            (MissionStep::Ask(check), _) if check.is_secret => self.roll_in_secret(check, dice),
            (MissionStep::Ask(check), _) => self.ask(check),
            (MissionStep::Roll(attempt), Seat::Character(place)) => self.roll(place, *attempt, dice),
            (MissionStep::CallOff, _) => match std::mem::replace(&mut self.stage, Stage::Scene(Vec::new())) {
                Stage::Muster(_) => MissionEvent::MusterCalledOff,
                _ => MissionEvent::ChecksCalledOff,
            },
            (MissionStep::Rest, _) => {
                for member in self.squad.iter_mut().filter(|member| !member.has_left) {
                    member.bruising = 0;
                    member.lethal = 0;
                }
                MissionEvent::Rested
            }
            (MissionStep::Muster, _) => {
                events
                    .extend((!self.open_checks().is_empty()).then_some(Event::Mission(MissionEvent::ChecksCalledOff)));
                self.stage = Stage::Muster(Vec::new());
                MissionEvent::Mustered
            }
            (MissionStep::Dismiss, _) => {
                self.stage = Stage::Muster(Vec::new());
                return Ok(());
            }
            (MissionStep::Engage(options), _) => return self.engage(options, dice, events),
            (MissionStep::Leave, Seat::Character(place)) => {
                self.member_mut(place).has_left = true;
                MissionEvent::Left(place)
            }
            (MissionStep::End(outcome), _) => {
                self.squad = self.squad().collect();
                self.stage = Stage::Ended(*outcome);
                MissionEvent::Ended(*outcome)
            }
            (MissionStep::Roll(_) | MissionStep::Leave, _) => unreachable!("`check` allows these only of the squad"),
        };
        events.push(Event::Mission(event));
        Ok(())
    }

    fn engage(&mut self, options: &Options, dice: &mut dyn Dice, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let battle = self.lined_up(options)?;
        let foes = battle.shinobi().iter().filter(|each| each.sheet.gm).map(|each| each.place).collect();
        self.battles += 1;
        events.push(Event::Mission(MissionEvent::Engaged { number: self.battles, foes, options: options.clone() }));
        let (battle, opening) = battle.begin(dice);
        events.extend(opening);
        self.stage = Stage::Battle(Box::new(battle));
        Ok(())
    }

    fn admit(&mut self, place: usize, mut sheet: Newcomer, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        if sheet.gm {
            self.foes.push(place);
        } else {
            sheet.side = self.side();
            self.squad.push(Member::new(place, sheet.clone()));
            events.push(Event::Mission(MissionEvent::Joined(place)));
        }
        match &mut self.stage {
            Stage::Battle(battle) => battle.act(Seat::Character(place), &Action::Join(sheet), dice, events),
            Stage::Muster(foes) if sheet.gm => foes.push((place, sheet)),
            _ => {}
        }
    }

    /// Returns the ruling with as many wounds as there was room for.
    fn wound_or_heal(&mut self, ruling: Ruling) -> Option<Ruling> {
        let member = self.member_mut(ruling.subject()?);
        match ruling {
            Ruling::Wound { whom, wound, count } => {
                let count = count.min(member.free_boxes());
                *if wound == Wound::Lethal { &mut member.lethal } else { &mut member.bruising } += count;
                Some(Ruling::Wound { whom, wound, count })
            }
            Ruling::Heal { whom, count } => {
                Some(Ruling::Heal { whom, count: heal(&mut member.bruising, &mut member.lethal, count) })
            }
            _ => None,
        }
    }

    /// Once a battle is won, bruises clear and the story goes on.
    fn settle_battle(&mut self) -> Option<MissionEvent> {
        let went_well = self.battle()?.winner()? == self.side();
        self.squad = self.squad().map(|member| Member { bruising: 0, ..member }).collect();
        self.stage = Stage::Scene(Vec::new());
        self.upshot = Some(Upshot { went_well, approach: None });
        let present = self.squad.iter().filter(|member| !member.has_left);
        Some(MissionEvent::BattleOver(present.map(|member| (member.place, member.lethal)).collect()))
    }
}
