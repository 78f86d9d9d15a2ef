//! The moments that belong to the players: each takes their words, and none asks for them.

use serde_json::json;

use crate::choosing::{advised, at_random};
use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, Player, Response};

/// `/move`, and then the choice with this label.
fn narrate(player: &Player, thread: u64, words: &str, label: &str) -> Response {
    let choices = player.command_with(thread, "move", json!({"text": words}));
    player.press_on(choices.message(), label)
}

fn tell(player: &Player, thread: u64, moment: &str, words: &[&str]) {
    assert_eq!(player.submit(player.press(thread, moment).form(), words).private(), "");
}

#[test]
fn a_technique_is_described_once_and_a_declaration_can_be_narrated() {
    let stage = Stage::new(1);
    let ana = stage.import_fighter(1, [3, 3, 3], "Crane");
    for page in ["Technique 1", "Technique 2", "Technique 3"] {
        let page = ana.press_on(ana.command(CHANNEL, "fighter edit").message(), page);
        ana.submit(ana.press_on(page.message(), "How it looks").form(), &["Wings of chalk dust."]);
    }
    ana.command(CHANNEL, "tower enter");
    let thread = stage.discord.newest_thread();
    narrate(&ana, thread, "She lifts one knee.", "Crane");
    stage.shows_once(thread, "▌Lin\n▌Wings of chalk dust.\n▌She lifts one knee.");

    let card = stage.reach(thread, "choose a technique");
    assert!(ana.press_on(&card, "Crane").form.is_none());
    stage.shows_once(thread, "Wings of chalk dust.");
}

#[test]
fn a_shinobis_technique_is_described_when_it_is_first_used() {
    let stage = Stage::new(1);
    let sheet = json!({"pagoda_sheet": 1, "game": "shinobido", "name": "Aisa", "intellect": 2, "wits": 3, "strength": 3,
        "agility": 3, "tenacity": 3, "charisma": 2,
        "techniques": [{"name": "Hornet", "kind": "strike", "cost": 1, "wound": "bruising", "description": "A thin hum."}]});
    let ana = stage.player(1);
    crate::keepsakes::import(&ana, "shinobi import", sheet.to_string());
    ana.command(CHANNEL, "battle start");
    let thread = stage.discord.newest_thread();
    ana.press(thread, "Start");
    stage.play(thread, |card| card.control("Hornet").unwrap_or_else(|| advised(card)));
    assert!(stage.discord.transcript(thread).matches("Hornet").count() > 2);
    stage.shows_once(thread, "▌A thin hum.");
}

#[test]
fn insight_has_the_players_words_or_none() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let card = stage.reach(thread, "is falling");
    assert!(card.control("Write").is_some());
    narrate(&ana, thread, "The dust moves first.", "Insight");
    stage.play(thread, advised);
    let chronicle = stage.chronicle(thread, "Markdown");
    let paragraphs: Vec<&str> = chronicle.split("\n\n").collect();
    let told = paragraphs.iter().position(|it| it.ends_with("> The dust moves first.")).unwrap();
    assert!(paragraphs[told - 1].starts_with("Lin spends Insight"), "{chronicle}");
    let with_a_stock_line = r#"SELECT seq FROM journal, json_each(body, '$.story') AS item
    WHERE item.value -> '$.what.event.insight' NOT NULL AND item.value -> '$.words[0].stock' NOT NULL"#;
    assert!(chronicle.matches("Lin spends Insight").count() > 1 && stage.query(with_a_stock_line).is_empty());
}

#[test]
fn a_human_tower_tells_its_gu_and_a_suggested_scene_stays_the_bots() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin"], json!({}));
    let ben = stage.player(2);
    ben.press(thread, "Play the Tower");
    stage.player(1).press(thread, "Start");
    stage.reach(thread, "set the scene");
    ben.submit(ben.press(thread, "Set the scene").form(), &[]);
    assert!(!stage.discord.transcript(thread).contains("▌the Tower"));

    let card = stage.reach(thread, "spend a box of Gu");
    let copy = card.labels().into_iter().find(|label| label.contains(" · ") && !label.contains("plainly")).unwrap();
    narrate(&ben, thread, "Its shadow learns the form.", &copy);
    let transcript = stage.discord.transcript(thread);
    let (before, _) = transcript.split_once("▌Its shadow learns the form.").unwrap();
    assert!(before.lines().nth_back(1).unwrap().contains("spends Gu"), "{before}");
}

