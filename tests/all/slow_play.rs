//! Going on without someone, and taking things back.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::{CHANNEL, Message, SERVER};

#[test]
fn turns_lists_what_waits_on_me_oldest_first() {
    let mut stage = Stage::new(1);
    let ana = stage.player(1);
    ana.command(CHANNEL, "turns").says("No game here is waiting on you");
    let (_, first) = stage.solo();
    stage.bot.advance(60);
    let shared = stage.pair(Game::Shinobido);
    stage.play_until(shared, advised, |card| card.awaited() == Some(2));
    ana.command(CHANNEL, "tower enter");
    let second = stage.discord.newest_thread();
    let listed = ana.command(CHANNEL, "turns").says("choose a technique for Lin").says("waiting for user2").private();
    let at = |thread| {
        listed.find(&format!("https://discord.com/channels/{SERVER}/{thread}/{}", stage.card(thread).id)).unwrap()
    };
    assert!(at(first) < at(second) && at(second) < listed.find("Your other games").unwrap() && at(second) < at(shared));
}

#[test]
fn standing_orders_are_offered_once_and_then_act() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    stage.reach(thread, "**Orders**, behind **More**, can answer");
    let player = stage.awaited(thread);
    let panel = player.press(thread, "Orders");
    player.press_on(player.press_on(panel.message(), "Wards: always").message(), "Surge: always").says("Orders for");
    assert!(stage.discord.transcript(thread).contains("standing order acted"));
    let is_small = |card: &Message| card.awaited() == Some(player.id) && !card.content.contains("'s turn");
    stage.play_until(thread, advised, is_small);
    assert!(stage.card(thread).is_last_card());
    stage.replays(thread);

    let (ana, thread) = stage.solo();
    let panel = ana.command(thread, "game orders");
    ana.press_on(ana.press_on(panel.message(), "Marking hits: on Chi").message(), "At a fall: spend Insight, then");
    stage.play_until(
        thread,
        |card| card.control("Decline").unwrap_or_else(|| advised(card)),
        |card| card.content.contains("mark a box") || card.content.contains("is falling"),
    );
    assert!(stage.card(thread).is_last_card() && stage.discord.transcript(thread).contains("spends Insight"));
}

#[test]
fn the_autopilot_plays_on_at_once_until_a_choice_takes_the_seat_back() {
    in_both_games(|stage, thread| {
        let away = stage.awaited(thread);
        let card = stage.card(thread);
        away.autopilot(thread);
        assert_eq!(stage.card(thread).pinged, [3 - away.id]);
        away.press_control(&card, &advised(&card)).says("seat back");
        assert!(stage.play_until(thread, advised, |card| card.awaited() == Some(away.id)).len() < 200);
        for _ in 0..3 {
            away.autopilot(thread);
        }
        stage.player(3 - away.id).autopilot(thread);
        stage.settle();
        let record = stage.replays(thread);
        assert!(stage.card(thread).is_last_card() && record["marks"] == json!(["autopilot"]));
        assert!(
            record["steps"].as_array().unwrap().iter().all(|step| step["do"] != "concede" && step["do"] != "withdraw")
        );
    });
}

#[test]
fn alone_anything_can_be_undone_and_an_undone_roll_marks_the_game() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    ana.press(thread, "Undo").says("no move of yours");
    let start = stage.record(thread)["position"].clone();
    stage.make(thread, &advised(&stage.card(thread)), "");
    let future = stage.card(thread);
    let rolled = stage.record(thread)["steps"].as_array().unwrap().last().unwrap().clone();
    ana.press(thread, "Undo");
    assert!(stage.discord.transcript(thread).contains("**Undone:** user1's last attack"));
    ana.press_control(&future, &advised(&future)).says("was undone");
    let record = stage.replays(thread);
    assert_eq!(
        (&record["position"], &record["marks"], &record["undone"]),
        (&start, &json!(["undone_roll"]), &json!([rolled]))
    );

    stage.reach(thread, "Floor 3");
    let commits = stage.commits();
    let both = [0, 1].map(|_| ana.start_command(thread, "game undo", &json!({})));
    assert_eq!(
        both.map(|id| ana.finish(id).private().contains("nothing more was undone"))
            .iter()
            .filter(|told| **told)
            .count(),
        1
    );
    assert_eq!(stage.commits(), commits + 1, "two undos at once undo once");
    stage.play(thread, advised);
    assert!(stage.card(thread).content.contains("an undone roll"));
    ana.command(thread, "game undo").says("game is over");
}

