//! A lesson or a puzzle, on the real board.

use std::time::{Duration, Instant};

use egui::{Key, Rect, Ui};

use super::{
    brief,
    buttons::{self, Pressed},
    feedback,
    panes::{ExercisePanes, show_inventories},
};
use crate::{
    app::{
        Command,
        facts::Day,
        learn::{Goal, Sitting, Stage, Subject},
    },
    gui::{
        action::{Action, Step},
        board::{BoardRefusal, Geometry, InteractiveBoard, Scene, last_move},
        parts::{help_box::Help, keys, toolbar::toolbar},
        screen::{Needs, Screen},
        sound::Sound,
        view::WindowView,
        widgets::*,
        words,
    },
    rules::{Direction, Move, Seat},
};

/// The pause before each move that is not the player's: a defence, and a line that is to be studied.
const DEFENCE_SECONDS: f64 = 0.4;
const LINE_SECONDS: f64 = 0.7;
/// A puzzle's buttons come up where Next Puzzle was, so they wait out a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub(in crate::gui) struct ExerciseScreen {
    sitting: Sitting,
    board: InteractiveBoard,
    /// The player's puzzle rating when the exercise began.
    first_rating: i32,
    /// When the next of the exercise's own moves is shown.
    next_move: Option<f64>,
    /// When Next Puzzle brought this exercise up, if it did.
    followed_on: Option<Instant>,
}

impl ExerciseScreen {
    pub(in crate::gui) fn new(view: &WindowView, sitting: Sitting) -> Self {
        let first_rating = view.profile().learning.puzzle_rating.rounded();
        let board = InteractiveBoard::default();
        Self { sitting, board, first_rating, next_move: None, followed_on: None }
    }

    fn press(&mut self, pressed: Pressed, view: &WindowView) -> Option<Action> {
        let exercise = &mut self.sitting.exercise;
        self.board.clear();
        let is_too_soon = self.followed_on.is_some_and(|time| time.elapsed() < DOUBLE_CLICK);
        match pressed {
            Pressed::Pass | Pressed::Reveal if is_too_soon => {}
            Pressed::Choose(choice) => exercise.choose(choice),
            Pressed::Pass => self.board.asked = Some(Move::Pass),
            Pressed::Retry => exercise.retry(),
            Pressed::Restart => exercise.restart(),
            Pressed::Reveal => exercise.reveal(),
            Pressed::Back => return Some(Action::Go(Step::Back)),
            Pressed::Next => {
                let luck = usize::from(rand::random::<u16>());
                match self.sitting.next(&view.profile().learning, Day::today(), luck) {
                    Some(next) => *self = Self::new(view, next),
                    None => return Some(Action::Go(Step::Back)),
                }
                if matches!(self.sitting.subject(), Subject::Puzzle(_)) {
                    self.followed_on = Some(Instant::now());
                }
            }
        }
        None
    }

    /// Escape first drops what the hand holds.
    fn take_escape(&self, ui: &Ui) -> Option<Pressed> {
        let hand = &self.board;
        let is_busy = hand.holds_wall() || hand.is_steering() || !hand.typed().is_empty();
        let is_escaped =
            ui.input(|input| input.key_pressed(Key::Escape) && !input.pointer.any_down());
        (is_escaped && !is_busy).then_some(Pressed::Back)
    }

    fn show_next_move(&mut self, ui: &Ui, view: &WindowView) {
        let exercise = &mut self.sitting.exercise;
        if !exercise.has_moves_to_show() || !view.may_prompt {
            self.next_move = None;
            return;
        }
        let now = ui.input(|input| input.time);
        let pause = match exercise.stage() {
            Stage::Defending => DEFENCE_SECONDS,
            _ => LINE_SECONDS,
        };
        let wait = *self.next_move.get_or_insert(now + pause) - now;
        if wait > 0.0 {
            return ui.ctx().request_repaint_after(Duration::from_secs_f64(wait));
        }
        self.next_move = None;
        exercise.show_next();
    }

