//! What a host, a GM, a latecomer or a winner may and may not do.

use serde_json::json;

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::{Game, Stage, in_both_games, stdout};
use crate::standin::{CHANNEL, Message};

#[test]
fn a_gm_who_plays_needs_consent_to_undo() {
    in_both_games(|stage, thread| {
        let host = stage.player(1);
        let dice = || stage.query("SELECT snapshot ->> '$.fairness.dice_rolled' FROM games");
        loop {
            let before = dice();
            let mover = stage.awaited(thread);
            stage.make(thread, &advised(&stage.card(thread)), "");
            if mover.id == host.id && dice() != before {
                break;
            }
        }
        let is_undone = || stage.record(thread)["undone"] != json!([]);
        host.command(thread, "game undo");
        assert!(!is_undone());
        host.press(thread, "Agree").says("for the other players");
        stage.player(2).press(thread, "Let it stand");
        host.command_with(thread, "game gm", json!({"action": "Undo the last move"}));
        assert!(!is_undone());
        stage.player(2).press(thread, "Agree");
        assert!(is_undone());
    });
}

#[test]
fn nobody_undoes_a_seated_gms_preparation() {
    let mut stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    let gm = stage.player(20);
    gm.press(thread, "Be the GM");
    gm.press(thread, "Bandit");
    stage.pass_hours(47);
    stage.player(2).press(thread, "Start").says("That is for the host");
    stage.pass_hours(48);
    for player in [1, 2] {
        stage.player(player).press(thread, "Remove the foes").says("this game's GM");
    }
    stage.player(2).press(thread, "Put all players on one side").says("this game's GM");
    stage.player(2).press(thread, "Start");
    assert_eq!(stage.record(thread)["cast"][2]["name"], "Bandit");
}

#[test]
fn foes_stay_with_whoever_brought_them_in() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Bandit");
    stage.player(2).press(thread, "Be the GM").says("That is for the host");

    stage.player(1).command_with(thread, "game gm", json!({"action": "Appoint a GM", "person": 3}));
    let gm = stage.shinobi(3, "Rin");
    gm.press(thread, "Tengu");
    assert_eq!(gm.press(thread, "Join").private(), "");
    gm.press(thread, "Leave");
    stage.shows_once(thread, "**Tengu** · the bot");
}

#[test]
fn a_host_who_plays_the_tower_needs_consent_too() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao"], json!({}));
    stage.player(1).press(thread, "Play the Tower");
    stage.player(1).press(thread, "Start");
    stage.reach(thread, "choose a technique");
    stage.goes_on(thread);
    stage.player(1).press(thread, "Undo");
    assert!(stage.card(thread).control("Agree").is_some());
}

#[test]
fn an_appointed_gm_who_takes_a_seat_stays_the_gm() {
    for (game, seat) in [(Game::Tower, "Join"), (Game::Tower, "Play the Tower"), (Game::Shinobido, "Join")] {
        let stage = Stage::new(1);
        let thread = if game == Game::Tower { stage.lobby(&["Lin"], json!({})) } else { stage.battle(&["Aisa"]) };
        stage.player(1).command_with(thread, "game gm", json!({"action": "Appoint a GM", "person": 2}));
        stage.fighter(2, "Bao");
        stage.shinobi(2, "Hirai").press(thread, seat);
        assert!(stage.card(thread).text().contains("user2"), "{}", stage.card(thread));
        stage.player(2).command(thread, "game gm").says("The GM's desk");
    }
}

#[test]
fn a_player_who_has_lost_their_seat_cannot_join_again() {
    for action in ["Remove a player", "Hand a seat to the bot"] {
        let stage = Stage::new(1);
        let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
        stage.player(1).press(thread, "Start");
        stage.player(1).command_with(thread, "game gm", json!({"action": action, "seat": "Rin"}));
        stage.reach(thread, "'s turn");
        stage.player(3).press(thread, "Join").says("had your place in this game, as Rin");
    }
}

