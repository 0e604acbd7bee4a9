//! What every part of the app may read: the configuration, the time, and the way to send news.

use std::{
    thread::JoinHandle,
    time::{Duration, Instant, SystemTime},
};

use super::{Config, inbox::Waker};
use crate::named_thread;

pub(super) struct Surroundings {
    pub(super) config: Config,
    pub(super) waker: Waker,
    /// One moment on both clocks. Time then runs by the steady one.
    started: Instant,
    started_ms: u64,
}

impl Surroundings {
    pub(super) fn new(config: Config, waker: Waker) -> Self {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { config, waker, started: Instant::now(), started_ms: since_1970.as_millis() as u64 }
    }

    /// Milliseconds since 1970.
    pub(super) fn now(&self) -> u64 {
        self.started_ms + self.started.elapsed().as_millis() as u64
    }

    pub(super) fn instant(&self, at_ms: u64) -> Instant {
        self.started + Duration::from_millis(at_ms.saturating_sub(self.started_ms))
    }
}

/// Starts a thread with a name for the log. Like `thread::spawn`, it panics if the system has none.
pub(super) fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    named_thread::spawn(name, work).expect("a thread can be started")
}

/// Waits for a thread to end.
pub(super) fn join(thread: JoinHandle<()>) {
    let name = thread.thread().name().unwrap_or_default().to_owned();
    if thread.join().is_err() {
        tracing::error!(name, "a thread ended in a panic");
    }
}
