//! Each player's panel: name, wall inventory, clocks, score, and whose turn it is.

use std::time::Duration;

use egui::{Align2, Color32, Painter, Rect, StrokeKind, Ui, vec2};

use super::clock;
use crate::{
    app::{GameView, clock_face},
    gui::{
        art::{Brush, seat_line},
        board::Faces,
        parts::tray::show_tray,
        platform::describe,
        theme::{BRASS, ON_BRASS, WARNING, bold, palette, regular, seat_colour},
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Position, Seat},
};

const BADGE_WIDTH: f32 = 74.0;

/// The least and the most height for the panels of this many players.
pub(super) fn heights(players: u8) -> [f32; 2] {
    [70.0, 122.0].map(|each| f32::from(players) * (each + GAP) - GAP)
}

pub(super) struct Panels<'a> {
    pub(super) game: &'a GameView,
    /// With any move that is on its way.
    pub(super) position: &'a Position,
    pub(super) faces: &'a Faces,
    pub(super) chances: Option<[f32; 4]>,
    pub(super) is_wall_held: bool,
}

impl Panels<'_> {
    /// Gives the place of each inventory.
    pub(super) fn show(&self, ui: &mut Ui, mut area: Rect) -> Vec<(Seat, Rect)> {
        let count = self.position.seats().count() as f32;
        let height = ((area.height() + GAP) / count - GAP).floor();
        let mut trays = Vec::new();
        for seat in self.position.seats() {
            trays.push((seat, self.panel(ui, cut_top(&mut area, height), seat)));
        }
        trays
    }

    fn is_to_move(&self, seat: Seat) -> bool {
        self.position.turn() == seat && self.game.history.game.outcome().is_none()
    }

    fn panel(&self, ui: &mut Ui, rect: Rect, seat: Seat) -> Rect {
        card_at(ui, rect, 0.0, |_| {});
        let painter = ui.painter();
        if self.is_to_move(seat) {
            let colour = seat_colour(seat);
            painter.rect(rect, 12.0, colour.gamma_multiply(0.1), (2.0, colour), StrokeKind::Inside);
            describe::name(ui.ctx(), rect, || format!("{} to move", seat.word()));
        }
        let is_roomy = rect.height() > 96.0;
        let inside = rect.shrink2(if is_roomy { vec2(12.0, 11.0) } else { vec2(9.0, 6.0) });
        let head = inside.with_max_y(inside.top() + if is_roomy { 38.0 } else { 30.0 });
        let foot = inside.with_min_y(head.bottom() + if is_roomy { 8.0 } else { 2.0 });
        let centre = head.left_center() + vec2(head.height() / 2.0, 0.0);
        let is_out = !self.game.history.game.is_playing(seat);
        let face = self.faces[seat.index()].as_ref();
        Brush::new(painter, head.height() * 1.2).token(seat, is_out, face, centre);

        let mut name = head.with_min_x(head.left() + head.height() + 8.0);
        name.max.x -= draw_colour(painter, name, seat) + 6.0;
        for fact in self.facts(seat) {
            let ink = palette(ui.ctx()).faint;
            let drawn =
                painter.text(name.right_center(), Align2::RIGHT_CENTER, &*fact, regular(13.0), ink);
            name.max.x -= drawn.width().max(32.0) + 6.0;
        }
        fitted_name(painter, name, &words::name_in_game(&self.game.history, seat), 16.0);
        let mut tray = foot;
        for badge in self.badges(painter, seat) {
            if let Some(badge) = badge {
                let area = tray.with_min_x(tray.right() - BADGE_WIDTH);
                badge.draw(painter, area);
                describe::name(ui.ctx(), area, || format!("{} {}", seat.word(), badge.name));
            }
            tray.max.x -= BADGE_WIDTH + 6.0;
        }
        show_tray(painter, tray, self.position, seat, self.is_wall_held && self.is_to_move(seat));
        tray
    }

    /// The player's chance to win, and their wins in a series of rematches.
    fn facts(&self, seat: Seat) -> Vec<Text> {
        let history = &self.game.history;
        let mut facts = Vec::new();
        facts.extend(self.chances.map(|chances| words::percent(chances[seat.index()])));
        if let Some(score) = history.score.filter(|_| history.is_rematch) {
            facts.push(text!("panel-wins", wins = score.wins(seat)));
        }
        facts
    }

    /// The places beside the inventory, from the right. One that is empty on another player's turn
    /// is kept, so that the inventory does not change its width with each move.
    fn badges(&self, painter: &Painter, seat: Seat) -> Vec<Option<Badge>> {
        let news = self.state(painter, seat).or_else(|| self.turn_clock(painter, seat));
        let Some(bank) = self.game_clock(painter, seat) else {
            let to_move = Badge::word(text!("panel-to-move"), BRASS, ON_BRASS);
            return vec![news.or(self.is_to_move(seat).then_some(to_move))];
        };
        if news.is_some() || self.game.clock.left().is_some() {
            return vec![Some(bank), news];
        }
        vec![Some(bank)]
    }

    fn state(&self, painter: &Painter, seat: Seat) -> Option<Badge> {
        let (game, palette) = (&self.game.history.game, palette(painter.ctx()));
        if game.position().winner() == Some(seat) {
            return Some(Badge::word(text!("panel-winner"), BRASS, ON_BRASS));
        }
        if game.has_lost_on_time(seat) {
            return Some(Badge::word(text!("panel-no-time"), palette.well, palette.faint));
        }
        if !game.is_playing(seat) {
            return Some(Badge::word(text!("panel-resigned"), palette.well, palette.faint));
        }
        let is_away = self.game.absent.iter().any(|absence| absence.seat == seat);
        is_away.then(|| Badge::word(text!("panel-away"), palette.well, palette.danger))
    }

    fn turn_clock(&self, painter: &Painter, seat: Seat) -> Option<Badge> {
        // A move on its way has not started the next clock yet.
        if !self.is_to_move(seat) || self.game.history.game.position().turn() != seat {
            return None;
        }
        let left = self.game.clock.left()?;
        clock::repaint_when_it_changes(painter.ctx(), self.game, left);
        let palette = palette(painter.ctx());
        Some(match clock::turn_running_out(self.game) {
            Some(_) => Badge::time("turn clock", left, WARNING, Color32::WHITE),
            // Beside a game clock it is the lesser of the two.
            None if self.game.clock.bank(seat).is_some() => {
                Badge { size: 13.0, ..Badge::time("turn clock", left, palette.well, palette.text) }
            }
            None => Badge::time("turn clock", left, BRASS, ON_BRASS),
        })
    }

    fn game_clock(&self, painter: &Painter, seat: Seat) -> Option<Badge> {
        let (left, palette) = (self.game.clock.bank(seat)?, palette(painter.ctx()));
        if self.game.history.game.position().turn() == seat {
            clock::repaint_when_it_changes(painter.ctx(), self.game, left);
        }
        let (fill, ink) = match clock::bank_running_out(self.game, seat) {
            Some(_) => (WARNING, Color32::WHITE),
            None if self.is_to_move(seat) => (BRASS, ON_BRASS),
            None => (palette.well, palette.text),
        };
        Some(Badge::time("game clock", left, fill, ink))
    }
}

