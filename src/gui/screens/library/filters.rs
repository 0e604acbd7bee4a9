//! The drop-downs that narrow the list of games.

use egui::Ui;

use crate::{
    app::facts::{Age, BoardFilter, Origin, Query, ResultFilter},
    gui::{
        widgets::{drop_down, list_item},
        words::{self, Text, text},
    },
    rules::{RuleSet, Seat},
};

pub(super) fn show(ui: &mut Ui, query: &mut Query) {
    ui.columns_const(|[origin, result, board, age]| {
        choose(origin, "origin", &mut query.origin, &origins());
        choose(result, "result", &mut query.result, &results());
        choose(board, "board", &mut query.board, &boards());
        choose(age, "age", &mut query.age, &ages());
    });
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: &[(T, Text)]) {
    let (_, shown) = choices.iter().find(|(choice, _)| choice == value).unwrap_or(&choices[0]);
    drop_down(ui, name, shown, |ui| {
        for (choice, label) in choices {
            if list_item(ui, label, choice == value) {
                *value = *choice;
            }
        }
    });
}

fn origins() -> [(Option<Origin>, Text); 4] {
    [
        (None, text!("filter-any-origin")),
        (Some(Origin::Played), text!("filter-played")),
        (Some(Origin::Record), text!("filter-records")),
        (Some(Origin::Study), text!("filter-studies")),
    ]
}

fn results() -> Vec<(Option<ResultFilter>, Text)> {
    let mut choices = vec![
        (None, text!("filter-any-result")),
        (Some(ResultFilter::PlayerWon), text!("filter-player-won")),
        (Some(ResultFilter::PlayerLost), text!("filter-player-lost")),
        (Some(ResultFilter::Unfinished), text!("filter-unfinished")),
        (Some(ResultFilter::Drawn), text!("filter-drawn")),
    ];
    for seat in Seat::ALL {
        let label = text!("filter-seat-won", seat = words::seat(seat));
        choices.push((Some(ResultFilter::WonBy(seat)), label));
    }
    choices
}

fn boards() -> Vec<(Option<BoardFilter>, Text)> {
    let mut choices = vec![(None, text!("filter-any-board"))];
    for rules in [RuleSet::Classic, RuleSet::Edge] {
        choices.push((Some(BoardFilter::Rules(rules)), words::rule_set(rules)));
    }
    for count in 2..=4 {
        choices.push((Some(BoardFilter::Players(count)), text!("filter-players", count = count)));
    }
    choices
}

fn ages() -> [(Option<Age>, Text); 5] {
    [
        (None, text!("filter-any-age")),
        (Some(Age::Day), text!("filter-day")),
        (Some(Age::Week), text!("filter-week")),
        (Some(Age::Month), text!("filter-month")),
        (Some(Age::Year), text!("filter-year")),
    ]
}
