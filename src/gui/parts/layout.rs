//! How the window is shared out, from 800x600 upward.

use egui::{Align2, Rect, Ui, vec2};

use crate::gui::{
    theme::{display, palette},
    toasts,
    widgets::{GAP, ROW, cut_bottom, cut_top},
    words::Text,
};

const MARGIN: f32 = 12.0;
const NARROWEST_COLUMN: f32 = 256.0;
const WIDEST_COLUMN: f32 = 330.0;
const HELP_WITH_KEYS: f32 = 326.0;

/// The parts of a screen with a board.
pub(in crate::gui) struct BoardPanes {
    pub(in crate::gui) board: Rect,
    pub(in crate::gui) toolbar: Rect,
    pub(in crate::gui) players: Rect,
    pub(in crate::gui) help: Rect,
    pub(in crate::gui) buttons: Rect,
    pub(in crate::gui) list: Rect,
}

impl BoardPanes {
    /// `players` is the least and the most height that that pane can use.
    pub(in crate::gui) fn of(ui: &Ui, players: [f32; 2], button_rows: u8) -> Self {
        let room = ui.max_rect().shrink(MARGIN);
        let buttons = f32::from(button_rows) * (ROW + GAP) - GAP;
        let between_columns = room.width() - 2.0 * (NARROWEST_COLUMN + MARGIN);
        let panes = if between_columns >= room.height() - 90.0 {
            Self::between_columns(room, between_columns.min(room.height()), players, buttons)
        } else {
            Self::beside_column(room, players, buttons)
        };
        panes.place_toasts(ui);
        panes
    }

    /// Takes a strip off the top of the list, for something that toasts must not cover.
    pub(in crate::gui) fn cut_above_list(&mut self, ui: &Ui, height: f32) -> Rect {
        let strip = cut_top(&mut self.list, height);
        self.place_toasts(ui);
        strip
    }

    fn place_toasts(&self, ui: &Ui) {
        // The oldest moves are what can best be spared for a moment. Tabs may stand above them.
        toasts::place(ui.ctx(), self.list.shrink(4.0).with_min_y(self.list.top() + 44.0));
    }

    fn between_columns(room: Rect, side: f32, players: [f32; 2], buttons: f32) -> Self {
        let width = ((room.width() - side) / 2.0 - MARGIN).min(WIDEST_COLUMN);
        let board = Rect::from_center_size(room.center(), vec2(side, side));
        let column = |sign: f32| {
            let centre = room.center() + vec2(sign * ((side + width) / 2.0 + MARGIN), 0.0);
            Rect::from_center_size(centre, vec2(width, (side - 8.0).max(room.height().min(576.0))))
        };
        let (mut left, mut list) = (column(-1.0), column(1.0));
        let (toolbar, buttons) = (cut_top(&mut list, ROW), cut_bottom(&mut left, buttons));
        // The players' pane shrinks for the legend of keys, if that makes room enough.
        let help =
            if left.height() - HELP_WITH_KEYS >= players[0] { HELP_WITH_KEYS } else { 150.0 };
        let height = (left.height() - help).clamp(players[0], players[1]);
        let players = cut_top(&mut left, height);
        Self { board, toolbar, players, help: left, buttons, list }
    }

    fn beside_column(room: Rect, players: [f32; 2], buttons: f32) -> Self {
        const HELP: f32 = 66.0;
        let side = (room.width() - NARROWEST_COLUMN - MARGIN).min(room.height() - HELP - GAP);
        let width = (room.width() - side - MARGIN).min(WIDEST_COLUMN);
        let height = (side + GAP + HELP).max(room.height().min(576.0));
        let all = Rect::from_center_size(room.center(), vec2(side + MARGIN + width, height));
        let (mut board, mut list) = (all.with_max_x(all.left() + side), all);
        list.min.x = all.right() - width;
        let (help, toolbar) = (cut_bottom(&mut board, HELP), cut_top(&mut list, ROW));
        let buttons = cut_bottom(&mut list, buttons);
        let height = (list.height() - 240.0).clamp(players[0], players[1]);
        Self { board, toolbar, players: cut_top(&mut list, height), help, buttons, list }
    }
}

/// The parts of a screen without a board.
pub(in crate::gui) struct MenuPanes {
    pub(in crate::gui) toolbar: Rect,
    pub(in crate::gui) body: Rect,
    /// The bottom row.
    pub(in crate::gui) foot: Rect,
}

impl MenuPanes {
    /// Draws the title, and shares out the rest.
    pub(in crate::gui) fn with_title(ui: &Ui, title: &Text) -> Self {
        let room = ui.max_rect().shrink(MARGIN);
        let mut body = Rect::from_center_size(room.center(), room.size().min(vec2(1060.0, 740.0)));
        let (head, foot) = (cut_top(&mut body, 40.0), cut_bottom(&mut body, 42.0));
        let (corner, ink) = (head.left_center() + vec2(4.0, 2.0), palette(ui.ctx()).text);
        let title = ui.painter().text(corner, Align2::LEFT_CENTER, &**title, display(32.0), ink);
        let toolbar = head.with_min_x(head.right() - 230.0).shrink2(vec2(0.0, 4.0));
        let between = head.with_min_x(title.right() + MARGIN).with_max_x(toolbar.left() - MARGIN);
        toasts::place(ui.ctx(), between);
        Self { toolbar, body, foot }
    }
}

/// Splits an area into a left part of this width and the rest.
pub(in crate::gui) fn split(area: Rect, width: f32) -> (Rect, Rect) {
    let line = area.left() + width.round();
    (area.with_max_x(line), area.with_min_x(line + GAP))
}