#[test]
fn in_company_an_undo_is_free_only_while_it_touches_nobody() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
    stage.player(1).press(thread, "Start");
    stage.play_until(thread, |card| card.control("Pass").unwrap(), |card| card.awaited() == Some(2));
    let ben = stage.player(2);
    ben.press(thread, "Pass");
    ben.press(thread, "Undo");
    assert_eq!((stage.card(thread).awaited(), stage.record(thread)["marks"].clone()), (Some(2), json!([])));

    ben.press(thread, "Stunt");
    ben.submit(ben.press(thread, "Wits").form(), &[""]);
    ben.press(thread, "Undo");
    assert_eq!(stage.card(thread).pinged.iter().copied().collect::<std::collections::BTreeSet<_>>(), [1, 3].into());
    ben.press(thread, "Agree").says("for the other players");
    stage.player(3).press(thread, "Let it stand");
    ben.press(thread, "Undo");
    stage.player(3).press(thread, "Agree");
    assert_ne!(stage.card(thread).awaited(), Some(2));
    stage.player(1).press(thread, "Agree");
    assert_eq!(
        (stage.card(thread).awaited(), stage.replays(thread)["marks"].clone()),
        (Some(2), json!(["undone_roll"]))
    );

    let late = stage.shinobi(4, "Late");
    late.press(thread, "Join");
    late.press(thread, "Undo");
    late.press(thread, "Join");
    assert_eq!(stage.replays(thread)["position"]["waiting"]["who"], "Late");
}

#[test]
fn saying_something_leaves_the_prompt_standing_and_can_be_corrected() {
    in_both_games(|stage, thread| {
        let (mover, form) = stage.open_form(thread);
        let other = stage.player(3 - mover.id);
        stage.player(9).command_with(thread, "game say", json!({"text": "Hello"})).says("no seat").says("Hello");
        other.command_with(thread, "game say", json!({"text": "Wach this."}));
        assert_eq!(mover.submit(&form, &["Still valid."]).private(), "");
        let correction =
            other.press_on(other.press(thread, "Correct or withdraw").message(), "Correct these").form().clone();
        assert_eq!(correction.inputs()[0]["value"], "Wach this.");
        other.submit(&correction, &["Watch this."]);
        let transcript = stage.discord.transcript(thread);
        let record = stage.record(thread).to_string();
        assert_eq!(
            ["▌Watch this.", "▌Still valid.", "Wach"].map(|words| transcript.matches(words).count()),
            [1, 1, 0],
            "{transcript}"
        );
        assert!(record.contains("Watch this.") && !record.contains("Wach"));
    });
}

fn gm(stage: &Stage, player: u64, thread: u64, options: serde_json::Value) -> crate::standin::Response {
    stage.player(player).command_with(thread, "game gm", options)
}

fn move_for(stage: &Stage, player: u64, thread: u64) {
    let card = gm(stage, player, thread, json!({"action": "Move for whoever is awaited"}));
    let gm = stage.player(player);
    if let Some(form) = gm.press_control(card.message(), &advised(card.message())).form {
        gm.submit(&form, &["The GM's words."]);
    }
}

#[test]
fn a_player_overtaken_by_the_gm_gets_the_whole_text_back() {
    in_both_games(|stage, thread| {
        let ((player, form), text) = (stage.open_form(thread), "Nine chars".repeat(90));
        move_for(stage, 1, thread);
        let commits = stage.commits();
        player.submit(&form, &[&text]).says("Too late").says(&text);
        assert!(stage.commits() == commits && stage.discord.transcript(thread).contains("as GM, moves for"));
    });
}

#[test]
fn a_table_goes_on_when_a_player_or_the_gm_has_left() {
    in_both_games(|stage, thread| {
        let names = stage.player(1).autocomplete(thread, "game gm", json!({"seat": ""}));
        gm(stage, 2, thread, json!({"action": "Appoint a GM", "person": 2})).says("this game's GM, user1");
        stage.manager(9).command_with(thread, "game gm", json!({"action": "Remove a player"})).says("this game's GM");
        stage.manager(9).command_with(thread, "game gm", json!({"action": "Appoint a GM", "person": 2}));
        gm(stage, 2, thread, json!({"action": "Hand a seat to a person", "seat": names[0], "person": 3}));
        stage.play_until(thread, advised, |card| card.awaited() == Some(3));
        let removal = gm(stage, 2, thread, json!({"action": "Remove a player"}));
        // A battle of two ends when one of them goes, and a climb does not.
        let is_asked = removal.private().contains("cannot be undone");
        assert_eq!(is_asked, stage.record(thread)["game"] == "shinobido");
        if is_asked {
            stage.player(2).press_on(removal.message(), "Let the bot finish the game");
        }
        assert!(!stage.play(thread, advised).contains(&3));
        assert!(stage.card(thread).content.contains(&names[0]));
        stage.replays(thread);
    });
}

