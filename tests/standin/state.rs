//! Everything that the stand-in remembers.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::Message;

/// Ids are as long as Discord's, and interactions count apart from the rest, so that dice repeat from run to run.
const FIRST_INTERACTION: u64 = 1_400_000_000_000_000_000;
const FIRST_ID: u64 = 1_500_000_000_000_000_000;

pub struct Channel {
    pub server: u64,
    pub kind: u8,
    pub parent: Option<u64>,
    pub name: String,
    pub archived: bool,
    pub locked: bool,
    /// What `app_permissions` says here.
    pub permissions: u64,
    pub messages: Vec<Message>,
    /// False in a private thread in which nobody has mentioned the bot.
    pub has_the_bot: bool,
    /// When its present allowance of messages began, and how many it has taken.
    pub allowance: Option<(Instant, usize)>,
}

pub struct Interaction {
    pub event: String,
    /// 2 a command, 3 a press, 4 autocomplete, 5 a form.
    pub kind: u8,
    pub user: u64,
    pub channel: u64,
    pub pressed: Option<u64>,
    pub sent: Instant,
    pub callback: Option<(u8, Duration)>,
    /// A form, or autocomplete's choices.
    pub data: Value,
    pub original: Option<u64>,
    pub thinking: bool,
    pub removed_its_message: bool,
    pub replies: Vec<u64>,
    /// The bot's log says that it has finished with it.
    pub handled: bool,
}

#[derive(Clone)]
pub struct Request {
    pub method: String,
    /// Without `/api/v10`.
    pub path: String,
    pub query: String,
    pub body: Value,
    pub file: Option<(String, Vec<u8>)>,
    /// The files that its embeds show, which Discord does not list as attachments.
    pub pictures: Vec<(String, Vec<u8>)>,
    /// It edits a message that only one person sees.
    pub edits_in_private: bool,
}

impl Request {
    pub fn is_exempt(&self) -> bool {
        self.path.starts_with("/interactions/") || self.path.starts_with("/webhooks/")
    }

    pub fn message(&self) -> &Value {
        if self.path.ends_with("/callback") { &self.body["data"] } else { &self.body }
    }

    /// Whether it sends or edits a message that everyone sees.
    pub fn is_public_message(&self) -> bool {
        self.message()["content"].is_string()
            && self.message()["flags"].as_u64().unwrap_or(0) & 64 == 0
            && !self.edits_in_private
    }
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u32),
    /// A 429 for this many seconds: of the route, of all routes, or from Cloudflare with no JSON.
    Limit(f64),
    GlobalLimit(f64),
    BareLimit(f64),
    /// A 403 from Cloudflare, with no JSON.
    Blocked(f64),
    /// It is carried out, and the reply is lost.
    LoseReply,
    /// It is carried out, and the reply comes late.
    Delay(Duration),
    /// It arrives late, as on a slow uplink.
    Late(Duration),
}

pub enum Outgoing {
    Event(&'static str, String),
    /// With this code, or with none.
    Close(Option<u16>),
}

type Injector = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct State {
    pub address: String,
    /// How the bot reaches it, which is how a link to an attachment begins.
    pub origin: String,
    pub channels: BTreeMap<u64, Channel>,
    pub interactions: HashMap<u64, Interaction>,
    /// By server; 0 for the global ones.
    pub commands: BTreeMap<u64, Value>,
    pub registrations: usize,
    pub emojis: Vec<(String, u64)>,
    pub uploads: HashMap<u64, Vec<u8>>,
    pub breaches: Vec<String>,
    pub fault: Option<Injector>,
    /// When each request came that counts toward the global limit, and what it was.
    pub counted: Vec<(Instant, String)>,
    pub requests: usize,
    pub shards: u64,
    /// The servers that the gateway announces.
    pub servers: Vec<u64>,
    pub sessions: BTreeMap<u64, UnboundedSender<Outgoing>>,
    pub identifies: usize,
    pub identifies_left: usize,
    pub resumes: usize,
    pub resumes_to_refuse: usize,
    pub close_on_identify: Option<u16>,
    /// How often the bot has closed its connection in good order.
    pub goodbyes: usize,
    /// The application's Interactions Endpoint URL.
    pub endpoint: Option<String>,
    pub log: Vec<String>,
    /// So many messages in so long, in each channel.
    pub thread_limit: Option<(usize, Duration)>,
    /// How many messages met that limit.
    pub limited: usize,
    pub not_invited_to: Option<u64>,
    pub nonces_last: Duration,
    pub largest_file: usize,
    pub nicknames: HashMap<u64, String>,
    /// Lists whose last choice still shows, so that choosing it again sends nothing: by message, with the option.
    pub stuck_options: Vec<(u64, String)>,
    /// For benchmarks: only the last few messages of each channel are kept, and their sizes and replies go unchecked.
    pub forgetful: bool,
    /// Those of the people whose app is not in English.
    pub locales: HashMap<u64, &'static str>,
    ids: u64,
    interaction_ids: u64,
}

impl State {
    pub fn new_id(&mut self) -> u64 {
        self.ids += 1;
        FIRST_ID + self.ids
    }

