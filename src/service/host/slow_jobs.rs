//! What is slow to make: pictures, chronicles and simulations. Each job has a thread of its own, so no move waits for it.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::core::language::Language;
use crate::service::request::error::{Error, Result};

pub struct SlowJobs {
    pub pictures: OneAtATime,
    pub chronicles: OneAtATime,
    pub simulations: OneAtATime,
    pub packs: OneAtATime,
    pub seals: OneAtATime,
    pub photographs: OneAtATime,
    /// Of photographs, each of which is held whole in memory.
    pub downloads: OneAtATime,
}

/// So that a crowd of jobs of one kind cannot take every core.
pub struct OneAtATime(Arc<Semaphore>);

impl SlowJobs {
    pub fn new() -> Self {
        let queue = || OneAtATime(Semaphore::new(1).into());
        Self {
            pictures: queue(),
            chronicles: queue(),
            simulations: queue(),
            packs: queue(),
            seals: queue(),
            photographs: queue(),
            downloads: queue(),
        }
    }
}

impl OneAtATime {
    pub async fn permit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.0).acquire_owned().await.ok()
    }

    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> Option<T> + Send + 'static) -> Result<T> {
        let permit = self.permit().await;
        let (done, outcome) = oneshot::channel();
        // A thread of its own, since it can never have its priority back.
        let language = Language::current();
        std::thread::spawn(move || {
            give_way_to_moves();
            // Whoever asked may have stopped waiting.
            let _ = done.send(language.speaks(job));
            drop(permit);
        });
        outcome.await.ok().flatten().ok_or_else(|| Error::Fault("a slow job failed".into()))
    }
}

/// Only on Linux does a thread have a priority of its own.
fn give_way_to_moves() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
