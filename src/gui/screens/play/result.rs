//! The box that ends a game.

use std::time::{Duration, Instant};

use egui::{Context, RichText, Ui};

use super::{offers, stoppage::has_someone_left};
use crate::{
    app::{Command, GameView, History, Table, facts::Offer},
    gui::{
        action::{Action, Exit, ScreenRequest},
        parts::profile::standing_of_game,
        theme::{bold, palette},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Outcome, Seat},
};

/// The winning move is seen to land before the box covers it.
const DELAY: Duration = Duration::from_millis(550);

enum ResultButton {
    ShowLogs,
    NewGame,
    Act(Action),
}

#[derive(Default)]
pub(super) struct ResultBox {
    ended: Option<Instant>,
    /// A guest has asked for a new game, which only the host can set up.
    awaits_lobby: bool,
}

impl ResultBox {
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        view: &WindowView,
        table: &Table,
        game: &GameView,
        outcome: Outcome,
    ) -> Option<Action> {
        let ended = *self.ended.get_or_insert_with(Instant::now);
        if let Some(wait) = DELAY.checked_sub(ended.elapsed()) {
            ctx.request_repaint_after(wait);
            return None;
        }
        let pressed = dialog(ctx, "end", 480.0, ResultButton::Act(Action::CloseDialog), |ui| {
            ui.vertical_centered(|ui| {
                show_outcome(ui, view, game, outcome);
                if let Some(standing) = standing_of_game(view) {
                    paragraph(ui, &standing);
                }
                self.show_company(ui, table, game);
                note(ui, &text!("where-the-review-is"));
            });
            ui.add_space(GAP);
            let rematch =
                offers::offer_button(game, Offer::Rematch, text!("rematch"), ResultButton::Act);
            let rematch = button_row(ui, [rematch.primary().high(38.0)]);
            let mut new_game = button(text!("new-game"), ResultButton::NewGame);
            if game.obstacle(Offer::Rematch).is_some() {
                new_game = new_game.primary();
            }
            let buttons = [
                button(text!("show-logs"), ResultButton::ShowLogs),
                button(text!("save"), ResultButton::Act(Action::Save { file: None, then: None })),
                new_game,
                button(text!("exit-quoridor"), ResultButton::Act(Action::Leave(Exit::Quit))),
            ];
            button_row(ui, buttons.map(|button| button.high(38.0))).or(rematch)
        })?;
        let has_host = table.host_gone.is_none() && table.failure.is_none();
        match pressed {
            ResultButton::Act(action) => Some(action),
            ResultButton::ShowLogs => {
                let history = Box::new(game.history.as_ref().clone());
                Some(Action::go_to(ScreenRequest::StudyGame { history, turns: None }))
            }
            ResultButton::NewGame if table.is_host => Some(Action::send(Command::BackToLobby)),
            ResultButton::NewGame if has_host => {
                self.awaits_lobby = true;
                None
            }
            ResultButton::NewGame => Some(Action::NewGame(None)),
        }
    }

    fn show_company(&self, ui: &mut Ui, table: &Table, game: &GameView) {
        if has_someone_left(table, game) {
            let ink = palette(ui.ctx()).danger;
            ui.label(RichText::new(&text!("player-left")).font(bold(14.0)).color(ink));
        } else if !game.absent.is_empty() || table.host_gone.is_some() {
            problem(ui, &text!("player-lost-after-game"));
        } else if let Some(vote) = game.vote(Offer::Rematch) {
            ui.label(RichText::new(&offers::standing(game, vote)).font(bold(14.0)));
        } else if self.awaits_lobby {
            paragraph(ui, &text!("rematch-awaited"));
        }
    }
}

fn show_outcome(ui: &mut Ui, view: &WindowView, game: &GameView, outcome: Outcome) {
    let history = &game.history;
    if let Some(seat) = outcome.winner() {
        token(ui, seat, view.face(history.pictures[seat.index()].as_ref()).as_ref(), 76.0);
    }
    title(ui, &words::outcome_title(outcome, |seat| words::name_in_game(history, seat)));
    if let Some(reason) =
        words::resignation(&history.game, |seat| words::name_in_game(history, seat))
    {
        paragraph(ui, &reason);
    }
    let turns = text!("turn-count", turns = history.game.turns().len());
    note(ui, &Text::facts(&[turns, words::settings(history.game.settings())]));
    if let Some(score) = history.score.filter(|_| history.is_rematch) {
        let mut facts = Vec::new();
        for seat in history.game.settings().seats() {
            let name = distinct_name(history, seat);
            facts.push(text!("score-wins", name = name, wins = score.wins(seat)));
        }
        if score.draws() > 0 {
            facts.push(text!("score-draws", draws = score.draws()));
        }
        paragraph(ui, &Text::facts(&facts));
    }
}

/// A player's name, or its colour where another has that name too, as two like AIs do.
fn distinct_name(history: &History, seat: Seat) -> Text {
    let name = words::name_in_game(history, seat);
    for other in history.game.settings().seats() {
        if other != seat && *words::name_in_game(history, other) == *name {
            return words::seat(seat);
        }
    }
    name
}
