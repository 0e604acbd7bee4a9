//! Draws a position, with whatever is to be shown on it.

use egui::{Painter, Rect, vec2};

use super::{
    geometry::{Geometry, Spot},
    hand::Held,
    marks::Marks,
    motion::Motion,
    refusal::BoardRefusal,
    routes::{RouteMarks, with_wall},
    study_marks::StudyMarks,
};
use crate::{
    app::study::Drawing,
    gui::{
        art::{Brush, Face},
        platform::describe,
    },
    rules::{Direction, Game, Move, Position, Seat, Wall},
};

pub(in crate::gui) type Faces = [Option<Face>; 4];

/// What to show beside the position.
#[derive(Default)]
pub(in crate::gui) struct Scene {
    pub(in crate::gui) faces: Faces,
    /// The last move, with the position before it.
    pub(in crate::gui) last: Option<(Position, Move)>,
    pub(in crate::gui) coordinates: bool,
    pub(in crate::gui) legal_moves: bool,
    pub(in crate::gui) routes: bool,
    pub(in crate::gui) advice: Option<(Move, Seat)>,
    /// The best moves of an analysis, the best first.
    pub(in crate::gui) candidates: Vec<Move>,
    pub(in crate::gui) drawings: Vec<Drawing>,
    pub(in crate::gui) held: Option<Held>,
    /// A token that is in the hand, and leaves only a trace where it stood.
    pub(in crate::gui) lifted: Option<Seat>,
    pub(in crate::gui) refusal: Option<BoardRefusal>,
}

/// The last move of a game, with the position that it was played in.
pub(in crate::gui) fn last_move(game: &Game) -> Option<(Position, Move)> {
    let mv = game.turns().last()?.mv;
    Some((game.positions().nth(game.turns().len() - 1)?, mv))
}

impl Scene {
    /// Draws a small board with the south at the bottom.
    pub(in crate::gui) fn diagram(&self, painter: &Painter, area: Rect, position: &Position) {
        let board = Geometry::fit(area, position, Direction::South, painter.pixels_per_point());
        self.still(painter, board, position);
    }

    pub(in crate::gui) fn still(&self, painter: &Painter, board: Geometry, position: &Position) {
        self.draw(painter, board, position, &Motion::default());
        self.draw_held(painter, board, position);
    }

    /// Draws all but the piece in the hand.
    pub(super) fn draw(
        &self,
        painter: &Painter,
        board: Geometry,
        position: &Position,
        motion: &Motion,
    ) {
        let (brush, marks) = (Brush::new(painter, board.pitch), Marks { painter, board, position });
        brush.board(board.size, board.margin, board.centre);
        marks.goals();
        if self.coordinates {
            marks.coordinates();
        }
        if let Some((before, mv)) = &self.last {
            marks.last_step(before, *mv);
        }
        if self.routes {
            let wall = self.held.and_then(Held::legal_wall);
            let planned = wall.and_then(|wall| with_wall(position, wall)).unwrap_or(*position);
            RouteMarks { painter, board, position, planned: &planned }.draw();
        }
        if self.legal_moves {
            marks.legal_moves();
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
        let study_marks = StudyMarks { painter, board, position };
        study_marks.drawings(&self.drawings);
        study_marks.candidates(&self.candidates);
        if let Some(refusal) = &self.refusal {
            marks.refusal(refusal);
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

    /// A piece that is not yet played is see-through or grey, within a dashed line.
    pub(super) fn draw_held(&self, painter: &Painter, board: Geometry, position: &Position) {
        let Some(held) = self.held else { return };
        let (brush, marks) = (Brush::new(painter, board.pitch), Marks { painter, board, position });
        let proposed_wall = |wall: Wall, is_legal: bool, opacity| {
            let point = board.point(board.of_wall(wall));
            brush.with(1.0, opacity).wall(board.is_upright(wall.orientation()), !is_legal, point);
            marks.proposed_wall(wall);
        };
        match held {
            Held::Token { seat, spot, is_legal } => {
                self.draw_token(brush, board, (seat, !is_legal), spot, 0.5);
            }
            Held::Steered { seat, spot, is_legal } => {
                let face = self.faces[seat.index()].as_ref();
                brush.with(0.85, 0.5).token(seat, !is_legal, face, board.point(spot));
                marks.proposed_token(spot);
                if !is_legal {
                    marks.cross(spot);
                }
            }
            Held::Wall { wall, is_legal: true } => proposed_wall(wall, true, 0.55),
            Held::Wall { wall, is_legal: false } => proposed_wall(wall, false, 1.0),
            Held::Preview(wall) => proposed_wall(wall, true, 0.35),
            Held::LooseWall { spot, orientation, is_legal } => {
                let (point, is_upright) = (board.point(spot), board.is_upright(orientation));
                brush.wall_shadow(is_upright, point + vec2(0.04, 0.05) * board.pitch);
                brush.wall(is_upright, !is_legal, point - vec2(0.0, 0.04 * board.pitch));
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
    for &(is_upright, point, height) in &walls {
        if !is_upright && height == 0.0 {
            brush.wall_top(point);
        }
    }
}

/// Names the spaces, edges, tokens and walls of the board that is being played on.
pub(in crate::gui) fn name_parts(ctx: &egui::Context, board: Geometry, position: &Position) {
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
