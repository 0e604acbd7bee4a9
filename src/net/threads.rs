//! Each swarm runs on one thread, with a tokio runtime of its own.

use std::{io, thread::JoinHandle, time::Duration};

use tokio::time::{Interval, MissedTickBehavior};

use crate::named_thread;

/// A runtime whose end waits for nothing, not even for a helper that a silent router holds up.
pub(super) struct NetRuntime(Option<tokio::runtime::Runtime>);

impl NetRuntime {
    pub(super) fn new() -> io::Result<Self> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        Ok(Self(Some(builder.thread_name("router").enable_all().build()?)))
    }

    pub(super) fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.inner().block_on(work)
    }

    /// Makes something whose sockets and tasks belong to this runtime.
    pub(super) fn within<T>(&self, make: impl FnOnce() -> T) -> T {
        let _entered = self.inner().enter();
        make()
    }

    fn inner(&self) -> &tokio::runtime::Runtime {
        self.0.as_ref().expect("only `drop` takes the runtime")
    }
}

impl Drop for NetRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

pub(super) fn spawn<F: Future<Output = ()>>(
    name: &str,
    work: impl FnOnce() -> F + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let runtime = NetRuntime::new()?;
    named_thread::spawn(name, move || runtime.block_on(work()))
}

/// Ticks that do not catch up after the machine has slept.
pub(super) fn ticks(period: Duration) -> Interval {
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
