//! The study board's state, and where each of its parts stands.

use std::{path::PathBuf, time::Duration};

use egui::{Rect, Ui};

use super::{
    board::StudyBoard, buttons, buttons::StudyButton, comment, engine, keys::take_keys,
    notes::Notes, review, saving::Saving, summary, tree_list::TreeList,
};
use crate::{
    app::{
        Event, History, Shared,
        facts::{Judgement, PlayerKind},
        study::{Quiz, StudyAction, StudyEvent, StudyFile, StudySession},
    },
    gui::{
        action::{Action, DialogRequest, Step, UnsavedStudy},
        board::{Scene, is_covered},
        parts::{explorer::Explorer, help_box::Help, keys, layout::BoardPanes, toolbar::toolbar},
        screen::{Needs, Screen},
        theme::palette,
        view::WindowView,
        widgets::*,
        words::{self, text},
    },
    rules::{Record, Seat},
};

const AUTOPLAY_SECONDS: f64 = 0.9;
/// A window this high has room for a taller graph.
const TALL: f32 = 700.0;
const HELP_HEIGHT: f32 = 128.0;
/// The least that the analysis leaves to the moves and the buttons below them.
const LEAST_LIST: f32 = 110.0;

#[derive(Clone, Copy, PartialEq)]
enum StudyTab {
    /// Only where the moves have no pane of their own.
    Moves,
    Review,
    Notes,
    /// What was played here in the library's games.
    Games,
}

/// What the parts have asked for in one frame.
#[derive(Default)]
struct Asked {
    of_study: Vec<StudyAction>,
    of_window: Vec<Action>,
    list_has_focus: bool,
}

pub(in crate::gui) struct StudyScreen {
    session: StudySession,
    saving: Saving,
    /// The times, notes and pictures of a game that was played here.
    history: Option<History>,
    /// Whether the table's game had stopped when this was opened.
    was_stopped: Option<bool>,
    /// The judgements that the session was last given.
    reviewed: Option<Shared<Vec<Judgement>>>,
    /// When autoplay shows its next move.
    next_step: Option<f64>,
    tab: StudyTab,
    board: StudyBoard,
    list: TreeList,
    notes: Notes,
    explorer: Explorer,
}

impl StudyScreen {
    fn new(record: Record, file: StudyFile, own_seats: Vec<Seat>) -> Self {
        Self {
            session: StudySession::new(record, own_seats),
            saving: Saving::new(file),
            history: None,
            was_stopped: None,
            reviewed: None,
            next_step: None,
            tab: StudyTab::Moves,
            board: StudyBoard::new(),
            list: TreeList::default(),
            notes: Notes::default(),
            explorer: Explorer::default(),
        }
    }

    pub(in crate::gui) fn of_record(record: Record) -> Self {
        Self::new(record, StudyFile::unsaved(), Seat::ALL.into())
    }

    pub(in crate::gui) fn of_file(record: Record, path: PathBuf) -> Self {
        let file = StudyFile::saved(path, &record);
        Self::new(record, file, Seat::ALL.into())
    }

    /// Shows the board after `turns` turns, or else at the end.
    pub(in crate::gui) fn of_game(
        view: &WindowView,
        history: History,
        turns: Option<usize>,
    ) -> Self {
        let live = view.game().filter(|live| live.history.id == history.id);
        let is_person = |seat: &Seat| history.players[seat.index()].kind == PlayerKind::Person;
        let people = || history.game.settings().seats().filter(is_person).collect();
        let own_seats = live.map_or_else(people, |live| live.own_seats.clone());
        let mut screen = Self::new(history.record(), StudyFile::of_game(history.id), own_seats);
        if let Some(seat) = live.and_then(|live| live.own_seats.first())
            && view.preferences.turn_board
        {
            screen.board.near = seat.home(history.game.settings().players());
        }
        screen.history = Some(history);
        screen.saving.recall();
        if let Err(error) = screen.session.act(StudyAction::GoToTurn(turns.unwrap_or(usize::MAX))) {
            tracing::warn!(%error, "a game's turn cannot be shown");
        }
        screen
    }

