//! Erasing a person, and a server.

use serde_json::json;

use crate::choosing::advised;
use crate::groups::conquer;
use crate::stage::Stage;
use crate::standin::{CHANNEL, SERVER, server_json};

/// As long as a real id, so that it turns up nowhere by chance.
const ANA: u64 = 987_654_321_987_654_321;

#[test]
fn an_erased_person_is_gone_and_the_others_play_on() {
    let stage = Stage::new(1);
    let ana = stage.player(ANA);
    let ben = stage.player(2);
    ana.command_with(
        CHANNEL,
        "fighter create",
        json!({"name": "SECRETNAME", "look": "SECRETLOOK", "drive": "SECRETDRIVE", "ally": "SECRETALLY: SECRETWHY"}),
    );
    ana.submit(ana.command(CHANNEL, "shinobi create").form(), &["SECRETNINJA", "SECRETSKILL"]);
    ana.command_with(CHANNEL, "settings", json!({"reminders": false}));
    ana.submit(ana.press(conquer(&stage, ANA), "Reign").form(), &["SECRETEPILOGUE"]);
    crate::keepsakes::import(&ana, "fighter import", ana.command(CHANNEL, "fighter export").message().file_text());
    let picture = crate::portraits::photograph(300, 300);
    crate::portraits::upload(&ana, "fighter portrait", &picture);
    let direct = stage.direct_messages(ANA);
    ana.command_with(direct, "fighter create", json!({"name": "SECRETALONE"}));
    ana.command(direct, "tower enter");
    stage.play(direct, advised);
    stage.fighter(2, "Bao");
    stage.shinobi(2, "Hirai");
    let threads =
        [("tower open", json!({"one_floor": true})), ("battle start", json!({}))].map(|(command, options)| {
            ana.command_with(CHANNEL, command, options);
            let thread = stage.discord.newest_thread();
            ben.press(thread, "Join");
            stage.player(3).press(thread, "Join");
            ana.press(thread, "Start");
            stage.play_until(thread, advised, |card| card.awaited() == Some(ANA));
            ana.command_with(thread, "game say", json!({"text": "SECRETWORDS ".repeat(150)}));
            ana.command_on(thread, "Add to the story", ana.types(thread, "SECRETTYPED"));
            ana.command_with(thread, "move", json!({"text": "SECRETWAITING"}));
            stage.make(thread, &advised(&stage.card(thread)), "SECRETMOVE");
            ben.command_with(thread, "game say", json!({"text": "Ben's own words."}));
            thread
        });
    ben.command(CHANNEL, "tower enter");
    let bens_own = stage.discord.newest_thread();

    let panel = ana.command(CHANNEL, "privacy");
    let exported = ana.press_on(panel.says("user id").message(), "Export").message().file_text();
    assert!(
        [
            "SECRETNAME",
            "SECRETSKILL",
            "SECRETEPILOGUE",
            "SECRETWORDS",
            "SECRETTYPED",
            "SECRETWAITING",
            "SECRETALONE",
            "/9j/",
            "muted"
        ]
        .iter()
        .all(|words| exported.contains(words))
            && !exported.contains("Ben's")
    );
    let sure = ana.press_on(panel.message(), "Erase");
    ben.press_on(sure.message(), "Erase").says("here is the present card");
    ana.press_on(sure.message(), "Erase").says("already in Discord").says("backups");

    for file in ["pagoda.db", "pagoda.db-wal"] {
        let bytes = std::fs::read(stage.bot.path(file)).unwrap_or_default();
        // The last seven bytes of the id are in that of their direct messages too.
        for trace in [&b"SECRET"[..], b"JFIF", ANA.to_string().as_bytes(), &ANA.to_be_bytes()[1..]] {
            let found = bytes.windows(trace.len()).position(|window| window == trace);
            assert_eq!(
                found.map(|at| String::from_utf8_lossy(&bytes[at.saturating_sub(60)..at + 60]).into_owned()),
                None,
                "in {file}"
            );
        }
    }
    stage.settle();
    for thread in threads.into_iter().chain([bens_own]) {
        assert!(!stage.play(thread, advised).contains(&ANA));
        let exports = [stage.replays(thread).to_string(), ben.command(thread, "game chronicle").message().file_text()];
        assert!(
            exports
                .iter()
                .all(|export| !export.contains("SECRET") && (thread == bens_own || export.contains("own words.")))
        );
        assert!(stage.run_on("verify", &stage.record(thread)).status.success());
    }
    assert!(!ben.command(CHANNEL, "tower hall").message().content.contains("SECRET"));
}

