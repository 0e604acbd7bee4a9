//! One game in a terminal: moves are typed a line each, and printed as they are committed.

mod input;
mod invitation;
mod status;

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError},
    time::{Duration, Instant},
};

use input::{Queued, Typed};
use status::{drop_cause, status};

use super::{Failure, diagram, interrupt::is_interrupted, print, tell, words};
use crate::{
    app::{App, Command, Event, SaveFailure, Table},
    net::InternetState,
    protocol::Stage,
    rules::{MAX_TURNS, Move, Outcome, Seat, Turn},
};

const POLL: Duration = Duration::from_millis(20);
/// How long a host stays for its guests to confirm the last move, and a save takes at most.
const TIME_TO_FINISH: Duration = Duration::from_secs(15);

pub(super) struct Terminal {
    app: App,
    waits: bool,
    save_file: Option<PathBuf>,
    lines: Receiver<String>,
    is_input_over: bool,
    typed: VecDeque<Queued>,
    printed: Vec<Turn>,
    addresses: Vec<String>,
    internet: Option<InternetState>,
    chat_count: u64,
    status: String,
    /// The end of a saved game that was to be resumed.
    already_finished: Option<Outcome>,
}

/// Prints a `listening` line for each address that has not had one.
pub(super) fn print_addresses(shown: &mut Vec<String>, all: &[String]) -> Result<(), Failure> {
    for address in all {
        if !shown.contains(address) {
            shown.push(address.clone());
            print(format_args!("listening {address}"))?;
        }
    }
    Ok(())
}

fn print_result(outcome: Outcome) -> Result<(), Failure> {
    tell(format_args!("{outcome}."));
    print(format_args!("result {}", outcome.winner().map_or("draw", Seat::word)))
}

impl Terminal {
    pub(super) fn new(app: App, waits: bool, save_file: Option<PathBuf>) -> io::Result<Self> {
        Ok(Self {
            app,
            waits,
            save_file,
            lines: input::read_lines()?,
            is_input_over: false,
            typed: VecDeque::new(),
            printed: Vec::new(),
            addresses: Vec::new(),
            internet: None,
            chat_count: 0,
            status: String::new(),
            already_finished: None,
        })
    }

    pub(super) fn run(mut self) -> Result<(), Failure> {
        loop {
            self.hear(POLL);
            if let Some(outcome) = self.already_finished {
                return print_result(outcome);
            }
            let view = self.app.view();
            let Some(table) = view.table.as_ref().filter(|_| self.app.is_settled(&view)) else {
                continue;
            };
            if let Some(problem) = table.network.failure.as_ref().filter(|_| table.is_host) {
                return Err(Failure::Failed(words::net::problem(problem)));
            }
            let shown = self.show(table);
            // A host that goes straight to a rematch has still finished this game.
            let game = table.game.as_ref().filter(|_| table.stage() != Some(Stage::Resuming));
            if let Some(outcome) = game.and_then(|game| game.history.game.outcome()) {
                let printed = shown.and_then(|()| print_result(outcome));
                return self.finish().and(printed);
            }
            if let Err(cause) = shown.and_then(|()| self.step(table)) {
                return Err(self.interrupt(table, cause));
            }
        }
    }

    /// Saves an unfinished game, and gives the failure that the program ends with.
    fn interrupt(&mut self, table: &Table, cause: Failure) -> Failure {
        if table.game.is_some() {
            // The cause of a failed save has been told, and the interruption matters more.
            if let Err(failure) = self.save().and(print("result interrupted")) {
                tracing::warn!(?failure, "an interrupted game was not wound up in full");
            }
        }
        match cause {
            Failure::OutputClosed => Failure::failed("the output closed before the game ended"),
            other => other,
        }
    }

    /// Tells of the app's events, and gives the end of a save if that is among them.
    fn hear(&mut self, patience: Duration) -> Option<Result<PathBuf, SaveFailure>> {
        let mut next = self.app.next_event(patience);
        while let Some(event) = next {
            match event {
                Event::Changed | Event::File(_) | Event::Study(_) => {}
                Event::Notice(notice) => tell(words::app::notice(&notice)),
                Event::Problem(problem) => tell(words::app::problem(&problem)),
                Event::Refused(mv, reason) => tell(format_args!("{mv} is illegal: {reason}.")),
                Event::AlreadyFinished(history) => self.already_finished = history.game.outcome(),
                Event::Saved(path) => return Some(Ok(path)),
                Event::SaveFailed(failure) => return Some(Err(failure)),
            }
            next = self.app.next_event(Duration::ZERO);
        }
        None
    }

