//! The board during a game.

mod buttons;
mod clock;
mod help;
mod offers;
mod panel;
mod prompts;
mod result;
mod side;
mod stoppage;
mod watching;

use egui::{Rect, Ui};

use crate::{
    app::{Command, GameView},
    gui::{
        action::Action,
        board::{Geometry, InteractiveBoard, Scene, last_move},
        parts::{
            keys,
            layout::{BoardPanes, split},
            toolbar::toolbar,
        },
        screen::{Needs, Screen},
        sound::Sound,
        view::WindowView,
        widgets::*,
    },
    rules::{Direction, Game, Move, Position, Seat},
};
use buttons::PlayButton;
use help::Hint;
use panel::Panels;
use prompts::Prompts;
use side::Side;

pub(in crate::gui) struct PlayScreen {
    board: InteractiveBoard,
    side: Side,
    prompts: Prompts,
    /// The game as the last frame knew it, and the position before its last move.
    known: Game,
    last: Option<(Position, Move)>,
    /// A move made here, shown until the view has caught up with the command.
    sent: Option<Move>,
    wants_hint: bool,
    has_sent_pictures: bool,
    /// The whole seconds left at the last warning tick.
    ticked: u64,
    lines_heard: u64,
    /// Whether an offer waited for an answer from here at the last frame.
    was_asked: bool,
    /// Whether the app has been told that a dialog is over the board.
    is_covered: bool,
}

impl PlayScreen {
    pub(in crate::gui) fn new(view: &WindowView, game: &GameView) -> Self {
        Self {
            board: InteractiveBoard::default(),
            side: Side::default(),
            prompts: Prompts::default(),
            known: game.history.game.clone(),
            last: last_move(&game.history.game),
            sent: None,
            wants_hint: false,
            has_sent_pictures: false,
            ticked: 0,
            lines_heard: view.table().map_or(0, |table| table.chat_from_others),
            was_asked: false,
            is_covered: false,
        }
    }

    /// Takes in a game that has changed, and gives the sound for that.
    fn catch_up(&mut self, game: &Game) -> Sound {
        let is_onward = game.turns().len() > self.known.turns().len();
        self.known = game.clone();
        self.last = last_move(game);
        self.wants_hint = false;
        self.sent = None;
        match self.last {
            _ if game.outcome().is_some() => Sound::Win,
            Some((_, Move::Wall(_))) if is_onward => Sound::Wall,
            _ => Sound::Step,
        }
    }

    fn press(&mut self, pressed: PlayButton) -> Option<Action> {
        match pressed {
            PlayButton::Act(action) => return Some(action),
            PlayButton::Pass => self.board.asked = Some(Move::Pass),
            PlayButton::Hint => {
                self.board.clear();
                self.wants_hint = true;
            }
            PlayButton::Resign(seat) => self.prompts.resigning = seat,
            PlayButton::DrawAlone => self.prompts.is_offering_draw = true,
            PlayButton::ReopenPrompt => self.prompts.reopen(),
        }
        None
    }

    fn hint(&self, view: &WindowView, may_move: bool) -> Hint {
        match view.advice(&self.known) {
            _ if !self.wants_hint => Hint::NotAsked,
            Some(advice) if may_move => Hint::Found(advice.best),
            _ => Hint::Thinking,
        }
    }

    fn show_board(
        &mut self,
        ui: &Ui,
        area: Rect,
        view: &WindowView,
        game: &GameView,
        shown: &Shown,
    ) -> Option<Action> {
        let (preferences, position) = (view.preferences, &shown.position);
        let scene = Scene {
            faces: view.faces(&game.history.pictures),
            last: shown.last,
            coordinates: preferences.coordinates,
            legal_moves: preferences.legal_moves,
            routes: preferences.routes,
            advice: match self.hint(view, shown.may_move) {
                Hint::Found(best) => Some((best.mv, position.turn())),
                Hint::NotAsked | Hint::Thinking => None,
            },
            ..Scene::default()
        };
        // A shared board faces its first player, and does not spin between turns.
        let near = match game.own_seats.first() {
            Some(seat) if preferences.turn_board => seat.home(self.known.settings().players()),
            _ => Direction::South,
        };
        let geometry = Geometry::fit(area, position, near, ui.pixels_per_point());
        self.board.is_over = self.known.outcome().is_some();
        self.board.premover = shown.premover;
        self.board.premove = game.premove;
        let turn = self.known.turns().len();
        match (self.board.show(ui, geometry, position, shown.may_move, scene), shown.premover) {
            (Some(Move::Resign), premover) => {
                self.prompts.resigning = premover.or(Some(position.turn()));
                None
            }
            (Some(mv), Some(_)) => {
                let turn = turn + usize::from(shown.has_pending);
                Some(Action::send(Command::Premove { turn, mv }))
            }
            (Some(mv), None) => {
                self.sent = Some(mv);
                Some(Action::send(Command::Play { turn, mv }))
            }
            (None, _) if self.board.was_premove_cancelled => {
                Some(Action::send(Command::CancelPremove))
            }
            (None, _) if self.board.was_refused => Some(Action::Sound(Sound::Refused)),
            (None, _) => None,
        }
    }

