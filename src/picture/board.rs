//! Draws the board of an exported picture, as the window does.

use super::{
    canvas::{Canvas, Tint, tint},
    layout::{Layout, toward},
    look::{CASING, IVORY, pattern, seat_colour, seat_line_colour},
    moment::{LastMove, Moment},
    pieces::{self, GROOVE, TOKEN_RADIUS},
    shading::{Slab, Sprite, Vec2, hex, smooth, vec2},
};
use crate::rules::{Arrow, Direction, Ink, Move, Position, Seat, Space, Token, Wall};

/// What stays the same from one move to the next, painted once.
pub(super) struct BoardPainter {
    layout: Layout,
    background: Canvas,
    /// Across the picture, then upright.
    walls: [Sprite; 2],
    wall_shadows: [Sprite; 2],
    wall_top: Sprite,
    tokens: [Sprite; 4],
    token_shadow: Sprite,
}

impl BoardPainter {
    pub(super) fn new(layout: Layout, start: &Position) -> Self {
        let pitch = layout.pitch;
        let mut background = table(layout);
        background
            .stamp(&pieces::board(layout.size, layout.frame, pitch), layout.point(Vec2::ZERO));
        for seat in start.playing() {
            draw_goal(&mut background, layout, seat, start.goal(seat));
        }
        Self {
            layout,
            background,
            walls: [false, true].map(|is_upright| pieces::wall(is_upright, false, pitch)),
            wall_shadows: [false, true].map(|is_upright| pieces::wall_shadow(is_upright, pitch)),
            wall_top: pieces::wall_top(pitch),
            tokens: Seat::ALL.map(|seat| pieces::token(seat, false, None, pitch)),
            token_shadow: pieces::token_shadow(pitch),
        }
    }

    fn pitch(&self) -> f32 {
        self.layout.pitch as f32
    }

    pub(super) fn draw(&self, moment: &Moment) -> Canvas {
        let (mut canvas, position) = (self.background.clone(), &moment.position);
        self.draw_coordinates(&mut canvas, position);
        if let Some(LastMove { before, mv: Move::Token(_) | Move::Out, .. }) = moment.last {
            for token in [before.token(before.turn()), position.token(before.turn())] {
                if let Token::On(space) = token {
                    self.draw_tile(&mut canvas, space, tint(0xffc978, 0.42), tint(IVORY, 0.45));
                }
            }
        }
        for highlight in moment.annotation.iter().flat_map(|it| &it.highlights) {
            let colour = ink_colour(highlight.ink);
            self.draw_tile(&mut canvas, highlight.space, tint(colour, 0.5), tint(colour, 1.0));
        }
        self.draw_walls(&mut canvas, position);
        if let Some(LastMove { before, mv: Move::Wall(wall), .. }) = moment.last {
            self.draw_pin(&mut canvas, wall, before.turn());
        }
        for seat in position.seats() {
            if let Some(spot) = self.layout.token_spot(position, seat) {
                canvas.stamp(&self.token_shadow, self.layout.point(spot));
                canvas.stamp(&self.tokens[seat.index()], self.layout.point(spot));
            }
        }
        for arrow in moment.annotation.iter().flat_map(|it| &it.arrows) {
            self.draw_arrow(&mut canvas, *arrow);
        }
        canvas
    }

    /// Letters and numbers along the bottom and the left, where no token covers them.
    fn draw_coordinates(&self, canvas: &mut Canvas, position: &Position) {
        let layout = self.layout;
        let is_covered = |spot: Vec2| {
            let mut tokens = position.seats().filter_map(|seat| layout.token_spot(position, seat));
            tokens.any(|token| token.distance(spot) < TOKEN_RADIUS + 0.1)
        };
        for side in [layout.step(Vec2::Y), layout.step(Vec2::NEG_X)] {
            for line in 0..layout.size {
                let along = side.perp().abs() * (f32::from(line) + 0.5 - layout.half());
                let spot = along + side * layout.frame_middle();
                if is_covered(spot) {
                    continue;
                }
                let letter = char::from(b'a' + line).to_string();
                let label = if side.x == 0.0 { letter } else { (line + 1).to_string() };
                let size = (0.3 * self.pitch()).max(10.0);
                canvas.write_centred(&label, layout.point(spot), size, 0xe8d7b9);
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, space: Space, fill: Tint, edge: Tint) {
        let pitch = self.pitch();
        let centre = self.layout.space_point(space) - vec2(0.0, 0.015 * pitch);
        let tile = Slab::square((1.0 - GROOVE) / 2.0 * pitch, 0.085 * pitch);
        canvas.slab(centre, tile, fill);
        canvas.outline(centre, tile, 0.04 * pitch, edge);
    }

    fn draw_walls(&self, canvas: &mut Canvas, position: &Position) {
        let mut walls: Vec<(bool, Vec2)> = Vec::new();
        for wall in position.walls() {
            walls.push((self.layout.is_upright(wall), self.layout.wall_point(wall)));
        }
        walls.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.y.total_cmp(&other.1.y)));
        for sprites in [&self.wall_shadows, &self.walls] {
            for &(is_upright, point) in &walls {
                canvas.stamp(&sprites[usize::from(is_upright)], point);
            }
        }
        // A wall across the picture hides the near face of one that ends against it from behind.
        for &(is_upright, point) in &walls {
            if !is_upright {
                canvas.stamp(&self.wall_top, point);
            }
        }
    }

