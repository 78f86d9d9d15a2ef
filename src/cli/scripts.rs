//! `pagoda referee` and `pagoda verify`

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::{Stop, read_file};
use crate::config::Config;
use crate::core::refusal::Refusal;
use crate::engine::record::verify;
use crate::engine::rules::script::{Script, ScriptError, ScriptStep};
use crate::games::{GameKind, by_kind};
use crate::terminal::Screen;

fn read_script(file: &Path, config: &Config) -> Result<Script, ScriptError> {
    Script::parse(
        &read_file(file, config.limits.script_bytes).map_err(|cause| ScriptError::new("cannot be read", cause))?,
    )
}

pub fn referee(file: &Path, config: &Config) -> Result<(), Stop> {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let played = read_script(file, config).and_then(|script| {
        let print = |_, _: &ScriptStep, outcome: Result<Value, Refusal>| {
            let line = outcome.unwrap_or_else(|refusal| json!({"refused": refusal.to_string()}));
            // A reader that has closed the pipe has seen all that it wants.
            let _ = writeln!(out, "{line}");
            Ok(())
        };
        by_kind!(GameKind::of_script(&script)?, G => script.play::<G>(print))
    });
    let _ = out.flush();
    played.map_err(|fault| Stop(format!("{}: {fault}", file.display()), 2))
}

pub fn verify(file: &Path, config: &Config) -> Result<(), Stop> {
    let verified = read_script(file, config)
        .and_then(|script| by_kind!(GameKind::of_script(&script)?, G => verify::verify::<G>(&script)));
    Screen::new().say(&verified.map_err(|fault| format!("{}: {fault}", file.display()))?);
    Ok(())
}
