//! `/play`: someone who knows one command needs no other.

use crate::command_line::type_into;
use crate::stage::{Game, Stage, in_both_games, stdout};
use crate::standin::{CHANNEL, Player, Response};

/// Presses each label in turn, on whatever the last press gave.
#[track_caller]
fn follow(player: &Player, from: Response, labels: &[&str]) -> Response {
    labels.iter().fold(from, |last, label| player.press_on(last.message(), label))
}

#[track_caller]
fn from_home(player: &Player, channel: u64, labels: &[&str]) -> Response {
    follow(player, player.command(channel, "play"), labels)
}

#[track_caller]
fn as_gm(stage: &Stage, thread: u64, labels: &[&str]) -> Response {
    let gm = stage.player(1);
    follow(&gm, from_home(&gm, thread, &["More for this game", "GM's desk"]), labels)
}

#[test]
fn the_home_card_is_private_and_starts_every_kind_of_game() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let home = ana.command(CHANNEL, "play");
    assert_eq!(home.message().private_to, Some(1));

    from_home(&ana, CHANNEL, &["Solo climb", "Take a ready-made"]);
    stage.goes_on(stage.discord.newest_thread());
    for (label, lobby) in [("Group climb", "At the gate"), ("Battle", "Before the battle")] {
        from_home(&ana, CHANNEL, &[label]);
        assert!(stage.card(stage.discord.newest_thread()).content.contains(lobby), "{label}");
    }
    from_home(&ana, stage.discord.newest_thread(), &["Solo climb"]).says("being played here already");
}

#[test]
fn every_panel_of_the_home_card_leads_back_to_it() {
    let stage = Stage::new(1);
    let (ana, _) = stage.solo();
    let panels = [
        ("My characters", "Lin"),
        ("My games", "Lin climbs the Tower"),
        ("My turns", "Waiting on you"),
        ("Hall of fame", "Champions"),
        ("My settings", "Quiet hours"),
        ("Help", "Climb the pagoda"),
    ];
    for (label, words) in panels {
        let panel = from_home(&ana, CHANNEL, &[label]);
        panel.says(words);
        follow(&ana, panel, &["Home"]).says("Games to play by post");
    }
}

#[test]
fn a_character_is_made_changed_shown_copied_and_retired_by_buttons() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let editor = ana.submit(from_home(&ana, CHANNEL, &["My characters", "New fighter"]).form(), &["Lin"]);
    follow(&ana, editor, &["Insight 4", "Done"]).says("Insight 4");
    let lin = |last: &str| from_home(&ana, CHANNEL, &["My characters", "Lin", last]);
    lin("Chances").says("%");
    lin("Show to all");
    stage.shows_once(CHANNEL, "Insight 4");

    let file = lin("Export").messages.last().unwrap().file_text();
    let bao = stage.player(2);
    let paste = |kind: &str, text: &str| bao.submit(from_home(&bao, CHANNEL, &["My characters", kind]).form(), &[text]);
    paste("Import a shinobi", &file).says("tower").says("Here is what you typed");
    paste("Import a fighter", &file).says("Insight 4");

    follow(&ana, lin("Retire"), &["Retire", "My characters"]).says("You have none yet");
}

#[test]
fn a_long_list_of_characters_has_pages() {
    let stage = Stage::new(1);
    let name = |number: u8| format!("{}{number}", "*".repeat(30));
    (1..=5).for_each(|number| drop(stage.fighter(1, &name(number))));
    (6..=9).for_each(|number| drop(stage.shinobi(1, &name(number))));
    let last = from_home(&stage.player(1), CHANNEL, &["My characters", "Next page"]);
    assert!(last.message().control(&name(9)).is_some() && last.message().control(&name(8)).is_none());
}

#[test]
fn a_shinobi_rolls_a_check_from_its_sheet() {
    let stage = Stage::new(1);
    let ana = stage.shinobi(1, "Aisa");
    let roll = |typed: &[&str]| ana.submit(from_home(&ana, CHANNEL, &["My characters", "Aisa", "Wits"]).form(), typed);
    roll(&["She listens at the door.", "eleven"]).says("−10").says("She listens at the door.");
    roll(&["She listens at the door.", "-2"]);
    stage.shows_once(CHANNEL, "**Aisa** makes a check\n▌Aisa\n▌She listens at the door.");
}

#[test]
fn my_settings_change_by_buttons() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    from_home(&ana, CHANNEL, &["My settings", "Mute reminders", "Remind me in solo"]).says("muted; in solo games: on");
    let form = || from_home(&ana, CHANNEL, &["My settings", "Quiet hours"]).form().clone();
    ana.submit(&form(), &["22-8", "Europe/Berlin", ""]).says("22:00–08:00 (Europe/Berlin)");

    let shown = form();
    let as_shown: Vec<&str> = shown.inputs().iter().map(|input| input["value"].as_str().unwrap_or_default()).collect();
    ana.submit(&shown, &as_shown).says("22:00–08:00 (Europe/Berlin)");
    ana.submit(&form(), &["late", "", ""]).says("Here is what you typed");
    ana.submit(&form(), &["", "", ""]).says("Quiet hours: off (UTC)");
}

