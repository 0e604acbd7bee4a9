//! The games of one file or pasted text. It stays open under each game that is chosen from it.

use egui::Ui;

use crate::{
    app::facts::{Facts, Query},
    gui::{
        action::{Action, ScreenRequest},
        parts::{game_row::GameRow, layout::MenuPanes, toolbar::toolbar, way_back::way_back},
        screen::Screen,
        view::WindowView,
        widgets::*,
        words::{Text, text},
    },
    rules::Record,
};

pub(in crate::gui) struct FileOfGamesScreen {
    name: Text,
    games: Vec<(Record, Facts)>,
    query: Query,
    /// The places of the games that the query finds.
    found: Vec<usize>,
    last_opened: Option<usize>,
    list: LongList,
}

impl FileOfGamesScreen {
    pub(in crate::gui) fn new(name: Text, records: Vec<Record>) -> Self {
        let mut games = Vec::new();
        for record in records {
            let facts = Facts::for_showing(&record);
            games.push((record, facts));
        }
        let found = (0..games.len()).collect();
        Self {
            name,
            games,
            query: Query::default(),
            found,
            last_opened: None,
            list: LongList::default(),
        }
    }

    fn search(&mut self) {
        let matcher = self.query.matcher();
        self.found.clear();
        for (place, (_, facts)) in self.games.iter().enumerate() {
            if matcher.passes(facts, facts.title.as_deref()) {
                self.found.push(place);
            }
        }
    }

    fn show_list(&mut self, ui: &mut Ui) -> Option<Action> {
        let typing = text_box(&mut self.query.text, Some(text!("library-search")));
        if fill(ui, "search", typing).changed() {
            self.list.go_to_top();
            self.search();
        }
        let mut count = text!("game-count", count = self.games.len());
        if self.found.len() < self.games.len() {
            count = text!("games-found", count = self.found.len(), games = count);
        }
        note(ui, &Text::facts(&[self.name.clone(), count]));

        let mut action = None;
        self.list.show(ui, self.found.len(), |ui, row| {
            let place = self.found[row];
            let (record, facts) = &self.games[place];
            let mut remarks = Vec::new();
            if self.last_opened == Some(place) {
                remarks.push(text!("game-was-opened"));
            }
            let (title, number) = (facts.title.as_deref(), place + 1);
            let game = GameRow { facts, title, number: Some(number), remarks };
            let game = game.show(ui, &format!("record {number}"));
            if game.clicked() {
                self.last_opened = Some(place);
                action = Some(Action::go_to(ScreenRequest::StudyRecord(record.clone().into())));
            }
            [game]
        });
        action
    }
}

impl Screen for FileOfGamesScreen {
    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let panes = MenuPanes::with_title(ui, &text!("choose-a-game"));
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        actions.extend(within(ui, panes.foot, |ui| way_back(ui, view)));
        actions.extend(card_at(ui, panes.body, 12.0, |ui| self.show_list(ui)));
        actions
    }
}
