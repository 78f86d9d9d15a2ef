//! What a stretch of play cost.

use std::time::Duration;

/// In MiB.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    pub resident: f64,
    /// The part of it that is not the program's own file.
    pub heap: f64,
    /// The most that was ever resident.
    pub peak: f64,
}

#[derive(Default)]
pub struct Run {
    pub moves: usize,
    pub interactions: usize,
    pub memory: Memory,
    pub cpu: Duration,
    pub took: Duration,
    pub acknowledgements: Vec<Duration>,
    pub requests: usize,
    pub counted: usize,
}

impl std::fmt::Display for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} MiB ({:.1} of it heap; peak {:.1})", self.resident, self.heap, self.peak)
    }
}

impl Run {
    pub fn add(&mut self, later: Self) {
        self.moves += later.moves;
        self.interactions += later.interactions;
        self.memory = later.memory;
        self.cpu += later.cpu;
        self.took += later.took;
        self.acknowledgements.extend(later.acknowledgements);
        self.requests += later.requests;
        self.counted += later.counted;
    }

    /// In microseconds. It includes opening forms, and starting and ending games.
    pub fn cpu_per_move(&self) -> f64 {
        self.cpu.as_secs_f64() * 1e6 / self.moves as f64
    }

    pub fn moves_per_second(&self) -> f64 {
        self.moves as f64 / self.took.as_secs_f64()
    }

    pub fn time_to_acknowledge(&self, percentile: usize) -> Duration {
        let mut sorted = self.acknowledgements.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percentile / 100]
    }

    pub fn compare(&self, what: &str, against: &Self) {
        let cpu = self.cpu_per_move() / against.cpu_per_move();
        let rate = self.moves_per_second() / against.moves_per_second();
        println!("  {what}: {cpu:.2}× the CPU a move, {rate:.2}× the rate");
    }

    pub fn print(&self, title: &str) {
        let share = |count: usize| count as f64 / self.moves as f64;
        let cpu = self.cpu_per_move();
        let rate = self.moves_per_second();
        let each = share(self.interactions);
        println!(
            "{title}:\n  CPU {cpu:.0} µs a move, {:.0} µs an interaction; {rate:.0} moves and {:.0} interactions a second",
            cpu / each,
            rate * each
        );
        println!(
            "  acknowledged in {:.1?} (median), {:.1?} (99th percentile), {:.1?} (slowest)",
            self.time_to_acknowledge(50),
            self.time_to_acknowledge(99),
            self.time_to_acknowledge(100)
        );
        println!(
            "  {:.2} requests a move, {:.3} toward the global limit; {}",
            share(self.requests),
            share(self.counted),
            self.memory
        );
    }
}