/// A player's state or time, beside the inventory.
struct Badge {
    /// For `--describe`.
    name: &'static str,
    text: Text,
    size: f32,
    fill: Color32,
    ink: Color32,
}

impl Badge {
    fn word(text: Text, fill: Color32, ink: Color32) -> Self {
        Self { name: "state", text, size: 13.0, fill, ink }
    }

    fn time(name: &'static str, left: Duration, fill: Color32, ink: Color32) -> Self {
        Self { name, text: Text::verbatim(clock_face(left)), size: 16.0, fill, ink }
    }

    fn draw(&self, painter: &Painter, area: Rect) {
        let pill =
            Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(28.0)));
        painter.rect_filled(pill, 14.0, self.fill);
        let text = fitted_line(painter, &self.text, bold(self.size), self.ink, pill.width() - 4.0);
        painter.galley(pill.center() - text.size() / 2.0, text, self.ink);
    }
}

/// The seat's colour in a word, over the pattern of its goal and route. Gives the width taken.
fn draw_colour(painter: &Painter, area: Rect, seat: Seat) -> f32 {
    const WIDTH: f32 = 38.0;
    let (word, ink) = (words::seat(seat), palette(painter.ctx()).faint);
    let width = one_line(painter, &word, regular(12.0), ink, area.width()).size().x.max(WIDTH);
    let middle = area.right_center() - vec2(width / 2.0, 0.0);
    painter.text(middle + vec2(0.0, 2.0), Align2::CENTER_BOTTOM, &*word, regular(12.0), ink);
    let ends = [-1.0, 1.0].map(|side| middle + vec2(side * (WIDTH / 2.0 - 3.0), 7.0));
    seat_line(painter, seat, &ends, 3.0);
    width
}
