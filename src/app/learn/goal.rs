//! What a step of a lesson asks for, and the judging of all that needs no search.

use super::{
    miss::Miss,
    race::{advance, leader},
};
use crate::{
    ai::{Effect, after, steps},
    rules::{IllegalMove, Move, Position, Seat, Wall},
};

/// How many numbers are offered for a count.
const COUNTS_OFFERED: i32 = 4;

/// A goal is a test and not a list of moves, so every move that does the job is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// A token move that gains so many steps.
    Gain(i32),
    /// A step nearer the goal, after which the rival can gain only one.
    DenyJump,
    /// A wall that costs a rival so many steps.
    Delay(i32),
    /// The same, at no cost to the player.
    FreeDelay(i32),
    /// A wall that slows two rivals.
    DelayTwo,
    /// Trying a wall that would seal someone off, to see it refused.
    TrySealing,
    /// A wall after which this one of the rival's would seal someone off.
    ShutOut(&'static str),
    /// A wall that leaves this one of the rival's no room, at no cost to the player.
    Spoil(&'static str),
    /// Saying how many steps a seat needs.
    Count(Seat),
    /// Saying who wins if everyone runs.
    Leader,
    /// One move after which the player can still force a win.
    KeepWin,
    /// Such moves, to the end of the game.
    Win,
}

/// An answer that is given with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Steps(i32),
    Seat(Seat),
}

impl Goal {
    /// The rival's wall that is to be prevented.
    pub(crate) fn threat(self) -> Option<Wall> {
        let (Self::ShutOut(name) | Self::Spoil(name)) = self else { return None };
        match name.parse() {
            Ok(Move::Wall(wall)) => Some(wall),
            _ => None,
        }
    }

    /// Whether the routes may be drawn. They would give away what is to be counted.
    pub(crate) fn allows_routes(self) -> bool {
        matches!(self, Self::Delay(_) | Self::FreeDelay(_) | Self::DelayTwo | Self::TrySealing)
    }

    /// The answers to choose from; none if the goal is met on the board.
    pub(super) fn choices(self, position: &Position) -> Vec<Choice> {
        match self {
            Self::Count(seat) => {
                // The right answer is not always at the same place.
                let right = steps(position, seat);
                let least = right - (right + 1) % COUNTS_OFFERED;
                (least..least + COUNTS_OFFERED).map(Choice::Steps).collect()
            }
            Self::Leader => position.playing().map(Choice::Seat).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn judge_choice(self, position: &Position, choice: Choice) -> Result<(), Miss> {
        match choice {
            Choice::Steps(count) => match self {
                Self::Count(seat) if steps(position, seat) == count => Ok(()),
                _ => Err(Miss::WrongCount(count)),
            },
            Choice::Seat(seat) if seat == leader(position) => Ok(()),
            Choice::Seat(seat) => Err(Miss::NotTheLeader { seat, steps: steps(position, seat) }),
        }
    }

    /// Judges a legal move. It is `None` for a goal that no move meets, or that needs a search.
    pub(super) fn judge(self, position: &Position, mv: Move) -> Option<Result<(), Miss>> {
        let effect = Effect::of(position, mv);
        Some(match self {
            Self::Count(_) | Self::Leader | Self::KeepWin | Self::Win => return None,
            Self::Gain(least) => judge_gain(effect, least),
            Self::DenyJump => judge_gain(effect, 1).and_then(|()| judge_jump(position, mv)),
            _ if !matches!(mv, Move::Wall(_)) => Err(Miss::NeedsWall),
            Self::Delay(least) => judge_delay(effect, least),
            Self::FreeDelay(least) => judge_cost(effect).and(judge_delay(effect, least)),
            Self::DelayTwo => judge_slowed(position, mv),
            Self::TrySealing => Err(Miss::NotSealed),
            Self::ShutOut(_) | Self::Spoil(_) => {
                let threat = self.threat()?;
                match (self, after(position, mv).check(Move::Wall(threat))) {
                    (_, Ok(())) => Err(Miss::ThreatStands(threat)),
                    (Self::ShutOut(_), Err(IllegalMove::SealsOff(_))) => judge_cost(effect),
                    (Self::Spoil(_), Err(IllegalMove::Crosses(_) | IllegalMove::Overlaps(_))) => {
                        judge_cost(effect)
                    }
                    _ => judge_cost(effect).and(Err(Miss::OtherWay)),
                }
            }
        })
    }

    /// A move that meets the goal, where that needs no search: of walls, one near the token.
    pub(super) fn example(self, position: &Position) -> Option<Move> {
        if self == Self::TrySealing {
            let mut walls = position.board().fitting().iter().map(Move::Wall);
            return walls.find(|&mv| matches!(position.check(mv), Err(IllegalMove::SealsOff(_))));
        }
        let mut moves = position.legal_moves();
        moves.retain(|&mv| self.judge(position, mv) == Some(Ok(())));
        let here = *position.route(position.turn()).first()?;
        moves.into_iter().min_by_key(|mv| match mv {
            Move::Wall(wall) => wall.space().row().abs_diff(here.row()),
            _ => 0,
        })
    }
}

fn judge_gain(effect: Effect, least: i32) -> Result<(), Miss> {
    match effect.mv {
        Move::Wall(_) => Err(Miss::NeedsToken),
        _ if effect.own_steps >= 0 => Err(Miss::NoNearer),
        _ if -effect.own_steps < least => Err(Miss::SmallGain),
        _ => Ok(()),
    }
}

fn judge_jump(position: &Position, mv: Move) -> Result<(), Miss> {
    let next = after(position, mv);
    if Effect::of(&next, advance(&next)).own_steps < -1 { Err(Miss::GivesJump) } else { Ok(()) }
}

fn judge_delay(effect: Effect, least: i32) -> Result<(), Miss> {
    if effect.rival_steps < least {
        return Err(Miss::SmallDelay { rival: effect.rival, steps: effect.rival_steps });
    }
    Ok(())
}

fn judge_cost(effect: Effect) -> Result<(), Miss> {
    if effect.own_steps > 0 { Err(Miss::OwnCost(effect.own_steps)) } else { Ok(()) }
}

fn judge_slowed(position: &Position, mv: Move) -> Result<(), Miss> {
    let next = after(position, mv);
    let rivals = position.playing().filter(|&seat| seat != position.turn());
    let slowed = rivals.filter(|&seat| steps(&next, seat) > steps(position, seat));
    if slowed.count() >= 2 { Ok(()) } else { Err(Miss::TooFewSlowed) }
}
