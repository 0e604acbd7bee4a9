//! Hints, reviews and live analysis, worked out in the background while they are allowed.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use super::{
    AnalysisView, Findings, Shared,
    inbox::{Inbox, Waker},
    learn::{Question, Ruling},
    live_analysis::LiveAnalysis,
    live_search::LiveRequest,
    study::Try,
    surroundings::{Surroundings, spawn},
};
use crate::{
    ai::{self, Advice, Judgement, Limits, Reviewer, Verdict},
    rules::Game,
};

const HINT_TIME: Duration = Duration::from_millis(500);

/// Told of all that has been found so far, and of the share of the work that is done.
type Report<'a, T> = &'a mut (dyn FnMut(Vec<T>, f32) + Send);
/// A search, which reports until it ends or is told to stop.
type Work<T> = Arc<dyn Fn(&Game, &AtomicBool, Report<T>) + Send + Sync>;

pub(super) struct Analysis {
    is_allowed: bool,
    review_limits: Option<Limits>,
    /// It outlives a request, so that a game that grows by a move is not searched anew.
    reviewer: Arc<Mutex<Reviewer>>,
    advice: Option<Request<Advice>>,
    review: Option<Request<Judgement>>,
    tried: Option<Request<Verdict>>,
    ruling: Option<Request<(Question, Ruling)>>,
    live: LiveAnalysis,
}

impl Analysis {
    pub(super) fn new(around: &Surroundings) -> Self {
        let (review_limits, threads) = (around.config.review_limits, around.config.threads);
        Self {
            is_allowed: true,
            review_limits,
            reviewer: Arc::new(Reviewer::new(review_limits, threads).into()),
            advice: None,
            review: None,
            tried: None,
            ruling: None,
            live: LiveAnalysis::new(threads),
        }
    }

    pub(super) fn ask_for_advice(&mut self, game: Option<Game>) {
        let work: Work<Advice> = Arc::new(|game, stop, report| {
            report(Vec::from_iter(ai::advise(game, &Limits::movetime(HINT_TIME), stop)), 1.0);
        });
        self.advice = game.map(|game| Request::new(game, work));
    }

    pub(super) fn ask_for_review(&mut self, game: Option<Game>) {
        let reviewer = Arc::clone(&self.reviewer);
        let work: Work<Judgement> = Arc::new(move |game, stop, report| {
            let mut reviewer = reviewer.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(judgements) = reviewer.review(game, stop, report) {
                report(judgements, 1.0);
            }
        });
        self.review = game.map(|game| Request::new(game, work));
    }

    pub(super) fn ask_about_try(&mut self, attempt: Option<Try>) {
        let Some(Try { game, best_chance }) = attempt else {
            self.tried = None;
            return;
        };
        let limits = self.limits_for_a_try(&game);
        let work: Work<Verdict> = Arc::new(move |game, stop, report| {
            report(Vec::from_iter(ai::judge_last_move(game, best_chance, &limits, stop)), 1.0);
        });
        self.tried = Some(Request::new(game, work));
    }

    pub(super) fn ask_referee(&mut self, question: Option<Question>) {
        let Some(question) = question else {
            self.ruling = None;
            return;
        };
        let (game, limits) = (question.game.clone(), self.limits_for_a_try(&question.game));
        let work: Work<(Question, Ruling)> = Arc::new(move |_, stop, report| {
            if let Some(ruling) = question.rule(&limits, stop) {
                report(vec![(question.clone(), ruling)], 1.0);
            }
        });
        self.ruling = Some(Request::new(game, work));
    }

    fn limits_for_a_try(&self, game: &Game) -> Limits {
        self.review_limits.unwrap_or(Limits::nodes(Reviewer::usual_nodes(game.settings())))
    }

    pub(super) fn ask_for_live(&mut self, request: Option<LiveRequest>) {
        self.live.ask(request);
    }

