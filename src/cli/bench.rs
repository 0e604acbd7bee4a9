//! `bench`: which benchmarks run.

use super::{Failure, bench_ai, bench_net};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Ai,
    Network,
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Run only this part
    part: Option<Part>,
    #[command(flatten)]
    ai: bench_ai::Args,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if args.part != Some(Part::Network) {
        bench_ai::run(args.ai)?;
    }
    if args.part == Some(Part::Ai) { Ok(()) } else { bench_net::run() }
}
