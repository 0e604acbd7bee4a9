//! A schedule being played, on as many threads as asked.

use std::{
    collections::HashSet,
    io,
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use sha2::{Digest, Sha256};

use super::{
    Entrant, FinishedGame, Played, Schedule, Shard, Terms,
    log::Log,
    play::{Bench, Pairing},
    result::Place,
    schedule::Fixture,
};
use crate::{ai, named_thread, rules::Game};

/// Idle programs that all threads together keep running. Each holds five open files, of which
/// many systems allow 1,024.
const IDLE_PROGRAMS: usize = 64;

/// Where the games of a round begin.
pub(crate) enum Openings {
    /// After this many loose turns from a game.
    Drawn(Box<Game>, usize),
    /// These, in turn. There is at least one.
    Listed(Vec<Game>),
}

impl Openings {
    /// A game with the tournament's settings.
    pub(crate) fn sample(&self) -> &Game {
        match self {
            Self::Drawn(start, _) => start,
            Self::Listed(games) => &games[0],
        }
    }
}

pub(crate) struct Tournament {
    /// Each has a name of its own.
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) schedule: Schedule,
    pub(crate) shard: Shard,
    pub(crate) openings: Openings,
    pub(crate) terms: Terms,
    /// Games at a time.
    pub(crate) jobs: usize,
    pub(crate) seed: u64,
    /// The folder for a log of each game.
    pub(crate) logs: Option<PathBuf>,
}

impl Tournament {
    /// A digest of what decides a game, beside its round and its players. It leaves out the roster
    /// and the number of games, so that a tournament can be resumed with more of either.
    pub(crate) fn id(&self) -> String {
        let (games, turns) = match &self.openings {
            Openings::Drawn(start, turns) => (std::slice::from_ref(&**start), *turns),
            Openings::Listed(games) => (&games[..], 0),
        };
        let (movetime, nodes) = (self.terms.movetime.as_millis(), self.terms.nodes.unwrap_or(0));
        let mut words = vec![format!("{} {turns} {movetime} {nodes}", self.seed)];
        for game in games {
            let settings = game.settings();
            words.push(format!("{} {} {}", settings.rules(), settings.size(), settings.passing()));
            words.push(format!("{} {}", settings.repetition(), game.start()));
            words.extend(settings.clock_seconds().map(|seconds| seconds.to_string()));
            for time in settings.seats().filter_map(|seat| settings.time_of(seat)) {
                words.push(format!("{} {:?}", time.in_seconds(), self.terms.longest_share));
            }
            words.extend(game.turns().iter().map(|turn| turn.mv.to_string()));
        }
        format!("{:016x}", digest(&words))
    }

    /// The saved games that are in the schedule, by their numbers there.
    pub(crate) fn recognise(&self, saved: Vec<FinishedGame>) -> Vec<(usize, FinishedGame)> {
        let (id, names) = (self.id(), self.names());
        let mut found = Vec::new();
        for result in saved {
            let Some(place) = result.place.as_ref().filter(|it| it.tournament == id) else {
                continue;
            };
            let is_it = |&number: &usize| {
                let seated = self.schedule.fixture(number).seating.into_iter();
                seated.map(|player| &names[player]).eq(result.seats.iter().map(|seat| &seat.name))
            };
            if let Some(number) = self.schedule.numbers_in(place.round).find(is_it) {
                found.push((number, result));
            }
        }
        found
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.entrants.iter().map(Entrant::label).collect()
    }

    /// How many of this shard's games are not among the numbers in `done`.
    pub(crate) fn games_left(&self, done: &HashSet<usize>) -> usize {
        let own_done = done.iter().filter(|&&number| self.shard.holds(number)).count();
        self.shard.numbers(self.schedule.len()).len() - own_done
    }

    /// Plays this shard's games but for those in `done`, and reports each as it ends. Setting
    /// `stop` abandons the games in progress, and so does a break from `report`, which sets it.
    pub(crate) fn run<T>(
        &self,
        done: &HashSet<usize>,
        stop: &AtomicBool,
        mut report: impl FnMut(Played) -> ControlFlow<T>,
    ) -> io::Result<ControlFlow<T>> {
        let numbers = self.shard.numbers(self.schedule.len());
        let queue = Mutex::new(Queue {
            numbers: numbers.filter(|number| !done.contains(number)),
            latest_opening: None,
        });
        let (id, seats) = (self.id(), usize::from(self.openings.sample().settings().players()));
        let work = |sender: mpsc::Sender<Played>| {
            let mut bench = Bench::new((IDLE_PROGRAMS / self.jobs).max(seats));
            while !stop.load(Relaxed) {
                let next = queue.lock().unwrap_or_else(PoisonError::into_inner).next(self);
                let Some((fixture, opening)) = next else { break };
                let played = self.pairing(&id, &fixture, opening).play(&mut bench, stop);
                if played.is_none_or(|played| sender.send(played).is_err()) {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for job in 1..=self.jobs {
                let (sender, work) = (sender.clone(), &work);
                let name = format!("arena job {job}");
                named_thread::spawn_scoped(scope, &name, move || work(sender))?;
            }
            drop(sender);
            for played in finished {
                if let ControlFlow::Break(end) = report(played) {
                    stop.store(true, Relaxed);
                    return Ok(ControlFlow::Break(end));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn opening(&self, round: usize) -> Game {
        match &self.openings {
            Openings::Drawn(start, turns) => {
                ai::opening(start, *turns, self.seed.rotate_left(32) ^ (round - 1) as u64)
            }
            Openings::Listed(games) => games[(round - 1) % games.len()].clone(),
        }
    }

    fn pairing(&self, id: &str, fixture: &Fixture, opening: Game) -> Pairing<'_> {
        let Fixture { number, round, seating } = fixture;
        let names: Vec<_> = seating.iter().map(|&player| self.entrants[player].label()).collect();
        // Seeds come from names, so that the order of the players changes no game.
        let table_seed = digest(&[&[format!("{} {round}", self.seed)], &names[..]].concat());
        let mut entrants = Vec::new();
        for (seat, &player) in (0..).zip(seating) {
            entrants.push((&self.entrants[player], table_seed.wrapping_add(seat)));
        }
        let log = self.logs.as_ref().map(|folder| {
            let number = format!("{number:04}");
            let words = ["game", &number].into_iter().chain(names.iter().map(String::as_str));
            Log::create(folder, &words.collect::<Vec<_>>())
        });
        let (tournament, planned) = (id.to_owned(), self.schedule.len());
        let place = Place { tournament, round: *round, number: *number, planned };
        Pairing { place, opening, entrants, terms: &self.terms, log }
    }
}

/// The games that no thread has taken yet.
struct Queue<Numbers> {
    numbers: Numbers,
    /// With its round. Drawing an opening takes a search, so a round's games share one.
    latest_opening: Option<(usize, Game)>,
}

impl<Numbers: Iterator<Item = usize>> Queue<Numbers> {
    fn next(&mut self, tournament: &Tournament) -> Option<(Fixture, Game)> {
        let fixture = tournament.schedule.fixture(self.numbers.next()?);
        let opening = match self.latest_opening.take() {
            Some((round, opening)) if round == fixture.round => opening,
            _ => tournament.opening(fixture.round),
        };
        self.latest_opening = Some((fixture.round, opening.clone()));
        Some((fixture, opening))
    }
}

/// The same number for the same lines, on every machine and in every release.
fn digest(lines: &[String]) -> u64 {
    let hash = Sha256::digest(lines.join("\n"));
    hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
