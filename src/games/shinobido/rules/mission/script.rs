//! A mission's own steps and its positions, as a script writes them.

use serde_json::{Map, Value, json};

use super::{Attempt, Check, Mission, MissionStage, MissionStep};
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::rules::script::{ScriptStep, seat_name};
use crate::engine::rules::{CharacterId, Seat};
use crate::games::shinobido::rules::script::{self, specialty_and_modifier};
use crate::games::shinobido::rules::{Entrant, Growth, Options, Sheet, Shinobido};

fn name(cast: &[Entrant], place: CharacterId) -> &str {
    seat_name::<Shinobido>(cast, Seat::Character(place))
}

fn read_check(mission: &Mission, cast: &[Entrant], step: &ScriptStep) -> Result<Check, Refusal> {
    let place = |wanted: String| {
        let found = mission.squad.iter().map(|member| member.place).find(|place| name(cast, *place) == wanted);
        found.ok_or_else(|| refusal!(mission_nobody_called, name = text::echo(&wanted)))
    };
    Ok(Check {
        who: step.get::<Vec<String>>("who")?.into_iter().map(place).collect::<Result<_, _>>()?,
        approaches: step.get("approaches")?,
        is_secret: step.optional("secret")?.unwrap_or(false),
    })
}

/// None for a step that is no mission's own.
pub fn read(mission: &Mission, cast: &[Entrant], by: Seat, step: &ScriptStep) -> Result<Option<MissionStep>, Refusal> {
    Ok(Some(match step.get::<String>("do")?.as_str() {
        "scene" => MissionStep::Scene,
        "check" => MissionStep::Ask(read_check(mission, cast, step)?),
        "roll" => {
            let own = by.place().ok_or_else(|| refusal!(not_your_turn))?;
            let check = mission.check_of(own).ok_or_else(|| refusal!(mission_not_your_check))?.number;
            let (specialty, modifier) = specialty_and_modifier(&cast[own].sheet, step)?;
            let approach = step.optional("approach")?.unwrap_or(0);
            MissionStep::Roll(Attempt { check, approach, specialty, modifier, own: step.optional("own")? })
        }
        "call_off" => MissionStep::CallOff,
        "rest" => MissionStep::Rest,
        "muster" => MissionStep::PrepareBattle,
        "dismiss" => MissionStep::Dismiss,
        "engage" => {
            let house_rules = step.optional("house_rules")?.unwrap_or_default();
            MissionStep::Engage(Options { house_rules, goal: step.optional("goal")?, style: None })
        }
        "advance" => MissionStep::Grow(Growth::Advance(step.get("advance")?)),
        "scar" => MissionStep::Grow(Growth::Scar(step.get("scar")?)),
        "leave" => MissionStep::Leave,
        "end" => MissionStep::End(step.get("outcome")?),
        _ => return Ok(None),
    }))
}

/// `sheet` is that of whoever takes the step.
pub fn write(cast: &[Entrant], sheet: Option<&Sheet>, step: &MissionStep) -> Value {
    match step {
        MissionStep::Ask(Check { who, approaches, is_secret }) => {
            let who: Vec<&str> = who.iter().map(|place| name(cast, *place)).collect();
            json!({"do": "check", "who": who, "approaches": approaches, "secret": is_secret.then_some(true)})
        }
        MissionStep::Roll(attempt) => {
            let mut step = json!({"do": "roll", "approach": attempt.approach});
            if let Some(own) = attempt.own {
                step["own"] = json!(own);
            }
            script::add_specialty_and_modifier(&mut step, sheet, attempt.specialty, attempt.modifier);
            step
        }
        MissionStep::Engage(options) => {
            json!({"do": "engage", "house_rules": options.house_rules, "goal": options.goal})
        }
        MissionStep::Grow(Growth::Advance(advance)) => json!({"do": "advance", "advance": advance}),
        MissionStep::Grow(Growth::Scar(scar)) => json!({"do": "scar", "scar": scar}),
        MissionStep::End(outcome) => json!({"do": "end", "outcome": outcome}),
        _ => json!({"do": step}),
    }
}

/// It holds no trace of a secret check.
pub fn position(mission: &Mission, cast: &[Entrant]) -> Value {
    let mut squad = Map::new();
    for member in mission.squad() {
        let values = json!({"bruising": member.bruising, "lethal": member.lethal, "left": member.has_left});
        squad.insert(name(cast, member.place).to_owned(), values);
    }
    let names =
        |places: &mut dyn Iterator<Item = CharacterId>| -> Value { places.map(|place| name(cast, place)).collect() };
    let (stage, now) = match &mission.stage {
        MissionStage::Scene(checks) => {
            ("checks", checks.iter().map(|check| names(&mut check.waiting.iter().copied())).collect())
        }
        MissionStage::PreparingBattle(foes) => ("muster", names(&mut foes.iter().map(|(place, _)| *place))),
        MissionStage::Battle(battle) => ("battle", script::position(battle, cast)),
        MissionStage::Ended(outcome) => ("outcome", json!(outcome)),
    };
    json!({"scene": mission.scenes, "squad": squad, stage: now})
}
