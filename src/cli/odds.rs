//! `pagoda odds`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use crate::config::Config;
use crate::core::{misread, text};
use crate::engine::sheet_file;
use crate::games::sheet_keys;
use crate::games::tower::rules::odds::{Estimate, Policy};
use crate::games::tower::rules::{Climb, HouseRule, Levels, Options, Sheet, Style, Tracks, advice, policy};
use crate::games::tower::view;
use crate::terminal::Screen;
use crate::ui::card::Card;

/// The house rule of each of the table's columns.
const COLUMNS: [Option<HouseRule>; 4] =
    [None, Some(HouseRule::SecondBreath), Some(HouseRule::OldFriends), Some(HouseRule::FadingInsight)];

#[derive(clap::Args)]
pub struct Arguments {
    /// An exported fighter; without one, a fighter with the default techniques
    sheet: Option<PathBuf>,
    /// Kung-Fu/Chi/Insight, in place of the sheet's or of 3/3/3
    #[arg(long, value_parser = spread)]
    spread: Option<Levels>,
    /// second_breath, old_friends or fading_insight; may be given more than once
    #[arg(long = "house-rule", value_name = "RULE", value_parser = named::<HouseRule>)]
    house_rules: Vec<HouseRule>,
    /// book, saga or short_saga
    #[arg(long, default_value = "book", value_parser = named::<Style>)]
    style: Style,
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    climbs: u32,
    /// Play the fighter by the plain policy, and not as the bot advises
    #[arg(long)]
    plain: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print a Markdown table of all 28 spreads under each solo house rule
    #[arg(long, conflicts_with_all = ["spread", "house_rules"])]
    table: bool,
}

fn spread(typed: &str) -> Result<Levels, String> {
    let numbers = typed.split(['/', ',']).map(|part| text::number(part).and_then(|number| u8::try_from(number).ok()));
    let Some(&[kung_fu, chi, insight]) = numbers.collect::<Option<Vec<_>>>().as_deref() else {
        return Err("write it as 3/3/3".into());
    };
    Levels::try_from(Tracks::new(kung_fu, chi, insight)).map_err(|refusal| refusal.to_string())
}

/// By its name in scripts, however that is typed.
fn named<T: DeserializeOwned>(typed: &str) -> Result<T, String> {
    serde_json::from_value(text::fold(typed).replace(['-', ' '], "_").into()).map_err(misread::in_our_words)
}

/// Says on standard error how far a long run has got, once a second.
struct Progress {
    done: u64,
    total: u64,
    last_shown: Instant,
}

impl Progress {
    fn towards(total: u64) -> Self {
        Self { done: 0, total, last_shown: Instant::now() }
    }

    fn advance(&mut self, climbs: u32) {
        self.done += u64::from(climbs);
        if self.last_shown.elapsed() >= Duration::from_secs(1) {
            eprintln!("{} of {} climbs ({}%)", self.done, self.total, self.done * 100 / self.total);
            self.last_shown = Instant::now();
        }
    }
}

fn read_sheet(file: &Path, config: &Config) -> Result<Sheet, String> {
    let bytes = super::read_file(file, config.limits.import_bytes)?;
    let imported = sheet_file::import::<Climb>(&bytes, &sheet_keys()).map_err(|refusal| refusal.to_string())?;
    Ok(imported.sheet)
}

impl Arguments {
    fn estimate(&self, sheet: &Sheet, options: &Options, progress: &mut Progress) -> Estimate {
        let policy: Policy = if self.plain { policy::plain } else { advice::advised };
        let mut estimate = Estimate::new(sheet, options, policy, self.seed);
        while let batch @ 1.. = (self.climbs - estimate.climbs).min(200) {
            estimate = estimate.run(batch);
            progress.advance(batch);
        }
        estimate
    }

    pub fn run(&self, config: &Config) -> Result<(), String> {
        let sheet = match &self.sheet {
            None => Sheet::with_levels("A fighter", Levels::EVEN),
            Some(file) => read_sheet(file, config).map_err(|cause| format!("{}: {cause}", file.display()))?,
        };
        if self.table {
            self.print_table(&sheet);
        } else {
            self.print_floors(&Sheet { levels: self.spread.unwrap_or(sheet.levels), ..sheet });
        }
        Ok(())
    }

    fn print_floors(&self, sheet: &Sheet) {
        let options = Options { house_rules: self.house_rules.clone(), style: self.style };
        let estimate = self.estimate(sheet, &options, &mut Progress::towards(self.climbs.into()));
        Screen::new().show(&Card::new(view::odds::by_floor(sheet, &options, &estimate)));
    }

    fn print_table(&self, sheet: &Sheet) {
        let cells = Levels::all().count() * COLUMNS.len();
        let mut progress = Progress::towards(u64::from(self.climbs) * cells as u64);
        let screen = Screen::new();
        screen.say("| Kung-Fu/Chi/Insight | No house rule | Second breath | Old friends | Fading insight |");
        screen.say("|---|--:|--:|--:|--:|");
        for levels in Levels::all() {
            let sheet = Sheet { levels, ..sheet.clone() };
            let row = COLUMNS.map(|rule| {
                let options = Options { house_rules: Vec::from_iter(rule), style: self.style };
                let chance = self.estimate(&sheet, &options, &mut progress).chance_to_win();
                format!("{:.1}%", chance * 100.0)
            });
            let Tracks { kung_fu, chi, insight } = levels.get();
            screen.say(&format!("| {kung_fu}/{chi}/{insight} | {} |", row.join(" | ")));
        }
    }
}
