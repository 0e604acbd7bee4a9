//! How an exercise shares out the window, and its players' inventories.

use egui::{Rect, Ui, vec2};

use crate::{
    gui::{
        art::Brush,
        parts::tray::show_tray,
        theme::{bold, palette},
        toasts,
        widgets::*,
        words::{self, text},
    },
    rules::{Position, Seat},
};

const MARGIN: f32 = 12.0;
const COLUMN_WIDTHS: [f32; 2] = [296.0, 380.0];
const TALLEST_COLUMN: f32 = 760.0;
const FEEDBACK_HEIGHT: f32 = 100.0;
const INVENTORY_HEIGHT: f32 = 30.0;
const PADDING: f32 = 8.0;
/// The least that an inventory needs for its walls and their number.
const TRAY_WIDTH: f32 = 104.0;

pub(super) struct ExercisePanes {
    pub(super) board: Rect,
    /// Below the board.
    pub(super) feedback: Rect,
    pub(super) toolbar: Rect,
    pub(super) brief: Rect,
    pub(super) inventories: Rect,
    pub(super) buttons: Rect,
}

impl ExercisePanes {
    pub(super) fn of(ui: &Ui) -> Self {
        let room = ui.max_rect().shrink(MARGIN);
        let [narrowest, widest] = COLUMN_WIDTHS;
        let beside_column = room.width() - narrowest - MARGIN;
        let side = beside_column.min(room.height() - FEEDBACK_HEIGHT - GAP);
        // In a low window the feedback is wider than the board, and keeps its lines.
        let left_width = side.max(beside_column.min(520.0));
        let width = (room.width() - left_width - MARGIN).min(widest);
        let size = vec2(left_width + MARGIN + width, side + GAP + FEEDBACK_HEIGHT);
        let all = Rect::from_center_size(room.center(), size);
        let mut board = all.with_max_x(all.left() + left_width);
        let feedback = cut_bottom(&mut board, FEEDBACK_HEIGHT);
        let column = all.with_min_x(all.right() - width);
        let mut brief = column.with_max_y(column.bottom().min(column.top() + TALLEST_COLUMN));
        let toolbar = cut_top(&mut brief, ROW);
        let buttons = cut_bottom(&mut brief, 42.0 + GAP + ROW);
        let inventories = cut_bottom(&mut brief, 2.0 * (INVENTORY_HEIGHT + PADDING) + 4.0);
        toasts::place(ui.ctx(), brief.shrink(4.0).with_min_y(brief.center().y));
        Self { board, feedback, toolbar, brief, inventories, buttons }
    }
}

/// Two rows of inventories. Gives the place of each.
pub(super) fn show_inventories(
    ui: &mut Ui,
    area: Rect,
    position: &Position,
    player: Seat,
    is_wall_held: bool,
) -> Vec<(Seat, Rect)> {
    card_at(ui, area, 0.0, |_| {});
    let (inside, columns) = (area.shrink(PADDING), position.players().div_ceil(2) as f32);
    let size = vec2((inside.width() + GAP) / columns - GAP, INVENTORY_HEIGHT);
    let (painter, ink) = (ui.painter(), palette(ui.ctx()).text);
    let mut trays = Vec::new();
    for seat in position.seats() {
        let place = vec2((seat.index() / 2) as f32, (seat.index() % 2) as f32);
        let cell = Rect::from_min_size(inside.min + place * (size + vec2(GAP, 4.0)), size);
        let centre = cell.left_center() + vec2(13.0, 0.0);
        Brush::new(painter, 30.0).token(seat, false, None, centre);
        let mut tray = cell.with_min_x(cell.left() + 30.0);
        if tray.width() > 2.0 * TRAY_WIDTH {
            let name = if seat == player { text!("exercise-you") } else { words::seat(seat) };
            let name = one_line(painter, &name, bold(14.0), ink, 70.0);
            painter.galley(tray.left_center() + vec2(2.0, -name.size().y / 2.0), name, ink);
            tray.min.x += 76.0;
        }
        show_tray(painter, tray, position, seat, is_wall_held && seat == player);
        trays.push((seat, tray));
    }
    trays
}
