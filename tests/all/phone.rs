//! Cards as a phone shows them. The stand-in fails any test in which a label is too long for one.

use serde_json::json;

use crate::choosing::advised;
use crate::stage::{Game, Stage, in_both_games};
use crate::standin::CHANNEL;

#[test]
fn a_label_leads_with_its_numbers_and_the_card_has_the_whole_name() {
    let stage = Stage::new(1);
    let name = "Furious Carp Outruns the Anvil of Heaven";
    let ana = stage.import_fighter(1, [3, 3, 3], name);
    ana.command(CHANNEL, "tower enter");
    let card = stage.card(stage.discord.newest_thread());
    assert_eq!(card.labels()[0], "6 dice, hit 1–3 · Furious Carp Outruns");
    assert!(card.content.ends_with(&format!("\n-# In full: {name}")), "{card}");
}

#[test]
fn a_card_keeps_undo_in_sight_and_its_other_tools_behind_more() {
    in_both_games(|stage, thread| {
        stage.play_until(thread, advised, |card| {
            let labels = card.labels();
            assert!(card.is_last_card() || labels.ends_with(&["Undo", "More"].map(String::from)), "{card}");
            card.content.contains("Floor 2") || card.content.contains("Round 2")
        });
        let tools = |player| {
            let mut labels = stage.player(player).press(thread, "More").message().labels();
            labels.retain(|label| label != "Plan");
            labels
        };
        assert_eq!(tools(1), ["Recap", "Odds", "Orders", "The story", "The table", "GM's desk", "Help"]);
        assert_eq!(tools(2), ["Recap", "Odds", "Orders", "The story", "The table", "Help"]);
        stage.player(1).press(thread, "Pause");
        assert!(stage.card(thread).control("Resume").is_some());
    });
}

#[test]
fn a_list_is_drawn_again_after_a_form_or_a_refusal() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao"], json!({}));
    let ana = stage.player(1);
    ana.press(thread, "Rival: Bao").form();
    ana.press(thread, "Rival: Lin").says("other than your own");
    assert_eq!(stage.discord.state().stuck_options, []);

    stage.pair(Game::Shinobido);
    let turns = ana.command(CHANNEL, "turns");
    ana.press_control(turns.message(), &turns.message().controls()[0]).says("choose the game again");
    assert_eq!(stage.discord.state().stuck_options, []);
}

#[test]
fn the_commands_can_only_be_installed_in_a_server() {
    let commands = Stage::new(1).discord.state().commands[&0].clone();
    assert!(commands.as_array().unwrap().iter().all(|command| command["integration_types"] == json!([0])));
}