#[test]
fn an_entrance_and_an_answer_are_on_offer_until_the_fight_begins() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    stage.player(2).press(thread, "Entrance").says("no seat");
    let form = ana.press(thread, "Entrance").form().clone();
    assert!(form.shown().unwrap().contains('“'), "it shows the warning");
    ana.submit(&form, &["", ""]).says("no words");
    ana.submit(&form, &["She ducks under the lintel.", "“Move.”"]);
    stage.shows_once(thread, "▌Lin\n▌She ducks under the lintel.\n▌“Move.”");
    assert!(stage.card(thread).control("Entrance").is_none());

    stage.reach(thread, "the stairs are clear");
    let card = stage.reach(thread, "choose a technique");
    assert!(card.control("Entrance").is_some());
    let form = ana.press_on(&card, "Entrance").form().clone();
    stage.make(thread, &advised(&card), "");
    ana.submit(&form, &["Too late."]).says("has passed");
}

#[test]
fn rivals_and_allies_meet_with_the_reasons_from_their_sheets() {
    let stage = Stage::new(1);
    let [ana, ben] = [1, 2].map(|id| stage.player(id));
    ana.command_with(CHANNEL, "fighter create", json!({"name": "Lin", "rival": "Bao: he burned our school"}));
    ben.command_with(CHANNEL, "fighter create", json!({"name": "Bao", "ally": "Lin: she does not know yet"}));
    ana.command_with(CHANNEL, "tower open", json!({"one_floor": true}));
    let thread = stage.discord.newest_thread();
    ben.press(thread, "Join");
    ana.press(thread, "Start");
    stage.play_until(thread, advised, |card| card.control("Meeting").is_some());
    tell(&ana, thread, "Meeting", &["You."]);
    tell(&ben, thread, "Meeting", &["Me."]);
    stage.play(thread, advised);
    stage.shows_once(thread, "**Lin** meets a rival: **Bao**.\n▌Lin\n▌he burned our school");
    stage.shows_once(thread, "**Bao** meets an ally: **Lin**.\n▌Bao\n▌she does not know yet");
    stage.shows_once(thread, "▌Bao\n▌Me.");
}

#[test]
fn the_fallen_have_last_words_and_everyone_an_epilogue_once() {
    for game in [Game::Tower, Game::Shinobido] {
        let stage = Stage::new(1);
        let thread = stage.pair(game);
        stage.play(thread, at_random(1, 0.5));
        let digest = stage.record(thread)["fairness"]["digest"].clone();

        let forms = [1, 2].map(|id| Some((stage.player(id), stage.player(id).press(thread, "Last words").form?)));
        assert!(forms.iter().any(Option::is_some));
        forms.iter().flatten().for_each(|(player, form)| drop(player.submit(form, &["Tell the ferryman."])));
        stage.player(3).press(thread, "Epilogue").says("someone else's");
        let card = stage.card(thread);
        for id in [1, 2] {
            tell(&stage.player(id), thread, "Epilogue", &[&format!("Epilogue of {id}.")]);
            stage.player(id).press_on(&card, "Epilogue").says("has passed");
        }
        assert!(stage.card(thread).is_last_card() && stage.card(thread).control("Epilogue").is_none());

        let chronicle = stage.chronicle(thread, "Markdown");
        let [story, epilogue] = chronicle.split("## Epilogue").collect::<Vec<_>>()[..] else { panic!("{chronicle}") };
        assert!(story.contains("Tell the ferryman.") && epilogue.contains("of 1.") && epilogue.contains("of 2."));
        assert_eq!(stage.record(thread)["fairness"]["digest"], digest);
    }
}

#[test]
fn a_moment_that_is_told_holds_up_no_undo_and_goes_back_to_its_author_with_the_move_that_brought_it() {
    let stage = Stage::new(1);
    let thread = stage.pair(Game::Tower);
    let player = stage.awaited(thread);
    player.press(thread, "Climb");
    tell(&player, thread, "Entrance", &["In she comes."]);
    player.press(thread, "Undo");
    stage.shows_once(thread, "**Undone:**");
    assert!(!stage.chronicle(thread, "HTML").contains("In she comes."));
    assert_eq!(stage.unsent_words(player.id), ["In she comes."]);
}
