//! The board: one way of drawing it serves the game, the review, the rules and the thumbnails.

mod geometry;
mod hand;
mod marks;
mod motion;
mod refusal;
mod stage;

use egui::{Painter, Rect, vec2};

pub(super) use geometry::Geometry;
pub(super) use hand::Held;
use motion::Motion;
pub(super) use refusal::Refusal;
pub(super) use stage::{Stage, is_covered};

use super::{
    art::{Brush, Face},
    platform::describe,
};
use crate::rules::{Direction, Move, Position, Seat, Wall};
use geometry::Spot;
use marks::Marks;

pub(super) type Faces = [Option<Face>; 4];

/// What to show beside the position.
#[derive(Default)]
pub(super) struct Scene {
    pub(super) faces: Faces,
    /// The last move, with the position before it.
    pub(super) last: Option<(Position, Move)>,
    pub(super) coordinates: bool,
    pub(super) legal_moves: bool,
    pub(super) routes: bool,
    pub(super) advice: Option<(Move, Seat)>,
    pub(super) held: Option<Held>,
    /// A token that is in the hand, and leaves only a trace where it stood.
    pub(super) lifted: Option<Seat>,
    pub(super) refusal: Option<Refusal>,
}

impl Scene {
    /// Draws a small board with the south at the bottom.
    pub(super) fn diagram(&self, painter: &Painter, area: Rect, position: &Position) {
        let board = Geometry::fit(area, position, Direction::South, painter.pixels_per_point());
        self.still(painter, board, position);
    }

    pub(super) fn still(&self, painter: &Painter, board: Geometry, position: &Position) {
        self.draw(painter, board, position, &Motion::default());
    }

    fn draw(&self, painter: &Painter, board: Geometry, position: &Position, motion: &Motion) {
        let (brush, marks) = (Brush::new(painter, board.pitch), Marks { painter, board, position });
        brush.board(board.size, board.margin, board.centre);
        marks.goals();
        if self.coordinates {
            marks.coordinates();
        }
        if let Some((before, mv)) = &self.last {
            marks.last_step(before, *mv);
        }
        if self.legal_moves {
            marks.legal_moves();
        }
        if self.routes {
            position.playing().for_each(|seat| marks.route(seat));
        }
        draw_walls(brush, board, position, motion);
        if let Some((before, Move::Wall(wall))) = self.last
            && motion.height(wall) == 0.0
        {
            marks.last_wall(wall, before.turn());
        }
        if let Some((mv, seat)) = self.advice {
            marks.advice(mv, seat);
        }
        self.draw_tokens(brush, board, position, motion);
        // A route often ends where a rival stands.
        position.playing().filter(|_| self.routes).for_each(|seat| marks.route_length(seat));
        if let Some(refusal) = &self.refusal {
            marks.refusal(refusal);
        }
        if let Some(held) = self.held {
            self.draw_held(painter, board, held);
        }
    }

    fn draw_tokens(&self, brush: Brush, board: Geometry, position: &Position, motion: &Motion) {
        let place = |seat| Some((seat, motion.token(board, position, seat)?));
        let mut tokens: Vec<_> = position.seats().filter_map(place).collect();
        tokens.sort_by(|(_, (_, a)), (_, (_, b))| a.total_cmp(b));
        for (seat, (spot, lift)) in tokens {
            let is_trace = self.lifted == Some(seat);
            let brush = brush.with(1.0, if is_trace { 0.3 } else { 1.0 });
            self.draw_token(brush, board, (seat, false), spot, lift);
        }
    }

    fn draw_token(&self, brush: Brush, board: Geometry, look: (Seat, bool), at: Spot, lift: f32) {
        let ((seat, is_grey), point) = (look, board.point(at));
        let (zoom, rise) = (1.0 + 0.2 * lift, lift * board.pitch);
        let shadow = brush.with(zoom, brush.opacity * (1.0 - 0.4 * lift));
        shadow.token_shadow(point + vec2(0.06, 0.1) * rise);
        let face = self.faces[seat.index()].as_ref();
        brush.with(zoom, brush.opacity).token(seat, is_grey, face, point - vec2(0.0, 0.16 * rise));
    }

    fn draw_held(&self, painter: &Painter, board: Geometry, held: Held) {
        let brush = Brush::new(painter, board.pitch);
        let lifted = |spot, orientation, is_legal: bool| {
            let (point, is_upright) = (board.point(spot), board.is_upright(orientation));
            brush.wall_shadow(is_upright, point + vec2(0.04, 0.05) * board.pitch);
            brush.wall(is_upright, !is_legal, point - vec2(0.0, 0.04 * board.pitch));
        };
        match held {
            Held::Token { seat, spot, is_legal } => {
                self.draw_token(brush, board, (seat, !is_legal), spot, 0.5);
            }
            Held::Wall { wall, is_legal } => {
                lifted(board.of_wall(wall), wall.orientation(), is_legal)
            }
            Held::LooseWall { spot, orientation, is_legal } => lifted(spot, orientation, is_legal),
            Held::Preview(wall) => {
                let is_upright = board.is_upright(wall.orientation());
                brush.with(1.0, 0.55).wall(is_upright, false, board.point(board.of_wall(wall)));
            }
        }
    }
}

fn draw_walls(brush: Brush, board: Geometry, position: &Position, motion: &Motion) {
    let place = |wall: Wall| {
        let point = board.point(board.of_wall(wall));
        (board.is_upright(wall.orientation()), point, motion.height(wall))
    };
    let mut walls: Vec<_> = position.walls().map(place).collect();
    // Walls of one direction share a picture, so drawing them together takes one draw call.
    walls.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.y.total_cmp(&b.1.y)));
    for &(is_upright, point, height) in &walls {
        brush.with(1.0, 1.0 - height).wall_shadow(is_upright, point);
    }
    for &(is_upright, point, height) in &walls {
        let brush = brush.with(1.0 + 0.12 * height, 1.0 - 0.6 * height);
        brush.wall(is_upright, false, point - vec2(0.0, 0.3 * height * board.pitch));
    }
    // A wall across the screen hides the near face of one that ends against it from behind.
    let settled_across =
        walls.iter().filter(|&&(is_upright, _, height)| !is_upright && height == 0.0);
    settled_across.for_each(|&(_, point, _)| brush.wall_top(point));
}

/// Names the spaces, edges, tokens and walls of the board that is being played on.
pub(super) fn name_parts(ctx: &egui::Context, board: Geometry, position: &Position) {
    for space in board.spaces() {
        describe::name(ctx, board.square(board.of_space(space), 1.0), || space.to_string());
    }
    for edge in Direction::ALL {
        describe::name(ctx, board.square(board.beyond(edge), 1.0), || edge.to_string());
    }
    for (seat, spot) in position.seats().filter_map(|s| Some((s, board.of_token(position, s)?))) {
        describe::name(ctx, board.square(spot, 1.0), || format!("{} token", seat.word()));
    }
    for wall in position.walls() {
        describe::name(ctx, board.wall_rect(wall), || wall.to_string());
    }
}
