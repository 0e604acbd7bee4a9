//! Matches and round robins among built-in AIs and outside engines.

mod player;
mod score;

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use player::Player;
pub(crate) use player::{Entrant, Terms};
pub(crate) use score::{Elo, SPRT_BOUND, Tally};

use super::EngineError;
use crate::{
    ai,
    rules::{Game, Seat},
};

/// Where the games of a round begin.
pub(crate) enum Openings {
    /// After this many loose turns from a game.
    Drawn(Box<Game>, usize),
    /// These, in turn. There is at least one.
    Listed(Vec<Game>),
}

/// A tournament. In a round, one entrant takes each seat in turn from the same opening, and the
/// other fills the rest. Every two entrants play the same rounds.
pub(crate) struct Arena {
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) openings: Openings,
    pub(crate) rounds: usize,
    pub(crate) terms: Terms,
    /// Games at a time.
    pub(crate) jobs: usize,
    pub(crate) seed: u64,
}

/// A finished game.
pub(crate) struct Bout {
    pub(crate) game: Game,
    /// The seat of the pair's first entrant.
    pub(crate) lone_seat: Seat,
    /// Each seat that resigned because its engine failed.
    pub(crate) forfeits: Vec<(Seat, EngineError)>,
    /// The thinking time and the moves of each entrant of the pair.
    pub(crate) effort: [(Duration, u32); 2],
}

impl Bout {
    /// Which of the pair had a seat.
    pub(crate) fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.lone_seat)
    }

    /// Whether the first of the pair won, or `None` for a draw.
    pub(crate) fn result(&self) -> Option<bool> {
        self.game.outcome()?.winner().map(|winner| winner == self.lone_seat)
    }
}

/// Running programs that a thread keeps between games, with their entrants' numbers.
type Bench = Vec<(usize, Player)>;

impl Arena {
    /// Starts each entrant once, to learn its name and that it runs.
    pub(crate) fn names(&self) -> Vec<Result<String, EngineError>> {
        self.entrants.iter().map(|entrant| Ok(entrant.start(&self.terms, 0)?.name())).collect()
    }

    /// Every two entrants, by number.
    pub(crate) fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect()
    }

    /// Plays, and reports each round with its pair's place in [`Self::pairs`], until all are
    /// played or `report` breaks.
    pub(crate) fn run<T>(
        &self,
        mut report: impl FnMut(usize, Vec<Bout>) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let (pairs, next, stop) = (&self.pairs(), &AtomicUsize::new(0), &AtomicBool::new(false));
        let (sender, rounds) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; self.jobs] {
                scope.spawn(move || {
                    let mut bench = Bench::new();
                    loop {
                        let job = next.fetch_add(1, Relaxed);
                        let (round, pair) = (job / pairs.len(), job % pairs.len());
                        if round >= self.rounds || stop.load(Relaxed) {
                            break;
                        }
                        let start = self.opening(round);
                        let play =
                            |seat| self.play(&start, pairs[pair], seat, job, &mut bench, stop);
                        let _ = sender.send((pair, start.settings().seats().map(play).collect()));
                    }
                });
            }
            let end = rounds.iter().try_for_each(|(pair, bouts)| report(pair, bouts));
            stop.store(true, Relaxed);
            end
        })
    }

    fn opening(&self, round: usize) -> Game {
        match &self.openings {
            Openings::Drawn(start, turns) => {
                ai::opening(start, *turns, self.seed.rotate_left(32) ^ round as u64)
            }
            Openings::Listed(games) => games[round % games.len()].clone(),
        }
    }

    fn play(
        &self,
        start: &Game,
        pair: [usize; 2],
        lone_seat: Seat,
        job: usize,
        bench: &mut Bench,
        stop: &AtomicBool,
    ) -> Bout {
        let effort = Default::default();
        let mut bout = Bout { game: start.clone(), lone_seat, forfeits: Vec::new(), effort };
        let mut players: [Option<Player>; 4] = Default::default();
        while bout.game.outcome().is_none() && !stop.load(Relaxed) {
            let seat = bout.game.position().turn();
            let (side, slot) = (bout.side(seat), &mut players[seat.index()]);
            let benched = || bench.iter().position(|(entrant, _)| *entrant == pair[side]);
            let player = match (slot.take(), benched()) {
                (Some(player), _) => Ok(player),
                (None, Some(at)) => Ok(bench.swap_remove(at).1),
                (None, None) => {
                    let place = (job * 4 + lone_seat.index()) * 4 + seat.index();
                    self.entrants[pair[side]]
                        .start(&self.terms, self.seed.rotate_left(40) ^ place as u64)
                }
            };
            let answer = player.and_then(|mut player| {
                let (mv, time) = player.choose(&bout.game, &self.terms)?;
                bout.game.play(mv).map_err(|reason| EngineError::Illegal { mv, reason })?;
                *slot = Some(player);
                Ok(time)
            });
            match answer {
                Ok(time) => {
                    bout.effort[side] = (bout.effort[side].0 + time, bout.effort[side].1 + 1)
                }
                Err(error) => {
                    bout.forfeits.push((seat, error));
                    bout.game.resign(seat).expect("the mover of a running game may resign");
                }
            }
        }
        // A built-in AI starts each game afresh, so that a seed gives the same games again.
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            if let Some(player @ Player::Outside(_)) = player {
                bench.push((pair[bout.side(seat)], player));
            }
        }
        bout
    }
}