#[test]
fn a_server_that_removes_the_bot_is_erased_after_30_days_and_an_outage_is_not() {
    let mut stage = Stage::new(1);
    let [removed, out, returned, while_down] = [2, 3, 4, 5].map(|number| {
        stage.discord.state().add_channel(number, number * SERVER, 0, None);
        stage.player(1).command_with(number, "fighter create", json!({"name": "Lin"}));
        stage.player(1).command(number, "tower enter");
        number * SERVER
    });
    for (server, unavailable) in [(out, true), (removed, false), (returned, false)] {
        stage.discord.state().dispatch(
            server,
            "GUILD_DELETE",
            json!({"id": server.to_string(), "unavailable": unavailable}),
        );
    }
    stage.wait_until_none("SELECT 1 WHERE (SELECT count(*) FROM removals) < 2");
    stage.discord.state().dispatch(returned, "GUILD_CREATE", server_json(returned));
    stage.wait_until_none(&format!("SELECT 1 FROM removals WHERE server = {returned}"));
    stage.discord.state().servers = vec![out, returned];
    stage.pass_hours(24);
    stage.bot.restart();
    stage.wait_until_none(&format!("SELECT 1 WHERE {while_down} NOT IN (SELECT server FROM removals)"));
    let kept = |stage: &Stage| stage.query("SELECT server FROM games UNION SELECT server FROM sheets");
    stage.pass_hours(29 * 24);
    stage.wait_until_none(&format!("SELECT 1 FROM removals WHERE server = {removed}"));
    assert_eq!(kept(&stage), [out, returned, while_down].map(|server| server.to_string()));
    stage.pass_hours(24);
    stage.wait_until_none("SELECT 1 FROM removals");
    assert_eq!(kept(&stage), [out, returned].map(|server| server.to_string()));
}

#[test]
fn erasing_a_guest_leaves_the_hosts_game_and_no_name_behind() {
    let stage = Stage::new(1);
    let host = stage.player(1);
    let guest = stage.fighter(ANA, "SECRETNAME");
    let threads = [(); 2].map(|()| {
        host.command(CHANNEL, "tower open");
        guest.press(stage.discord.newest_thread(), "Join");
        stage.discord.newest_thread()
    });
    stage.fighter(2, "Bao").press(threads[1], "Join");
    stage.player(2).submit(stage.player(2).press(threads[1], "Rival: SECRETNAME").form(), &[""]);
    guest.press_on(guest.press_on(guest.command(CHANNEL, "privacy").message(), "Erase").message(), "Erase");
    let games = stage.query("SELECT snapshot FROM games WHERE live");
    assert!(games.len() == 2 && !games.concat().contains("SECRET"));
}

#[test]
fn a_server_that_took_the_bot_back_while_it_was_down_is_kept() {
    let mut stage = Stage::new(1);
    let (_, thread) = stage.solo();
    stage.bot.kill();
    stage.query(&format!("INSERT INTO removals VALUES ({SERVER}, {})", stage.bot.now));
    stage.bot.advance(31 * 24 * 3600);
    stage.discord.state().servers = vec![SERVER];
    stage.bot.start();
    stage.wait_until_none("SELECT 1 FROM removals");
    stage.settle();
    stage.goes_on(thread);
}

#[test]
fn erasing_the_last_person_in_a_lobby_closes_it() {
    let stage = Stage::new(1);
    let thread = stage.lobby(&["Lin", "Bao"], json!({}));
    stage.player(2).press(thread, "Leave");
    stage.erase(1);
    assert_eq!(stage.query("SELECT live FROM games"), ["0"]);
    assert!(stage.card(thread).control("Join").is_none());
}
