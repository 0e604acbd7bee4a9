//! A game in a list: a small picture of its last position, its players and who won.

use egui::{Rect, Response, Ui, Vec2};

use crate::{
    app::facts::Facts,
    gui::{
        board::Scene,
        widgets::{LIST_ROW, list_row},
        words::{self, Text, text},
    },
};

pub(in crate::gui) struct GameRow<'a> {
    pub(in crate::gui) facts: &'a Facts,
    pub(in crate::gui) title: Option<&'a str>,
    /// Its place in a file of many, from 1.
    pub(in crate::gui) number: Option<usize>,
    /// When it was played, and the like.
    pub(in crate::gui) remarks: Vec<Text>,
}

impl GameRow<'_> {
    pub(in crate::gui) fn show(self, ui: &mut Ui, id: &str) -> Response {
        let Self { facts, title, number, mut remarks } = self;
        let mut heading = words::player_names(facts);
        if let Some(title) = title {
            heading = Text::facts(&[Text::verbatim(title.to_owned()), heading]);
        }
        if let Some(number) = number {
            heading = text!("numbered-game", number = number, game = heading);
        }
        let turns = text!("turn-count", turns = facts.moves.len());
        let course = [words::game_result(facts), turns, words::settings(facts.settings)];
        remarks.extend(facts.occasion.iter().cloned().map(Text::verbatim));
        let row =
            list_row(ui, id, LIST_ROW, [heading, Text::facts(&course), Text::facts(&remarks)]);
        let picture = Rect::from_min_size(row.rect.min, Vec2::splat(LIST_ROW)).shrink(3.0);
        Scene::default().diagram(ui.painter(), picture, &facts.last_position());
        row
    }
}
