//! Starting the bot, the events that it hears, and stopping it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ClientBuilder, Context, Event, FullEvent, GatewayError, GatewayIntents, RawEventHandler};
use serenity::http::{LightMethod, Route};

use super::api::{Api, Call, Failure};
use super::pacing::Urgency;
use super::{Bot, Identity, commands, rounds};
use crate::config::{Config, Token};
use crate::desk::Desk;
use crate::service::{ChannelId, Error, Result, ServerId};
use crate::words::t;

/// How long a shutdown waits for the moves in hand.
const GRACE: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub struct Gateway {
    shards: u32,
}

/// Asks Discord how to connect, which also tries the token.
pub async fn gateway(api: &Api) -> std::result::Result<Gateway, String> {
    let ask = || api.fetch(Call::new(LightMethod::Get, Route::GatewayBot, Some(Urgency::Player)));
    let mut answer = ask().await;
    for wait in [100, 400, 1500] {
        if let Err(Failure::Unsure(_) | Failure::Limited) = answer {
            tokio::time::sleep(Duration::from_millis(wait)).await;
            answer = ask().await;
        }
    }
    answer.map_err(|failure| match failure {
        Failure::BadToken => t!("bad-token"),
        other => t!("no-discord", place = api.test_server.as_deref().unwrap_or("Discord"), cause = other.to_string()),
    })
}

pub async fn run(desk: Desk, config: &Config, token: &Token) -> std::result::Result<(), String> {
    let bot = Arc::new(Bot {
        desk,
        api: Api::new(config, token)?,
        courier: Default::default(),
        identity: OnceLock::new(),
        emojis: OnceLock::new(),
        seen: Default::default(),
        in_hand: Default::default(),
    });
    let outcome = tokio::select! {
        outcome = serve(&bot, config, token) => outcome,
        () = asked_to_stop() => Ok(()),
    };
    tracing::info!("finishing the moves in hand");
    let _nothing_in_hand = tokio::time::timeout(GRACE, bot.in_hand.write()).await;
    bot.desk.service.store.close().await;
    outcome
}

async fn serve(bot: &Arc<Bot>, config: &Config, token: &Token) -> std::result::Result<(), String> {
    let gateway = gateway(&bot.api).await?;
    // Before any press can come, so that none is delivered as if its thread were up to date.
    for game in bot.desk.service.store.undelivered().await.map_err(|error| error.to_string())? {
        bot.courier.recheck(game, Duration::ZERO);
    }
    let (ready, is_ready) = tokio::sync::oneshot::channel();
    let shared = Arc::clone(bot);
    let framework = poise::Framework::new(options(), move |_, hello, _| {
        let identity =
            *shared.identity.get_or_init(|| Identity { application: hello.application.id, user: hello.user.id });
        let _ = ready.send(identity);
        Box::pin(async { Ok(shared) })
    });
    let http = Api::http(&bot.api.client, token, bot.api.test_server.as_deref());
    let client =
        ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework).raw_event_handler(Unreadable);
    let mut client = client.await.map_err(|error| error.to_string())?;
    // serenity falls back to Discord's own gateway when it is given none.
    if let Some(place) = bot.api.test_server.as_deref()
        && client.ws_url.lock().await.contains("discord.gg")
    {
        return Err(t!("no-discord", place = place, cause = "GET /gateway gave no address of its own"));
    }
    let background = async {
        let identity = is_ready.await.map_err(|_| "the gateway closed before it was ready".to_owned())?;
        let setting_up = async {
            commands::register(bot, identity).await?;
            if config.own_emojis {
                bot.upload_emojis(identity.application).await;
            }
            Ok(())
        };
        tokio::try_join!(setting_up, rounds::run(bot)).map(drop)
    };
    tokio::select! {
        outcome = background => outcome,
        outcome = client.start_shards(gateway.shards.max(1)) => Err(match outcome {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => t!("bad-token"),
            Err(error) => format!("the gateway failed: {error}"),
            Ok(()) => "the gateway closed".to_owned(),
        }),
    }
}

fn options() -> poise::FrameworkOptions<Arc<Bot>, Error> {
    poise::FrameworkOptions {
        commands: commands::all(),
        on_error: |error| Box::pin(commands::on_error(error)),
        event_handler: |framework, event| Box::pin(framework.user_data.hear(event)),
        initialize_owners: false,
        manual_cooldowns: true,
        ..Default::default()
    }
}

impl Bot {
    async fn hear(&self, event: &FullEvent) -> Result {
        let store = &self.desk.service.store;
        match event {
            FullEvent::InteractionCreate { interaction } => self.control(interaction).await,
            FullEvent::ThreadDelete { thread, .. } => {
                store.lose_channel(ServerId(thread.guild_id.get()), ChannelId(thread.id.get())).await?
            }
            FullEvent::ThreadUpdate { new: thread, .. } => {
                let locked = thread.thread_metadata.is_some_and(|thread| thread.locked);
                if let Some(row) = store.game_in(ServerId(thread.guild_id.get()), ChannelId(thread.id.get())).await? {
                    self.desk.service.set_locked(&row, locked).await?;
                    if !locked && (row.locked || self.courier.knows(row.id)) {
                        self.courier.recheck(row.id, Duration::ZERO);
                    }
                }
            }
            FullEvent::ChannelDelete { channel, .. } => {
                store.lose_channel(ServerId(channel.guild_id.get()), ChannelId(channel.id.get())).await?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// serenity turns an event that it cannot parse into `Unknown`, and says nothing.
struct Unreadable;

#[serenity::async_trait]
impl RawEventHandler for Unreadable {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Unknown(unknown) = event {
            tracing::warn!(kind = unknown.kind, "an event could not be read");
        }
    }
}

async fn asked_to_stop() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    let _ = tokio::signal::ctrl_c().await;
}
