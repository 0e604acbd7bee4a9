//! Where things are: on the board, and on the screen.
//!
//! A `Spot` is a place on the board, measured from its middle toward the east and the north, in
//! the distance from one space to the next. It does not change when the board is turned.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

use crate::{
    gui::art::{GROOVE, TOKEN_RADIUS},
    picture::look::frame_width,
    rules::{Direction, Move, Orientation, Position, Seat, Space, Token, Wall},
};

pub(in crate::gui) type Spot = Vec2;

pub(super) fn toward(direction: Direction) -> Spot {
    match direction {
        Direction::North => vec2(0.0, 1.0),
        Direction::East => vec2(1.0, 0.0),
        Direction::South => vec2(0.0, -1.0),
        Direction::West => vec2(-1.0, 0.0),
    }
}

#[derive(Clone, Copy)]
pub(in crate::gui) struct Geometry {
    pub(super) centre: Pos2,
    /// Points from one space to the next: a whole number of pixels.
    pub(super) pitch: f32,
    pub(super) size: u8,
    /// The width of the frame, on which Edge tokens wait.
    pub(super) margin: f32,
    /// The edge at the bottom of the screen.
    near: Direction,
}

impl Geometry {
    /// The largest board that fits an area.
    pub(in crate::gui) fn fit(
        area: Rect,
        position: &Position,
        near: Direction,
        scale: f32,
    ) -> Self {
        let margin = frame_width(position.rules());
        let size = position.size();
        let pitch = area.size().min_elem() / (f32::from(size) + 2.0 * margin + 0.12);
        let pitch = (pitch * scale).floor().max(2.0) / scale;
        let centre = (area.center() - vec2(0.0, 0.05 * pitch)).round_to_pixels(scale);
        Self { centre, pitch, size, margin, near }
    }

    /// From the middle to the outer side of the last row.
    pub(super) fn half(self) -> f32 {
        f32::from(self.size) / 2.0
    }

    /// The whole board, frame included.
    pub(in crate::gui) fn rect(self) -> Rect {
        self.square(Spot::ZERO, 2.0 * (self.half() + self.margin))
    }

    pub(super) fn square(self, spot: Spot, side: f32) -> Rect {
        Rect::from_center_size(self.point(spot), Vec2::splat(side * self.pitch))
    }

    /// The board's directions that point right and down on the screen.
    fn axes(self) -> (Spot, Spot) {
        let down = toward(self.near);
        (vec2(-down.y, down.x), down)
    }

    pub(super) fn point(self, spot: Spot) -> Pos2 {
        let (right, down) = self.axes();
        self.centre + vec2(spot.dot(right), spot.dot(down)) * self.pitch
    }

    pub(in crate::gui) fn spot(self, point: Pos2) -> Spot {
        self.step((point - self.centre) / self.pitch)
    }

    /// A step on the screen as a step on the board.
    pub(super) fn step(self, step: Vec2) -> Spot {
        let (right, down) = self.axes();
        right * step.x + down * step.y
    }

    pub(super) fn of_space(self, space: Space) -> Spot {
        vec2(space.column().into(), space.row().into()) + Vec2::splat(0.5 - self.half())
    }

    pub(super) fn of_wall(self, wall: Wall) -> Spot {
        self.of_space(wall.space()) + Vec2::splat(0.5)
    }

    /// The middle of the frame on one side.
    pub(super) fn beyond(self, edge: Direction) -> Spot {
        toward(edge) * (self.half() + self.margin / 2.0 + 0.03)
    }

    pub(super) fn of_token(self, position: &Position, seat: Seat) -> Option<Spot> {
        match position.token(seat) {
            Token::On(space) => Some(self.of_space(space)),
            Token::Waiting => Some(self.beyond(position.goal(seat).opposite())),
            Token::Out => Some(self.beyond(position.goal(seat))),
            Token::Gone => None,
        }
    }

    pub(in crate::gui) fn token_at(self, position: &Position, spot: Spot) -> Option<Seat> {
        let covers = |token: Spot| (token - spot).length() < TOKEN_RADIUS + 0.04;
        position.seats().find(|&seat| self.of_token(position, seat).is_some_and(covers))
    }