#[test]
fn a_record_replays_through_everything_that_a_gm_does() {
    in_both_games(|stage, thread| {
        let pinged = stage.last_ping(thread);
        stage.player(1).press_on(gm(stage, 1, thread, json!({})).message(), "Nudge");
        assert_ne!(stage.last_ping(thread), pinged);
        let what = if stage.record(thread)["game"] == "tower" { "Chi" } else { "Focus" };
        gm(stage, 1, thread, json!({"action": "Correct a value", "what": what, "value": 1}));
        move_for(stage, 1, thread);
        gm(stage, 1, thread, json!({"action": "Hand a seat to a person", "person": 5}));
        stage.make(thread, &advised(&stage.card(thread)), "");
        gm(stage, 1, thread, json!({"action": "Undo the last move"}));
        for voter in [2, 5] {
            if stage.card(thread).control("Agree").is_some() {
                stage.player(voter).press(thread, "Agree");
            }
        }
        assert_eq!(stage.card(thread).awaited(), Some(5));
        stage.replays(thread);
        gm(stage, 1, thread, json!({"action": "Hand a seat to the bot"}));
        stage.play(thread, advised);
        let record = stage.replays(thread);
        assert!(
            ["nudged", "corrected", "moved_for", "handed", "undone"]
                .iter()
                .all(|act| record["notes"].to_string().contains(act))
        );
        assert!(record["steps"][1]["by"] == "GM" && record["marks"].as_array().unwrap().contains(&json!("correction")));
    });
}

#[test]
fn a_servers_settings_shape_its_new_games() {
    let mut stage = Stage::new(1);
    let manager = stage.manager(9);
    let ana = stage.fighter(1, "Lin");
    stage.discord.state().add_channel(501, SERVER, 0, None);
    ana.command_with(CHANNEL, "settings", json!({"pace": "Quick"})).says("manage the server");
    manager.command_with(CHANNEL, "settings", json!({"first_reminder": "4 days"})).says("before the second");
    manager.command_with(CHANNEL, "settings", json!({"first_reminder": "0h"})).says("not a duration");
    let all = json!({"pace": "Quick", "old_friends": true, "first_reminder": "1d 12h", "gm_role": 77, "channel": 501});
    manager.command_with(CHANNEL, "settings", all).says("1 day 12 hours").says("<@&77>");
    ana.command(CHANNEL, "tower open").says("games start in <#501>");
    ana.command(501, "tower open");
    let thread = stage.discord.newest_thread();
    assert!(["Pace: quick", "Old friends"].iter().all(|words| stage.card(thread).content.contains(words)));
    let mut officer = stage.player(8);
    officer.roles.push(77);
    officer.command(thread, "game gm").says("The GM's desk");
    let pinged = stage.last_ping(thread);
    stage.pass_hours(35);
    assert_eq!(stage.last_ping(thread), pinged);
    stage.pass_hours(1);
    assert_ne!(stage.last_ping(thread), pinged);
    manager.command_with(CHANNEL, "settings", json!({"clear": "The list of channels"})).says("any channel");
}

#[test]
fn an_unanswered_request_to_undo_does_not_take_the_reminder_from_whoever_must_move() {
    let mut stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
    stage.player(1).press(thread, "Start");
    stage.play_until(thread, |card| card.control("Pass").unwrap(), |card| card.awaited() == Some(2));
    let ben = stage.player(2);
    ben.press(thread, "Stunt");
    ben.submit(ben.press(thread, "Wits").form(), &[""]);
    ben.press(thread, "Undo");
    assert!([1, 3].iter().all(|voter| stage.card(thread).pinged.contains(voter)));
    stage.pass_hours(24);
    assert!([1, 3].iter().all(|awaited| stage.card(thread).pinged.contains(awaited)), "the mover and the other voter");
}

#[test]
fn an_epilogue_that_the_gm_typed_is_not_on_the_champions_plaque() {
    let stage = Stage::new(1);
    stage.fighter(1, "Lin");
    let thread = crate::groups::conquer(&stage, 1);
    gm(&stage, 1, thread, json!({"action": "Appoint a GM", "person": 2}));
    move_for(&stage, 2, thread);
    stage.shows_once(thread, "The GM's words.");
    let hall = stage.player(1).command(CHANNEL, "tower hall").message().content.clone();
    assert!(hall.contains("**Lin** (user1) reigns") && !hall.contains("The GM's words."), "{hall}");
}
