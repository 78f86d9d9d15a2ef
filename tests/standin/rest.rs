//! The REST routes that a bot may use. Any other is a breach.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::message::{items, mentions, text, user_json};
use super::{APPLICATION, Fault, Message, Request, Shared, State, TOKEN, limits, openapi};

enum Refused {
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

enum Body {
    Nothing,
    Json(Value),
    Message(Message),
    Messages(Vec<Message>),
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

type Reply<T = Body> = Result<T, Refused>;

async fn read(raw: axum::extract::Request) -> Option<Request> {
    let path = raw.uri().path().trim_start_matches("/api/v10").replace("%40", "@");
    let method = raw.method().to_string();
    let query = raw.uri().query().unwrap_or_default().to_owned();
    let mut body = Value::Null;
    let mut file = None;
    if raw.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let mut parts = Multipart::from_request(raw, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            match part.file_name().map(str::to_owned) {
                Some(name) => file = Some((name, part.bytes().await.ok()?.to_vec())),
                None => body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
            }
        }
    } else {
        body = serde_json::from_slice(&axum::body::to_bytes(raw.into_body(), 1 << 20).await.ok()?).unwrap_or_default();
    }
    Some(Request { method, path, query, body, file })
}

fn error(status: u16, code: u32) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(json!({"code": code, "message": "refused"}))).into_response()
}

pub async fn serve(
    axum::extract::State(shared): axum::extract::State<Arc<Shared>>,
    raw: axum::extract::Request,
) -> Response {
    let authorized = raw.headers().get("authorization").is_some_and(|token| *token == format!("Bot {TOKEN}"));
    // A bot that is killed leaves half a request.
    let Some(request) = read(raw).await else { return error(400, 0) };
    if let Some(id) = request.path.strip_prefix("/attachments/") {
        return shared.state().uploads[&id.parse().unwrap()].clone().into_response();
    }
    let described = openapi::check(&request);
    let (response, fault) = shared.change(|state| {
        state.requests += 1;
        if !request.is_exempt() {
            state.counted.push((Instant::now(), format!("{} {}", request.method, request.path)));
        }
        let fault = state.fault.as_mut().and_then(|fault| fault(&request));
        let reply = match fault {
            _ if !authorized && !request.is_exempt() => Err(Refused::Code(401, 0)),
            Some(Fault::Refuse(status, code)) => Err(Refused::Code(status, code)),
            Some(Fault::Limit(_)) => Ok(Body::Nothing),
            _ => described.map_err(Refused::Breach).and_then(|()| route(state, &request)),
        };
        let response = match reply {
            Ok(body) => body.into_response(),
            Err(Refused::Code(status, code)) => error(status, code),
            Err(Refused::Breach(breach)) => {
                state.breaches.push(format!("{} {}: {breach}", request.method, request.path));
                error(400, 50035)
            }
        };
        (response, fault)
    });
    match fault {
        Some(Fault::Limit(seconds)) => {
            let body = Json(json!({"message": "You are being rate limited.", "retry_after": seconds, "global": false}));
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], body).into_response()
        }
        Some(Fault::LoseReply) => error(502, 0),
        Some(Fault::Delay(delay)) => {
            tokio::time::sleep(delay).await;
            response
        }
        _ => response,
    }
}

fn route(state: &mut State, request: &Request) -> Reply {
    let path: Vec<&str> = request.path.split('/').skip(1).collect();
    let id = |text: &str| text.trim_start_matches("token-").parse::<u64>().map_err(|_| format!("{text} is no id"));
    if state.forgetful {
        state.heard.extend(path.iter().find_map(|part| part.strip_prefix("token-")?.parse::<u64>().ok()));
    }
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
            "description": "", "bot_public": true, "bot_require_code_grant": false, "owner": user_json(1), "verify_key": ""})))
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
            interaction.thinking &= request.method != "PATCH";
            on_message(state, channel, original, request)
        }
        ("POST", ["channels", channel, "threads"]) => add_thread(state, id(channel)?, &request.body),
        ("POST", ["channels", channel, "messages"]) => post(state, id(channel)?, request, None).map(Body::Message),
        ("GET", ["channels", channel, "messages"]) => history(state, id(channel)?, &request.query),
        ("PATCH" | "DELETE", ["channels", channel, "messages", message]) => {
            on_message(state, id(channel)?, id(message)?, request)
        }
        _ => Err("unknown route".to_owned().into()),
    }
}

fn commands(state: &mut State, server: u64, request: &Request) -> Reply {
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

fn history(state: &State, channel: u64, query: &str) -> Reply {
    let number = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key)?.parse::<u64>().ok());
    state.channels.get(&channel).ok_or(Refused::Code(404, 10003))?;
    let limit = number("limit=").unwrap_or(50) as usize;
    let page: Vec<&Message> = match number("after=") {
        Some(after) => state
            .public(channel)
            .filter(|message| message.id > after)
            .take(limit)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect(),
        None => state.public(channel).rev().take(limit).collect(),
    };
    Ok(Body::Messages(page.into_iter().cloned().collect()))
}

