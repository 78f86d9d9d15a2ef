//! The clocks: reminders, quiet hours, pauses and time limits.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::CHANNEL;

/// The hours, of those that pass one by one, at which the awaited player is pinged.
fn pings_over(stage: &mut Stage, thread: u64, hours: i64, step: i64) -> Vec<i64> {
    let mut pinged = |_: &i64| {
        let before = stage.last_ping(thread);
        stage.pass_hours(step);
        stage.last_ping(thread).is_some_and(|now| Some(&now) != before.as_ref())
    };
    (1..=hours / step).map(|count| count * step).filter(&mut pinged).collect()
}

#[test]
fn two_reminders_come_and_then_the_game_is_dormant() {
    in_both_games(|stage, thread| {
        let awaited = stage.awaited(thread);
        assert_eq!(pings_over(stage, thread, 240, 12), [24, 72]);
        assert_eq!(stage.last_ping(thread).unwrap().1, [awaited.id]);
        assert!(stage.card(thread).content.contains("Dormant"));
        awaited.command(CHANNEL, "turns").says("(dormant)");
        stage.make(thread, &advised(&stage.card(thread)), "");
        assert!(!stage.card(thread).content.contains("Dormant"));
    });
}

#[test]
fn a_reminder_reopens_an_archived_thread() {
    in_both_games(|stage, thread| {
        let old = stage.card(thread);
        stage.discord.state().channel(thread).archived = true;
        stage.pass_hours(8 * 24);
        let card = stage.card(thread);
        assert!(
            card.id > old.id && card.content.contains("Reminder") && !stage.discord.state().channel(thread).archived
        );
        assert_eq!(stage.play_until(thread, advised, |now| now.controls() != card.controls()).len(), 1);
    });
}

#[test]
fn downtime_gives_one_reminder_and_fresh_grace() {
    for game in [Game::Tower, Game::Shinobido] {
        let mut stage = Stage::new(1);
        let thread = if game == Game::Tower {
            stage.lobby(&["Lin", "Bao"], json!({}))
        } else {
            stage.battle(&["Aisa", "Hirai"])
        };
        stage.player(2).press(thread, "Bot answers after 2 days").says("for the host");
        stage.player(1).press(thread, "Bot answers after 2 days");
        stage.player(1).press(thread, "Start");
        let steps = |stage: &Stage| stage.record(thread)["steps"].as_array().unwrap().len();
        let before = steps(&stage);
        let pinged = stage.last_ping(thread);
        stage.bot.kill();
        stage.bot.advance(73 * 3600);
        stage.bot.start();
        stage.settle();
        assert_ne!(stage.last_ping(thread), pinged);
        assert_eq!(pings_over(&mut stage, thread, 36, 12), [0; 0]);
        assert_eq!(steps(&stage), before, "nobody is skipped");
        stage.pass_hours(12);
        assert!(steps(&stage) > before && stage.discord.transcript(thread).contains("Time is up"));
        stage.replays(thread);
    }
}

#[test]
fn a_player_chooses_when_to_be_reminded() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let set = |options| ana.command_with(CHANNEL, "settings", options);
    let wake = |stage: &Stage| stage.make(thread, &advised(&stage.card(thread)), "");
    assert_eq!(pings_over(&mut stage, thread, 96, 24), [0; 0], "solo games are not reminded");

    set(json!({"time_zone": "Europe/Berln"})).says("Did you mean: Europe/Berlin");
    set(json!({"snooze": "10 years"})).says("1 minute to 90 days");
    // Noon UTC is 21:00 in Tokyo.
    set(json!({"solo_reminders": true, "time_zone": "asia/tokyo", "quiet_hours": "8pm-9am"}))
        .says("20:00–09:00 (Asia/Tokyo)");
    wake(&stage);
    assert_eq!(pings_over(&mut stage, thread, 48, 6), [36]);
    ana.press(thread, "Snooze").says("No reminders");
    set(json!({"quiet_hours": "off"}));
    assert_eq!(pings_over(&mut stage, thread, 72, 12), [72]);

    ana.press(thread, "Pause");
    assert_eq!(pings_over(&mut stage, thread, 200, 100), [0; 0]);
    ana.press(thread, "Resume");
    assert_eq!(pings_over(&mut stage, thread, 24, 12), [24]);
    set(json!({"reminders": false})).says("muted");
    assert_eq!(pings_over(&mut stage, thread, 96, 24), [0; 0]);
}

