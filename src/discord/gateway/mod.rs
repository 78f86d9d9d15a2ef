//! Starting the bot, and stopping it.

pub mod emojis;
pub mod events;
pub mod health;
pub mod housekeeping;
pub mod liveness;
mod localised;
pub mod registration;
pub mod unreadable;

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{Client, ClientBuilder, GatewayError, GatewayIntents, ShardManager};

use self::events::Listener;
use self::liveness::reconnect_dead_shards;
use super::bot::Bot;
use super::commands;
use super::rest::Api;
use super::rest::allowance::{Allowance, RETRY_AFTER};
use crate::config::{BotToken, Config};
use crate::core::refusal::plain;
use crate::service::{Service, asked_to_stop};

/// How long a shutdown waits for the moves in hand.
const GRACE: Duration = Duration::from_secs(25);
const TO_CLOSE: Duration = Duration::from_secs(3);

pub async fn run(service: Service, config: &Config, token: &BotToken) -> Result<(), String> {
    let without_embeds =
        service.places.channels_lacking_embeds().await.map_err(|error| error.to_string())?.into_iter().collect();
    let bot = Arc::new(Bot {
        service: Arc::new(service),
        api: Api::new(config, token)?,
        identity: Default::default(),
        emojis: Default::default(),
        seen: Default::default(),
        taps: Default::default(),
        without_embeds,
        in_hand: Default::default(),
        identifies_to_spare: Default::default(),
        shards: Default::default(),
        shards_heard: Default::default(),
        commands_server: config.commands_server(),
        invited: Default::default(),
    });
    liveness::exit_if_the_worker_sticks();
    let shards = OnceLock::new();
    let outcome = tokio::select! {
        biased;
        () = asked_to_stop() => Ok(()),
        outcome = serve(&bot, config, token, &shards) => outcome,
    };
    let stop = async {
        // Otherwise Discord shows the bot as online, and sends it presses, until it misses a heartbeat.
        if let (Ok(()), Some(shards)) = (&outcome, shards.get()) {
            let _closed = tokio::time::timeout(TO_CLOSE, shards.shutdown_all()).await;
        }
        tracing::info!("finishing the moves in hand");
        let _nothing_in_hand = tokio::time::timeout(GRACE, bot.in_hand.write()).await;
        bot.service.close().await;
    };
    let keep_the_worker_free = async {
        while let Some(shards) = shards.get() {
            liveness::stop_a_spinning_shard(shards).await;
        }
        std::future::pending().await
    };
    tokio::select! {
        () = stop => {}
        () = keep_the_worker_free => {}
    }
    outcome
}

/// Runs until something ends it, which is always an error.
async fn serve(
    bot: &Arc<Bot>,
    config: &Config,
    token: &BotToken,
    shards: &OnceLock<Arc<ShardManager>>,
) -> Result<(), String> {
    let allowance = Allowance::ask(&bot.api).await?;
    allowance.wait_if_scarce().await;
    bot.identifies_to_spare.store(allowance.identifies_to_spare().into(), Ordering::Relaxed);
    bot.shards.store(allowance.shards(), Ordering::Relaxed);
    bot.service.personal_data.clear_remnants_of_erasures().await;
    bot.service.outbox.doubt_undelivered().await.map_err(|error| error.to_string())?;
    let shared = Arc::clone(bot);
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        on_error: |error| Box::pin(commands::on_error(error)),
        initialize_owners: false,
        manual_cooldowns: true,
        ..Default::default()
    };
    let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(shared) }));
    let client = ClientBuilder::new_with_http(bot.api.for_serenity(token), GatewayIntents::GUILDS);
    let mut client = client
        .framework(framework)
        .raw_event_handler(Listener(Arc::clone(bot)))
        .await
        .map_err(|error| error.to_string())?;
    // serenity falls back to Discord's own gateway when it is given none.
    if let Some(place) = bot.api.test_server.as_deref()
        && client.ws_url.lock().await.contains("discord.gg")
    {
        return Err(plain!(no_discord, place = place, cause = "GET /gateway gave no address of its own"));
    }
    let background = async {
        let application = bot.identity.wait().await.application;
        let setting_up = async {
            bot.register(application).await?;
            bot.warn_of_an_endpoint().await;
            if config.own_emojis {
                bot.upload_emojis(application).await;
            }
            Ok(())
        };
        let knows_its_servers = || bot.shards_heard.len() >= bot.shards() as usize;
        let running = async {
            tokio::join!(bot.service.scheduler.run(Arc::clone(bot), knows_its_servers), bot.keep_house());
            Ok(())
        };
        tokio::try_join!(setting_up, running).map(drop)
    };
    let manager = shards.get_or_init(|| Arc::clone(&client.shard_manager));
    tokio::select! {
        outcome = background => outcome,
        cause = bot.guard_liveness(manager) => Err(cause),
        cause = reconnect_dead_shards(manager) => Err(cause),
        cause = bot.serve_health(config.health_port, manager) => Err(cause),
        cause = connect(&mut client) => Err(cause),
    }
}

/// Runs as many shards as Discord asks for, and returns why they stopped.
async fn connect(client: &mut Client) -> String {
    let mut waits = RETRY_AFTER.into_iter();
    loop {
        match (client.start_autosharded().await, waits.next()) {
            // Asking for the count failed, so no shard has started.
            (Err(serenity::Error::Http(_)), Some(wait)) => tokio::time::sleep(wait).await,
            (Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)), _) => return plain!(bad_token),
            (Err(error), _) => return format!("the gateway failed: {error}"),
            (Ok(()), _) => return "the gateway closed".to_owned(),
        }
    }
}
