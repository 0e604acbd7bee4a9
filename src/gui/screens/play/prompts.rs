//! What a game itself asks: its end, a missing player, an undo, a resignation.

use std::time::{Duration, Instant};

use egui::{Context, RichText, Ui};

use crate::{
    app::{Absence, Command, GameView, History, HostGone, Table},
    gui::{
        screens::{Study, company, room},
        shell::Shell,
        theme::{bold, palette},
        widgets::*,
    },
    rules::{Outcome, Seat},
};

/// The winning move is seen to land before the dialog covers it.
const END_DELAY: Duration = Duration::from_millis(550);
const LEFT: &str = "A player has left the game.";

/// Everything that a stoppage's dialog reports. When it changes, the dialog comes back.
type Trouble = (Vec<Absence>, Option<HostGone>, bool);

#[derive(Default)]
pub(super) struct Prompts {
    pub(super) resigning: Option<Seat>,
    ended: Option<Instant>,
    dismissed: Option<Trouble>,
    /// A guest has asked for a new game, which only the host can set up.
    awaits_rematch: bool,
}

pub(super) fn result(history: &History, outcome: Outcome) -> String {
    match outcome.winner() {
        Some(seat) => format!("{} has won the game", history.name(seat)),
        None => outcome.to_string(),
    }
}

fn has_someone_left(table: &Table, view: &GameView) -> bool {
    table.host_gone == Some(HostGone::Left) || view.absent.iter().any(|absence| absence.left)
}

impl Prompts {
    pub(super) fn reopen(&mut self) {
        self.dismissed = None;
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        table: &Table,
        view: &GameView,
    ) {
        let outcome = view.history.game.outcome();
        if outcome.is_none() {
            (self.ended, self.awaits_rematch) = (None, false);
        }
        let trouble = (view.absent.clone(), table.host_gone, table.failure.is_some());
        let has_news = outcome.is_some() || view.is_paused;
        self.dismissed.take_if(|dismissed| !has_news || *dismissed != trouble);
        if !shell.dialogs.is_empty() || shell.next_page.is_some() {
            return;
        }
        if view.must_answer_undo() && !view.is_paused {
            return answer_undo(ctx, shell, view);
        }
        let is_dismissed = match outcome {
            _ if self.dismissed.is_some() => true,
            Some(outcome) => self.show_end(ctx, shell, table, view, outcome),
            None if view.is_paused => show_stoppage(ctx, shell, table, view),
            None => return self.confirm_resignation(ctx, shell, view),
        };
        self.dismissed = is_dismissed.then_some(trouble);
    }

    fn confirm_resignation(&mut self, ctx: &Context, shell: &mut Shell, view: &GameView) {
        let Some(seat) = self.resigning else { return };
        let text = format!("{} gives up, and the token leaves the board.", view.history.name(seat));
        let answer = ask(ctx, ("Resign this game?", &text), &["Resign", "Play On"], Some(1));
        if answer == Some(0) {
            shell.send(Command::Resign(seat));
        }
        self.resigning.take_if(|_| answer.is_some());
    }

    /// Says whether the dialog was put away, to look at the board.
    fn show_end(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        table: &Table,
        view: &GameView,
        outcome: Outcome,
    ) -> bool {
        self.resigning = None;
        if let Some(wait) =
            END_DELAY.checked_sub(self.ended.get_or_insert_with(Instant::now).elapsed())
        {
            ctx.request_repaint_after(wait);
            return false;
        }
        let (history, has_host) =
            (&view.history, table.host_gone.is_none() && table.failure.is_none());
        let (answer, escaped) = dialog(ctx, "end", 440.0, |ui| {
            ui.vertical_centered(|ui| {
                if let Some(seat) = outcome.winner() {
                    token(
                        ui,
                        seat,
                        shell.face(history.pictures[seat.index()].as_ref()).as_ref(),
                        76.0,
                    );
                }
                title(ui, &result(history, outcome));
                let (turns, settings) = (history.game.turns().len(), history.game.settings());
                note(ui, &format!("{} · {settings}", counted(turns, "turn")));
                if has_someone_left(table, view) {
                    ui.label(RichText::new(LEFT).font(bold(14.0)).color(palette(ctx).danger));
                } else if !view.absent.is_empty() || table.host_gone.is_some() {
                    problem(ui, "The connection to a player is lost.");
                } else if self.awaits_rematch {
                    paragraph(ui, "Waiting for the host to set up the next game…");
                }
            });
            ui.add_space(GAP);
            let buttons =
                [button("Show Logs"), button("New Game").primary(true), button("Exit Quoridor")];
            button_row(ui, buttons.map(|button| button.size(0.0, 38.0)))
        });
        match answer {
            Some(0) => shell.study(Study::of(history)),
            Some(1) if table.is_host => shell.send(Command::Rematch),
            Some(1) if has_host => self.awaits_rematch = true,
            Some(1) => room::open(shell, None),
            Some(_) => shell.leave(true),
            None => {}
        }
        escaped
    }
}

fn answer_undo(ctx: &Context, shell: &mut Shell, view: &GameView) {
    let Some(undo) = view.undo.as_ref().filter(|_| shell.is_settled()) else { return };
    let turns = view.history.game.turns().len().saturating_sub(undo.turns as usize);
    let asker = view.history.players.get(undo.by.index()).map_or("", |player| player.name.as_str());
    let text = format!("{asker} asks to take back {}.", counted(turns, "turn"));
    if let Some(answer) = ask(ctx, ("Allow an undo?", &text), &["Allow", "Refuse"], Some(1)) {
        shell.send(Command::AnswerUndo(answer == 0));
    }
}

/// Says whether the player chose to keep waiting.
fn show_stoppage(ctx: &Context, shell: &mut Shell, table: &Table, view: &GameView) -> bool {
    let (answer, escaped) = dialog(ctx, "stoppage", 480.0, |ui| {
        explain_stoppage(ui, table, view);
        if let Some(lobby) = table.lobby.as_ref().filter(|_| table.is_host) {
            let is_absent = |seat| view.absent.iter().any(|absence| absence.seat == seat);
            for seat in lobby.seats.iter().filter(|seat| is_absent(seat.seat)) {
                ui.horizontal(|ui| {
                    token(ui, seat.seat, None, 30.0);
                    field(ui, "Give seat to", |ui| company::active_player(ui, shell, lobby, seat));
                });
            }
        }
        ui.add_space(GAP);
        let stay = if table.failure.is_some() { "See the Board" } else { "Keep Waiting" };
        let buttons = [button("Save and Exit").primary(true), button("Exit"), button(stay)];
        button_row(ui, buttons.map(|button| button.size(0.0, 36.0)))
    });
    match answer {
        Some(0) => shell.save(None, Some(false)),
        Some(1) => shell.leave(false),
        _ => {}
    }
    escaped || answer == Some(2)
}

fn explain_stoppage(ui: &mut Ui, table: &Table, view: &GameView) {
    if let Some(failure) = &table.failure {
        title(ui, "This game cannot go on");
        return paragraph(ui, &sentence(failure));
    }
    title(ui, if has_someone_left(table, view) { LEFT } else { "A player's connection is lost." });
    let absent = view.absent.iter().filter_map(|gone| view.history.players.get(gone.seat.index()));
    let names: Vec<&str> = absent.map(|player| player.name.as_str()).collect();
    let missing = if table.host_gone.is_some() { "the host".to_owned() } else { names.join(", ") };
    let text = format!(
        "Play and clocks have stopped for {missing}, and go on when everyone is back. \
         Anyone who saves the game can host it again from Continue."
    );
    paragraph(ui, &text);
}
