//! The board of a study. Beside taking moves, it steps with the wheel, draws with the right button,
//! and tries the better move when that is clicked.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Ui};

use crate::{
    app::study::{Drawing, StudyAction, StudySession},
    gui::board::{BoardRefusal, Geometry, InteractiveBoard, Scene, is_covered, last_move},
    rules::{Direction, Ink, Space},
};

/// A touchpad scrolls by points, and this many make a step.
const POINTS_A_STEP: f32 = 40.0;

pub(super) struct StudyBoard {
    pub(super) hand: InteractiveBoard,
    /// The edge at the bottom.
    pub(super) near: Direction,
    /// Where the right button went down.
    drawn_from: Option<Space>,
    /// What has been scrolled and is not yet a whole step.
    scrolled: f32,
}

fn ink(modifiers: Modifiers) -> Ink {
    match (modifiers.shift, modifiers.alt || modifiers.command) {
        (false, false) => Ink::Green,
        (true, false) => Ink::Red,
        (false, true) => Ink::Blue,
        (true, true) => Ink::Yellow,
    }
}

impl StudyBoard {
    pub(super) fn new() -> Self {
        let mut hand = InteractiveBoard::default();
        hand.ignores_arrows = true;
        Self { hand, near: Direction::South, drawn_from: None, scrolled: 0.0 }
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        area: Rect,
        session: &StudySession,
        mut scene: Scene,
    ) -> Vec<StudyAction> {
        let (study, position) = (session.study(), session.study().board());
        let board = Geometry::fit(area, &position, self.near, ui.pixels_per_point());
        scene.last = last_move(study.shown());
        scene.advice = session.shown_fault().map(|fault| (fault.best, fault.seat));
        scene.drawings = study.drawings();

        let better = scene
            .advice
            .zip(scene.last)
            .and_then(|((mv, _), (before, _))| board.move_rect(&before, mv));
        let mut actions = Vec::new();
        if !is_covered(ui.ctx()) && !self.hand.holds_wall() {
            ui.input_mut(|input| {
                let pointer = input.pointer.latest_pos();
                input
                    .events
                    .retain(|event| !self.take(event, board, pointer, better, &mut actions));
                let to = pointer.and_then(|point| board.space_at(board.spot(point)));
                if let (Some(from), Some(to)) = (self.drawn_from, to) {
                    scene.drawings.push(Drawing { ink: ink(input.modifiers), from, to });
                }
            });
        }
        let better_move = scene.advice.map(|(mv, _)| mv);
        self.hand.is_over = study.shown().outcome().is_some();
        let played = self.hand.show(ui, board, &position, session.may_move(), scene);
        actions.extend(played.map(StudyAction::Play));
        // The better move may also be typed, though the turn has passed.
        if let Some(BoardRefusal::Rule(mv, _)) = self.hand.refusal
            && self.hand.was_refused
            && Some(mv) == better_move
        {
            actions.push(StudyAction::TryBetter);
        }
        actions
    }

    /// Says whether an event is the study's own, so that the hand must not get it.
    fn take(
        &mut self,
        event: &Event,
        board: Geometry,
        pointer: Option<Pos2>,
        better: Option<Rect>,
        actions: &mut Vec<StudyAction>,
    ) -> bool {
        match *event {
            Event::MouseWheel { unit, delta, .. }
                if pointer.is_some_and(|at| board.rect().contains(at)) =>
            {
                let is_smooth = unit == MouseWheelUnit::Point && delta.y.abs() < POINTS_A_STEP;
                self.scrolled +=
                    if is_smooth { delta.y / POINTS_A_STEP } else { delta.y.clamp(-1.0, 1.0) };
                if self.scrolled.abs() >= 1.0 {
                    let is_up = std::mem::take(&mut self.scrolled) > 0.0;
                    actions.push(if is_up { StudyAction::Back } else { StudyAction::Forward });
                }
                true
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if better.is_some_and(|rect| rect.expand(2.0).contains(pos)) =>
            {
                actions.push(StudyAction::TryBetter);
                true
            }
            Event::PointerButton { pos, button: PointerButton::Secondary, pressed, modifiers } => {
                let spot = board.spot(pos);
                if pressed {
                    // In a groove, the right button turns the wall.
                    self.drawn_from = board.space_at(spot).filter(|_| !board.is_in_groove(spot));
                    return self.drawn_from.is_some();
                }
                if let (Some(from), Some(to)) = (self.drawn_from.take(), board.space_at(spot)) {
                    actions.push(StudyAction::ToggleDrawing(Drawing {
                        ink: ink(modifiers),
                        from,
                        to,
                    }));
                }
                false
            }
            _ => false,
        }
    }
}
