//! Continue: every game that was played, pasted or opened, and every study, newest first.

mod filters;
mod ticks;

use std::sync::Arc;

use egui::{Key, Modifiers, Response, Ui, vec2};

use crate::{
    app::{
        Command, Export, FileCommand, LibraryCommand, Listing, Shared, Source,
        facts::{Entry, Origin, Query, ResultFilter},
    },
    gui::{
        action::{Action, DialogRequest, FileRequest},
        parts::{game_row::GameRow, layout::MenuPanes, toolbar::toolbar, way_back::way_back},
        screen::{Needs, Screen},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
};
use ticks::Ticks;

const TICK_COLUMN: f32 = 28.0;

#[derive(Clone, Copy)]
enum Change {
    Rename,
    Delete,
    UndoDelete,
    Export,
}

#[derive(Default)]
pub(in crate::gui) struct LibraryScreen {
    query: Query,
    /// The latest answer. It is kept while a game is open above, so the list stays where it was.
    listing: Option<Shared<Listing>>,
    list: LongList,
    ticks: Ticks,
}

impl LibraryScreen {
    fn take_listing(&mut self, view: &WindowView) {
        let Some(new) = &view.app.library.listing else { return };
        if self.listing.as_ref() != Some(new) {
            if self.listing.as_ref().is_some_and(|old| old.query != new.query) {
                self.list.go_to_top();
            }
            self.ticks.keep_only(&new.found);
            self.listing = Some(new.clone());
        }
    }

    fn show_body(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let typing = text_box(&mut self.query.text, Some(text!("library-search")));
        fill(ui, "search", typing.char_limit(200));
        filters::show(ui, &mut self.query);
        let Some(listing) = self.listing.clone() else {
            note(ui, &text!("library-reading"));
            return Vec::new();
        };
        let change = self.show_changes(ui, view, &listing).or_else(|| self.take_keys(ui, view));
        let mut actions = Vec::from_iter(change.and_then(|it| self.carry_out(it, &listing)));

        let is_about_a_player =
            matches!(self.query.result, Some(ResultFilter::PlayerWon | ResultFilter::PlayerLost));
        if is_about_a_player && self.query.text.trim().is_empty() {
            note(ui, &text!("filter-needs-player"));
        }
        if view.app.library.are_titles_unreadable {
            problem(ui, &text!("library-titles-unreadable"));
        }
        if !listing.found.is_empty() {
            actions.extend(self.show_list(ui, &listing.found));
        } else if listing.total > 0 {
            note(ui, &text!("library-no-match"));
            if button(text!("show-all-games"), ()).show(ui).is_some() {
                self.query = Query::default();
            }
        } else if view.app.library.unread == 0 {
            note(ui, &text!("library-none"));
        }
        actions
    }

    /// The line above the list: how many games there are, and what can be done with them.
    fn show_changes(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        listing: &Listing,
    ) -> Option<Change> {
        let ticked = self.ticks.count();
        let mut rename = button(text!("rename-game"), Change::Rename);
        if ticked != 1 {
            rename = rename.disabled_because(text!("tick-one-first"));
        }
        let mut delete = button(text!("delete"), Change::Delete);
        let mut export = button(text!("export"), Change::Export);
        if ticked == 0 {
            delete = delete.disabled_because(text!("tick-some-first"));
            export = button(text!("export-all"), Change::Export).enabled(!listing.found.is_empty());
        }
        let undo =
            button(text!("undo-delete"), Change::UndoDelete).enabled(view.app.library.can_undo);

        let (_, line) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let (left, right) = line.split_left_right_at_x(line.right() - 430.0);
        within(ui, left, |ui| ui.horizontal(|ui| self.show_count(ui, view, listing)));
        within(ui, right, |ui| button_row(ui, [rename, delete, undo, export]))
    }

    fn show_count(&mut self, ui: &mut Ui, view: &WindowView, listing: &Listing) {
        let (found, ticked) = (listing.found.len(), self.ticks.count());
        let are_all_ticked = ticked > 0 && ticked == found;
        if tick_box(ui, "tick all", vec2(TICK_COLUMN, ROW), are_all_ticked).clicked() {
            self.ticks.set(&listing.found, !are_all_ticked);
        }
        let mut facts = vec![text!("game-count", count = listing.total)];
        if found < listing.total {
            facts[0] = text!("games-found", count = found, games = facts[0]);
        }
        if ticked > 0 {
            facts.push(text!("games-ticked", count = ticked));
        }
        if view.app.library.unread > 0 {
            facts.push(text!("files-unread", count = view.app.library.unread));
        }
        note(ui, &Text::facts(&facts));
    }

    fn take_keys(&self, ui: &Ui, view: &WindowView) -> Option<Change> {
        if !view.may_prompt || is_typing(ui.ctx()) {
            return None;
        }
        let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if is_pressed(Modifiers::COMMAND, Key::Z) {
            Some(Change::UndoDelete)
        } else if self.ticks.count() > 0 && is_pressed(Modifiers::NONE, Key::Delete) {
            Some(Change::Delete)
        } else if self.ticks.count() == 1 && is_pressed(Modifiers::NONE, Key::F2) {
            Some(Change::Rename)
        } else {
            None
        }
    }

    fn carry_out(&mut self, change: Change, listing: &Listing) -> Option<Action> {
        let send = |command| Action::send(Command::Library(command));
        let mut ticked = self.ticks.among(&listing.found);
        Some(match change {
            Change::Rename => Action::Open(DialogRequest::Rename(ticked.pop()?)),
            Change::Delete => send(LibraryCommand::Delete(std::mem::take(&mut self.ticks).ids())),
            Change::UndoDelete => send(LibraryCommand::UndoDelete),
            Change::Export => {
                let games = if ticked.is_empty() { listing.found.clone() } else { ticked };
                let (name, contents) = (text!("exported-games-name"), Export::Games(games));
                Action::ChooseFile(FileRequest::Export { name, contents })
            }
        })
    }

    fn show_list(&mut self, ui: &mut Ui, found: &[Arc<Entry>]) -> Option<Action> {
        let mut action = None;
        self.list.show(ui, found.len(), |ui, row| {
            let (entry, number) = (&found[row], row + 1);
            let area = vec2(TICK_COLUMN, LIST_ROW);
            let tick = tick_box(ui, &format!("tick {number}"), area, self.ticks.has(entry));
            if tick.clicked() {
                self.ticks.toggle(found, row, ui.input(|input| input.modifiers.shift));
            }
            let game = show_entry(ui, &format!("save {number}"), entry);
            if game.clicked() {
                let open = FileCommand::OpenEntry(Arc::clone(entry));
                action = Some(Action::send(Command::File(open)));
            }
            [tick, game]
        });
        action
    }
}

fn show_entry(ui: &mut Ui, id: &str, entry: &Entry) -> Response {
    let date = words::date_and_time(entry.modified);
    let facts = match &entry.contents {
        Ok(facts) => facts,
        Err(error) => {
            let name = entry.title.clone().map_or(words::file_name(&entry.path), Text::verbatim);
            let reason = words::open_error(&Source::File(entry.file()), error);
            return list_row(ui, id, 0.0, [name, reason, date]);
        }
    };
    let mut remarks = vec![date];
    match entry.origin {
        Origin::Played if entry.is_autosave && facts.result.is_none() => {
            remarks.push(text!("save-is-autosave"));
        }
        Origin::Played => {}
        Origin::Record => remarks.push(text!("game-is-record")),
        Origin::Study => remarks.push(text!("game-is-study")),
    }
    GameRow { facts, title: entry.title.as_deref(), number: None, remarks }.show(ui, id)
}

fn show_foot(ui: &mut Ui, view: &WindowView) -> Vec<Action> {
    let mut actions = Vec::from_iter(way_back(ui, view));
    let others = [
        button(text!("browse"), Action::ChooseFile(FileRequest::Game)),
        button(text!("paste-record"), Action::Open(DialogRequest::Paste)),
    ];
    ui.add_space(ui.available_width() - others.len() as f32 * (160.0 + GAP) + GAP);
    for other in others {
        actions.extend(other.wide(160.0).high(42.0).show(ui));
    }
    actions
}

impl Screen for LibraryScreen {
    fn needs(&self, _view: &WindowView) -> Needs<'_> {
        Needs { library: Some(&self.query), ..Needs::default() }
    }

    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        self.take_listing(view);
        let panes = MenuPanes::with_title(ui, &text!("library"));
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        // Tab reaches the foot before a list that may have no end.
        actions.extend(within(ui, panes.foot, |ui| ui.horizontal(|ui| show_foot(ui, view)).inner));
        actions.extend(card_at(ui, panes.body, 12.0, |ui| self.show_body(ui, view)));
        actions
    }
}
