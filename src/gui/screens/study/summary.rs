//! Each player's walls and chances, above the review's graph.

use egui::{Align2, ProgressBar, Ui, vec2};

use super::{engine, graph};
use crate::{
    app::{
        clock_face,
        study::{StudyAction, StudySession},
    },
    gui::{
        art::Brush,
        board::Faces,
        platform::describe,
        theme::{BRASS, bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::Seat,
};

pub(super) const PLAYER_LINE: f32 = 28.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &WindowView,
    session: &StudySession,
    faces: &Faces,
) -> Option<StudyAction> {
    ui.spacing_mut().item_spacing.y = 0.0;
    show_players(ui, view, session, faces);
    if view.app.analysis.is_forbidden {
        return None;
    }
    ui.add_space(2.0);
    show_review(ui, view, session).map(StudyAction::GoToTurn)
}

fn show_players(ui: &mut Ui, view: &WindowView, session: &StudySession, faces: &Faces) {
    let study = session.study();
    // The review's figures come first, so that they agree with the graph.
    let reviewed = session.review().of_shown(study).map(|judged| judged.chances);
    let chances = reviewed.or_else(|| engine::live(view, session)?.lines.first()?.chances);
    let position = study.shown().position();
    for seat in position.seats() {
        let mut facts = vec![text!("wall-count", walls = position.walls_left(seat))];
        if let Some(chances) = chances {
            facts.push(words::percent(chances[seat.index()]));
        }
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), PLAYER_LINE));
        let (painter, palette) = (ui.painter(), palette(ui.ctx()));
        if let Some(left) = time_left(ui, view, seat) {
            let (end, ink) = (area.right_center(), palette.accent);
            let clock = painter.text(end, Align2::RIGHT_CENTER, &*left, bold(15.0), ink);
            describe::name(ui.ctx(), clock, || format!("{} clock", seat.word()));
            area.max.x = clock.left() - 6.0;
        }
        let (end, facts) = (area.right_center(), Text::facts(&facts));
        let facts = painter.text(end, Align2::RIGHT_CENTER, &*facts, regular(12.0), palette.faint);
        let face = faces[seat.index()].as_ref();
        Brush::new(painter, 24.0).token(seat, false, face, area.left_center() + vec2(9.0, 0.0));
        let room = area.with_min_x(area.left() + 24.0).with_max_x(facts.left() - 6.0);
        fitted_name(painter, room, &words::name_in_record(study.record(), seat), 13.0);
    }
}

/// A seat's clocks in the game at the table, which run on while that is studied.
fn time_left(ui: &Ui, view: &WindowView, seat: Seat) -> Option<Text> {
    let live = view.game().filter(|_| view.is_playing())?;
    let is_to_move = live.history.game.position().turn() == seat;
    let mut clocks = Vec::new();
    for left in live.clock.left().filter(|_| is_to_move).into_iter().chain(live.clock.bank(seat)) {
        if let Some(wait) = live.clock.next_change(left).filter(|_| is_to_move) {
            ui.ctx().request_repaint_after(wait);
        }
        clocks.push(Text::verbatim(clock_face(left)));
    }
    (!clocks.is_empty()).then(|| Text::facts(&clocks))
}

/// Gives the number of turns at which the graph was clicked.
fn show_review(ui: &mut Ui, view: &WindowView, session: &StudySession) -> Option<usize> {
    let (mut area, game) = (ui.available_rect_before_wrap(), session.study().record().game());
    if game.turns().is_empty() {
        note(ui, &text!("study-no-moves"));
        return None;
    }
    let review = view.review(game);
    if !review.is_some_and(|review| review.is_complete) {
        let bar = ProgressBar::new(review.map_or(0.0, |review| review.progress));
        let bar = bar.fill(BRASS).desired_height(4.0);
        area.max.y -= 6.0;
        let below = area.with_min_y(area.bottom() + 2.0).with_max_y(area.bottom() + 6.0);
        let bar = within(ui, below, |ui| ui.add(bar));
        describe::name(ui.ctx(), bar.rect, || "progress".to_owned());
    }
    graph::show(ui, area, game, session.review().judgements(), session.study().main_turns())
}
