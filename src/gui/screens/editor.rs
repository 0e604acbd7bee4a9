//! Set Up a Position. Each change is made to a copy of the setup, and kept only if that is legal.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TextEdit, Ui};

use crate::{
    app::study::UndoStack,
    gui::{
        action::{Action, ScreenRequest, Step},
        board::{Geometry, Held, Scene, is_covered, name_parts},
        parts::{
            board_settings,
            help_box::Help,
            layout::{MenuPanes, split},
            toolbar::toolbar,
        },
        platform::describe,
        screen::Screen,
        view::WindowView,
        widgets::*,
        words::{self, text},
    },
    rules::{
        Direction, Game, Orientation, Position, PositionError, Record, Seat, Settings, Setup,
        Token, Wall,
    },
};

#[derive(Clone, Copy)]
enum EditorButton {
    Clear,
    Study,
    Play,
}

pub(in crate::gui) struct EditorScreen {
    /// The last setup that was legal, and the position that it makes.
    setup: Setup,
    position: Position,
    /// The text box, which holds that position or what is being typed.
    typed: String,
    dragged: Option<Seat>,
    problem: Option<PositionError>,
    undo: UndoStack<Setup>,
}

impl EditorScreen {
    pub(in crate::gui) fn new(settings: Settings) -> Self {
        let (setup, position) = (Setup::start(settings), Position::start(settings));
        let (typed, undo) = (position.to_string(), UndoStack::default());
        Self { setup, position, typed, dragged: None, problem: None, undo }
    }

    /// Goes to the start of a game with these settings, and gives the setup that was there.
    fn start_over(&mut self, settings: Settings) -> Setup {
        let old = self.setup.clone();
        self.change(|setup| *setup = Setup::start(settings));
        old
    }

    /// Undo and Redo, as buttons and as keys. In the text box, those keys are the box's own.
    fn show_undo(&mut self, ui: &mut Ui, area: Rect) {
        let buttons = [
            button(text!("undo"), true).enabled(self.undo.can_undo()),
            button(text!("redo"), false).enabled(self.undo.can_redo()),
        ];
        let clicked =
            within(ui, area, |ui| button_row(ui, buttons.map(|it| it.high(area.height()))));
        let has_keys = !is_typing(ui.ctx()) && !is_covered(ui.ctx());
        let is_pressed =
            |key| has_keys && ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, key));
        let restored = if clicked == Some(true) || is_pressed(Key::Z) {
            self.undo.undo(self.setup.clone())
        } else if clicked == Some(false) || is_pressed(Key::Y) {
            self.undo.redo(self.setup.clone())
        } else {
            None
        };
        if let Some(restored) = restored {
            self.change(|setup| *setup = restored);
        }
    }

    /// Takes a setup, or keeps the board as it is and says why.
    fn try_setup(&mut self, setup: Setup) {
        match setup.check() {
            Ok(position) => (self.setup, self.position, self.problem) = (setup, position, None),
            Err(error) => self.problem = Some(error),
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        edit(&mut setup);
        self.try_setup(setup);
        self.typed = self.position.to_string();
    }

    /// Takes the text box's position, for as many players as it has tokens.
    fn read_typed(&mut self) {
        let mut settings = self.setup.settings;
        if let Some(players) = Position::players_in_text(&self.typed)
            && players != usize::from(settings.players())
        {
            let changed = board_settings::with_players(settings, players as u8);
            board_settings::change(&mut settings, changed);
        }
        match Setup::from_text(settings, &self.typed) {
            Ok(setup) => self.try_setup(setup),
            Err(error) => self.problem = Some(error),
        }
    }

    /// Keeps the whole position if it still fits, or else its walls.
    fn change_settings(&mut self, settings: Settings) {
        let old = self.start_over(settings);
        if old.walls.is_empty() && old.settings.size() != settings.size() {
            return;
        }
        let only_walls = Setup { walls: old.walls.clone(), ..Setup::start(settings) };
        self.change(|setup| *setup = only_walls);
        if old.settings.players() == settings.players() {
            self.change(|setup| *setup = Setup { settings, ..old });
        }
        self.problem = None;
    }

    /// The wall under a point, or else the one that would go there.
    fn wall_at(&self, board: Geometry, point: Pos2) -> Option<Wall> {
        let is_under = |wall: &Wall| board.wall_rect(*wall).expand(2.0).contains(point);
        let (spot, placed) = (board.spot(point), self.position.walls().find(is_under));
        let distances = board.groove_distances(spot);
        let is_vertical = distances.x < distances.y;
        let way = if is_vertical { Orientation::Vertical } else { Orientation::Horizontal };
        placed.or(board.wall_at(spot, way).filter(|_| board.is_in_groove(spot)))
    }

    fn press(&mut self, board: Geometry, point: Pos2) {
        self.dragged = board.token_at(&self.position, board.spot(point));
        if self.dragged.is_some() {
            return;
        }
        match self.wall_at(board, point) {
            Some(wall) if self.setup.walls.contains(&wall) => {
                self.change(|setup| setup.walls.retain(|&other| other != wall));
            }
            Some(wall) => self.change(|setup| setup.walls.push(wall)),
            None => {}
        }
    }

    fn release(&mut self, board: Geometry, point: Pos2) {
        if let Some(seat) = self.dragged.take() {
            let token = board.space_at(board.spot(point)).map_or(Token::Waiting, Token::On);
            self.change(|setup| setup.tokens[seat.index()] = token);
        }
    }

    fn show_board(&mut self, ui: &Ui, board: Geometry) {
        let mut held = None;
        if !is_covered(ui.ctx()) {
            for event in ui.input(|input| input.events.clone()) {
                if let Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed, ..
                } = event
                {
                    if pressed { self.press(board, pos) } else { self.release(board, pos) }
                }
            }
            if let Some(point) = ui.input(|input| input.pointer.latest_pos()) {
                held = match self.dragged {
                    Some(seat) => {
                        Some(Held::Token { seat, spot: board.spot(point), is_legal: true })
                    }
                    None => self.wall_at(board, point).map(Held::Preview),
                };
            }
        }
        let scene = Scene { coordinates: true, held, lifted: self.dragged, ..Scene::default() };
        scene.still(ui.painter(), board, &self.position);
        name_parts(ui.ctx(), board, &self.position);
    }

    fn show_form(&mut self, ui: &mut Ui) {
        let mut settings = self.setup.settings;
        if board_settings::edit(ui, &mut settings) {
            self.change_settings(settings);
        }
        let turn = self.position.turn();
        field(ui, &text!("editor-to-move"), |ui| {
            drop_down(ui, "turn", &words::seat(turn), |ui| {
                for seat in self.position.playing() {
                    if list_item(ui, &words::seat(seat), seat == turn) {
                        self.change(|setup| setup.turn = seat);
                    }
                }
            });
        });
        for seat in self.position.seats() {
            let (label, name) = (text!("editor-walls-of", seat = seat), format!("{seat}'s walls"));
            let mut count = self.position.walls_left(seat).into();
            if field(ui, &label, |ui| stepper(ui, &name, &mut count, Settings::WALLS, 1)) {
                self.change(|setup| setup.walls_left[seat.index()] = count as u8);
            }
        }
        note(ui, &text!("editor-text-note"));
        let typing = TextEdit::multiline(&mut self.typed).desired_rows(2).margin(8);
        let typing = ui.add(typing.char_limit(1_000).desired_width(f32::INFINITY));
        describe::name(ui.ctx(), typing.rect, || "position box".to_owned());
        if typing.gained_focus() {
            typing.scroll_to_me(None);
        }
        if typing.changed() {
            self.read_typed();
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, area: Rect) -> Option<Action> {
        let buttons = [
            button(text!("editor-clear"), EditorButton::Clear),
            button(text!("editor-study"), EditorButton::Study),
            button(text!("editor-play"), EditorButton::Play).primary(),
        ];
        let settings = self.setup.settings;
        match within(ui, area, |ui| button_row(ui, buttons.map(|it| it.high(area.height()))))? {
            EditorButton::Clear => {
                self.start_over(settings);
                None
            }
            EditorButton::Study => match Game::from_text(settings, &self.position.to_string()) {
                Ok(game) => {
                    Some(Action::go_to(ScreenRequest::StudyRecord(Record::new(game).into())))
                }
                Err(error) => {
                    self.problem = Some(error);
                    None
                }
            },
            EditorButton::Play => Some(Action::NewGame(Some(Box::new((settings, self.position))))),
        }
    }
}

