//! Shinobido, through the stand-in.

use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::command_line::type_into;
use crate::fighters::edit_at_random;
use crate::stage::{Stage, stdout};
use crate::standin::{CHANNEL, Control};

#[test]
fn a_name_gives_a_playable_shinobi_and_no_press_an_illegal_one() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let made = ana.command_with(CHANNEL, "shinobi create", json!({"name": "Aisa"}));
    made.says("+1 to hit").says("strike, 3 Focus").says("ward, 2 Focus").says("ambush, 2 Focus");
    let raised = ana.press_on(ana.press_on(made.message(), "Raise Tenacity").message(), "Take from Charisma");
    edit_at_random(&ana, raised.says("Tenacity 4 · Charisma 1").says("Focus 6").message(), 150);
}

#[test]
fn a_check_shows_its_sum_in_words() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let roll = |options| ana.command_with(CHANNEL, "shinobi roll", options);
    roll(json!({"attribute": "Wits"})).says("no shinobi here yet");
    ana.submit(ana.command(CHANNEL, "shinobi create").form(), &["Aisa", "Rooftops"]);
    for (typed, term, modifier) in [("−1", "− modifier 1", -1), ("+ 2", "+ modifier 2", 2), ("３", "+ modifier 3", 3)]
    {
        let told = roll(
            json!({"attribute": "Agility", "specialty": "rooftops", "modifier": typed, "description": "Over the *wall*."}),
        );
        let text = &told.message().text();
        let die = |colour: &str| i32::from(text.split_once(colour).unwrap().1.as_bytes()[0] - b'0');
        let total = die("green ") - die("red ") + 4 + modifier;
        let sum = format!("+ Agility 3 + specialty 1 {term} = {}", total.to_string().replace('-', "−"));
        assert!(text.contains(if total > 0 { "**Success**" } else { "**Failure**" }), "{text}");
        assert!(
            text.contains(&sum) && text.contains("▌Over the *wall*.") && text.contains("dramatic") == (total >= 3),
            "{text}"
        );
    }
    roll(json!({"attribute": "Wits", "modifier": "999", "description": "Kept."})).says("from −10 to +10").says("Kept.");
    roll(json!({"attribute": "Wits", "specialty": "poisons"})).says("no specialty called poisons");
}

#[test]
fn a_duel_reads_as_a_story_and_its_wounds_last() {
    let stage = Stage::new(2);
    let thread = stage.battle(&["Aisa", "Hirai"]);
    stage.player(1).press(thread, "Start");
    let first = stage.awaited(thread);
    let card = stage.card(thread);
    stage.make(thread, &advised(&card), "Out of the rain.");
    let post = stage.discord.messages(thread).into_iter().rfind(|message| message.control("Bravo").is_some()).unwrap();
    let second = stage.player(3 - first.id);
    let waiting = stage.card(thread);
    first.press_on(&post, "Bravo").says("someone else");
    stage.player(9).press_on(&post, "Bravo").says("someone in the battle");
    second.press_on(&post, "Bravo");
    second.draws_breath().press_on(&post, "Bravo").says("hold a Bravo already");
    assert_eq!(stage.card(thread).controls()[0].id, waiting.controls()[0].id, "a Bravo leaves the prompt standing");
    first.command(CHANNEL, "shinobi rest").says("cannot rest until the battle");
    stage.play(thread, advised);
    insta::assert_snapshot!(stage.discord.transcript(thread));

    let position = stage.replays(thread)["position"].clone();
    let (loser, name) =
        if position["winner"] == "Aisa" { (stage.player(2), "Hirai") } else { (stage.player(1), "Aisa") };
    assert_eq!(position["shinobi"][name]["lethal"], 5);
    loser.command(CHANNEL, "shinobi list").says("5 lethal wounds: dying");
    loser.press(thread, "Fight again");
    loser.press(thread, "Join").says("is dying");
    loser.command(CHANNEL, "shinobi rest");
    assert_eq!(loser.press(thread, "Join").private(), "");
}

