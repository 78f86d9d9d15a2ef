//! `/healthz` and `/metrics`, for the host.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use serenity::all::ShardManager;

use super::liveness::connected;
use crate::core::metrics;
use crate::discord::bot::Bot;

type Watched = State<(Arc<Bot>, Arc<ShardManager>)>;

async fn health(State((bot, shards)): Watched) -> (StatusCode, &'static str) {
    if connected(&shards).await == bot.shards() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n")
    }
}

async fn report(State((bot, shards)): Watched) -> String {
    metrics::report(&[
        ("shards_connected", "Shards that are connected to the gateway.", connected(&shards).await.into()),
        ("shards", "Shards that should be.", bot.shards().into()),
        (
            "threads_behind",
            "Threads being brought up to date, or waiting for another try.",
            bot.service.outbox.threads_behind() as u64,
        ),
        ("limiter_buckets", "Routes that are held back by their own rate limit.", bot.api.pacing.buckets_held() as u64),
    ])
}

impl Bot {
    /// On loopback only. With no port, it does nothing for ever.
    pub async fn serve_health(self: &Arc<Self>, port: Option<u16>, shards: &Arc<ShardManager>) -> String {
        let Some(port) = port else { return std::future::pending().await };
        let routes = axum::Router::new().route("/healthz", get(health)).route("/metrics", get(report));
        let routes = routes.with_state((Arc::clone(self), Arc::clone(shards)));
        let served = async { axum::serve(tokio::net::TcpListener::bind(("127.0.0.1", port)).await?, routes).await };
        let cause = served.await.err().map(|error| error.to_string()).unwrap_or_default();
        format!("cannot serve /healthz on port {port}: {cause}")
    }
}
