//! The benchmark of the library: searching and exploring 20,000 games, beside reading them all.

use std::{
    fmt,
    hint::black_box,
    process,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::{Failure, bench_net::processor_time, print};
use crate::{
    rules::{Game, Move, Orientation, Position, Record, RuleSet, Settings, Wall},
    store::{
        Home,
        library::{Librarian, Library, Query, ResultFilter},
    },
};

const GAMES: usize = 20_000;
const PLAYERS: u32 = 500;
const EXPLORED_GAMES: usize = 5;

pub(super) fn run() -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let home = Home::at(folder.path());
    let mut random = StdRng::seed_from_u64(0);
    let records: Vec<Record> = (0..GAMES).map(|_| made_up_game(&mut random)).collect();
    let turns: usize = records.iter().map(|record| record.game().turns().len()).sum();
    Librarian::open(home.clone()).keep_records(&records).map_err(Failure::failed)?;

    let (mut library, rebuilding) = timed(|| read_all(&home));
    library.keep_index();
    let (library, loading) = timed(|| read_all(&home));
    print(format_args!(
        "{} games of {} turns on average: reading them all takes {rebuilding}, and from the index {loading}",
        library.entries().len(),
        turns / GAMES
    ))?;

    let mut times = Vec::new();
    for text in ["", "p", "player 1", "player 12 v player 3", "nobody"] {
        for result in [None, Some(ResultFilter::PlayerWon), Some(ResultFilter::Unfinished)] {
            let query = Query { text: text.to_owned(), result, ..Query::default() };
            times.push(timed(|| library.search(&query)).1);
        }
    }
    report("searches", times, rebuilding)?;

    let mut times = Vec::new();
    for record in &records[..EXPLORED_GAMES] {
        for position in record.game().positions() {
            times.push(timed(|| library.explore(&position)).1);
        }
    }
    report("explored positions", times, rebuilding)
}

fn read_all(home: &Home) -> Library {
    let mut library = Library::open(home.clone());
    library.read_some(Duration::MAX);
    library
}

#[derive(Clone, Copy)]
struct Took {
    on_the_clock: Duration,
    /// Less than the clock's on a busy machine. It is known on Linux, to a few milliseconds.
    processor: Option<Duration>,
}

impl fmt::Display for Took {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ms", 1_000.0 * self.on_the_clock.as_secs_f64())?;
        match self.processor {
            Some(time) => write!(f, " ({} ms of processor)", time.as_millis()),
            None => Ok(()),
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Took) {
    let (before, started) = (processor_time(process::id()), Instant::now());
    let result = black_box(work());
    let on_the_clock = started.elapsed();
    let processor = processor_time(process::id()).zip(before);
    let processor = processor.map(|(after, before)| after.saturating_sub(before));
    (result, Took { on_the_clock, processor })
}

fn report(what: &str, mut times: Vec<Took>, baseline: Took) -> Result<(), Failure> {
    times.sort_by_key(|took| took.on_the_clock);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    print(format_args!(
        "{} {what}: the median takes {median} and the slowest {slowest}, which is 1/{:.0} of reading all the games",
        times.len(),
        baseline.on_the_clock.div_duration_f64(slowest.on_the_clock)
    ))
}

/// Both run for a few moves, as people do, and then mix walls, detours and steps along their routes.
/// One game in ten has no walls, which is the explorer's slowest kind.
fn made_up_game(random: &mut StdRng) -> Record {
    let mut game = Game::new(Settings::new(RuleSet::Classic));
    let has_walls = random.random_bool(0.9);
    while game.outcome().is_none() {
        let position = game.position();
        let is_opening = game.turns().len() < 4;
        let mv = match random.random_range(0..10) {
            0..4 if has_walls && !is_opening => any_wall(position, random),
            0..7 if !is_opening => any_step(position, random),
            _ => position.route(position.turn()).get(1).copied().map(Move::Token),
        };
        let mv = mv.filter(|&mv| game.check(mv).is_ok()).or_else(|| any_step(position, random));
        game.play(mv.unwrap_or(Move::Resign)).expect("the move is legal");
    }
    let mut record = Record::new(game);
    for seat in record.game().settings().seats() {
        record.set_name(seat, &format!("Player {}", random.random_range(0..PLAYERS)));
    }
    record
}

fn any_wall(position: &Position, random: &mut StdRng) -> Option<Move> {
    let way = if random.random() { Orientation::Horizontal } else { Orientation::Vertical };
    let [column, row] = [0; 2].map(|_| random.random_range(0..position.size() - 1));
    Wall::new(column, row, way).map(Move::Wall)
}

fn any_step(position: &Position, random: &mut StdRng) -> Option<Move> {
    position.token_moves().spaces.iter().choose(random).map(Move::Token)
}
