//! What the service takes from its machine: the time, limits, threads and the database's file.

pub mod database;
pub mod limits;
pub mod shutdown;
pub mod slow_jobs;
pub mod world;
