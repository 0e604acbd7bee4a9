//! Continue: the saved games, newest first.

use chrono::{DateTime, Local};
use egui::{Context, Rect, Ui, Vec2, vec2};

use super::Dialog;
use crate::{
    app::{Home, SavedGame, Task},
    gui::{
        board::Scene,
        files::{Source, cannot_open},
        shell::Shell,
        widgets::*,
    },
    rules::Notation,
};

pub(in crate::gui) struct Saves {
    listing: Task<Vec<SavedGame>>,
    list: Option<Vec<SavedGame>>,
}

impl Saves {
    pub(in crate::gui) fn list(home: Home) -> Self {
        Self { listing: Task::spawn(move || home.list_saves()), list: None }
    }

    pub(super) fn show(&mut self, ctx: &Context, shell: &mut Shell) -> bool {
        self.list = self.list.take().or_else(|| self.listing.poll());
        let height = (ctx.screen_rect().height() - 220.0).min(4.5 * (LIST_ROW + GAP));
        let mut chosen = None;
        let (answer, escaped) = dialog(ctx, "saves", 620.0, |ui| {
            title(ui, "Continue");
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
            within(ui, area, |ui| chosen = self.show_list(ui));
            button_row(ui, [button("Browse…"), button("Paste a Record"), button("Cancel")])
        });
        match (answer, chosen.map(|saved| (&saved.path, &saved.contents))) {
            (Some(0), _) => shell.browse_for_game(),
            (Some(1), _) => shell.dialogs.push(Dialog::Paste(String::new(), Notation::Standard)),
            (_, Some((_, Ok(save)))) => {
                shell.resume(save.clone());
                return false;
            }
            (_, Some((path, Err(error)))) => {
                shell.dialogs.push(cannot_open(Source::File(path.clone()), error));
            }
            _ => {}
        }
        !escaped && answer != Some(2)
    }

    fn show_list(&self, ui: &mut Ui) -> Option<&SavedGame> {
        let Some(list) = &self.list else {
            ui.ctx().request_repaint_after_secs(0.05);
            note(ui, "Reading the saves…");
            return None;
        };
        if list.is_empty() {
            note(ui, "There are no saved games yet. Every game is saved here as it is played.");
        }
        let shown = scroll("saves").show_rows(ui, LIST_ROW, list.len(), |ui, rows| {
            list[rows]
                .iter()
                .fold(None, |chosen, saved| row_of(ui, saved).then_some(saved).or(chosen))
        });
        shown.inner
    }
}

fn row_of(ui: &mut Ui, saved: &SavedGame) -> bool {
    let date = DateTime::<Local>::from(saved.modified).format("%-d %b %Y, %H:%M").to_string();
    let save = match &saved.contents {
        Ok(save) => save,
        Err(error) => {
            let name = saved.path.file_name().unwrap_or_default().to_string_lossy();
            return list_row(ui, 0.0, [&name, &sentence(&error.to_string()), &date]).clicked();
        }
    };
    let game = save.log.game();
    let names: Vec<&str> = save.log.players().map(|(_, player)| player.name.as_str()).collect();
    let state = match (game.outcome(), saved.is_autosave) {
        (Some(_), _) => " · finished",
        (None, true) => " · autosave",
        (None, false) => "",
    };
    let progress = format!("{date} · {}{state}", counted(game.turns().len(), "turn"));
    let row = list_row(ui, LIST_ROW, [&names.join(" v "), &game.settings().to_string(), &progress]);
    let picture = Rect::from_min_size(row.rect.min, Vec2::splat(LIST_ROW)).shrink(3.0);
    Scene::default().diagram(ui.painter(), picture, game.position());
    row.clicked()
}
