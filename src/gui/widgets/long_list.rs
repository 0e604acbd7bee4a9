//! A list of games of any length. Only the rows in view exist, so the list itself moves the
//! keyboard's focus up and down.

use egui::{Align, EventFilter, Key, Layout, Response, Ui, UiBuilder};

use super::{focus::with_page_keys, layout::scroll, lists::LIST_ROW};

/// One of the widgets of a row.
#[derive(Clone, Copy, PartialEq)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Default)]
pub(in crate::gui) struct LongList {
    offset: f32,
    goes_to_top: bool,
    focused: Option<Cell>,
    /// The pass in which it was last shown.
    shown_in: u64,
}

impl LongList {
    pub(in crate::gui) fn go_to_top(&mut self) {
        self.goes_to_top = true;
    }

    /// `show_row` draws a row from left to right, and gives its widgets.
    pub(in crate::gui) fn show<const N: usize>(
        &mut self,
        ui: &mut Ui,
        rows: usize,
        mut show_row: impl FnMut(&mut Ui, usize) -> [Response; N],
    ) {
        let (pitch, height) = (LIST_ROW + ui.spacing().item_spacing.y, ui.available_height());
        let wanted = self.cell_to_focus(ui, rows, (height / pitch) as usize);
        let mut area = scroll("games");
        if std::mem::take(&mut self.goes_to_top) {
            area = area.vertical_scroll_offset(0.0);
        } else if let Some(cell) = wanted {
            let top = cell.row as f32 * pitch;
            area = area.vertical_scroll_offset(self.offset.max(top + LIST_ROW - height).min(top));
        } else if self.focused.is_none() {
            area = with_page_keys(ui, "games", area);
        }
        let focused_before = self.focused.take();
        let shown = area.show_rows(ui, LIST_ROW, rows, |ui, in_view| {
            for row in in_view {
                // Under an id of its own, a row keeps the focus while others scroll out of view.
                let line = UiBuilder::new().id_salt(row).layout(Layout::left_to_right(Align::Min));
                let widgets = ui.scope_builder(line, |ui| show_row(ui, row)).inner;
                for (column, widget) in widgets.iter().enumerate() {
                    self.follow_focus(widget, Cell { row, column }, wanted);
                }
            }
        });
        if self.focused.is_some() && (self.focused != focused_before || wanted.is_some()) {
            ui.ctx().request_discard("a row can lock the arrows only once it has had the focus");
        }
        self.offset = shown.state.offset.y;
    }

    /// Where the keys take the focus, or where it was when another screen came in front.
    fn cell_to_focus(&mut self, ui: &Ui, rows: usize, page: usize) -> Option<Cell> {
        let pass = ui.ctx().cumulative_pass_nr();
        let is_back = std::mem::replace(&mut self.shown_in, pass) + 1 < pass;
        let from = self.focused?;
        let presses = |key| ui.input(|input| input.num_presses(key));
        let down =
            presses(Key::ArrowDown) + page * presses(Key::PageDown) + rows * presses(Key::End);
        let up = presses(Key::ArrowUp) + page * presses(Key::PageUp) + rows * presses(Key::Home);
        let row = (from.row + down).saturating_sub(up).min(rows.checked_sub(1)?);
        (row != from.row || is_back).then_some(Cell { row, ..from })
    }

    fn follow_focus(&mut self, widget: &Response, cell: Cell, wanted: Option<Cell>) {
        if wanted == Some(cell) {
            widget.request_focus();
        }
        if widget.has_focus() {
            self.focused = Some(cell);
            let arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
            widget.ctx.memory_mut(|memory| memory.set_focus_lock_filter(widget.id, arrows));
        }
    }
}
