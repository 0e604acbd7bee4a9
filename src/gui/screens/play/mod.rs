//! The board during a game.

mod panel;
mod prompts;
mod side;

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::{help_box::Help, layout::Panes};
use crate::{
    app::{
        Command, GameId, GameView, Table, Task,
        window::{Advice, Analysis, GameInProgress},
    },
    gui::{
        board::{Geometry, Scene, Stage, is_covered},
        dialogs::{Dialog, toolbar},
        shell::Shell,
        sound::Sound,
        widgets::*,
    },
    rules::{Direction, Game, Move, Position, RuleSet, Seat, Token},
};
use prompts::Prompts;
use side::Side;

const KEYS: [(&str, &str); 6] = [
    ("Arrows", "Steer the token or a wall"),
    ("W", "Token or wall"),
    ("R", "Turn the wall"),
    ("Enter", "Play it"),
    ("e3h", "Or type a move"),
    ("Ctrl+Z", "Undo"),
];

pub(in crate::gui) struct Play {
    id: GameId,
    pub(in crate::gui) stage: Stage,
    side: Side,
    prompts: Prompts,
    /// The game as the last frame knew it, and the position before its last move.
    known: Game,
    last: Option<(Position, Move)>,
    /// A move made here, shown until the view has caught up with the command.
    sent: Option<Move>,
    advice: Option<Analysis<Advice>>,
    wants_hint: bool,
    /// The whole seconds left at the last warning tick.
    ticked: u64,
    lines_heard: u64,
    _crash_mark: Task<std::io::Result<GameInProgress>>,
}

/// The last move of a game, with the position that it was played in.
pub(super) fn last_move(game: &Game) -> Option<(Position, Move)> {
    let mv = game.turns().last()?.mv;
    Some((game.positions().nth(game.turns().len() - 1)?, mv))
}

/// The time left, once it is short enough to warn of.
fn running_out(game: &GameView) -> Option<Duration> {
    let limit = game.history.game.settings().clock_seconds()?;
    let warning = Duration::from_secs(u64::from(limit / 3).clamp(3, 10));
    let is_running = !game.is_paused && game.history.game.outcome().is_none();
    game.clock.left().filter(|&left| is_running && left <= warning)
}

impl Play {
    pub(in crate::gui) fn new(shell: &mut Shell, game: &GameView) -> Self {
        let (history, home) = (&game.history, shell.home.clone());
        for &seat in &game.own_seats {
            let picture = shell.picture(seat).clone();
            let is_bare = history.pictures[seat.index()].is_none();
            if picture.is_some() && is_bare && history.game.outcome().is_none() {
                shell.send(Command::SetPicture(seat, picture));
            }
        }
        let id = history.id;
        Self {
            id,
            stage: Stage::default(),
            side: Side::default(),
            prompts: Prompts::default(),
            known: history.game.clone(),
            last: last_move(&history.game),
            sent: None,
            advice: None,
            wants_hint: false,
            ticked: 0,
            lines_heard: shell.view.table.as_ref().map_or(0, |table| table.chat_count),
            _crash_mark: Task::spawn(move || GameInProgress::mark(&home, &id.to_string())),
        }
    }

    pub(in crate::gui) fn is_of(&self, game: &GameView) -> bool {
        self.id == game.history.id
    }

    /// Notices what has changed in the game, whichever screen is in front.
    pub(in crate::gui) fn follow(&mut self, shell: &mut Shell, table: &Table, view: &GameView) {
        let game = &view.history.game;
        if shell.is_settled() {
            self.sent = None;
        }
        if *game != self.known {
            let is_onward = game.turns().len() > self.known.turns().len();
            (self.known, self.last) = (game.clone(), last_move(game));
            (self.advice, self.wants_hint, self.sent) = (None, false, None);
            match self.last {
                _ if game.outcome().is_some() => shell.sound(Sound::Win),
                Some((_, Move::Wall(_))) if is_onward => shell.sound(Sound::Wall),
                _ => shell.sound(Sound::Step),
            }
        }
        if std::mem::replace(&mut self.lines_heard, table.chat_count) < table.chat_count {
            shell.sound(Sound::Message);
        }
        if let Some(left) = running_out(view).filter(|_| view.is_own_turn())
            && std::mem::replace(&mut self.ticked, left.as_secs()) != left.as_secs()
        {
            shell.sound(Sound::Tick);
        }
    }

