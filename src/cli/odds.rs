//! `pagoda odds`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::config::Config;
use crate::core::text;
use crate::engine::sheet_file;
use crate::games::sheet_keys;
use crate::games::tower::rules::odds::{Estimate, Policy};
use crate::games::tower::rules::{Climb, HouseRule, Levels, Options, Sheet, TOP, Tracks, advice, policy};
use crate::games::tower::view;
use crate::terminal::Screen;
use crate::ui::card::Card;

#[derive(clap::Args)]
pub struct Arguments {
    /// An exported fighter; without one, a fighter with the default techniques
    sheet: Option<PathBuf>,
    /// Kung-Fu/Chi/Insight, in place of the sheet's or of 3/3/3
    #[arg(long, value_parser = spread)]
    spread: Option<Levels>,
    /// second_breath, old_friends or fading_insight; may be given more than once
    #[arg(long = "house-rule", value_name = "RULE", value_parser = house_rule)]
    house_rules: Vec<HouseRule>,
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

fn house_rule(typed: &str) -> Result<HouseRule, String> {
    serde_json::from_value(text::fold(typed).replace(['-', ' '], "_").into()).map_err(|error| error.to_string())
}

/// Says on standard error how far a long run has got, once a second.
struct Progress {
    done: u64,
    total: u64,
    last_shown: Instant,
}

impl Arguments {
    fn estimate(&self, sheet: &Sheet, options: &Options, progress: &mut Progress) -> Estimate {
        let policy: Policy = if self.plain { policy::plain } else { advice::advised };
        let mut estimate = Estimate::new(sheet, options, policy, self.seed);
        while let batch @ 1.. = (self.climbs - estimate.climbs).min(200) {
            estimate = estimate.run(batch);
            progress.done += u64::from(batch);
            if progress.last_shown.elapsed() >= Duration::from_secs(1) {
                eprintln!("{} of {} climbs ({}%)", progress.done, progress.total, progress.done * 100 / progress.total);
                progress.last_shown = Instant::now();
            }
        }
        estimate
    }

    pub fn run(&self, config: &Config) -> Result<(), String> {
        let mut sheet = match &self.sheet {
            None => Sheet::with_levels("A fighter", Levels::EVEN),
            Some(file) => super::read_file(file, config.limits.import_bytes)
                .and_then(|bytes| {
                    sheet_file::import::<Climb>(&bytes, &sheet_keys()).map_err(|refusal| refusal.to_string())
                })
                .map_err(|cause| format!("{}: {cause}", file.display()))?,
        };
        let total = u64::from(self.climbs) * if self.table { 28 * 4 } else { 1 };
        let (mut progress, screen) = (Progress { done: 0, total, last_shown: Instant::now() }, Screen::new());
        if !self.table {
            sheet.levels = self.spread.unwrap_or(sheet.levels);
            let options = Options { house_rules: self.house_rules.clone() };
            screen.show(&Card::new(view::odds::by_floor(
                &sheet,
                &options,
                &self.estimate(&sheet, &options, &mut progress),
            )));
            return Ok(());
        }
        screen.say("| Kung-Fu/Chi/Insight | No house rule | Second breath | Old friends | Fading insight |\n|---|--:|--:|--:|--:|");
        for levels in Levels::all() {
            let (Tracks { kung_fu, chi, insight }, sheet) = (levels.get(), Sheet { levels, ..sheet.clone() });
            let cells =
                [None, Some(HouseRule::SecondBreath), Some(HouseRule::OldFriends), Some(HouseRule::FadingInsight)].map(
                    |rule| {
                        format!(
                            "{:.1}%",
                            self.estimate(&sheet, &Options { house_rules: Vec::from_iter(rule) }, &mut progress)
                                .chance(TOP)
                                * 100.0
                        )
                    },
                );
            screen.say(&format!("| {kung_fu}/{chi}/{insight} | {} |", cells.join(" | ")));
        }
        Ok(())
    }
}
