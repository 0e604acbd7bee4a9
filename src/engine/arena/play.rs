//! One game between entrants.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    Entrant, FinishedGame, Terms,
    fault::{Fault, Scene},
    log::Log,
    player::Player,
    result::{Place, SeatResult},
};
use crate::{
    engine::{EngineError, Transcript},
    rules::{Banks, Game, Move, Seat},
};

/// The time that a player took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    pub(crate) time: Duration,
    /// Moves that it was asked for, whether or not they came.
    pub(crate) moves: u32,
    pub(crate) longest: Duration,
    pub(crate) overruns: u32,
}

impl Effort {
    pub(crate) fn add(&mut self, other: Self) {
        self.time += other.time;
        self.moves += other.moves;
        self.longest = self.longest.max(other.longest);
        self.overruns += other.overruns;
    }

    pub(crate) fn milliseconds_a_move(&self) -> f64 {
        self.time.as_secs_f64() * 1e3 / f64::from(self.moves.max(1))
    }

    /// One move, of a player that has a limit or none.
    pub(super) fn of_move(time: Duration, limit: Option<Duration>) -> Self {
        let overruns = u32::from(limit.is_some_and(|limit| time > limit));
        Self { time, moves: 1, longest: time, overruns }
    }
}

/// A game that has just ended, with what its record leaves out.
pub(crate) struct Played {
    pub(crate) result: FinishedGame,
    /// For each seat, from Blue.
    pub(crate) effort: Vec<Effort>,
    /// Each forfeit, with its player's name.
    pub(crate) faults: Vec<(String, Fault)>,
    pub(crate) log_failure: Option<String>,
}

/// Programs that a thread keeps running between games, since starting one can take long.
pub(super) struct Bench {
    /// With their entrants' names, longest idle first.
    idle: VecDeque<(String, Player, Transcript)>,
    room: usize,
}

impl Bench {
    pub(super) fn new(room: usize) -> Self {
        Self { idle: VecDeque::new(), room }
    }

    fn take(&mut self, name: &str) -> Option<(Player, Transcript)> {
        let at = self.idle.iter().position(|(idle, ..)| idle == name)?;
        self.idle.remove(at).map(|(_, player, transcript)| (player, transcript))
    }

    fn put(&mut self, name: String, player: Player, transcript: Transcript) {
        self.idle.push_back((name, player, transcript));
        if self.idle.len() > self.room {
            self.idle.pop_front();
        }
    }
}

/// A game that is about to be played.
pub(super) struct Pairing<'a> {
    pub(super) place: Place,
    pub(super) opening: Game,
    /// For each seat from Blue, its entrant and the seed for a built-in AI.
    pub(super) entrants: Vec<(&'a Entrant, u64)>,
    pub(super) terms: &'a Terms,
    pub(super) log: Option<Log>,
}

/// One seat during a game.
struct Chair<'a> {
    entrant: &'a Entrant,
    seed: u64,
    /// `None` before its program is started, and after it has failed.
    player: Option<Player>,
    transcript: Transcript,
    effort: Effort,
    forfeit: Option<String>,
}

impl Chair<'_> {
    fn take_turn(
        &mut self,
        game: &mut Game,
        banks: Option<&mut Banks>,
        terms: &Terms,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        let player = match &mut self.player {
            Some(player) => player,
            empty => {
                empty.insert(Player::start(self.entrant, terms, self.seed, &self.transcript, stop)?)
            }
        };
        player.prepare(game, stop)?;
        let started = Instant::now();
        let answer = match &banks {
            Some(banks) => player.choose_on_clock(game, terms, banks, stop),
            None => player.choose(game, terms, stop),
        };
        let used = started.elapsed();
        let has_move_time = match answer {
            _ if banks.is_some() => false,
            Ok(_) => terms.is_timed(self.entrant),
            Err(ref error) => {
                matches!(error, EngineError::Overran { .. } | EngineError::Hung { .. })
            }
        };
        self.effort.add(Effort::of_move(used, has_move_time.then(|| terms.overrun_limit())));
        let mv = match banks {
            Some(banks) => charge(banks, game.position().turn(), used, answer)?,
            None => answer?,
        };
        game.play(mv).map_err(|reason| EngineError::Illegal { mv, reason })
    }
}

