//! Chooses the screen for each frame, and passes the app's events to it.

use std::{path::PathBuf, sync::Arc, time::Duration};

use egui::{CentralPanel, Context, Frame, Key, Theme, Ui, UiBuilder};

use super::{
    art,
    dialogs::{self, Dialog},
    files::Source,
    platform::Program,
    screens::{Join, Page, Play, Room, start},
    shell::Shell,
    widgets::sentence,
};
use crate::{
    app::{Event, Table},
    rules::Notation,
};

pub(super) struct Window {
    shell: Shell,
    page: Page,
    /// The screens of the table. Each is made anew for a new lobby or game, so nothing survives.
    room: Option<Room>,
    play: Option<Play>,
    events: Vec<Event>,
}

impl Window {
    pub(super) fn new(mut shell: Shell, file: Option<PathBuf>, join: Option<String>) -> Self {
        let mut page = Page::Home;
        match (file, join) {
            (Some(file), _) => shell.open(Source::File(file), Notation::Standard),
            (_, Some(address)) => page = Page::Join(Join::straight_to(&mut shell, address)),
            _ => shell.offer_interrupted_game(),
        }
        Self { shell, page, room: None, play: None, events: Vec::new() }
    }

    pub(super) fn is_dragging_wall(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.stage.holds_wall())
    }

    fn handle(&mut self, event: Event) {
        let shell = &mut self.shell;
        let saving = shell.dialogs.iter().find_map(|dialog| match dialog {
            Dialog::Saving { quits } => Some(*quits),
            _ => None,
        });
        match event {
            Event::Changed => {}
            Event::Notice(text) => shell.notice(&text),
            Event::Problem(text) => shell.problem(&text),
            Event::Refused(mv, why) => shell.problem(&format!("The move {mv} was refused: {why}")),
            Event::Saved(path) => {
                shell.notice(&format!(
                    "Saved as {}",
                    path.file_name().unwrap_or_default().display()
                ));
                if let Some(quits) = saving {
                    shell.dialogs.clear();
                    shell.leave(quits);
                }
            }
            Event::SaveFailed(why) => {
                shell.dialogs = vec![Dialog::SaveFailed { why: sentence(&why), quits: saving }];
            }
        }
    }

    fn close_requested(&mut self) {
        let game = self.shell.view.table.as_ref().and_then(Table::playing);
        if game.is_some_and(|game| game.history.game.outcome().is_none()) {
            self.shell.dialogs = vec![Dialog::Leave { quits: true }];
        } else {
            self.shell.leave(true);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        let (view, shell) = (Arc::clone(&self.shell.view), &mut self.shell);
        let table = view.table.as_ref();
        let game = table.and_then(Table::playing);
        // A new lobby is not shown half set up.
        let is_ready = self.room.is_some() || shell.is_settled();
        let lobby =
            table.and_then(|table| table.lobby.as_ref()).filter(|_| game.is_none() && is_ready);
        self.play.take_if(|play| game.is_none_or(|game| !play.is_of(game)));
        self.room.take_if(|room| lobby.is_none_or(|lobby| !room.is_of(lobby)));
        if let Some((table, game)) = table.zip(game) {
            self.play.get_or_insert_with(|| Play::new(shell, game)).follow(shell, table, game);
        }
        if let Page::Join(join) = &mut self.page
            && (lobby.is_some() || game.is_some())
        {
            join.end(shell);
            self.page = Page::Home;
        }
        // Under an id of its own, no screen inherits another's focus or scrolling.
        let id = (
            std::mem::discriminant(&self.page),
            lobby.is_some(),
            game.map(|it| it.history.id.to_string()),
        );
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(id));
        match (&mut self.page, table, lobby, self.play.as_mut().zip(game)) {
            (Page::Study(study), ..) => study.show(ui, shell, game),
            (Page::Editor(editor), ..) => editor.show(ui, shell),
            (Page::Join(join), ..) => join.show(ui, shell, table),
            (Page::Home, Some(table), _, Some((play, game))) => play.show(ui, shell, table, game),
            (Page::Home, Some(table), Some(lobby), _) => {
                let room = self.room.get_or_insert_with(|| Room::new(shell, lobby));
                room.show(ui, shell, table, lobby);
            }
            (Page::Home, ..) => start::show(ui, shell),
        }
    }
}

impl Program for Window {
    fn frame(&mut self, ctx: &Context) -> bool {
        self.has_news();
        self.shell.view = self.shell.app.view();
        std::mem::take(&mut self.events).into_iter().for_each(|event| self.handle(event));
        self.shell.finish_jobs();
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first()?.path.clone()) {
            self.shell.take_dropped(path);
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.close_requested();
        }
        if ctx.input(|input| input.key_pressed(Key::F1)) {
            dialogs::open_rules(&mut self.shell);
        }
        // A new page waits for the commands that go with it, or the old table would flash up.
        if self.shell.is_settled()
            && let Some(page) = self.shell.next_page.take()
        {
            self.page = page;
        }

        ctx.set_theme(if self.shell.preferences.dark { Theme::Dark } else { Theme::Light });
        CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
            art::table(ui.painter());
            self.show_screen(ui);
        });
        dialogs::show(ctx, &mut self.shell);
        self.shell.show_toasts(ctx);
        art::tidy(ctx);
        self.shell.keeper.keep(&self.shell.preferences);
        if self.shell.next_page.is_some() && self.shell.is_settled() {
            ctx.request_repaint();
        }
        !self.shell.is_quitting
    }

    fn has_news(&mut self) -> bool {
        let Shell { app, keeper, jobs, .. } = &mut self.shell;
        self.events.extend(std::iter::from_fn(|| app.next_event(Duration::ZERO)));
        self.events.extend(keeper.problem().map(Event::Problem));
        jobs.have_ended() || !self.events.is_empty()
    }

    fn resized(&mut self, size: [u32; 2]) {
        // Windows reports a minimised window as a tiny one.
        if size.iter().all(|&side| side >= 400) {
            self.shell.preferences.window = size;
        }
    }
}