    pub(in crate::gui) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &Table,
        view: &GameView,
    ) {
        let game = &view.history.game;
        let panes = Panes::of(ui.max_rect(), panel::heights(game.settings().players()), 2);
        let advice = self.advise(ui, shell, view);
        let faces = shell.faces(&view.history.pictures);
        let (mut position, mut last) = (*game.position(), self.last);
        let pending = view.pending.or(self.sent).filter(|&mv| game.check(mv).is_ok());
        if let Some(mv) = pending {
            last = Some((position, mv));
            position.apply(mv);
        }
        let may_move = view.is_own_turn() && pending.is_none();

        let chances = advice.as_ref().filter(|_| shell.preferences.evaluation).map(|a| a.chances);
        let panels = panel::Panels { view, position: &position, faces: &faces, chances };
        self.stage.trays = panels.show(ui, panes.players, &self.stage);
        within(ui, panes.toolbar, |ui| toolbar(ui, shell));
        within(ui, panes.actions, |ui| self.actions(ui, shell, table, view, may_move));
        card_at(ui, panes.list, 10.0, |ui| self.side.show(ui, shell, table, view));

        self.stage.is_over = game.outcome().is_some();
        let hint = advice.filter(|_| self.wants_hint && may_move).map(|advice| advice.best);
        let preferences = &shell.preferences;
        let scene = Scene {
            faces,
            last,
            coordinates: preferences.coordinates,
            legal_moves: preferences.legal_moves,
            routes: preferences.routes,
            advice: hint.map(|mv| (mv, position.turn())),
            ..Scene::default()
        };
        let near = near_edge(view).filter(|_| preferences.turn_board).unwrap_or(Direction::South);
        let board = Geometry::fit(panes.board, &position, near, ui.pixels_per_point());
        match self.stage.show(ui, board, &position, may_move, scene) {
            Some(Move::Resign) => self.prompts.resigning = Some(position.turn()),
            Some(mv) => {
                shell.send(Command::Play { turn: game.turns().len(), mv });
                self.sent = Some(mv);
            }
            None if self.stage.was_refused => shell.sound(Sound::Refused),
            None => {}
        }
        self.help(view, hint, pending).show(ui, panes.help, &KEYS);
        self.prompts.show(ui.ctx(), shell, table, view);
    }

    /// Keeps a search going while a hint or the chances are wanted, and gives its result.
    fn advise(&mut self, ui: &Ui, shell: &Shell, view: &GameView) -> Option<Advice> {
        if !view.allows_hints || !(self.wants_hint || shell.preferences.evaluation) {
            return None;
        }
        let search = self.advice.get_or_insert_with(|| Analysis::advice(self.known.clone()));
        if search.poll() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        search.found().first().cloned()
    }

    fn actions(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &Table,
        view: &GameView,
        may_move: bool,
    ) {
        let game = &view.history.game;
        let has_keys = !ui.ctx().wants_keyboard_input() && !is_covered(ui.ctx());
        let shortcut = |key| has_keys && ui.input_mut(|i| i.consume_key(Modifiers::COMMAND, key));
        let (undoes, redoes) = (shortcut(Key::Z), shortcut(Key::Y));
        let (undo, redo) =
            (button("Undo").enabled(view.can_undo), button("Redo").enabled(view.can_redo));
        let hint = button("Hint").enabled(may_move && view.allows_hints);
        match button_row(ui, [button("Pass").enabled(may_move), undo, redo, hint]) {
            Some(0) => self.stage.asked = Some(Move::Pass),
            Some(3) => {
                self.stage.clear();
                self.wants_hint = true;
            }
            clicked if clicked == Some(1) || undoes && view.can_undo => shell.send(Command::Undo),
            clicked if clicked == Some(2) || redoes && view.can_redo => shell.send(Command::Redo),
            _ => {}
        }
        if game.outcome().is_some() || view.is_paused {
            let label = if view.is_paused { "What Now?" } else { "Result" };
            match button_row(ui, [button(label).primary(true), button("Main Menu")]) {
                Some(0) => self.prompts.reopen(),
                Some(_) if view.is_paused => shell.dialogs.push(Dialog::Leave { quits: false }),
                Some(_) => shell.leave(false),
                None => {}
            }
            return;
        }
        let resigner = resigner(view).filter(|_| table.failure.is_none());
        let resign = button("Resign").enabled(resigner.is_some());
        match button_row(ui, [resign, button("Save"), button("End Game")]) {
            Some(0) => self.prompts.resigning = resigner,
            Some(1) => shell.save(None, None),
            Some(_) => shell.dialogs.push(Dialog::Leave { quits: false }),
            None => {}
        }
    }

    fn help(&self, view: &GameView, hint: Option<Move>, pending: Option<Move>) -> Help {
        let (history, position) = (&view.history, view.history.game.position());
        let (turn, name) = (position.turn(), history.name(position.turn()));
        if let Some(outcome) = history.game.outcome() {
            return Help::new("Game over", sentence(&prompts::result(history, outcome)));
        }
        if view.is_paused {
            return Help::warning("Play has stopped", "The game goes on when everyone is back.");
        }
        if let Some(help) = Help::of_hand(&self.stage, turn) {
            return help;
        }
        let title =
            if view.own_seats.len() == 1 { "Your turn".into() } else { format!("{turn} to move") };
        match hint {
            _ if view.undo.is_some() => Help::new("Undo", "Waiting for the others to agree."),
            _ if pending.is_some() => Help::new("Move made", "It is on its way."),
            _ if !view.is_own_turn() => {
                Help::new(format!("{turn} to move"), format!("Waiting for {name}."))
            }
            Some(mv) => Help::new("Hint", format!("The strategist would play {mv}.")),
            None if self.wants_hint => Help::new("Hint", "Thinking…"),
            None if running_out(view).is_some() => Help::warning(title, "Time is running out."),
            None => Help::new(title, instruction(position)),
        }
    }
}

