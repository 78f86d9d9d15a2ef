//! Shinobido's steps and positions, as a script writes them.

use serde_json::{Map, Value, json};

use super::mission::MissionStep;
use super::{
    Action, Aim, Attack, Battle, Conclusion, Entrant, Goal, Means, Newcomer, Ruling, Sheet, Shinobi, Shinobido, Stunt,
    Turn,
};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;
use crate::engine::rules::script::{ScriptStep, seat_name};
use crate::engine::rules::{ByCharacter, CharacterId, Seat};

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

pub(super) fn specialty_and_modifier(sheet: &Sheet, step: &ScriptStep) -> Result<(Option<usize>, i8), Refusal> {
    Ok((slot(step, "specialty", sheet.specialties.iter())?, step.optional("modifier")?.unwrap_or(0)))
}

struct Reading<'a> {
    game: &'a Shinobido,
    cast: &'a [Entrant],
    step: &'a ScriptStep,
}

impl Reading<'_> {
    /// Only those who have entered are searched, since a script's cast may be very long.
    fn target(&self) -> Result<CharacterId, Refusal> {
        let name: String = self.step.get("target")?;
        let found = self.game.at_hand().into_iter().find(|place| self.cast[*place].sheet.name == name);
        found.ok_or_else(|| refusal!(shinobi_not_in_battle, name = text::echo(&name)))
    }

    fn aim(&self, effect: &str) -> Result<Aim, Refusal> {
        Ok(match effect {
            "expose" => Aim::Expose(self.target()?),
            "hinder" => Aim::Hinder(self.target()?),
            "aid" => Aim::Aid(self.target()?),
            "rally" => Aim::Rally(self.target()?),
            "advance" => Aim::Advance,
            _ => return Err(refusal!(bad_key, key = "effect", value = text::echo(effect))),
        })
    }

    fn side(&self, key: &'static str) -> Result<CharacterId, Refusal> {
        let battle = self.game.battle().ok_or_else(|| refusal!(mission_no_battle))?;
        let name: String = self.step.get(key)?;
        let side = battle.sides().into_iter().find(|side| self.cast[*side].side_name() == name);
        side.ok_or_else(|| refusal!(bad_key, key = key, value = text::echo(&name)))
    }

    /// None for a step that is no ruling.
    fn ruling(&self, verb: &str) -> Result<Option<Ruling>, Refusal> {
        let step = self.step;
        Ok(Some(match verb {
            "wound" => Ruling::Wound { whom: self.target()?, wound: step.get("wound")?, count: step.get("count")? },
            "heal" => Ruling::Heal { whom: self.target()?, count: step.get("count")? },
            "fell" => Ruling::Fell(self.target()?),
            "rout" => Ruling::Rout(self.target()?),
            "change_sides" => Ruling::ChangeSides { whom: self.target()?, side: self.side("side")? },
            "conclude" => Ruling::Conclude {
                winner: self.side("winner")?,
                how: step.optional("how")?.unwrap_or(Conclusion::Victory),
            },
            _ => return Ok(None),
        }))
    }

    fn own_action(&self, own: CharacterId, verb: &str) -> Result<Action, Refusal> {
        let Self { game, cast, step } = *self;
        let sheet = &cast[own].sheet;
        let technique = || slot(step, "technique", sheet.techniques.iter().map(|each| &each.name));
        let needed_technique = || technique()?.ok_or_else(|| refusal!(missing_key, key = "technique"));
        Ok(match verb {
            "join" => {
                // Before the cast is searched for their side.
                game.check_arrival(own)?;
                Action::Join(Newcomer::at(cast, own, game.version()))
            }
            "pass" => Action::Pass,
            "withdraw" => Action::Withdraw,
            "accept" => Action::Accept,
            "surge" => Action::Surge,
            "charge" => Action::Charge(step.get("draw")?),
            "ward" => Action::Ward(needed_technique()?),
            "support" => Action::Support { technique: needed_technique()?, whom: self.target()? },
            "stunt" => {
                let (specialty, modifier) = specialty_and_modifier(sheet, step)?;
                let attribute = step.get("attribute")?;
                // Without `tactics` the key has never been read, so a script may hold anything under it.
                let has_tactics = game.battle().is_some_and(Battle::has_tactics);
                let effect: Option<String> = if has_tactics { step.optional("effect")? } else { None };
                match effect {
                    Some(effect) => {
                        Action::AimedStunt(Stunt { aim: self.aim(&effect)?, attribute, specialty, modifier })
                    }
                    None => Action::Stunt { attribute, specialty, modifier },
                }
            }
            "attack" => {
                let technique = technique()?;
                let weapon = slot(step, "weapon", sheet.weapons.iter().map(|each| &each.name))?;
                require!(technique.is_none() || weapon.is_none(), shinobi_weapon_and_technique);
                let means = technique.map(Means::Technique).or(weapon.map(Means::Weapon)).unwrap_or(Means::BareHands);
                let (specialty, modifier) = specialty_and_modifier(sheet, step)?;
                Action::Attack(Attack { target: self.target()?, means, specialty, modifier })
            }
            _ => return Err(refusal!(unknown_step, name = text::echo(verb))),
        })
    }
}

