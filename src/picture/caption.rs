//! What stands under an exported board: the players, their walls, the last move and the result.
//! It is all names, numbers and notation, so it reads the same in every language.

use super::{
    canvas::{Canvas, can_write, text_width, tint},
    layout::Layout,
    look::{BRASS, IVORY},
    moment::{LastMove, Moment},
    pieces,
    shading::{Slab, Vec2, vec2},
};
use crate::rules::{Record, Seat};

/// The widths of a player's card and of the table beside it, as shares of the picture's.
const CARD: f32 = 0.36;
const MARGIN: f32 = 0.035;

pub(super) fn draw_caption(canvas: &mut Canvas, layout: Layout, record: &Record, moment: &Moment) {
    let (width, row) = (layout.width as f32, layout.caption_row);
    let result = record.result().filter(|_| moment.is_end);
    let is_over = result.is_some() || moment.position.winner().is_some();
    for seat in moment.position.seats() {
        let from_edge = (MARGIN + CARD / 2.0) * width;
        let x = if seat.index() % 2 == 0 { from_edge } else { width - from_edge };
        let card = Card {
            centre: vec2(x, width + row * ((seat.index() / 2) as f32 + 0.45)),
            half: vec2(CARD * width / 2.0, 0.44 * row),
            seat,
            is_to_move: !is_over && moment.position.turn() == seat,
        };
        card.draw(canvas, &name(record, seat), moment.position.walls_left(seat));
    }

    let mut lines = Vec::new();
    if let Some(last) = moment.last {
        lines.push((written_move(last, moment), IVORY));
    }
    if let Some(result) = result {
        lines.push((result.score(record.game().settings().players()), BRASS));
    }
    let (room, spacing) = ((0.98 - 2.0 * (CARD + MARGIN)) * width, 0.42 * row);
    let middle = (width + layout.height as f32 - 0.25 * row) / 2.0;
    let mut y = middle - spacing * (lines.len() as f32 - 1.0) / 2.0;
    for (line, colour) in lines {
        let size = (0.4 * row).min(room / text_width(&line, 1.0));
        canvas.write_centred(&line, vec2(width / 2.0, y), size, colour);
        y += spacing;
    }
}

pub(super) fn written_move(last: LastMove, moment: &Moment) -> String {
    let dots = if last.opens_round { "." } else { "…" };
    let mark = moment.annotation.and_then(|annotation| annotation.marks.first()?.symbol());
    format!("{}{dots} {}{}", last.round, last.mv, mark.unwrap_or_default())
}

/// A name less the characters that the font lacks, or the colour if that leaves no letter.
pub(super) fn name(record: &Record, seat: Seat) -> String {
    let name = record.name(seat).unwrap_or_default();
    let name: String = name.chars().filter(|&letter| can_write(letter)).collect();
    if name.contains(char::is_alphabetic) { name.trim().to_owned() } else { seat.to_string() }
}

struct Card {
    centre: Vec2,
    half: Vec2,
    seat: Seat,
    is_to_move: bool,
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, name: &str, walls: u8) {
        let height = 2.0 * self.half.y;
        let slab = Slab { half: self.half, corner: 0.2 * height };
        canvas.slab(self.centre, slab, tint(0x261d18, 1.0));
        let (edge, colour) = if self.is_to_move { (0.05, BRASS) } else { (0.02, 0x4d3b2d) };
        canvas.outline(self.centre, slab, edge * height, tint(colour, 1.0));

        let left = self.centre - vec2(self.half.x, 0.0);
        let token = pieces::token(self.seat, false, None, (0.85 * height) as u32);
        canvas.stamp(&token, left + vec2(0.5, 0.02) * height);
        let (size, room) = (0.35 * height, 2.0 * self.half.x - 1.1 * height);
        let name_size = (room / text_width(name, 1.0)).clamp(0.72 * size, size);
        let name = shortened(name, name_size, room + 1.0);
        canvas.write(&name, left + vec2(0.95, -0.19) * height, name_size, IVORY);

        let count = walls.to_string();
        let row = left + vec2(0.95, 0.21) * height;
        canvas.write(&count, row, 0.8 * size, 0xc4b39c);
        let (first, step) = (0.52 * height, 0.13 * height);
        let wall = pieces::spare_wall(0.5, ((0.14 * height) as u32).max(2));
        for place in 0..walls.min(((room - first) / step) as u8) {
            canvas.stamp(&wall, row + vec2(first + step.round() * f32::from(place), 0.0));
        }
    }
}

fn shortened(text: &str, size: f32, room: f32) -> String {
    if text_width(text, size) <= room {
        return text.to_owned();
    }
    let mut start = text.to_owned();
    while !start.is_empty() && text_width(&start, size) + text_width("…", size) > room {
        start.pop();
    }
    start + "…"
}
