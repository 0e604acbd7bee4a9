//! The rating after each rated game, as a line.

use egui::{Align2, Pos2, Rect, Ui, pos2, remap, vec2};

use crate::{
    app::facts::Day,
    gui::{
        platform::describe,
        theme::{palette, regular},
        words,
    },
};

/// With more games than this, their dots would run together.
const MOST_DOTS: usize = 60;

/// The ratings at which lines are ruled: a few round ones, from below the lowest to above the highest.
fn ruled_ratings(lowest: i32, highest: i32) -> Vec<i32> {
    let is_wide_enough = |step: &i32| (highest - lowest) / step < 4;
    let step = [50, 100, 200, 500].into_iter().find(is_wide_enough).unwrap_or(1_000);
    (lowest / step..=highest / step + 1).map(|count| count * step).collect()
}

pub(super) fn show(ui: &Ui, area: Rect, ratings: &[(Day, i32)]) {
    let (Some(&(first_day, _)), Some(&(last_day, _))) = (ratings.first(), ratings.last()) else {
        return;
    };
    describe::name(ui.ctx(), area, || format!("rating graph of {}", ratings.len()));
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    painter.rect_filled(area, 8.0, palette.well);
    let plot = Rect::from_min_max(area.min + vec2(48.0, 14.0), area.max - vec2(16.0, 32.0));
    let values = || ratings.iter().map(|&(_, rating)| rating);
    let ruled = ruled_ratings(values().min().unwrap_or(0), values().max().unwrap_or(0));
    let span = ruled[0] as f32..=ruled[ruled.len() - 1] as f32;
    let height_of = |rating: i32| remap(rating as f32, span.clone(), plot.bottom()..=plot.top());
    for &rating in &ruled {
        painter.hline(plot.x_range(), height_of(rating), (1.0, palette.line));
        let end = pos2(plot.left() - 8.0, height_of(rating));
        painter.text(end, Align2::RIGHT_CENTER, rating, regular(12.0), palette.faint);
    }

    // Games stand at equal distances, since many are played in one evening.
    let mut points: Vec<Pos2> = Vec::new();
    for (place, rating) in values().enumerate() {
        let share = (place as f32 + 0.5) / ratings.len() as f32;
        points.push(pos2(plot.left() + share * plot.width(), height_of(rating)));
    }
    if points.len() <= MOST_DOTS {
        for &point in &points {
            painter.circle_filled(point, 3.5, palette.accent);
        }
    }
    painter.line(points, (2.0, palette.accent));

    let label = |x, anchor, day: Day| {
        let place = pos2(x, area.bottom() - 6.0);
        painter.text(place, anchor, &*words::date(day), regular(12.0), palette.faint);
    };
    label(plot.left(), Align2::LEFT_BOTTOM, first_day);
    if last_day != first_day {
        label(plot.right(), Align2::RIGHT_BOTTOM, last_day);
    }
}

#[test]
fn a_few_ruled_lines_enclose_the_ratings() {
    assert_eq!(ruled_ratings(612, 612), [600, 650]);
    assert_eq!(ruled_ratings(430, 1_010), [400, 600, 800, 1_000, 1_200]);
    assert_eq!(ruled_ratings(0, 4_000).len(), 6);
}
