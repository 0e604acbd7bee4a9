//! Each player's shortest route, and the number of steps that it takes.

use egui::{Align2, Painter, Pos2, Vec2};

use super::geometry::{Geometry, Spot, toward};
use crate::{
    gui::{
        art::{TOKEN_RADIUS, seat_line},
        platform::describe,
        theme::{CASING, IVORY, bold, seat_line_colour},
    },
    rules::{Move, Position, Seat, Wall},
};

const BADGE_RADIUS: f32 = 0.24;
/// How far inside the board's edge a line runs along it.
const RIM_WIDTH: f32 = 0.05;

/// The position as it would be with a wall, if that wall is legal.
pub(super) fn with_wall(position: &Position, wall: Wall) -> Option<Position> {
    let mut after = *position;
    after.play(Move::Wall(wall)).is_ok().then_some(after)
}

pub(super) struct RouteMarks<'a> {
    pub(super) painter: &'a Painter,
    pub(super) board: Geometry,
    pub(super) position: &'a Position,
    /// The same, but with any wall that is held.
    pub(super) planned: &'a Position,
}

impl RouteMarks<'_> {
    pub(super) fn draw(&self) {
        let mut badges = Vec::new();
        for seat in self.planned.playing() {
            let spots = route_spots(self.board, self.planned, seat);
            let Some(&last) = spots.last() else { continue };
            let badge = badge_spot(self.board, self.position, seat, last);
            let exit = self.board.across(self.planned.goal(seat), last);
            let line = corners(&spots).chain(way_to_badge(self.board, exit, badge));
            let points: Vec<Pos2> = line.map(|spot| self.board.point(spot)).collect();
            seat_line(self.painter, seat, &points, (0.07 * self.board.pitch).max(3.0));
            badges.push((seat, badge));
        }
        for (seat, spot) in badges {
            self.badge(seat, spot);
        }
    }

    /// A count that the held wall would change is shown light on dark.
    fn badge(&self, seat: Seat, spot: Spot) {
        let Some(steps) = self.planned.distance(seat) else { return };
        let is_changed = self.position.distance(seat) != Some(steps);
        let (fill, ink) = if is_changed { (CASING, IVORY) } else { (IVORY, CASING) };
        let (centre, radius) = (self.board.point(spot), BADGE_RADIUS * self.board.pitch);
        self.painter.circle(centre, radius, fill, (radius / 5.0, seat_line_colour(seat)));
        let font = bold((1.2 * radius).clamp(9.0, 20.0).round());
        self.painter.text(centre, Align2::CENTER_CENTER, steps, font, ink);
        let rect = self.board.square(spot, 2.0 * BADGE_RADIUS);
        describe::name(self.painter.ctx(), rect, || format!("{} needs {steps}", seat.word()));
    }
}

/// A route keeps to a lane of its own, so that shared stretches stay apart.
fn route_spots(board: Geometry, position: &Position, seat: Seat) -> Vec<Spot> {
    let lane = Vec2::splat([-0.08, 0.08, -0.23, 0.23][seat.index()]);
    position.route(seat).iter().map(|&space| board.of_space(space) + lane).collect()
}

/// The ends of a path and where it turns. A pattern runs unbroken between those.
fn corners(path: &[Spot]) -> impl Iterator<Item = Spot> {
    let turns_at = |at: usize| (path[at] - path[at - 1]).dot(path[at + 1] - path[at]) < 0.001;
    let is_corner = move |at: &usize| *at == 0 || *at == path.len() - 1 || turns_at(*at);
    (0..path.len()).filter(is_corner).map(|at| path[at])
}

/// The line goes along the board's rim, and crosses the frame only between two coordinates.
fn way_to_badge(board: Geometry, exit: Spot, badge: Spot) -> [Spot; 3] {
    let rim = Vec2::splat(board.half() - RIM_WIDTH);
    let inward = exit.clamp(-rim, rim) - exit;
    [exit + inward, badge + inward, badge]
}

/// A place on the frame beside a route's end. It is in line with a groove, and so between two
/// coordinates, and clear of any token that is on the frame or may step onto it.
fn badge_spot(board: Geometry, position: &Position, seat: Seat, route_end: Spot) -> Spot {
    let goal = position.goal(seat);
    let (exit, along) = (board.across(goal, route_end), toward(goal).yx().abs());
    let mut taken: Vec<Spot> =
        position.seats().filter_map(|seat| board.of_token(position, seat)).collect();
    if position.distance(seat) == Some(1) && position.check(Move::Out).is_ok() {
        taken.push(exit);
    }
    let is_free =
        |spot: &Spot| taken.iter().all(|&it| (it - *spot).length() > TOKEN_RADIUS + BADGE_RADIUS);
    let grooves = (0..=board.size).map(|line| f32::from(line) - board.half());
    let places = grooves.map(|offset| board.beyond(goal) + along * offset).filter(is_free);
    let distance = |spot: &Spot| (*spot - exit).length();
    places.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(exit)
}

#[test]
fn a_step_count_covers_no_space_no_token_and_no_coordinate() {
    use crate::rules::{Direction, RuleSet, Settings};
    let area = egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(500.0));
    for rules in [RuleSet::Edge, RuleSet::Classic] {
        for size in 6..=12 {
            let settings = Settings::new(rules).with_size(size).unwrap().with_players(4).unwrap();
            let position = Position::start(settings);
            let board = Geometry::fit(area, &position, Direction::South, 1.0);
            for seat in position.seats() {
                let end = *route_spots(board, &position, seat).last().unwrap();
                let badge = badge_spot(board, &position, seat, end);
                assert!(badge.abs().max_elem() - BADGE_RADIUS > board.half());
                let [out, turn, _] =
                    way_to_badge(board, board.across(position.goal(seat), end), badge);
                // Only level and upright lines can be drawn.
                for stretch in [out - end, turn - out, badge - turn] {
                    assert!(stretch.abs().min_elem() < 0.001);
                }
                assert!(board.groove_distances(badge).min_elem() < 0.001);
                for token in position.seats().filter_map(|it| board.of_token(&position, it)) {
                    assert!((token - badge).length() > TOKEN_RADIUS + BADGE_RADIUS);
                }
            }
        }
    }
}
