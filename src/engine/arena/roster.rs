//! From a folder of submissions to the players that work, each with a name of its own.

use std::{
    fs, io,
    path::Path,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::{Entrant, Terms, fault::Fault, log::Log, player::Player};
use crate::{
    engine::{Protocol, Transcript},
    named_thread,
    rules::{Game, MAX_NAME_CHARS, clean_text},
};

/// Entrants that are tried at a time. Most of a trial is waiting, and a silent one takes long.
const TRIALS_AT_ONCE: usize = 4;
/// What tools leave in a folder, beside the hidden files.
const CLUTTER: [&str; 4] = ["__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];

/// An entrant that cannot play.
pub(crate) struct LeftOut {
    pub(crate) name: String,
    pub(crate) fault: Fault,
}

/// Each file and subfolder of a folder, in the order of their names.
pub(crate) fn read_roster(folder: &Path, protocol: Protocol) -> io::Result<Vec<Entrant>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !CLUTTER.contains(&name.as_str()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths.iter().map(|path| Entrant::submitted(path, protocol)).collect())
}

/// Starts each entrant and tells it of a game. Those that get ready for it come back with names
/// that all differ, and the others with their faults.
pub(crate) fn admit(
    entrants: Vec<Entrant>,
    game: &Game,
    terms: &Terms,
    logs: Option<&Path>,
    stop: &AtomicBool,
) -> io::Result<(Vec<Entrant>, Vec<LeftOut>)> {
    let (next, trials) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work = || {
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(entrant) = entrants.get(place).filter(|_| !stop.load(Relaxed)) else { break };
            let number = (place + 1).to_string();
            let log =
                logs.map(|logs| Log::create(logs, &["left", "out", &number, &entrant.label()]));
            let trial = try_out(entrant, game, terms, log, stop);
            trials.lock().unwrap_or_else(PoisonError::into_inner).push((place, trial));
        }
    };
    thread::scope(|scope| -> io::Result<()> {
        for _ in 0..TRIALS_AT_ONCE {
            named_thread::spawn_scoped(scope, "arena trial", work)?;
        }
        Ok(())
    })?;

    let mut trials = trials.into_inner().unwrap_or_else(PoisonError::into_inner);
    trials.sort_by_key(|(place, _)| *place);
    let (mut admitted, mut left_out, mut names) = (Vec::new(), Vec::new(), Vec::new());
    for (entrant, (_, trial)) in entrants.into_iter().zip(trials) {
        match trial {
            Ok(name) => {
                let name = unused_name(&name, &names);
                names.push(name.clone());
                admitted.push(Entrant { name: Some(name), ..entrant });
            }
            Err(fault) => {
                left_out.push(LeftOut { name: clean_text(&entrant.label(), 260), fault: *fault });
            }
        }
    }
    Ok((admitted, left_out))
}

/// The entrant's name, if it works. Its log is kept only if it does not.
fn try_out(
    entrant: &Entrant,
    game: &Game,
    terms: &Terms,
    log: Option<Log>,
    stop: &AtomicBool,
) -> Result<String, Box<Fault>> {
    let transcript = Transcript::default();
    transcript.restart(log.as_ref().map(|log| log.listener("engine")));
    let failed = |error| Box::new(Fault::new(error, None, &transcript));
    let started = Player::start(entrant, terms, 0, &transcript, stop).map_err(failed);
    let name = started.and_then(|mut player| {
        player.prepare(game, stop).map_err(failed)?;
        match (&entrant.name, &player) {
            (None, Player::Outside(engine)) => Ok(engine.name().to_owned()),
            _ => Ok(entrant.label()),
        }
    });
    transcript.restart(None);
    if let Some(log) = log {
        if let Err(fault) = &name {
            log.note(&fault.error.to_string());
        } else if let Err(error) = fs::remove_file(log.path()) {
            tracing::warn!(%error, path = %log.path().display(), "cannot remove a trial's log");
        }
    }
    name
}

/// A name that fits a record, with a number after it if it is taken.
fn unused_name(wanted: &str, taken: &[String]) -> String {
    let wanted = if clean_text(wanted, 1).is_empty() { "unnamed" } else { wanted };
    let mut name = clean_text(wanted, MAX_NAME_CHARS);
    let mut number = 1;
    while taken.contains(&name) {
        number += 1;
        let mark = format!(" ({number})");
        name = clean_text(wanted, MAX_NAME_CHARS - mark.len()) + &mark;
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_differ_even_when_a_record_cuts_them() {
        let mut names = Vec::new();
        for wanted in ["a", "a (2)", "a", &"x".repeat(40), &"x".repeat(41), "\u{1b}"] {
            names.push(unused_name(wanted, &names));
        }
        let (long, numbered) = ("x".repeat(32), "x".repeat(28) + " (2)");
        assert_eq!(names, ["a", "a (2)", "a (3)", &long, &numbered, "unnamed"]);
    }
}
