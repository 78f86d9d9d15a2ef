//! Solo games in the bot's direct messages.

use serde_json::json;

use crate::choosing::advised;
use crate::portraits::{photograph, upload};
use crate::stage::Stage;
use crate::standin::CHANNEL;

#[test]
fn a_whole_climb_is_played_in_direct_messages_with_a_copy_of_a_servers_sheet() {
    let mut stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    upload(&ana, "fighter portrait", &photograph(40, 40));
    let direct = stage.direct_messages(1);
    let offer = ana.command(direct, "tower enter");
    let copies = ana.press_on(offer.says("no fighter here").message(), "Copy a fighter");
    ana.press_on(copies.message(), "Lin");
    assert!(
        stage.discord.messages(direct).iter().flat_map(|post| &post.pictures).any(|(name, _)| name.ends_with(".jpg"))
    );

    stage.pass_hours(25);
    assert_eq!(stage.card(direct).pinged, [1]);
    ana.command(direct, "turns").says(&format!("/channels/@me/{direct}/"));
    ana.command(CHANNEL, "turns").says("No game here");

    // No server lists this place, and it is not swept for that.
    stage.bot.restart();
    stage.pass_hours(31 * 24);
    assert!(stage.play(direct, advised).len() > 30);
    assert_eq!(stage.query("SELECT server FROM removals"), [""; 0]);
    assert!(stage.run_on("verify", &stage.record(direct)).status.success());
    assert!(ana.command(CHANNEL, "tower hall").message().content.contains("Nobody yet"));
    assert_eq!(stage.query("SELECT count(*) FROM pictures"), ["1"]);
    assert!(!crate::web::Site::start(&stage).get("/").html.contains("Lin"));
}

#[test]
fn direct_messages_are_one_persons_own() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let direct = stage.direct_messages(1);
    assert!(!ana.command(direct, "play").message().labels().contains(&"Group climb".to_owned()));
    ana.command(direct, "tower open").says("Nobody else could join");
    let offer = stage.player(2).command(stage.direct_messages(2), "tower enter");
    assert!(offer.message().control("Copy").is_none());

    ana.command_with(direct, "shinobi create", json!({"name": "Aisa"}));
    ana.command(CHANNEL, "shinobi list").says("no shinobi here");
    ana.command(direct, "battle start");
    ana.press(direct, "Start");
    ana.command_with(direct, "game gm", json!({"action": "Appoint a GM", "person": 2})).says("needs a server");
    assert!(!stage.play(direct, advised).is_empty());
}
