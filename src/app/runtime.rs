//! The app's own thread.

use std::{
    sync::{
        Arc,
        mpsc::{Sender, channel},
    },
    thread::{self, JoinHandle},
};

use super::{Command, Config, mailbox::Mailbox};

pub(super) enum Input {
    Command(Command),
    Quit,
}

pub(super) fn spawn(_config: Config, _mailbox: Arc<Mailbox>) -> (Sender<Input>, JoinHandle<()>) {
    let (inputs, queue) = channel();
    (inputs, thread::spawn(move || while let Ok(Input::Command(_)) = queue.recv() {}))
}
