//! The signal to stop.

#[cfg(unix)]
pub async fn asked_to_stop() {
    use tokio::signal::unix::{SignalKind, signal};
    // With a handler, a file-size limit is a failed write like a full disk, and not the end of the process.
    const SIGXFSZ: i32 = 25;
    let _too_large = signal(SignalKind::from_raw(SIGXFSZ));
    let terminated = async { signal(SignalKind::terminate()).ok()?.recv().await };
    tokio::select! {
        Some(()) = terminated => {}
        _ = tokio::signal::ctrl_c() => {}
    }
}

#[cfg(not(unix))]
pub async fn asked_to_stop() {
    let _ = tokio::signal::ctrl_c().await;
}
