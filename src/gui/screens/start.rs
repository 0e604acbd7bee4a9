//! The start screen.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{Editor, Join, Page, room};
use crate::{
    gui::{
        board::Scene,
        dialogs::{Dialog, Saves, toolbar},
        shell::Shell,
        theme::{display, palette, regular},
        widgets::*,
    },
    rules::{Position, RuleSet, Settings},
};

const SHOWPIECE: &str = "c3e3g6b6e7 / d5f4b2g7 / e5 c4 f7 h5 / 3 3 2 3 / 1";
const MENU: Vec2 = vec2(280.0, 430.0);

fn showpiece() -> Option<Position> {
    Position::from_text(Settings::new(RuleSet::Classic).with_players(4).ok()?, SHOWPIECE).ok()
}

pub(in crate::gui) fn show(ui: &mut Ui, shell: &mut Shell) {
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
    let (name, motto) = (cut_top(&mut menu, 76.0), cut_top(&mut menu, 48.0));
    let painter = ui.painter();
    painter.text(name.center(), Align2::CENTER_CENTER, "Quoridor", display(66.0), palette.accent);
    let words = "Race across. Wall them off.";
    painter.text(motto.center_top(), Align2::CENTER_TOP, words, regular(16.0), palette.text);
    within(ui, menu, |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        let large = |text| button(text).size(MENU.x, 50.0);
        if large("New Game").primary(true).clicked(ui) {
            room::open(shell, None);
        }
        if large("Continue").clicked(ui) {
            shell.dialogs.push(Dialog::Saves(Saves::list(shell.home.clone())));
        }
        if large("Join Game").clicked(ui) {
            let join = Join::new(shell);
            shell.go(Page::Join(join));
        }
        ui.add_space(14.0);
        ui.spacing_mut().item_spacing.y = GAP;
        if button("Set Up a Position").wide(MENU.x).clicked(ui) {
            shell.go(Page::Editor(Editor::new(shell.preferences.settings).into()));
        }
        toolbar(ui, shell);
    });
}

#[test]
fn the_showpiece_is_a_real_position() {
    assert!(showpiece().is_some());
}
