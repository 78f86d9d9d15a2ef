//! `/healthz` and `/metrics`, for the host.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::get;
use serenity::all::ShardManager;

use super::Bot;
use super::watch::connected;
use crate::metrics;

impl Bot {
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
