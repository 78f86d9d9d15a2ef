//! A character, as the one who speaks.

use std::collections::HashMap;

use super::seal::Seal;
use crate::core::ids::SheetId;

#[derive(Clone, Debug, PartialEq)]
pub struct Speaker {
    pub name: String,
    /// The sheet whose portrait they have, if it has one.
    pub sheet: Option<SheetId>,
    /// Views leave it out, and the service puts it in.
    pub avatar: Option<Avatar>,
}

/// A portrait, or the seal that stands for one.
#[derive(Clone, Debug, PartialEq)]
pub struct Avatar {
    /// No two pictures share one.
    pub file_name: String,
    pub bytes: bytes::Bytes,
}

pub type Portraits = HashMap<SheetId, Avatar>;

impl Speaker {
    pub fn new(name: impl Into<String>, sheet: Option<SheetId>) -> Self {
        Self { name: name.into(), sheet, avatar: None }
    }

    pub fn seal(&self) -> Seal {
        Seal::of(&self.name)
    }

    /// As `0xRRGGBB`.
    pub fn colour(&self) -> u32 {
        self.seal().colour()
    }

    pub fn portrait_among<'a>(&self, portraits: &'a Portraits) -> Option<&'a Avatar> {
        portraits.get(&self.sheet?)
    }
}

impl Avatar {
    pub fn media_type(&self) -> &'static str {
        if self.file_name.ends_with(".png") { "image/png" } else { "image/jpeg" }
    }
}
