//! The Game of Death: lobbies, groups, a person as the Tower, the quick pace and the throne.

use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::stage::Stage;
use crate::standin::{CHANNEL, Message};

const NAMES: [&str; 8] = ["Lin", "Bao", "Shen", "Mei", "Tan", "Yun", "Gao", "Ren"];

#[test]
fn the_lobby_refuses_what_it_must_and_says_why() {
    let mut stage = Stage::new(1);
    let host = stage.player(1);
    host.command(CHANNEL, "tower open");
    let thread = stage.discord.newest_thread();
    assert!(host.press(thread, "Customise").message().components.to_string().contains("most games end in a duel"));
    host.press(thread, "Start").says("needs 1 to 8 fighters");
    let own = host.press_on(host.press(thread, "Join").message(), "Make my own");
    host.submit(own.form(), &["Lin", "", "", "", "Somebody Else"]);
    for player in 2..=8 {
        stage.fighter(player, if player == 2 { "lin" } else { NAMES[player as usize - 1] }).press(thread, "Join");
    }
    assert!(stage.card(thread).text().contains("**lin (2)** · user2"));
    stage.fighter(9, "Ninth").press(thread, "Join").says("takes 8 fighters");
    let while_it_was_free = stage.player(10).press(thread, "Customise");
    stage.player(9).press(thread, "Play the Tower");
    stage.player(10).press_on(while_it_was_free.message(), "Play the Tower").says("user9 has that seat");
    stage.player(10).press(thread, "Leave").says("no seat in this game");
    stage.player(8).press(thread, "Leave");
    host.press(thread, "One floor: turn on");
    stage.player(3).press(thread, "Rival: Shen").says("other than your own");
    stage.player(3).submit(stage.player(3).press(thread, "Ally: Mei").form(), &["She owes me a boat."]);

    stage.player(2).press(thread, "Start").says("That is for the host, user1");
    stage.pass_hours(72);
    stage.player(10).press(thread, "Start").says("That is for the host");
    let lobby = stage.card(thread);
    stage.player(2).press(thread, "Start");
    stage.player(8).press_on(&lobby, "Join").says("already started");
    assert!(stage.discord.transcript(thread).contains("Ally: Mei (She owes me a boat.)"));
    let card = stage.card(thread);
    let record = stage.replays(thread);
    assert_eq!(card.pinged, [card.awaited().unwrap()]);
    assert_eq!((record["cast"].as_array().unwrap().len(), &record["house_rules"]), (7, &json!(["one_floor"])));
    assert!(card.content.contains("**up now**") && card.content.contains("· next"), "{card}");
    stage.player(9).press(thread, "Climb").says("'s move");
}

#[test]
fn a_host_who_leaves_hands_the_lobby_on_and_the_last_one_out_closes_it() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&NAMES[..2], json!({}));
    stage.player(1).press(thread, "Leave");
    assert!(stage.card(thread).content.contains("<@2> presses **Start**"));
    stage.player(2).press(thread, "Leave");
    assert!(stage.card(thread).content.contains("closed before"));
}

