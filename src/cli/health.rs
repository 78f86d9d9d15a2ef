//! `pagoda health`: asks a running bot how it is, from a place that has no other HTTP client, such as its container.

use std::time::Duration;

use crate::config::Config;
use crate::core::refusal::plain;

const PATIENCE: Duration = Duration::from_secs(5);

async fn ask(port: u16) -> reqwest::Result<reqwest::Response> {
    let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
    client.get(format!("http://127.0.0.1:{port}/healthz")).send().await
}

pub async fn run(config: &Config) -> Result<(), String> {
    let port = config.health_port.ok_or_else(|| plain!(health_no_port))?;
    let answer = ask(port).await.map_err(|_| plain!(health_no_answer, port = port.to_string()))?;
    if answer.status().is_success() { Ok(()) } else { Err(plain!(health_not_connected)) }
}
