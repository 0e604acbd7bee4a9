//! The player's hand: turns the pointer and the keys into moves.
//!
//! It reads events one by one, in order, so that a whole drag or a typed move may arrive within
//! one frame.

use egui::{Event, Key, PointerButton, Pos2, Rect, Vec2, vec2};

use super::{
    geometry::{Geometry, Spot},
    motion::Motion,
    refusal::BoardRefusal,
};
use crate::rules::{IllegalMove, Move, Orientation, Position, RuleSet, Seat, Token, Wall};

/// A wall takes a groove's direction this near to it…
const IN_GROOVE: f32 = 0.17;
/// …and only this far from a crossing, so that it does not flicker there.
const CLEAR_OF_CROSSING: f32 = 0.27;
/// A wheel sends many events for one flick.
const WHEEL_PAUSE_SECONDS: f64 = 0.2;
const LONGEST_WORD: usize = 8;

/// What the hand can reach.
pub(super) struct HandReach<'a> {
    pub(super) board: Geometry,
    pub(super) position: &'a Position,
    /// Whether the player to move is at this machine.
    pub(super) may_move: bool,
    pub(super) is_over: bool,
    /// For a premove: token moves that another player's move may yet make legal.
    pub(super) hoped_for: &'a [Move],
    /// Each player's wall inventory.
    pub(super) trays: &'a [(Seat, Rect)],
    /// Whether keys are meant for the board, and not for a text box or a button.
    pub(super) has_keys: bool,
    pub(super) now: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Empty,
    Token,
    /// From the press on a groove or an inventory until the release.
    Wall,
    /// Picked up by a click on the inventory, until the next click.
    CarriedWall,
    /// The button went down on a space or on the frame.
    Pressing,
    /// The arrow keys steer the token or a wall.
    Keys {
        spot: Spot,
        is_wall: bool,
    },
}

/// A piece that is held or proposed, but not yet played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) enum Held {
    Token {
        seat: Seat,
        spot: Spot,
        is_legal: bool,
    },
    /// Where the keys would put the token.
    Steered {
        seat: Seat,
        spot: Spot,
        is_legal: bool,
    },
    /// Snapped to a groove.
    Wall {
        wall: Wall,
        is_legal: bool,
    },
    /// Not over any groove.
    LooseWall {
        spot: Spot,
        orientation: Orientation,
        is_legal: bool,
    },
    /// Where a click would put a wall.
    Preview(Wall),
}

