//! Counters for the host. They are numbers only, so nothing secret can reach them.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy)]
pub enum Counter {
    Interactions,
    Commits,
    Faults,
    FailedDeliveries,
    RefusedByDiscord,
}

const COUNTERS: [(&str, &str); 5] = [
    ("interactions", "Commands, presses and forms."),
    ("commits", "Changes saved to games."),
    ("faults", "Requests that failed on our side."),
    ("failed_deliveries", "Times that a thread could not be brought up to date."),
    ("refused_by_discord", "Replies of 401, 403 and 429, which count toward Discord's ban."),
];

static COUNTS: [AtomicU64; COUNTERS.len()] = [const { AtomicU64::new(0) }; COUNTERS.len()];

impl Counter {
    pub fn count(self) {
        COUNTS[self as usize].fetch_add(1, Ordering::Relaxed);
    }
}

/// In Prometheus's text format, with these gauges.
pub fn report(gauges: &[(&str, &str, u64)]) -> String {
    let metric = |name: &str, kind: &str, help: &str, value: u64| {
        format!("# HELP pagoda_{name} {help}\n# TYPE pagoda_{name} {kind}\npagoda_{name} {value}\n")
    };
    let counters = COUNTERS.iter().zip(&COUNTS);
    let counters = counters
        .map(|((name, help), count)| metric(&format!("{name}_total"), "counter", help, count.load(Ordering::Relaxed)));
    counters.chain(gauges.iter().map(|(name, help, value)| metric(name, "gauge", help, *value))).collect()
}
