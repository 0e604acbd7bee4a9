//! The searches that an exercise asks for. They may take seconds, so the app runs them on a thread.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    crowd::Crowd,
    miss::Miss,
    own_mistake::OwnMistake,
    race::{LONGEST_RACE, advance, keenest, leader},
};
use crate::{
    ai::{
        Ai, Judgement, Kind, Level, Limits, Proof, Reason, Verdict, after, judge_last_move,
        puzzle::refute, solve,
    },
    rules::{Game, Move, Position, Seat},
};

const SOLVER_BYTES: usize = 32 << 20;
/// The most of the strategist's line that is shown. Further on, it is only a guess.
const LONGEST_GUESS: usize = 5;

/// Something to find out about the player's turn at the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) game: Game,
    pub(super) asks: Asks,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Asks {
    WinningMove,
    /// Whether a move keeps a forced win. `best` is one that does, if that is known.
    KeepsWin {
        mv: Move,
        best: Option<Move>,
    },
    /// Whether a move is good enough in place of a mistake.
    Improves {
        mv: Move,
        mistake: Box<OwnMistake>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ruling {
    Advice(Move),
    Right,
    Wrong {
        miss: Miss,
        /// What follows the move, the rival's answer first.
        line: Vec<Move>,
        reasons: Vec<Reason>,
    },
}

impl Question {
    /// It is `None` if `stop` was set, or if a winning move was asked for and there is none.
    /// `limits` are for the strategist, where nothing can be proven.
    pub(crate) fn rule(&self, limits: &Limits, stop: &AtomicBool) -> Option<Ruling> {
        let game = &self.game;
        let ruling = match self.asks {
            Asks::WinningMove => Ruling::Advice(winning_move(game, stop)?),
            Asks::KeepsWin { mv, .. } if game.settings().players() > 2 => {
                judge_in_crowd(game.position(), mv)
            }
            Asks::KeepsWin { mv, best } => judge_in_duel(game, mv, best, stop),
            Asks::Improves { mv, ref mistake } => {
                judge_improvement(game, mv, mistake, limits, stop)?
            }
        };
        // A search that was cut short has found no refutation, which proves nothing.
        (!stop.load(Ordering::Relaxed)).then_some(ruling)
    }
}

/// Always playing this move wins in the end, and never goes round in a circle.
fn winning_move(game: &Game, stop: &AtomicBool) -> Option<Move> {
    let position = game.position();
    if position.players() > 2 {
        return Crowd::against(position.turn()).winning_move(position);
    }
    let limits = Limits::infinite();
    let solution = solve(game, position.turn(), &limits, SOLVER_BYTES, stop, &mut |_| {})?;
    matches!(solution.proof, Proof::Win { .. }).then_some(solution.best)
}

fn judge_in_duel(game: &Game, mv: Move, best: Option<Move>, stop: &AtomicBool) -> Ruling {
    let before = game.position();
    let Some(refutation) = refute(before, mv, stop) else { return Ruling::Right };
    let (next, mut line) = (after(before, mv), refutation.line);
    let best = best.or_else(|| winning_move(game, stop));
    let reasons = best.map_or_else(Vec::new, |best| reasons(before, mv, best, &line));
    if refutation.is_draw {
        return Ruling::Wrong { miss: Miss::OnlyDraws(mv), line, reasons };
    }
    let rival = next.turn();
    let end = line.iter().fold(next, |position, &mv| after(&position, mv));
    // Where the count does not tell why the rival wins, the race itself must.
    if leader(&end) != rival {
        let (race, winner) = run_race(end, before.turn());
        if winner == Some(rival) {
            line.extend(race);
        }
    }
    Ruling::Wrong { miss: Miss::Loses { mv, rival }, line, reasons }
}

fn judge_in_crowd(before: &Position, mv: Move) -> Ruling {
    let (player, next) = (before.turn(), after(before, mv));
    if Crowd::against(player).is_won(&next) {
        return Ruling::Right;
    }
    let (miss, line) = match run_race(next, player) {
        (line, Some(rival)) if rival != player => (Miss::Loses { mv, rival }, line),
        _ => (Miss::OnlyDraws(mv), Vec::new()),
    };
    Ruling::Wrong { miss, line, reasons: Vec::new() }
}

/// The rivals just run, and the player does what it can. Gives the moves, and who has won by then.
fn run_race(mut position: Position, player: Seat) -> (Vec<Move>, Option<Seat>) {
    let mut line = Vec::new();
    while position.winner().is_none() && line.len() < LONGEST_RACE {
        let is_players = position.turn() == player && leader(&position) != player;
        let mv =
            if is_players { keenest(&position, leader(&position)) } else { advance(&position) };
        line.push(mv);
        position.apply(mv);
    }
    (line, position.winner())
}

fn judge_improvement(
    game: &Game,
    mv: Move,
    mistake: &OwnMistake,
    limits: &Limits,
    stop: &AtomicBool,
) -> Option<Ruling> {
    let mut tried = game.clone();
    tried.play(mv).ok()?;
    let is_repeated = mv == mistake.played;
    if !is_repeated && !judge_last_move(&tried, mistake.best_chance, limits, stop)?.is_fault() {
        return Some(Ruling::Right);
    }
    let mut strategist = Ai::new(Kind::Strategist, Level::MAX, 0);
    strategist.set_threads(1);
    let analysis = strategist.analyse(&tried, 1, limits, stop, |_| {});
    let mut line = analysis.map_or_else(Vec::new, |it| tried.playable(&it.best().line));
    line.truncate(LONGEST_GUESS);
    let miss = if is_repeated { Miss::Repeated(mv) } else { Miss::GivesAway(mv) };
    Some(Ruling::Wrong { miss, reasons: reasons(game.position(), mv, mistake.best, &line), line })
}

/// The review's reasons against a move, but for those that would name the better one.
fn reasons(before: &Position, played: Move, best: Move, refutation: &[Move]) -> Vec<Reason> {
    let judgement = Judgement {
        turn: 0,
        seat: before.turn(),
        played,
        best,
        line: vec![best],
        refutation: refutation.to_vec(),
        best_chances: [0.0; 4],
        chances: [0.0; 4],
        is_best_proven: false,
        is_proven: false,
        loss: 1.0,
        verdict: Verdict::Blunder,
        is_judged: true,
    };
    let mut reasons = judgement.reasons(before);
    reasons.retain(|reason| matches!(reason, Reason::AllowsWall { .. } | Reason::Played(_)));
    // One of them calls the move "it", so the one that names it comes first.
    reasons.reverse();
    reasons
}
