//! `/settings away:`

use serde_json::json;

use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, SERVER};

#[test]
fn every_game_is_told_and_holds_its_reminder_until_the_day() {
    let mut stage = Stage::new(1);
    let threads = [stage.pair(Game::Tower), stage.pair(Game::Shinobido)];
    let player = stage.awaited(threads[0]);
    player.command_with(CHANNEL, "settings", json!({"away": "3/1"})).says("Name the month");
    player.command_with(CHANNEL, "settings", json!({"away": "end of January"})).says("Give one day");
    player.command_with(CHANNEL, "settings", json!({"away_bot": true})).says("You are not away");
    player.command_with(CHANNEL, "settings", json!({"away": "5 days"})).says("They wait for you");
    stage.settle();
    for thread in threads {
        assert!(stage.card(thread).content.contains(&format!("-# user{} is away until <t:", player.id)));
    }
    let last_ping = stage.last_ping(threads[0]);
    stage.pass_hours(25);
    stage.pass_hours(3 * 24);
    assert_eq!(stage.last_ping(threads[0]), last_ping);
    stage.pass_hours(24);
    let card = stage.card(threads[0]);
    assert!(card.pinged == [player.id] && !card.content.contains("is away"), "{card}");
    assert!(!stage.record(threads[0]).to_string().contains("away"));
}

#[test]
fn the_bot_plays_meanwhile_where_others_are_at_hand_and_hands_the_seat_back_on_the_day() {
    let mut stage = Stage::new(1);
    let (ana, solo) = stage.solo();
    let solo_before = stage.discord.messages(solo).len();
    let thread = stage.together(3, json!({"fighter": "Lin"}));
    let form = ana.press_on(ana.command(CHANNEL, "settings").message(), "I am going away");
    ana.press_on(ana.submit(form.form(), &["2 days"]).message(), "Let the bot play for me")
        .says("The bot plays for you");
    stage.settle();
    assert_eq!(stage.card(thread).all_awaited(), [2, 3]);
    assert_eq!(stage.discord.messages(solo).len(), solo_before);

    stage.pass_hours(49);
    stage.visit(thread, 2);
    stage.visit_until(thread, 3, |card| card.content.contains("Round 2"));
    assert_eq!(stage.card(thread).all_awaited(), [1, 2, 3]);
}

#[test]
fn coming_back_early_ends_it_and_the_last_one_at_the_table_is_never_played_for() {
    let stage = Stage::new(1);
    let thread = stage.together(2, json!({}));
    for player in [1, 2] {
        stage.player(player).command_with(CHANNEL, "settings", json!({"away": "1 week", "away_bot": true}));
    }
    stage.settle();
    assert_eq!(stage.card(thread).all_awaited(), [2]);
    stage.player(1).command_with(CHANNEL, "settings", json!({"away": "off"}));
    stage.settle();
    stage.shows_once(thread, "user1 is back.");
    assert_eq!(stage.card(thread).all_awaited(), [1]);
    stage.player(2).press(thread, "Odds").says("seat back");
    stage.player(2).command(CHANNEL, "settings").says("Away until");
}

#[test]
fn an_absence_holds_in_a_game_that_is_joined_later_and_in_every_server_and_its_day_can_be_changed() {
    let mut stage = Stage::new(1);
    stage.discord.state().add_channel(800, 2 * SERVER, 0, None);
    for player in [1, 2] {
        stage.player(player).command_with(800, "settings", json!({"away": "6 days"}));
    }
    let thread = stage.pair(Game::Shinobido);
    let player = stage.awaited(thread);
    let last_ping = stage.last_ping(thread);
    stage.pass_hours(25);
    assert_eq!(stage.last_ping(thread), last_ping);
    assert!(stage.card(thread).content.contains(" is away until"));

    let settings = player.command(CHANNEL, "settings");
    player.submit(player.press_on(settings.says("Away until").message(), "Change the day").form(), &["1 day"]);
    stage.pass_hours(25);
    assert_ne!(stage.last_ping(thread), last_ping);
}

#[test]
fn letting_the_bot_play_does_not_announce_the_absence_again() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    for change in [json!({"away": "1 week"}), json!({"away_bot": true})] {
        stage.player(1).command_with(CHANNEL, "settings", change);
        stage.settle();
    }
    let posts = stage.discord.messages(thread).into_iter().filter(|message| !message.is_card());
    assert_eq!(posts.filter(|post| post.content.contains("away until")).count(), 1);
}
