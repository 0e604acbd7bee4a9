//! `train`: learning the strategist's networks from self-play.

use std::path::PathBuf;

use clap::value_parser;

use super::{Failure, print, progress_bar};
use crate::ai::{
    Family,
    train::{Plan, Summary},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where the games and the network are kept; training goes on from what is there
    folder: PathBuf,
    /// The network: for Classic 9x9 with two players, for other games with two, or for more
    #[arg(long, value_name = "classic|duel|crowd", default_value = "classic", value_parser = read_family)]
    net: Family,
    /// How many times to play and then learn
    #[arg(long, value_name = "N", default_value_t = 1)]
    generations: u32,
    /// Games in a generation; 0 learns from the games already played
    #[arg(long, value_name = "N", default_value_t = 4_000)]
    games: u32,
    /// Positions searched for each move
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many of the latest positions to learn from, in whole generations
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    /// Examples drawn from those in each generation
    #[arg(long, value_name = "N", default_value_t = 3_000_000)]
    examples: u32,
    /// The highest learning rate
    #[arg(long, value_name = "RATE", default_value_t = 0.003, value_parser = read_rate)]
    rate: f32,
    /// Games at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn read_family(word: &str) -> Result<Family, &'static str> {
    let found =
        Family::ALL.into_iter().find(|family| family.to_string().eq_ignore_ascii_case(word));
    found.ok_or("choose classic, duel or crowd")
}

fn read_rate(word: &str) -> Result<f32, &'static str> {
    word.parse()
        .ok()
        .filter(|rate| (0.0..=0.1).contains(rate))
        .ok_or("write a number from 0 to 0.1")
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { folder, net: family, games, nodes, rate, seed, .. } = args;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.jobs.map_or_else(cores, usize::from);
    let (window, examples) = (args.window as usize, args.examples as usize);
    let plan = Plan { folder, family, games, nodes, threads, window, examples, rate, seed };
    for _ in 0..args.generations {
        let bar = progress_bar(games as usize, "games");
        let summary = plan.run(&|| bar.inc(1));
        bar.finish_and_clear();
        let Summary { generation, positions, value_loss, policy_loss } =
            summary.map_err(Failure::failed)?;
        print(format_args!(
            "generation {generation}: {positions} positions, \
             value loss {value_loss:.4}, move loss {policy_loss:.4}"
        ))?;
    }
    print(format_args!("the network is in {}", plan.net_path().display()))
}