#[test]
fn a_month_of_fifty_games_with_vanishing_players_and_daily_restarts() {
    let mut stage = Stage::new(1);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut threads = Vec::new();
    for game in 0..50 {
        let [host, guest] = [2 * game + 1, 2 * game + 2]
            .map(|id| if game % 2 == 0 { stage.fighter(id, "Lin") } else { stage.shinobi(id, "Aisa") });
        host.command_with(CHANNEL, "settings", json!({"time_zone": "Europe/Berlin", "quiet_hours": "22-8"}));
        host.command(CHANNEL, if game % 2 == 0 { "tower open" } else { "battle start" });
        threads.push(stage.discord.newest_thread());
        guest.press(threads[game as usize], "Join");
        host.press(threads[game as usize], "Start");
    }
    let vanishes_at: Vec<i64> = (0..=100).map(|_| rng.random_range(0..24 * 24)).collect();
    let berlin = jiff::tz::TimeZone::get("Europe/Berlin").unwrap();
    let mut reminders: HashMap<String, Vec<i64>> = HashMap::new();
    for hour in (3..=31 * 24).step_by(3) {
        let before: Vec<u64> = threads.iter().map(|thread| stage.card(*thread).id).collect();
        if hour % 24 == 0 {
            stage.bot.restart();
        }
        stage.pass_hours(3);
        let local_hour = berlin.to_datetime(jiff::Timestamp::from_second(stage.bot.now).unwrap()).hour();
        for (&thread, before) in threads.iter().zip(before) {
            let card = stage.card(thread);
            let Some(awaited) = card.awaited() else { continue };
            let new: Vec<_> = stage
                .discord
                .messages(thread)
                .into_iter()
                .filter(|message| message.id > before && !message.pinged.is_empty())
                .collect();
            if !new.is_empty() {
                assert!(new.len() == 1 && new[0].pinged == [awaited] && new[0].content.contains("Reminder"), "{new:?}");
                assert!(awaited % 2 == 0 || (8..22).contains(&local_hour), "a reminder at {local_hour} in Berlin");
                reminders.entry(card.controls()[0].id.clone()).or_default().push(hour);
            }
            if hour < vanishes_at[awaited as usize] && rng.random_bool(0.12) {
                stage.make(thread, &advised(&card), "");
            }
        }
    }
    assert!(
        reminders.len() > 50
            && reminders.values().all(|hours| hours.len() == 1 || (hours.len() == 2 && hours[1] - hours[0] >= 24))
    );
    let cards: Vec<_> = threads.iter().map(|thread| stage.card(*thread)).collect();
    assert!(cards.iter().all(|card| card.is_last_card() || card.content.contains("Dormant")));
    assert!(cards.iter().any(|card| card.is_last_card()));
}

#[test]
fn a_time_limit_is_announced_in_play_and_never_in_a_lobby() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Bot answers after 12 hours");
    // A new host gets a new clock, which is the first to have the limit.
    stage.player(1).press(thread, "Leave");
    assert!(!stage.card(thread).content.contains("The bot answers this"), "{}", stage.card(thread));
    stage.player(1).press(thread, "Join");
    stage.player(2).press(thread, "Start");
    assert!(stage.card(thread).content.contains("The bot answers this"), "{}", stage.card(thread));
}

#[test]
fn the_end_of_a_pause_or_of_downtime_skips_nobody() {
    let mut stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Bot answers after 12 hours");
    stage.player(1).press(thread, "Start");
    let other = stage.player(3 - stage.awaited(thread).id);
    other.press(thread, "Pause");
    stage.pass_hours(100);
    other.command(thread, "game autopilot");
    stage.bot.kill();
    stage.bot.advance(12 * 3600 - 300);
    stage.bot.start();
    stage.pass_hours(1);
    assert!(!stage.discord.transcript(thread).contains("Time is up"));
}

#[test]
fn the_snooze_button_does_not_shorten_a_longer_snooze() {
    let mut stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    let awaited = stage.awaited(thread);
    stage.pass_hours(24);
    let reminder = stage.card(thread);
    let until = stage.bot.now + 30 * 24 * 3600;
    awaited.command_with(CHANNEL, "settings", json!({"snooze": "30 days"}));
    awaited.press_on(&reminder, "Snooze").says(&until.to_string());
}

#[test]
fn a_pause_stops_a_time_limit_and_does_not_start_it_again() {
    let mut stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    let host = stage.player(1);
    host.press(thread, "Bot answers after 12 hours");
    host.press(thread, "Start");
    stage.pass_hours(11);
    host.press(thread, "Pause");
    stage.pass_hours(30);
    host.press(thread, "Resume");
    assert!(!stage.discord.transcript(thread).contains("Time is up"));
    stage.pass_hours(1);
    stage.shows_once(thread, "Time is up");
}
