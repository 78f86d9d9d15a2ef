//! A game written down with its dice (docs/scripts.md), and the referee that plays it.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::{ByCharacter, Rules, Seat};
use crate::core::dice::{Listed, Revealed};
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::{misread, text};

const GM: &str = "GM";
/// Every position repeats the names, so their length must be bounded.
const LONGEST_NAME: usize = 200;
/// A tree of values takes hundreds of times the room of its text, so only one small item at a time is made into one.
const MOST_VALUES_IN_AN_ITEM: usize = 100_000;
const LONGEST_CAUSE: usize = 300;

/// Names that a script gives to seats, so that no character may have them.
pub fn reserved_names<R: Rules>() -> [&'static str; 2] {
    [R::OPPOSITION, GM]
}

pub fn seat_named<R: Rules>(cast: &[R::Character], name: &str) -> Result<Seat, Refusal> {
    match cast.id_where(|character| R::name(character) == name) {
        Some(place) => Ok(Seat::Character(place)),
        None if name == R::OPPOSITION => Ok(Seat::Opposition),
        None if name == GM => Ok(Seat::Gm),
        None => Err(unknown(name)),
    }
}

pub fn seat_name<R: Rules>(cast: &[R::Character], seat: Seat) -> &str {
    match seat {
        Seat::Character(place) => cast.of(place).map_or("?", R::name),
        Seat::Opposition | Seat::FoesOf(_) => R::OPPOSITION,
        Seat::Gm => GM,
    }
}

/// What is wrong with a script, and where.
#[derive(Debug, thiserror::Error)]
#[error("{location}: {cause}")]
pub struct ScriptError {
    pub location: String,
    pub cause: String,
}

impl ScriptError {
    pub fn new(location: impl Into<String>, cause: impl ToString) -> Self {
        Self {
            location: text::shorten(&location.into(), LONGEST_CAUSE),
            cause: text::shorten(&misread::with_the_value(cause), LONGEST_CAUSE),
        }
    }

    pub fn at_step(index: usize, cause: impl ToString) -> Self {
        Self::new(format!("step {}", index + 1), cause)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct ScriptStep(pub Map<String, Value>);

impl ScriptStep {
    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Refusal> {
        let read = |value: &Value| {
            T::deserialize(value).map_err(|_| refusal!(bad_key, key = key, value = text::echo(&value.to_string())))
        };
        self.0.get(key).filter(|value| !value.is_null()).map(read).transpose()
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T, Refusal> {
        self.optional(key)?.ok_or_else(|| refusal!(missing_key, key = key))
    }

    pub fn dice(&self) -> Result<Vec<u8>, Refusal> {
        self.optional::<Vec<Value>>("dice")?.unwrap_or_default().into_iter().map(face).collect()
    }

    pub fn hidden(&self) -> Result<Revealed, Refusal> {
        let listed = self.optional::<Map<String, Value>>("hidden")?.unwrap_or_default();
        listed.into_iter().map(|(label, value)| Ok((label, face(value)?))).collect()
    }
}

fn face(value: Value) -> Result<u8, Refusal> {
    match value.as_u64() {
        Some(face @ 1..=6) => Ok(face as u8),
        _ => Err(refusal!(bad_face, face = text::echo(&value.to_string()))),
    }
}

/// Its parts stay text until they are needed.
pub struct Script {
    text: String,
    parts: BTreeMap<String, Box<RawValue>>,
}

impl Script {
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let text = text::decode(bytes).map_err(|cause| ScriptError::new("the file", cause))?;
        let parts = serde_json::from_str(&text).map_err(|cause| ScriptError::new("the JSON", cause))?;
        Ok(Self { text, parts })
    }

    pub fn raw(&self, key: &str) -> Result<&RawValue, ScriptError> {
        let missing = || ScriptError::new("the script", refusal!(missing_key, key = key));
        self.parts.get(key).map(Box::as_ref).ok_or_else(missing)
    }

    /// The value under a top-level key.
    pub fn part<T: DeserializeOwned>(&self, key: &str) -> Result<T, ScriptError> {
        typed(self.raw(key)?, key)
    }

    /// The items of the list under a top-level key, each read when its turn comes.
    pub fn items<T: DeserializeOwned>(
        &self,
        key: &str,
    ) -> Result<impl Iterator<Item = Result<T, ScriptError>>, ScriptError> {
        let not_a_list = |_| ScriptError::new(key, refusal!(misread_value, kind = "list"));
        let items: Vec<&RawValue> = serde_json::from_str(self.raw(key)?.get()).map_err(not_a_list)?;
        Ok(items.into_iter().enumerate().map(move |(place, item)| typed(item, &format!("{key}[{place}]"))))
    }

    /// They stand among the top-level keys.
    fn options<R: Rules>(&self) -> Result<R::Options, ScriptError> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&self.text))
            .map_err(|error| ScriptError::new(error.path().to_string(), error.inner()))
    }

    fn rules_version<R: Rules>(&self) -> Result<u32, ScriptError> {
        let version = if self.parts.contains_key("rules_version") { self.part("rules_version")? } else { 1 };
        if version > R::VERSION {
            return Err(ScriptError::new("rules_version", refusal!(newer_file)));
        }
        Ok(version)
    }

    /// Plays every step, and hands over its number, itself, and the position after it or why it was refused.
    pub fn play<R: Rules>(
        &self,
        mut each: impl FnMut(usize, &ScriptStep, Result<Value, Refusal>) -> Result<(), ScriptError>,
    ) -> Result<(), ScriptError> {
        let version = self.rules_version::<R>()?;
        let cast: Vec<R::Character> = self.items("cast")?.collect::<Result<_, _>>()?;
        let in_the_cast = |cause| ScriptError::new("cast", cause);
        let seats = seats_by_name::<R>(&cast).map_err(in_the_cast)?;
        R::check_cast(&cast).map_err(in_the_cast)?;
        let options = self.options::<R>()?;

        let mut steps = self.items::<ScriptStep>("steps")?;
        let first = steps.next().transpose()?.filter(|step| step.0.get("do") == Some(&json!("start")));
        let first = first.ok_or_else(|| ScriptError::at_step(0, refusal!(start_first)))?;
        let started = with_dice(0, &first, |dice| R::start_under(version, &cast, &options, dice))?;
        let (mut game, _) = started.map_err(in_the_cast)?;
        each(0, &first, Ok(game.position(&cast)))?;

        for (index, step) in (1..).zip(steps) {
            let step = step?;
            let played = with_dice(index, &step, |dice| {
                let name: String = step.get("by")?;
                let by = *seats.get(name.as_str()).ok_or_else(|| unknown(&name))?;
                let by = game.read_seat(&cast, by, &step)?;
                game.apply(by, &game.read_step(&cast, by, &step)?, dice)
            })?;
            each(index, &step, played.map(|_| game.position(&cast)))?;
        }
        Ok(())
    }
}

