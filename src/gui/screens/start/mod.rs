//! The start screen: the menu, a board, and the next steps below that.

mod steps;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    gui::{
        action::{Action, ScreenRequest},
        board::Scene,
        parts::{profile::profile_button, toolbar::toolbar},
        screen::{Needs, Screen},
        theme::{display, palette, regular},
        view::WindowView,
        widgets::*,
        words::text,
    },
    rules::{Position, RuleSet, Settings},
};

const SHOWPIECE: &str = "c3e3g6b6e7 / d5f4b2g7 / e5 c4 f7 h5 / 3 3 2 3 / 1";
const MENU: Vec2 = vec2(290.0, 476.0);
const NARROWEST_STEPS: f32 = 400.0;

fn showpiece() -> Option<Position> {
    Position::from_text(Settings::new(RuleSet::Classic).with_players(4).ok()?, SHOWPIECE).ok()
}

pub(in crate::gui) struct StartScreen;

impl Screen for StartScreen {
    fn needs(&self, _view: &WindowView) -> Needs<'_> {
        Needs { fresh_profiles: true, ..Needs::default() }
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let room = ui.max_rect().shrink2(vec2(32.0, 24.0));
        let beside_menu = room.width() - MENU.x - 32.0;
        let side = beside_menu.min(room.height() - steps::HEIGHT - GAP);
        let width = side.max(NARROWEST_STEPS.min(beside_menu));
        let gap = (room.width() - MENU.x - width).min(90.0);
        let all = Rect::from_center_size(room.center(), vec2(MENU.x + gap + width, MENU.y));

        let menu = all.with_max_x(all.left() + MENU.x);
        let mut actions = within(ui, menu, |ui| show_menu(ui, view));

        let centre = all.right_center() - vec2(width / 2.0, 0.0);
        let mut column = Rect::from_center_size(centre, vec2(width, side + GAP + steps::HEIGHT));
        let board = Rect::from_center_size(cut_top(&mut column, side).center(), Vec2::splat(side));
        if let Some(position) = showpiece() {
            Scene::default().diagram(ui.painter(), board, &position);
        }
        actions.extend(within(ui, column, |ui| steps::show(ui, view)));
        actions
    }
}

fn show_name(ui: &mut Ui) {
    let (_, mut area) = ui.allocate_space(vec2(MENU.x, 118.0));
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let (middle, name) = (cut_top(&mut area, 72.0).center(), text!("quoridor"));
    painter.text(middle, Align2::CENTER_CENTER, &*name, display(66.0), palette.accent);
    let motto = fitted_line(painter, &text!("motto"), regular(16.0), palette.text, MENU.x + 40.0);
    painter.galley(area.center_top() - vec2(motto.size().x / 2.0, 0.0), motto, palette.text);
}

fn show_menu(ui: &mut Ui, view: &WindowView) -> Vec<Action> {
    let mut actions = Vec::new();
    show_name(ui);
    for large in [
        button(text!("new-game"), Action::NewGame(None)).primary(),
        button(text!("continue"), Action::go_to(ScreenRequest::Library)),
        button(text!("join-game"), Action::go_to(ScreenRequest::Join(None))),
    ] {
        actions.extend(large.wide(MENU.x).high(48.0).show(ui));
    }
    ui.add_space(14.0);
    let learning = [
        button(text!("course-title"), Action::go_to(ScreenRequest::Lessons)),
        button(text!("course-puzzles"), Action::go_to(ScreenRequest::Puzzles)),
        button(text!("progress"), Action::go_to(ScreenRequest::Progress)),
    ];
    actions.extend(button_row(ui, learning.map(|button| button.high(36.0))));
    let editor = button(text!("set-up-position"), Action::go_to(ScreenRequest::Editor));
    actions.extend(editor.wide(MENU.x).show(ui));
    let (_, row) = ui.allocate_space(vec2(MENU.x, ROW));
    actions.extend(toolbar(ui, row));
    ui.add_space(10.0);
    actions.extend(profile_button(view).wide(MENU.x).show(ui));
    actions
}

#[test]
fn the_showpiece_is_a_real_position() {
    assert!(showpiece().is_some());
}
