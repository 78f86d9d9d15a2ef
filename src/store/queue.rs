//! Jobs that arrive together are done together. Each call to SQLite wakes its thread, which costs more than most SQL.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Error, Result};

const LARGEST_BATCH: usize = 64;
/// A batch of this many shows that more are coming.
const BUSY: usize = 3;

pub(super) trait Worker: Send + 'static {
    type Job: Send;
    type Outcome: Send;
    /// From the start of one batch to the start of the next, so that it can fill.
    const GAP_WHEN_BUSY: Duration = Duration::ZERO;

    /// An outcome for each job, in order; or one error for them all.
    fn work(&mut self, jobs: Vec<Self::Job>) -> impl Future<Output = Result<Vec<Result<Self::Outcome>>>> + Send;
}

type Waiting<W> = (<W as Worker>::Job, oneshot::Sender<Result<<W as Worker>::Outcome>>);

pub(super) struct Queue<W: Worker>(mpsc::UnboundedSender<Waiting<W>>);

impl<W: Worker> Queue<W> {
    pub fn start(mut worker: W) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel::<Waiting<W>>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let began = Instant::now();
                let busy = batch.len() >= BUSY;
                let (jobs, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let outcomes = match worker.work(jobs).await {
                    Ok(outcomes) => outcomes,
                    Err(error) => replies.iter().map(|_| Err(error.clone())).collect(),
                };
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    // Whoever stopped waiting finds the outcome in the database.
                    let _ = reply.send(outcome);
                }
                if busy && !W::GAP_WHEN_BUSY.is_zero() {
                    sleep_until(began + W::GAP_WHEN_BUSY).await;
                }
            }
        });
        Self(queue)
    }

    pub async fn push(&self, job: W::Job) -> Result<W::Outcome> {
        let (reply, outcome) = oneshot::channel();
        let stopped = || Error::Failed("the database's queue has stopped".into());
        self.0.send((job, reply)).map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}
