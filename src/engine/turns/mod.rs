//! TODO

pub mod absence;
pub mod pings;
pub mod plans;
pub mod reminders;
