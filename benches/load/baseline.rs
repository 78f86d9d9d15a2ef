//! Two bots with Pagoda's traffic and no game: one in discord.py, and one in serenity and sqlx as the floor.
//!
//! Each reads the same events, sends a real card, post and seal of Pagoda's, and commits a real snapshot once a move.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use serenity::all::{ClientBuilder, Context, CreateAttachment, EventHandler, GatewayIntents, HttpBuilder, Interaction};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{AssertSqlSafe, SqlitePool};

use crate::standin::Message;

/// The argument that makes this benchmark's own binary be the floor.
pub const BE_THE_FLOOR: &str = "be-the-floor";
/// Twenty moves of a solo climb. Each opens a form and then posts its words, or posts a line at once, or edits its card.
const MOVES: &str = "fefefeeefefefepefefe";
const SILENT: u32 = 1 << 12;

pub fn floor() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(BE_THE_FLOOR);
    command
}

pub fn python() -> Command {
    let mut command = Command::new(std::env::var_os("PAGODA_PYTHON").unwrap_or("python3".into()));
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/baseline.py"));
    command
}

/// What both read from `traffic.json`.
pub fn traffic(card: &Message, post: &Message, snapshot_length: usize) -> Value {
    let (picture_name, picture) = &post.pictures[0];
    let mentions = json!({"parse": []});
    json!({
        "moves": MOVES,
        "card": {"content": card.content, "components": *card.components, "allowed_mentions": mentions, "flags": SILENT},
        "post": {"embeds": post.embeds, "attachments": [{"id": 0, "filename": picture_name}], "allowed_mentions": mentions, "flags": SILENT},
        "line": {"content": card.content, "allowed_mentions": mentions, "flags": SILENT},
        "picture_name": picture_name,
        "picture": picture,
        "snapshot": "x".repeat(snapshot_length),
        "schema": "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE games (id INTEGER PRIMARY KEY, version, snapshot)",
        "commit": "INSERT OR REPLACE INTO games VALUES (?, ?, ?)",
    })
}

struct Floor {
    traffic: Value,
    picture: CreateAttachment,
    presses: AtomicUsize,
    database: SqlitePool,
}

impl Floor {
    async fn answer(&self, Context { http, .. }: &Context, interaction: &Interaction) -> serenity::Result<()> {
        let (thread, kind) = match interaction {
            Interaction::Modal(form) => (form.channel_id, b'w'),
            Interaction::Component(press) => {
                (press.channel_id, MOVES.as_bytes()[self.presses.fetch_add(1, Ordering::Relaxed) % MOVES.len()])
            }
            _ => return Ok(()),
        };
        let respond = async |response: Value| {
            http.create_interaction_response(interaction.id(), interaction.token(), &response, Vec::new()).await
        };
        if kind == b'f' {
            let input = json!({"type": 4, "custom_id": "words", "label": "What happens?", "style": 2});
            return respond(json!({"type": 9, "data": {"custom_id": "form", "title": "A hit", "components": [{"type": 1, "components": [input]}]}})).await;
        }
        let [commit, snapshot] = ["commit", "snapshot"].map(|key| self.traffic[key].as_str().unwrap());
        let commit = sqlx::query(AssertSqlSafe(commit))
            .bind(thread.get().cast_signed())
            .bind(interaction.id().get().cast_signed());
        commit.bind(snapshot).execute(&self.database).await.unwrap();
        if kind == b'e' {
            return respond(json!({"type": 7, "data": self.traffic["card"]})).await;
        }
        respond(json!({"type": 6})).await?;
        let (files, post) = if kind == b'w' { (vec![self.picture.clone()], "post") } else { (Vec::new(), "line") };
        http.send_message(thread, files, &self.traffic[post]).await?;
        http.send_message(thread, Vec::new(), &self.traffic["card"]).await?;
        http.delete_original_interaction_response(interaction.token()).await
    }
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        self.answer(&context, &interaction).await.unwrap();
        eprint!("{}", &*format!("handled interaction={}\n", interaction.id()));
    }
}

/// It has Pagoda's runtime.
#[tokio::main(worker_threads = 1)]
pub async fn be_the_floor() {
    let [token, api] = ["DISCORD_TOKEN", "PAGODA_DISCORD_API"].map(|name| std::env::var(name).unwrap());
    let traffic: Value = serde_json::from_str(&std::fs::read_to_string("traffic.json").unwrap()).unwrap();
    let file = SqliteConnectOptions::new().filename("baseline.db").create_if_missing(true);
    let database =
        SqlitePoolOptions::new().max_connections(1).test_before_acquire(false).connect_with(file).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(traffic["schema"].as_str().unwrap())).execute(&database).await.unwrap();
    let bytes: Vec<u8> = serde_json::from_value(traffic["picture"].clone()).unwrap();
    let picture = CreateAttachment::bytes(bytes, traffic["picture_name"].as_str().unwrap());

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let http = HttpBuilder::new(token).client(client).proxy(api).ratelimiter_disabled(true).build();
    let floor = Floor { traffic, picture, presses: AtomicUsize::new(0), database };
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(floor).await.unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"), "loopback only");
    client.start().await.unwrap();
}
