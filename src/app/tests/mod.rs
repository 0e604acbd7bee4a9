//! Features through the app's commands and views, as a window uses them.

mod analysis;
mod club;
mod hotseat;
mod library;
mod network;
mod progress;
mod returning;
mod study;

use std::time::{Duration, Instant};

use super::{facts::*, *};
use crate::{ai::Limits, rules::Settings};

/// An app with a folder of its own, that listens on loopback only.
struct Machine {
    app: App,
    events: Vec<Event>,
    folder: tempfile::TempDir,
}

impl Machine {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { app: Self::start(&folder), events: Vec::new(), folder }
    }

    fn start(folder: &tempfile::TempDir) -> App {
        let net = NetOptions {
            listen: Some("127.0.0.1:0".into()),
            no_discovery: true,
            ..NetOptions::default()
        };
        App::start(Config {
            limits: Limits::nodes(200),
            review_limits: Some(Limits::nodes(2_000)),
            keeps_profiles: true,
            ..Config::new(Home::at(folder.path()), net)
        })
    }

    fn restart(&mut self) {
        self.send(Command::Leave);
        self.app = Self::start(&self.folder);
    }

    fn hosting(settings: Settings, choices: &[SeatAssignment]) -> Self {
        let mut machine = Self::new();
        let plan = Plan { random_first: false, ..Plan::new("Test", settings) };
        machine.send(Command::Host(plan, choices.to_vec()));
        machine
    }

    /// Sends a command, and waits until the view shows it.
    fn send(&mut self, command: Command) {
        self.app.send(command);
        self.until(|_| Some(()));
    }

    #[track_caller]
    fn until<T>(&mut self, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = self.app.is_settled(&self.app.view()).then(|| look(self)).flatten()
            {
                return found;
            }
            assert!(started.elapsed().as_secs() < 60, "{:#?}\n{:#?}", self.app.view(), self.events);
            self.events.extend(self.app.next_event(Duration::from_millis(20)));
        }
    }

    #[track_caller]
    fn table(&mut self, is_ready: impl Fn(&Table) -> bool) -> Table {
        self.until(|machine| machine.app.view().table.clone().filter(&is_ready))
    }

    #[track_caller]
    fn game(&mut self, is_ready: impl Fn(&GameView) -> bool) -> GameView {
        self.table(|table| table.playing().is_some_and(&is_ready)).game.unwrap()
    }

    #[track_caller]
    fn has_moves(&mut self, moves: &str) -> GameView {
        let written = |game: &GameView| {
            game.history.game.turns().iter().map(|it| it.mv.to_string()).collect::<Vec<_>>()
        };
        self.game(|game| written(game).join(" ") == moves)
    }

    #[track_caller]
    fn hears(&mut self, text: &str) {
        self.until(|machine| {
            machine.events.iter().any(|it| format!("{it:?}").contains(text)).then_some(())
        });
    }

    #[track_caller]
    fn play(&mut self, moves: &str) {
        for word in moves.split_whitespace() {
            let turn = self.game(GameView::is_own_turn).history.game.turns().len();
            self.send(Command::Play { turn, mv: word.parse().unwrap() });
        }
    }

    fn save(&mut self) -> Box<Save> {
        self.events.clear();
        self.send(Command::Save(None));
        let saved =
            |event: &Event| if let Event::Saved(path) = event { Some(path.clone()) } else { None };
        crate::store::open_save(&self.until(|machine| machine.events.iter().find_map(saved)))
            .unwrap()
            .into()
    }
}

fn human(name: &str) -> SeatAssignment {
    SeatAssignment::Human(name.into())
}
