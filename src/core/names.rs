//! What people, channels and roles are called.

use std::collections::BTreeMap;

use super::text;

/// Discord's own limit, for a channel or a role.
const LONGEST: usize = 100;

/// By id. No two things share an id, whatever their kind.
#[derive(Clone, Debug, Default)]
pub struct Names(BTreeMap<u64, String>);

impl Names {
    /// A name with nothing to see in it is not taken, and leaves any earlier one standing.
    pub fn insert(&mut self, id: u64, name: &str) {
        self.insert_first(id, [name]);
    }

    /// The first of these that can be taken.
    pub fn insert_first<'a>(&mut self, id: u64, candidates: impl IntoIterator<Item = &'a str>) {
        if let Some(name) = candidates.into_iter().find_map(|name| text::name(name, "", LONGEST).ok()) {
            self.0.insert(id, name);
        }
    }

    pub fn get(&self, id: u64) -> Option<&str> {
        self.0.get(&id).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, &str)> {
        self.0.iter().map(|(id, name)| (*id, name.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(u64, String)> for Names {
    fn from_iter<I: IntoIterator<Item = (u64, String)>>(names: I) -> Self {
        Self(names.into_iter().collect())
    }
}
