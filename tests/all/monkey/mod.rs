//! Several people press every kind of control and send every command, through outages, chatter and kills.
//! `PAGODA_MONKEY=steps,seed` sets the size; the default is the short run.
//!
//! It takes its controls and commands from what the bot has posted and registered. It knows by name only the errands
//! that chance would seldom finish.

mod checks;
mod errands;
mod ledger;
mod mischief;

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use self::mischief::Monkey;
use crate::stage::Stage;
use crate::standin::CHANNEL;

const MANAGER: u64 = 5;
const GM_ROLE: u64 = 77;
const GAMES: &str = "SELECT channel || ' ' || id FROM games WHERE channel NOT NULL";

#[test]
fn whatever_people_press_every_game_stays_whole() {
    let size = std::env::var("PAGODA_MONKEY").unwrap_or("700,1".into());
    let (steps, seed) = size.split_once(',').expect("steps,seed");
    let seed = seed.parse().unwrap();
    let mut stage = Stage::new(seed);
    // Only its watermark can then keep a post from being sent twice.
    stage.discord.state().nonces_last = Duration::ZERO;
    stage.manager(MANAGER).command_with(CHANNEL, "settings", json!({"gm_role": GM_ROLE}));

    // These need a full lobby, which chance does not always gather.
    stage.together(3, json!({"style": "Short Saga"}));
    stage.by_sides(4);
    let bots_mission = stage.written_mission(&stage.written_titles()[seed as usize % 6], 2);
    stage.player(1).press(bots_mission, "Start");
    stage.mission_of(MANAGER, 3);
    let (gm, campaign) = stage.campaign(3);
    stage.end_mission(campaign, "Mission accomplished", "");
    gm.press(campaign, "Next mission");

    let mut monkey = Monkey::new(&mut stage, seed);
    // An erasure may delete a game, so they are counted as the run goes on.
    let mut rules_played = BTreeSet::new();
    let mut games = BTreeSet::new();
    for step in 0..steps.parse().unwrap() {
        monkey.step();
        if step % 20 == 0 {
            rules_played.extend(checks::rules_played(monkey.stage));
            games.extend(monkey.stage.query(GAMES));
        }
    }
    println!("{}", monkey.tally());
    assert_eq!(monkey.commands_never_sent(), [""; 0]);
    assert!(rules_played.len() == 3 && monkey.ledger.tally["story"] > 10, "the monkey got nowhere: {rules_played:?}");

    let mut losses = std::mem::take(&mut monkey.losses);
    let kept = BTreeSet::from_iter(stage.query(GAMES));
    losses.moves.extend(games.difference(&kept).map(|game| game.split(' ').next().unwrap().parse::<u64>().unwrap()));

    stage.discord.heal();
    stage.discord.state().thread_limit = None;
    stage.bot.restart();
    stage.settle();
    checks::everything(&stage, &losses);
}
