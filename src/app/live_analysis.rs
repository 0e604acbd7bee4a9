//! Live analysis of one position at a time: what is asked for, and what has been found.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Sender, channel},
    },
    thread::JoinHandle,
};

use super::{
    Shared,
    inbox::{Inbox, Waker},
    live_search::{Answer, LiveLine, LiveRequest, Question, Searcher},
    surroundings::{join, spawn},
};
use crate::engine::EngineError;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveView {
    pub(crate) request: Shared<LiveRequest>,
    /// An outside engine's own name.
    pub(crate) name: Option<String>,
    pub(crate) depth: Option<u8>,
    /// The best first.
    pub(crate) lines: Shared<Vec<LiveLine>>,
    pub(crate) is_complete: bool,
    pub(crate) failure: Option<Shared<EngineError>>,
}

impl LiveView {
    fn nothing_yet(request: Shared<LiveRequest>) -> Self {
        let lines = Shared::new(Vec::new());
        Self { request, name: None, depth: None, lines, is_complete: false, failure: None }
    }
}

pub(super) struct LiveAnalysis {
    threads: usize,
    view: Option<LiveView>,
    /// It comes before `worker`, so that it is stopped before that is waited for.
    asked: Option<Asked>,
    worker: Option<Worker>,
}

/// Dropping it ends the search.
struct Asked {
    is_brief: bool,
    stop: Arc<AtomicBool>,
    answers: Inbox<Answer>,
}

/// Dropping it ends any outside engine.
struct Worker {
    questions: Option<Sender<Question>>,
    thread: Option<JoinHandle<()>>,
}

impl LiveAnalysis {
    /// Unless `threads` says otherwise, one core is left to the window.
    pub(super) fn new(threads: Option<usize>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads: threads.unwrap_or(cores - 1), view: None, asked: None, worker: None }
    }

    pub(super) fn ask(&mut self, request: Option<LiveRequest>) {
        self.asked = None;
        self.view = request.map(|request| LiveView::nothing_yet(Shared::new(request)));
    }

    /// While a review needs the processor, each position gets only a moment.
    pub(super) fn advance(&mut self, waker: &Waker, is_allowed: bool, is_reviewing: bool) {
        let Some(view) = self.view.as_mut().filter(|_| is_allowed) else { return self.rest() };
        if self
            .asked
            .take_if(|asked| asked.is_brief && !is_reviewing && view.failure.is_none())
            .is_some()
        {
            view.is_complete = false;
        }
        let asked = self.asked.get_or_insert_with(|| {
            let worker = self.worker.get_or_insert_with(|| Worker::start(self.threads));
            worker.ask(waker, view, is_reviewing)
        });
        while let Some(answer) = asked.answers.take() {
            match answer {
                Answer::Name(name) => view.name = Some(name),
                Answer::Found { depth, lines } => {
                    view.depth = depth;
                    view.lines = Shared::new(lines);
                }
                Answer::Ended => view.is_complete = !asked.is_brief,
                Answer::Failed(error) => view.failure = Some(Shared::new(error)),
            }
        }
    }

    /// Ends the search and any engine, and forgets what they found.
    fn rest(&mut self) {
        if self.asked.take().is_some() {
            self.view = self.view.take().map(|view| LiveView::nothing_yet(view.request));
        }
        self.worker = None;
    }

    pub(super) fn view(&self) -> Option<LiveView> {
        self.view.clone()
    }
}

impl Worker {
    fn start(threads: usize) -> Self {
        let (questions, queue) = channel();
        let thread = spawn("live analysis", move || Searcher::new(threads).run(&queue));
        Self { questions: Some(questions), thread: Some(thread) }
    }

    fn ask(&self, waker: &Waker, view: &LiveView, is_brief: bool) -> Asked {
        let ((poster, answers), stop) = (waker.inbox(), Arc::new(AtomicBool::new(false)));
        let question = Question {
            request: (*view.request).clone(),
            is_brief,
            is_asked_again: !view.lines.is_empty(),
            stop: Arc::clone(&stop),
            answers: poster,
        };
        if self.questions.as_ref().is_some_and(|questions| questions.send(question).is_err()) {
            tracing::error!("the thread of live analysis has ended");
        }
        Asked { is_brief, stop, answers }
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.questions = None;
        // Waiting ends an engine before this program exits.
        if let Some(thread) = self.thread.take() {
            join(thread);
        }
    }
}
