//! The REST routes that a bot may use. Any other is a breach.

use super::message::pictures_shown;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::{FromRequest, Multipart};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::message::{items, text, user_json};
use super::posting::{callback, follow_up, history, on_message, post, thread_allowance};
use super::state::Interaction;
use super::{APPLICATION, Fault, Message, Request, Shared, State, TOKEN, limits, openapi};

pub(super) enum Refused {
    /// As Discord may answer any bot.
    Code(u16, u32),
    /// The bot's own fault.
    Breach(String),
}

impl From<String> for Refused {
    fn from(breach: String) -> Self {
        Self::Breach(breach)
    }
}

pub(super) enum Body {
    Nothing,
    Json(Value),
    Message(Box<Message>),
    Messages(Vec<Message>),
}

impl Body {
    pub fn of(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

impl IntoResponse for Body {
    fn into_response(self) -> Response {
        let json = match self {
            Self::Nothing => return StatusCode::NO_CONTENT.into_response(),
            Self::Json(value) => value.to_string(),
            Self::Message(message) => message.json(),
            Self::Messages(page) => format!("[{}]", page.iter().map(Message::json).collect::<Vec<_>>().join(",")),
        };
        ([("content-type", "application/json")], json).into_response()
    }
}

pub(super) type Reply<T = Body> = Result<T, Refused>;

async fn read(raw: axum::extract::Request) -> Option<Request> {
    let path = raw.uri().path().trim_start_matches("/api/v10").replace("%40", "@");
    let method = raw.method().to_string();
    let query = raw.uri().query().unwrap_or_default().to_owned();
    let mut body = Value::Null;
    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    if raw.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let mut parts = Multipart::from_request(raw, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            match part.file_name().map(str::to_owned) {
                // Discord finds an attachment by its number, so a file under any other name is as good as not sent.
                Some(_) if part.name() != Some(&format!("files[{}]", files.len())) => {}
                Some(name) => files.push((name, part.bytes().await.ok()?.to_vec())),
                None => body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
            }
        }
    } else {
        body = serde_json::from_slice(&axum::body::to_bytes(raw.into_body(), 1 << 20).await.ok()?).unwrap_or_default();
    }
    let (pictures, mut others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|(name, _)| pictures_shown(&body).contains(&name.as_str()));
    Some(Request { method, path, query, body, file: others.pop(), pictures, edits_in_private: false })
}

fn error(status: u16, code: u32) -> Response {
    let mut body = json!({"code": code, "message": "refused"});
    if code == 50035 {
        body["message"] = json!("Invalid Form Body");
        body["errors"] = json!({"content": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": "Too long."}]}});
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

pub async fn serve(
    axum::extract::State(shared): axum::extract::State<Arc<Shared>>,
    raw: axum::extract::Request,
) -> Response {
    let authorized = raw.headers().get("authorization").is_some_and(|token| *token == format!("Bot {TOKEN}"));
    // A bot that is killed leaves half a request.
    let Some(mut request) = read(raw).await else { return error(400, 0) };
    if let Some(id) = request.path.strip_prefix("/attachments/") {
        return shared.state().uploads[&id.parse().unwrap()].clone().into_response();
    }
    request.edits_in_private = edits_in_private(&mut shared.state(), &request.path).is_some();
    let described = openapi::check(&request);
    let mut fault = shared.state().fault.as_mut().and_then(|fault| fault(&request));
    if let Some(Fault::Late(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    let response = shared.change(|state| {
        state.requests += 1;
        if !request.is_exempt() {
            state.counted.push((Instant::now(), format!("{} {}", request.method, request.path)));
        }
        let allowance = thread_allowance(state, &request);
        if let Some((None, reset)) = allowance {
            fault = Some(Fault::Limit(reset));
        }
        let reply = match fault {
            _ if !authorized && !request.is_exempt() => Err(Refused::Code(401, 0)),
            Some(Fault::Refuse(status, code)) => Err(Refused::Code(status, code)),
            Some(Fault::Limit(_) | Fault::GlobalLimit(_) | Fault::BareLimit(_) | Fault::Blocked(_)) => {
                Ok(Body::Nothing)
            }
            _ => described.map_err(Refused::Breach).and_then(|()| route(state, &request)),
        };
        let mut response = match reply {
            Ok(body) => body.into_response(),
            Err(Refused::Code(status, code)) => error(status, code),
            Err(Refused::Breach(breach)) => {
                state.breaches.push(format!("{} {}: {breach}", request.method, request.path));
                error(400, 50035)
            }
        };
        if let Some((Some(left), reset)) = allowance {
            let headers = [("x-ratelimit-remaining", left.to_string()), ("x-ratelimit-reset-after", reset.to_string())];
            response = (headers, response).into_response();
        }
        response
    });
    match fault {
        Some(Fault::Limit(seconds) | Fault::GlobalLimit(seconds)) => {
            let global = matches!(fault, Some(Fault::GlobalLimit(_)));
            let body =
                Json(json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global}));
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], body).into_response()
        }
        Some(Fault::BareLimit(seconds)) => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], "<html></html>").into_response()
        }
        Some(Fault::Blocked(seconds)) => {
            (StatusCode::FORBIDDEN, [("retry-after", seconds.to_string())], "<html></html>").into_response()
        }
        Some(Fault::LoseReply) => error(502, 0),
        Some(Fault::Delay(delay)) => {
            tokio::time::sleep(delay).await;
            response
        }
        _ => response,
    }
}