#[test]
fn words_from_a_form_leave_the_seat_on_autopilot() {
    in_both_games(|stage, thread| {
        let away = stage.player(3 - stage.awaited(thread).id);
        away.autopilot(thread);
        away.submit(away.command(thread, "game say").form(), &["From the road."]);
        stage.correct(away.id, thread, "From the inn.");
        stage.shows_once(thread, "From the inn.");
        assert!(!stage.discord.transcript(thread).contains("back from the autopilot"));
    });
}

#[test]
fn friends_fight_the_foes_together_unless_they_ask_not_to() {
    let stage = Stage::new(1);
    let sides = |thread| {
        let record = stage.replays(thread);
        record["cast"].as_array().unwrap().iter().map(|each| each["side"].to_string()).collect::<Vec<_>>().join(" ")
    };
    let alone = stage.battle(&["Aisa"]);
    stage.player(1).press(alone, "Start");
    stage.reach(alone, "'s turn");
    stage.shinobi(2, "Hirai").press(alone, "Join");
    stage.shinobi(3, "Rin").command_with(alone, "battle join", json!({"side": "Their own"}));
    assert_eq!(sides(alone), r#""the Cranes" "the Foes" "the Cranes" null"#);

    stage.player(1).command(CHANNEL, "battle start");
    let friends = stage.discord.newest_thread();
    stage.player(2).press(friends, "Join");
    stage.player(1).press(friends, "Bandit");
    stage.player(3).press(friends, "Join");
    stage.player(1).press(friends, "Start");
    assert_eq!(sides(friends), r#""the Cranes" "the Cranes" "the Foes" "the Cranes""#);
}

#[test]
fn editing_heals_nothing() {
    let stage = Stage::new(1);
    let ana = stage.shinobi(1, "Aisa");
    stage.query("UPDATE sheets SET wounds = 5");
    let raising = ana.press_on(ana.command(CHANNEL, "shinobi edit").message(), "Raise Strength");
    ana.press_on(raising.message(), "Take from Wits").says("editing heals nothing");
    ana.command(CHANNEL, "shinobi list").says("dying");

    stage.query("UPDATE sheets SET wounds = 4");
    let lowering = ana.press_on(ana.command(CHANNEL, "shinobi edit").message(), "Raise Wits");
    ana.press_on(lowering.message(), "Take from Strength").says("would leave them dying");
}

#[test]
fn a_shinobi_can_rest_in_a_lobby() {
    let stage = Stage::new(1);
    let ana = stage.shinobi(1, "Aisa");
    stage.query("UPDATE sheets SET wounds = 3");
    ana.command(CHANNEL, "battle start");
    let thread = stage.discord.newest_thread();
    assert!(ana.command(thread, "shinobi rest").message().content.contains("is healed"));
    ana.press(thread, "Start");
    assert_eq!(stage.record(thread)["cast"][0]["lethal"], 0);
}

#[test]
fn a_modifier_waits_for_the_turn_that_a_latecomer_puts_off() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    let first = stage.awaited(thread);
    stage.player(1).command_with(thread, "battle modifier", json!({"value": "-2"}));
    let late = stage.shinobi(3, "Rin");
    late.press(thread, "Join");
    assert!(!stage.card(thread).content.contains("modifier for this turn"));
    late.press(thread, "Pass");
    first.press(thread, "Stunt");
    first.submit(first.press(thread, "Wits").form(), &[""]);
    assert_eq!(stage.replays(thread)["steps"][3]["modifier"], -2);
}

#[test]
fn a_fatality_is_mine_until_my_next_move() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    stage.play_until(thread, advised, |card| card.control("Fatality").is_some());
    let next = stage.awaited(thread);
    let winner = stage.player(3 - next.id);
    assert_eq!(next.press(thread, "Fatality").form().json["title"], "Write", "it is not theirs to tell");
    next.press(thread, "Climb");
    assert!(!stage.discord.transcript(thread).contains("final blow"));
    winner.submit(winner.write(thread).form(), &["Told in my own time."]);
    stage.shows_once(thread, "Told in my own time.");

    stage.play_until(thread, advised, |card| card.control("Fatality").is_some());
    stage.play_until(thread, advised, |card| card.content.contains("Floor 3 · exchange"));
    let told_by_the_bot = r#"SELECT seq FROM journal WHERE body GLOB '*"fatality":{*"words":[[]{"stock"*'"#;
    assert!(!stage.query(told_by_the_bot).is_empty(), "the bot tells those passed over");
}

