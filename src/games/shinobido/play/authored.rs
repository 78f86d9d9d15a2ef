//! Text that a table holds for a person.

use serde::{Deserialize, Serialize};

use crate::core::ids::UserId;

/// Text on the table that goes if its author is erased.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Authored {
    pub by: UserId,
    pub text: String,
}
