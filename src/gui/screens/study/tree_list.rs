//! The moves of a study: the game's turns with their marks, and comments and variations between them.

use egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    graph::fault_mark,
    rows::{Chip, INDENT, PADDING, Row, RowContents, lay_out},
};
use crate::{
    app::{
        History,
        study::{StudySession, round_numbers},
    },
    gui::{
        parts::move_list::{draw_glow, draw_note, draw_round, draw_turn, has_list_focus},
        theme::{IVORY, bold, palette, regular},
        widgets::*,
        words::text,
    },
    rules::{Mark, NodeId, opening_name},
};

/// The room that a scroll bar takes.
const BAR: f32 = 12.0;

#[derive(Default)]
pub(super) struct TreeList {
    rows: Vec<Row>,
    /// The study's revision and the width that `rows` are for.
    laid_out: Option<(u64, f32)>,
    /// The move that was last scrolled to, and the list's height then.
    revealed: Option<(NodeId, f32)>,
}

pub(super) struct ShownList {
    pub(super) clicked: Option<NodeId>,
    pub(super) has_focus: bool,
}

impl TreeList {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &StudySession,
        history: Option<&History>,
    ) -> ShownList {
        let study = session.study();
        ui.spacing_mut().item_spacing.y = 0.0;
        let opening = opening_name(study.shown());
        if let Some(name) = opening
            .or_else(|| opening_name(study.record().game()).filter(|_| !study.is_in_variation()))
        {
            let ((_, line), ink) =
                (ui.allocate_space(vec2(ui.available_width(), 18.0)), palette(ui.ctx()).accent);
            let name = text!("study-opening", name = name);
            ui.painter().galley(
                line.min,
                one_line(ui.painter(), &name, regular(13.0), ink, line.width()),
                ink,
            );
        }
        let (width, room) = (ui.available_width() - BAR, ui.available_height());
        if self.laid_out.replace((study.revision(), width)) != Some((study.revision(), width)) {
            self.rows = lay_out(ui, width, study.record(), history);
            self.revealed = None;
        }
        let has_focus = has_list_focus(ui, !self.rows.is_empty());
        let height = self.rows.last().map_or(0.0, |row| row.top + row.height);
        let mut area = scroll("moves");
        if self.revealed.replace((study.node(), room)) != Some((study.node(), room)) {
            let row = self.rows.iter().find(|row| row.has_move(study.node()));
            let middle = row.map_or(0.0, |row| row.top + row.height / 2.0);
            area = area.vertical_scroll_offset((middle - room / 2.0).min(height - room).max(0.0));
        }
        let (rounds, mut clicked) = (round_numbers(study.record().game()), None);
        area.show_viewport(ui, |ui, visible| {
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
            let first = self.rows.partition_point(|row| row.top + row.height < visible.top());
            for row in self.rows[first..].iter().take_while(|row| row.top <= visible.bottom()) {
                let rect = Rect::from_min_size(
                    all.min + vec2(0.0, row.top),
                    vec2(all.width(), row.height),
                );
                clicked = show_row(ui, rect, row, session, &rounds).or(clicked);
            }
        });
        ShownList { clicked, has_focus }
    }
}

/// Rows take no focus, or Tab would have to pass through all of them.
fn show_row(
    ui: &Ui,
    rect: Rect,
    row: &Row,
    session: &StudySession,
    rounds: &[usize],
) -> Option<NodeId> {
    let (study, palette) = (session.study(), palette(ui.ctx()));
    let response = ui.interact(rect, ui.id().with(row.top as u32), Sense::CLICK);
    match &row.contents {
        RowContents::Note(note) => {
            draw_note(ui, rect, note);
            None
        }
        &RowContents::Turn { index, node, time_ms } => {
            draw_glow(ui, rect, node == study.node(), response.hovered());
            draw_turn(ui, rect, study.record().game().turns()[index], time_ms);
            draw_round(ui, rect, rounds, index);
            draw_mark(ui, rect, session, index, node);
            response.clicked().then_some(node)
        }
        RowContents::Aside { depth, chips } => {
            for level in 1..=*depth {
                let x = rect.left() + INDENT * level as f32 - 2.0;
                ui.painter().vline(x, rect.y_range(), (1.5, palette.line));
            }
            let mut hovered = None;
            for chip in chips {
                let cell = Rect::from_min_size(
                    rect.min + vec2(chip.left, 0.0),
                    vec2(chip.width, row.height),
                );
                let is_hovered = response.hover_pos().is_some_and(|point| cell.contains(point));
                let is_current = chip.is_move && chip.node == study.node();
                draw_glow(ui, cell, is_current, is_hovered && chip.is_move);
                if is_current {
                    ui.painter().rect_stroke(cell, 6.0, (1.0, palette.accent), StrokeKind::Inside);
                }
                let ink = if chip.is_move { palette.text } else { palette.faint };
                let start = cell.left_center() + vec2(PADDING, 0.0);
                ui.painter().text(
                    start,
                    Align2::LEFT_CENTER,
                    &chip.text,
                    Chip::font(chip.is_move),
                    ink,
                );
                if is_hovered {
                    hovered = Some(chip.node);
                }
            }
            hovered.filter(|_| response.clicked())
        }
    }
}

/// A mark that someone gave the move takes the place of the review's.
fn draw_mark(ui: &Ui, row: Rect, session: &StudySession, index: usize, node: NodeId) {
    let annotation = session.study().record().tree().annotation(node);
    let given = annotation.and_then(|it| it.marks.iter().copied().find_map(Mark::symbol));
    let found = session.review().judgements().get(index).and_then(|it| fault_mark(it.verdict));
    let Some((sign, colour)) = given.map(|sign| (sign, IVORY)).or(found) else { return };
    let badge = Rect::from_center_size(row.left_center() + vec2(128.0, 0.0), vec2(26.0, 17.0));
    ui.painter().rect(badge, 8.0, colour, (1.0, palette(ui.ctx()).line), StrokeKind::Inside);
    ui.painter().text(badge.center(), Align2::CENTER_CENTER, sign, bold(12.0), Color32::BLACK);
}