fn write(message: &mut Message, request: &Request) {
    let body = request.message();
    message.content = text(&body["content"]).trim().to_owned();
    message.embeds = body.get("embeds").unwrap_or(&message.embeds).clone();
    message.components = body.get("components").map_or(message.components.clone(), |rows| rows.clone().into());
    message.file = request.file.clone();
    message.alt = body["attachments"][0]["description"].as_str().map(Into::into);
}

fn post(state: &mut State, channel: u64, request: &Request, interaction: Option<u64>) -> Reply<Message> {
    let body = request.message();
    let id = state.new_id();
    let forgetful = state.forgetful;
    if request.body["type"] != 5 {
        limits::message(body, request.file.as_ref())?;
    }
    let asker = interaction.map(|interaction| state.interactions[&interaction].user);
    let private_to = asker.filter(|_| body["flags"].as_u64().unwrap_or(0) & 64 != 0);
    let thread = state.channels.get_mut(&channel).ok_or(Refused::Code(404, 10003))?;
    if thread.locked && private_to.is_none() {
        return Err(Refused::Code(403, 160_005));
    }
    let nonce =
        body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true && interaction.is_none()).map(str::to_owned);
    if let Some(first) = thread.messages.iter().rfind(|message| nonce.is_some() && message.nonce == nonce) {
        return Ok(first.clone());
    }
    let mut message = Message { id, channel, private_to, nonce, ..Message::default() };
    write(&mut message, request);
    let allowed = |user: &u64| items(&body["allowed_mentions"]["users"]).contains(&json!(user.to_string()));
    message.pinged = mentions(&message.content).into_iter().filter(allowed).collect();
    message.pinged.dedup();
    thread.archived &= private_to.is_some();
    thread.messages.push(message.clone());
    if forgetful && thread.messages.len() > 3 {
        thread.messages.remove(0);
    }
    if let Some(interaction) = interaction.and_then(|interaction| state.interactions.get_mut(&interaction)) {
        interaction.replies.push(id);
    }
    Ok(message)
}

fn on_message(state: &mut State, channel: u64, id: u64, request: &Request) -> Reply {
    let archived = state.channels.get(&channel).ok_or(Refused::Code(404, 10003))?.archived;
    let message = state.find(channel, id).ok_or(Refused::Code(404, 10008))?;
    match request.method.as_str() {
        "GET" => return Ok(Body::Message(message.clone())),
        _ if archived && message.private_to.is_none() => return Err(Refused::Code(400, 50083)),
        "DELETE" => state.channel(channel).messages.retain(|message| message.id != id),
        _ => {
            limits::message(request.message(), request.file.as_ref())?;
            write(message, request);
            message.edits += 1;
            return Ok(Body::Message(message.clone()));
        }
    }
    Ok(Body::Nothing)
}

fn callback(state: &mut State, id: u64, request: &Request) -> Reply {
    let kind = request.body["type"].as_u64().unwrap_or(0) as u8;
    let interaction = state.interactions.get(&id).ok_or(Refused::Code(404, 10062))?;
    let channel = interaction.channel;
    let pressed = interaction.pressed;
    let took = interaction.sent.elapsed();
    if interaction.callback.is_some() {
        return Err(Refused::Code(400, 40060));
    }
    if took > Duration::from_secs(3) {
        return Err(Refused::Code(404, 10062));
    }
    let original = match (interaction.kind, kind, pressed) {
        (2 | 3 | 5, 4 | 5, _) => Some(post(state, channel, request, Some(id))?.id),
        (3 | 5, 6, Some(pressed)) => Some(pressed),
        (3 | 5, 7, Some(pressed)) => on_message(state, channel, pressed, request).map(|_| Some(pressed))?,
        (2 | 3, 9, _) => limits::form(request.message()).map(|()| None)?,
        (4, 8, _) => limits::choices(&request.message()["choices"]).map(|()| None)?,
        (asked, ..) => {
            return Err(format!("an interaction of type {asked} cannot have a callback of type {kind}").into());
        }
    };
    let interaction = state.interactions.get_mut(&id).unwrap();
    interaction.callback = Some((kind, took));
    interaction.original = original;
    interaction.thinking = kind == 5;
    if kind >= 8 {
        interaction.data = request.message().clone();
    }
    Ok(if request.query.contains("with_response") {
        Body::Json(json!({"interaction": {"id": id.to_string(), "type": interaction.kind}}))
    } else {
        Body::Nothing
    })
}

fn follow_up(state: &mut State, id: u64, request: &Request) -> Reply {
    let interaction =
        state.interactions.get_mut(&id).filter(|it| it.callback.is_some()).ok_or(Refused::Code(404, 10015))?;
    match (interaction.channel, interaction.original) {
        // The first follow-up to a deferred reply fills it in, and is as private as it was.
        (channel, Some(original)) if std::mem::take(&mut interaction.thinking) => {
            on_message(state, channel, original, request)
        }
        (channel, _) => post(state, channel, request, Some(id)).map(Body::Message),
    }
}
