//! Commands in, views and events out. The app joins the session, the swarm, the saves and the AIs
//! on threads of its own, so whoever drives it never waits, and a stalled window stalls no game.

mod ai_players;
mod ai_worker;
mod analysis;
mod browsing;
mod clock;
mod command;
mod config;
mod crash_mark;
mod event;
pub(crate) mod facts;
mod files;
mod host_route;
mod inbox;
pub(crate) mod learn;
mod library;
mod link;
mod live_analysis;
mod live_search;
mod mailbox;
mod news;
mod offers;
mod opening;
mod premove;
pub(crate) mod progress;
mod runtime;
mod saved_table;
mod saving;
mod seating;
mod shared;
mod snapshot;
pub(crate) mod study;
mod surroundings;
mod table;
#[cfg(test)]
mod tests;
mod turns;
mod view;

use std::{sync::Arc, thread::JoinHandle, time::Duration};

pub(crate) use clock::{Clock, LAST_SECONDS, clock_face};
pub(crate) use command::{
    Command, Destination, Export, FileCommand, JoinRequest, ResumeRequest, SeatAssignment, Source,
};
pub(crate) use config::{Config, HostingOptions, NetOptions, read_address};
pub(crate) use event::{Event, FileEvent, Notice, Problem, SaveFailure};
use inbox::Poster;
pub(crate) use library::{LibraryCommand, LibraryEvent, LibraryView, Listing};
pub(crate) use live_analysis::LiveView;
pub(crate) use live_search::{Ending, LiveLine, LiveRequest};
use mailbox::Mailbox;
pub(crate) use progress::ProfileCommand;
use runtime::{Input, Runtime};
pub(crate) use seating::{UNNAMED_ENGINE, ai_name};
pub(crate) use shared::Shared;
use surroundings::Surroundings;
pub(crate) use view::{
    AnalysisView, Findings, GameView, History, Lobby, Network, SeatView, Table, TableFailure, View,
    Watching,
};

/// The running app. Dropping it says goodbye to the other peers and finishes the last autosave.
pub(crate) struct App {
    inputs: Poster<Input>,
    mailbox: Arc<Mailbox>,
    commands_sent: u64,
    thread: Option<JoinHandle<()>>,
}

impl App {
    pub(crate) fn start(config: Config) -> Self {
        let mailbox = Arc::new(Mailbox::default());
        let (waker, alarm) = inbox::alarm();
        let (inputs, queue) = waker.inbox();
        let (around, output) = (Surroundings::new(config, waker), Arc::clone(&mailbox));
        let thread =
            surroundings::spawn("app", move || Runtime::new(around, output).run(&queue, &alarm));
        Self { inputs, mailbox, commands_sent: 0, thread: Some(thread) }
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.commands_sent += 1;
        self.inputs.post(Input::Command(command.into()));
    }

    /// The latest view.
    pub(crate) fn view(&self) -> Arc<View> {
        self.mailbox.view()
    }

    /// Whether a view shows the effect of every command sent so far.
    pub(crate) fn is_settled(&self, view: &View) -> bool {
        view.commands_done == self.commands_sent
    }

    /// The next event, waiting at most `patience` for one. An idle window can sleep in here.
    pub(crate) fn next_event(&self, patience: Duration) -> Option<Event> {
        self.mailbox.next_event(patience)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.inputs.post(Input::Quit);
        if let Some(thread) = self.thread.take() {
            surroundings::join(thread);
        }
    }
}
