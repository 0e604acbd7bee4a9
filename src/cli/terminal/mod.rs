//! One game in a terminal: moves are typed a line each, and printed as they are committed.

mod clocks;
mod input;
mod invitation;
mod queue;
mod status;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError},
    time::{Duration, Instant},
};

use clocks::ClockDisplay;
use input::{Queued, Typed};
use queue::Queue;
use status::{drop_cause, status};

use super::{Failure, diagram, interrupt::is_interrupted, print, tell, words};
use crate::{
    app::{App, Command, Event, GameView, SaveFailure, Table},
    net::InternetState,
    protocol::{GameId, Offer, Stage},
    rules::{Outcome, Seat, Turn},
};

const POLL: Duration = Duration::from_millis(20);
/// How long a host stays for its guests to confirm the last move, and a save takes at most.
const TIME_TO_FINISH: Duration = Duration::from_secs(15);

pub(super) struct TerminalOptions {
    /// Whether to wait for a player who has dropped out.
    pub(super) waits: bool,
    /// Whether to stay after the result, for a rematch.
    pub(super) stays: bool,
    pub(super) save_file: Option<PathBuf>,
}

/// What has been said of one game.
#[derive(Default)]
struct Printed {
    game: Option<GameId>,
    turns: Vec<Turn>,
    has_result: bool,
    has_asked_for_rematch: bool,
    clocks: ClockDisplay,
}

pub(super) struct Terminal {
    app: App,
    options: TerminalOptions,
    lines: Receiver<String>,
    queue: Queue,
    printed: Printed,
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

/// Each seat's wins, from Blue's on, and then the draws.
fn print_score(game: &GameView) -> Result<(), Failure> {
    let Some(score) = game.history.score else { return Ok(()) };
    let mut line = "score".to_owned();
    for seat in game.history.game.settings().seats() {
        line += &format!(" {} {}", seat.word(), score.wins(seat));
    }
    print(format_args!("{line} draws {}", score.draws()))
}

impl Terminal {
    pub(super) fn new(app: App, options: TerminalOptions) -> io::Result<Self> {
        Ok(Self {
            app,
            options,
            lines: input::read_lines()?,
            queue: Queue::new(),
            printed: Printed::default(),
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
            // A host that goes straight back to its lobby has still finished this game.
            let game = table.game.as_ref().filter(|_| table.stage() != Some(Stage::Resuming));
            if let Some(game) = game
                && let Some(outcome) = game.history.game.outcome()
            {
                let printed = shown.and_then(|()| self.show_result(game, outcome));
                if printed.is_ok() && self.options.stays && self.await_rematch(table, game) {
                    continue;
                }
                return self.finish().and(printed);
            }
            if let Err(cause) = shown.and_then(|()| self.step(table)) {
                return Err(self.interrupt(table, cause));
            }
        }
    }

    fn show_result(&mut self, game: &GameView, outcome: Outcome) -> Result<(), Failure> {
        if std::mem::replace(&mut self.printed.has_result, true) {
            return Ok(());
        }
        if let Some(last) = game.history.game.turns().last()
            && game.history.game.has_lost_on_time(last.seat)
        {
            tell(format_args!("{} has run out of time.", last.seat));
        }
        print_result(outcome)?;
        if self.options.stays {
            print_score(game)?;
            tell("Type rematch to play again, or quit.");
        }
        Ok(())
    }

    /// Takes what is typed after a game, and says whether a rematch may still come.
    fn await_rematch(&mut self, table: &Table, game: &GameView) -> bool {
        if !game.absent.is_empty() || table.host_gone.is_some() || table.failure.is_some() {
            tell("A player has left, so there is no rematch.");
            return false;
        }
        self.read_input(table);
        // The lines after a request are for the next game, unless they were typed in its place.
        if self.printed.has_asked_for_rematch && !self.queue.is_quit_next() {
            return !is_interrupted();
        }
        match self.queue.next_after_game() {
            Some(Queued::Quit) => return false,
            Some(_) => {
                self.printed.has_asked_for_rematch = game.obstacle(Offer::Rematch).is_none();
                self.app.send(Command::Offer(Offer::Rematch));
            }
            // A spectator has nothing to type, and stays for as long as the players do.
            None if game.own_seats.is_empty() && !table.is_host => {}
            None if self.queue.is_input_over => return false,
            None => {}
        }
        !is_interrupted()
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
                Event::Changed | Event::File(_) | Event::Study(_) | Event::Profile(_) => {}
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
        if let Some(game) = game {
            self.show_turns(game)?;
            self.printed.clocks.show(game);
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

    fn show_turns(&mut self, game: &GameView) -> Result<(), Failure> {
        if self.printed.game != Some(game.history.id) {
            self.printed = Printed { game: Some(game.history.id), ..Printed::default() };
        }
        let (printed, turns) = (&mut self.printed.turns, game.history.game.turns());
        let kept = printed.iter().zip(turns).take_while(|(old, new)| old == new).count();
        if kept < printed.len() {
            printed.truncate(kept);
            self.printed.has_result = false;
            print(format_args!("undo {kept}"))?;
        }
        for turn in &turns[kept..] {
            printed.push(*turn);
            print(format_args!("move {} {} {}", printed.len(), turn.seat.word(), turn.mv))?;
        }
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
        let gives_up =
            !self.options.waits && (table.is_host || has_seat || table.host_gone.is_some());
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
        if let Some(command) = self.queue.next(table.playing())? {
            self.app.send(command);
        }
        Ok(())
    }

    fn read_input(&mut self, table: &Table) {
        while self.queue.has_room() {
            match self.lines.try_recv().map(|line| input::understand(table, &line)) {
                Ok(Typed::Nothing) => {}
                Ok(Typed::Queue(queued)) => self.queue.add(queued),
                Ok(Typed::Cancel) => self.queue.cancel_moves(),
                Ok(Typed::Send(command)) => self.app.send(*command),
                Ok(Typed::Answer(answer)) => tell(answer),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.queue.is_input_over = true,
            }
        }
    }

    /// If the chosen file cannot be written, that is a failure, but the saves folder gets the game.
    fn save(&mut self) -> Result<(), Failure> {
        let saved = self.save_to(self.options.save_file.clone());
        if saved.is_err() && self.options.save_file.is_some() {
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
        if self.options.save_file.is_some() { self.save() } else { Ok(()) }
    }
}
