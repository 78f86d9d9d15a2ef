//! Keeps out other sites, and other users of this machine. Only who has seen the printed address has the key.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use crate::core::durations::DAY;
use crate::core::refusal::plain;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, a browser would hide the origin of our own forms too.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// Browsers keep no cookie for longer than 400 days.
const COOKIE_LASTS: i64 = 400 * DAY;

pub struct Door {
    pub port: u16,
    pub key: String,
}

impl Door {
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?key={}", self.port, self.key)
    }

    /// Cookies know no ports, and two databases may be served at once.
    fn cookie_name(&self) -> String {
        format!("pagoda-{}=", self.port)
    }

    /// Digests are compared, so that the time taken tells nothing of the key.
    fn fits(&self, key: &str) -> bool {
        Sha256::digest(key) == Sha256::digest(&self.key)
    }

    fn is_in_a_cookie(&self, headers: &HeaderMap) -> bool {
        let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
        let name = self.cookie_name();
        lines
            .flat_map(|line| line.split("; "))
            .filter_map(|cookie| cookie.strip_prefix(&name))
            .any(|key| self.fits(key))
    }

    /// The key moves from the address into a cookie.
    fn welcome(&self) -> Response {
        let cookie =
            format!("{}{}; Max-Age={COOKIE_LASTS}; Path=/; HttpOnly; SameSite=Strict", self.cookie_name(), self.key);
        ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
    }
}

/// Another name that resolves to this machine would make its pages ours.
fn own_host(headers: &HeaderMap, port: u16) -> Option<&str> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let (name, its_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    (["127.0.0.1", "localhost"].contains(&name) && its_port == port.to_string()).then_some(host)
}

fn is_from_here(headers: &HeaderMap, host: &str) -> bool {
    let is_own_origin = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    // `none` is an address that was typed, or a bookmark.
    let is_own_site = headers.get("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none");
    is_own_origin && is_own_site
}

pub async fn only_with_the_key(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let language = super::visit::language_of(headers);
    let key_in_address = request.uri().query().and_then(|query| query.strip_prefix("key="));
    let mut response = if !own_host(headers, door.port).is_some_and(|host| is_from_here(headers, host)) {
        (StatusCode::FORBIDDEN, language.speaks(|| plain!(web_foreign))).into_response()
    } else if key_in_address.is_some_and(|key| door.fits(key)) {
        door.welcome()
    } else if door.is_in_a_cookie(headers) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, language.speaks(|| plain!(web_no_key))).into_response()
    };
    let headers = response.headers_mut();
    for (name, value) in ON_EVERY_RESPONSE {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
