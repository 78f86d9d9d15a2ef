//! What people get who read no page and choose no option.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Fault, Message, Player};

impl Stage {
    /// A lobby from the home card, which players 1, 2, 3… join with one press each.
    pub fn newcomers(&self, way_in: &str, players: u64) -> u64 {
        self.player(1).press_on(self.player(1).command(CHANNEL, "play").message(), way_in);
        let thread = self.discord.newest_thread();
        for player in 1..=players {
            self.player(player).press(thread, "Join").says("joined with a ready-made");
        }
        thread
    }
}

fn has_dice(card: &Message) -> bool {
    card.content.contains("put a die forward")
        && card.labels().iter().filter(|label| label.ends_with(" Hit")).count() > 1
}

fn declining(card: &Message) -> crate::standin::Control {
    card.control("Decline").unwrap_or_else(|| advised(card))
}

#[test]
fn a_lobby_opens_on_our_own_way_and_a_command_on_the_book() {
    let stage = Stage::new(1);
    let chosen = |thread| stage.card(thread).controls().into_iter().find(|it| it.is_default()).unwrap().label;
    for (way_in, way, command) in
        [("Group climb", "Saga together", "tower open"), ("Battle", "Squad battle", "battle start")]
    {
        let thread = stage.newcomers(way_in, 2);
        assert_eq!((chosen(thread), advised(&stage.card(thread)).label), (way.into(), "Start".into()));
        stage.player(2).press(thread, "By the book").says("for the host");
        stage.player(1).command(CHANNEL, command);
        assert_eq!(chosen(stage.discord.newest_thread()), "By the book");
        stage.query("DELETE FROM sheets");
    }
}

#[test]
fn those_who_join_with_one_press_all_differ_and_can_still_bring_their_own() {
    for way_in in ["Group climb", "Mission"] {
        let stage = Stage::new(1);
        let thread = stage.newcomers(way_in, 4);
        let card = stage.card(thread);
        let mut archetypes: Vec<&str> = card
            .content
            .lines()
            .filter(|line| line.contains("** · user"))
            .filter_map(|line| line.split(" · ").nth(2))
            .collect();
        archetypes.sort_unstable();
        archetypes.dedup();
        assert_eq!(archetypes.len(), 4, "{card}");

        let ben = stage.player(2);
        ben.submit(ben.press_on(ben.draws_breath().press(thread, "Join").message(), "Make my own").form(), &["Quagga"]);
        let card = stage.card(thread);
        assert!(card.content.contains("**Quagga** · user2") && card.content.matches("user2").count() == 1, "{card}");
    }
}

#[test]
fn a_squad_that_adds_no_foe_gets_an_even_match_and_is_asked_no_routine_question_until_it_says_so() {
    let stage = Stage::new(1);
    let thread = stage.newcomers("Battle", 3);
    stage.player(1).press(thread, "Start");
    assert_eq!(stage.record(thread)["cast"].as_array().unwrap().len(), 6);
    let never_routine = |card: &Message| {
        assert!(card.control("Accept").is_none(), "{card}");
        card.control("Pass").unwrap_or_else(|| advised(card))
    };
    let note = || stage.discord.messages(thread).into_iter().find(|post| post.control("Ask me next time").is_some());
    stage.play_in_any_order(thread, 1, never_routine, |_| note().is_some());

    let post = note().unwrap();
    assert!(post.text().contains("I answer routine questions for"), "{post}");
    for player in 1..=3 {
        stage.player(player).press_on(&post, "Ask me next time").says("I will ask you");
    }
    let mut was_asked = false;
    let passing = |card: &Message| {
        was_asked |= card.control("Accept").is_some();
        card.control("Pass").unwrap_or_else(|| advised(card))
    };
    stage.play_in_any_order(thread, 1, passing, |_| false);
    assert!(was_asked);
    stage.verifies(thread);
}

#[test]
fn the_die_is_highlighted_alone_until_its_player_prefers_the_exchange_and_that_is_remembered() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.play_until(thread, declining, has_dice);
    assert!(advised(&stage.card(thread)).label.ends_with("Hit"));
    ana.submit(ana.press(thread, "Play the exchange").form(), &[""]);
    stage.end(thread);

    for (options, is_the_exchange) in [(json!({}), true), (json!({"pace": "Die by die"}), false)] {
        ana.command_with(CHANNEL, "tower enter", options);
        let thread = stage.discord.newest_thread();
        stage.play_until(thread, declining, has_dice);
        assert_eq!(advised(&stage.card(thread)).label == "Play the exchange", is_the_exchange);
    }
}

#[test]
fn in_a_saga_together_the_exchange_is_highlighted_and_two_people_settle_it_whole() {
    let stage = Stage::new(1);
    let thread = stage.newcomers("Group climb", 2);
    stage.player(1).press(thread, "Short Saga together");
    stage.player(20).press(thread, "Play the Tower");
    stage.player(1).press(thread, "Start");
    let mut exchanges = 0;
    let choose = |card: &Message| {
        assert!(!card.content.contains("put a die forward") && !card.content.contains("mark a box"), "{card}");
        exchanges += usize::from(advised(card).label == "Play the exchange");
        advised(card)
    };
    stage.play_in_any_order(thread, 1, choose, |_| false);
    assert!(exchanges > 10);
    stage.verifies(thread);
}