pub(super) fn read(game: &Shinobido, cast: &[Entrant], by: Seat, step: &ScriptStep) -> Result<Action, Refusal> {
    let reading = Reading { game, cast, step };
    let verb: String = step.get("do")?;

    if let Some(ruling) = reading.ruling(&verb)? {
        return Ok(Action::Rule(ruling));
    }
    match (verb.as_str(), by) {
        ("bravo", _) => Ok(Action::Bravo(reading.target()?)),
        ("correct", _) => Ok(Action::Correct {
            whose: Seat::Character(reading.target()?),
            what: step.get("what")?,
            value: step.get("value")?,
        }),
        (verb, Seat::Character(own)) => reading.own_action(own, verb),
        _ => Err(refusal!(not_your_turn)),
    }
}

pub(super) fn add_specialty_and_modifier(step: &mut Value, sheet: Option<&Sheet>, slot: Option<usize>, modifier: i8) {
    step["specialty"] = json!(sheet.zip(slot).and_then(|(sheet, slot)| sheet.specialties.get(slot)));
    step["modifier"] = json!((modifier != 0).then_some(modifier));
}

fn write_ruling(cast: &[Entrant], ruling: Ruling) -> Value {
    let target = ruling.subject().map(|whom| seat_name::<Shinobido>(cast, Seat::Character(whom)));
    match ruling {
        Ruling::Wound { wound, count, .. } => json!({"do": "wound", "target": target, "wound": wound, "count": count}),
        Ruling::Heal { count, .. } => json!({"do": "heal", "target": target, "count": count}),
        Ruling::Fell(_) => json!({"do": "fell", "target": target}),
        Ruling::Rout(_) => json!({"do": "rout", "target": target}),
        Ruling::ChangeSides { side, .. } => {
            json!({"do": "change_sides", "target": target, "side": cast.of(side).map(Entrant::side_name)})
        }
        Ruling::Conclude { winner, how } => {
            json!({"do": "conclude", "winner": cast.of(winner).map(Entrant::side_name), "how": how})
        }
    }
}

/// An undone step may name someone who has since left the cast, so nothing is taken for granted.
pub(super) fn write(
    cast: &[Entrant],
    by: Seat,
    action: &Action,
    of_a_mission: fn(&[Entrant], Option<&Sheet>, &MissionStep) -> Value,
) -> Value {
    let sheet: Option<&Sheet> = by.place().and_then(|own| cast.of(own)).map(|each| &each.sheet);
    let name = |place: CharacterId| seat_name::<Shinobido>(cast, Seat::Character(place));
    let technique = |slot: usize| sheet.and_then(|sheet| sheet.techniques.get(slot)).map(|each| &each.name);
    let rolled = |mut step: Value, specialty, modifier| {
        add_specialty_and_modifier(&mut step, sheet, specialty, modifier);
        step
    };
    let mut step = match *action {
        Action::Attack(attack) => {
            let (technique, weapon) = match attack.means {
                Means::BareHands => (None, None),
                Means::Technique(slot) => (technique(slot), None),
                Means::Weapon(slot) => (None, sheet.and_then(|sheet| sheet.weapons.get(slot)).map(|each| &each.name)),
            };
            let step = json!({"do": "attack", "target": name(attack.target), "technique": technique, "weapon": weapon});
            rolled(step, attack.specialty, attack.modifier)
        }
        Action::Stunt { attribute, specialty, modifier } => {
            rolled(json!({"do": "stunt", "attribute": attribute}), specialty, modifier)
        }
        Action::AimedStunt(Stunt { aim, attribute, specialty, modifier }) => {
            let effect: &str = aim.into();
            let step =
                json!({"do": "stunt", "effect": effect, "target": aim.target().map(name), "attribute": attribute});
            rolled(step, specialty, modifier)
        }
        Action::Support { technique: slot, whom } => {
            json!({"do": "support", "technique": technique(slot), "target": name(whom)})
        }
        Action::Charge(ref draw) => json!({"do": "charge", "draw": draw}),
        Action::Ward(slot) => json!({"do": "ward", "technique": technique(slot)}),
        Action::Join(_) => json!({"do": "join"}),
        Action::Bravo(whom) => json!({"do": "bravo", "target": name(whom)}),
        Action::Correct { whose, what, value } => {
            json!({"do": "correct", "target": seat_name::<Shinobido>(cast, whose), "what": what, "value": value})
        }
        Action::Rule(ruling) => write_ruling(cast, ruling),
        Action::Mission(ref step) => of_a_mission(cast, sheet, step),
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
    if let Some(pursuit) = battle.pursuit.filter(|pursuit| matches!(pursuit.goal, Goal::Objective(_))) {
        position["progress"] = pursuit.progress.into();
    }
    position
}
