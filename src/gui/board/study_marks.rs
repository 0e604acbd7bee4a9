//! What the study board adds: arrows, highlights, and the best moves of an analysis.

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::geometry::Geometry;
use crate::{
    app::study::Drawing,
    gui::{
        platform::describe,
        theme::{CASING, bold, hex, seat_line_colour},
    },
    rules::{Ink, Move, Position, Seat},
};

/// The colour of an analysis's moves, which is none of the other marks'.
const CANDIDATE: Color32 = hex(0xd9c2ff);

pub(super) struct StudyMarks<'a> {
    pub(super) painter: &'a Painter,
    pub(super) board: Geometry,
    pub(super) position: &'a Position,
}

/// An ink's colour, and the dash and gap, in widths of the line, that tell it without that.
fn look_of(ink: Ink) -> (Color32, Option<[f32; 2]>) {
    match ink {
        Ink::Green => (seat_line_colour(Seat::Green), None),
        Ink::Red => (seat_line_colour(Seat::Red), Some([2.0, 1.0])),
        Ink::Yellow => (seat_line_colour(Seat::Yellow), Some([4.5, 0.8])),
        Ink::Blue => (seat_line_colour(Seat::Blue), Some([0.8, 0.8])),
    }
}

impl StudyMarks<'_> {
    pub(super) fn drawings(&self, drawings: &[Drawing]) {
        for &Drawing { ink, from, to } in drawings {
            let [tail, head] = [from, to].map(|space| self.board.point(self.board.of_space(space)));
            if from == to {
                self.ring(ink, tail);
            } else {
                self.arrow(ink, tail, head);
            }
            let rect = egui::Rect::from_two_pos(tail, head);
            describe::name(self.painter.ctx(), rect, || format!("drawing {from}{to}"));
        }
    }

    fn line(&self, ink: Ink, path: &[Pos2], width: f32) {
        let ((colour, pattern), width) = (look_of(ink), width * self.board.pitch);
        self.painter.line(path.to_vec(), (width + 2.5, CASING));
        let stroke = Stroke::new(width, colour);
        match pattern {
            Some([dash, gap]) => {
                self.painter.extend(Shape::dashed_line(path, stroke, dash * width, gap * width));
            }
            None => drop(self.painter.line(path.to_vec(), stroke)),
        }
    }

    fn ring(&self, ink: Ink, centre: Pos2) {
        let around = |step: u8| Vec2::angled(f32::from(step) * std::f32::consts::TAU / 40.0);
        let path =
            Vec::from_iter((0..=41).map(|step| centre + around(step) * 0.43 * self.board.pitch));
        self.line(ink, &path, 0.07);
    }

    fn arrow(&self, ink: Ink, tail: Pos2, tip: Pos2) {
        let way = (tip - tail).normalized() * self.board.pitch;
        let neck = tip - way * 0.36;
        self.line(ink, &[tail + way * 0.24, neck], 0.11);
        let head = vec![tip, neck - way.rot90() * 0.2, neck + way.rot90() * 0.2];
        self.painter.add(Shape::convex_polygon(head, look_of(ink).0, (1.25, CASING)));
    }

    /// Outlines each move, the best most strongly, and numbers them as their list does.
    pub(super) fn candidates(&self, moves: &[Move]) {
        let pitch = self.board.pitch;
        for (index, &mv) in moves.iter().enumerate().rev() {
            let Some(rect) = self.board.move_rect(self.position, mv) else { continue };
            let (fill, width) = if index == 0 { (0.4, 0.05) } else { (0.12, 0.025) };
            let (fill, stroke) = (CANDIDATE.gamma_multiply(fill), (width * pitch, CANDIDATE));
            self.painter.rect(rect, 0.08 * pitch, fill, stroke, StrokeKind::Middle);
            describe::name(self.painter.ctx(), rect, || format!("candidate {}", index + 1));
        }
        for (index, &mv) in moves.iter().enumerate() {
            let Some(rect) = self.board.move_rect(self.position, mv) else { continue };
            // Two walls may share a middle or a half, but never their first half.
            let along = if rect.width() > rect.height() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) };
            let is_wall = matches!(mv, Move::Wall(_));
            let centre = if is_wall { rect.center() - along * 0.5 * pitch } else { rect.center() };
            let radius = (0.15 * pitch).clamp(7.0, 14.0);
            self.painter.circle(centre, radius, CANDIDATE, (1.0, CASING));
            let font = bold((1.4 * radius).round());
            self.painter.text(centre, Align2::CENTER_CENTER, index + 1, font, CASING);
        }
    }
}
