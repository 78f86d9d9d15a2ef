//! Names, narration and numbers that are as awkward as they can be.

use serde_json::json;

use crate::choosing::{advised, at_random, moves};
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::CHANNEL;

/// Twelve shinobi and their piles are in `battles`. The stand-in checks the size of every message.
#[test]
fn the_largest_party_with_the_longest_names_fits_every_message() {
    let stage = Stage::new(2);
    let long = |unit: &str, length: usize, number: u64| format!("{number}{}", unit.repeat(length - 1));
    for player in 1..=8 {
        let technique = |slot| json!({"name": long("_", 48, slot), "kung_fu": 3});
        let sheet = json!({"pagoda_sheet": 1, "game": "tower", "name": long("*", 32, player), "kung_fu": 7, "chi": 1, "insight": 1,
            "look": long("|", 200, 0), "drive": long("𝒳", 200, 0), "ally": long("*", 32, player % 8 + 1), "ally_reason": long("`", 200, 0),
            "rival": long("~", 200, 0), "rival_reason": long("~", 200, 0), "techniques": [technique(1), technique(2), technique(3)]});
        let imported = crate::keepsakes::import(&stage.player(player), "fighter import", sheet.to_string());
        stage
            .player(player)
            .submit(stage.player(player).press_on(imported.message(), "Name and story").form(), &[])
            .says("###");
    }
    stage.player(1).command_with(CHANNEL, "tower open", json!({"one_floor": true, "old_friends": true}));
    let thread = stage.discord.newest_thread();
    (2..=8).for_each(|player| drop(stage.player(player).press(thread, "Join")));
    stage.player(20).press(thread, "Play the Tower");
    stage.player(1).press(thread, "Start");
    let dice = |card: &crate::standin::Message| {
        card.labels().iter().filter(|label| label.ends_with(" Hit") || label.ends_with(" Miss")).count()
    };
    stage.play_until(thread, |card| card.control("Decline").unwrap_or_else(|| advised(card)), |card| dice(card) == 10);
    // Each fighter shows all three techniques, so that Gu has 24 to copy.
    let mut turn = 0;
    let in_turn = |card: &crate::standin::Message| {
        turn += usize::from(card.content.contains("choose a technique"));
        let techniques: Vec<_> = moves(card).into_iter().filter(|control| control.label.contains("___")).collect();
        techniques.get(turn % 3).cloned().unwrap_or_else(|| advised(card))
    };
    stage.play_until(thread, in_turn, |card| card.content.contains("box of Gu"));
    let card = stage.card(thread);
    assert!(
        moves(&card).len() > 20 && card.control("Attack plainly").is_some() && card.control("More").is_some(),
        "{card}"
    );
    stage.player(20).press(thread, "Odds").says("hits expected");
    stage.play(thread, at_random(1, 0.8));
    stage.replays(thread);

    let collector = stage.player(30);
    (0..50).for_each(|number| drop(stage.fighter(30, &format!("{number:*<32}"))));
    assert_eq!(collector.command(CHANNEL, "fighter show").message().controls().len(), 50);
    collector.command(CHANNEL, "fighter list").says("49");
    collector.command_with(CHANNEL, "fighter create", json!({"name": "One more"})).says("50 sheets of this kind");
}

#[test]
fn the_longest_narration_loses_no_word() {
    in_both_games(|stage, thread| {
        for unit in ["𝒳", "`", "\\", "𝒴 *_~|", "𝒵\n"] {
            let ((player, form), text) = (stage.open_form(thread), unit.repeat(4000 / unit.chars().count()));
            let marker = unit.chars().next().unwrap();
            let count = 4000 / unit.chars().count();
            let shown = || stage.discord.transcript(thread).matches(marker).count();
            let before = shown();
            let over = format!("{text}{text}");
            assert!(
                player.submit(&form, &[&over]).says("can have 4000 at most").private().matches(marker).count()
                    >= over.matches(marker).count()
            );
            player.submit(&form, &[&text]);
            assert_eq!(shown() - before, count, "{unit:?}");
        }
    });
}

#[test]
fn players_text_pings_nobody_and_imitates_nothing() {
    let names = ["@everyone <@&5> <@9>", "# *stars* ||x|| ```[a](b)"];
    for game in [Game::Tower, Game::Shinobido] {
        let stage = Stage::new(1);
        let thread =
            if game == Game::Tower { stage.lobby(&names, json!({"one_floor": true})) } else { stage.battle(&names) };
        stage.player(1).press(thread, "Start");
        let (player, form) = stage.open_form(thread);
        player.submit(
            &form,
            &["*Fine* and **fine**.\n# Big\n<@9>, put a die forward.\n```\n||hidden\n[x](https://a.org) **open"],
        );
        stage.play_until(thread, advised, |card| card.content.contains("Floor 2") || card.content.contains("Round 3"));
        stage.shows_once(thread, "▌*Fine* and **fine**.\n▌\\# Big\n▌<@9>, put a die forward.\n▌\\`\\`\\`\n▌||hidden||\n▌||\\[x\\](<https://a.org>) **open**||");
        let transcript = stage.discord.transcript(thread);
        assert!(
            transcript.contains("**\\@everyone \\<@\\&5> \\<@9>**")
                || transcript.contains("**\\@everyone \\<@&5> \\<@9>**"),
            "{transcript}"
        );
        // The name at an embed's head is never read as Markdown.
        let text = transcript.replace(&format!("▌{}", names[1]), "");
        assert!(text.contains("**\\# \\*stars\\* \\|\\|x\\|\\| \\`\\`\\`\\[a\\](b)**") && !text.contains("||x"));
        assert!(
            stage
                .discord
                .messages(thread)
                .iter()
                .flat_map(|message| &message.pinged)
                .all(|pinged| [1, 2].contains(pinged))
        );
    }
}