#[test]
fn wounds_from_two_battles_at_once_each_count_once() {
    let stage = Stage::new(3);
    let ana = stage.shinobi(1, "Aisa");
    let threads = [1, 2].map(|_| {
        ana.command(CHANNEL, "battle start");
        let thread = stage.discord.newest_thread();
        ana.press(thread, "Start");
        thread
    });
    let taken = threads.map(|thread| {
        stage.play(thread, |card| card.control("Pass").unwrap_or_else(|| advised(card)));
        ana.command(thread, "game status");
        stage.replays(thread)["position"]["shinobi"]["Aisa"]["lethal"].as_u64().unwrap()
    });
    assert!(taken.iter().all(|wounds| *wounds > 0));
    assert_eq!(stage.query("SELECT wounds FROM sheets"), [taken.iter().sum::<u64>().to_string()]);
}

#[test]
fn three_sides_with_a_gm_who_adds_foes_and_sets_modifiers() {
    let stage = Stage::new(4);
    let thread = stage.battle(&["Aisa", "Hirai", "Rin"]);
    let gm = stage.player(20);
    stage.player(1).press(thread, "Put all players on one side");
    gm.press(thread, "Be the GM");
    gm.press(thread, "Start").says("at least two sides");
    stage.player(3).press(thread, "Side: the Foxes");
    stage.player(2).command_with(thread, "battle add", json!({"name": "Bandit"})).says("this game's GM, user20");
    stage.player(1).command_with(thread, "battle add", json!({"name": "Bandit"})).says("this game's GM, user20");
    gm.command_with(thread, "battle add", json!({"name": "Nobody"})).says("is called Nobody");
    assert!(gm.autocomplete(thread, "battle add", json!({"name": ""})).len() >= 8);
    gm.command_with(thread, "battle add", json!({"name": "bandit"}));
    gm.command_with(thread, "battle add", json!({"name": "Bandit", "bot": true}));
    gm.press(thread, "Start");
    stage.reach(thread, "'s turn");
    stage.shinobi(20, "Kage").command_with(thread, "battle add", json!({"name": "Kage"}));
    gm.command_with(thread, "battle modifier", json!({"value": "999"})).says("from −10 to +10");
    gm.command_with(thread, "battle modifier", json!({"value": "-2"}));
    stage.play_until(thread, advised, |card| card.content.contains("against whom"));
    assert!(!stage.card(thread).labels().iter().any(|label| label.contains("Bandit")), "allies are not offered");
    stage.make(thread, &advised(&stage.card(thread)), "");
    assert!(stage.play(thread, at_random(4, 0.7)).contains(&20));
    let record = stage.replays(thread);
    assert!(record["steps"].as_array().unwrap().iter().any(|step| step["by"] == "Kage" && step["modifier"] == -2));
    assert_eq!((&record["seats"]["Bandit"], &record["seats"]["Bandit (2)"]), (&json!("person"), &json!("bot")));
}

#[test]
fn twelve_shinobi_with_the_longest_names_and_eleven_piles() {
    let stage = Stage::new(5);
    let names: Vec<String> = (10..23).map(|number| format!("{number}{}", "*".repeat(30))).collect();
    let thread = stage.battle(&[&names[0], &names[1]]);
    stage.player(1).press(thread, "Start");
    for player in 3..=12 {
        let latecomer = stage.player(player);
        latecomer
            .submit(latecomer.command(CHANNEL, "shinobi create").form(), &[&names[player as usize - 1], "a", "b", "c"]);
        latecomer.press(thread, "Join");
        stage.play_until(thread, advised, |card| card.awaited() != Some(player) && card.content.contains("'s turn"));
    }
    stage.shinobi(13, &names[12]).command(thread, "battle join").says("at most 12 shinobi");
    assert!(stage.card(thread).text().contains("Ki pile 11"));

    stage.play_until(thread, advised, |card| card.awaited() <= Some(3) && card.control("Charge another way").is_some());
    let charger = stage.awaited(thread);
    charger.press(thread, "Charge another way");
    let piles: Vec<Control> =
        stage.card(thread).controls().into_iter().filter(|control| control.label.starts_with("One more")).collect();
    for pile in [&piles[0], piles.last().unwrap()] {
        charger.press(thread, &pile.label);
    }
    charger.press(thread, "Charge 2 Focus");
    stage.play(thread, at_random(5, 0.8));
    stage.replays(thread);
}

