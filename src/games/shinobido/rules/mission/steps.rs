//! Carrying out a mission's steps. A step of a battle goes on to the battle.

use super::{MOST_IN_A_SQUAD, Member, Mission, MissionEvent, MissionStage, MissionStep, SceneResult};
use crate::core::dice::Dice;
use crate::core::refusal::{Refusal, require};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};
use crate::games::shinobido::rules::state::heal;
use crate::games::shinobido::rules::{Action, Entrant, Event, Newcomer, Options, Ruling};

impl Mission {
    pub(in crate::games::shinobido::rules) fn start(version: u32, cast: &[Entrant]) -> Result<Self, Refusal> {
        let present: Vec<CharacterId> = cast.ids().filter(|place| !cast[*place].late).collect();
        require!(present.iter().all(|place| !cast[*place].sheet.gm), mission_foe_at_the_start);
        require!(!present.is_empty(), mission_no_squad);
        require!(present.len() <= MOST_IN_A_SQUAD, mission_squad_full, most = MOST_IN_A_SQUAD);
        let member = |place| Member::new(place, Newcomer { side: present[0], ..Newcomer::at(cast, place, version) });
        Ok(Self {
            version,
            squad: present.iter().copied().map(member).collect(),
            foes: Vec::new(),
            sent_away: Vec::new(),
            stage: MissionStage::Scene(Vec::new()),
            upshot: None,
            scenes: 0,
            checks: 0,
            battles: 0,
            secrets: Vec::new(),
        })
    }

    pub fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        self.check(by, action)?;
        let mut events = Vec::new();
        match (action, by, &mut self.stage) {
            (Action::Mission(step), ..) => self.take_step(by, step, dice, &mut events)?,
            (Action::Join(sheet), Seat::Character(place), _) => self.admit(place, sheet.clone(), dice, &mut events),
            (_, _, MissionStage::Battle(battle)) => battle.act(by, action, dice, &mut events),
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
        if let (MissionStep::CallOff | MissionStep::Dismiss, MissionStage::PreparingBattle(foes)) = (step, &self.stage)
        {
            self.sent_away.extend(foes.iter().map(|(place, _)| *place));
        }
        let event = match (step, by) {
            (MissionStep::Scene, _) => {
                self.scenes += 1;
                MissionEvent::Scene(self.scenes)
            }
            (MissionStep::Ask(check), _) if check.is_secret => self.roll_in_secret(check, dice),
            (MissionStep::Ask(check), _) => self.ask(check),
            (MissionStep::Roll(attempt), Seat::Character(place)) => self.roll(place, *attempt, dice),
            (MissionStep::CallOff, _) => match std::mem::replace(&mut self.stage, MissionStage::Scene(Vec::new())) {
                MissionStage::PreparingBattle(_) => MissionEvent::PreparationCalledOff,
                _ => MissionEvent::ChecksCalledOff,
            },
            (MissionStep::Rest, _) => {
                for member in self.squad.iter_mut().filter(|member| !member.has_left) {
                    member.bruising = 0;
                    member.lethal = 0;
                }
                MissionEvent::Rested
            }
            (MissionStep::PrepareBattle, _) => {
                events
                    .extend((!self.open_checks().is_empty()).then_some(Event::Mission(MissionEvent::ChecksCalledOff)));
                self.stage = MissionStage::PreparingBattle(Vec::new());
                MissionEvent::PreparationBegan
            }
            (MissionStep::Dismiss, _) => {
                self.stage = MissionStage::PreparingBattle(Vec::new());
                return Ok(());
            }
            (MissionStep::Engage(options), _) => return self.engage(options, dice, events),
            (MissionStep::Leave, Seat::Character(place)) => {
                self.member_mut(place).has_left = true;
                MissionEvent::Left(place)
            }
            (MissionStep::Grow(growth), Seat::Character(place)) => {
                let sheet = &mut self.member_mut(place).sheet;
                growth.apply(&mut sheet.attributes, sheet.weapons.iter_mut());
                return Ok(());
            }
            (MissionStep::End(outcome), _) => {
                self.squad = self.squad().collect();
                self.stage = MissionStage::Ended(*outcome);
                MissionEvent::Ended(*outcome)
            }
            (MissionStep::Roll(_) | MissionStep::Grow(_) | MissionStep::Leave, _) => {
                unreachable!("`check` allows these only of the squad")
            }
        };
        events.push(Event::Mission(event));
        Ok(())
    }

    fn engage(&mut self, options: &Options, dice: &mut dyn Dice, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let battle = self.lined_up(options)?;
        let foes =
            battle.shinobi().iter().filter(|each| each.sheet.side != self.side()).map(|each| each.place).collect();
        self.battles += 1;
        events.push(Event::Mission(MissionEvent::Engaged { number: self.battles, foes, options: options.clone() }));
        let (battle, opening) = battle.begin(dice);
        events.extend(opening);
        self.stage = MissionStage::Battle(Box::new(battle));
        Ok(())
    }

    fn admit(&mut self, place: CharacterId, mut sheet: Newcomer, dice: &mut dyn Dice, events: &mut Vec<Event>) {
        if sheet.gm {
            self.foes.push(place);
        } else {
            sheet.side = self.side();
            self.squad.push(Member::new(place, sheet.clone()));
            events.push(Event::Mission(MissionEvent::Joined(place)));
        }
        match &mut self.stage {
            MissionStage::Battle(battle) => battle.act(Seat::Character(place), &Action::Join(sheet), dice, events),
            MissionStage::PreparingBattle(foes) if sheet.gm => foes.push((place, sheet)),
            _ => {}
        }
    }

    /// Returns the ruling with as many wounds as there was room for.
    fn wound_or_heal(&mut self, ruling: Ruling) -> Option<Ruling> {
        let member = self.member_mut(ruling.subject()?);
        match ruling {
            Ruling::Wound { whom, wound, count } => {
                let count = count.min(member.free_boxes());
                member.wound(wound, count);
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
        self.stage = MissionStage::Scene(Vec::new());
        self.upshot = Some(SceneResult { went_well, approach: None });
        let present = self.squad.iter().filter(|member| !member.has_left);
        Some(MissionEvent::BattleOver(present.map(|member| (member.place, member.lethal)).collect()))
    }
}
