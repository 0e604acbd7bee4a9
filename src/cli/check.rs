//! `check`: what is wrong with a bot.

use std::{sync::atomic::AtomicBool, time::Duration};

use clap::value_parser;

use super::{Failure, GameArgs, arena::starting_game, print};
use crate::engine::{
    Protocol,
    arena::{Entrant, Finding, Terms, check},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A bot's file, its folder, or its quoted command
    command: String,
    /// Time for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// How long past its time the bot may be silent
    #[arg(long, value_name = "MS", default_value_t = 2_000)]
    grace: u32,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let entrant = Entrant::read(&args.command, Protocol::Native).map_err(Failure::usage)?;
    let start = starting_game(&args.game)?;
    let [movetime, grace] = [args.movetime, args.grace].map(|ms| Duration::from_millis(ms.into()));
    let terms = Terms { movetime, longest_share: None, nodes: None, threads: 1, grace };
    let (mut printed, mut has_problem) = (print(start.settings()), false);
    check(&entrant, &start, &terms, &AtomicBool::new(false), &mut |finding| {
        has_problem |= matches!(finding, Finding::Problem(_));
        let (mark, text) = match finding {
            Finding::Good(text) => ("ok", text),
            Finding::Advice(text) => ("advice", text),
            Finding::Problem(text) => ("PROBLEM", text),
        };
        if printed.is_ok() {
            printed = print(format_args!("{mark:<8} {}", text.replace('\n', "\n         ")));
        }
    });
    if has_problem {
        return Err(Failure::failed("the bot is not ready: fix the problem, and check it again"));
    }
    printed?;
    print("The bot is ready for the arena.")
}
