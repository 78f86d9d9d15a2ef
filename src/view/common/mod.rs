//! TODO

pub mod caveats;
pub mod forecast;
pub mod numbers;
pub mod people;