fn instruction(position: &Position) -> String {
    if position.token_moves().len() == 0 {
        let advice = if position.wall_moves().is_empty() { "Choose Pass" } else { "Place a wall" };
        return format!("Your token cannot move. {advice}.");
    }
    let token = match position.token(position.turn()) {
        Token::Waiting => "Drag your token onto any space of your home edge",
        _ if position.rules() == RuleSet::Edge && position.check(Move::Out).is_ok() => {
            return "Drag your token off the board over the goal edge to win.".to_owned();
        }
        _ => "Drag your token to a space next to it",
    };
    let has_walls = position.walls_left(position.turn()) > 0;
    format!(
        "{token}{}.",
        if has_walls { ", or a wall from your inventory to a groove" } else { "" }
    )
}

/// The home edge of the first person at this machine. A shared board does not spin between turns.
fn near_edge(view: &GameView) -> Option<Direction> {
    Some(view.own_seats.first()?.home(view.history.game.settings().players()))
}

/// Whom the Resign button speaks for: the mover if they are here, or else the only person here.
fn resigner(view: &GameView) -> Option<Seat> {
    let game = &view.history.game;
    let own: Vec<Seat> = view.own_seats.iter().copied().filter(|&s| game.is_playing(s)).collect();
    match own[..] {
        [only] => Some(only),
        _ => Some(game.position().turn()).filter(|turn| own.contains(turn)),
    }
}
