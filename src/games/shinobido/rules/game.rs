//! A battle or a mission, as the one game that the engine knows.

use serde::{Deserialize, Serialize};

use super::{Action, Battle, Entrant, Event, Mission, MissionEvent, Options, PlayKind, mission, script};
use crate::core::dice::Dice;
use crate::core::namesakes;
use crate::core::refusal::{Refusal, refusal, require};
use crate::engine::rules::script::ScriptStep;
use crate::engine::rules::{CharacterId, Rules, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shinobido {
    Mission(Mission),

    Battle(Battle),
}

impl Shinobido {
    /// The one that is being fought, alone or in a mission.
    pub fn battle(&self) -> Option<&Battle> {
        match self {
            Self::Battle(battle) => Some(battle),
            Self::Mission(mission) => mission.battle(),
        }
    }

    pub fn mission(&self) -> Option<&Mission> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }

    pub fn version(&self) -> u32 {
        match self {
            Self::Battle(battle) => battle.version(),
            Self::Mission(mission) => mission.version(),
        }
    }

    /// The places of those who are in the present battle, the one that is being prepared or the squad.
    pub fn at_hand(&self) -> Vec<CharacterId> {
        let fighting = self.battle().into_iter().flat_map(Battle::shinobi).map(|each| each.place);
        let squad = self.mission().into_iter().flat_map(Mission::squad).map(|member| member.place);
        let ready_to_fight = self.mission().into_iter().flat_map(Mission::ready_to_fight).map(|(place, _)| place);
        let mut places: Vec<CharacterId> = fighting.chain(squad).chain(ready_to_fight).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    pub fn check(&self, by: Seat, action: &Action) -> Result<(), Refusal> {
        match self {
            Self::Battle(battle) => battle.check(by, action),
            Self::Mission(mission) => mission.check(by, action),
        }
    }

    pub(super) fn check_arrival(&self, place: CharacterId) -> Result<(), Refusal> {
        match self {
            Self::Battle(battle) => battle.check_arrival(place),
            Self::Mission(mission) => {
                require!(!mission.has_entered(place), shinobi_entered);
                mission.check_room()
            }
        }
    }
}

impl Battle {
    /// Under today's rules.
    pub fn start(cast: &[Entrant], options: &Options, dice: &mut dyn Dice) -> Result<(Self, Vec<Event>), Refusal> {
        Self::of_cast(Shinobido::VERSION, cast, options, dice)
    }

    pub fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        self.check(by, action)?;
        let mut events = Vec::new();
        self.act(by, action, dice, &mut events);
        Ok(events)
    }
}

impl Rules for Shinobido {
    const GAME: &str = "shinobido";
    const VERSION: u32 = 3;
    /// A battle has no such seat, but the script format reserves this name in it too.
    const OPPOSITION: &str = "Tower";
    type Character = Entrant;
    type Options = Options;
    type Action = Action;
    type Event = Event;

    fn name(character: &Entrant) -> &str {
        &character.sheet.name
    }

    fn start_under(
        version: u32,
        cast: &[Entrant],
        options: &Options,
        dice: &mut dyn Dice,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        if options.style == Some(PlayKind::Mission) {
            return Ok((Self::Mission(Mission::start(version, cast)?), vec![Event::Mission(MissionEvent::Briefed)]));
        }
        let (battle, events) = Battle::of_cast(version, cast, options, dice)?;
        Ok((Self::Battle(battle), events))
    }

    fn apply(&mut self, by: Seat, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Battle(battle) => battle.apply(by, action, dice),
            Self::Mission(mission) => mission.apply(by, action, dice),
        }
    }

    fn read_step(&self, cast: &[Entrant], by: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
        let of_a_mission = self.mission().map(|mission| mission::script::read(mission, cast, by, step)).transpose()?;
        of_a_mission.flatten().map_or_else(|| script::read(self, cast, by, step), |step| Ok(Action::Mission(step)))
    }

    fn write_step(cast: &[Entrant], by: Seat, action: &Action) -> serde_json::Value {
        script::write(cast, by, action, mission::script::write)
    }

    fn position(&self, cast: &[Entrant]) -> serde_json::Value {
        match self {
            Self::Battle(battle) => script::position(battle, cast),
            Self::Mission(mission) => mission::script::position(mission, cast),
        }
    }

    /// A script names weapons and techniques, so those of one sheet must differ.
    fn name_apart(cast: &mut [Entrant]) {
        for Entrant { sheet, .. } in cast {
            namesakes::make_distinct(sheet.weapons.iter_mut().map(|each| &mut each.name));
            namesakes::make_distinct(sheet.techniques.iter_mut().map(|each| &mut each.name));
        }
    }

    fn rename(character: &mut Entrant, name: String) {
        character.sheet.name = name;
    }

    fn has_entered(&self, place: CharacterId) -> bool {
        match self {
            Self::Battle(battle) => battle.entered(place).is_some(),
            Self::Mission(mission) => mission.has_entered(place) && !mission.has_sent_away(place),
        }
    }

    fn check_latecomer(&self) -> Result<(), Refusal> {
        match self {
            Self::Battle(battle) => battle.check_room(),
            Self::Mission(mission) => mission.check_room(),
        }
    }

    fn correction(whose: Seat, what: &str, value: u8) -> Result<Action, Refusal> {
        let what = serde_json::from_value(what.into()).map_err(|_| refusal!(shinobi_correctable))?;
        Ok(Action::Correct { whose, what, value })
    }
}
