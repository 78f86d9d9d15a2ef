//! Tests of what a table decides, with no database and no front end.

mod absences;
mod any_order;
mod friends;
mod plans;
mod played;
mod tables;
mod undo;
