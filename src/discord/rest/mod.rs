//! Sends requests to Discord, at the pace that it allows.
//!
//! serenity's own client is not used for them. It gives every file of a message the number 0, which Discord refuses.
//! Its rate limiter waits out any 429, however long, and keeps a bucket for each interaction for ever.

pub mod allowance;
pub mod call;
pub mod conversation;
pub mod pacing;
pub mod test_tls;

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use reqwest::StatusCode;
use reqwest::header::{AUTHORIZATION, HeaderValue, USER_AGENT};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{Http, HttpBuilder};

use self::call::{Call, TIMEOUT, UPLOAD_TIMEOUT};
use self::pacing::{LONGEST_HOLD, LONGEST_WAIT, Pacing, number_in};
use super::failure::Failure;
use crate::config::{BotToken, Config};
use crate::core::refusal::plain;
use crate::core::text;

/// How every one of serenity's routes begins.
const DISCORD: &str = "https://discord.com";
const RETRIES_WHEN_LIMITED: usize = 3;
const SHORTEST_WAIT: Duration = Duration::from_millis(10);
/// If Cloudflare does not say for how long.
const BLOCKED_FOR: Duration = Duration::from_secs(60);
const LONGEST_ERRORS: usize = 2000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    /// Which fields were at fault, and how. It does not quote their values.
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

struct Response {
    status: StatusCode,
    /// In seconds. A 429 from Cloudflare, which stands before Discord, has this header and no JSON.
    retry_after: Option<f64>,
    body: Vec<u8>,
}

/// One attempt at a request.
struct Failed {
    failure: Failure,
    /// None if another attempt would not help, or could not be made soon enough.
    retry_after: Option<Duration>,
}

impl From<Failure> for Failed {
    fn from(failure: Failure) -> Self {
        Self { failure, retry_after: None }
    }
}

pub struct Api {
    pub client: reqwest::Client,
    pub pacing: Pacing,
    pub test_server: Option<String>,
    /// Where requests go.
    origin: String,
    authorization: HeaderValue,
}

impl Api {
    pub fn new(config: &Config, token: &BotToken) -> Result<Self, String> {
        if !token.expose().bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(plain!(bad_token));
        }
        let mut authorization: HeaderValue =
            format!("Bot {}", token.expose()).parse().map_err(|_| plain!(bad_token))?;
        authorization.set_sensitive(true);

        let test_server = config.discord_api.clone();
        let client = reqwest::Client::builder()
            .connect_timeout(TIMEOUT)
            .timeout(UPLOAD_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        let (client, origin) = match (&test_server, &config.test_ca) {
            (Some(server), Some(certificate)) => {
                (crate::discord::rest::test_tls::confine(client.no_proxy(), server, certificate)?, DISCORD)
            }
            (Some(server), None) => (client.no_proxy(), server.as_str()),
            (None, _) => (client, DISCORD),
        };
        Ok(Self {
            client: client.build().map_err(|error| format!("cannot make an HTTP client: {error}"))?,
            pacing: Pacing::new(config.requests_per_second),
            origin: origin.to_owned(),
            test_server,
            authorization,
        })
    }

    /// serenity itself asks only for the gateway and answers autocomplete. With its limiter on, it would ignore a test
    /// server and send the token to Discord.
    pub fn for_serenity(&self, token: &BotToken) -> Http {
        HttpBuilder::new(token.expose())
            .client(self.client.clone())
            .proxy(&self.origin)
            .ratelimiter_disabled(true)
            .build()
    }

    pub async fn send(&self, call: Call<'_>) -> Result<(), Failure> {
        self.perform(call).await.map(drop)
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        let body = self.perform(call).await?;
        serde_json::from_slice(&body).map_err(|_| Failure::Unsure("Discord's reply was unreadable".into()))
    }

    /// Returns the reply's body.
    async fn perform(&self, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        let tries = ConstantBuilder::new().with_max_times(RETRIES_WHEN_LIMITED);
        let as_discord_says = |failed: &Failed, may_try_again: Option<_>| may_try_again.and(failed.retry_after);
        let outcome = (|| self.attempt(&call)).retry(tries).adjust(as_discord_says).await;
        outcome.map_err(|failed| failed.failure)
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Vec<u8>, Failed> {
        let response = self.exchange(call).await?;
        if response.status.is_success() {
            return Ok(response.body);
        }
        let status = response.status.as_u16();
        self.pacing.count_if_refused(status);
        let error: Option<ErrorBody> = serde_json::from_slice(&response.body).ok();
        let is_blocked = error.is_none() && matches!(status, 403 | 429);
        let error = error.unwrap_or_default();
        let failure = if is_blocked { Failure::Limited } else { Failure::from_reply(status, error.code) };
        if let Failure::BadBody | Failure::Other(..) = failure {
            let errors = text::shorten(&error.errors.to_string(), LONGEST_ERRORS);
            tracing::warn!(status, code = error.code, reason = error.message, errors, "Discord refused a request");
        }
        if failure != Failure::Limited {
            return Err(failure.into());
        }

        let unsaid = if is_blocked { BLOCKED_FOR } else { Duration::ZERO };
        let seconds = error.retry_after.or(response.retry_after).unwrap_or(unsaid.as_secs_f64());
        let wait = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).clamp(SHORTEST_WAIT, LONGEST_HOLD);
        match call.bucket() {
            _ if is_blocked => {
                tracing::error!(status, seconds = wait.as_secs(), "{}", plain!(address_blocked));
                self.pacing.block(wait);
            }
            _ if error.global => self.pacing.hold_all(wait),
            Some(bucket) => self.pacing.hold_bucket(bucket, wait),
            None => {}
        }
        Err(Failed { failure, retry_after: (wait <= LONGEST_WAIT).then_some(wait) })
    }

    /// One request in its turn.
    async fn exchange(&self, call: &Call<'_>) -> Result<Response, Failure> {
        self.pacing.wait_until_unblocked().await?;
        if let Some(bucket) = call.bucket() {
            self.pacing.wait_for_bucket(bucket).await?;
        }
        let _permit = match call.urgency {
            Some(urgency) => Some(self.pacing.take_permit(urgency).await?),
            None => None,
        };
        let address = call.route.path().replacen(DISCORD, &self.origin, 1);
        let request = self
            .client
            .request(call.method.reqwest_method(), address)
            .header(USER_AGENT, serenity::constants::USER_AGENT)
            .header(AUTHORIZATION, self.authorization.clone());
        let response = call.fill(request)?.send().await?;
        if let Some(bucket) = call.bucket() {
            self.pacing.note_bucket(bucket, response.headers());
        }
        let retry_after = number_in(response.headers(), "retry-after");
        Ok(Response { status: response.status(), retry_after, body: response.bytes().await?.into() })
    }
}
