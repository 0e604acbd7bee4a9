//! What a puzzle is about, worked out from its solution.

use std::{fmt, sync::atomic::AtomicBool};

use super::{
    exact::{PlayerTurn, walls_in_hand},
    plain::is_advance,
    solution::player_turns,
    winning_moves,
};
use crate::{
    ai::{
        Effect,
        tactics::{after, steps},
    },
    rules::{Direction, Move, Orientation, Position, Seat, Token, Wall},
};

/// An idea that one of the player's moves shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Theme {
    /// A wall lengthens the rival's route.
    Lengthen,
    /// A wall leaves the rival's route as long as it was.
    QuietWall,
    /// A wall lies across the board just behind the player's token.
    WallBehind,
    /// A wall lessens the harm that the rival's best wall can do to the player's route.
    KeepRoute,
    /// A wall lengthens the player's own route.
    Sacrifice,
    /// The player places two walls or more.
    TwoWalls,
    /// The player has one wall, and places it.
    LastWall,
    /// The token moves first, and a wall comes later.
    StepFirst,
    /// The player jumps.
    Jump,
    /// The player holds back, where advancing would let the rival gain by a jump.
    DenyJump,
    /// The token leaves the rival's no way to advance.
    Block,
    /// A move that gains nothing wins only because the rival must move next.
    Waiting,
    /// The token moves, but no nearer its goal.
    Detour,
    /// Nobody has a wall in hand.
    Race,
}

impl Theme {
    pub(crate) const ALL: [Self; 14] = [
        Self::Lengthen,
        Self::QuietWall,
        Self::WallBehind,
        Self::KeepRoute,
        Self::Sacrifice,
        Self::TwoWalls,
        Self::LastWall,
        Self::StepFirst,
        Self::Jump,
        Self::DenyJump,
        Self::Block,
        Self::Waiting,
        Self::Detour,
        Self::Race,
    ];

    /// The theme's name in files and on the command line.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Lengthen => "lengthen",
            Self::QuietWall => "quiet-wall",
            Self::WallBehind => "wall-behind",
            Self::KeepRoute => "keep-route",
            Self::Sacrifice => "sacrifice",
            Self::TwoWalls => "two-walls",
            Self::LastWall => "last-wall",
            Self::StepFirst => "step-first",
            Self::Jump => "jump",
            Self::DenyJump => "deny-jump",
            Self::Block => "block",
            Self::Waiting => "waiting",
            Self::Detour => "detour",
            Self::Race => "race",
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.word() == word)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// The themes of a solution, in the order of [`Theme::ALL`].
pub(super) fn themes(start: &Position, solution: &[Move], stop: &AtomicBool) -> Vec<Theme> {
    let turns = player_turns(start, solution);
    let walls_placed = turns.iter().filter(|turn| is_wall(turn.mv)).count();
    let applies = |&theme: &Theme| match theme {
        Theme::TwoWalls => walls_placed >= 2,
        Theme::LastWall => walls_placed == 1 && start.walls_left(start.turn()) == 1,
        Theme::StepFirst => walls_placed > 0 && !is_wall(solution[0]),
        Theme::Race => walls_in_hand(start) == 0,
        Theme::Waiting => turns.iter().any(|turn| is_waiting(turn, stop)),
        _ => turns.iter().any(|turn| shows(turn, theme)),
    };
    Theme::ALL.into_iter().filter(applies).collect()
}

fn is_wall(mv: Move) -> bool {
    matches!(mv, Move::Wall(_))
}

/// Whether one move shows a theme that can be seen on the board.
fn shows(turn: &PlayerTurn, theme: Theme) -> bool {
    let (position, mv) = (&turn.position, turn.mv);
    let (effect, next) = (Effect::of(position, mv), after(position, mv));
    match (theme, mv) {
        (Theme::Lengthen, Move::Wall(_)) => effect.rival_steps > 0,
        (Theme::QuietWall, Move::Wall(_)) => effect.rival_steps == 0,
        (Theme::Sacrifice, Move::Wall(_)) => effect.own_steps > 0,
        (Theme::WallBehind, Move::Wall(wall)) => is_behind(position, wall),
        (Theme::KeepRoute, Move::Wall(_)) => {
            let unguarded = position.with_turn(effect.rival).unwrap_or(next);
            longest_route(&next, effect.seat) < longest_route(&unguarded, effect.seat)
        }
        (Theme::Jump, Move::Token(_)) => is_jump(position, mv),
        (Theme::Detour, Move::Token(_)) => effect.own_steps >= 0,
        (Theme::Block, Move::Token(_)) => next.winner().is_none() && best_gain(&next) <= 0,
        (Theme::DenyJump, _) => {
            let allows_jump =
                |step| is_advance(position, step) && best_gain(&after(position, step)) > 1;
            effect.own_steps >= 0
                && best_gain(&next) <= 1
                && position.token_moves().iter().any(allows_jump)
        }
        _ => false,
    }
}

/// The most steps that the mover's token can gain in one move.
fn best_gain(position: &Position) -> i32 {
    let gains = position.token_moves().iter().map(|mv| -Effect::of(position, mv).own_steps);
    gains.max().unwrap_or(0)
}

/// The steps that `seat` needs after the mover's most harmful wall.
fn longest_route(position: &Position, seat: Seat) -> i32 {
    let after_walls = position.wall_moves().iter().map(|wall| after(position, Move::Wall(wall)));
    after_walls.map(|next| steps(&next, seat)).fold(steps(position, seat), i32::max)
}

fn is_jump(position: &Position, mv: Move) -> bool {
    let (Token::On(from), Move::Token(to)) = (position.token(position.turn()), mv) else {
        return false;
    };
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) > 1
}

/// Whether a wall lies in one of the two grooves behind the mover's token, at most a column aside.
fn is_behind(position: &Position, wall: Wall) -> bool {
    let Token::On(token) = position.token(position.turn()) else { return false };
    let rows_north = i32::from(token.row()) - i32::from(wall.space().row());
    let columns_east = i32::from(token.column()) - i32::from(wall.space().column());
    let heads_north = position.goal(position.turn()) == Direction::North;
    let grooves_behind = if heads_north { rows_north } else { 1 - rows_north };
    wall.orientation() == Orientation::Horizontal
        && (1..=2).contains(&grooves_behind)
        && (-1..=2).contains(&columns_east)
}

/// Whether a move gains no step, and would not win if the player had to move again after it.
fn is_waiting(turn: &PlayerTurn, stop: &AtomicBool) -> bool {
    let effect = Effect::of(&turn.position, turn.mv);
    if effect.own_steps < 0 || effect.rival_steps > 0 {
        return false;
    }
    let Some(again) = after(&turn.position, turn.mv).with_turn(effect.seat) else { return false };
    winning_moves(&again, stop).is_some_and(|moves| moves.is_empty())
}
