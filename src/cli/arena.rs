//! `arena`: matches and round robins.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::value_parser;
use indicatif::ProgressBar;

use super::{Failure, GameArgs, load_records, print, progress_bar, tell};
use crate::{
    ai::Ai,
    engine::{
        EngineError, Protocol,
        arena::{Arena, Bout, Elo, Entrant, Openings, SPRT_BOUND, Tally, Terms},
    },
    rules::{Game, Notation, Record, Settings},
    store::{Opened, open_file},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Two or more of: runner, explorer, strategist, one of those with a level (strategist:5), or
    /// an engine's file or quoted command
    #[arg(value_name = "PLAYER", num_args = 2.., required = true)]
    entrants: Vec<String>,
    /// Games for each two players, rounded up so that each opening is played from every seat
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Time for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// Limit the built-in AIs by positions instead of time, which makes their games repeatable
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads for each built-in AI
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=Ai::MAX_THREADS as i64))]
    threads: u8,
    /// Games at a time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    jobs: u8,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["opening_turns", "GameArgs"])]
    openings: Option<PathBuf>,
    /// Stop when the first player is shown to be HIGH Elo stronger, or only LOW, with 5% errors
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = read_bounds)]
    sprt: Option<(f64, f64)>,
    /// Add each game to this text record
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Decides the openings and the built-in AIs' choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    game: GameArgs,
}

fn read_bounds(text: &str) -> Result<(f64, f64), &'static str> {
    let number = |word: &str| word.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
    let bounds = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
    bounds.filter(|(low, high)| low < high).ok_or("write two Elo differences, lower first: 0,20")
}

impl Args {
    fn arena(&self) -> Result<(Arena, Settings), Failure> {
        let protocol = if self.protocol == "qtp" { Protocol::Qtp } else { Protocol::Native };
        let entrants = self.entrants.iter().map(|text| Entrant::read(text, protocol));
        let entrants = entrants.collect::<Result<Vec<_>, _>>().map_err(Failure::usage)?;
        let (settings, openings) = if let Some(path) = &self.openings {
            let games = read_openings(path)?;
            (games[0].settings(), Openings::Listed(games))
        } else {
            let repetition = self.game.repetition.clone().or(Some("on".to_owned()));
            let start = GameArgs { repetition, ..self.game.clone() }.game(&[])?;
            (start.settings(), Openings::Drawn(Box::new(start), self.opening_turns.into()))
        };
        if self.sprt.is_some() && (entrants.len() > 2 || settings.players() > 2) {
            return Err(Failure::usage("--sprt compares two players in games for two"));
        }
        let time = |ms: u32| Duration::from_millis(ms.into());
        let (movetime, grace, threads) =
            (time(self.movetime), time(self.grace), self.threads.into());
        let terms = Terms { movetime, nodes: self.nodes, threads, grace };
        let rounds = self.games.div_ceil(settings.players().into()) as usize;
        let (jobs, seed) = (self.jobs.into(), self.seed);
        Ok((Arena { entrants, openings, rounds, terms, jobs, seed }, settings))
    }
}

