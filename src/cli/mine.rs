//! `mine`: finding new puzzles in games.

use std::{path::PathBuf, sync::atomic::AtomicBool};

use clap::value_parser;

use super::{Failure, load_records, print, progress_bar, tell};
use crate::{
    ai::puzzle::{MAX_WALLS_IN_HAND, Miner, built_in, seeded_game},
    rules::{Game, Notation, RuleSet, Settings},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Records or a save to look in [default: play games]
    #[arg(conflicts_with_all = ["rules", "walls", "games", "seed"])]
    file: Option<PathBuf>,
    /// The rule set of the games that are played
    #[arg(long, value_name = "edge|classic", default_value = "edge")]
    rules: RuleSet,
    /// Walls for each player in those games
    #[arg(long, value_name = "N", default_value_t = 10)]
    walls: u32,
    /// How many to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// The first game's seed; each further game has the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The fewest and the most walls in both hands together, 3 at most
    #[arg(long, num_args = 2, value_names = ["FEWEST", "MOST"], default_values_t = [0, 2],
        action = clap::ArgAction::Set,
        value_parser = value_parser!(u32).range(..=i64::from(MAX_WALLS_IN_HAND)))]
    in_hand: Vec<u32>,
    /// The lowest and the highest rating
    #[arg(long, num_args = 2, value_names = ["LOWEST", "HIGHEST"], default_values_t = [0, 9999],
        action = clap::ArgAction::Set)]
    ratings: Vec<u16>,
    /// Leave out what is like a built-in puzzle
    #[arg(long)]
    new: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let in_hand = args.in_hand[0]..=args.in_hand[1];
    let ratings = args.ratings[0]..=args.ratings[1];
    if in_hand.is_empty() || ratings.is_empty() {
        return Err(Failure::usage("--in-hand and --ratings take the lower number first"));
    }
    let mut miner = Miner::new(in_hand, ratings);
    if args.new {
        for puzzle in built_in() {
            miner.avoid(puzzle);
        }
    }
    if let Some(path) = &args.file {
        let records = load_records(path, Notation::Standard)?;
        return mine(&mut miner, records.iter().map(|record| record.game().clone()));
    }
    let settings = Settings::new(args.rules).with_walls(args.walls).map_err(Failure::usage)?;
    let seeds = (0..args.games).map(|number| u64::from(args.seed) + u64::from(number));
    mine(&mut miner, seeds.map(|seed| seeded_game(settings, seed)))
}

fn mine(miner: &mut Miner, games: impl ExactSizeIterator<Item = Game>) -> Result<(), Failure> {
    let (count, mut found, mut unfit) = (games.len(), 0, 0);
    let bar = progress_bar(count, "games");
    for game in games {
        if !Miner::can_mine(game.settings()) {
            unfit += 1;
        } else if let Some(puzzle) = miner.mine(&game, &AtomicBool::new(false)) {
            bar.suspend(|| print(puzzle.to_line()))?;
            found += 1;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    if unfit > 0 {
        tell(format_args!("games left out, as not for two with the usual passing: {unfit}"));
    }
    tell(format_args!("games: {count}, puzzles: {found}"));
    Ok(())
}