#[test]
fn the_terminal_fights_the_bot() {
    let shown = stdout(&type_into(&Stage::unlit(1), &["play", "battle"], &format!("1\n2\n{}", "1\n".repeat(150))));
    assert!(["Ki pile 1", "green ", "Victory for"].iter().all(|words| shown.contains(words)), "{shown}");
}

/// The source's example: Aisa (Focus 6), Hirai (4), and Suichiro (5), who comes late.
#[test]
fn the_flow_of_ki_shows_on_the_cards() {
    let stage = Stage::new(6);
    let edit = |player: u64, name: &str, presses: &[&str]| {
        let player = stage.player(player);
        let mut sheet = player.command_with(CHANNEL, "shinobi create", json!({"name": name})).message().clone();
        for label in presses {
            let newest = || sheet.controls().into_iter().rfind(|control| control.list.is_some()).unwrap();
            sheet = player.press_control(&sheet, &sheet.control(label).unwrap_or_else(newest)).message().clone();
        }
        player
    };
    let aisa = edit(1, "Aisa", &["Raise Tenacity", "Take from Charisma", "Add a technique"]);
    let hirai = edit(2, "Hirai", &["Raise Strength", "Take from Tenacity", "Raise Strength", "Take from Charisma"]);
    let suichiro = edit(3, "Suichiro", &[]);
    aisa.command(CHANNEL, "battle start");
    let thread = stage.discord.newest_thread();
    hirai.press(thread, "Join");
    aisa.press(thread, "Start");
    let play = |player: u64, words: &str| {
        let idle = |card: &crate::standin::Message| card.control("Pass").or(card.control("Accept")).unwrap();
        let wanted =
            |card: &crate::standin::Message| card.controls().into_iter().find(|control| control.label.contains(words));
        stage.play_until(thread, idle, |card| card.awaited() == Some(player) && wanted(card).is_some());
        stage.make(thread, &wanted(&stage.card(thread)).unwrap(), "");
    };
    let shows = |focus: &[(&str, u8)], piles: &[u8]| {
        let text = stage.card(thread).text();
        let number = |line: &str| line.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap().parse::<u8>().unwrap();
        let on_the_card: Vec<u8> = text
            .lines()
            .filter(|line| line.starts_with("**Ki pile"))
            .map(|line| number(line.split(" · ").next().unwrap()))
            .collect();
        assert_eq!(on_the_card, piles, "{text}");
        for (name, held) in focus {
            assert_eq!(
                number(text[text.rfind(&format!("\n**{name}**")).unwrap()..].lines().nth(3).unwrap()),
                *held,
                "{text}"
            );
        }
    };
    play(1, "hit, 3 Focus");
    shows(&[("Aisa", 3), ("Hirai", 4)], &[3]);
    play(2, "Ward, 2");
    shows(&[("Aisa", 3), ("Hirai", 2)], &[5]);
    play(1, "hit, 2 Focus");
    shows(&[("Aisa", 1), ("Hirai", 2)], &[7]);
    play(2, "Charge 4");
    shows(&[("Aisa", 1), ("Hirai", 6)], &[3]);
    suichiro.command(thread, "battle join");
    play(3, "Ambush");
    play(3, "· Aisa");
    shows(&[("Aisa", 1), ("Hirai", 6), ("Suichiro", 3)], &[3, 2]);
    let text = stage.card(thread).text();
    assert!(
        text.lines()
            .any(|line| line.starts_with("**Ki pile 1:**") && line.contains("Hirai") && !line.contains("Suichiro")),
        "{text}"
    );
    stage.replays(thread);
}
