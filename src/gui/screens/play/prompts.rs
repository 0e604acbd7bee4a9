//! What a game itself asks, and when: its end, a missing player, an undo, and second thoughts.

use egui::Context;

use super::{result::ResultBox, stoppage};
use crate::{
    app::{
        Command, GameView, Table,
        facts::{Absence, HostGone, Offer},
    },
    gui::{
        action::Action,
        view::WindowView,
        widgets::{ask, button},
        words::{self, text},
    },
    rules::Seat,
};

/// Everything that the result box and a stoppage's dialog report of the people.
#[derive(PartialEq)]
struct Trouble {
    absent: Vec<Absence>,
    host_gone: Option<HostGone>,
    has_failed: bool,
}

#[derive(Default)]
pub(super) struct Prompts {
    pub(super) resigning: Option<Seat>,
    pub(super) is_offering_draw: bool,
    result: ResultBox,
    /// How things stood when a dialog was put away. When they change, it comes back.
    dismissed: Option<Trouble>,
}

impl Prompts {
    pub(super) fn reopen(&mut self) {
        self.dismissed = None;
    }

    /// Whether a resignation or a draw waits to be confirmed.
    pub(super) fn is_confirming(&self) -> bool {
        self.resigning.is_some() || self.is_offering_draw
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        view: &WindowView,
        table: &Table,
        game: &GameView,
    ) -> Option<Action> {
        let outcome = game.history.game.outcome();
        if outcome.is_none() {
            self.result = ResultBox::default();
        }
        let trouble = Trouble {
            absent: game.absent.clone(),
            host_gone: table.host_gone,
            has_failed: table.failure.is_some(),
        };
        let has_news = outcome.is_some() || game.is_stopped;
        if !has_news || self.dismissed.as_ref() != Some(&trouble) {
            self.dismissed = None;
        }
        if !view.may_prompt {
            return None;
        }
        if game.must_answer_undo() && !game.is_stopped {
            return answer_undo(ctx, view, game);
        }
        if self.dismissed.is_some() {
            return None;
        }
        let answer = if let Some(outcome) = outcome {
            self.resigning = None;
            self.is_offering_draw = false;
            self.result.show(ctx, view, table, game, outcome)?
        } else if game.is_stopped {
            stoppage::show(ctx, view, table, game)?
        } else if self.is_offering_draw {
            return self.confirm_draw(ctx);
        } else {
            return self.confirm_resignation(ctx, game);
        };
        // These dialogs are this screen's own, so it puts them away itself.
        if matches!(answer, Action::CloseDialog) {
            self.dismissed = Some(trouble);
            return None;
        }
        Some(answer)
    }

    fn confirm_draw(&mut self, ctx: &Context) -> Option<Action> {
        let offer = Action::send(Command::Offer(Offer::Draw));
        let answers = [button(text!("confirm-draw"), Some(offer)), button(text!("play-on"), None)];
        let answer = ask(ctx, &text!("draw-question"), Some(&text!("draw-detail")), answers, None)?;
        self.is_offering_draw = false;
        answer
    }

    fn confirm_resignation(&mut self, ctx: &Context, game: &GameView) -> Option<Action> {
        let seat = self.resigning?;
        let detail = text!("resign-detail", name = words::name_in_game(&game.history, seat));
        let resign = Action::send(Command::Resign(seat));
        let answers = [button(text!("resign"), Some(resign)), button(text!("play-on"), None)];
        let answer = ask(ctx, &text!("resign-question"), Some(&detail), answers, None)?;
        self.resigning = None;
        answer
    }
}

fn answer_undo(ctx: &Context, view: &WindowView, game: &GameView) -> Option<Action> {
    let undo = game.undo.as_ref().filter(|_| view.is_settled)?;
    let turns = game.history.game.turns().len().saturating_sub(undo.turns as usize);
    let name = words::name_in_game(&game.history, undo.by);
    let detail = text!("undo-detail", name = name, turns = turns);
    let answers = [button(text!("undo-allow"), true), button(text!("undo-refuse"), false)];
    let agrees = ask(ctx, &text!("undo-question"), Some(&detail), answers, false)?;
    Some(Action::send(Command::AnswerUndo(agrees)))
}
