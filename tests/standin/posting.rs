//! The routes that send, change and list messages, an interaction's among them.

use super::message::pictures_shown;
use std::time::{Duration, Instant};

use super::message::take_unseen;
use serde_json::{Value, json};

use super::limits;
use super::message::{EPHEMERAL, Message, SILENT, items, mentions};
use super::rest::{Body, Refused, Reply};
use super::state::{Request, State};

const EMBED_LINKS: u64 = 1 << 14;

/// For a new message under a thread's limit: how many more may follow, or None if this is one too many; and the
/// seconds until the limit is reset.
pub fn thread_allowance(state: &mut State, request: &Request) -> Option<(Option<usize>, f64)> {
    let (most, period) = state.thread_limit.filter(|_| request.method == "POST")?;
    let id = request.path.strip_prefix("/channels/")?.strip_suffix("/messages")?.parse().ok()?;
    let allowance = &mut state.channels.get_mut(&id)?.allowance;
    allowance.take_if(|(began, _)| began.elapsed() >= period);
    let (began, taken) = allowance.get_or_insert((Instant::now(), 0));
    *taken += 1;
    let left = most.checked_sub(*taken);
    let reset = period.saturating_sub(began.elapsed()).as_secs_f64();
    state.limited += usize::from(left.is_none());
    Some((left, reset))
}

pub fn history(state: &State, channel: u64, query: &str) -> Reply {
    let number = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key)?.parse::<u64>().ok());
    state.channels.get(&channel).ok_or(Refused::Code(404, 10003))?;
    let limit = number("limit=").unwrap_or(50) as usize;
    let mut page: Vec<&Message> = match number("after=") {
        Some(after) => state.public(channel).filter(|message| message.id > after).take(limit).collect(),
        None => state.public(channel).rev().take(limit).collect(),
    };
    page.sort_by_key(|message| std::cmp::Reverse(message.id));
    Ok(Body::Messages(page.into_iter().cloned().collect()))
}

fn check_file(state: &State, request: &Request) -> Reply<()> {
    let is_sent = |name: &&str| request.pictures.iter().any(|(sent, _)| sent == name);
    if !pictures_shown(request.message()).iter().all(is_sent) {
        return Err("an embed shows a file that is not attached".to_owned().into());
    }
    if items(&request.message()["attachments"]).len() != request.pictures.len() + request.file.iter().len() {
        return Err("the attachments that are listed are not the files that are sent".to_owned().into());
    }
    match &request.file {
        Some((_, bytes)) if bytes.len() > state.largest_file => Err(Refused::Code(413, 40005)),
        _ => Ok(()),
    }
}

/// What the request leaves out stays as it was.
fn write(message: &mut Message, request: &Request) {
    let body = request.message();
    if let Some(content) = body["content"].as_str() {
        message.content = content.trim().to_owned();
    }
    message.embeds = body.get("embeds").unwrap_or(&message.embeds).clone();
    if body.get("content").is_some() {
        message.unseen = match message.embeds.pointer_mut("/0/description") {
            Some(Value::String(description)) if message.content.is_empty() => take_unseen(description),
            _ => take_unseen(&mut message.content),
        };
    }
    message.components = body.get("components").map_or(message.components.clone(), |rows| rows.clone().into());
    if body.get("attachments").is_some() {
        message.file = request.file.clone();
        message.pictures = request.pictures.clone();
        message.alt = body["attachments"][0]["description"].as_str().map(Into::into);
    }
}

/// The message that an interaction's public answer shows as a reply to. It must be one that everyone can see.
fn replied_to(state: &mut State, interaction: u64) -> Reply<Option<u64>> {
    let it = &state.interactions[&interaction];
    let channel = it.channel;
    let Some(target) = it.pressed.or(it.original) else { return Ok(None) };
    match state.find(channel, target) {
        Some(message) if message.private_to.is_none() => Ok(Some(target)),
        _ => Err("a public message replies to one that is private or deleted".to_owned().into()),
    }
}

