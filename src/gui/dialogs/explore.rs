//! What Was Played: a walk through the openings of the library.

use egui::{Context, vec2};

use crate::{
    gui::{
        action::Action,
        board::{Scene, last_move},
        parts::{explorer::Explorer, layout::split},
        screen::Dialog,
        view::WindowView,
        widgets::*,
        words::text,
    },
    picture::PictureFormat,
    rules::{Direction, Game, NodeId, Record},
};

const BOARD: f32 = 330.0;

enum Choice {
    StepBack,
    Export(PictureFormat),
    Close,
}

pub(in crate::gui) struct ExploreDialog {
    game: Game,
    explorer: Explorer,
}

impl ExploreDialog {
    /// It begins at the start of the newest game that is listed.
    pub(in crate::gui) fn new(view: &WindowView) -> Self {
        let mut listed = view.app.library.listing.iter().flat_map(|listing| &listing.found);
        let newest = listed.find_map(|entry| entry.facts());
        let settings = newest.map_or(view.preferences.settings, |facts| facts.settings);
        Self { game: Game::new(settings), explorer: Explorer::default() }
    }
}

impl Dialog for ExploreDialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        let mut actions = Vec::new();
        let position = *self.game.position();
        let choice = dialog(ctx, "explore", 620.0, Choice::Close, |ui| {
            title(ui, &text!("explorer-title"));
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), BOARD));
            let (board, panel) = split(area, BOARD);
            let scene =
                Scene { last: last_move(&self.game), coordinates: true, ..Scene::default() };
            scene.diagram(ui.painter(), board, &position);
            let chosen =
                within(ui, panel, |ui| self.explorer.show(ui, view, &position, &mut actions));
            if let Some(mv) = chosen
                && let Err(why) = self.game.play(mv)
            {
                tracing::debug!(%mv, %why, "an explored move cannot be played");
            }
            let buttons = [
                button(text!("undo"), Choice::StepBack).enabled(!self.game.turns().is_empty()),
                button(text!("export-png"), Choice::Export(PictureFormat::Png)),
                button(text!("export-gif"), Choice::Export(PictureFormat::Gif)),
                button(text!("done"), Choice::Close),
            ];
            button_row(ui, buttons)
        });
        match choice {
            Some(Choice::StepBack) => self.game = self.game.rewound(self.game.turns().len() - 1),
            Some(Choice::Export(format)) => {
                let record = Record::new(self.game.clone());
                let node = record.tree().main_line().last().unwrap_or(NodeId::START);
                actions.push(Action::export_picture(format, &record, node, Direction::South));
            }
            Some(Choice::Close) => actions.push(Action::CloseDialog),
            None => {}
        }
        actions
    }
}
