//! `pagoda pack`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::{Stop, read_file};
use crate::core::refusal::plain;
use crate::engine::pack_file::{MOST_BYTES, MOST_FAULTS};
use crate::games::packs;
use crate::ui::document::{Block, document};
use crate::ui::wording::t;

#[derive(Subcommand)]
pub enum Command {
    /// Print a small, whole pack to start from
    Example,
    /// Report every fault of a pack, or else play its missions and say how they end
    Check { file: PathBuf },
    /// Print the JSON Schema by which an editor completes a pack
    Schema,
}

impl Command {
    pub fn run(&self) -> Result<(), Stop> {
        let text = match self {
            Self::Example => packs::EXAMPLE.to_owned(),
            Self::Schema => format!("{:#}\n", *packs::SCHEMA),
            Self::Check { file } => check(file)?,
        };
        // A reader that has closed the pipe has seen all that it wants.
        let _ = std::io::stdout().write_all(text.as_bytes());
        Ok(())
    }
}

fn check(file: &Path) -> Result<String, Stop> {
    let stop = |text: String| Stop(format!("{}: {text}", file.display()), 2);
    let checked = packs::check(&read_file(file, MOST_BYTES).map_err(stop)?).map_err(|faults| {
        let each = faults.iter().map(|fault| format!("\n  {}", fault.in_words()));
        stop(
            plain!(pack_faults, count = faults.len(), capped = faults.len() == MOST_FAULTS) + &each.collect::<String>(),
        )
    })?;
    let report =
        document![t!(pack_is_sound, title = &checked.pack.title), packs::contents(&checked.pack), checked.rehearsal];
    let line = |block: &Block| match block {
        Block::Item(line) => format!("  {line}\n"),
        Block::Text(line) => format!("{line}\n"),
        _ => String::new(),
    };
    Ok(report.blocks().iter().map(line).collect())
}