    fn take_findings(&mut self, view: &WindowView) {
        let review = view.review(self.session.study().record().game());
        if let Some(review) = review
            && self.reviewed.as_ref() != Some(&review.found)
            // A review that begins again after an edit does not wipe the marks meanwhile.
            && (!review.found.is_empty() || view.app.analysis.is_forbidden)
        {
            self.session.take_review(&review.found);
            self.reviewed = Some(review.found.clone());
        }
        if let Some(attempt) = self.session.quiz().and_then(Quiz::pending)
            && let Some(verdict) = view.verdict_on_try(&attempt.game)
        {
            self.session.take_verdict(verdict);
        }
    }

    fn autoplay(&mut self, ui: &Ui) -> Option<StudyAction> {
        if !self.session.study().is_autoplaying() || is_covered(ui.ctx()) {
            self.next_step = None;
            return None;
        }
        let now = ui.input(|input| input.time);
        let wait = *self.next_step.get_or_insert(now + AUTOPLAY_SECONDS) - now;
        if wait > 0.0 {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(wait));
            return None;
        }
        self.next_step = None;
        Some(StudyAction::Autoplay)
    }

    fn show_moves(&mut self, ui: &mut Ui, view: &WindowView, asked: &mut Asked) {
        let mut area = ui.available_rect_before_wrap();
        let height = engine::height(view, &self.session, area.height() - LEAST_LIST);
        within(ui, cut_top(&mut area, height), |ui| {
            asked.of_study.extend(engine::show(ui, view, &self.session, &mut asked.of_window));
        });
        ui.painter().hline(area.x_range(), area.top() - GAP / 2.0, (1.0, palette(ui.ctx()).line));
        let edits = cut_bottom(&mut area, buttons::EDIT_ROW);
        within(ui, area, |ui| {
            let shown = self.list.show(ui, &self.session, self.history.as_ref());
            asked.of_study.extend(shown.clicked.map(StudyAction::GoTo));
            asked.list_has_focus = shown.has_focus;
        });
        asked.of_study.extend(within(ui, edits, |ui| buttons::edits(ui, self.session.study())));
    }

    fn show_tabs(&mut self, ui: &mut Ui, view: &WindowView, has_moves: bool, asked: &mut Asked) {
        let mut tabs = vec![
            (StudyTab::Review, text!("review")),
            (StudyTab::Notes, text!("notes")),
            (StudyTab::Games, text!("study-games")),
        ];
        if has_moves {
            tabs.insert(0, (StudyTab::Moves, text!("moves")));
        } else if self.tab == StudyTab::Moves {
            self.tab = StudyTab::Review;
        }
        segments(ui, &mut self.tab, &tabs);
        match self.tab {
            StudyTab::Moves => self.show_moves(ui, view, asked),
            StudyTab::Review => asked.of_study.extend(review::show(ui, view, &self.session)),
            StudyTab::Notes => asked.of_study.extend(self.notes.show(ui, self.session.study())),
            StudyTab::Games if self.session.hides_answer() => note(ui, &text!("analysis-hidden")),
            StudyTab::Games => {
                let position = self.session.study().shown().position();
                let chosen = self.explorer.show(ui, view, position, &mut asked.of_window);
                asked.of_study.extend(chosen.map(StudyAction::Play));
            }
        }
    }

    /// Gives the place of the help box.
    fn show_panels(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        panes: &BoardPanes,
        asked: &mut Asked,
    ) -> Rect {
        if panes.help.height() < HELP_HEIGHT {
            card_at(ui, panes.list, 10.0, |ui| self.show_tabs(ui, view, true, asked));
            return panes.help;
        }
        let mut tabs = panes.help;
        let help = cut_top(&mut tabs, HELP_HEIGHT);
        card_at(ui, tabs, 10.0, |ui| self.show_tabs(ui, view, false, asked));
        card_at(ui, panes.list, 10.0, |ui| self.show_moves(ui, view, asked));
        help
    }

    fn scene(&self, view: &WindowView) -> Scene {
        let lines = engine::live(view, &self.session).map_or(&[][..], |live| &live.lines);
        Scene {
            faces: self.history.as_ref().map(|it| view.faces(&it.pictures)).unwrap_or_default(),
            coordinates: view.preferences.coordinates,
            routes: view.preferences.routes,
            candidates: lines.iter().map(|line| line.moves[0]).collect(),
            ..Scene::default()
        }
    }

    fn press(&mut self, pressed: StudyButton, asked: &mut Asked) {
        let study = self.session.study();
        match pressed {
            StudyButton::Study(action) => asked.of_study.push(action),
            StudyButton::Window(action) => asked.of_window.push(action),
            StudyButton::Flip => self.board.near = self.board.near.opposite(),
            StudyButton::Save => asked.of_window.push(self.saving.save(study, true)),
            StudyButton::CopyRecord => {
                let contents = study.record().to_string();
                asked.of_window.push(Action::Copy { contents, notice: text!("copied-record") });
            }
            StudyButton::Export => asked.of_window.push(Action::ChooseFile(Saving::export(study))),
            StudyButton::Picture => {
                let (record, node) = (study.record().clone().into(), study.node());
                let picture = DialogRequest::StudyPicture { record, node, near: self.board.near };
                asked.of_window.push(Action::Open(picture));
            }
            StudyButton::Back => {
                asked.of_window.extend(self.saving.leave(study, Action::Go(Step::Back)))
            }
            StudyButton::PlayFrom(position) => {
                let play = Action::NewGame(Some(Box::new((study.shown().settings(), *position))));
                asked.of_window.extend(self.saving.leave(study, play));
            }
        }
    }
}