/// The games in a file, with draws by repetition turned on. There is at least one.
fn read_openings(path: &Path) -> Result<Vec<Game>, Failure> {
    let records = load_records(path, Notation::Standard)?;
    let players = records.first().map(|record| record.game().settings().players());
    let replay = |(number, record): (usize, &Record)| {
        let refuse = |why| Failure::Failed(format!("opening {number} of {} {why}", path.display()));
        let (settings, text) = (record.game().settings(), record.game().start_text());
        if Some(settings.players()) != players {
            return Err(refuse("has another number of players than the first"));
        }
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

/// The results so far.
struct Standings {
    names: Vec<String>,
    pairs: Vec<([usize; 2], Tally)>,
    /// Each entrant's thinking time, moves and forfeits.
    effort: Vec<(Duration, u32, u32)>,
    bar: ProgressBar,
    file: Option<File>,
}

impl Standings {
    fn add(&mut self, pair: usize, bouts: &[Bout]) -> Result<(), Failure> {
        let (entrants, tally) = &mut self.pairs[pair];
        tally.add(&bouts.iter().map(Bout::result).collect::<Vec<_>>());
        for bout in bouts {
            for (&entrant, (time, moves)) in entrants.iter().zip(bout.effort) {
                self.effort[entrant].0 += time;
                self.effort[entrant].1 += moves;
            }
            for (seat, error) in &bout.forfeits {
                let entrant = entrants[bout.side(*seat)];
                self.effort[entrant].2 += 1;
                self.bar
                    .suspend(|| tell(format_args!("{} forfeits: {error}", self.names[entrant])));
            }
            if let Some(file) = &mut self.file {
                let mut record = Record::new(bout.game.clone());
                for seat in bout.game.settings().seats() {
                    record.set_name(seat, &self.names[entrants[bout.side(seat)]]);
                }
                file.write_all(format!("{record}\n").as_bytes())?;
            }
        }
        self.bar.set_message(format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses));
        self.bar.inc(bouts.len() as u64);
        Ok(())
    }

    fn print(&self, players: u8) -> Result<(), Failure> {
        let mut points = vec![0.0; self.names.len()];
        for ([first, second], tally) in &self.pairs {
            let (score, (low, high)) = (tally.score(), tally.interval());
            let Tally { wins, draws, losses, .. } = tally;
            let (copies, elo) = match players {
                2 => {
                    (String::new(), format!(", Elo {} ({} to {})", Elo(score), Elo(low), Elo(high)))
                }
                _ => (format!("{} x ", players - 1), String::new()),
            };
            let [percent, low, high] = [score, low, high].map(|share| share * 100.0);
            print(format_args!(
                "{} vs {copies}{}: +{wins} ={draws} -{losses} in {} games, \
                 {percent:.1}% ({low:.1} to {high:.1}){elo}",
                self.names[*first],
                self.names[*second],
                tally.games(),
            ))?;
            points[*first] += score;
            points[*second] += 1.0 - score;
        }
        let mut ranking: Vec<_> = (0..points.len()).collect();
        ranking.sort_by(|&a, &b| points[b].total_cmp(&points[a]));
        print(format_args!(
            "\n{:<32} {:>6} {:>9} {:>8}",
            "player", "score", "ms a move", "forfeits"
        ))?;
        for entrant in ranking {
            let (name, (time, moves, forfeits)) = (&self.names[entrant], self.effort[entrant]);
            let score = 100.0 * points[entrant] / (points.len() - 1) as f64;
            let pace = time.as_secs_f64() * 1e3 / f64::from(moves.max(1));
            print(format_args!("{name:<32} {score:>5.1}% {pace:>9.1} {forfeits:>8}"))?;
        }
        Ok(())
    }
}

/// The entrants' names, with a number after each repeat.
fn names(arena: &Arena, typed: &[String]) -> Result<Vec<String>, Failure> {
    let (mut given, mut names) = (Vec::new(), Vec::new());
    for (name, typed) in arena.names().into_iter().zip(typed) {
        let name = name.map_err(|error| match error {
            EngineError::Start { ref source, .. } if source.kind() == ErrorKind::NotFound => Failure::Failed(format!(
                "{error}. A player is runner, explorer, strategist, or an engine's file or command."
            )),
            _ => Failure::Failed(format!("{typed}: {error}")),
        })?;
        let repeats = given.iter().filter(|&earlier| *earlier == name).count();
        names.push(if repeats == 0 { name.clone() } else { format!("{name} ({})", repeats + 1) });
        given.push(name);
    }
    Ok(names)
}

/// Opens a text record at its end. More text would damage any other kind of file.
fn open_to_add(path: &Path) -> Result<File, Failure> {
    let cannot = |why: &str| Failure::Failed(format!("cannot write {}: {why}", path.display()));
    let is_in_use = fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() > 0);
    let is_record = || {
        matches!(open_file(path, Notation::default()), Ok(Opened::Records(_)))
            && fs::read_to_string(path).is_ok()
    };
    if is_in_use && !is_record() {
        return Err(cannot("games can be added only to a new file or a UTF-8 text record"));
    }
    File::options().append(true).create(true).open(path).map_err(|error| cannot(&error.to_string()))
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (arena, settings) = args.arena()?;
    let pairs: Vec<_> = arena.pairs().into_iter().map(|pair| (pair, Tally::default())).collect();
    let mut standings = Standings {
        names: names(&arena, &args.entrants)?,
        effort: vec![Default::default(); args.entrants.len()],
        file: args.save.as_deref().map(open_to_add).transpose()?,
        bar: progress_bar(pairs.len() * arena.rounds * usize::from(settings.players()), "games"),
        pairs,
    };
    let evidence = |tally: &Tally| args.sprt.map_or(0.0, |(low, high)| tally.evidence(low, high));
    let end = arena.run(|pair, bouts| match standings.add(pair, &bouts) {
        Ok(()) if evidence(&standings.pairs[0].1).abs() < SPRT_BOUND => ControlFlow::Continue(()),
        end => ControlFlow::Break(end),
    });
    standings.bar.finish_and_clear();
    end.break_value().transpose()?;
    print(settings)?;
    standings.print(settings.players())?;
    let Some((low, high)) = args.sprt else { return Ok(()) };
    let evidence = evidence(&standings.pairs[0].1);
    let verdict = match evidence {
        SPRT_BOUND.. => "passed",
        _ if evidence <= -SPRT_BOUND => "failed",
        _ => "undecided",
    };
    print(format_args!("\nSPRT {low},{high} {verdict}: LLR {evidence:.2} of {SPRT_BOUND:.2}"))
}