    fn scene(&self, view: &WindowView) -> Scene {
        let exercise = &self.sitting.exercise;
        let threat = exercise.goal().and_then(Goal::threat).filter(|_| exercise.may_move());
        let (advice, routes) = match *exercise.stage() {
            Stage::Advised(Some(mv)) => (Some((mv, exercise.player())), false),
            Stage::Advised(None) | Stage::Solved | Stage::Revealed | Stage::Refuted(..) => {
                (None, exercise.shown().outcome().is_none())
            }
            _ => (threat.map(|wall| (Move::Wall(wall), Seat::Red)), false),
        };
        Scene {
            last: last_move(exercise.shown()),
            coordinates: view.preferences.coordinates,
            legal_moves: view.preferences.legal_moves,
            routes: routes || exercise.goal().is_some_and(Goal::allows_routes),
            advice,
            ..Scene::default()
        }
    }

    fn show_board(&mut self, ui: &Ui, area: Rect, view: &WindowView) {
        let (scene, exercise) = (self.scene(view), &mut self.sitting.exercise);
        let (position, players) =
            (*exercise.shown().position(), exercise.shown().settings().players());
        let near = if view.preferences.turn_board {
            exercise.player().home(players)
        } else {
            Direction::South
        };
        let geometry = Geometry::fit(area, &position, near, ui.pixels_per_point());
        let may_move = exercise.may_move();
        if let Some(mv) = self.board.show(ui, geometry, &position, may_move, scene) {
            exercise.play(mv);
        } else if self.board.was_refused
            && let Some(BoardRefusal::Rule(mv, _)) = self.board.refusal
        {
            exercise.play(mv);
        }
    }

    /// The sound for what has happened since the exercise was at this stage and turn.
    fn sound(&self, stage: &Stage, turns: usize) -> Option<Sound> {
        let exercise = &self.sitting.exercise;
        let is_news = exercise.stage() != stage;
        match (exercise.stage(), exercise.shown().turns().get(turns)) {
            (Stage::Solved, _) if is_news => Some(Sound::Win),
            (Stage::Missed(_) | Stage::Refuted(..), _) if is_news => Some(Sound::Refused),
            (_, Some(turn)) if matches!(turn.mv, Move::Wall(_)) => Some(Sound::Wall),
            (_, Some(_)) => Some(Sound::Step),
            (_, None) => self.board.was_refused.then_some(Sound::Refused),
        }
    }
}

impl Screen for ExerciseScreen {
    fn needs(&self, _view: &WindowView) -> Needs<'_> {
        Needs { question: self.sitting.exercise.question(), ..Needs::default() }
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let exercise = &mut self.sitting.exercise;
        let (stage, turns) = (exercise.stage().clone(), exercise.shown().turns().len());
        if let Some(ruling) = exercise.question().and_then(|question| view.ruling(question)) {
            exercise.take_ruling(ruling.clone());
        }
        self.show_next_move(ui, view);

        let panes = ExercisePanes::of(ui);
        let mut pressed = within(ui, panes.buttons, |ui| buttons::show(ui, &self.sitting));
        if pressed.is_some() {
            // The keyboard goes back to the board, where Enter must not press the button again.
            ui.memory_mut(|memory| memory.stop_text_input());
            ui.input_mut(|input| input.consume_key(input.modifiers, Key::Enter));
        } else if view.may_prompt {
            pressed = buttons::take_enter(ui, &self.sitting).or(self.take_escape(ui));
        }
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        if let Some(pressed) = pressed {
            actions.extend(self.press(pressed, view));
        }
        let learning = &view.profile().learning;
        card_at(ui, panes.brief, 14.0, |ui| {
            brief::show(ui, &self.sitting, learning, self.first_rating);
        });
        let exercise = &self.sitting.exercise;
        let (position, player) = (*exercise.shown().position(), exercise.player());
        self.board.trays =
            show_inventories(ui, panes.inventories, &position, player, self.board.holds_wall());
        self.show_board(ui, panes.board, view);

        let exercise = &self.sitting.exercise;
        let of_hand = Help::of_hand(&self.board, &position, &words::seat(position.turn()));
        let help = of_hand.filter(|_| exercise.may_move());
        let help = help.unwrap_or_else(|| feedback::on(exercise));
        actions.extend(help.show(ui, panes.feedback, &keys::for_play()));

        feedback::name_answer(ui.ctx(), panes.feedback, exercise);

        let sound = self.sound(&stage, turns);
        if pressed.is_some() || sound.is_some() || *exercise.stage() != stage {
            ui.ctx().request_repaint();
        }
        actions.extend(sound.map(Action::Sound));
        for news in self.sitting.take_news(Day::today()) {
            actions.push(Action::send(Command::Profile(news)));
        }
        actions
    }
}
