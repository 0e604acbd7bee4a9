//! What the help box says during a game.

use super::clock::running_out;
use crate::{
    app::{
        GameView,
        facts::{Effect, Offer},
    },
    gui::{
        board::InteractiveBoard,
        parts::help_box::Help,
        words::{self, Text, text},
    },
    rules::{Move, Position, RuleSet, Token},
};

#[derive(Clone, Copy)]
pub(super) enum Hint {
    NotAsked,
    Thinking,
    Found(Effect),
}

/// `has_pending` says whether a move made here is on its way.
pub(super) fn of_game(
    game: &GameView,
    board: &InteractiveBoard,
    hint: Hint,
    has_pending: bool,
) -> Help {
    let position = game.history.game.position();
    let (turn, name) = (position.turn(), |seat| words::name_in_game(&game.history, seat));
    if let Some(outcome) = game.history.game.outcome() {
        return Help::new(text!("game-over"), words::ending(&game.history.game, outcome, name));
    }
    if game.is_stopped {
        return Help::warning(text!("play-stopped"), text!("play-stopped-help"));
    }
    if game.is_paused() {
        return Help::new(text!("paused"), pause_help(game));
    }
    if let Some(help) = Help::of_hand(board, position, &name(turn)) {
        return help;
    }
    if let Some(mv) = game.premove {
        return Help::new(text!("premove-waits", mv = mv), text!("premove-help"));
    }
    if game.undo.is_some() {
        return Help::new(text!("undo"), text!("undo-awaited"));
    }
    if has_pending {
        return Help::new(text!("move-made"), text!("move-made-help"));
    }
    let to_move = text!("name-to-move", name = name(turn));
    if game.own_seats.is_empty() {
        return Help::new(to_move, text!("only-watching", name = name(turn)));
    }
    if !game.is_own_turn() {
        return Help::new(to_move, text!("waiting-for", name = name(turn)));
    }
    let title = if game.own_seats.len() == 1 { text!("your-turn") } else { to_move };
    match hint {
        Hint::Found(best) => Help::new(
            text!("hint"),
            text!("hint-found", mv = best.mv, effect = words::effect(best)),
        ),
        Hint::Thinking => Help::new(text!("hint"), text!("hint-thinking")),
        Hint::NotAsked if running_out(game).is_some() => Help::warning(title, text!("time-short")),
        Hint::NotAsked => Help::new(title, instruction(position)),
    }
}

fn pause_help(game: &GameView) -> Text {
    if game.obstacle(Offer::PlayOn).is_some() {
        text!("paused-by-others")
    } else if game.watching.is_some() && game.own_seats.is_empty() {
        text!("paused-watching")
    } else {
        text!("paused-help")
    }
}

fn instruction(position: &Position) -> Text {
    if position.token_moves().len() == 0 {
        let has_wall_move = !position.wall_moves().is_empty();
        return if has_wall_move { text!("stuck-place-wall") } else { text!("stuck-pass") };
    }
    let has_walls = position.walls_left(position.turn()) > 0;
    if position.token(position.turn()) == Token::Waiting {
        return if has_walls { text!("drag-in-or-wall") } else { text!("drag-in") };
    }
    if position.rules() == RuleSet::Edge && position.check(Move::Out).is_ok() {
        return text!("drag-out");
    }
    if has_walls { text!("drag-token-or-wall") } else { text!("drag-token") }
}