fn hand_offs(pressers: &[u64]) -> usize {
    pressers.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

#[test]
fn whole_games_of_two_and_of_eight_at_both_paces() {
    for (seed, size, pace, human_tower) in
        [(1, 2, "Die by die", false), (2, 8, "Quick", true), (3, 8, "Die by die", false), (4, 2, "Quick", false)]
    {
        let stage = Stage::new(seed);
        let thread = stage.lobby(&NAMES[..size], json!({"pace": pace, "one_floor": seed % 2 == 0}));
        if human_tower {
            stage.player(20).press(thread, "Play the Tower");
        }
        stage.player(1).press(thread, "Start");
        let pressers = stage.play(thread, at_random(seed, 0.7));
        assert_eq!(pressers.contains(&20), human_tower);
        stage.replays(thread);
    }
}

#[test]
fn a_person_plays_the_tower_and_the_quick_pace_saves_hand_offs() {
    let [slow, quick] = ["Die by die", "Quick"].map(|pace| {
        let stage = Stage::new(1);
        let thread = stage.lobby(&NAMES[..1], json!({"pace": pace}));
        let tower = stage.player(20);
        tower.press(thread, "Play the Tower");
        stage.player(1).press(thread, "Start");
        stage.reach(thread, "set the scene");
        tower.submit(tower.press(thread, "Set the scene").form(), &["A room full of geese.", "Honk.", "Goose Herd"]);
        assert!(stage.discord.transcript(thread).contains("▌the Tower\n▌A room full of geese.\n\n▌Goose Herd\n▌Honk."));
        let pressers = stage.play(thread, advised);
        stage.replays(thread);
        hand_offs(&pressers)
    });
    assert!(quick * 2 < slow, "{quick} against {slow}");
}

#[test]
fn the_tower_goes_to_the_bot_and_back() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&NAMES[..1], json!({}));
    let ana = stage.player(1);
    let tower = stage.player(20);
    tower.press(thread, "Play the Tower");
    ana.press(thread, "Start");
    stage.reach(thread, "set the scene");
    tower.press_on(tower.press(thread, "Orders").message(), "Hand my seat to the bot");
    assert_eq!(stage.card(thread).pinged, [1]);
    assert!(
        stage.play_until(thread, advised, |card| card.content.contains("Floor 3")).iter().all(|presser| *presser == 1)
    );
    tower.press_on(tower.press(thread, "Orders").message(), "Take my seat back");
    assert!(stage.play(thread, advised).contains(&20));
    stage.replays(thread);
}

#[test]
fn rivals_duel_the_dead_rise_and_the_throne_is_fought_for() {
    let mut unseen = vec!["### Rivals:", "**Undead ", "now plays Undead", "### For the throne:"];
    for seed in 0..12 {
        let stage = Stage::new(seed);
        let thread = stage.lobby(&NAMES[..4], json!({"one_floor": true, "pace": "Quick"}));
        stage.player(1).submit(stage.player(1).press(thread, "Rival: Bao").form(), &[""]);
        stage.player(1).press(thread, "Start");
        // Player 4 never recovers, and so is likely to die.
        let choose = |card: &Message| {
            card.control("Accept").filter(|_| card.awaited() == Some(4)).unwrap_or_else(|| advised(card))
        };
        stage.play_until(thread, choose, |card| card.control("Play my undead").is_some());
        if !stage.card(thread).is_last_card() {
            stage.player(30).press(thread, "Play my undead").says("own player");
            assert!((1..=4).any(|player| stage.player(player).press(thread, "Play my undead").private().is_empty()));
        }
        stage.play(thread, choose);
        stage.replays(thread);
        let transcript = stage.discord.transcript(thread);
        unseen.retain(|words| !transcript.contains(words));
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}

/// Climbs until someone wins, and returns the thread with the epilogue still to be told.
pub fn conquer(stage: &Stage, player: u64) -> u64 {
    for _ in 0..20 {
        stage.player(player).command_with(CHANNEL, "tower enter", json!({"old_friends": true, "second_breath": true}));
        let thread = stage.discord.newest_thread();
        stage.play_until(
            thread,
            |card| card.control("Play the exchange").unwrap_or_else(|| advised(card)),
            |card| card.control("Reign").is_some(),
        );
        if !stage.card(thread).is_last_card() {
            return thread;
        }
    }
    panic!("nobody won");
}

#[test]
fn a_champion_reigns_until_deposed() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let ben = stage.fighter(2, "Bao");
    ana.command_with(CHANNEL, "fighter create", json!({"name": "Lin", "look": "A hat too large."}));
    ana.submit(ana.press(conquer(&stage, 1), "Reign").form(), &["She raises the ferry fares."]);
    let thread = conquer(&stage, 2);
    let transcript = stage.discord.transcript(thread);
    assert!(
        ["**Warlord Lin:**", "A hat too large.", "She raises the ferry fares."]
            .iter()
            .all(|words| transcript.contains(words))
    );
    ben.submit(ben.press(thread, "Abdicate").form(), &[""]);
    let transcript = stage.discord.transcript(conquer(&stage, 2));
    assert!(!transcript.contains("Warlord Lin") && !transcript.contains("Warlord Bao"));
}
