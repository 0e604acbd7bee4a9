//! `solve`: the exact result of a position for two.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use clap::value_parser;

use super::{Failure, GameArgs, print, progress_bar};
use crate::{
    ai::{Ai, Kind, Level, Limits, Proof, Solution, Stage, solve},
    rules::{Game, Seat},
};

/// The search that guesses the winner, which halves the solver's work when it is right.
const GUESS_NODES: u64 = 50_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Moves to play first, such as e2 e8 e3h
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Give up after this long, with "result unknown" [default: never]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Memory for what has been solved; with four walls or more in hand, more is faster
    #[arg(long, value_name = "MB", default_value_t = 96, value_parser = value_parser!(u32).range(1..=1_000_000))]
    memory: u32,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let players = args.game.settings()?.players();
    if players != 2 {
        return Err(Failure::usage(format!(
            "only a game for two can be solved, not one for {players}"
        )));
    }
    // Repetition belongs to a game and not to a position, so it ends nothing here.
    let game = GameArgs { repetition: None, ..args.game.clone() }.game(&args.moves)?;
    let position = game.position();
    if let Some(winner) = position.winner() {
        return print(if winner == position.turn() { "result win" } else { "result loss" });
    }
    let Some(Solution { best, proof }) = solve_with_bar(&game, args) else {
        return print("result unknown");
    };
    print(format_args!("bestmove {best}"))?;
    print(match proof {
        Proof::Win { .. } => "result win",
        Proof::Draw => "result draw",
        Proof::Loss { .. } => "result loss",
    })
}

fn solve_with_bar(game: &Game, args: &Args) -> Option<Solution> {
    let started = Instant::now();
    let time = args.movetime.map(|ms| Duration::from_millis(ms.into()));
    let favourite = favourite(game, time.map(|time| time / 10));
    let mut limits = Limits::infinite();
    limits.movetime = time.map(|time| time.saturating_sub(started.elapsed()));
    let bytes = usize::try_from(u64::from(args.memory) << 20).unwrap_or(usize::MAX);
    let bar = progress_bar(game.position().board().fitting().len() as usize, "first walls");
    let mut show = |stage| match stage {
        Stage::Proving { turns } => bar.set_message(format!("(looking for a win by turn {turns})")),
        Stage::Layouts { tried } => {
            bar.set_message("");
            bar.set_position(tried as u64);
        }
    };
    let solution = solve(game, favourite, &limits, bytes, &AtomicBool::new(false), &mut show);
    bar.finish_and_clear();
    solution
}

/// The player whom the strategist expects to win.
fn favourite(game: &Game, time: Option<Duration>) -> Seat {
    let mut ai = Ai::new(Kind::Strategist, Level::MAX, 0);
    ai.set_threads(1);
    let mut limits = Limits::nodes(GUESS_NODES);
    limits.movetime = time;
    match ai.analyse(game, 1, &limits, &AtomicBool::new(false), |_| {}) {
        Some(analysis) if analysis.best().chance(Seat::Red) > 0.5 => Seat::Red,
        _ => Seat::Blue,
    }
}