    /// Starts or stops the searches, and takes in what they have found.
    pub(super) fn advance(&mut self, waker: &Waker, is_allowed: bool) {
        self.is_allowed = is_allowed;
        if let Some(advice) = &mut self.advice {
            advice.advance(waker, is_allowed);
        }
        if let Some(review) = &mut self.review {
            review.advance(waker, is_allowed);
        }
        if let Some(tried) = &mut self.tried {
            tried.advance(waker, is_allowed);
        }
        if let Some(ruling) = &mut self.ruling {
            ruling.advance(waker, is_allowed);
        }
        let is_reviewing = self.review.as_ref().is_some_and(|it| !it.findings.is_complete);
        self.live.advance(waker, is_allowed, is_reviewing);
    }

    pub(super) fn view(&self) -> AnalysisView {
        AnalysisView {
            is_forbidden: !self.is_allowed,
            advice: self.advice.as_ref().map(|request| request.findings.clone()),
            review: self.review.as_ref().map(|request| request.findings.clone()),
            tried: self.tried.as_ref().map(|request| request.findings.clone()),
            ruling: self.ruling.as_ref().map(|request| request.findings.clone()),
            live: self.live.view(),
        }
    }
}

struct Request<T> {
    work: Work<T>,
    findings: Findings<T>,
    /// `None` until it is allowed.
    search: Option<RunningSearch<T>>,
}

enum News<T> {
    Found(Vec<T>, f32),
    Ended,
}

/// Dropping it ends the search.
struct RunningSearch<T> {
    news: Inbox<News<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Clone + Send + 'static> Request<T> {
    fn new(game: Game, work: Work<T>) -> Self {
        Self { work, findings: nothing_yet(Shared::new(game)), search: None }
    }

    fn advance(&mut self, waker: &Waker, is_allowed: bool) {
        if !is_allowed {
            if self.search.take().is_some() {
                self.findings = nothing_yet(self.findings.game.clone());
            }
            return;
        }
        let search = self
            .search
            .get_or_insert_with(|| RunningSearch::start(waker, &self.findings.game, &self.work));
        while let Some(news) = search.news.take() {
            match news {
                News::Found(found, progress) => {
                    self.findings.progress = progress;
                    self.findings.found = Shared::new(found);
                }
                News::Ended => self.findings.is_complete = true,
            }
        }
    }
}

fn nothing_yet<T>(game: Shared<Game>) -> Findings<T> {
    Findings { game, found: Shared::new(Vec::new()), progress: 0.0, is_complete: false }
}

impl<T: Send + 'static> RunningSearch<T> {
    fn start(waker: &Waker, game: &Shared<Game>, work: &Work<T>) -> Self {
        let (poster, news) = waker.inbox();
        let stop = Arc::new(AtomicBool::new(false));
        let (game, flag, work) = (game.clone(), Arc::clone(&stop), Arc::clone(work));
        spawn("analysis", move || {
            work(&game, &flag, &mut |found, progress| poster.post(News::Found(found, progress)));
            poster.post(News::Ended);
        });
        Self { news, stop }
    }
}

impl<T> Drop for RunningSearch<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::inbox::alarm,
        rules::{RuleSet, Settings},
    };

    #[test]
    fn a_search_is_stopped_as_soon_as_it_is_forbidden() {
        static HAS_STOPPED: AtomicBool = AtomicBool::new(false);
        fn endless(_: &Game, stop: &AtomicBool, _: Report<()>) {
            while !stop.load(Ordering::Relaxed) {
                std::thread::sleep(Duration::from_millis(1));
            }
            HAS_STOPPED.store(true, Ordering::Relaxed);
        }
        let (waker, _alarm) = alarm();
        let mut request =
            Request::new(Game::new(Settings::new(RuleSet::Classic)), Arc::new(endless));
        request.advance(&waker, true);
        request.advance(&waker, false);
        let has_stopped = (0..30_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            HAS_STOPPED.load(Ordering::Relaxed)
        });
        assert!(has_stopped);
    }
}
