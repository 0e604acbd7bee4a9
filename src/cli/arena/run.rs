//! A tournament from its flags to its standings.

use std::{
    collections::HashSet, fs, io::ErrorKind, ops::ControlFlow, path::Path, sync::atomic::AtomicBool,
};

use super::{Args, scoreboard::Scoreboard};
use crate::{
    cli::{
        Failure,
        interrupt::{catch_interruptions, is_interrupted},
        standings::{cannot_write, count},
        tell,
    },
    engine::{
        EngineError,
        arena::{
            Archive, Entrant, FinishedGame, LeftOut, Schedule, Shard, Standings, Tournament, admit,
        },
    },
};

pub(in crate::cli) fn run(args: &Args) -> Result<(), Failure> {
    let stop = catch_interruptions();
    let (tournament, left_out) = draw_up(args, stop)?;
    let (archive, earlier) = open_archive(args, &tournament)?;
    let done = numbers_of(&earlier);
    let games_left = tournament.games_left(&done);
    if args.resume {
        tell(format_args!("Resuming: {} saved, and {games_left} to play.", count(done.len())));
    }
    let mut scoreboard = Scoreboard::new(&tournament, archive, args.sprt, games_left);
    for (_, mut result) in earlier {
        // The earlier run may have had other players, and so another number of games.
        if let Some(place) = &mut result.place {
            place.planned = tournament.schedule.len();
        }
        scoreboard.count(result);
    }
    let mut end = ControlFlow::Break(Ok(()));
    if !scoreboard.is_decided() {
        end = tournament.run(&done, stop, |played| match scoreboard.add(played) {
            Ok(()) if !scoreboard.is_decided() => ControlFlow::Continue(()),
            end => ControlFlow::Break(end),
        })?;
    }
    let is_cut_short = end.is_continue() && scoreboard.played() < games_left;

    let reported = scoreboard.report(&args.results, &left_out);
    if let ControlFlow::Break(Err(error)) = end {
        return Err(Failure::Failed(format!(
            "{error}. The games before this one are safe, and --resume goes on from them"
        )));
    }
    if is_cut_short {
        return Err(Failure::failed(match args.save {
            Some(_) => "interrupted. Run the same command with --resume to go on",
            None => "interrupted. With --save, a tournament can be resumed",
        }));
    }
    reported
}

/// Tries every entrant, and schedules those that work.
fn draw_up(args: &Args, stop: &AtomicBool) -> Result<(Tournament, Vec<LeftOut>), Failure> {
    let (entrants, openings, terms) = (args.entrants()?, args.openings()?, args.terms());
    let seats = usize::from(openings.sample().settings().players());
    if args.sprt.is_some() && (entrants.len() > 2 || seats > 2) {
        return Err(Failure::usage("--sprt compares two players in games for two"));
    }
    Standings::check_size(entrants.len()).map_err(Failure::usage)?;
    args.results.check(args.save.as_slice())?;
    if let Some(folder) = &args.logs {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }

    let (entrants, left_out) =
        admit(entrants, openings.sample(), &terms, args.logs.as_deref(), stop)?;
    if is_interrupted() {
        return Err(Failure::failed("interrupted before the first game"));
    }
    for entrant in &left_out {
        tell_of(entrant);
    }
    if entrants.len() < 2 {
        return Err(Failure::failed("fewer than two players work, so there is nothing to play"));
    }
    let names: Vec<String> = entrants.iter().map(Entrant::label).collect();
    let schedule =
        Schedule::new(&names, seats, args.games as usize, args.seed).map_err(Failure::usage)?;
    let tournament = Tournament {
        entrants,
        schedule,
        shard: args.shard.unwrap_or(Shard::WHOLE),
        openings,
        terms,
        jobs: args.jobs.into(),
        seed: args.seed,
        logs: args.logs.clone(),
    };
    Ok((tournament, left_out))
}

fn tell_of(LeftOut { name, fault }: &LeftOut) {
    tell(format_args!("{name} is left out: {fault}"));
    if matches!(&fault.error, EngineError::Start { source, .. } if source.kind() == ErrorKind::NotFound)
    {
        tell("  A player is runner, explorer, strategist, or an engine's file or command.");
    }
}

/// Games that an earlier run played, with their numbers in the schedule.
type Earlier = Vec<(usize, FinishedGame)>;

fn numbers_of(earlier: &Earlier) -> HashSet<usize> {
    earlier.iter().map(|(number, _)| *number).collect()
}

/// The file for `--save`, and with `--resume`, the games of this tournament that it holds.
fn open_archive(
    args: &Args,
    tournament: &Tournament,
) -> Result<(Option<Archive>, Earlier), Failure> {
    let Some(path) = &args.save else { return Ok((None, Vec::new())) };
    let (archive, saved) = Archive::open(path, args.resume).map_err(Failure::failed)?;
    for path in saved.torn {
        tell(format_args!("The last game in {} was cut short, and is dropped.", path.display()));
    }
    let mut saved: Vec<_> = saved.records.iter().filter_map(FinishedGame::from_record).collect();
    saved.retain(|result| result.place.is_some());
    let (saved_count, earlier) = (saved.len(), tournament.recognise(saved));
    if !args.resume {
        check_new_run(args, tournament, &earlier, path)?;
        return Ok((Some(archive), Vec::new()));
    }
    let path = path.display();
    if earlier.is_empty() && saved_count > 0 {
        return Err(Failure::Failed(format!(
            "cannot resume: the games in {path} had other players, or other game flags, openings, \
             --movetime, --nodes or --seed. Give those of the first run, or leave out --resume"
        )));
    }
    if earlier.len() < saved_count {
        let others = count(saved_count - earlier.len());
        tell(format_args!("In {path} but not in this schedule, and so not counted: {others}."));
    }
    Ok((Some(archive), earlier))
}

/// Refuses to begin again in the file of a run that was cut short, which would double its games.
/// A finished run may be repeated, as it is after a change to a bot.
fn check_new_run(
    args: &Args,
    tournament: &Tournament,
    earlier: &Earlier,
    path: &Path,
) -> Result<(), Failure> {
    let all = tournament.games_left(&HashSet::new());
    let left = tournament.games_left(&numbers_of(earlier));
    let (held, path) = (all - left, path.display());
    if held == 0 {
        return Ok(());
    }
    let is_of_this_schedule = |result: &FinishedGame| {
        result.place.as_ref().is_some_and(|place| place.planned == tournament.schedule.len())
    };
    // A test ends as soon as it has its answer.
    let is_cut_short = left > 0 && args.sprt.is_none();
    if is_cut_short && earlier.iter().all(|(_, result)| is_of_this_schedule(result)) {
        return Err(Failure::Failed(format!(
            "{path} holds {held} of these {all} games, from a run that was cut short. Add \
             --resume to play the rest, or give --save another file to begin again"
        )));
    }
    tell(format_args!(
        "{path} already holds {held} of these games, which will be played again. \
         --resume plays only the rest."
    ));
    Ok(())
}
