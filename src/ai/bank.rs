//! Spending a game clock: a move's share of the bank, and more where the position is hard.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{Ai, Analysis, Limits};
use crate::rules::{Banks, Game, Move};

/// Never planned for. It pays for what a busy machine adds to each move of a long game.
const RESERVE: Duration = Duration::from_secs(3);
/// The time for a move once only the reserve is left.
const LEAST_TIME: Duration = Duration::from_millis(1);
/// Whatever the bank, nobody wants to wait longer for an ordinary move.
const LONGEST_SHARE: Duration = Duration::from_secs(20);
/// Moves that are always expected beyond those in sight.
const SPARE_MOVES: u32 = 8;
/// A score this far from even, with odds of twenty to one, leaves little to think about.
const DECIDED_SCORE: i32 = 300;
/// A score this near to even is a close game.
const CLOSE_SCORE: i32 = 60;
/// A fall of this much as the search goes deeper is a sign of trouble.
const WORRYING_FALL: i32 = 30;

/// The time that one move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) usual: Duration,
    /// For a hard position.
    pub(crate) most: Duration,
}

impl Share {
    /// The mover's share.
    pub(crate) fn of(game: &Game, banks: &Banks) -> Self {
        let position = game.position();
        let mover = position.turn();
        let left = Duration::from_millis(banks.left_ms(mover).into());
        let increment = Duration::from_millis(banks.next_increment_ms(mover).into());
        // Each wall in hand takes a turn to place, or makes the route longer.
        let walls: u32 = position.playing().map(|seat| u32::from(position.walls_left(seat))).sum();
        let steps = position.distance(mover).map_or(0, u32::from);
        let moves_to_go = steps + walls.min(30) + SPARE_MOVES;

        let spendable = left.saturating_sub(RESERVE);
        let usual = (spendable / moves_to_go + increment * 3 / 4).min(LONGEST_SHARE);
        Self { usual, most: usual * 3 }.at_most(spendable / 3)
    }

    /// The same share within another limit.
    pub(crate) fn at_most(self, limit: Duration) -> Self {
        let fit = |time: Duration| time.min(limit).max(LEAST_TIME);
        Self { usual: fit(self.usual), most: fit(self.most) }
    }
}

/// The best move and its score, at one stage of a search.
#[derive(Clone, Copy)]
struct Opinion {
    mv: Move,
    score: i32,
}

impl Ai {
    /// [`Self::choose`] on a game clock. It looks for part of its usual share, and goes on for the
    /// rest of its time only if that has not settled the matter. The share replaces `limits`' time.
    pub(crate) fn choose_within(
        &mut self,
        game: &Game,
        limits: &Limits,
        share: Share,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let most = Limits::movetime(share.most).time_for(game.settings()).unwrap_or(share.most);
        let first_look = share.usual.min(most) * 2 / 3;
        let started = Instant::now();
        let mut opinions = Vec::new();
        let mut note = |analysis: &Analysis| {
            opinions.push(Opinion { mv: analysis.best().mv, score: analysis.best().score });
        };
        let mv =
            self.think(game, &Limits { movetime: Some(first_look), ..*limits }, 1, stop, &mut note);

        // A search that ends early has found a proof, or has done all that its level allows.
        let was_cut_short = started.elapsed() >= first_look * 9 / 10;
        let rest = most.saturating_sub(started.elapsed());
        if !was_cut_short
            || !is_hard(&opinions)
            || rest < first_look
            || stop.load(Ordering::Relaxed)
        {
            return mv;
        }
        self.choose(game, &Limits { movetime: Some(rest), ..*limits }, stop)
    }
}

/// Whether a search was still changing its mind, or growing worried, when it ended.
fn is_hard(opinions: &[Opinion]) -> bool {
    match *opinions {
        [] => false,
        [.., last] if last.score.abs() >= DECIDED_SCORE => false,
        // A tree search reports only once.
        [only] => only.score.abs() < CLOSE_SCORE,
        [.., before, last] => before.mv != last.mv || before.score - last.score >= WORRYING_FALL,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::{Kind, Level},
        rules::{RuleSet, Seat, Settings},
    };

    fn timed(time: &str) -> (Game, Banks) {
        let settings = Settings::new(RuleSet::Classic).with_time(Some(time.parse().unwrap()));
        (Game::new(settings), Banks::new(settings).unwrap())
    }

    #[test]
    fn the_longest_thought_on_every_move_leaves_the_reserve_for_a_long_game() {
        let (game, mut banks) = timed("0.25+0");
        const OVERHEAD_MS: u32 = 10;
        for _ in 0..250 {
            let most = Share::of(&game, &banks).most;
            banks.charge(Seat::Blue, most.as_millis() as u32 + OVERHEAD_MS);
        }
        assert!(banks.left_ms(Seat::Blue) > 0);
    }

    #[test]
    fn a_share_grows_with_the_bank_and_the_increment_and_shrinks_with_the_time_used() {
        let usual = |time, used_seconds: u32| {
            let (game, mut banks) = timed(time);
            banks.charge(Seat::Blue, used_seconds * 1000);
            Share::of(&game, &banks).usual
        };
        assert_eq!(usual("5+0", 0), Duration::from_millis(8_250));
        assert_eq!(usual("5+3", 0), Duration::from_millis(10_500));
        assert_eq!(usual("5+3", 294), Duration::from_secs(1));
        assert_eq!(usual("5+3", 299), LEAST_TIME);
        assert_eq!(usual("180+180", 0), LONGEST_SHARE);
    }

    #[test]
    fn a_position_is_hard_while_the_choice_or_the_score_is_unsettled() {
        let hard = |opinions: &[(&str, i32)]| {
            let read = |&(word, score): &(&str, i32)| Opinion { mv: word.parse().unwrap(), score };
            is_hard(&opinions.iter().map(read).collect::<Vec<_>>())
        };
        assert!(hard(&[("e2", 10), ("e3h", 10)]) && hard(&[("e2", 10), ("e2", -40)]));
        assert!(hard(&[("e2", -20)]) && !hard(&[("e2", 150)]));
        assert!(!hard(&[("e3h", 90), ("e2", 10), ("e2", 5)]) && !hard(&[("e2", 0), ("e3h", 400)]));
    }

    #[test]
    fn a_forced_win_is_played_without_using_the_share() {
        let game = Game::from_text(Settings::new(RuleSet::Classic), "/ / a7 e9 / 0 0 / 1").unwrap();
        let hours = Duration::from_secs(36_000);
        let (share, stop) = (Share { usual: hours, most: hours }, AtomicBool::new(false));
        let mut ai = Ai::new(Kind::Strategist, Level::MAX, 0);
        assert_eq!(ai.choose_within(&game, &Limits::infinite(), share, &stop), "a8".parse().ok());
    }
}
