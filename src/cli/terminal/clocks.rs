//! A game's clocks in a terminal: a line at each turn, and the window's title as they run.

use std::io::{self, IsTerminal, Write};

use crate::{
    app::{GameView, LAST_SECONDS, clock_face},
    cli::tell,
};

#[derive(Default)]
pub(super) struct ClockDisplay {
    /// The turn whose line has been told, and the one whose last seconds have.
    told_turn: Option<usize>,
    warned_turn: Option<usize>,
    title: String,
}

/// Both clocks, such as `Blue 4:58, Red 0:09.3; this turn 0:27`.
pub(super) fn line(game: &GameView) -> Option<String> {
    let mut banks = Vec::new();
    for seat in game.history.game.settings().seats() {
        if let Some(bank) = game.clock.bank(seat) {
            banks.push(format!("{seat} {}", clock_face(bank)));
        }
    }
    let mut parts = vec![banks.join(", ")];
    parts.extend(game.clock.left().map(|left| format!("this turn {}", clock_face(left))));
    parts.retain(|part| !part.is_empty());
    (!parts.is_empty()).then(|| format!("Clock: {}.", parts.join("; ")))
}

impl ClockDisplay {
    pub(super) fn show(&mut self, game: &GameView) {
        let Some(line) = line(game) else { return };
        let turn = Some(game.history.game.turns().len());
        let bank = game.clock.bank(game.history.game.position().turn());
        let is_short = game.is_own_turn() && bank.is_some_and(|bank| bank <= LAST_SECONDS);
        if self.told_turn != turn || is_short && self.warned_turn != turn {
            tell(&line);
        }
        self.told_turn = turn;
        if is_short {
            self.warned_turn = turn;
        }
        self.set_title(line);
    }

    /// A title can change ten times a second without getting in the way of what is being typed.
    fn set_title(&mut self, title: String) {
        if title == self.title || !takes_titles() {
            return;
        }
        if let Err(error) = write!(io::stderr(), "\x1b]2;{title}\x07") {
            tracing::debug!(%error, "the terminal's title cannot be set");
        }
        self.title = title;
    }
}

impl Drop for ClockDisplay {
    fn drop(&mut self) {
        self.set_title(String::new());
    }
}

/// Windows' old console would print the request as it stands.
fn takes_titles() -> bool {
    let is_known = std::env::var("TERM").is_ok_and(|name| name != "dumb" && name != "linux");
    io::stderr().is_terminal() && (is_known || std::env::var_os("WT_SESSION").is_some())
}
