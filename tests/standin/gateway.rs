//! The gateway: hello, identify or resume, heartbeats, and events.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::message::user_json;
use super::state::Outgoing;
use super::{APPLICATION, Shared, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> axum::response::Response {
    upgrade.on_upgrade(|socket| async move { converse(&shared, socket).await.unwrap_or_default() })
}

pub fn server_json(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "A server", "owner_id": "1", "afk_timeout": 300, "verification_level": 0,
        "default_message_notifications": 0, "explicit_content_filter": 0, "roles": [], "emojis": [], "features": [],
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0,
        "stickers": [], "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z", "large": false,
        "unavailable": false, "member_count": 2, "voice_states": [], "members": [], "channels": [], "threads": [],
        "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

fn identify(state: &mut super::State, data: &Value, session: &UnboundedSender<Outgoing>) {
    state.identifies += 1;
    let wrong_token = (!data["token"].as_str().unwrap_or_default().ends_with(TOKEN)).then_some(4004);
    if let Some(code) = state.close_on_identify.or(wrong_token) {
        return drop(session.send(Outgoing::Close(Some(code))));
    }
    if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 {
        state.breaches.push("a privileged intent was asked for".into());
    }
    let shard = data["shard"][0].as_u64().unwrap_or(0);
    let servers: Vec<u64> =
        state.servers.iter().copied().filter(|server| (server >> 22) % state.shards == shard).collect();
    let ready = json!({
        "v": 10, "user": user_json(APPLICATION), "session_id": shard.to_string(), "shard": data["shard"],
        "guilds": servers.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Vec<_>>(),
        "resume_gateway_url": format!("ws://{}/ws", state.address), "application": {"id": APPLICATION.to_string(), "flags": 0},
    });
    let _ = session.send(Outgoing::Event("READY", ready.to_string()));
    state.sessions.insert(shard, session.clone());
    servers.into_iter().for_each(|server| state.dispatch(server, "GUILD_CREATE", server_json(server)));
}

/// The reply, if the message has one that is not an event.
fn hear(state: &mut super::State, message: &Value, session: &UnboundedSender<Outgoing>) -> Option<Value> {
    match message["op"].as_u64()? {
        1 => return Some(json!({"op": 11})),
        2 => identify(state, &message["d"], session),
        6 if state.resumes_to_refuse > 0 => {
            state.resumes_to_refuse -= 1;
            return Some(json!({"op": 9, "d": false}));
        }
        6 => {
            state.resumes += 1;
            state.sessions.insert(message["d"]["session_id"].as_str()?.parse().ok()?, session.clone());
            session.send(Outgoing::Event("RESUMED", "{}".into())).ok()?;
        }
        _ => {}
    }
    None
}

async fn converse(shared: &Shared, mut socket: WebSocket) -> Option<()> {
    let ((session, mut outgoing), mut sequence) = (unbounded_channel(), 0);
    socket.send(Message::text(json!({"op": 10, "d": {"heartbeat_interval": 41250}}).to_string())).await.ok()?;
    loop {
        let frame = tokio::select! {
            heard = socket.recv() => {
                let heard = heard?.ok()?;
                if let Message::Close(_) = heard {
                    shared.change(|state| state.goodbyes += 1);
                }
                let Message::Text(text) = heard else { continue };
                let message = serde_json::from_str(&text).ok()?;
                let Some(reply) = shared.change(|state| hear(state, &message, &session)) else { continue };
                Message::text(reply.to_string())
            }
            next = outgoing.recv() => match next? {
                Outgoing::Event(name, event) => {
                    sequence += 1;
                    Message::text(format!(r#"{{"op":0,"s":{sequence},"t":"{name}","d":{event}}}"#))
                }
                Outgoing::Close(code) => Message::Close(code.map(|code| CloseFrame { code, reason: "closed".into() })),
            },
        };
        socket.send(frame).await.ok()?;
    }
}
