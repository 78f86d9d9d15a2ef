//! Shinobido's steps and positions, as a script writes them.

use serde_json::{Map, Value, json};

use super::{Action, Attack, Battle, Entrant, Means, Newcomer, Sheet, Shinobi, Turn};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::rules::Seat;
use crate::engine::script::{ScriptStep, seat_name};

/// The place, among these names, of the one that the step gives under `key`.
fn slot<'a>(
    step: &ScriptStep,
    key: &str,
    mut names: impl Iterator<Item = &'a String>,
) -> Result<Option<usize>, Refusal> {
    let find = |wanted: String| {
        let slot = names.position(|name| *name == wanted);
        slot.ok_or_else(|| refusal!(shinobi_unknown_gear, name = text::echo(&wanted)))
    };
    step.optional(key)?.map(find).transpose()
}

/// Only those who have entered are searched, since a script's cast may be very long.
fn place(battle: &Battle, cast: &[Entrant], step: &ScriptStep) -> Result<usize, Refusal> {
    let name: String = step.get("target")?;
    let found = battle.shinobi.iter().map(|each| each.place).find(|place| cast[*place].sheet.name == name);
    found.ok_or_else(|| refusal!(shinobi_not_in_battle, name = text::echo(&name)))
}

fn read_own(battle: &Battle, cast: &[Entrant], own: usize, verb: &str, step: &ScriptStep) -> Result<Action, Refusal> {
    let sheet = &cast[own].sheet;
    let technique = || slot(step, "technique", sheet.techniques.iter().map(|each| &each.name));
    let roll = || {
        Ok::<_, Refusal>((slot(step, "specialty", sheet.specialties.iter())?, step.optional("modifier")?.unwrap_or(0)))
    };
    Ok(match verb {
        "join" => {
            // Before the cast is searched for their side.
            battle.check_arrival(own)?;
            Action::Join(Newcomer::at(cast, own, battle.version))
        }
        "pass" => Action::Pass,
        "withdraw" => Action::Withdraw,
        "accept" => Action::Accept,
        "surge" => Action::Surge,
        "charge" => Action::Charge(step.get("draw")?),
        "ward" => Action::Ward(technique()?.ok_or_else(|| refusal!(missing_key, key = "technique"))?),
        "stunt" => {
            let (specialty, modifier) = roll()?;
            Action::Stunt { attribute: step.get("attribute")?, specialty, modifier }
        }
        "attack" => {
            let technique = technique()?;
            let weapon = slot(step, "weapon", sheet.weapons.iter().map(|each| &each.name))?;
            require!(technique.is_none() || weapon.is_none(), shinobi_weapon_and_technique);
            let means = technique.map(Means::Technique).or(weapon.map(Means::Weapon)).unwrap_or(Means::BareHands);
            let (specialty, modifier) = roll()?;
            Action::Attack(Attack { target: place(battle, cast, step)?, means, specialty, modifier })
        }
        _ => return Err(refusal!(unknown_step, name = text::echo(verb))),
    })
}

pub(super) fn read(battle: &Battle, cast: &[Entrant], by: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
    match (step.get::<String>("do")?.as_str(), by) {
        ("bravo", _) => Ok(Action::Bravo(place(battle, cast, step)?)),
        ("correct", _) => Ok(Action::Correct {
            whose: Seat::Character(place(battle, cast, step)?),
            what: step.get("what")?,
            value: step.get("value")?,
        }),
        (verb, Seat::Character(own)) => read_own(battle, cast, own, verb, step),
        _ => Err(refusal!(not_your_turn)),
    }
}

/// An undone step may name someone who has since left the cast, so nothing is taken for granted.
pub(super) fn write(cast: &[Entrant], by: Seat, action: &Action) -> Value {
    let sheet: Option<&Sheet> =
        if let Seat::Character(own) = by { cast.get(own).map(|each| &each.sheet) } else { None };
    let name = |place: usize| seat_name::<Battle>(cast, Seat::Character(place));
    let technique = |slot: usize| sheet.and_then(|sheet| sheet.techniques.get(slot)).map(|each| &each.name);
    let specialty = |slot: Option<usize>| sheet.zip(slot).and_then(|(sheet, slot)| sheet.specialties.get(slot));
    let modifier = |modifier: i8| Some(modifier).filter(|modifier| *modifier != 0);
    let mut step = match *action {
        Action::Attack(attack) => {
            let (technique, weapon) = match attack.means {
                Means::BareHands => (None, None),
                Means::Technique(slot) => (technique(slot), None),
                Means::Weapon(slot) => (None, sheet.and_then(|sheet| sheet.weapons.get(slot)).map(|each| &each.name)),
            };
            json!({"do": "attack", "target": name(attack.target), "technique": technique, "weapon": weapon,
                "specialty": specialty(attack.specialty), "modifier": modifier(attack.modifier)})
        }
        Action::Stunt { attribute, specialty: slot, modifier: by } => {
            json!({"do": "stunt", "attribute": attribute, "specialty": specialty(slot), "modifier": modifier(by)})
        }
        Action::Charge(ref draw) => json!({"do": "charge", "draw": draw}),
        Action::Ward(slot) => json!({"do": "ward", "technique": technique(slot)}),
        Action::Join(_) => json!({"do": "join"}),
        Action::Bravo(whom) => json!({"do": "bravo", "target": name(whom)}),
        Action::Correct { whose, what, value } => {
            json!({"do": "correct", "target": seat_name::<Battle>(cast, whose), "what": what, "value": value})
        }
        Action::Pass | Action::Withdraw | Action::Accept | Action::Surge => json!({"do": action}),
    };
    step.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    step
}

pub(super) fn position(battle: &Battle, cast: &[Entrant]) -> Value {
    let values = |each: &Shinobi| {
        let values = json!({"focus": each.focus, "defense": each.defense, "bruising": each.bruising,
            "lethal": each.lethal, "status": each.status});
        (cast[each.place].sheet.name.clone(), values)
    };
    let waiting = |turn: Turn| {
        let (place, ask) = turn.prompt();
        json!({"who": cast[place].sheet.name, "for": ask})
    };
    let mut position = json!({
        "waiting": battle.turns().next().map(waiting),
        "piles": battle.piles,
        "shinobi": battle.shinobi.iter().map(values).collect::<Map<_, _>>(),
        "winner": battle.winner.map(|side| cast[side].side_name()),
    });
    if battle.by_sides {
        let open = |turn: Turn| json!({"of": cast[turn.actor().place].sheet.name, "waiting": waiting(turn)});
        position["turns"] = battle.turns().map(open).collect();
    }
    position
}
