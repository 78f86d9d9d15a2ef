//! Two bots that only acknowledge a press: what answering at all costs.

use std::path::PathBuf;
use std::process::Command;

use poise::serenity_prelude::{self as serenity, CreateInteractionResponse, FullEvent, Interaction};

use crate::test_tls;

/// The argument that makes this benchmark's own binary be the poise bot.
pub const BE_POISE: &str = "be-poise";

pub fn poise() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(BE_POISE);
    command
}

pub fn python() -> Command {
    let mut command = Command::new(std::env::var_os("PAGODA_PYTHON").unwrap_or("python3".into()));
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/baseline.py"));
    command
}

async fn acknowledge(context: &serenity::Context, event: &FullEvent) -> Result<(), serenity::Error> {
    let FullEvent::InteractionCreate { interaction: Interaction::Component(press) } = event else { return Ok(()) };
    press.create_response(context, CreateInteractionResponse::Acknowledge).await
}

#[tokio::main]
pub async fn be_poise() {
    let [token, api] = ["DISCORD_TOKEN", "PAGODA_DISCORD_API"].map(|name| std::env::var(name).unwrap());
    let options = poise::FrameworkOptions::<(), serenity::Error> {
        event_handler: |framework, event| Box::pin(acknowledge(framework.serenity_context, event)),
        initialize_owners: false,
        ..Default::default()
    };
    // With its limiter on, serenity asks for discord.com, which this client finds on loopback.
    let certificate = PathBuf::from(std::env::var_os("PAGODA_TEST_CA").unwrap());
    let client = test_tls::confine(reqwest::Client::builder().no_proxy(), &api, &certificate).unwrap();
    let http = serenity::HttpBuilder::new(token).client(client.build().unwrap()).build();
    let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(()) }));
    let mut client = serenity::ClientBuilder::new_with_http(http, serenity::GatewayIntents::GUILDS)
        .framework(framework)
        .await
        .unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"), "loopback only");
    client.start().await.unwrap();
}
