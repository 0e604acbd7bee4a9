//! The progress page: the rating over time, accuracy, and results by level and by opponent.

mod graph;
mod results;

use egui::{Rect, RichText, Ui, vec2};

use crate::{
    app::{facts::Level, learn::LESSONS, progress::Statistics},
    gui::{
        action::Action,
        parts::{
            layout::{MenuPanes, split},
            profile::profile_button,
            toolbar::toolbar,
            way_back::way_back,
        },
        platform::describe,
        screen::{Needs, Screen},
        theme::{bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::RuleSet,
};

const TILE_HEIGHT: f32 = 88.0;

pub(in crate::gui) struct ProgressScreen {
    rules: RuleSet,
}

impl ProgressScreen {
    /// It opens at the rule set of the last finished game.
    pub(in crate::gui) fn new(view: &WindowView) -> Self {
        let last = view.profile().games.finished.last();
        Self { rules: last.map_or(view.preferences.settings.rules(), |game| game.rules) }
    }

    fn show_choices(&mut self, ui: &mut Ui, view: &WindowView, area: [Rect; 2]) -> Option<Action> {
        let choices = [RuleSet::Edge, RuleSet::Classic].map(|it| (it, words::rule_set(it)));
        within(ui, area[0], |ui| segments(ui, &mut self.rules, &choices));
        within(ui, area[1], |ui| profile_button(view).wide(area[1].width()).high(30.0).show(ui))
    }

    fn show_rating(&self, ui: &mut Ui, view: &WindowView, statistics: &Statistics) {
        if statistics.ratings.is_empty() {
            heading(ui, &text!("rating-heading"));
            return paragraph(ui, &text!("rating-none"));
        }
        let rating = view.app.profiles.rating(self.rules);
        let number = RichText::new(rating.rounded().to_string()).font(bold(26.0));
        row(ui, |ui| ui.label(number), |ui| heading(ui, &text!("rating-heading")));
        let margin = rating.margin();
        let certainty = if rating.is_provisional() {
            text!("rating-provisional", margin = margin)
        } else {
            text!("rating-margin", margin = margin)
        };
        note(
            ui,
            &Text::facts(&[text!("rated-games", games = statistics.ratings.len()), certainty]),
        );
        let mut area = ui.available_rect_before_wrap();
        let scale = text!("rating-scale", rating = Level::MIN.rating(self.rules));
        let foot = cut_bottom(&mut area, 18.0);
        graph::show(ui, area, &statistics.ratings);
        let ink = palette(ui.ctx()).faint;
        let scale = fitted_line(ui.painter(), &scale, regular(13.0), ink, foot.width());
        ui.painter().galley(foot.min, scale, ink);
    }
}

impl Screen for ProgressScreen {
    fn needs(&self, _view: &WindowView) -> Needs<'_> {
        Needs { fresh_profiles: true, ..Needs::default() }
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let panes = MenuPanes::with_title(ui, &text!("progress"));
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        let (mut left, mut right) = split(panes.body, panes.body.width() * 0.56);
        let choices = [cut_top(&mut left, 30.0), cut_top(&mut right, 30.0)];
        actions.extend(self.show_choices(ui, view, choices));

        let statistics = Statistics::of(view.profile(), self.rules);
        let tiles = cut_bottom(&mut left, TILE_HEIGHT);
        card_at(ui, left, 14.0, |ui| self.show_rating(ui, view, &statistics));
        show_tiles(ui, tiles, view, &statistics);
        card_at(ui, right, 14.0, |ui| results::show(ui, &statistics, self.rules));

        let (back, trouble) = split(panes.foot, 128.0);
        actions.extend(within(ui, back, |ui| way_back(ui, view)));
        if let Some(found) = &view.app.profiles.problem {
            within(ui, trouble, |ui| problem(ui, &words::profiles_problem(found)));
        }
        actions
    }
}

fn show_tiles(ui: &mut Ui, area: Rect, view: &WindowView, statistics: &Statistics) {
    let (learning, none) = (&view.profile().learning, || Text::verbatim("–"));
    let reviews = match statistics.recent_accuracy() {
        Some((share, games)) => {
            text!("accuracy-recent", games = games, share = words::percent(share))
        }
        None if statistics.accuracies.is_empty() => text!("accuracy-none"),
        None => text!("accuracy-games", games = statistics.accuracies.len()),
    };
    let solved = learning.puzzles.values().filter(|record| record.solved_in_a_row > 0).count();
    let mut puzzle_rating = Text::verbatim(learning.puzzle_rating.rounded().to_string());
    if learning.puzzles.is_empty() {
        puzzle_rating = none();
    }
    let lessons = Text::verbatim(format!("{} / {}", learning.lessons.len(), LESSONS.len()));
    let tiles = [
        [text!("tile-accuracy"), statistics.accuracy().map_or_else(none, words::percent), reviews],
        [text!("tile-puzzles"), puzzle_rating, text!("puzzles-solved", puzzles = solved)],
        [text!("tile-lessons"), lessons, text!("lessons-finished")],
    ];
    let (width, mut rest) = ((area.width() - 2.0 * GAP) / 3.0, area);
    for lines in tiles {
        let (tile, beyond) = split(rest, width);
        show_tile(ui, tile, &lines);
        rest = beyond;
    }
}

/// A title, a figure and a remark.
fn show_tile(ui: &mut Ui, area: Rect, lines: &[Text; 3]) {
    card_at(ui, area, 0.0, |_| {});
    describe::label(ui.ctx(), area, lines[0].id(), &lines[1]);
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let styles = [
        (bold(13.0), palette.accent, 18.0),
        (bold(22.0), palette.text, 44.0),
        (regular(13.0), palette.faint, 70.0),
    ];
    for (text, (font, ink, middle)) in lines.iter().zip(styles) {
        let line = fitted_line(painter, text, font, ink, area.width() - 12.0);
        painter.galley(area.center_top() + vec2(0.0, middle) - line.size() / 2.0, line, ink);
    }
}