impl Held {
    /// The wall that would be placed, if it may be.
    pub(in crate::gui) fn legal_wall(self) -> Option<Wall> {
        match self {
            Self::Wall { wall, is_legal: true } | Self::Preview(wall) => Some(wall),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Hand {
    grip: Grip,
    pointer: Option<Pos2>,
    is_vertical: bool,
    /// The player has turned the wall, and that holds until it is let go.
    is_turned: bool,
    last_wheel: f64,
    typed: String,
    refusal: Option<BoardRefusal>,
    refusals: u32,
}

type Aim = Option<Result<Move, BoardRefusal>>;

impl Hand {
    fn reset(&mut self) {
        *self = Self { pointer: self.pointer, is_vertical: self.is_vertical, ..Self::default() };
    }

    /// Lets go as the turn passes, but keeps a move that is being typed ahead.
    pub(super) fn next_turn(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        self.reset();
        self.typed = typed;
    }

    /// Keeps hold of a piece as the board changes, but not of why it was refused.
    pub(super) fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    /// Lets go, and forgets the pointer too: something else is in front of the board.
    pub(super) fn withdraw(&mut self) {
        (self.grip, self.pointer, self.is_turned) = (Grip::Empty, None, false);
    }

    /// How many tries have been turned down in this turn.
    pub(super) fn refusals(&self) -> u32 {
        self.refusals
    }

    pub(super) fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn holds_wall(&self) -> bool {
        matches!(self.grip, Grip::Wall | Grip::CarriedWall | Grip::Keys { is_wall: true, .. })
    }

    pub(super) fn holds_token(&self) -> bool {
        self.grip == Grip::Token
    }

    pub(super) fn is_steering(&self) -> bool {
        matches!(self.grip, Grip::Keys { .. })
    }

    /// Why the piece in hand cannot go where it is, or else why the last try failed.
    pub(super) fn refusal(&self, reach: &HandReach) -> Option<BoardRefusal> {
        if self.holds_wall() || self.holds_token() {
            return self.aim(reach)?.err();
        }
        self.refusal.clone()
    }

    /// Tries a move that was chosen with a button.
    pub(super) fn attempt(&mut self, mv: Move, reach: &HandReach) -> Option<Move> {
        self.settle(Some(judge(mv, reach)))
    }

    /// Takes one event, and gives the legal move that it completes.
    pub(super) fn handle(
        &mut self,
        event: &Event,
        reach: &HandReach,
        motion: &mut Motion,
    ) -> Option<Move> {
        match *event {
            Event::PointerMoved(point) => self.point_at(point, reach),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                self.point_at(pos, reach);
                if !pressed {
                    return self.release(pos, reach, motion);
                }
                self.press(pos, reach);
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                self.turn_wall(reach);
            }
            Event::MouseWheel { .. } if reach.now > self.last_wheel + WHEEL_PAUSE_SECONDS => {
                self.last_wheel = reach.now;
                self.turn_wall(reach);
            }
            Event::WindowFocused(false) => self.withdraw(),
            Event::Text(ref text) if reach.has_keys => self.write(text, reach),
            Event::Key { key, pressed: true, .. } if reach.has_keys => return self.key(key, reach),
            _ => {}
        }
        None
    }

    fn orientation(&self) -> Orientation {
        if self.is_vertical { Orientation::Vertical } else { Orientation::Horizontal }
    }

    fn hovers_groove(&self, reach: &HandReach) -> bool {
        let is_over = |point| reach.board.is_in_groove(reach.board.spot(point));
        let has_walls = reach.position.walls_left(reach.position.turn()) > 0;
        self.grip == Grip::Empty && reach.may_move && has_walls && self.pointer.is_some_and(is_over)
    }

    fn point_at(&mut self, point: Pos2, reach: &HandReach) {
        self.pointer = Some(point);
        if matches!(self.grip, Grip::Keys { .. }) {
            return;
        }
        self.is_turned &= self.holds_wall() || self.hovers_groove(reach);
        let spot = reach.board.spot(point);
        let Vec2 { x, y } = reach.board.groove_distances(spot);
        let is_on_board = reach.board.space_at(spot).is_some();
        let clear = if self.holds_wall() { CLEAR_OF_CROSSING } else { IN_GROOVE };
        if !self.is_turned && is_on_board && x.min(y) < IN_GROOVE && x.max(y) > clear {
            self.is_vertical = x < y;
        }
    }

    fn turn_wall(&mut self, reach: &HandReach) {
        if self.holds_wall() || self.hovers_groove(reach) {
            (self.is_vertical, self.is_turned) = (!self.is_vertical, true);
        }
    }

    fn press(&mut self, point: Pos2, reach: &HandReach) {
        let (board, position, turn) = (reach.board, reach.position, reach.position.turn());
        let spot = board.spot(point);
        let tray = reach.trays.iter().find(|(_, rect)| rect.contains(point)).map(|&(seat, _)| seat);
        let token = board.token_at(position, spot);
        if self.grip == Grip::CarriedWall {
            self.grip = if tray.is_some() { Grip::Empty } else { Grip::Wall };
            return;
        }
        self.grip = Grip::Empty;
        if tray.is_none() && !board.rect().contains(point) {
            return;
        }
        self.typed.clear();
        self.refusal = None;
        let no_walls = || BoardRefusal::Rule(Move::Pass, IllegalMove::NoWallsLeft(turn));
        match tray.or(token) {
            _ if !reach.may_move => self.refusal = Some(waiting(reach)),
            Some(owner) if owner != turn => self.refusal = Some(BoardRefusal::NotYours(owner)),
            _ if token.is_some() => self.grip = Grip::Token,
            None if !board.is_in_groove(spot) => self.grip = Grip::Pressing,
            _ if position.walls_left(turn) == 0 => self.refusal = Some(no_walls()),
            _ => self.grip = Grip::Wall,
        }
    }

    fn release(&mut self, point: Pos2, reach: &HandReach, motion: &mut Motion) -> Option<Move> {
        let is_on_tray = reach.trays.iter().any(|(_, rect)| rect.contains(point));
        match self.grip {
            Grip::Empty | Grip::CarriedWall | Grip::Keys { .. } => return None,
            Grip::Wall if is_on_tray => {
                self.grip = Grip::CarriedWall;
                return None;
            }
            Grip::Token => motion.release(reach.position.turn(), reach.board.spot(point)),
            Grip::Wall | Grip::Pressing => {}
        }
        let aim = self.aim(reach);
        (self.grip, self.is_turned) = (Grip::Empty, false);
        self.settle(aim)
    }

    fn settle(&mut self, aim: Aim) -> Option<Move> {
        let aim = aim?;
        self.refusal = aim.clone().err();
        self.refusals += u32::from(aim.is_err());
        if aim.is_ok() {
            self.reset();
        }
        aim.ok()
    }

    fn write(&mut self, text: &str, reach: &HandReach) {
        let has_wall = self.holds_wall() || self.hovers_groove(reach);
        match text.to_lowercase().as_str() {
            "r" if has_wall && self.typed.is_empty() => self.turn_wall(reach),
            "w" if self.typed.is_empty() => self.steer(Vec2::ZERO, !self.holds_wall(), reach),
            " " => {}
            letter if self.typed.chars().count() < LONGEST_WORD => {
                self.typed.push_str(letter);
                (self.grip, self.refusal) = (Grip::Empty, None);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: Key, reach: &HandReach) -> Option<Move> {
        let step = match key {
            Key::ArrowLeft => vec2(-1.0, 0.0),
            Key::ArrowRight => vec2(1.0, 0.0),
            Key::ArrowUp => vec2(0.0, -1.0),
            Key::ArrowDown => vec2(0.0, 1.0),
            Key::Enter | Key::Space if !self.typed.is_empty() => {
                let word = std::mem::take(&mut self.typed).parse().map_err(BoardRefusal::Typed);
                return self.settle(Some(word.and_then(|mv| judge(mv, reach))));
            }
            Key::Enter | Key::Space if matches!(self.grip, Grip::Keys { .. }) => {
                return self.settle(self.aim(reach));
            }
            _ => {
                match key {
                    Key::Backspace => {
                        self.typed.pop();
                    }
                    Key::Escape => self.reset(),
                    _ => {}
                }
                return None;
            }
        };
        self.steer(reach.board.step(step), self.holds_wall(), reach);
        None
    }

    /// Moves the keyboard's token or wall, which starts from the player's own token.
    fn steer(&mut self, step: Spot, is_wall: bool, reach: &HandReach) {
        let (board, position) = (reach.board, reach.position);
        self.typed.clear();
        self.refusal = (!reach.may_move).then(|| waiting(reach));
        let from = match self.grip {
            Grip::Keys { spot, .. } => Some(spot),
            _ => board.of_token(position, position.turn()),
        };
        let Some(from) = from.filter(|_| reach.may_move) else { return };
        // Walls sit on crossings, tokens on spaces or, in Edge, one step beyond them.
        let beyond = if position.rules() == RuleSet::Edge { 0.5 } else { -0.5 };
        let limit = Vec2::splat(board.half() + if is_wall { -1.0 } else { beyond });
        let spot = (from + step + limit + Vec2::splat(0.01)).round() - limit;
        self.grip = Grip::Keys { spot: spot.clamp(-limit, limit), is_wall };
    }

    fn spot(&self, reach: &HandReach) -> Option<Spot> {
        match self.grip {
            Grip::Keys { spot, .. } => Some(spot),
            _ => self.pointer.map(|point| reach.board.spot(point)),
        }
    }

    /// What letting go now would play. `None` puts the piece back without a word.
    fn aim(&self, reach: &HandReach) -> Aim {
        let (board, position, turn) = (reach.board, reach.position, reach.position.turn());
        let spot = self.spot(reach)?;
        if self.holds_wall() || self.hovers_groove(reach) {
            let wall = board.wall_at(spot, self.orientation()).ok_or(BoardRefusal::OuterGroove);
            let is_over_board = spot.abs().max_elem() < board.half() + 0.4;
            return is_over_board.then(|| judge(Move::Wall(wall?), reach));
        }
        match board.space_at(spot) {
            Some(space) if position.token(turn) == Token::On(space) => None,
            Some(space) => Some(judge(Move::Token(space), reach)),
            None => match board.edge_at(spot)? {
                edge if edge == position.goal(turn) => Some(judge(Move::Out, reach)),
                _ if position.token(turn) == Token::Waiting || self.grip == Grip::Pressing => None,
                _ => Some(Err(BoardRefusal::OffTheBoard)),
            },
        }
    }

    /// The piece to draw in the hand.
    pub(super) fn held(&self, reach: &HandReach) -> Option<Held> {
        let (board, seat) = (reach.board, reach.position.turn());
        if let (Ok(mv), true) = (self.typed.parse(), reach.may_move) {
            let verdict = judge(mv, reach);
            let is_legal = verdict.is_ok();
            return match (mv, verdict) {
                (_, Err(BoardRefusal::Rule(_, IllegalMove::WallOffTheBoard(_)))) => None,
                (_, Err(BoardRefusal::Rule(_, IllegalMove::OffTheBoard(_)))) => None,
                (Move::Token(to), _) => {
                    Some(Held::Steered { seat, spot: board.of_space(to), is_legal })
                }
                (Move::Wall(wall), _) => Some(Held::Wall { wall, is_legal }),
                _ => None,
            };
        }
        let (spot, aim, orientation) = (self.spot(reach)?, self.aim(reach), self.orientation());
        let is_legal = !matches!(aim, Some(Err(_)));
        match aim {
            Some(Ok(Move::Wall(wall))) if !self.holds_wall() => Some(Held::Preview(wall)),
            Some(Ok(Move::Wall(wall)) | Err(BoardRefusal::Rule(Move::Wall(wall), _)))
                if self.holds_wall() =>
            {
                Some(Held::Wall { wall, is_legal })
            }
            _ if self.holds_wall() => Some(Held::LooseWall { spot, orientation, is_legal }),
            _ if self.holds_token() => Some(Held::Token { seat, spot, is_legal }),
            _ => self.is_steering().then_some(Held::Steered { seat, spot, is_legal }),
        }
    }
}

fn waiting(reach: &HandReach) -> BoardRefusal {
    if reach.is_over {
        BoardRefusal::Rule(Move::Pass, IllegalMove::GameOver)
    } else {
        BoardRefusal::Waiting(reach.position.turn())
    }
}

fn judge(mv: Move, reach: &HandReach) -> Result<Move, BoardRefusal> {
    if !reach.may_move {
        return Err(waiting(reach));
    }
    if reach.hoped_for.contains(&mv) {
        return Ok(mv);
    }
    reach.position.check(mv).map(|()| mv).map_err(|why| BoardRefusal::Rule(mv, why))
}
