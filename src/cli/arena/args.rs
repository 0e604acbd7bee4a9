//! The flags of `arena`, and what they stand for.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::value_parser;

use crate::{
    ai::Ai,
    cli::{Failure, GameArgs, load_records, standings::ResultFiles},
    engine::{
        Protocol,
        arena::{Entrant, Openings, Shard, Terms, read_roster},
    },
    rules::{Game, Notation, Record},
};

const USUAL_MOVETIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Two or more of: runner, explorer, strategist, one of those with a level (strategist:5), or
    /// an engine's file, folder or quoted command. NAME=PLAYER gives it a name
    #[arg(value_name = "PLAYER", required_unless_present = "roster")]
    entrants: Vec<String>,
    /// Add each file and subfolder of a folder as a player. Bots run with your rights
    #[arg(long, value_name = "FOLDER")]
    roster: Vec<PathBuf>,
    /// Games for each two players, rounded up so that each opening is played from every seat
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// Time for a move [default: 100, or with --time, a share of the bank]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Limit the built-in AIs by positions instead of time, which makes their games repeatable
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads for each built-in AI
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=Ai::MAX_THREADS as i64))]
    threads: u8,
    /// Games at a time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    pub(super) jobs: u8,
    /// What outside engines speak; a command that begins with qtp: or native: chooses for itself
    #[arg(long, default_value = "native", value_parser = ["native", "qtp"])]
    protocol: String,
    /// How long past its time an engine may be silent before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    grace: u32,
    /// Turns of each opening that the arena plays for the players
    #[arg(long, value_name = "N", default_value_t = 6)]
    opening_turns: u8,
    /// Start from the games in a text record instead, with their settings
    #[arg(long, value_name = "FILE", conflicts_with = "opening_turns", conflicts_with_all = GameArgs::IN_A_RECORD)]
    openings: Option<PathBuf>,
    /// Stop when the first player is shown to be HIGH Elo stronger, or only LOW, with 5% errors
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = read_bounds)]
    pub(super) sprt: Option<(f64, f64)>,
    /// Add each game to this text record
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Play only the games that --save still lacks
    #[arg(long, requires = "save")]
    pub(super) resume: bool,
    /// Play only one share of the games, from 1/N to N/N; `standings` puts their records together
    #[arg(long, value_name = "I/N", conflicts_with = "sprt")]
    pub(super) shard: Option<Shard>,
    #[command(flatten)]
    pub(super) results: ResultFiles,
    /// Keep a file for each game here: every line to and from each engine, and its standard error
    #[arg(long, value_name = "FOLDER")]
    pub(super) logs: Option<PathBuf>,
    /// Decides the openings and the built-in AIs' choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    #[command(flatten)]
    game: GameArgs,
}

fn read_bounds(text: &str) -> Result<(f64, f64), &'static str> {
    let number = |word: &str| word.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
    let bounds = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
    bounds.filter(|(low, high)| low < high).ok_or("write two Elo differences, lower first: 0,20")
}

impl Args {
    /// The players on the command line, then those of the rosters.
    pub(super) fn entrants(&self) -> Result<Vec<Entrant>, Failure> {
        let protocol = if self.protocol == "qtp" { Protocol::Qtp } else { Protocol::Native };
        let mut entrants = Vec::new();
        for text in &self.entrants {
            entrants.push(Entrant::read(text, protocol).map_err(Failure::usage)?);
        }
        for folder in &self.roster {
            entrants.extend(read_roster(folder, protocol).map_err(|error| {
                Failure::Failed(format!("cannot read the roster {}: {error}", folder.display()))
            })?);
        }
        if entrants.len() < 2 {
            return Err(Failure::Usage(format!(
                "the arena needs two or more players, and has {}. For a folder of bots, write \
                 --roster FOLDER",
                entrants.len()
            )));
        }
        Ok(entrants)
    }

    pub(super) fn openings(&self) -> Result<Openings, Failure> {
        if let Some(path) = &self.openings {
            return Ok(Openings::Listed(read_openings(path, &self.game)?));
        }
        let mut game = self.game.clone();
        if game.asks_random_first() {
            // The seed decides, so that a resumed run and every shard choose alike.
            let seats: Vec<_> = game.settings()?.seats().collect();
            game.first = Some(seats[(self.seed % seats.len() as u64) as usize].word().to_owned());
        }
        Ok(Openings::Drawn(Box::new(starting_game(&game)?), self.opening_turns.into()))
    }

    pub(super) fn terms(&self) -> Terms {
        let longest_share = self.movetime.map(|ms| Duration::from_millis(ms.into()));
        Terms {
            movetime: longest_share.unwrap_or(USUAL_MOVETIME),
            longest_share,
            nodes: self.nodes,
            threads: self.threads.into(),
            grace: Duration::from_millis(self.grace.into()),
        }
    }
}

/// The game that some flags describe, with draws by repetition unless they say otherwise.
pub(in crate::cli) fn starting_game(flags: &GameArgs) -> Result<Game, Failure> {
    let repetition = flags.repetition.clone().or(Some("on".to_owned()));
    GameArgs { repetition, ..flags.clone() }.game(&[])
}

/// The games in a file, with draws by repetition turned on. There is at least one.
fn read_openings(path: &Path, flags: &GameArgs) -> Result<Vec<Game>, Failure> {
    let records = load_records(path, Notation::Standard)?;
    let players = records.first().map(|record| record.game().settings().players());
    let replay = |(number, record): (usize, &Record)| {
        let refuse = |why| Failure::Failed(format!("opening {number} of {} {why}", path.display()));
        let (settings, text) = (record.game().settings(), record.game().start_text());
        if Some(settings.players()) != players {
            return Err(refuse("has another number of players than the first"));
        }
        let settings = flags.with_game_clock(settings)?;
        let game = Game::set_up(settings.with_repetition(true), text.as_deref());
        let mut game = game.map_err(Failure::failed)?;
        let is_legal = record.game().turns().iter().all(|turn| game.play(turn.mv).is_ok());
        if is_legal && game.outcome().is_none() {
            Ok(game)
        } else {
            Err(refuse("is a finished game"))
        }
    };
    (1..).zip(&records).map(replay).collect()
}
