//! The two rows of buttons beside the board, and their shortcuts.

use egui::{Key, Modifiers, Ui};

use super::{
    offers::{offer_button, standing},
    watching,
};
use crate::{
    app::{Command, GameView, Table, facts::Offer},
    gui::{
        action::{Action, DialogRequest, Exit},
        board::is_covered,
        parts::profile::is_rated,
        view::WindowView,
        widgets::{Button, button, button_row, is_typing},
        words::{self, text},
    },
    rules::{Move, Seat},
};

/// What a button does: something on this screen, or an action for the window.
pub(super) enum PlayButton {
    Pass,
    Hint,
    Resign(Option<Seat>),
    /// A draw that no other person has to accept, so that the click itself could end the game.
    DrawAlone,
    /// Brings back the result, or the dialog of a stopped game.
    ReopenPrompt,
    Act(Action),
}

fn send(command: Command) -> PlayButton {
    PlayButton::Act(Action::send(command))
}

pub(super) fn show(
    ui: &mut Ui,
    view: &WindowView,
    table: &Table,
    game: &GameView,
    may_move: bool,
) -> Option<PlayButton> {
    let above = match game.watching {
        Some(watching) if game.own_seats.is_empty() => {
            watching::show(ui, game, watching).map(PlayButton::Act)
        }
        _ => show_about_the_turn(ui, view, game, may_move),
    };
    let below = show_about_the_game(ui, table, game);
    above.or(below).or_else(|| shortcut(ui, game))
}

fn show_about_the_turn(
    ui: &mut Ui,
    view: &WindowView,
    game: &GameView,
    may_move: bool,
) -> Option<PlayButton> {
    let mut pass = button(text!("pass"), PlayButton::Pass).enabled(may_move);
    if may_move && let Err(why) = game.history.game.check(Move::Pass) {
        pass = pass.disabled_because(words::illegal_move(why));
    }
    let mut undo = button(text!("undo"), send(Command::Undo)).enabled(game.can_undo);
    let mut hint = button(text!("hint"), PlayButton::Hint).enabled(may_move && game.allows_hints);
    if is_rated(view) {
        undo = undo.tooltip(text!("ends-rating"));
        hint = hint.tooltip(text!("ends-rating"));
    }
    // There is no hint on another player's turn, which is when a premove waits.
    let last = match game.premove {
        Some(_) => button(text!("cancel"), send(Command::CancelPremove)).primary(),
        None => hint,
    };
    let buttons =
        [pass, undo, button(text!("redo"), send(Command::Redo)).enabled(game.can_redo), last];
    button_row(ui, buttons)
}

fn show_about_the_game(ui: &mut Ui, table: &Table, game: &GameView) -> Option<PlayButton> {
    let end_game =
        PlayButton::Act(Action::Open(DialogRequest::ConfirmLeaving(Exit::ToStartScreen)));
    let buttons = if game.is_stopped {
        vec![
            button(text!("what-now"), PlayButton::ReopenPrompt).primary(),
            button(text!("main-menu"), end_game),
        ]
    } else if game.history.game.outcome().is_some() {
        vec![
            button(text!("result"), PlayButton::ReopenPrompt).primary(),
            button(text!("main-menu"), PlayButton::Act(Action::Leave(Exit::ToStartScreen))),
        ]
    } else {
        let resigner = resigner(game).filter(|_| table.failure.is_none());
        let mut buttons = vec![
            button(text!("resign"), PlayButton::Resign(resigner)).enabled(resigner.is_some()),
            button(text!("save"), PlayButton::Act(Action::Save { file: None, then: None })),
            button(text!("end-game"), end_game),
        ];
        if !game.own_seats.is_empty() {
            buttons.insert(0, draw_button(game));
        }
        buttons
    };
    button_row(ui, buttons)
}

fn draw_button(game: &GameView) -> Button<PlayButton> {
    let history = &game.history;
    let plays =
        |seat: &Seat| history.game.is_playing(*seat) && history.players[seat.index()].is_person();
    let is_alone = history.game.settings().seats().filter(plays).count() == 1;
    let act = |offer| if is_alone { PlayButton::DrawAlone } else { PlayButton::Act(offer) };
    let draw = offer_button(game, Offer::Draw, text!("offer-draw"), act);
    match game.vote(Offer::Draw) {
        // At a shared board, a double click must not accept for the next person.
        Some(vote) => draw.disabled_because(standing(game, vote)),
        None => draw.tooltip(text!("about-offer-draw")),
    }
}

fn shortcut(ui: &Ui, game: &GameView) -> Option<PlayButton> {
    if is_typing(ui.ctx()) || is_covered(ui.ctx()) {
        return None;
    }
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    if is_pressed(Key::Z) && game.can_undo {
        return Some(send(Command::Undo));
    }
    if is_pressed(Key::Y) && game.can_redo {
        return Some(send(Command::Redo));
    }
    None
}

/// Whom the Resign button speaks for: the mover if they are here, or else the only person here.
fn resigner(view: &GameView) -> Option<Seat> {
    let game = &view.history.game;
    let own: Vec<Seat> = view.own_seats.iter().copied().filter(|&s| game.is_playing(s)).collect();
    match own[..] {
        [only] => Some(only),
        _ => Some(game.position().turn()).filter(|turn| own.contains(turn)),
    }
}