fn typed<T: DeserializeOwned>(raw: &RawValue, location: &str) -> Result<T, ScriptError> {
    if raw.get().matches(['[', '{', ',']).count() > MOST_VALUES_IN_AN_ITEM {
        return Err(ScriptError::new(location, refusal!(too_many_values, most = MOST_VALUES_IN_AN_ITEM)));
    }
    // By way of a tree, so that an error gives its path, and not a line that is counted from the item's start.
    let value: Value = serde_json::from_str(raw.get()).map_err(|cause| ScriptError::new(location, cause))?;
    serde_path_to_error::deserialize(&value).map_err(|error| {
        let location = match error.path().to_string() {
            root if root == "." => location.to_owned(),
            index if index.starts_with('[') => format!("{location}{index}"),
            key => format!("{location}.{key}"),
        };
        ScriptError::new(location, error.inner())
    })
}

fn seats_by_name<R: Rules>(cast: &[R::Character]) -> Result<HashMap<&str, Seat>, Refusal> {
    let mut seats = HashMap::from([(R::OPPOSITION, Seat::Opposition), (GM, Seat::Gm)]);
    for (place, name) in cast.ids().zip(cast.iter().map(R::name)) {
        let length = name.chars().count();
        require!(!name.trim().is_empty(), blank, field = "name");
        require!(length <= LONGEST_NAME, too_long, field = "A name", length = length, limit = LONGEST_NAME);
        require!(seats.insert(name, Seat::Character(place)).is_none(), name_twice, name = name);
    }
    Ok(seats)
}

fn unknown(name: &str) -> Refusal {
    refusal!(unknown_character, name = text::echo(name))
}

/// A legal step must roll exactly the dice that it lists, and reveal exactly its hidden faces.
fn with_dice<T>(
    index: usize,
    step: &ScriptStep,
    play: impl FnOnce(&mut Listed) -> Result<T, Refusal>,
) -> Result<Result<T, Refusal>, ScriptError> {
    let fault = |cause| ScriptError::at_step(index, cause);
    let faces = step.dice().map_err(fault)?;
    let hidden = step.hidden().map_err(fault)?;
    let mut dice = Listed::new(&faces, &hidden);
    let outcome = play(&mut dice);
    if outcome.is_ok() {
        check_all_used(&dice, faces.len(), &hidden).map_err(fault)?;
    }
    Ok(outcome)
}

fn check_all_used(dice: &Listed, listed: usize, hidden: &Revealed) -> Result<(), Refusal> {
    require!(dice.rolled <= listed, too_few_dice, listed = listed, rolled = dice.rolled);
    require!(dice.rolled >= listed, too_many_dice, listed = listed, rolled = dice.rolled);
    if let Some(label) = dice.revealed.iter().find(|label| !hidden.contains_key(*label)) {
        return Err(refusal!(hidden_missing, label = label));
    }
    if let Some(label) = hidden.keys().find(|label| !dice.revealed.contains(label)) {
        return Err(refusal!(hidden_unused, label = text::echo(label)));
    }
    Ok(())
}