impl Screen for StudyScreen {
    /// A game in play comes back to the front as soon as it moves on or needs an answer.
    fn follow(&mut self, view: &WindowView) -> Vec<Action> {
        let Some(live) = view.game() else { return Vec::new() };
        let was_stopped = *self.was_stopped.get_or_insert(live.is_stopped);
        let is_same = self.history.as_ref().is_some_and(|studied| {
            studied.id == live.history.id && studied.game == live.history.game
        });
        let is_asked = live.must_answer_undo() || live.offer_to_answer().is_some();
        if is_same && was_stopped == live.is_stopped && !is_asked {
            return Vec::new();
        }
        vec![Action::Go(Step::Home)]
    }

    fn needs(&self, view: &WindowView) -> Needs<'_> {
        let live = engine::request(view, &self.session);
        let review = Some(self.session.study().record().game());
        Needs {
            review,
            live,
            tried: self.session.quiz().and_then(Quiz::pending),
            ..Needs::default()
        }
    }

    fn take_event(&mut self, event: &Event) -> Option<Vec<Action>> {
        let Event::Study(event) = event else { return None };
        if !self.saving.is_told_by(event) {
            return None;
        }
        if let StudyEvent::Recalled { record, .. } = event {
            if let Err(error) = self.session.take_up((**record).clone()) {
                return Some(vec![Action::Problem(words::edit_error(&error))]);
            }
            self.saving.count_as_saved(self.session.study());
        }
        Some(Vec::from_iter(self.saving.take_event(event)))
    }

    fn unsaved_study(&self) -> Option<UnsavedStudy> {
        self.saving.unsaved(self.session.study())
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        self.take_findings(view);
        let (mut asked, scene) = (Asked::default(), self.scene(view));
        let graph = if ui.max_rect().height() < TALL { 68.0 } else { 116.0 };
        let names =
            summary::PLAYER_LINE * f32::from(self.session.study().shown().settings().players());
        let panes = BoardPanes::of(ui, [names + graph; 2], 3);
        asked.of_window.extend(toolbar(ui, panes.toolbar));
        card_at(ui, panes.players, 10.0, |ui| {
            asked.of_study.extend(summary::show(ui, view, &self.session, &scene.faces));
        });
        let help_area = self.show_panels(ui, view, &panes, &mut asked);
        let is_saved = self.saving.is_saved(self.session.study());
        let mut pressed = Vec::from_iter(within(ui, panes.buttons, |ui| {
            buttons::show(ui, view, &self.session, is_saved)
        }));
        pressed.extend(take_keys(ui.ctx(), &self.board.hand, asked.list_has_focus));
        for pressed in pressed {
            self.press(pressed, &mut asked);
        }
        asked.of_study.extend(self.board.show(ui, panes.board, &self.session, scene));
        asked.of_study.extend(self.autoplay(ui));

        let (record, position) = (self.session.study().record(), self.session.study().board());
        let mover = words::name_in_record(record, position.turn());
        let help = Help::of_hand(&self.board.hand, &position, &mover);
        let help = help.unwrap_or_else(|| comment::on(view, &self.session, help_area));
        asked.of_window.extend(help.show(ui, help_area, &keys::for_study()));

        for action in asked.of_study {
            ui.ctx().request_repaint();
            if let Err(error) = self.session.act(action) {
                asked.of_window.push(Action::Problem(words::edit_error(&error)));
            }
        }
        asked.of_window.extend(self.saving.keep_up(self.session.study()));
        asked.of_window
    }
}
