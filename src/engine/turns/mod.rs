//! Whose turn it is: who answers a prompt, plans, absences, reminders and pings.

pub mod absence;
pub mod answering;
pub mod asking;
pub mod lessons;
pub mod pings;
pub mod plans;
pub mod reminders;
