//! The two executables that have no window.

mod analyse;
mod arena;
mod bench;
mod bench_ai;
mod bench_library;
mod bench_net;
mod bench_relay;
mod bench_review;
mod bench_saves;
mod check;
mod diagram;
mod discover;
mod failure;
mod game_args;
mod inspect;
mod interrupt;
mod meet;
mod mine;
mod output;
mod peer;
mod progress;
mod puzzles;
mod relay;
mod render;
mod solve;
mod standings;
mod terminal;
mod train;
mod words;

use std::process::ExitCode;

use clap::Parser;
use failure::Failure;
use game_args::GameArgs;
use inspect::load_records;
use output::{exit_code, print, tell};
pub use peer::ai_main;
use progress::progress_bar;

use crate::{logs, store::Home};

/// Quoridor without a window.
#[derive(Parser)]
#[command(name = "quoridor-cli", version)]
enum Cli {
    /// Print the legal moves after some moves, in notation order
    Moves(inspect::MovesArgs),
    /// Count the move sequences of exactly DEPTH moves
    Perft(inspect::PerftArgs),
    /// Host one game, for people at this terminal, guests and AIs
    Host(Box<meet::HostArgs>),
    /// Join a game, and play it in this terminal
    Join(meet::JoinArgs),
    /// List the games on this machine and the LAN
    Discover(discover::Args),
    /// Relay for players who are behind routers
    Relay(relay::Args),
    /// Check a save or a text record, and print it as a clean text record
    Show(inspect::ShowArgs),
    /// Draw a position as a PNG, or a game as a GIF
    Render(render::Args),
    /// Judge each move of a game
    Analyse(analyse::Args),
    /// Find the exact result of a position for two
    Solve(solve::Args),
    /// List the built-in puzzles, or show one
    Puzzles(puzzles::Args),
    /// Find new puzzles in games
    Mine(mine::Args),
    /// Play matches and round robins among AIs and outside engines
    Arena(Box<arena::Args>),
    /// Rank the players of saved games
    Standings(standings::Args),
    /// Try a bot against the engine protocol, and say what to fix
    Check(Box<check::Args>),
    /// Learn one of the strategist's networks from self-play
    Train(train::Args),
    /// Time the move generator, the searches, the network and the saves
    Bench(bench::Args),
}

/// The whole of `quoridor-cli`.
pub fn main() -> ExitCode {
    logs::start(&Home::find(), "quoridor-cli");
    exit_code(match Cli::parse() {
        Cli::Moves(args) => inspect::moves(&args),
        Cli::Perft(args) => inspect::perft(&args),
        Cli::Host(args) => meet::host(&args),
        Cli::Join(args) => meet::join(args),
        Cli::Discover(args) => discover::run(args),
        Cli::Relay(args) => relay::run(args),
        Cli::Show(args) => inspect::show(&args),
        Cli::Render(args) => render::run(&args),
        Cli::Analyse(args) => analyse::run(args),
        Cli::Solve(args) => solve::run(&args),
        Cli::Puzzles(args) => puzzles::run(&args),
        Cli::Mine(args) => mine::run(&args),
        Cli::Arena(args) => arena::run(&args),
        Cli::Standings(args) => standings::run(&args),
        Cli::Check(args) => check::run(&args),
        Cli::Train(args) => train::run(args),
        Cli::Bench(args) => bench::run(args),
    })
}
