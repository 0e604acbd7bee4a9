//! The next steps that the start screen offers, each on a card.

use egui::{Align2, Sense, StrokeKind, Ui, vec2};

use crate::{
    app::{
        Source,
        facts::Day,
        learn::{LESSONS, next_lesson},
    },
    gui::{
        action::{Action, ScreenRequest},
        new_game,
        platform::describe,
        theme::{BRASS, bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::Notation,
};

const MOST_STEPS: usize = 3;
const CARD_HEIGHT: f32 = 52.0;
pub(super) const HEIGHT: f32 = MOST_STEPS as f32 * (CARD_HEIGHT + GAP) - GAP;

struct NextStep {
    title: Text,
    detail: Text,
    actions: Vec<Action>,
}

/// The most pressing first.
fn next_steps(view: &WindowView) -> Vec<NextStep> {
    let (profiles, mut steps) = (&view.app.profiles, Vec::new());
    if let Some(game) = &profiles.unfinished {
        let turns = text!("turn-count", turns = game.turns);
        steps.push(NextStep {
            title: text!("step-game"),
            detail: Text::facts(&[words::rule_set(game.rules), turns]),
            actions: vec![Action::read_game(Source::File(game.save.clone()), Notation::Standard)],
        });
    }
    if profiles.offers_lessons {
        steps.push(NextStep {
            title: text!("step-lessons"),
            detail: text!("step-lessons-detail"),
            actions: vec![Action::go_to(ScreenRequest::Lesson(0))],
        });
    }
    let learning = &view.profile().learning;
    if let Some(next) = next_lesson(learning).filter(|_| !learning.lessons.is_empty()) {
        steps.push(NextStep {
            title: text!("course-go-on"),
            detail: words::lesson_title(LESSONS[next].topic).0,
            actions: vec![Action::go_to(ScreenRequest::Lesson(next))],
        });
    }
    steps.push(suitable_game(view));
    let is_solved = learning.daily_solved.contains(&Day::today());
    steps.push(NextStep {
        title: text!("trainer-daily"),
        detail: if is_solved { text!("step-daily-solved") } else { text!("step-daily-detail") },
        actions: vec![Action::go_to(ScreenRequest::DailyPuzzle)],
    });
    steps.truncate(MOST_STEPS);
    steps
}

fn suitable_game(view: &WindowView) -> NextStep {
    let (profiles, rules) = (&view.app.profiles, view.preferences.settings.rules());
    let (level, name) = (profiles.suitable_level(rules), words::rule_set(rules));
    let detail = if view.profile().games.is_rated_in(rules) {
        text!("step-level-detail", rules = name, rating = profiles.rating(rules).rounded())
    } else {
        text!("step-level-first", rules = name)
    };
    let commands = new_game::rated_game(view.preferences, rules, level);
    let actions = commands.into_iter().map(Action::send).collect();
    NextStep { title: text!("step-level", level = level.get()), detail, actions }
}

pub(super) fn show(ui: &mut Ui, view: &WindowView) -> Vec<Action> {
    let mut actions = Vec::new();
    if !view.app.profiles.is_loaded {
        return actions;
    }
    for step in next_steps(view) {
        if show_card(ui, &step) {
            actions = step.actions;
        }
    }
    actions
}

/// Says whether it was clicked.
fn show_card(ui: &mut Ui, step: &NextStep) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
    // By its own id, a card keeps the focus when another comes in above it.
    let response = ui.interact(rect, ui.id().with(step.title.id()), Sense::click());
    describe::label(ui.ctx(), rect, step.title.id(), &step.title);
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let fill = palette.card.lerp_to_gamma(BRASS, if response.hovered() { 0.14 } else { 0.0 });
    painter.rect(rect, 10.0, fill, (1.0, palette.line), StrokeKind::Inside);
    let lines = [
        (&step.title, bold(14.0), palette.text, 17.0),
        (&step.detail, regular(13.0), palette.faint, 36.0),
    ];
    for (text, font, ink, middle) in lines {
        let line = fitted_line(painter, text, font, ink, rect.width() - 52.0);
        painter.galley(rect.min + vec2(14.0, middle - line.size().y / 2.0), line, ink);
    }
    let end = rect.right_center() - vec2(14.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, "→", bold(18.0), palette.accent);
    finish(response).clicked()
}
