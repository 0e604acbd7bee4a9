//! `bench`: which benchmarks run.

use super::{Failure, bench_ai, bench_library, bench_net, bench_relay, bench_review, bench_saves};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Ai,
    Network,
    /// The part of `network` that has 60 spectators
    Spectators,
    Saves,
    /// Searching and exploring 20,000 games
    Library,
    /// 200 games through one relay
    Relay,
    /// How far reviews of the games in --games agree. It runs only when it is named
    Review,
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Run only this part
    part: Option<Part>,
    #[command(flatten)]
    ai: bench_ai::Args,
    #[command(flatten)]
    review: bench_review::Args,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let is_wanted = |part| args.part.is_none_or(|only| only == part);
    if is_wanted(Part::Ai) {
        bench_ai::run(args.ai)?;
    }
    if is_wanted(Part::Network) {
        bench_net::run()?;
    }
    if is_wanted(Part::Network) || is_wanted(Part::Spectators) {
        bench_net::run_with_spectators()?;
    }
    if is_wanted(Part::Saves) {
        bench_saves::run()?;
    }
    if is_wanted(Part::Library) {
        bench_library::run()?;
    }
    if is_wanted(Part::Relay) {
        bench_relay::run()?;
    }
    if args.part == Some(Part::Review) {
        bench_review::run(&args.review)?;
    }
    Ok(())
}
