//! The start screen.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    gui::{
        action::{Action, ScreenRequest},
        board::Scene,
        parts::toolbar::toolbar,
        screen::Screen,
        theme::{display, palette, regular},
        view::WindowView,
        widgets::*,
        words::text,
    },
    rules::{Position, RuleSet, Settings},
};

const SHOWPIECE: &str = "c3e3g6b6e7 / d5f4b2g7 / e5 c4 f7 h5 / 3 3 2 3 / 1";
const MENU: Vec2 = vec2(280.0, 430.0);

fn showpiece() -> Option<Position> {
    Position::from_text(Settings::new(RuleSet::Classic).with_players(4).ok()?, SHOWPIECE).ok()
}

pub(in crate::gui) struct StartScreen;

impl Screen for StartScreen {
    fn show(&mut self, ui: &mut Ui, _view: &WindowView) -> Vec<Action> {
        let (room, palette) = (ui.max_rect().shrink(32.0), palette(ui.ctx()));
        let side = (room.width() - MENU.x - 32.0).min(room.height() - 40.0);
        let gap = (room.width() - MENU.x - side).min(90.0);
        let all = Rect::from_center_size(room.center(), vec2(MENU.x + gap + side, MENU.y));
        if let Some(position) = showpiece() {
            let centre = all.right_center() - vec2(side / 2.0, 0.0);
            let area = Rect::from_center_size(centre, Vec2::splat(side));
            Scene::default().diagram(ui.painter(), area, &position);
        }

        let mut menu = all.with_max_x(all.left() + MENU.x);
        let (name, motto) = (cut_top(&mut menu, 76.0).center(), cut_top(&mut menu, 48.0));
        let painter = ui.painter();
        painter.text(
            name,
            Align2::CENTER_CENTER,
            &*text!("quoridor"),
            display(66.0),
            palette.accent,
        );
        let (top, words) = (motto.center_top(), text!("motto"));
        painter.text(top, Align2::CENTER_TOP, &*words, regular(16.0), palette.text);
        within(ui, menu, show_menu)
    }
}

fn show_menu(ui: &mut Ui) -> Vec<Action> {
    let mut actions = Vec::new();
    ui.spacing_mut().item_spacing.y = 12.0;
    for large in [
        button(text!("new-game"), Action::NewGame(None)).primary(),
        button(text!("continue"), Action::go_to(ScreenRequest::Library)),
        button(text!("join-game"), Action::go_to(ScreenRequest::Join(None))),
    ] {
        actions.extend(large.wide(MENU.x).high(50.0).show(ui));
    }
    ui.add_space(14.0);
    ui.spacing_mut().item_spacing.y = GAP;
    let editor = button(text!("set-up-position"), Action::go_to(ScreenRequest::Editor));
    actions.extend(editor.wide(MENU.x).show(ui));
    actions.extend(toolbar(ui, ui.available_rect_before_wrap()));
    actions
}

#[test]
fn the_showpiece_is_a_real_position() {
    assert!(showpiece().is_some());
}
