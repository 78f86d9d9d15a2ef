//! Checks that need something from outside the project.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::Write;
use std::sync::Mutex;

static ANNOUNCED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

/// The variable's value. Without one, says once which check is skipped.
#[expect(clippy::explicit_write, reason = "the test harness hides `eprintln!` when a test passes")]
pub fn variable_for(check: &str, name: &'static str) -> Option<OsString> {
    let value = std::env::var_os(name);
    if value.is_none() && ANNOUNCED.lock().unwrap().insert(name) {
        writeln!(std::io::stderr(), "skipped: {check}, because {name} is not set").unwrap();
    }
    value
}