#[test]
fn a_lesson_is_on_one_card_and_in_no_later_game() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let mut lessons = Vec::new();
    let mut read = |card: &Message| {
        lessons.extend(
            ["A technique sets how", "Each hit marks one", "Insight heals you"]
                .into_iter()
                .filter(|it| card.content.contains(it)),
        );
        declining(card)
    };
    stage.play(thread, &mut read);
    ana.press(thread, "Climb again");
    stage.play(thread, &mut read);
    lessons.sort_unstable();
    assert_eq!(lessons, ["A technique sets how", "Each hit marks one", "Insight heals you"]);
}

#[test]
fn help_opens_on_the_game_and_the_moment() {
    let stage = Stage::new(1);
    let (ana, climb) = stage.solo();
    ana.press(climb, "Help").says("### Fights");
    let mission = stage.newcomers("Mission", 1);
    ana.press(mission, "Start");
    ana.command(mission, "help").says("### Missions");
}

#[test]
fn in_the_browser_help_names_nothing_that_only_discord_has() {
    let stage = Stage::unlit(1);
    let site = crate::web::Site::start(&stage);
    let first = site.press(&site.get("/"), "Help");
    let (_, list) = first.html.rsplit_once("Another topic").unwrap();
    let options = list.split("</details>").next().unwrap().split("<button").skip(1);
    let titles: Vec<&str> = options.map(|option| option.split(['>', '<']).nth(1).unwrap()).collect();
    assert!(titles.len() > 10, "{titles:?}");
    for title in titles {
        let page = site.press(&first, title);
        let (_, text) = page.html.rsplit_once("Only you see this").unwrap();
        assert!(!["<code>/", "Discord", "thread", "server"].iter().any(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn a_check_offers_a_way_of_ones_own_which_is_harder_and_is_in_the_record() {
    let stage = Stage::new(1);
    let thread = stage.newcomers("Mission", 1);
    let ana = stage.player(1);
    ana.press(thread, "Start");
    ana.submit(ana.press(thread, "My own way").form(), &["I ask the cat."]);
    stage.shows_once(thread, "finds a way of their own");
    let transcript = stage.discord.transcript(thread);
    assert!(["− difficulty 4", "− difficulty 5"].iter().any(|harder| transcript.contains(harder)), "{transcript}");
    assert!(stage.replays(thread)["steps"].as_array().unwrap().iter().any(|step| step["own"].is_string()));
}

#[test]
fn write_takes_words_for_a_move_or_for_none() {
    let stage = Stage::new(1);
    let thread = stage.pair(crate::stage::Game::Shinobido);
    let mover = stage.awaited(thread);
    let other = stage.player(3 - mover.id);
    other.submit(other.press(thread, "Write").form(), &["Take your time."]);
    let choices = mover.submit(mover.press(thread, "Write").form(), &["I will."]);
    mover.press_on(choices.message(), "Pass");
    stage.shows_once(thread, "▌Take your time.");
    stage.shows_once(thread, "▌I will.");
}

#[test]
fn a_form_opens_without_the_story_if_discord_refuses_that() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    assert!(ana.press(thread, "Entrance").form().shown().is_some());
    stage
        .discord
        .inject(|request| (request.message()["components"][0]["type"] == 10).then_some(Fault::Refuse(400, 50035)));
    assert_eq!(ana.press(thread, "Entrance").form().shown(), None);
}

#[test]
fn a_manager_changes_every_setting_of_the_server_on_a_card() {
    const ROLES: u8 = 6;
    const CHANNELS: u8 = 8;
    let stage = Stage::new(1);
    let own = |player: &Player| player.command(CHANNEL, "settings").message().clone();
    assert!(own(&stage.player(1)).control("Server settings").is_none());

    let manager = stage.manager(9);
    let mut card = manager.press_on(&own(&manager), "Server settings").message().clone();
    stage.player(9).press_on(&card, "Style: Saga").says("Only someone who may manage");
    for label in ["Style: Saga", "Pace: quick", "Old friends: turn on", "Tone: Grave"] {
        card = manager.press_on(&card, label).message().clone();
    }
    manager.submit(manager.press_on(&card, "When reminders come").form(), &["2 days", "5 days"]);
    card = manager.press_on(&card, "Roles, channels").message().clone();
    card = manager.pick(&card, ROLES, 77).message().clone();
    card = manager.pick(&card, CHANNELS, CHANNEL).message().clone();
    manager.press_on(&card, "Turn portraits off");

    let shown = own(&stage.player(1)).text();
    for setting in [
        "Style: Saga",
        "Pace: quick",
        "Old friends",
        "Tone: Grave",
        "after 2 days, and after 5 days",
        "<@&77>",
        "<#500>",
        "Portraits: off",
    ] {
        assert!(shown.contains(setting), "{setting} in:\n{shown}");
    }
}
