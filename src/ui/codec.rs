//! The one encoding of whatever a button holds.
//!
//! A variant is its tag and then its fields. Posted buttons outlive releases, so a tag is never changed or used again;
//! the order of a type's variants and fields in the source means nothing.

use crate::core::content::ContentId;
use crate::core::ids::{GameId, MessageId, PackId, SheetId, UserId};
use crate::core::language::Language;
use crate::core::refusal::{Refusal, refusal};

pub trait Code: Sized {
    fn write(&self, bytes: &mut Vec<u8>);

    /// Takes a value off the front.
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

/// Gives each variant of an enum its tag. One with no tag does not compile, unless it is listed as `never_on_buttons`.
macro_rules! tags {
    ($type:ty {
        $($tag:literal => $variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?,)+
        $(never_on_buttons => $($untagged:ident)|+,)?
    }) => {
        impl $crate::ui::codec::Code for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($item),+))? $({ $($field),+ })? => {
                        <u32 as $crate::ui::codec::Code>::write(&$tag, bytes);
                        $($($crate::ui::codec::Code::write($item, bytes);)+)?
                        $($($crate::ui::codec::Code::write($field, bytes);)+)?
                    })+
                    $($(Self::$untagged { .. })|+ => unreachable!("no button is made for this"),)?
                }
            }

            #[deny(unreachable_patterns, reason = "no two variants may share a tag")]
            fn read(bytes: &mut &[u8]) -> Option<Self> {
                match <u32 as $crate::ui::codec::Code>::read(bytes)? {
                    $($tag => {
                        $($(let $item = $crate::ui::codec::Code::read(bytes)?;)+)?
                        $($(let $field = $crate::ui::codec::Code::read(bytes)?;)+)?
                        Some(Self::$variant $(($($item),+))? $({ $($field),+ })?)
                    })+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use tags;

/// Fixes the order of a struct's fields. With `if`, a value that fails that check is not read.
macro_rules! fields {
    ($type:ty { $($field:ident),+ }  $(if $check:path)?) => {
        impl $crate::ui::codec::Code for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                $($crate::ui::codec::Code::write(&self.$field, bytes);)+

            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let value = Self {
                    $($field: $crate::ui::codec::Code::read(bytes)?,)+

                };
                $($check(&value).ok()?;)?
                Some(value)
            }
        }
    };
}
pub(crate) use fields;

/// Numbers are as postcard writes them: a byte for a `u8`, and as few bytes as will do for anything wider.
macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Code for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                *bytes = postcard::to_extend(self, std::mem::take(bytes)).expect("a Vec has room for a number");
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let (number, rest) = postcard::take_from_bytes(bytes).ok()?;
                *bytes = rest;
                Some(number)
            }
        }
    )+};
}
numbers!(bool, u8, i8, u16, u32, u64, usize, GameId, MessageId, SheetId, UserId, PackId, ContentId);

impl<T: Code> Code for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_some().write(bytes);
        if let Some(value) = self {
            value.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if bool::read(bytes)? { T::read(bytes).map(Some) } else { Some(None) }
    }
}

impl<T: Code> Code for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        for item in self {
            item.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let length = usize::read(bytes)?;
        (0..length).map(|_| T::read(bytes)).collect()
    }
}

impl<A: Code, B: Code> Code for (A, B) {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}

/// By its code, since a new language may come before it in the list.
impl Code for Language {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.code().as_bytes().to_vec().write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Self::of_locale(&String::from_utf8(Vec::read(bytes)?).ok()?)
    }
}

/// For a game that has only one value of some type.
impl Code for () {
    fn write(&self, _: &mut Vec<u8>) {}

    fn read(_: &mut &[u8]) -> Option<Self> {
        Some(())
    }
}

pub fn encode(value: &impl Code) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    bytes
}

/// Every byte must be used.
pub fn decode<T: Code>(mut bytes: &[u8]) -> Result<T, Refusal> {
    match T::read(&mut bytes) {
        Some(value) if bytes.is_empty() => Ok(value),
        _ => Err(refusal!(unknown_control)),
    }
}

/// A value of one of a game's own types, after its length.
#[derive(Clone, Debug, PartialEq)]
pub struct Payload {
    bytes: Vec<u8>,
}
fields!(Payload { bytes });

impl Payload {
    pub fn of(value: &impl Code) -> Self {
        Self { bytes: encode(value) }
    }

    pub fn open<T: Code>(&self) -> Result<T, Refusal> {
        decode(&self.bytes)
    }
}

/// Plain data that a button can hold.
pub trait ButtonData: Code + Clone + Send + Sync + 'static {}
impl<T: Code + Clone + Send + Sync + 'static> ButtonData for T {}