    /// The place on the frame straight across an edge from a spot.
    pub(super) fn across(self, edge: Direction, from: Spot) -> Spot {
        from - toward(edge) * from.dot(toward(edge)) + self.beyond(edge)
    }

    /// The space nearest a spot, unless that is on the frame or beyond.
    pub(in crate::gui) fn space_at(self, spot: Spot) -> Option<Space> {
        let from_corner = spot + Vec2::splat(self.half());
        let is_inside = spot.abs().max_elem() < self.half();
        is_inside.then(|| Space::new(from_corner.x as u8, from_corner.y as u8)).flatten()
    }

    /// The side of the frame that a spot is on, or a little beyond.
    pub(super) fn edge_at(self, spot: Spot) -> Option<Direction> {
        let reach = spot.abs().max_elem();
        let is_near = (self.half()..self.half() + self.margin + 0.5).contains(&reach);
        Direction::ALL.into_iter().find(|&edge| is_near && spot.dot(toward(edge)) >= reach)
    }

    /// How far a spot is from the nearest groove between columns (x) and between rows (y).
    pub(in crate::gui) fn groove_distances(self, spot: Spot) -> Vec2 {
        let from_corner = spot + Vec2::splat(self.half());
        (from_corner - from_corner.round()).abs()
    }

    /// Whether a spot is in an inner groove.
    pub(in crate::gui) fn is_in_groove(self, spot: Spot) -> bool {
        self.groove_distances(spot).min_elem() < GROOVE / 2.0 + 0.02
            && spot.abs().max_elem() < self.half() - GROOVE
    }

    /// The wall nearest a spot, unless the nearest groove that runs that way is the board's rim.
    pub(in crate::gui) fn wall_at(self, spot: Spot, orientation: Orientation) -> Option<Wall> {
        let crossing = (spot + Vec2::splat(self.half())).round();
        let inner = crossing.clamp(Vec2::splat(1.0), Vec2::splat(f32::from(self.size - 1)));
        let across = usize::from(orientation == Orientation::Horizontal);
        let wall = Wall::new(inner.x as u8 - 1, inner.y as u8 - 1, orientation);
        wall.filter(|_| crossing[across] == inner[across])
    }

    /// Whether a wall that lies this way runs up the screen.
    pub(super) fn is_upright(self, orientation: Orientation) -> bool {
        (orientation == Orientation::Vertical) == (toward(self.near).x == 0.0)
    }

    pub(in crate::gui) fn wall_rect(self, wall: Wall) -> Rect {
        let size = vec2(2.0 - GROOVE, GROOVE) * self.pitch;
        let size = if self.is_upright(wall.orientation()) { size.yx() } else { size };
        Rect::from_center_size(self.point(self.of_wall(wall)), size)
    }

    /// Where the mark of the mover's move stands.
    pub(in crate::gui) fn move_rect(self, position: &Position, mv: Move) -> Option<Rect> {
        match mv {
            Move::Token(space) => Some(self.square(self.of_space(space), 1.0 - GROOVE)),
            Move::Wall(wall) => Some(self.wall_rect(wall)),
            Move::Out => {
                let (goal, from) =
                    (position.goal(position.turn()), self.of_token(position, position.turn())?);
                Some(self.square(self.across(goal, from), 1.0 - GROOVE))
            }
            Move::Pass | Move::Resign => None,
        }
    }

    pub(super) fn spaces(self) -> impl Iterator<Item = Space> {
        let row = move |row| (0..self.size).filter_map(move |column| Space::new(column, row));
        (0..self.size).flat_map(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{RuleSet, Settings};

    #[test]
    fn every_space_is_found_where_it_is_drawn_and_the_near_edge_is_at_the_bottom() {
        let area = Rect::from_min_size(egui::pos2(13.0, 7.0), vec2(611.0, 540.0));
        for (size, near) in (6..=12).flat_map(|size| Direction::ALL.map(|near| (size, near))) {
            let position = Position::start(Settings::new(RuleSet::Edge).with_size(size).unwrap());
            let board = Geometry::fit(area, &position, near, 1.5);
            assert!(area.contains_rect(board.rect()));
            assert!(board.point(board.beyond(near)).y > area.center().y + 200.0);
            for space in board.spaces() {
                let point = board.point(board.of_space(space));
                assert_eq!(board.space_at(board.spot(point)), Some(space));
            }
        }
    }
}
