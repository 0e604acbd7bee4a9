//! A running engine as lines in and lines out. Nothing that it does can block the caller.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, ChildStdin},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    EngineError, Program, Transcript,
    error::Death,
    launch::Launched,
    lines::{MAX_LINE_BYTES, QUEUED_LINES, TooLong, decode},
    transcript::Stream,
    tree::Tree,
};
use crate::{named_thread, rules::clean_text};

/// Lines that an engine may write between one request and its answer.
const MAX_CHATTER: usize = 100_000;
/// Enough for a whole game sent to a QTP engine at once.
const QUEUED_REQUESTS: usize = 8_192;
const TIME_TO_EXIT: Duration = Duration::from_millis(200);
/// How long a program that has closed its output gets to finish saying why.
const TIME_TO_DIE: Duration = Duration::from_secs(1);

pub(super) struct Process {
    child: Child,
    /// `None` once the program and all that it started are ended.
    tree: Option<Tree>,
    /// `None` once the program's input is closed.
    requests: Option<SyncSender<String>>,
    lines: Receiver<Result<String, TooLong>>,
    lines_since_request: usize,
    unended_output: Unended,
    transcript: Transcript,
    error_reader: JoinHandle<()>,
}

impl Process {
    /// Starts a program, and gives its file's name too.
    pub(super) fn start(
        program: &Program,
        transcript: Transcript,
    ) -> Result<(Self, String), EngineError> {
        let Launched { child, tree, name } = program.launch()?;
        // Its arguments may hold a secret.
        tracing::info!(program = name, id = child.id(), "engine started");
        match Self::attach(child, tree, transcript) {
            Ok(process) => Ok((process, name)),
            Err(source) => Err(EngineError::Start { program: name, source }),
        }
    }

    /// Gives each of the program's three streams a thread.
    fn attach(mut child: Child, tree: Tree, transcript: Transcript) -> io::Result<Self> {
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(errors)) = streams else {
            unreachable!("`launch` pipes all three streams")
        };

        let (requests, queue) = sync_channel(QUEUED_REQUESTS);
        named_thread::spawn("engine input", move || write_requests(input, &queue))?;

        let (sender, lines) = sync_channel(QUEUED_LINES);
        let unended_output = Unended::default();
        let (unended, kept) = (unended_output.clone(), transcript.clone());
        named_thread::spawn("engine output", move || {
            let mut is_wanted = true;
            read_lines(output, &unended, |line, is_cut| {
                kept.add(Stream::Output, line);
                let line = if is_cut { Err(TooLong) } else { Ok(line.trim_start().to_owned()) };
                is_wanted = is_wanted && sender.send(line).is_ok();
            });
        })?;

        let kept = transcript.clone();
        let error_reader = named_thread::spawn("engine errors", move || {
            read_lines(errors, &Unended::default(), |line, _| kept.add(Stream::Errors, line));
        })?;

        Ok(Self {
            child,
            tree: Some(tree),
            requests: Some(requests),
            lines,
            lines_since_request: 0,
            unended_output,
            transcript,
            error_reader,
        })
    }

    /// Queues a line. An engine that does not read is found out when its answer fails to come.
    pub(super) fn send(&mut self, line: &str) {
        let Some(requests) = &self.requests else { return };
        self.lines_since_request = 0;
        self.transcript.add(Stream::Input, line);
        if let Err(error) = requests.try_send(format!("{line}\n")) {
            tracing::debug!(id = self.child.id(), %error, "the engine takes no more input");
        }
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

    /// What it has written since its last line break.
    pub(super) fn unended_output(&self) -> String {
        decode(&self.unended_output.bytes())
    }

    fn cause_of_death(&mut self) -> Death {
        self.wait_for_exit(TIME_TO_DIE);
        let errors = self.transcript.errors();
        let last = errors.iter().rfind(|line| !line.trim().is_empty());
        Death {
            status: self.child.try_wait().unwrap_or_default(),
            last_words: last.map(|line| clean_text(line, 200)),
        }
    }

    /// Waits until the program has exited and all of its standard error is read.
    fn wait_for_exit(&mut self, patience: Duration) {
        let started = Instant::now();
        while started.elapsed() < patience {
            if self.error_reader.is_finished() && matches!(self.child.try_wait(), Ok(Some(_))) {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        // Closing its input ends a program that reads to the end and does not know `quit`.
        self.requests = None;
        self.wait_for_exit(TIME_TO_EXIT);
        self.tree = None;
        // The program itself may have left its tree.
        match self.child.kill().and_then(|()| self.child.wait()) {
            Ok(status) => tracing::info!(id = self.child.id(), %status, "engine ended"),
            Err(error) => tracing::warn!(id = self.child.id(), %error, "cannot end an engine"),
        }
        // Its last words belong in the transcript.
        self.wait_for_exit(TIME_TO_EXIT);
    }
}

fn write_requests(mut input: ChildStdin, queue: &Receiver<String>) {
    for line in queue {
        if let Err(error) = input.write_all(line.as_bytes()) {
            tracing::debug!(%error, "an engine closed its input");
            return;
        }
    }
}

/// The start of a line whose end has not come, where another thread can see it.
#[derive(Clone, Default)]
struct Unended(Arc<Mutex<Vec<u8>>>);

impl Unended {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives `take` each line of a stream, and whether it had to be cut for its length.
fn read_lines(stream: impl Read, unended: &Unended, mut take: impl FnMut(&str, bool)) {
    let mut stream = BufReader::new(stream);
    loop {
        let arrived = match stream.fill_buf() {
            Ok([]) => break,
            Ok(arrived) => arrived,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => {
                tracing::warn!(%error, "cannot read from an engine");
                break;
            }
        };
        let line_break = arrived.iter().position(|&byte| byte == b'\n');
        let text = &arrived[..line_break.unwrap_or(arrived.len())];
        let used = text.len() + usize::from(line_break.is_some());
        let mut bytes = unended.bytes();
        bytes.extend_from_slice(text);
        let is_cut = bytes.len() > MAX_LINE_BYTES;
        if line_break.is_some() || is_cut {
            let line = decode(&bytes);
            bytes.clear();
            drop(bytes);
            take(&line, is_cut);
        }
        stream.consume(used);
    }
    let last = decode(&unended.bytes());
    if !last.is_empty() {
        take(&last, false);
    }
}
