//! The Tower's steps and positions, as a script writes them.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    Action, Bonus, Climb, FightSide, Flashback, Gambit, Gambits, Gift, GuardId, Outcome, Quirk, Sheet, Stair, Stairs,
    TechniqueId, Turn,
};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::rules::script::{ScriptStep, seat_name, seat_named};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};

/// The steps that have no further keys.
const PLAIN: [(&str, Action); 15] = [
    ("ready", Action::Ready),
    ("climb", Action::Climb),
    ("duel", Action::Duel),
    ("wait", Action::Wait),
    ("concede", Action::Concede),
    ("flee", Action::Flee),
    ("decline", Action::Decline),
    ("accept", Action::Accept),
    ("see_through", Action::SeeThrough),
    ("look", Action::Flashback(Flashback::Look)),
    ("drive", Action::Flashback(Flashback::Drive)),
    ("ally", Action::Flashback(Flashback::Ally)),
    ("rival", Action::Flashback(Flashback::Rival)),
    ("reign", Action::Reign),
    ("abdicate", Action::Abdicate),
];

/// A stair as a script has it, with its guard by name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStair {
    #[serde(skip_serializing_if = "Option::is_none")]
    guard: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quirk: Option<Quirk>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    uncanny: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    twist: Option<Quirk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    techniques: Option<[Bonus; 3]>,
}

fn read_stairs(step: &ScriptStep) -> Result<Stairs, Refusal> {
    let read = |WrittenStair { guard, quirk, uncanny, twist, techniques }| {
        let known =
            |name: String| GuardId::named(&name).ok_or_else(|| refusal!(tower_unknown_guard, name = text::echo(&name)));
        Ok(Stair { guard: guard.map(known).transpose()?, quirk, uncanny, twist, techniques })
    };
    let stairs = step.get::<Vec<WrittenStair>>("stairs")?.into_iter().map(read);
    match stairs.collect::<Result<Vec<_>, Refusal>>()?[..] {
        [only] => Ok(Stairs::one(only)),
        [first, second] => Ok(Stairs { first, second: Some(second) }),
        _ => Err(refusal!(tower_one_or_two_stairs)),
    }
}

fn fighter_named(cast: &[Sheet], name: &str) -> Result<CharacterId, Refusal> {
    cast.id_where(|sheet| sheet.name == name).ok_or_else(|| refusal!(unknown_character, name = text::echo(name)))
}

fn read_gambits(cast: &[Sheet], step: &ScriptStep) -> Result<Gambits, Refusal> {
    let mut gambits = Gambits::default();
    for (name, gambit) in step.optional::<BTreeMap<String, Gambit>>("gambits")?.unwrap_or_default() {
        gambits[fighter_named(cast, &name)?] = Some(gambit);
    }
    Ok(gambits)
}

fn write_stairs(stairs: Stairs) -> Value {
    let written = |Stair { guard, quirk, uncanny, twist, techniques }| {
        json!(WrittenStair {
            guard: guard.and_then(GuardId::name).map(str::to_owned),
            quirk,
            uncanny,
            twist,
            techniques
        })
    };
    stairs.iter().map(written).collect()
}

pub(super) fn check_cast(cast: &[Sheet]) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    for technique in cast.iter().flat_map(|sheet| &sheet.techniques) {
        require!(seen.insert(&technique.name), name_twice, name = text::echo(&technique.name));
    }
    Ok(())
}

/// Under `together`, the fighter whose turn a step's `fight` names, if it names one.
fn fight_named(climb: &Climb, cast: &[Sheet], step: &ScriptStep) -> Result<Option<CharacterId>, Refusal> {
    if !climb.is_together() {
        return Ok(None);
    }
    let Some(name) = step.optional::<String>("fight")? else { return Ok(None) };
    let turn = seat_named::<Climb>(cast, &name)?.place().and_then(|fighter| climb.turn_with(fighter));
    Ok(Some(turn.ok_or_else(|| refusal!(tower_no_such_fight, name = text::echo(&name)))?.fighter()))
}

pub(super) fn read_seat(climb: &Climb, cast: &[Sheet], by: Seat, step: &ScriptStep) -> Result<Seat, Refusal> {
    match (by, fight_named(climb, cast, step)?) {
        // Stairs and clashes are part of no fight.
        _ if step.get::<String>("do").is_ok_and(|verb| verb == "post" || verb == "clash") => Ok(by),
        (Seat::Opposition, Some(fighter)) => Ok(Seat::FoesOf(fighter)),
        (Seat::Opposition, None) if climb.is_together() => Err(refusal!(missing_key, key = "fight")),
        (Seat::Character(fighter), Some(named)) => {
            require!(climb.turn_with(fighter).map(Turn::fighter) == Some(named), not_your_turn);
            Ok(by)
        }
        _ => Ok(by),
    }
}

