//! What happens with nobody's request.

pub mod deadlines;
pub mod places;
pub mod scheduler;
