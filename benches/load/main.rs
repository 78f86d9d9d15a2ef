//! The figures about speed and memory in docs/figures.md: the optimised binary against the stand-in, on loopback.
//!
//! `cargo bench --bench load` runs every part, or with `-- cpu latency` those named.
//! `PAGODA_PYTHON` names a Python that has discord.py. `PAGODA_OTHER_BUILDS` names binaries, with colons between, to
//! measure beside this one. It reads `/proc`, so it needs Linux.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/standin/mod.rs"]
mod standin;

mod baseline;
mod crowd;
mod run;
mod size;
mod speed;
mod story;
mod table;
mod wide;

use crowd::{Crowd, Pace};
use run::Run;

/// The floor has Pagoda's allocator.
#[cfg(feature = "jemalloc")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

const PARTS: [(&str, fn()); 16] = [
    ("cpu", speed::cpu),
    ("packs", speed::packs),
    ("languages", speed::languages),
    ("mix", speed::mix),
    ("latency", speed::latency),
    ("round-trips", speed::round_trips),
    ("allowance", speed::allowance),
    ("memory", size::memory),
    ("bytes", size::bytes),
    ("stored", size::stored),
    ("long", size::long),
    ("servers", size::servers),
    ("reminders", size::reminders),
    ("wide", wide::table),
    ("thread", story::thread),
    ("chronicle", story::chronicle),
];

/// This build, and then any others.
fn builds() -> Vec<String> {
    let ours = std::env::var("PAGODA_BINARY").unwrap_or(env!("CARGO_BIN_EXE_pagoda").into());
    let others = std::env::var("PAGODA_OTHER_BUILDS").unwrap_or_default();
    [ours].into_iter().chain(others.split_terminator(':').map(str::to_owned)).collect()
}

/// Plays each crowd in turn, again and again, so that a machine whose speed drifts favours none.
fn by_turns(crowds: &mut [Crowd], turns: usize, moves: usize) -> Vec<Run> {
    by_turns_at(Pace::FlatOut, crowds, turns, moves)
}

fn by_turns_at(pace: Pace, crowds: &mut [Crowd], turns: usize, moves: usize) -> Vec<Run> {
    let mut runs: Vec<_> = crowds.iter().map(|_| Run::default()).collect();
    for _ in 0..turns {
        crowds.iter_mut().zip(&mut runs).for_each(|(crowd, run)| run.add(crowd.play(moves, pace)));
    }
    runs
}

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if named == [baseline::BE_THE_FLOOR] {
        return baseline::be_the_floor();
    }
    for (name, part) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            part();
        }
    }
}
