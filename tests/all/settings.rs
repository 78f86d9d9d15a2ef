//! Settings that must mean what people mean, and follow what changes.

use serde_json::{Value, json};

use crate::stage::{Game, Stage};
use crate::standin::{CHANNEL, SERVER, server_json};

#[test]
fn an_offset_means_what_people_mean_by_it() {
    let mut stage = Stage::new(1);
    let thread = stage.pair(Game::Shinobido);
    let player = stage.awaited(thread);
    let offsets = [("UTC+3", "UTC+03:00"), ("+03:00", "UTC+03:00"), ("+0530", "UTC+05:30"), ("GMT-5", "UTC-05:00")];
    for (typed, meant) in offsets {
        assert_eq!(player.autocomplete(CHANNEL, "settings", json!({"time_zone": typed}))[0], meant);
        player.command_with(CHANNEL, "settings", json!({"time_zone": typed, "quiet_hours": "6-9"})).says(meant);
    }
    // The reminder falls due at noon UTC, which is 7 in the morning there.
    let pinged = stage.last_ping(thread);
    stage.pass_hours(25);
    assert_eq!(stage.last_ping(thread), pinged);
    stage.pass_hours(1);
    assert_ne!(stage.last_ping(thread), pinged);
}

#[test]
fn a_reminder_comes_once_the_setting_that_held_it_is_lifted() {
    let muted = (json!({"reminders": false}), json!({"reminders": true}));
    let snoozed = (json!({"snooze": "60 days"}), json!({"snooze": "off"}));
    for (hold, lift) in [muted, snoozed] {
        let mut stage = Stage::new(1);
        let thread = stage.pair(Game::Tower);
        let player = stage.awaited(thread);
        // The first reminder, and then the second.
        for hours in [25, 48] {
            player.command_with(CHANNEL, "settings", hold.clone());
            let pinged = stage.last_ping(thread);
            stage.pass_hours(hours);
            player.command_with(CHANNEL, "settings", json!({"time_zone": "Asia/Tokyo"}));
            stage.settle();
            assert_eq!(stage.last_ping(thread), pinged);
            player.command_with(CHANNEL, "settings", lift.clone());
            stage.settle();
            assert_ne!(stage.last_ping(thread), pinged);
        }
    }
}

#[test]
fn what_is_deleted_in_discord_drops_out_of_the_settings() {
    let stage = Stage::new(1);
    let manager = stage.manager(9);
    for (channel, kind) in [(501, 0), (502, 0), (503, 11)] {
        stage.discord.state().add_channel(channel, SERVER, kind, (kind == 11).then_some(CHANNEL));
        manager.command_with(CHANNEL, "settings", json!({"channel": channel, "gm_role": 77}));
    }
    let dropped = |id: u64| stage.wait_until_none(&format!("SELECT 1 FROM settings WHERE body LIKE '%{id}%'"));
    stage.delete_channel(501);
    dropped(501);
    stage.discord.state().dispatch(
        SERVER,
        "GUILD_ROLE_DELETE",
        json!({"guild_id": SERVER.to_string(), "role_id": "77"}),
    );
    dropped(77);

    // As at a start. An archived thread is in none of a server's lists.
    let mut server: Value = server_json(SERVER);
    server["channels"] = json!([stage.discord.state().channel_json(CHANNEL)]);
    stage.discord.state().dispatch(SERVER, "GUILD_CREATE", server);
    dropped(502);
    manager.command(CHANNEL, "settings").says("GM role: none\nGames start in: <#503>");
}

#[test]
fn days_hours_and_zones_are_read_as_people_type_them() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    let typed = [
        (json!({"away": "next Monday"}), "Away until"),
        (json!({"quiet_hours": "10-7am"}), "22:00–07:00"),
        (json!({"time_zone": "CEST"}), "(Europe/Berlin)"),
    ];
    for (options, understood) in typed {
        ana.command_with(CHANNEL, "settings", options).says(understood);
    }
}