impl Screen for EditorScreen {
    fn show(&mut self, ui: &mut Ui, _view: &WindowView) -> Vec<Action> {
        let panes = MenuPanes::with_title(ui, &text!("set-up-position"));
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        let before = self.setup.clone();
        let (left, mut right) = split(panes.body, (panes.body.width() * 0.34).max(300.0));
        card_at(ui, left, 14.0, |ui| scroll("form").show(ui, |ui| self.show_form(ui)));
        let help_area = cut_bottom(&mut right, 66.0);
        let board = Geometry::fit(right, &self.position, Direction::South, ui.pixels_per_point());
        self.show_board(ui, board);
        let help = match &self.problem {
            Some(error) => Help::warning(text!("not-allowed"), words::position_error(error)),
            None => Help::new(text!("editor-help-title"), text!("editor-help")),
        };
        actions.extend(help.show(ui, help_area, &[]));

        let foot = panes.foot;
        let back = button(text!("back"), Action::Go(Step::Back)).wide(120.0).high(foot.height());
        actions.extend(within(ui, foot, |ui| back.show(ui)));
        actions.extend(self.show_buttons(ui, foot.with_min_x(foot.right() - 460.0)));
        if self.setup != before {
            self.undo.remember(before);
        }
        self.show_undo(ui, foot.with_min_x(foot.left() + 140.0).with_max_x(foot.left() + 296.0));
        actions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn a_change_of_settings_keeps_what_still_fits() {
        let mut editor = EditorScreen::new(Settings::new(RuleSet::Edge));
        editor.typed = "c3 / / e4 e6 / 1 2 / 2".to_owned();
        editor.read_typed();
        let classic = Settings::new(RuleSet::Classic);
        editor.change_settings(classic);
        assert_eq!(editor.typed, "c3 / / e4 e6 / 1 2 / 2");
        editor.change_settings(classic.with_players(3).unwrap());
        assert_eq!(editor.typed, "c3 / / e1 a5 e9 / 7 7 7 / 1");
    }
}