/// Takes a move's time from its player's bank. A move that comes too late counts for nothing.
fn charge(
    banks: &mut Banks,
    mover: Seat,
    used: Duration,
    answer: Result<Move, EngineError>,
) -> Result<Move, EngineError> {
    let bank = Duration::from_millis(banks.left_ms(mover).into());
    banks.charge(mover, u32::try_from(used.as_millis()).unwrap_or(u32::MAX));
    match answer {
        Ok(_) if used > bank => Err(EngineError::OutOfTime { bank }),
        answer => answer,
    }
}

impl<'a> Pairing<'a> {
    /// Plays the game out. One that `stop` cuts short counts for nothing, and gives `None`.
    pub(super) fn play(self, bench: &mut Bench, stop: &AtomicBool) -> Option<Played> {
        let title = self.title();
        self.note(|| format!("{title}: {}. Times are in milliseconds.", self.opening.settings()));
        let mut game = self.opening.clone();
        let seats = game.settings().seats();
        let mut chairs: Vec<_> = seats.map(|seat| self.seat(seat, bench)).collect();
        let mut faults = Vec::new();
        // The opening is played off the clock.
        let mut banks = Banks::new(game.settings());
        while game.outcome().is_none() {
            let (seat, turn) = (game.position().turn(), game.turns().len() + 1);
            let chair = &mut chairs[seat.index()];
            let outcome = chair.take_turn(&mut game, banks.as_mut(), self.terms, stop);
            if stop.load(Relaxed) {
                self.note(|| "interrupted".to_owned());
                return None;
            }
            if let Err(error) = outcome {
                self.note(|| format!("turn {turn}: {seat} forfeits: {error}"));
                chair.forfeit = Some(format!("turn {turn}: {error}"));
                let fault = Fault::new(error, Some(Scene::new(&title, &game)), &chair.transcript);
                faults.push((chair.entrant.label(), fault));
                chair.player = None;
                game.resign(seat).expect("the mover of a running game may resign");
            } else {
                self.note(|| format!("turn {turn}: {seat} plays {}", game.turns()[turn - 1].mv));
            }
            if let Some(banks) = &mut banks {
                banks.add_turn(game.turns()[turn - 1]);
            }
        }
        let mut played = self.finish(game, chairs, faults, bench);
        if let Some(banks) = banks {
            played.result.times_left_ms = banks.after_turn_ms().to_vec();
        }
        Some(played)
    }

    fn title(&self) -> String {
        let names: Vec<_> = self.entrants.iter().map(|(entrant, _)| entrant.label()).collect();
        format!("game {} ({})", self.place.number, names.join(" vs "))
    }

    fn note(&self, text: impl FnOnce() -> String) {
        if let Some(log) = &self.log {
            log.note(&text());
        }
    }

    fn seat(&self, seat: Seat, bench: &mut Bench) -> Chair<'a> {
        let (entrant, seed) = self.entrants[seat.index()];
        let (player, transcript) = bench.take(&entrant.label()).unzip();
        let transcript = transcript.unwrap_or_default();
        transcript.restart(self.log.as_ref().map(|log| log.listener(seat.word())));
        Chair { entrant, seed, player, transcript, effort: Effort::default(), forfeit: None }
    }

    fn finish(
        &self,
        game: Game,
        chairs: Vec<Chair>,
        faults: Vec<(String, Fault)>,
        bench: &mut Bench,
    ) -> Played {
        let (mut seats, mut effort) = (Vec::new(), Vec::new());
        for chair in chairs {
            let (name, overruns) = (chair.entrant.label(), chair.effort.overruns);
            // A built-in AI starts each game afresh, so that a seed gives the same games again.
            if let Some(player @ Player::Outside(_)) = chair.player {
                bench.put(name.clone(), player, chair.transcript);
            }
            seats.push(SeatResult { name, forfeit: chair.forfeit, overruns });
            effort.push(chair.effort);
        }
        let (opening_turns, place) = (self.opening.turns().len(), Some(self.place.clone()));
        let result = FinishedGame { game, seats, opening_turns, times_left_ms: Vec::new(), place };
        self.note(|| format!("result {} ({})", result.score_line(), result.reason()));
        Played { result, effort, faults, log_failure: self.log.as_ref().and_then(Log::failure) }
    }
}
