//! Where things stand in an exported picture.

use super::{
    look::frame_width,
    shading::{Vec2, vec2},
};
use crate::rules::{Direction, Orientation, Position, Seat, Settings, Space, Token, Wall};

/// A point is in pixels. A spot is on the board: from its middle toward the east and the north,
/// in the distance from one space to the next.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Pixels from one space to the next.
    pub(super) pitch: u32,
    pub(super) size: u8,
    pub(super) frame: f32,
    /// The height of a row of the caption, which has a row for every two players.
    pub(super) caption_row: f32,
    near: Direction,
}

pub(super) fn toward(direction: Direction) -> Vec2 {
    match direction {
        Direction::North => Vec2::Y,
        Direction::East => Vec2::X,
        Direction::South => Vec2::NEG_Y,
        Direction::West => Vec2::NEG_X,
    }
}

impl Layout {
    pub(super) fn new(settings: Settings, near: Direction, width: u16) -> Self {
        let (size, frame) = (settings.size(), frame_width(settings.rules()));
        let side = f32::from(width);
        let pitch = (0.94 * side / (f32::from(size) + 2.0 * frame)) as u32;
        let caption_row = 0.1 * side;
        let rows = f32::from(settings.players().div_ceil(2));
        let height = (side + rows * caption_row + 0.015 * side) as u32;
        Self { width: width.into(), height, pitch, size, frame, caption_row, near }
    }

    /// From the middle to the outer side of the last row.
    pub(super) fn half(self) -> f32 {
        f32::from(self.size) / 2.0
    }

    pub(super) fn point(self, spot: Vec2) -> Vec2 {
        let down = toward(self.near);
        let on_screen = vec2(spot.dot(down.perp()), spot.dot(down));
        Vec2::splat((self.width / 2) as f32) + on_screen * self.pitch as f32
    }

    /// A step on the screen, rightward and downward, as a step on the board.
    pub(super) fn step(self, on_screen: Vec2) -> Vec2 {
        let down = toward(self.near);
        down.perp() * on_screen.x + down * on_screen.y
    }

    /// How far the middle of the frame is from the middle of the board.
    pub(super) fn frame_middle(self) -> f32 {
        self.half() + self.frame / 2.0 + 0.03
    }

    pub(super) fn space_spot(self, space: Space) -> Vec2 {
        vec2(space.column().into(), space.row().into()) + 0.5 - self.half()
    }

    pub(super) fn space_point(self, space: Space) -> Vec2 {
        self.point(self.space_spot(space))
    }

    pub(super) fn wall_point(self, wall: Wall) -> Vec2 {
        self.point(self.space_spot(wall.space()) + 0.5)
    }

    pub(super) fn token_spot(self, position: &Position, seat: Seat) -> Option<Vec2> {
        let beyond_goal = toward(position.goal(seat)) * self.frame_middle();
        match position.token(seat) {
            Token::On(space) => Some(self.space_spot(space)),
            Token::Waiting => Some(-beyond_goal),
            Token::Out => Some(beyond_goal),
            Token::Gone => None,
        }
    }

    /// Whether a wall runs up the picture.
    pub(super) fn is_upright(self, wall: Wall) -> bool {
        (wall.orientation() == Orientation::Vertical) == (toward(self.near).x == 0.0)
    }
}