    fn show(&mut self, table: &Table) -> Result<(), Failure> {
        if table.is_host {
            print_addresses(&mut self.addresses, &table.network.multiaddrs)?;
            if let Some(invitation) =
                table.network.invitation.as_ref().filter(|it| !self.addresses.contains(it))
            {
                print_addresses(&mut self.addresses, std::slice::from_ref(invitation))?;
                tell(format_args!("Invitation: {invitation}"));
            }
            invitation::show(&mut self.internet, table.network.internet.as_ref())?;
        }
        let unseen = (table.chat_count - self.chat_count) as usize;
        for line in &table.chat[table.chat.len().saturating_sub(unseen)..] {
            tell(format_args!("{}: {}", line.name, line.text));
        }
        self.chat_count = table.chat_count;
        let game =
            table.playing().or(table.game.as_ref().filter(|_| table.stage() == Some(Stage::Lobby)));
        if let Some(turns) = game.map(|game| game.history.game.turns()) {
            let kept = self.printed.iter().zip(turns).take_while(|(old, new)| old == new).count();
            if kept < self.printed.len() {
                self.printed.truncate(kept);
                print(format_args!("undo {kept}"))?;
            }
            for turn in &turns[kept..] {
                self.printed.push(*turn);
                print(format_args!(
                    "move {} {} {}",
                    self.printed.len(),
                    turn.seat.word(),
                    turn.mv
                ))?;
            }
        }
        let status = status(table);
        if status != self.status && !status.is_empty() {
            if let Some(game) =
                table.playing().filter(|it| it.is_own_turn() && io::stdin().is_terminal())
            {
                tell(diagram::draw(game.history.game.position()));
            }
            tell(&status);
        }
        self.status = status;
        Ok(())
    }

    /// Fails with whatever ends the game before its result.
    fn step(&mut self, table: &Table) -> Result<(), Failure> {
        if is_interrupted() {
            return Err(Failure::Quit);
        }
        if let Some(failure) = &table.failure {
            return Err(Failure::Failed(words::app::table_failure(failure)));
        }
        // A spectator has nothing to save, and stays for as long as the host does.
        let has_seat = table.lobby.iter().flat_map(|lobby| &lobby.seats).any(|seat| seat.is_local);
        let gives_up = !self.waits && (table.is_host || has_seat || table.host_gone.is_some());
        if let Some(cause) = drop_cause(table).filter(|_| gives_up) {
            return Err(Failure::Failed(cause));
        }
        let is_ready =
            table.lobby.as_ref().is_some_and(|it| it.blocker.is_none() && !it.starts_when_ready);
        if table.is_host && is_ready && !self.addresses.is_empty() {
            self.app.send(Command::Start);
            return Ok(());
        }
        self.read_input(table);
        self.send_queued(table)
    }

    fn read_input(&mut self, table: &Table) {
        while self.typed.len() < MAX_TURNS && !self.is_input_over {
            match self.lines.try_recv().map(|line| input::understand(table, &line)) {
                Ok(Typed::Nothing) => {}
                Ok(Typed::Queue(queued)) => self.typed.push_back(queued),
                Ok(Typed::Send(command)) => self.app.send(*command),
                Ok(Typed::Answer(answer)) => tell(answer),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.is_input_over = true,
            }
        }
    }

    /// Acts on the first line that waits, if its time has come.
    fn send_queued(&mut self, table: &Table) -> Result<(), Failure> {
        let (is_typing, game) = (io::stdin().is_terminal(), table.playing());
        let is_sent = game.is_none_or(|game| game.pending.is_none());
        let is_stopped = game.is_some_and(|game| game.is_paused);
        let may_quit =
            is_typing || is_stopped || is_sent && self.typed.front() == Some(&Queued::Quit);
        if may_quit && self.typed.contains(&Queued::Quit) {
            return Err(Failure::Quit);
        }
        match (self.typed.front(), game.filter(|game| game.is_own_turn())) {
            (Some(Queued::Undo), _) if is_sent => {
                self.typed.pop_front();
                self.app.send(Command::Undo);
            }
            (Some(Queued::Move(Move::Resign)), None) if is_typing => {
                if let Some(&seat) = game.and_then(|game| game.own_seats.first()) {
                    self.typed.pop_front();
                    self.app.send(Command::Resign(seat));
                }
            }
            (Some(&Queued::Move(mv)), Some(game)) => {
                self.typed.pop_front();
                self.app.send(Command::Play { turn: game.history.game.turns().len(), mv });
            }
            // With a turn clock, the game can go on without any input.
            (None, Some(game)) if self.is_input_over && game.clock.left().is_none() => {
                return Err(Failure::failed("The input ended before the game did."));
            }
            _ => {}
        }
        Ok(())
    }

    /// If the chosen file cannot be written, that is a failure, but the saves folder gets the game.
    fn save(&mut self) -> Result<(), Failure> {
        let saved = self.save_to(self.save_file.clone());
        if saved.is_err() && self.save_file.is_some() {
            self.save_to(None)?;
        }
        saved
    }

    fn save_to(&mut self, file: Option<PathBuf>) -> Result<(), Failure> {
        self.app.send(Command::Save(file));
        let started = Instant::now();
        let mut ended = None;
        while ended.is_none() && started.elapsed() < TIME_TO_FINISH {
            ended = self.hear(POLL);
        }
        match ended {
            Some(Ok(path)) => {
                tell(format_args!("Saved to {}", path.display()));
                return Ok(());
            }
            Some(Err(failure)) => tell(words::app::save_failure(&failure)),
            None => tell("Cannot save: the disk does not answer."),
        }
        Err(Failure::failed("the game could not be saved there"))
    }

    fn finish(mut self) -> Result<(), Failure> {
        let started = Instant::now();
        let is_undelivered =
            |app: &App| app.view().table.as_ref().is_some_and(|table| !table.is_delivered);
        while is_undelivered(&self.app) && started.elapsed() < TIME_TO_FINISH && !is_interrupted() {
            self.hear(POLL);
        }
        if self.save_file.is_some() { self.save() } else { Ok(()) }
    }
}
