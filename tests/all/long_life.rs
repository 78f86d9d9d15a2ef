//! What a process meets in months of running: a late invitation, new days, new formats and new events.

use serde_json::json;

use crate::stage::Stage;
use crate::standin::{CHANNEL, SERVER, server_json};

#[test]
fn the_commands_wait_for_a_server_that_has_yet_to_invite_the_bot() {
    let mut stage = Stage::unlit(1);
    stage.discord.state().not_invited_to = Some(SERVER);
    stage.bot.configure(&format!("commands_in_server = \"{SERVER}\""));
    stage.bot.spawn(stage.bot.command(&["run"]));
    let told = stage.discord.wait("the cause", |state| {
        state.log.iter().find(|line| line.contains("commands") && !line.contains("oauth2")).cloned()
    });
    assert!(told.contains("Invite it there"), "{told}");

    stage.discord.state().not_invited_to = None;
    stage.discord.state().dispatch(SERVER, "GUILD_CREATE", server_json(SERVER));
    stage.discord.wait("the commands", |state| state.commands.get(&SERVER).map(drop));
    stage.goes_on(stage.solo().1);
}

#[test]
fn fresh_sessions_go_on_once_discord_has_renewed_them() {
    let mut stage = Stage::unlit(1);
    // That leaves two to spare.
    stage.discord.state().identifies_left = 102;
    stage.bot.start();
    stage.discord.state().identifies_left = 1000;
    for sessions in 2..=4 {
        stage.discord.change(|state| {
            state.resumes_to_refuse = 1;
            state.drop_connections(4000);
        });
        stage.discord.wait("a fresh session", |state| (state.identifies == sessions).then_some(()));
    }
    stage.goes_on(stage.solo().1);
}

#[test]
fn an_unreadable_interaction_is_answered_and_a_new_kind_of_event_is_ignored() {
    let stage = Stage::new(1);
    let ana = stage.player(1);
    stage.discord.state().dispatch(SERVER, "GUILD_KITE_FLOWN", json!({"height": 9}));
    let id = ana.start_command_times(0, CHANNEL, "help", &json!({}));
    stage.discord.change(|state| {
        let event = &mut state.interactions.get_mut(&id).unwrap().event;
        *event = event.replace("attachment_size_limit", "renamed");
    });
    ana.finish(ana.repeat(id)).says("cannot read").says(&format!("{id:x}"));
    let log = stage.bot.log();
    assert!(log.contains("missing field `attachment_size_limit`") && !log.contains("KITE"), "{log}");
}