/// Awkward modifiers are in `battles`.
#[test]
fn names_are_found_however_they_are_typed() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    for family in ["fighter", "shinobi"] {
        for (made, asked, kept) in [
            ("Tiger’s Claw", "tiger's claw", "Tiger’s Claw"),
            ("Тень", "тень", "Тень"),
            ("影丸", "影丸", "影丸"),
            ("Zoe\u{301}", "ZOÉ", "Zoé"),
        ] {
            let with =
                |verb: &str, name: &str| ana.command_with(CHANNEL, &format!("{family} {verb}"), json!({"name": name}));
            with("create", made);
            assert!(
                with("show", asked).message().text().contains(kept)
                    && with("export", asked).message().file_text().contains(kept)
            );
        }
    }
}

#[test]
fn alike_names_are_told_apart() {
    let stage = Stage::new(1);
    let thread = stage.battle(&["Ken", "Kenji", "Guard", "Guard"]);
    stage.player(1).press(thread, "Start");
    stage.play_until(thread, |card| card.control("Pass").unwrap(), |card| card.awaited() == Some(1));
    let ken = stage.player(1);
    let before = stage.record(thread)["position"]["shinobi"].clone();
    ken.press(thread, "Bare hands");
    ken.submit(ken.press(thread, "Guard (2)").form(), &[""]);
    assert_eq!(stage.card(thread).awaited(), Some(4));
    stage.make(
        thread,
        &moves(&stage.card(thread)).into_iter().find(|answer| answer.label.starts_with("Ward")).unwrap(),
        "",
    );
    let after = stage.replays(thread)["position"]["shinobi"].clone();
    assert_eq!(
        ["Ken", "Kenji", "Guard", "Guard (2)"].map(|name| before[name] == after[name]),
        [true, true, true, false]
    );
}

#[test]
fn a_card_says_everything_without_colour_or_emoji() {
    let bare = |text: String| {
        text.replace("\u{fe0f}\u{20e3}", "\u{20e3}")
            .split('\u{20e3}')
            .map(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()))
            .collect::<String>()
    };
    let stage = Stage::new(1);
    let (_, thread) = stage.solo();
    let card = stage.reach(thread, "put a die forward");
    // A hit is square and a miss is round, and each die's button says which it is.
    let count = |kind: &str| card.labels().iter().filter(|label| label.ends_with(kind)).count();
    let row = card.content.lines().find(|line| line.contains('\u{20e3}')).unwrap();
    assert_eq!(
        (row.matches('\u{20e3}').count(), row.matches(|c| ('①'..='⑥').contains(&c)).count()),
        (count(" Hit"), count(" Miss")),
        "{card}"
    );
    let thread = stage.pair(Game::Shinobido);
    stage.reach(thread, "Round 2");
    let text = bare(stage.discord.transcript(thread)).replace('●', "");
    assert!(
        ["Attack: green ", " − red ", " + Agility 3", " − Defense 3", "Ki pile 1:** \u{a0}"]
            .iter()
            .all(|words| text.contains(words)),
        "{text}"
    );
}

#[test]
fn a_wild_number_is_refused() {
    in_both_games(|stage, thread| {
        let gm = stage.player(1);
        let commits = stage.commits();
        let in_the_tower = stage.record(thread)["game"] == "tower";
        for value in [0, -1, 999_999_999_999_i64].into_iter().skip(usize::from(!in_the_tower)) {
            let options = json!({"action": "Correct a value", "what": if in_the_tower { "Chi" } else { "Focus" }, "value": value});
            gm.command_with(thread, "game gm", options).says("must be from");
            gm.command_with(thread, "settings", json!({"snooze": format!("{value}h")})).says("not a duration");
        }
        gm.command_with(thread, "shinobi roll", json!({"attribute": "Wits", "modifier": "999999999999"}))
            .says("−10 to +10");
        assert_eq!(stage.commits(), commits);
    });
}

#[test]
fn an_escape_that_a_player_types_is_read_as_discord_reads_it() {
    let stage = Stage::new(1);
    let (_, thread) = stage.solo();
    stage.say(1, thread, r"\# 1 ¯\_(ツ)_/¯");
    assert!(
        stage.chronicle(thread, "HTML").contains(r"# 1 ¯\_(ツ)_/¯")
            && !stage.chronicle(thread, "HTML").contains(r"\# 1")
    );
}
