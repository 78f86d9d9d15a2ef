//! A stand-in for Discord on loopback: a gateway and a REST server that the real binary connects to.
//! It keeps threads, messages and interactions as state, and notes every breach of Discord's rules.

mod gateway;
mod limits;
mod message;
mod openapi;
mod optional;
mod player;
mod posting;
mod process;
mod rest;
mod state;
mod tls;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use gateway::server_json;
pub use message::{Control, Message};
pub use optional::variable_for;
pub use player::{Form, Player, Response};
pub use process::{Process, TOKEN};
pub use state::{Fault, Request, State};

pub const APPLICATION: u64 = 900;
pub const SERVER: u64 = 1 << 22;
/// A text channel of `SERVER`.
pub const CHANNEL: u64 = 500;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.notify_all();
        result
    }

    pub fn wait_for<T>(&self, limit: Duration, mut found: impl FnMut(&mut State) -> Option<T>) -> Option<T> {
        let mut state = self.state();
        let deadline = Instant::now() + limit;
        loop {
            if let Some(found) = found(&mut state) {
                return Some(found);
            }
            let left = deadline.checked_duration_since(Instant::now())?;
            state = self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, found: impl FnMut(&mut State) -> Option<T>) -> T {
        self.wait_for(PATIENCE, found).unwrap_or_else(|| panic!("waited in vain for {what}"))
    }
}

pub struct Discord {
    shared: Arc<Shared>,
    pub url: String,
    runtime: Option<tokio::runtime::Runtime>,
}

impl std::ops::Deref for Discord {
    type Target = Arc<Shared>;
    fn deref(&self) -> &Arc<Shared> {
        &self.shared
    }
}

impl Discord {
    pub fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let shared = Arc::<Shared>::default();
        shared.change(|state| {
            state.address = address.to_string();
            state.origin = format!("http://{address}");
            state.shards = 1;
            state.identifies_left = 1000;
            state.nonces_last = Duration::from_secs(120);
            state.largest_file = 10 << 20;
            state.add_channel(CHANNEL, SERVER, 0, None);
        });
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        let app = router(&shared);
        runtime.spawn(async { axum::serve(listener, app).await });
        Self { shared, url: format!("http://{address}"), runtime: Some(runtime) }
    }

    pub fn player(&self, id: u64) -> Player {
        Player::new(&self.shared, id)
    }

    /// Lets `fault` decide what becomes of each request.
    pub fn inject(&self, fault: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.state().fault = Some(Box::new(fault));
    }

    pub fn chat(&self, channel: u64, person: u64, words: &str) {
        self.state().chat(channel, person, words);
    }

    pub fn heal(&self) {
        self.state().fault = None;
    }

    /// What everyone can see in a channel, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        self.state().public(channel).cloned().collect()
    }

    #[track_caller]
    pub fn card(&self, channel: u64) -> Message {
        self.state().card(channel).expect("the thread has no card").clone()
    }

    pub fn transcript(&self, channel: u64) -> String {
        self.messages(channel).iter().map(Message::to_string).collect::<Vec<_>>().join("\n───\n")
    }

    pub fn newest_thread(&self) -> u64 {
        *self.state().channels.iter().rfind(|(_, channel)| channel.parent.is_some()).expect("no thread was made").0
    }
}

fn router(shared: &Arc<Shared>) -> axum::Router {
    let gateway = axum::routing::get(gateway::connect);
    let routes = axum::Router::new().route("/ws", gateway.clone()).route("/ws/", gateway).fallback(rest::serve);
    routes.layer(axum::extract::DefaultBodyLimit::max(64 << 20)).with_state(Arc::clone(shared))
}

impl Drop for Discord {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
        let breaches = std::mem::take(&mut self.state().breaches);
        if std::thread::panicking() {
            eprintln!("breaches of Discord's rules: {breaches:#?}");
        } else {
            assert!(breaches.is_empty(), "the bot broke Discord's rules: {breaches:#?}");
        }
    }
}
