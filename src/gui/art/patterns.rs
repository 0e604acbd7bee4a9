//! Each seat's line pattern, by which its route and its goal are known without their colour.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, emath::GuiRounding};

use crate::{
    gui::theme::{CASING, seat_line_colour},
    picture::look::pattern,
    rules::Seat,
};

/// A seat's line through points that lie straight across or straight down from one another.
pub(in crate::gui) fn seat_line(painter: &Painter, seat: Seat, points: &[Pos2], width: f32) {
    let scale = painter.pixels_per_point();
    let width = width.round_to_pixels(scale).max(2.0);
    let mut mesh = Mesh::default();
    // Plain rectangles in one mesh cost a frame far less than smooth lines do.
    let mut add = |from: Pos2, to: Pos2, reach: Vec2, colour: Color32| {
        let rect = Rect::from_two_pos(from, to).expand2(reach);
        mesh.add_colored_rect(rect.round_to_pixels(scale), colour);
    };
    for leg in points.windows(2) {
        add(leg[0], leg[1], Vec2::splat(width / 2.0 + 1.0), CASING);
    }
    for leg in points.windows(2) {
        let way = (leg[1] - leg[0]).normalized();
        let start = leg[0] - way * width / 2.0;
        let length = leg[0].distance(leg[1]) + width;
        let mut done = 0.0;
        for &(dash, gap) in pattern(seat).iter().cycle() {
            if done >= length {
                break;
            }
            let end = (done + dash * width).min(length);
            let reach = way.yx().abs() * width / 2.0;
            add(start + way * done, start + way * end, reach, seat_line_colour(seat));
            done += (dash + gap) * width;
        }
    }
    painter.add(mesh);
}
