//! Counters for the host. They are numbers only, so nothing secret can reach them.

use std::sync::atomic::{AtomicU64, Ordering};

use strum::{EnumCount, VariantArray};

#[derive(Clone, Copy, EnumCount, VariantArray, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Counter {
    Interactions,
    Commits,
    Faults,
    FailedDeliveries,
    RefusedByDiscord,
}

static COUNTS: [AtomicU64; Counter::COUNT] = [const { AtomicU64::new(0) }; Counter::COUNT];

impl Counter {
    pub fn count(self) {
        self.total().fetch_add(1, Ordering::Relaxed);
    }

    fn total(self) -> &'static AtomicU64 {
        &COUNTS[self as usize]
    }

    fn help(self) -> &'static str {
        match self {
            Self::Interactions => "Commands, presses and forms.",
            Self::Commits => "Changes saved to games.",
            Self::Faults => "Requests that failed on our side.",
            Self::FailedDeliveries => "Times that a thread could not be brought up to date.",
            Self::RefusedByDiscord => "Replies of 401, 403 and 429, which count toward Discord's ban.",
        }
    }
}

fn metric(name: &str, kind: &str, help: &str, value: u64) -> String {
    format!("# HELP pagoda_{name} {help}\n# TYPE pagoda_{name} {kind}\npagoda_{name} {value}\n")
}

/// In Prometheus's text format, with these gauges.
pub fn report(gauges: &[(&str, &str, u64)]) -> String {
    let mut report = String::new();
    for counter in Counter::VARIANTS {
        let total = counter.total().load(Ordering::Relaxed);
        report += &metric(&format!("{counter}_total"), "counter", counter.help(), total);
    }
    for (name, help, value) in gauges {
        report += &metric(name, "gauge", help, *value);
    }
    report
}
