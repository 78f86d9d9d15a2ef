//! What Discord allows a start: how many shards, and how many more sessions today.

use std::time::Duration;

use serde::Deserialize;
use serenity::http::{LightMethod, Route};

use super::Api;
use super::call::Call;
use super::pacing::Urgency;
use crate::core::refusal::plain;
use crate::discord::failure::Failure;

/// The waits between tries of a request that a start needs.
pub const RETRY_AFTER: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(1500)];
/// Using the last of the day's 1000 identifies resets the token.
const IDENTIFIES_KEPT: u32 = 100;

#[derive(Deserialize)]
pub struct Allowance {
    shards: u32,
    #[serde(rename = "session_start_limit")]
    identifies: Identifies,
}

#[derive(Deserialize)]
struct Identifies {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

impl Allowance {
    /// Asking also tries the token.
    pub async fn ask(api: &Api) -> Result<Self, String> {
        let ask = || api.fetch(Call::new(LightMethod::Get, Route::GatewayBot, Some(Urgency::Player)));
        let mut answer = ask().await;
        for wait in RETRY_AFTER {
            if let Err(Failure::Unsure(_) | Failure::Limited) = answer {
                tokio::time::sleep(wait).await;
                answer = ask().await;
            }
        }
        answer.map_err(|failure| match failure {
            Failure::BadToken => plain!(bad_token),
            other => {
                plain!(no_discord, place = api.test_server.as_deref().unwrap_or("Discord"), cause = other.to_string())
            }
        })
    }

    pub fn shards(&self) -> u32 {
        self.shards.max(1)
    }

    pub fn is_ample(&self) -> bool {
        self.identifies.remaining > IDENTIFIES_KEPT
    }

    pub fn identifies_to_spare(&self) -> u32 {
        self.identifies.remaining.saturating_sub(IDENTIFIES_KEPT).max(2 * self.shards())
    }

    /// When identifies are scarce, waits long enough that those left last until they are renewed.
    pub async fn wait_if_scarce(&self) {
        let Identifies { remaining: left, reset_after } = self.identifies;
        if left < IDENTIFIES_KEPT {
            let wait = Duration::from_millis(reset_after) / (left / 2 / self.shards()).max(1);
            let seconds = wait.as_secs();
            tracing::warn!(left, seconds, "few of today's identifies are left; waiting before connecting");
            tokio::time::sleep(wait).await;
        }
    }
}
