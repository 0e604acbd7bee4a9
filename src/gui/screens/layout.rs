//! How the window is shared out, from 800x600 upward.

use egui::{Align2, Rect, Ui, vec2};

use crate::gui::{
    dialogs::toolbar,
    shell::Shell,
    theme::{display, palette},
    widgets::{GAP, ROW, cut_bottom, cut_top, within},
};

const MARGIN: f32 = 12.0;
const NARROWEST_COLUMN: f32 = 256.0;
const WIDEST_COLUMN: f32 = 330.0;

/// The parts of a screen with a board.
pub(super) struct Panes {
    pub(super) board: Rect,
    pub(super) toolbar: Rect,
    pub(super) players: Rect,
    pub(super) help: Rect,
    pub(super) actions: Rect,
    pub(super) list: Rect,
}

impl Panes {
    /// `players` is the least and the most height that that pane can use.
    pub(super) fn of(screen: Rect, players: [f32; 2], action_rows: u8) -> Self {
        let room = screen.shrink(MARGIN);
        let actions = f32::from(action_rows) * (ROW + GAP) - GAP;
        let between_columns = room.width() - 2.0 * (NARROWEST_COLUMN + MARGIN);
        if between_columns >= room.height() - 90.0 {
            Self::between_columns(room, between_columns.min(room.height()), players, actions)
        } else {
            Self::beside_column(room, players, actions)
        }
    }

    fn between_columns(room: Rect, side: f32, players: [f32; 2], actions: f32) -> Self {
        let width = ((room.width() - side) / 2.0 - MARGIN).min(WIDEST_COLUMN);
        let board = Rect::from_center_size(room.center(), vec2(side, side));
        let column = |sign: f32| {
            let centre = room.center() + vec2(sign * ((side + width) / 2.0 + MARGIN), 0.0);
            Rect::from_center_size(centre, vec2(width, (side - 8.0).max(room.height().min(576.0))))
        };
        let (mut left, mut list) = (column(-1.0), column(1.0));
        let (toolbar, actions) = (cut_top(&mut list, ROW), cut_bottom(&mut left, actions));
        let height = (left.height() - 150.0).clamp(players[0], players[1]);
        let players = cut_top(&mut left, height);
        Self { board, toolbar, players, help: left, actions, list }
    }

    fn beside_column(room: Rect, players: [f32; 2], actions: f32) -> Self {
        const HELP: f32 = 66.0;
        let side = (room.width() - NARROWEST_COLUMN - MARGIN).min(room.height() - HELP - GAP);
        let width = (room.width() - side - MARGIN).min(WIDEST_COLUMN);
        let height = (side + GAP + HELP).max(room.height().min(576.0));
        let all = Rect::from_center_size(room.center(), vec2(side + MARGIN + width, height));
        let (mut board, mut list) = (all.with_max_x(all.left() + side), all);
        list.min.x = all.right() - width;
        let (help, toolbar) = (cut_bottom(&mut board, HELP), cut_top(&mut list, ROW));
        let actions = cut_bottom(&mut list, actions);
        let height = (list.height() - 240.0).clamp(players[0], players[1]);
        Self { board, toolbar, players: cut_top(&mut list, height), help, actions, list }
    }
}

/// Draws a menu's title and toolbar, and gives the room for its body and for its bottom row.
pub(super) fn menu(ui: &mut Ui, shell: &mut Shell, title: &str) -> (Rect, Rect) {
    let room = ui.max_rect().shrink(MARGIN);
    let mut body = Rect::from_center_size(room.center(), room.size().min(vec2(1060.0, 740.0)));
    let (head, foot) = (cut_top(&mut body, 40.0), cut_bottom(&mut body, 42.0));
    let (corner, ink) = (head.left_center() + vec2(4.0, 2.0), palette(ui.ctx()).text);
    ui.painter().text(corner, Align2::LEFT_CENTER, title, display(32.0), ink);
    let tools = head.with_min_x(head.right() - 230.0).shrink2(vec2(0.0, 4.0));
    within(ui, tools, |ui| toolbar(ui, shell));
    (body, foot)
}

/// Splits an area into a left part of this width and the rest.
pub(super) fn split(area: Rect, width: f32) -> (Rect, Rect) {
    let line = area.left() + width.round();
    (area.with_max_x(line), area.with_min_x(line + GAP))
}
