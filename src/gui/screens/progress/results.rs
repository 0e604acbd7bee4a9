//! Games won, drawn and lost, by level and by opponent.

use egui::{Color32, FontId, Ui, vec2};

use crate::{
    app::progress::{Statistics, Tally},
    gui::{
        platform::describe,
        theme::{bold, palette, regular},
        widgets::*,
        words::{self, Text, text},
    },
    rules::RuleSet,
};

const COLUMN_WIDTH: f32 = 54.0;
const LINE_HEIGHT: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, statistics: &Statistics, rules: RuleSet) {
    if statistics.by_opponent.is_empty() {
        heading(ui, &text!("results-by-opponent"));
        return paragraph(ui, &text!("results-none"));
    }
    with_page_keys(ui, "results", scroll("results")).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if !statistics.by_level.is_empty() {
            show_head(ui, &text!("results-by-level"));
            for (level, tally) in &statistics.by_level {
                let rating = level.rating(rules);
                let label = text!("level-with-rating", level = level.get(), rating = rating);
                show_tally(ui, &label, *tally);
            }
            ui.add_space(2.0 * GAP);
        }
        show_head(ui, &text!("results-by-opponent"));
        for (opponent, tally) in &statistics.by_opponent {
            show_tally(ui, &words::opponent(opponent), *tally);
        }
    });
}

fn show_head(ui: &mut Ui, title: &Text) {
    heading(ui, title);
    let columns = [text!("results-won"), text!("results-drawn"), text!("results-lost")];
    show_line(ui, &Text::verbatim(""), columns, bold(12.0), palette(ui.ctx()).faint);
}

fn show_tally(ui: &mut Ui, label: &Text, tally: Tally) {
    let Tally { won, drawn, lost } = tally;
    let line = ui.available_rect_before_wrap();
    let line = line.with_max_y(line.top() + LINE_HEIGHT);
    describe::name(ui.ctx(), line, || format!("{}: {won} {drawn} {lost}", &**label));
    let counts = [won, drawn, lost].map(|count| Text::verbatim(count.to_string()));
    show_line(ui, label, counts, regular(14.0), palette(ui.ctx()).text);
}

fn show_line(ui: &mut Ui, label: &Text, columns: [Text; 3], font: FontId, ink: Color32) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
    let (painter, label_width) = (ui.painter(), area.width() - 3.0 * COLUMN_WIDTH);
    painter.hline(area.x_range(), area.bottom(), (1.0, palette(ui.ctx()).line));
    let label = fitted_line(painter, label, font.clone(), ink, label_width - 4.0);
    painter.galley(area.left_center() - vec2(0.0, label.size().y / 2.0), label, ink);
    for (place, column) in columns.iter().enumerate() {
        let middle = label_width + (place as f32 + 0.5) * COLUMN_WIDTH;
        let cell = fitted_line(painter, column, font.clone(), ink, COLUMN_WIDTH - 2.0);
        painter.galley(area.left_center() + vec2(middle, 0.0) - cell.size() / 2.0, cell, ink);
    }
}