#[test]
fn the_last_fatality_outlasts_the_game() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let thread = conquer(&stage, 1);
    ana.submit(ana.press(thread, "Reign").form(), &["A long reign."]);
    let last_post = stage.card(thread);
    let form = ana.press_on(&last_post, "Fatality").form().clone();
    ana.press_on(&last_post, "Climb again");
    ana.submit(&form, &["How the Warlord fell."]);
    stage.shows_once(thread, "How the Warlord fell.");
    let last_cards: Vec<Message> = stage.discord.messages(thread).into_iter().filter(Message::is_last_card).collect();
    assert!(
        matches!(&last_cards[..], [it] if it.id == last_post.id && it.control("Fatality").is_none() && it.file.is_some())
    );
    let chronicle = ana.press_on(&last_post, "Chronicle").message().file_text();
    assert!(chronicle.find("How the Warlord fell.").unwrap() < chronicle.find("A long reign.").unwrap());
}

#[test]
fn the_gm_role_starts_and_ends_a_game() {
    let stage = Stage::new(1);
    stage.manager(9).command_with(CHANNEL, "settings", json!({"gm_role": 77}));
    let mut officer = stage.player(7);
    officer.roles.push(77);
    for thread in [stage.lobby(&["Lin"], json!({})), stage.battle(&["Aisa", "Hirai"])] {
        assert_eq!(officer.press(thread, "Start").private(), "");
        officer.press_on(officer.command(thread, "game end").message(), "End the game");
        assert!(stage.card(thread).is_last_card());
    }
}

#[test]
fn a_shinobi_named_like_a_side_is_not_on_it() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["the Foes"]);
    assert_eq!(stage.player(1).press(thread, "Start").private(), "");
    let mut record = stage.replays(thread);
    record["rules_version"] = json!(1);
    let as_of_old = stage.run_on("referee", &record);
    assert!(stdout(&as_of_old).is_empty() && !as_of_old.status.success(), "the first rules still compare names");
}

#[test]
fn an_undo_that_ends_the_game_leaves_the_records_digest_on_the_last_card() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    let gm = stage.player(20);
    gm.press(thread, "Be the GM");
    gm.press(thread, "Start");
    let first = stage.awaited(thread);
    stage.move_as(thread, first.id, |card| card.control("Pass").unwrap(), "");
    let name = ["Aisa", "Hirai"][first.id as usize - 1];
    gm.command_with(thread, "game gm", json!({"action": "Remove a player", "seat": name}));
    assert!(!stage.card(thread).is_last_card());

    // The bot has the turn that is given back, and withdraws.
    gm.command_with(thread, "game gm", json!({"action": "Undo the last move"}));
    let card = stage.card(thread);
    let record = stage.record(thread);
    assert_eq!(record["undone"][0]["do"], "pass");
    assert!(card.text().contains(record["fairness"]["digest"].as_str().unwrap()), "{card}");
}

#[test]
fn handing_a_foe_to_the_bot_leaves_no_mark_and_handing_it_a_players_shinobi_does() {
    let stage = Stage::new(1);
    let (gm, thread) = stage.warband(&["Blade", "Doctor"]);
    gm.press(thread, "Bone Sorcerer");
    stage.start_by_sides(thread);
    let cast = stage.record(thread)["cast"].clone();
    for (place, marks) in [(2, json!([])), (0, json!(["autopilot"]))] {
        let handing = json!({"action": "Hand a seat to the bot", "seat": cast[place]["name"]});
        assert_eq!(gm.command_with(thread, "game gm", handing).private(), "");
        assert_eq!(stage.record(thread)["marks"], marks);
    }
}