    /// Tells the app when a dialog comes over the board or goes. It decides whether that is a pause.
    fn report_cover(&mut self, view: &WindowView) -> Option<Action> {
        let is_covered = !view.may_prompt || self.prompts.is_confirming();
        let has_changed = std::mem::replace(&mut self.is_covered, is_covered) != is_covered;
        has_changed.then(|| Action::send(Command::Cover(is_covered)))
    }

    fn shown(&self, game: &GameView) -> Shown {
        let before = *self.known.position();
        let Some(mv) = game.pending.or(self.sent).filter(|&mv| self.known.check(mv).is_ok()) else {
            let (may_move, premover) = (game.is_own_turn(), game.premover(&before));
            return Shown {
                position: before,
                last: self.last,
                has_pending: false,
                may_move,
                premover,
            };
        };
        let mut position = before;
        position.apply(mv);
        let premover = game.premover(&position);
        Shown { position, last: Some((before, mv)), has_pending: true, may_move: false, premover }
    }
}

/// The game with any move that is on its way already made.
struct Shown {
    position: Position,
    last: Option<(Position, Move)>,
    has_pending: bool,
    may_move: bool,
    /// The seat for which a move made now would wait.
    premover: Option<Seat>,
}

/// The buttons that every screen has, and Pause for those who play.
fn show_toolbar(ui: &mut Ui, area: Rect, game: &GameView) -> Option<Action> {
    const PAUSE_WIDTH: f32 = 70.0;
    if game.own_seats.is_empty() || game.history.game.outcome().is_some() {
        return toolbar(ui, area);
    }
    let (usual, pause) = split(area, area.width() - PAUSE_WIDTH - GAP);
    let opened = toolbar(ui, usual);
    opened.or(within(ui, pause, |ui| button_row(ui, [offers::pause_button(game, |action| action)])))
}

/// Gives the tokens of the people here their remembered pictures.
fn send_pictures(view: &WindowView, game: &GameView) -> Vec<Action> {
    let mut actions = Vec::new();
    for &seat in &game.own_seats {
        if let Some(picture) = view.remembered_picture(seat)
            && game.history.pictures[seat.index()].is_none()
            && game.history.game.outcome().is_none()
        {
            actions.push(Action::send(Command::SetPicture(seat, Some(picture.clone()))));
        }
    }
    actions
}

impl Screen for PlayScreen {
    fn follow(&mut self, view: &WindowView) -> Vec<Action> {
        let (Some(table), Some(game)) = (view.table(), view.game()) else { return Vec::new() };
        let mut actions = Vec::new();
        if !self.has_sent_pictures {
            self.has_sent_pictures = true;
            actions.extend(send_pictures(view, game));
        }
        if view.is_settled {
            self.sent = None;
        }
        if game.history.game != self.known {
            actions.push(Action::Sound(self.catch_up(&game.history.game)));
        }
        let is_asked = game.votes.iter().any(|vote| game.asked_seat(vote.offer).is_some());
        if table.chat_from_others > self.lines_heard || is_asked && !self.was_asked {
            actions.push(Action::Sound(Sound::Message));
        }
        self.was_asked = is_asked;
        actions.extend(self.report_cover(view));
        self.lines_heard = table.chat_from_others;
        if let Some(left) = clock::running_out(game)
            && game.is_own_turn()
            && left.as_secs() != self.ticked
        {
            self.ticked = left.as_secs();
            actions.push(Action::Sound(Sound::Tick));
        }
        actions
    }

    fn needs(&self, view: &WindowView) -> Needs<'_> {
        let is_wanted = self.wants_hint || view.preferences.evaluation;
        Needs { advice: is_wanted.then_some(&self.known), ..Needs::default() }
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let (Some(table), Some(game)) = (view.table(), view.game()) else { return Vec::new() };
        let mut panes = BoardPanes::of(ui, panel::heights(self.known.settings().players()), 2);
        let shown = self.shown(game);
        let panels = Panels {
            game,
            position: &shown.position,
            faces: &view.faces(&game.history.pictures),
            chances: view
                .advice(&self.known)
                .filter(|_| view.preferences.evaluation)
                .map(|it| it.chances),
            is_wall_held: self.board.holds_wall(),
        };
        self.board.trays = panels.show(ui, panes.players);
        let mut actions = Vec::from_iter(show_toolbar(ui, panes.toolbar, game));
        let pressed =
            within(ui, panes.buttons, |ui| buttons::show(ui, view, table, game, shown.may_move));
        if let Some(pressed) = pressed {
            actions.extend(self.press(pressed));
        }
        actions.extend(offers::show_banner(ui, &mut panes, game));
        actions.extend(card_at(ui, panes.list, 10.0, |ui| self.side.show(ui, view, table, game)));
        actions.extend(self.show_board(ui, panes.board, view, game, &shown));
        let hint = self.hint(view, shown.may_move);
        let help = help::of_game(game, &self.board, hint, shown.has_pending);
        actions.extend(help.show(ui, panes.help, &keys::for_play()));
        actions.extend(self.prompts.show(ui.ctx(), view, table, game));
        actions
    }
}