    /// A pin of its owner's colour in the last wall.
    fn draw_pin(&self, canvas: &mut Canvas, wall: Wall, seat: Seat) {
        let pitch = self.pitch();
        let half = if self.layout.is_upright(wall) { vec2(0.043, 0.27) } else { vec2(0.27, 0.043) };
        let centre = self.layout.wall_point(wall) - vec2(0.0, 0.06 * pitch);
        let pin = Slab { half: half * pitch, corner: 0.043 * pitch };
        canvas.slab(centre, pin, tint(seat_colour(seat), 1.0));
    }

    fn draw_arrow(&self, canvas: &mut Canvas, arrow: Arrow) {
        let pitch = self.pitch();
        let (from, to) = (self.layout.space_point(arrow.from), self.layout.space_point(arrow.to));
        let Some(way) = (to - from).try_normalize() else { return };
        let (tip, head) = (from.distance(to) / 2.0, 0.42 * pitch);
        let distance = |at: Vec2| {
            let (along, aside) = (at.dot(way), at.dot(way.perp()).abs());
            let shaft = (aside - 0.075 * pitch).max(-tip - along).max(along - tip + 0.9 * head);
            let point = (0.85 * aside + 0.53 * (along - tip)).max(tip - head - along);
            shaft.min(point)
        };
        let (centre, reach) = ((from + to) / 2.0, (to - from).abs() / 2.0 + head);
        canvas.fill(centre, reach, tint(CASING, 0.6), |at| distance(at) - 0.025 * pitch);
        canvas.fill(centre, reach, tint(ink_colour(arrow.ink), 0.95), distance);
    }
}

fn ink_colour(ink: Ink) -> u32 {
    seat_line_colour(match ink {
        Ink::Green => Seat::Green,
        Ink::Red => Seat::Red,
        Ink::Yellow => Seat::Yellow,
        Ink::Blue => Seat::Blue,
    })
}

/// Green cloth, lit from above the middle.
fn table(layout: Layout) -> Canvas {
    let size = vec2(layout.width as f32, layout.height as f32);
    Canvas::painted(layout.width, layout.height, |x, y| {
        let from_lamp = vec2(x as f32, y as f32) / size - vec2(0.48, 0.4);
        hex(0x28473f).lerp(hex(0x162b27), smooth(0.3, 0.85, from_lamp.length()))
    })
}

/// A strip of a player's colour and pattern along their goal edge.
fn draw_goal(canvas: &mut Canvas, layout: Layout, seat: Seat, edge: Direction) {
    let pitch = layout.pitch as f32;
    let width = (0.075 * pitch).round().max(2.0);
    let middle = toward(edge) * (layout.half() + 0.11 + (width / 2.0 + 1.0) / pitch);
    let reach = toward(edge).perp() * (layout.half() - GROOVE / 2.0);
    let (start, end) = (layout.point(middle - reach), layout.point(middle + reach));
    let (way, length) = ((end - start).normalize(), start.distance(end));
    let mut draw = |from: f32, to: f32, rim: f32, colour: u32| {
        let half = (way.abs() * (to - from) + way.perp().abs() * width) / 2.0 + rim;
        canvas.slab(start + way * (from + to) / 2.0, Slab { half, corner: 0.0 }, tint(colour, 1.0));
    };
    draw(0.0, length, 1.0, CASING);
    let mut done = 0.0;
    for &(dash, gap) in pattern(seat).iter().cycle() {
        if done >= length {
            break;
        }
        draw(done, (done + dash * width).min(length), 0.0, seat_line_colour(seat));
        done += (dash + gap) * width;
    }
}
