//! Hints and reviews, worked out in the background. Dropping one ends its search.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, TryRecvError, channel},
    },
    thread,
    time::Duration,
};

use crate::{
    ai::{self, Advice, Judgement, Limits},
    rules::Game,
};

const HINT_TIME: Duration = Duration::from_millis(500);
const REVIEW_TIME_A_TURN: Duration = Duration::from_millis(150);

/// A search whose findings arrive one by one.
pub(crate) struct Analysis<T> {
    found: Vec<T>,
    /// `None` once the search has ended.
    arriving: Option<Receiver<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Analysis<T> {
    fn start(work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T)) + Send + 'static) -> Self {
        let ((sender, arriving), stop) = (channel(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&stop);
        thread::spawn(move || work(&flag, &mut |finding| drop(sender.send(finding))));
        Self { found: Vec::new(), arriving: Some(arriving), stop }
    }

    /// Takes in what has arrived, and says whether more may come.
    pub(crate) fn poll(&mut self) -> bool {
        while let Some(arriving) = &self.arriving {
            match arriving.try_recv() {
                Ok(finding) => self.found.push(finding),
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => self.arriving = None,
            }
        }
        false
    }

    pub(crate) fn found(&self) -> &[T] {
        &self.found
    }
}

impl Analysis<Advice> {
    /// The best move and each player's chances. A finished game has neither.
    pub(crate) fn advice(game: Game) -> Self {
        let limits = Limits::movetime(HINT_TIME);
        Self::start(move |stop, report| {
            ai::advise(&game, &limits, stop).into_iter().for_each(report)
        })
    }
}

impl Analysis<Judgement> {
    /// A judgement of every turn, in order.
    pub(crate) fn review(game: Game) -> Self {
        let limits = Limits::movetime(REVIEW_TIME_A_TURN);
        Self::start(move |stop, report| ai::review(&game, &limits, stop, report))
    }
}

impl<T> Drop for Analysis<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::Verdict,
        rules::{RuleSet, Settings},
    };

    /// Both tokens are a step from winning, and Blue is to move.
    fn race() -> Game {
        Game::from_text(Settings::new(RuleSet::Classic), "/ / a8 i2 / 0 0 / 1").unwrap()
    }

    fn finish<T: Send + 'static>(mut analysis: Analysis<T>) -> Analysis<T> {
        while analysis.poll() {
            thread::sleep(Duration::from_millis(5));
        }
        analysis
    }

    #[test]
    fn a_hint_is_the_winning_move() {
        assert_eq!(finish(Analysis::advice(race())).found()[0].best.to_string(), "a9");
    }

    #[test]
    fn a_review_marks_a_missed_win_and_names_it() {
        let mut game = race();
        ["a7", "i1"].iter().for_each(|word| game.play(word.parse().unwrap()).unwrap());
        let review = finish(Analysis::review(game));
        let [missed, taken] = review.found() else { panic!("not one judgement a turn") };
        assert_eq!((missed.verdict, missed.best.to_string()), (Verdict::Blunder, "a9".into()));
        assert_eq!(taken.verdict, Verdict::Best);
    }

    #[test]
    fn dropping_an_analysis_stops_its_search() {
        let (sender, stopped) = channel();
        drop(Analysis::<()>::start(move |stop, _| {
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            sender.send(()).unwrap();
        }));
        assert_eq!(stopped.recv_timeout(Duration::from_secs(30)), Ok(()));
    }
}
