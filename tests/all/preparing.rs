//! A person who plays the Tower, and keeps nobody waiting.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Message};
use crate::visiting::TOWER;

fn write(stage: &Stage, thread: u64, floor: &str, scene: [&str; 3]) -> Message {
    let tower = stage.player(TOWER);
    let form = tower.press_on(tower.press(thread, "Prepare floors").message(), floor);
    tower.submit(form.form(), &scene).message().clone()
}

#[test]
fn a_floor_that_is_written_in_the_lobby_is_private_until_it_is_climbed_and_then_holds_nobody_up() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(2);
    stage.player(1).press(thread, "Prepare floors").says("Only whoever plays the Tower");
    let panel = write(&stage, thread, "Floor 1", ["A room full of geese.", "Honk.", "Goose Herd"]);
    assert!(panel.content.contains("Floor 1 · **written**: Goose Herd\n- Floor 2 · you will be asked"), "{panel}");
    stage.start_together(thread);
    assert!(!(stage.discord.transcript(thread) + &stage.record(thread).to_string()).contains("geese"));

    for fighter in [1, 2] {
        stage.move_as(thread, fighter, advised, "").says("Goose Herd").says("choose a technique");
    }
    assert_eq!(stage.last_ping(thread), None);
    stage.shows_once(thread, "▌the Tower\n▌A room full of geese.");
    assert_eq!(stage.discord.transcript(thread).matches("▌Goose Herd\n▌Honk.").count(), 2);
    stage.replays(thread);
}

#[test]
fn with_the_bots_scenes_and_orders_the_tower_is_asked_for_nothing_but_its_dice() {
    let stage = Stage::new(3);
    let thread = stage.lobby_with_a_tower(1);
    let tower = stage.player(TOWER);
    stage.player(1).press(thread, "Start");
    tower.press_on(tower.press(thread, "Prepare floors").message(), "Let the bot's stand");
    write(&stage, thread, "The Warlord", ["A cold throne.", "You are late.", "The Landlord"]);
    for order in ["Gu: as the bot advises", "Breakthrough: never"] {
        tower.press_on(tower.press(thread, "Orders").message(), order);
    }
    stage.play_until(thread, advised, |card| {
        assert!(card.awaited() != Some(TOWER) || card.content.contains("Tell your side of the exchange"), "{card}");
        false
    });
    let transcript = stage.discord.transcript(thread);
    assert!(
        transcript.contains("▌The Landlord\n▌You are late.")
            && stage.chronicle(thread, "HTML").contains("spends Gu to copy")
    );
    assert!(!transcript.contains("**The Landlord** breaks through"));
    stage.verifies(thread);
}

#[test]
fn a_friend_who_has_taken_over_the_guards_sets_their_scenes_whatever_the_tower_prepared() {
    let stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(3);
    write(&stage, thread, "Floor 1", ["A room full of geese.", "Honk.", "Goose Herd"]);
    stage.start_together(thread);
    stage.move_as(thread, 3, |card: &Message| card.control("Concede").unwrap(), "");
    let out = stage.player(3);
    out.press_on(out.press(thread, "Play a friend's guards").message(), "Guard against Lin");
    stage.visit(thread, 1);
    assert_eq!(stage.card(thread).all_awaited(), [2, 3]);
}

#[test]
fn what_the_tower_has_written_is_in_its_players_export_and_goes_with_their_data() {
    let mut stage = Stage::new(1);
    let thread = stage.lobby_with_a_tower(2);
    write(&stage, thread, "Floor 1", ["Quagga stables.", "Quagga speaks.", "Quagga"]);
    write(&stage, thread, "Floor 5", ["Quagga attic.", "", ""]);
    stage.start_together(thread);
    stage.move_as(thread, 1, advised, "");
    let tower = stage.player(TOWER);
    let privacy = tower.command(CHANNEL, "privacy");
    assert!(tower.press_on(privacy.message(), "Export").messages.last().unwrap().file_text().contains("Quagga attic."));

    tower.press_on(tower.press_on(privacy.message(), "Erase").message(), "Erase");
    stage.settle();
    stage.bot.kill();
    assert!(!stage.stored_games().contains("Quagga"));
}

#[test]
fn a_lobby_says_how_long_its_way_to_play_takes() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao", "Shen"], json!({}));
    let forecast = || {
        let card = stage.card(thread);
        card.content.split_once("-# About ")?.1.split_once(" days for 3 players")?.0.parse::<u32>().ok()
    };
    let days = ["Short Saga together", "Saga together"].map(|way| {
        stage.player(1).press(thread, way);
        forecast().unwrap()
    });
    stage.player(TOWER).press(thread, "Play the Tower");
    assert!(days[0] != days[1] && days[1] < forecast().unwrap());
    stage.player(1).press(thread, "Fading insight: turn on");
    assert_eq!(forecast(), None, "nobody has measured that game");
}