pub(super) fn read(climb: &Climb, cast: &[Sheet], step: &ScriptStep) -> Result<Action, Refusal> {
    let technique = |name: String| {
        let slot = |sheet: &Sheet| sheet.techniques.iter().position(|technique| technique.name == name);
        let found = cast.with_ids().find_map(|(owner, sheet)| Some(TechniqueId { owner, slot: slot(sheet)? }));
        found.ok_or_else(|| refusal!(unknown_technique, name = text::echo(&name)))
    };
    let target = || fighter_named(cast, &step.get::<String>("target")?);
    Ok(match step.get::<String>("do")?.as_str() {
        "lend" => Action::Give { to: target()?, gift: Gift::Lend },
        "steal" => Action::Give { to: target()?, gift: Gift::Steal },
        "yield" => Action::Yield(target()?),
        "clash" => Action::Clash(read_gambits(cast, step)?),
        "attack" => Action::Attack(step.optional("technique")?.map(technique).transpose()?),
        "climb" if climb.style.is_saga() => match step.optional::<usize>("stair")? {
            None => Action::Climb,
            Some(stair) => {
                Action::ClimbBy(stair.checked_sub(1).ok_or_else(|| refusal!(bad_key, key = "stair", value = stair))?)
            }
        },
        "post" => Action::Post {
            fighter: seat_named::<Climb>(cast, &step.get::<String>("target")?)?
                .place()
                .ok_or_else(|| refusal!(tower_no_stairs_due))?,
            stairs: read_stairs(step)?,
        },
        "restyle" => Action::Restyle(step.get("style")?),
        "breakthrough" => Action::Breakthrough { floors: step.get("floors")? },
        "put" => Action::Put(step.get::<usize>("die")?.checked_sub(1).ok_or_else(|| refusal!(tower_no_die))?),
        "mark" => Action::Mark(step.get("track")?),
        "insight" => Action::Insight(step.get("track")?),
        "correct" => Action::Correct {
            whose: match (seat_named::<Climb>(cast, &step.get::<String>("target")?)?, fight_named(climb, cast, step)?) {
                (Seat::Opposition, Some(fighter)) => Seat::FoesOf(fighter),
                (whose, _) => whose,
            },
            track: step.get("track")?,
            value: step.get("value")?,
        },
        verb => {
            PLAIN
                .iter()
                .find(|(name, _)| *name == verb)
                .ok_or_else(|| refusal!(unknown_step, name = text::echo(verb)))?
                .1
        }
    })
}

pub(super) fn write(cast: &[Sheet], by: Seat, action: &Action) -> Value {
    let mut step = write_action(cast, action);
    let whose = if let Action::Correct { whose, .. } = *action { whose } else { by };
    if let Seat::FoesOf(fighter) = whose {
        step["fight"] = json!(cast[fighter].name);
    }
    step
}

fn write_action(cast: &[Sheet], action: &Action) -> Value {
    match *action {
        Action::Attack(None) => json!({"do": "attack"}),
        Action::Attack(Some(id)) => json!({"do": "attack", "technique": cast[id.owner].techniques[id.slot].name}),
        Action::ClimbBy(stair) => json!({"do": "climb", "stair": stair + 1}),
        Action::Post { fighter, stairs } => {
            json!({"do": "post", "target": cast[fighter].name, "stairs": write_stairs(stairs)})
        }
        Action::Give { to, gift } => json!({"do": gift, "target": cast[to].name}),
        Action::Yield(to) => json!({"do": "yield", "target": cast[to].name}),
        Action::Clash(gambits) => {
            let chosen =
                cast.iter().zip(gambits).filter_map(|(sheet, gambit)| Some((sheet.name.clone(), json!(gambit?))));
            json!({"do": "clash", "gambits": chosen.collect::<Map<_, _>>()})
        }
        Action::Restyle(style) => json!({"do": "restyle", "style": style}),
        Action::Breakthrough { floors } => json!({"do": "breakthrough", "floors": floors}),
        Action::Put(place) => json!({"do": "put", "die": place + 1}),
        Action::Mark(track) => json!({"do": "mark", "track": track}),
        Action::Insight(track) => json!({"do": "insight", "track": track}),
        Action::Correct { whose, track, value } => {
            json!({"do": "correct", "target": seat_name::<Climb>(cast, whose), "track": track, "value": value})
        }
        _ => json!({"do": PLAIN.iter().find(|(_, plain)| plain == action).map(|(name, _)| name)}),
    }
}

pub(super) fn position(climb: &Climb, cast: &[Sheet]) -> Value {
    let fighter = |(place, sheet): (CharacterId, &Sheet)| {
        let now = climb.tracks(place);
        let fighter = &climb.fighters[place];
        let mut values = json!({"kung_fu": now.kung_fu, "chi": now.chi, "insight": now.insight,
            "floor": fighter.floor, "status": fighter.status});
        if climb.style.is_saga() {
            values["resting"] = json!(fighter.resting.map(|id| &sheet.techniques[id.slot].name));
            values["stairs"] = json!(fighter.stairs.map(write_stairs));
        }
        if climb.is_among_friends() {
            values["lent"] = json!(fighter.lent);
            values["honour"] = json!(fighter.honour);
            values["hits"] = json!(climb.duellist_at(place).map(|duellist| duellist.hits));
        }
        (sheet.name.clone(), values)
    };
    let waiting = |turn: Turn| {
        let (_, ask) = turn.prompt();
        json!({"who": seat_name::<Climb>(cast, turn.waiting()), "for": ask})
    };
    let first = climb.turns().next();
    let mut position = json!({
        "waiting": first.map(waiting),
        "fighters": cast.with_ids().map(fighter).collect::<Map<_, _>>(),
        "foe": first.and_then(foe),
        "result": climb.outcome().map(|outcome| match outcome {
            Outcome::Tower => "tower",
            Outcome::Reign(_) => "reign",
            Outcome::Abdicate(_) => "abdicate",
        }),
    });
    if climb.is_together() {
        let open = |turn: Turn| json!({"fight": cast[turn.fighter()].name, "waiting": waiting(turn), "foe": foe(turn)});
        position["turns"] = climb.turns().map(open).collect();
    }
    position
}

fn foe(turn: Turn) -> Option<Value> {
    let fight = turn.fight()?;
    let FightSide { now, gu, .. } = fight.foe()?;
    let mut foe = json!({"kung_fu": now.kung_fu, "chi": now.chi, "insight": now.insight, "gu": gu});
    if turn.style.is_saga() {
        foe["quirks"] = json!(fight.quirks);
        foe["uncanny"] = json!(fight.uncanny_stair.is_some());
    }
    Some(foe)
}
