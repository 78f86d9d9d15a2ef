//! Whether the bot can hear: a watch on the gateway, and `/healthz` and `/metrics` for the host.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use axum::routing::get;
use serenity::all::{ConnectionStage, ShardManager};
use tokio::sync::Notify;
use tracing::field::Field;

use super::Bot;
use crate::metrics;
use crate::words::t;

/// serenity connects one shard every five seconds, and retries as often.
const LONGEST_DEAF: Duration = Duration::from_secs(180);
const PER_SHARD: Duration = Duration::from_secs(10);

static CLOSED_FOR_GOOD: Notify = Notify::const_new();

/// Discord forbids reconnecting after close codes 4010 to 4012. serenity does so anyway, and tells only its log.
pub struct FatalCloses;

impl<S: tracing::Subscriber> tracing_subscriber::Layer<S> for FatalCloses {
    fn on_event(&self, event: &tracing::Event<'_>, _: tracing_subscriber::layer::Context<'_, S>) {
        if event.metadata().target().starts_with("serenity::gateway") {
            event.record(&mut |_: &Field, message: &dyn std::fmt::Debug| {
                let message = format!("{message:?}");
                if ["InvalidShardData", "OverloadedShard", "close 4012"].iter().any(|sign| message.contains(sign)) {
                    CLOSED_FOR_GOOD.notify_one();
                }
            });
        }
    }
}

async fn connected(shards: &ShardManager) -> u32 {
    shards.runners.lock().await.values().filter(|runner| runner.stage == ConnectionStage::Connected).count() as u32
}

impl Bot {
    /// Returns why the process must end: it is better dead, and restarted, than alive and deaf.
    pub async fn watch_gateway(&self, shards: &ShardManager, total: u32) -> String {
        let mut last_whole = Instant::now();
        while tokio::time::timeout(Duration::from_secs(1), CLOSED_FOR_GOOD.notified()).await.is_err() {
            if connected(shards).await == total {
                last_whole = Instant::now();
            }
            if last_whole.elapsed() > LONGEST_DEAF + PER_SHARD * total {
                return t!("gateway-deaf");
            }
            if self.identifies_to_spare.load(Ordering::Relaxed) < 0 {
                return t!("gateway-flapping");
            }
        }
        t!("gateway-closed-for-good")
    }

    /// On loopback only. With no port, it does nothing for ever.
    pub async fn serve_health(self: &Arc<Self>, port: Option<u16>, shards: &Arc<ShardManager>, total: u32) -> String {
        let Some(port) = port else { return std::future::pending().await };
        let (bot, for_health, for_metrics) = (Arc::clone(self), Arc::clone(shards), Arc::clone(shards));
        let health = async move || match connected(&for_health).await {
            all if all == total => (StatusCode::OK, "ok\n"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n"),
        };
        let report = async move || {
            metrics::report(&[
                ("shards_connected", "Shards that are connected to the gateway.", connected(&for_metrics).await.into()),
                ("shards", "Shards that should be.", total.into()),
                (
                    "threads_behind",
                    "Threads being brought up to date, or waiting for another try.",
                    bot.courier.len() as u64,
                ),
                ("limiter_buckets", "Routes that the rate limiter remembers.", bot.api.buckets().await as u64),
            ])
        };
        let routes = axum::Router::new().route("/healthz", get(health)).route("/metrics", get(report));
        let served = async { axum::serve(tokio::net::TcpListener::bind(("127.0.0.1", port)).await?, routes).await };
        format!(
            "cannot serve /healthz on port {port}: {}",
            served.await.err().map(|error| error.to_string()).unwrap_or_default()
        )
    }
}
