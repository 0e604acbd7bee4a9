//! Slow work that a render loop can wait for without waiting.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
};

/// A function running on a thread of its own. Dropping the task drops its result.
pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || sender.send(work()));
        Self(receiver)
    }

    /// The result, once, when it is ready.
    pub(crate) fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
