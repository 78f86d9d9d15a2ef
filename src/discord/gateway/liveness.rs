//! Whether the bot can still hear the gateway.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, OnlineStatus, ShardId, ShardManager};
use tokio::sync::Notify;
use tracing::field::Field;

use crate::core::refusal::plain;
use crate::discord::Allowance;
use crate::discord::bot::Bot;

/// serenity connects one shard every five seconds, and retries as often.
const LONGEST_DEAF: Duration = Duration::from_secs(180);
const PER_SHARD: Duration = Duration::from_secs(10);
const LONGEST_STUCK: Duration = Duration::from_secs(20);

static CLOSED_FOR_GOOD: Notify = Notify::const_new();

/// Discord forbids reconnecting after close codes 4010 to 4012. serenity does so anyway, and tells only its log.
pub struct FatalCloses;

impl<S: tracing::Subscriber> tracing_subscriber::Layer<S> for FatalCloses {
    fn on_event(&self, event: &tracing::Event<'_>, _: tracing_subscriber::layer::Context<'_, S>) {
        if event.metadata().target().starts_with("serenity::gateway") {
            event.record(&mut |_: &Field, message: &dyn std::fmt::Debug| {
                let message = format!("{message:?}");
                if ["InvalidShardData", "OverloadedShard", "close 4012"].iter().any(|sign| message.contains(sign)) {
                    CLOSED_FOR_GOOD.notify_one();
                }
            });
        }
    }
}

/// After close code 4003, or a close with no code, a shard's runner loops on its dead socket without ever yielding.
/// serenity's only sign of that is the line that it traces for each time round.
pub struct IdleLoops;

/// A shard that waits on a live socket goes round twice a second.
const MOST_IDLE_LOOPS: u32 = 20_000;
static IDLE_LOOPS: AtomicU32 = AtomicU32::new(0);
static SPINNING_SHARD: AtomicU32 = AtomicU32::new(0);
static IS_SPINNING: Notify = Notify::const_new();

impl IdleLoops {
    pub fn watches(line: &tracing::Metadata<'_>) -> bool {
        *line.level() == tracing::Level::TRACE && line.target() == "serenity::gateway::bridge::shard_runner"
    }

    /// For each event that is heard, and each second that passes.
    pub(super) fn start_again() {
        IDLE_LOOPS.store(0, Ordering::Relaxed);
    }
}

impl<S: tracing::Subscriber> tracing_subscriber::Layer<S> for IdleLoops {
    fn on_event(&self, event: &tracing::Event<'_>, _: tracing_subscriber::layer::Context<'_, S>) {
        if IDLE_LOOPS.fetch_add(1, Ordering::Relaxed) == MOST_IDLE_LOOPS {
            event.record(&mut |_: &Field, message: &dyn std::fmt::Debug| {
                // The shard's id is the first number in the line.
                let message = format!("{message:?}");
                if let Some(shard) = message.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok()) {
                    SPINNING_SHARD.store(shard, Ordering::Relaxed);
                    IS_SPINNING.notify_one();
                }
            });
        }
    }
}

/// Waits for a shard to spin, and ends its loop.
pub async fn stop_a_spinning_shard(shards: &ShardManager) -> ShardId {
    IS_SPINNING.notified().await;
    let shard = ShardId(SPINNING_SHARD.load(Ordering::Relaxed));
    // It gives up when it fails to send, as it must after a close. Asked to shut down, it would spin again, for a reply
    // that cannot come.
    if let Some(runner) = shards.runners.lock().await.get(&shard) {
        runner.runner_tx.shutdown_clean();
        runner.runner_tx.set_status(OnlineStatus::Online);
    }
    IdleLoops::start_again();
    shard
}

/// Runs for ever.
pub async fn reconnect_dead_shards(shards: &Arc<ShardManager>) -> String {
    loop {
        let shard = stop_a_spinning_shard(shards).await;
        tracing::warn!(shard = shard.0, "the gateway closed a shard's connection; connecting again");
        // Not awaited: it waits on a timer, and none fires while another shard spins.
        let shards = Arc::clone(shards);
        tokio::spawn(async move { shards.restart(shard).await });
    }
}

/// A shard can also spin where nothing can stop it, and no timer or signal is then heard. A thread of its own sees that.
pub fn exit_if_the_worker_sticks() {
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || {
        loop {
            let (answer, answered) = mpsc::channel();
            runtime.spawn(async move { answer.send(()) });
            if answered.recv_timeout(LONGEST_STUCK) == Err(RecvTimeoutError::Timeout) {
                tracing::error!(seconds = LONGEST_STUCK.as_secs(), "the bot is stuck, and is exiting");
                std::process::exit(1);
            }
            std::thread::sleep(Duration::from_secs(5));
        }
    });
}

pub async fn connected(shards: &ShardManager) -> u32 {
    shards.runners.lock().await.values().filter(|runner| runner.stage == ConnectionStage::Connected).count() as u32
}

impl Bot {
    /// Discord renews the allowance each day. False if it has not, or cannot say.
    async fn renew_identifies(&self) -> bool {
        let Some(renewed) = Allowance::ask(&self.api).await.ok().filter(Allowance::is_ample) else { return false };
        self.identifies_to_spare.store(renewed.identifies_to_spare().into(), Ordering::Relaxed);
        true
    }

    /// Returns why the process must end: it is better dead, and restarted, than alive and deaf.
    pub async fn guard_liveness(&self, shards: &ShardManager) -> String {
        let mut last_whole = Instant::now();
        while tokio::time::timeout(Duration::from_secs(1), CLOSED_FOR_GOOD.notified()).await.is_err() {
            IdleLoops::start_again();
            if connected(shards).await == self.shards() {
                last_whole = Instant::now();
            }
            if last_whole.elapsed() > LONGEST_DEAF + PER_SHARD * self.shards() {
                return plain!(gateway_deaf);
            }
            if self.identifies_to_spare.load(Ordering::Relaxed) < 0 && !self.renew_identifies().await {
                return plain!(gateway_flapping);
            }
        }
        plain!(gateway_closed_for_good)
    }
}