#[test]
fn the_home_card_reaches_the_game_in_its_thread() {
    in_both_games(|stage, thread| {
        let ana = stage.player(1);
        let buried = stage.card(thread).id;
        from_home(&ana, thread, &["Show the card"]);
        assert!(stage.card(thread).id > buried);

        let markdown = from_home(&ana, CHANNEL, &["My games"]);
        let game = ana.press_control(markdown.message(), &markdown.message().controls()[0]);
        assert!(follow(&ana, game, &["As Markdown"]).messages.last().unwrap().file_text().starts_with("# "));

        assert!(
            from_home(&stage.player(2), thread, &["More for this game", "The table"])
                .message()
                .control("End the game")
                .is_none()
        );
        from_home(&ana, thread, &["More for this game", "The table", "End the game", "End the game"]);
        assert!(stage.card(thread).is_last_card());
    });
}

#[test]
fn the_map_is_behind_more() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let map = follow(&ana, ana.press(thread, "More"), &["The story", "Map"]);
    assert!(map.messages.last().unwrap().file.as_ref().unwrap().1.starts_with(b"\x89PNG"));
}

#[test]
fn the_gm_changes_seats_and_values_by_buttons() {
    for (game, seat, value) in [(Game::Tower, "Bao", "Chi"), (Game::Shinobido, "Hirai", "Focus")] {
        let stage = Stage::new(1);
        let thread = stage.pair(game);
        assert!(from_home(&stage.player(2), thread, &["More for this game"]).message().control("GM's desk").is_none());

        let correct = |typed| stage.player(1).submit(as_gm(&stage, thread, &["Seats", seat, value]).form(), &[typed]);
        correct("one").says("not a whole number");
        correct("1");
        stage.shows_once(thread, &format!("{seat}'s {value} is now 1"));

        as_gm(&stage, thread, &["Seats", seat, "Hand it to the bot"]);
        as_gm(&stage, thread, &["Seats", seat, "user2"]);
        stage.shows_once(thread, &format!("hands {seat} to user2"));
        as_gm(&stage, thread, &["Seats", seat, "Remove from the game", "Yes, go ahead"]);
        stage.shows_once(thread, &format!("removes {seat}'s player"));
        stage.replays(thread);
    }
}

#[test]
fn a_gm_who_has_been_replaced_cannot_use_an_open_panel() {
    in_both_games(|stage, thread| {
        let panel = as_gm(stage, thread, &["Seats"]);
        as_gm(stage, thread, &["Seats", "user2"]);
        stage.shows_once(thread, "makes user2 the GM");
        follow(&stage.player(1), panel, &["user2"]).says("for this game's GM");
    });
}

#[test]
fn a_button_to_remove_someone_from_a_lobby_never_removes_another() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Aisa", "Hirai", "Kumo"]);
    let about_hirai = as_gm(&stage, thread, &["Seats", "Hirai"]);
    stage.player(2).press(thread, "Leave");
    follow(&stage.player(1), about_hirai, &["Remove from the game"]).says("Too late");
    assert!(stage.card(thread).content.contains("Kumo"));

    as_gm(&stage, thread, &["Seats", "Kumo", "Remove from the game"]);
    assert!(!stage.card(thread).content.contains("Kumo"));
}

#[test]
fn a_battles_gm_adds_foes_and_sets_a_modifier_by_buttons() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    as_gm(&stage, thread, &["−2 to the roll"]);
    assert!(stage.card(thread).content.contains("−2"));

    stage.shinobi(1, "Old Moth");
    as_gm(&stage, thread, &["Add a foe of my own", "Old Moth"]);
    assert!(stage.card(thread).content.contains("**Old Moth** · the Foes"));
    stage.reach(thread, "turn.");
    as_gm(&stage, thread, &["Foes and goals", "Bandit"]).says("foes and goals");
    assert!(stage.card(thread).content.contains("**Bandit**"));
    stage.replays(thread);
}

#[test]
fn the_terminal_starts_from_the_home_card_and_finds_its_games_again() {
    let stage = Stage::unlit(1);
    // Solo climb, with a ready-made fighter; and then a battle's lobby beside it.
    let first = stdout(&type_into(&stage, &["play", "home"], "1\n1\n1\nhome\n4\n"));
    assert!(["1. Solo climb *", "== Floor 1 ==", "Squad battle"].iter().all(|words| first.contains(words)), "{first}");
    // My turns, and the first of them.
    let later = stdout(&type_into(&stage, &["play", "home"], "9\n1\n"));
    assert!(later.contains("Floor 1 · exchange 1") && !later.contains("deleted"), "{later}");
    assert!(stdout(&type_into(&stage, &["play"], "")).contains("== Floor 1 =="), "a mode keeps a game of its own");
}

#[test]
fn a_finished_game_that_is_opened_from_home_gives_its_record() {
    // A solo climb is ended, and then opened from My games.
    let shown = stdout(&type_into(&Stage::unlit(1), &["play", "home"], "1\n1\n1\nend\n1\nhome\n8\n2\nrecord\n"));
    assert!(shown.rsplit("> record").next().unwrap().contains(".json"), "{shown}");
}

#[test]
fn the_test_seed_fixes_a_local_game() {
    let play = |seed| stdout(&type_into(&Stage::unlit(seed), &["play", "home"], &"1\n".repeat(12)));
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}
