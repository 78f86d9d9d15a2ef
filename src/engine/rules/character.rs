//! What rules, events and buttons know a character by.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::ui::codec::Code;

/// A character's place in their game's cast, from 0. Once play has begun it never changes, and is never used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterId(pub usize);

impl CharacterId {
    pub const FIRST: Self = Self(0);

    /// As people count, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

/// A list with an item for each character, in the order of the cast.
pub trait ByCharacter<T> {
    fn ids(&self) -> impl DoubleEndedIterator<Item = CharacterId> + Clone + use<Self, T>;

    fn with_ids<'a>(&'a self) -> impl Iterator<Item = (CharacterId, &'a T)>
    where
        T: 'a;

    /// The first character whose item passes the test.
    fn id_where(&self, test: impl FnMut(&T) -> bool) -> Option<CharacterId>;

    /// The id that one more character would have.
    fn next_id(&self) -> CharacterId;

    fn of(&self, character: CharacterId) -> Option<&T>;
}

impl<T> ByCharacter<T> for [T] {
    fn ids(&self) -> impl DoubleEndedIterator<Item = CharacterId> + Clone + use<T> {
        (0..self.len()).map(CharacterId)
    }

    fn with_ids<'a>(&'a self) -> impl Iterator<Item = (CharacterId, &'a T)>
    where
        T: 'a,
    {
        self.ids().zip(self)
    }

    fn id_where(&self, test: impl FnMut(&T) -> bool) -> Option<CharacterId> {
        self.iter().position(test).map(CharacterId)
    }

    fn next_id(&self) -> CharacterId {
        CharacterId(self.len())
    }

    fn of(&self, character: CharacterId) -> Option<&T> {
        self.get(character.0)
    }
}

macro_rules! indexed_by_character {
    ($($list:ty),+) => {$(
        impl<T> Index<CharacterId> for $list {
            type Output = T;

            fn index(&self, character: CharacterId) -> &T {
                &self[character.0]
            }
        }

        impl<T> IndexMut<CharacterId> for $list {
            fn index_mut(&mut self, character: CharacterId) -> &mut T {
                &mut self[character.0]
            }
        }
    )+};
}
indexed_by_character!([T], Vec<T>);

impl Code for CharacterId {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        usize::read(bytes).map(Self)
    }
}
