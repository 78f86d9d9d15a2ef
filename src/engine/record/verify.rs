//! Checks a finished game's record: the seed, every die, every move, and the digest (docs/dice.md).

use serde::Deserialize;

use super::{canonical, digest_of};
use crate::core::dice::Seed;
use crate::core::refusal::{Refusal, plain, refusal, require};
use crate::core::text;
use crate::engine::rules::Rules;
use crate::engine::rules::script::{Script, ScriptError, ScriptStep};

#[derive(Deserialize)]
struct Promise {
    commitment: String,
    seed: Option<String>,
    digest: Option<String>,
}

#[derive(Deserialize)]
struct DiceProof {
    counter: u64,
    interaction: String,
}

/// The numbers of the dice that a step rolled, once they and its hidden faces have been checked against the seed.
fn check_dice(seed: &Seed, step: &ScriptStep) -> Result<Option<std::ops::Range<u64>>, Refusal> {
    for (label, face) in step.hidden()? {
        let sealed = seed.hidden_face(&label);
        require!(face == sealed, verify_hidden, label = text::echo(&label), face = face, sealed = sealed);
    }
    let faces = step.dice()?;
    if faces.is_empty() {
        return Ok(None);
    }
    let roll: DiceProof = step.get("roll")?;
    let interaction = roll
        .interaction
        .parse()
        .map_err(|_| refusal!(bad_key, key = "interaction", value = text::echo(&roll.interaction)))?;
    let numbers = roll.counter..roll.counter.saturating_add(faces.len() as u64);
    require!(numbers.clone().count() == faces.len(), bad_key, key = "counter", value = roll.counter);
    for (place, (face, counter)) in faces.into_iter().zip(numbers.clone()).enumerate() {
        let sealed = seed.face(counter, interaction);
        require!(face == sealed, verify_die, place = place + 1, face = face, sealed = sealed);
    }
    Ok(Some(numbers))
}

/// A list is taken an item at a time.
fn canonical_part(script: &Script, key: &str) -> Result<Option<String>, ScriptError> {
    let Ok(raw) = script.raw(key) else { return Ok(None) };
    if !raw.get().starts_with('[') {
        return script.part(key).map(canonical).map(Some);
    }
    let items: Vec<String> = script.items(key)?.map(|item| item.map(canonical)).collect::<Result<_, _>>()?;
    Ok(Some(format!("[{}]", items.join(","))))
}

/// What was checked, for a record that holds.
pub fn verify<R: Rules>(script: &Script) -> Result<String, ScriptError> {
    let fairness: Promise = script.part("fairness")?;
    let seed = fairness.seed.as_deref().ok_or_else(|| ScriptError::new("fairness", plain!(verify_no_seed)))?;
    let seed = Seed::from_hex(seed).filter(|seed| seed.commitment() == fairness.commitment);
    let seed = seed.ok_or_else(|| ScriptError::new("fairness.seed", plain!(verify_seed)))?;

    let mut undone = std::collections::BTreeMap::new();
    for (index, step) in script.items::<ScriptStep>("undone")?.enumerate() {
        let numbers =
            check_dice(&seed, &step?).map_err(|cause| ScriptError::new(format!("undone step {}", index + 1), cause))?;
        undone.extend(numbers.map(|numbers| (numbers.start, numbers.end)));
    }
    let mut steps = 0;
    let undone_rolls = undone.len();
    let mut next = 0;
    // Every die of the seed is in the record, in order: none was skipped for being unwelcome.
    let mut pass_undone = |next: &mut u64| {
        while let Some(end) = undone.remove(next) {
            *next = end;
        }
    };
    script.play::<R>(|index, step, outcome| {
        steps += 1;
        let numbers =
            outcome.and_then(|_| check_dice(&seed, step)).map_err(|cause| ScriptError::at_step(index, cause))?;
        pass_undone(&mut next);
        match numbers {
            Some(numbers) if numbers.start != next => {
                Err(ScriptError::at_step(index, plain!(verify_gap, expected = next, found = numbers.start)))
            }
            numbers => {
                next = numbers.map_or(next, |numbers| numbers.end);
                Ok(())
            }
        }
    })?;
    pass_undone(&mut next);
    if let Some(stray) = undone.keys().next() {
        return Err(ScriptError::new("undone", plain!(verify_gap, expected = next, found = *stray)));
    }
    let digest = digest_of(|key| canonical_part(script, key))?;
    if fairness.digest.as_ref() != Some(&digest) {
        return Err(ScriptError::new("fairness.digest", plain!(verify_digest)));
    }
    Ok(plain!(
        verified,
        steps = steps,
        dice = next,
        undone = undone_rolls,
        commitment = fairness.commitment,
        digest = digest
    ))
}
