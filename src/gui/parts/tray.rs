//! A player's inventory of walls.

use egui::{Align2, Painter, Rect, StrokeKind, Vec2, vec2};

use crate::{
    gui::{
        art::Brush,
        platform::describe,
        theme::{bold, hex},
    },
    rules::{Position, Seat},
};

const COUNT_WIDTH: f32 = 34.0;

/// A wall that is held is still counted, but no longer drawn.
pub(in crate::gui) fn show_tray(
    painter: &Painter,
    tray: Rect,
    position: &Position,
    seat: Seat,
    is_wall_held: bool,
) {
    let count = position.walls_left(seat);
    describe::name(painter.ctx(), tray, || format!("{} walls", seat.word()));
    describe::name(painter.ctx(), tray, || format!("{} has {count}", seat.word()));
    painter.rect(tray, 7.0, hex(0x2b170c), (1.0, hex(0x5b3519)), StrokeKind::Inside);
    let (label, ink) = (tray.right_center() - vec2(COUNT_WIDTH / 2.0, 0.0), hex(0xf5ead8));
    painter.text(label, Align2::CENTER_CENTER, count, bold(14.0), ink);
    let (pitch, room) = ((tray.height() - 7.0) / 1.9, tray.width() - COUNT_WIDTH - 8.0);
    let shown = count.saturating_sub(is_wall_held.into()).min((room / 9.0) as u8);
    let step = (room / f32::from(count.max(1))).clamp(9.0, 14.0);
    let first = tray.left_center() + vec2(11.0, 0.5);
    for index in 0..shown {
        Brush::new(painter, pitch).spare_wall(first + Vec2::X * step * f32::from(index));
    }
}
