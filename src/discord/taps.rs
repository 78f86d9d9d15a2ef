//! A double tap acts once.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use crate::core::ids::UserId;

const DOUBLE_TAP: Duration = Duration::from_millis(500);

/// Each person's last tap, of a button that would act twice. Losing it costs nothing.
#[derive(Default)]
pub struct Taps(DashMap<UserId, (String, Instant)>);

impl Taps {
    /// Notes a tap, and says whether it only repeats the last.
    pub fn repeats(&self, person: UserId, button: &str) -> bool {
        let last = self.0.insert(person, (button.to_owned(), Instant::now()));
        last.is_some_and(|(last, at)| last == button && at.elapsed() < DOUBLE_TAP)
    }

    /// For a tap that has changed nothing, or that other presses have followed.
    pub fn forget(&self, person: UserId) {
        self.0.remove(&person);
    }

    pub fn forget_old(&self) {
        self.0.retain(|_, (_, at)| at.elapsed() < DOUBLE_TAP);
    }
}
