//! The evaluation graph: each player's chance to win, stacked, turn by turn.

use egui::{Color32, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, epaint::CircleShape, pos2, vec2};

use crate::{
    app::facts::{Judgement, Verdict},
    gui::{
        art::Brush,
        platform::describe,
        theme::{IVORY, hex, palette, seat_colour},
    },
    rules::Game,
};

/// The sign and the colour of a move that was not good.
pub(super) fn fault_mark(verdict: Verdict) -> Option<(&'static str, Color32)> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(("?!", hex(0xe3b52e))),
        Verdict::Mistake => Some(("?", hex(0xf08a30))),
        Verdict::Blunder => Some(("??", hex(0xf2584a))),
    }
}

/// Gives the number of turns at which it was clicked.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    game: &Game,
    judgements: &[Judgement],
    shown: usize,
) -> Option<usize> {
    let response = ui.allocate_rect(area, Sense::CLICK | Sense::DRAG);
    describe::name(ui.ctx(), area, || "graph".to_owned());
    let (painter, palette, turns) = (ui.painter(), palette(ui.ctx()), game.turns().len());
    painter.rect_filled(area, 6.0, palette.well);
    let plot = area.shrink(4.0).with_min_x(area.left() + 22.0);
    let x = |turn: usize| plot.left() + plot.width() * turn as f32 / turns as f32;
    // The top of the band that holds the first `seats` seats.
    let point = |chances: [f32; 4], turn, seats: usize| {
        let share: f32 = chances[..seats].iter().sum();
        pos2(x(turn), plot.bottom() - plot.height() * share.clamp(0.0, 1.0))
    };
    let border = |seats| -> Vec<Pos2> {
        let later = judgements.iter().map(|it| point(it.chances, it.turn + 1, seats));
        let start = judgements.first().map(|first| point(first.best_chances, 0, seats));
        start.into_iter().chain(later).collect()
    };
    for seat in game.settings().seats() {
        let (below, above) = (border(seat.index()), border(seat.index() + 1));
        let (mut band, colour) =
            (Mesh::default(), seat_colour(seat).lerp_to_gamma(palette.well, 0.35));
        for (index, (&low, &high)) in (0..).zip(below.iter().zip(&above)) {
            band.colored_vertex(low, colour);
            band.colored_vertex(high, colour);
            if index > 0 {
                band.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * (index - 1) + corner));
            }
        }
        painter.add(band);
        // The token beside a band says whose it is.
        let share = (seat.index() as f32 + 0.5) / f32::from(game.settings().players());
        let beside = pos2(area.left() + 11.0, plot.bottom() - share * plot.height());
        let room = 1.3 * plot.height() / f32::from(game.settings().players());
        Brush::new(painter, room.min(20.0).round()).token(seat, false, None, beside);
        if seat.index() > 0 {
            painter.line(below, (1.5, IVORY));
        }
    }
    painter.hline(plot.x_range(), plot.center().y, (1.0, Color32::from_white_alpha(24)));
    painter.vline(x(shown), area.y_range(), (2.0, palette.accent));
    for judgement in judgements {
        if let Some((_, colour)) = fault_mark(judgement.verdict) {
            let at = point(judgement.chances, judgement.turn + 1, judgement.seat.index().max(1));
            painter.add(fault_shape(judgement.verdict, at, colour));
        }
    }
    let clicked = response.interact_pointer_pos()?;
    let turn = ((clicked.x - plot.left()) / plot.width() * turns as f32).round() as usize;
    Some(turn.min(turns)).filter(|&turn| turn != shown)
}

/// A dot for an inaccuracy, a triangle for a mistake, and a large diamond for a blunder.
fn fault_shape(verdict: Verdict, at: Pos2, colour: Color32) -> Shape {
    let edge = Stroke::new(1.0, Color32::BLACK);
    let corners = match verdict {
        Verdict::Blunder => vec![vec2(0.0, -6.5), vec2(6.5, 0.0), vec2(0.0, 6.5), vec2(-6.5, 0.0)],
        Verdict::Mistake => vec![vec2(0.0, -5.5), vec2(5.0, 3.5), vec2(-5.0, 3.5)],
        _ => return CircleShape { center: at, radius: 3.0, fill: colour, stroke: edge }.into(),
    };
    let points = corners.into_iter().map(|corner| at + corner).collect();
    Shape::convex_polygon(points, colour, edge)
}
