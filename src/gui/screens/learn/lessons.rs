//! The list of lessons, with what is done.

use egui::{Align2, Rect, Sense, StrokeKind, Ui, vec2};

use crate::{
    app::learn::{LESSONS, next_lesson},
    gui::{
        action::{Action, ScreenRequest},
        parts::{layout::MenuPanes, toolbar::toolbar, way_back::way_back},
        platform::describe,
        screen::Screen,
        theme::{BRASS, ON_BRASS, bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
};

const COLUMNS: usize = 2;
const DISC_RADIUS: f32 = 17.0;

pub(in crate::gui) struct LessonsScreen;

impl Screen for LessonsScreen {
    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let panes = MenuPanes::with_title(ui, &text!("course-title"));
        let (learning, mut actions) = (&view.profile().learning, Vec::new());
        card_at(ui, panes.body, 0.0, |_| {});
        let (area, rows) = (panes.body.shrink(12.0), LESSONS.len().div_ceil(COLUMNS));
        let pitch = (area.size() + vec2(GAP, GAP)) / vec2(COLUMNS as f32, rows as f32);
        let mut done = 0;
        for (index, lesson) in LESSONS.iter().enumerate() {
            let corner = area.min + pitch * vec2((index / rows) as f32, (index % rows) as f32);
            let rect = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
            let is_done = learning.lessons.contains(lesson.id);
            done += usize::from(is_done);
            if show_lesson(ui, rect, index, is_done) {
                actions.push(Action::go_to(ScreenRequest::Lesson(index)));
            }
        }

        let onward = match next_lesson(learning) {
            Some(next) => button(text!("course-go-on"), ScreenRequest::Lesson(next)),
            None => button(text!("course-puzzles"), ScreenRequest::Puzzles),
        };
        let right = panes.foot.with_min_x(panes.foot.right() - 200.0);
        let chosen = within(ui, right, |ui| onward.primary().wide(200.0).high(42.0).show(ui));
        actions.extend(chosen.map(Action::go_to));
        actions.extend(within(ui, panes.foot, |ui| way_back(ui, view)));
        actions.extend(toolbar(ui, panes.toolbar));
        let progress = text!("course-progress", done = done, all = LESSONS.len());
        let (middle, ink) = (panes.foot.center(), palette(ui.ctx()).text);
        ui.painter().text(middle, Align2::CENTER_CENTER, &*progress, bold(15.0), ink);
        actions
    }
}

/// Says whether it was clicked.
fn show_lesson(ui: &mut Ui, rect: Rect, index: usize, is_done: bool) -> bool {
    let (title, about) = words::lesson_title(LESSONS[index].topic);
    let response = ui.interact(rect, ui.id().with(index), Sense::click());
    describe::label(ui.ctx(), rect, title.id(), &title);
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let warmth = if response.hovered() { 0.14 } else { 0.0 };
    let fill = palette.well.lerp_to_gamma(BRASS, warmth);
    painter.rect(rect, 8.0, fill, (1.0, palette.line), StrokeKind::Inside);

    let centre = rect.left_center() + vec2(12.0 + DISC_RADIUS, 0.0);
    let (disc, ink) = if is_done { (BRASS, ON_BRASS) } else { (palette.button, palette.text) };
    painter.circle_filled(centre, DISC_RADIUS, disc);
    painter.text(centre, Align2::CENTER_CENTER, index + 1, bold(15.0), ink);

    let left = centre.x + DISC_RADIUS + 12.0;
    let (width, mut title_width) = (rect.right() - 10.0 - left, rect.right() - 10.0 - left);
    if is_done {
        let (corner, word) = (rect.right_center() - vec2(10.0, 2.0), text!("course-finished"));
        let drawn = painter.text(corner, Align2::RIGHT_BOTTOM, &*word, bold(13.0), palette.accent);
        describe::name(ui.ctx(), drawn, || format!("{} is done", LESSONS[index].id));
        title_width -= drawn.width() + GAP;
    }
    let draw = |text: &Text, font, ink, width, top: f32| {
        let line = fitted_line(painter, text, font, ink, width);
        painter.galley(egui::pos2(left, rect.center().y + top), line, ink);
    };
    draw(&title, bold(15.0), palette.text, title_width, -21.0);
    draw(&about, regular(13.0), palette.faint, width, 2.0);
    finish(response).clicked()
}