fn edits_in_private(state: &mut State, path: &str) -> Option<u64> {
    let id = path.strip_suffix("/messages/@original")?.split_once("token-")?.1.parse().ok()?;
    let Interaction { channel, original, .. } = *state.interactions.get(&id)?;
    state.find(channel, original?)?.private_to
}

fn route(state: &mut State, request: &Request) -> Reply {
    let path: Vec<&str> = request.path.split('/').skip(1).collect();
    let id = |text: &str| text.trim_start_matches("token-").parse::<u64>().map_err(|_| format!("{text} is no id"));
    let gateway = || format!("ws://{}/ws", state.address);
    match (request.method.as_str(), &path[..]) {
        ("GET", ["gateway"]) => Ok(Body::Json(json!({"url": gateway()}))),
        ("GET", ["gateway", "bot"]) => {
            Ok(Body::Json(json!({"url": gateway(), "shards": state.shards, "session_start_limit":
            {"total": 1000, "remaining": state.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1}})))
        }
        ("GET", ["users", "@me"]) => Ok(Body::Json(user_json(APPLICATION))),
        ("GET", ["oauth2", "applications", "@me"]) => {
            Ok(Body::Json(json!({"id": APPLICATION.to_string(), "name": "Pagoda", "icon": null,
            "description": "", "bot_public": true, "bot_require_code_grant": false, "owner": user_json(1), "verify_key": "",
                "interactions_endpoint_url": state.endpoint})))
        }
        ("GET" | "PUT", ["applications", _, "commands"]) => commands(state, 0, request),
        ("GET" | "PUT", ["applications", _, "guilds", server, "commands"]) => commands(state, id(server)?, request),
        ("GET", ["applications", _, "emojis"]) => Ok(Body::Json(
            json!({"items": state.emojis.iter().map(|(name, id)| json!({"name": name, "id": id.to_string()})).collect::<Vec<_>>()}),
        )),
        ("POST", ["applications", _, "emojis"]) => add_emoji(state, &request.body),
        ("POST", ["interactions", interaction, _, "callback"]) => callback(state, id(interaction)?, request),
        ("POST", ["webhooks", _, token]) => follow_up(state, id(token)?, request),
        (_, ["webhooks", _, token, "messages", "@original"]) => {
            let interaction = state.interactions.get_mut(&id(token)?).ok_or(Refused::Code(404, 10015))?;
            let channel = interaction.channel;
            let original = interaction.original.ok_or(Refused::Code(404, 10008))?;
            interaction.thinking &= request.method == "GET";
            interaction.removed_its_message |= request.method == "DELETE";
            on_message(state, channel, original, request)
        }
        (_, ["channels", channel, ..]) if state.channels.get(&id(channel)?).is_some_and(|it| !it.has_the_bot) => {
            Err(Refused::Code(403, 50001))
        }
        ("POST", ["channels", channel, "threads"]) => add_thread(state, id(channel)?, &request.body),
        ("POST", ["channels", channel, "messages"]) => post(state, id(channel)?, request, None).map(Body::of),
        ("GET", ["channels", channel, "messages"]) => history(state, id(channel)?, &request.query),
        ("PATCH" | "DELETE", ["channels", channel, "messages", message]) => {
            on_message(state, id(channel)?, id(message)?, request)
        }
        _ => Err("unknown route".to_owned().into()),
    }
}

fn commands(state: &mut State, server: u64, request: &Request) -> Reply {
    if state.not_invited_to == Some(server) {
        return Err(Refused::Code(403, 50001));
    }
    if request.method == "PUT" {
        items(&request.body).iter().try_for_each(|command| limits::command(command).map(drop))?;
        state.commands.insert(server, request.body.clone());
        state.registrations += usize::from(!items(&request.body).is_empty());
    }
    Ok(Body::Json(state.commands.get(&server).cloned().unwrap_or(json!([]))))
}

fn add_emoji(state: &mut State, body: &Value) -> Reply {
    let name = text(&body["name"]).to_owned();
    let id = APPLICATION * 1_000_000_000_000_000 + state.emojis.len() as u64;
    let fits = (2..=32).contains(&name.len()) && text(&body["image"]).len() * 3 / 4 <= 256 << 10;
    if !fits || state.emojis.iter().any(|(taken, _)| *taken == name) {
        return Err(format!("the emoji {name} is too large, or there already").into());
    }
    state.emojis.push((name.clone(), id));
    Ok(Body::Json(json!({"name": name, "id": id.to_string()})))
}

fn add_thread(state: &mut State, parent: u64, body: &Value) -> Reply {
    let channel = state.channels.get(&parent).ok_or(Refused::Code(404, 10003))?;
    if channel.kind != 0 {
        return Err(Refused::Code(400, 50024));
    }
    if body["type"] != 11 || !(1..=100).contains(&text(&body["name"]).chars().count()) {
        return Err(format!("{body} is not a public thread with a fitting name").into());
    }
    let server = channel.server;
    let id = state.new_id();
    state.add_channel(id, server, 11, Some(parent));
    state.channel(id).name = text(&body["name"]).into();
    Ok(Body::Json(state.channel_json(id)))
}
