//! The lines that are typed during a game.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{Receiver, sync_channel},
    time::Duration,
};

use super::clocks;
use crate::{
    ai::read_ai,
    app::{Command, SeatAssignment, Table},
    cli::{diagram, inspect::written},
    named_thread,
    protocol::{Name, Offer},
    rules::{Move, Seat, excerpt},
};

const MAX_LINE_BYTES: u64 = 4096;
const HELP: &str = "Type a move (e2, e3h, out, pass, resign), or: moves, board, clock, cancel, say TEXT, name NAME, undo, draw, pause, resume, yes, no, rematch, step, pace MS, give COLOUR AI, takeover, follow, remove NAME, quit.";

/// A line that waits for those before it, so that a script can be piped in whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Queued {
    Move(Move),
    Undo,
    Offer(Offer),
    /// Yes or no, to whatever is asked by then.
    Reply(bool),
    Step,
    Quit,
}

/// What a line calls for.
pub(super) enum Typed {
    Nothing,
    Queue(Queued),
    /// Drops the moves that wait.
    Cancel,
    Send(Box<Command>),
    Answer(String),
}

/// Reads standard input on a thread of its own.
pub(super) fn read_lines() -> io::Result<Receiver<String>> {
    let (sender, lines) = sync_channel(64);
    named_thread::spawn("input", move || {
        loop {
            match read_line() {
                Ok(Some(line)) if sender.send(line.clone()).is_ok() => {}
                Ok(_) => return,
                Err(error) => return tracing::warn!(%error, "standard input cannot be read"),
            }
        }
    })?;
    Ok(lines)
}

/// The next line, cut to the limit, unless the input is over.
fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    if (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") && bytes.len() as u64 == MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).replace('\u{feff}', "").trim().to_owned()))
}

pub(super) fn understand(table: &Table, line: &str) -> Typed {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let position = table.playing().map(|game| game.history.game.position());
    match (word.to_ascii_lowercase().as_str(), position) {
        ("", _) => Typed::Nothing,
        ("quit" | "exit", _) => Typed::Queue(Queued::Quit),
        ("help" | "?", _) => Typed::Answer(HELP.to_owned()),
        ("board", Some(position)) => Typed::Answer(diagram::draw(position)),
        ("moves", Some(position)) => Typed::Answer(written(&position.legal_moves())),
        ("say", _) => send(Command::Say(rest.to_owned())),
        ("name", _) => send(Command::Rename(Name::new(rest))),
        ("undo", _) => Typed::Queue(Queued::Undo),
        ("clock", Some(_)) => {
            let line = table.playing().and_then(clocks::line);
            Typed::Answer(line.unwrap_or("This game has no clock.".to_owned()))
        }
        ("board" | "moves" | "clock", None) => Typed::Answer("No game has begun yet.".to_owned()),
        ("cancel", _) => Typed::Cancel,
        ("draw", _) => Typed::Queue(Queued::Offer(Offer::Draw)),
        ("pause", _) => Typed::Queue(Queued::Offer(Offer::Pause)),
        ("resume", _) => Typed::Queue(Queued::Offer(Offer::PlayOn)),
        ("rematch", _) => Typed::Queue(Queued::Offer(Offer::Rematch)),
        ("step", _) => Typed::Queue(Queued::Step),
        ("pace", _) => read_pace(rest),
        ("yes", _) => Typed::Queue(Queued::Reply(true)),
        ("no", _) => Typed::Queue(Queued::Reply(false)),
        ("takeover", _) => send(Command::TakeOver),
        ("follow", _) => send(Command::FollowOtherHost),
        ("give", _) => read_gift(rest).map_or_else(Typed::Answer, send),
        ("remove", _) => read_removal(table, rest),
        _ => match line.parse() {
            Ok(mv) => Typed::Queue(Queued::Move(mv)),
            Err(error) => Typed::Answer(format!("{error}. Type help for the commands.")),
        },
    }
}

fn send(command: Command) -> Typed {
    Typed::Send(command.into())
}

fn read_pace(text: &str) -> Typed {
    match text.trim().parse() {
        Ok(milliseconds @ 0..=60_000) => {
            send(Command::SetPace(Duration::from_millis(milliseconds)))
        }
        _ => Typed::Answer(
            "Type the milliseconds between moves, 0 to 60000, as in: pace 2000.".into(),
        ),
    }
}

fn read_removal(table: &Table, name: &str) -> Typed {
    let mut members = table.lobby.iter().flat_map(|lobby| &lobby.members);
    match members.find(|member| member.player.name.as_str() == name.trim()) {
        Some(member) => send(Command::Remove(member.player.key)),
        None => Typed::Answer(format!("Nobody here is called \"{}\".", excerpt(name))),
    }
}

/// Reads `red runner`.
fn read_gift(text: &str) -> Result<Command, String> {
    let (colour, ai) =
        text.trim().split_once(' ').ok_or("Type a colour and an AI, as in: give red runner.")?;
    let seat = colour.parse::<Seat>().map_err(|error| error.to_string())?;
    let (kind, level) = read_ai(ai.trim()).map_err(|error| error.to_string())?;
    Ok(Command::SetSeat(seat, SeatAssignment::Builtin(kind, level)))
}