    pub fn new_interaction_id(&mut self) -> u64 {
        self.interaction_ids += 1;
        FIRST_INTERACTION + self.interaction_ids
    }

    /// Moves past every id that a saved database may hold.
    pub fn skip_ids(&mut self) {
        self.ids += 1 << 32;
        self.interaction_ids += 1 << 32;
    }

    pub fn add_channel(&mut self, id: u64, server: u64, kind: u8, parent: Option<u64>) {
        // Every permission but Administrator.
        let permissions =
            parent.and_then(|parent| self.channels.get(&parent)).map_or((1 << 41) - 9, |parent| parent.permissions);
        let name = format!("channel-{id}");
        let messages = Vec::new();
        self.channels.insert(
            id,
            Channel {
                server,
                kind,
                parent,
                name,
                archived: false,
                locked: false,
                permissions,
                messages,
                has_the_bot: true,
                allowance: None,
            },
        );
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let mut json = json!({"id": id.to_string(), "guild_id": channel.server.to_string(), "type": channel.kind, "name": channel.name});
        if let Some(parent) = channel.parent {
            json["parent_id"] = json!(parent.to_string());
            json["thread_metadata"] = json!({"archived": channel.archived, "locked": channel.locked, "auto_archive_duration": 10080,
                "archive_timestamp": "2026-01-01T00:00:00Z"});
            (json["owner_id"], json["message_count"], json["member_count"]) = (json!("900"), json!(1), json!(1));
        }
        json
    }

    pub fn public(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.channels
            .get(&channel)
            .into_iter()
            .flat_map(|channel| &channel.messages)
            .filter(|message| message.private_to.is_none())
    }

    /// The lowest message that has a game's controls.
    pub fn card(&self, channel: u64) -> Option<&Message> {
        self.public(channel).rfind(|message| message.is_card())
    }

    pub fn find(&mut self, channel: u64, id: u64) -> Option<&mut Message> {
        self.channels.get_mut(&channel)?.messages.iter_mut().rfind(|message| message.id == id)
    }

    /// Sends an event on the shard that holds the server. It is lost if that shard is not connected.
    pub fn dispatch(&self, server: u64, name: &'static str, event: impl ToString) {
        if let Some(session) = self.sessions.get(&((server >> 22) % self.shards)) {
            let _ = session.send(Outgoing::Event(name, event.to_string()));
        }
    }

    /// A person's message, which the bot is not told of.
    pub fn chat(&mut self, channel: u64, person: u64, words: &str) -> u64 {
        let id = self.new_id();
        let message = Message { id, channel, content: words.into(), author: Some(person), ..Message::default() };
        self.channel(channel).messages.push(message);
        id
    }

    pub fn drop_connections(&mut self, code: impl Into<Option<u16>>) {
        let code = code.into();
        for session in std::mem::take(&mut self.sessions).into_values() {
            let _ = session.send(Outgoing::Close(code));
        }
    }

    pub fn set_locked(&mut self, thread: u64, locked: bool) {
        self.channel(thread).locked = locked;
        self.dispatch(self.channels[&thread].server, "THREAD_UPDATE", self.channel_json(thread));
    }
}
