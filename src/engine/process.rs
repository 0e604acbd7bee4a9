//! A running engine as lines in and lines out. Nothing that it does can block the caller.

use std::{
    io::{BufReader, Write},
    process::Child,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    EngineError,
    launch::launch,
    lines::{TooLong, read_in_background, read_line},
};
use crate::rules::clean_text;

/// Lines that an engine may write between one request and its answer.
const MAX_CHATTER: usize = 100_000;
/// Enough for a whole game sent to a QTP engine at once.
const QUEUED_REQUESTS: usize = 8_192;
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    requests: SyncSender<String>,
    lines: Receiver<Result<String, TooLong>>,
    lines_since_request: usize,
    /// The last line on standard error, which usually says why a program died.
    complaint: Arc<Mutex<String>>,
    listener: JoinHandle<()>,
}

impl Process {
    /// Starts a program, and gives its file's name too.
    pub(super) fn start(command: &str) -> Result<(Self, String), EngineError> {
        let (mut child, name) = launch(command)?;
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut input), Some(output), Some(errors)) = streams else {
            unreachable!("`launch` pipes all three streams")
        };
        let (requests, queue) = sync_channel::<String>(QUEUED_REQUESTS);
        thread::spawn(move || queue.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let complaint = Arc::new(Mutex::new(String::new()));
        let (shared, mut errors) = (Arc::clone(&complaint), BufReader::new(errors));
        let listener = thread::spawn(move || {
            for line in std::iter::from_fn(|| read_line(&mut errors)).flatten() {
                if let (false, Ok(mut last)) = (line.is_empty(), shared.lock()) {
                    *last = clean_text(&line, 200);
                }
            }
        });
        let lines = read_in_background(BufReader::new(output));
        Ok((Self { child, requests, lines, lines_since_request: 0, complaint, listener }, name))
    }

    /// Queues a line. An engine that does not read is found out when its answer fails to come.
    pub(super) fn send(&mut self, line: &str) {
        self.lines_since_request = 0;
        let _ = self.requests.try_send(format!("{line}\n"));
    }

    /// The next line, if one comes in time.
    pub(super) fn receive(&mut self, wait: Duration) -> Result<Option<String>, EngineError> {
        match self.lines.recv_timeout(wait) {
            Ok(Ok(_)) if self.lines_since_request >= MAX_CHATTER => {
                Err(EngineError::Flooded("it wrote 100,000 lines without an answer"))
            }
            Ok(Ok(line)) => {
                self.lines_since_request += 1;
                Ok(Some(line))
            }
            Ok(Err(TooLong)) => Err(EngineError::Flooded("it wrote a line of more than 64 KiB")),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Crashed(self.cause_of_death())),
        }
    }

    fn cause_of_death(&mut self) -> String {
        self.wait_for_exit(5 * TIME_TO_EXIT);
        let end = match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended ({status})"),
            _ => "it closed its output".to_owned(),
        };
        match self.complaint.lock() {
            Ok(last) if !last.is_empty() => format!("{end}, saying \"{last}\""),
            _ => end,
        }
    }

    fn wait_for_exit(&mut self, patience: Duration) {
        let started = Instant::now();
        while started.elapsed() < patience
            && !(self.listener.is_finished() && matches!(self.child.try_wait(), Ok(Some(_))))
        {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        // Closing its input ends a program that reads to the end and does not know `quit`.
        self.requests = sync_channel(0).0;
        self.wait_for_exit(TIME_TO_EXIT);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