pub fn post(state: &mut State, channel: u64, request: &Request, interaction: Option<u64>) -> Reply<Message> {
    let body = request.message();
    if request.body["type"] != 5 && !state.forgetful {
        limits::message(body, request.file.as_ref())?;
    }
    check_file(state, request)?;
    let flags = body["flags"].as_u64().unwrap_or(0);
    let mut message = Message { id: state.new_id(), channel, silent: flags & SILENT != 0, ..Message::default() };
    let is_locked = state.channels.get(&channel).ok_or(Refused::Code(404, 10003))?.locked;
    if let Some(interaction) = interaction {
        message.answers = Some(state.interactions[&interaction].kind);
        match flags & EPHEMERAL {
            0 if state.forgetful => {}
            0 => message.reply_to = replied_to(state, interaction)?,
            _ => message.private_to = Some(state.interactions[&interaction].user),
        }
    }
    if is_locked && message.private_to.is_none() {
        return Err(Refused::Code(403, 160_005));
    }

    let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true && interaction.is_none());
    let has_the_nonce = |other: &&Message| {
        other.nonce.as_ref().is_some_and(|(its, at)| Some(its.as_str()) == nonce && at.elapsed() < state.nonces_last)
    };
    if let Some(first) = state.public(channel).rfind(has_the_nonce) {
        return Ok(first.clone());
    }
    message.nonce = nonce.map(|nonce| (nonce.to_owned(), Instant::now()));

    write(&mut message, request);
    // Discord drops them in silence. An interaction's own answer needs no permission.
    if interaction.is_none() && state.channel(channel).permissions & EMBED_LINKS == 0 {
        message.embeds = json!([]);
    }
    let allowed = |user: &u64| items(&body["allowed_mentions"]["users"]).contains(&json!(user.to_string()));
    message.pinged = mentions(&message.content).into_iter().filter(allowed).collect();
    message.pinged.dedup();
    // Our own rule: a new message rings every phone that follows its thread, unless it is silent. A "thinking…" takes
    // no such flag.
    let is_checked = !state.forgetful && message.private_to.is_none() && request.body["type"] != 5;
    if is_checked && message.silent != message.pinged.is_empty() {
        return Err(format!("only a ping may notify, and every ping must: {message:?}").into());
    }

    if state.forgetful {
        forget_an_old_message(state, channel);
    }
    let thread = state.channel(channel);
    thread.archived &= message.private_to.is_some();
    thread.messages.push(message.clone());
    if let Some(interaction) = interaction.and_then(|interaction| state.interactions.get_mut(&interaction)) {
        interaction.replies.push(message.id);
    }
    Ok(message)
}

fn forget_an_old_message(state: &mut State, channel: u64) {
    const KEPT: usize = 5;
    let card = state.card(channel).map(|card| card.id);
    let messages = &mut state.channel(channel).messages;
    if messages.len() > KEPT {
        messages.remove(usize::from(Some(messages[0].id) == card));
    }
}

fn delete(state: &mut State, channel: u64, id: u64) -> Reply {
    if state.public(channel).any(|other| other.reply_to == Some(id)) {
        return Err("a public message is left replying to one that is deleted".to_owned().into());
    }
    state.channel(channel).messages.retain(|message| message.id != id);
    Ok(Body::Nothing)
}

pub fn on_message(state: &mut State, channel: u64, id: u64, request: &Request) -> Reply {
    let archived = state.channels.get(&channel).ok_or(Refused::Code(404, 10003))?.archived;
    check_file(state, request)?;
    let is_checked = !state.forgetful;
    let message = state.find(channel, id).ok_or(Refused::Code(404, 10008))?;
    match request.method.as_str() {
        "GET" => return Ok(Body::of(message.clone())),
        _ if message.author.is_some() => return Err("that message is a person's".to_owned().into()),
        _ if archived && message.private_to.is_none() => return Err(Refused::Code(400, 50083)),
        "DELETE" => return delete(state, channel, id),
        _ => {}
    }
    let mut body = request.message().clone();
    if body.get("content").is_none() {
        body["content"] = json!(message.content);
        body["embeds"] = message.embeds.clone();
    }
    if is_checked {
        limits::message(&body, request.file.as_ref())?;
    }
    // Filling in a "thinking…" is not shown as an edit.
    message.edits += usize::from(!message.text().is_empty());
    write(message, request);
    let edited = message.clone();
    state.stuck_options.retain(|(message, _)| *message != id);
    Ok(Body::of(edited))
}

pub fn callback(state: &mut State, id: u64, request: &Request) -> Reply {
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

pub fn follow_up(state: &mut State, id: u64, request: &Request) -> Reply {
    let interaction =
        state.interactions.get_mut(&id).filter(|it| it.callback.is_some()).ok_or(Refused::Code(404, 10015))?;
    match (interaction.channel, interaction.original) {
        // The first follow-up to a deferred reply fills it in, and is as private as it was.
        (channel, Some(original)) if std::mem::take(&mut interaction.thinking) => {
            on_message(state, channel, original, request)
        }
        (channel, _) => post(state, channel, request, Some(id)).map(Body::of),
    }
}
