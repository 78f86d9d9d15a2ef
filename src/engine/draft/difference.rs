//! What changed between two values, of any type, in a form that can be taken back out of a third.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A key that is missing counts as null, and a list that is missing as empty, since that is how both are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    Keys(BTreeMap<String, Difference>),
    Items {
        /// Each with the place that it had.
        lost: Vec<(usize, Value)>,
        gained: Vec<Value>,
    },
    /// Before and after.
    Whole(Value, Value),
}

fn items(value: &Value) -> Option<&[Value]> {
    if value.is_null() { Some(&[]) } else { value.as_array().map(Vec::as_slice) }
}

impl Difference {
    /// None if they are equal.
    pub fn between<T: PartialEq + Serialize>(before: &T, after: &T) -> Option<Self> {
        (before != after).then(|| Self::of(&json!(before), &json!(after)))
    }

    fn of(before: &Value, after: &Value) -> Self {
        if let (Value::Object(old), Value::Object(new)) = (before, after) {
            let keys: BTreeSet<&String> =
                old.keys().chain(new.keys()).filter(|key| before[key] != after[key]).collect();
            return Self::Keys(
                keys.into_iter().map(|key| (key.clone(), Self::of(&before[key], &after[key]))).collect(),
            );
        }
        let (Some(old), Some(mut new)) = (items(before), items(after)) else {
            return Self::Whole(before.clone(), after.clone());
        };
        let (mut lost, mut gained) = (Vec::new(), Vec::new());
        for (place, item) in old.iter().enumerate() {
            match new.iter().position(|other| other == item) {
                Some(found) => {
                    gained.extend_from_slice(&new[..found]);
                    new = &new[found + 1..];
                }
                None => lost.push((place, item.clone())),
            }
        }
        gained.extend_from_slice(new);
        Self::Items { lost, gained }
    }

    /// Whatever has changed again since is left as it now is.
    pub fn take_out_of<T: Serialize + DeserializeOwned>(&self, present: &mut T) {
        let mut value = json!(present);
        self.revert(&mut value);
        if let Ok(reverted) = serde_json::from_value(value) {
            *present = reverted;
        }
    }

    fn revert(&self, present: &mut Value) {
        match (self, present) {
            (Self::Keys(changes), Value::Object(keys)) => {
                for (key, change) in changes {
                    let mut value = keys.remove(key).unwrap_or_default();
                    change.revert(&mut value);
                    if !value.is_null() {
                        keys.insert(key.clone(), value);
                    }
                }
            }
            (Self::Items { lost, gained }, present) => {
                let mut list = items(present).unwrap_or_default().to_vec();
                for item in gained {
                    if let Some(place) = list.iter().rposition(|other| other == item) {
                        list.remove(place);
                    }
                }
                for (place, item) in lost {
                    list.insert(list.len().min(*place), item.clone());
                }
                *present = list.into();
            }
            (Self::Whole(before, after), present) if present == after => present.clone_from(before),
            _ => {}
        }
    }
}
