//! Live analysis: its switch, and a row for each of the best moves.

use egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};

use crate::{
    app::{
        Ending, LiveLine, LiveRequest, LiveView,
        study::{StudyAction, StudySession},
    },
    gui::{
        action::{Action, DialogRequest},
        art::Brush,
        parts::move_list::draw_glow,
        platform::describe,
        theme::{bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::Seat,
};

const HEAD: f32 = 26.0;
const LINE: f32 = 22.0;
/// The rows that a sentence takes, in place of the moves.
const SENTENCE_ROWS: u8 = 3;

/// What the app is to analyse.
pub(super) fn request(view: &WindowView, session: &StudySession) -> Option<LiveRequest> {
    let (game, preferences) = (session.study().shown(), view.preferences);
    if !preferences.analysis || session.hides_answer() || game.outcome().is_some() {
        return None;
    }
    let (lines, engine) = (preferences.analysis_lines, preferences.analysis_engine.clone());
    Some(LiveRequest { game: game.clone(), lines, engine })
}

/// What it has found about that. The view may still hold findings about another position.
pub(super) fn live<'a>(view: &WindowView<'a>, session: &StudySession) -> Option<&'a LiveView> {
    let request = request(view, session)?;
    view.app.analysis.live.as_ref().filter(|live| *live.request == request)
}

/// The height that it takes of some room. It stays the same from one position to the next.
pub(super) fn height(view: &WindowView, session: &StudySession, room: f32) -> f32 {
    let preferences = view.preferences;
    let has_failed = live(view, session).is_some_and(|live| live.failure.is_some());
    let rows = if view.app.analysis.is_forbidden || has_failed {
        SENTENCE_ROWS
    } else if preferences.analysis {
        preferences.analysis_lines.clamp(1, 5) + u8::from(preferences.analysis_engine.is_some())
    } else {
        0
    };
    HEAD + LINE * f32::from(rows).min(((room - HEAD) / LINE).floor().max(1.0))
}

pub(super) fn show(
    ui: &mut Ui,
    view: &WindowView,
    session: &StudySession,
    actions: &mut Vec<Action>,
) -> Option<StudyAction> {
    let (area, live) = (ui.available_rect_before_wrap(), live(view, session));
    if view.app.analysis.is_forbidden {
        scroll("no hints").show(ui, |ui| note(ui, &text!("study-no-hints")));
        return None;
    }
    actions.extend(show_head(ui, area.with_max_y(area.top() + HEAD), view, live));
    if !view.preferences.analysis {
        return None;
    }
    let mover = session.study().shown().position().turn();
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if session.hides_answer() {
            note(ui, &text!("analysis-hidden"));
        }
        let live = live?;
        if let Some(error) = &live.failure {
            problem(ui, &words::engine_error(error));
            return None;
        }
        let mut clicked = None;
        for (index, line) in live.lines.iter().enumerate() {
            clicked = show_line(ui, index + 1, line, mover).or(clicked);
        }
        if let Some(name) = &live.name {
            note(ui, &text!("analysis-engine-name", name = name));
        }
        clicked
    };
    within(ui, area.with_min_y(area.top() + HEAD + 2.0).with_max_y(area.bottom() + 2.0), |ui| {
        scroll("analysis").show(ui, rows).inner
    })
}

fn show_head(
    ui: &mut Ui,
    area: Rect,
    view: &WindowView,
    live: Option<&LiveView>,
) -> Option<Action> {
    let (mut is_on, mut action) = (view.preferences.analysis, None);
    let switched = within(ui, area, |ui| {
        if switch(ui, &mut is_on, &text!("analysis")) {
            action = Some(Action::prefer(move |preferences| preferences.analysis = is_on));
        }
        ui.min_rect()
    });
    let corner = area.with_min_x(area.right() - 66.0);
    let settings = button(text!("analysis-settings"), Action::Open(DialogRequest::Analysis));
    let opened = within(ui, corner, |ui| settings.wide(corner.width()).high(24.0).show(ui));
    if let Some(depth) = live.and_then(|live| live.depth) {
        let (ink, room) = (palette(ui.ctx()).faint, corner.left() - switched.right() - 8.0);
        let depth = text!("analysis-depth", depth = depth);
        let depth = one_line(ui.painter(), &depth, regular(12.0), ink, room);
        let at = corner.left_top() + vec2(-5.0 - depth.size().x, 12.0 - depth.size().y / 2.0);
        ui.painter().galley(at, depth, ink);
    }
    opened.or(action)
}

/// Whose figure it is, and the figure.
fn worth(line: &LiveLine, mover: Seat) -> Option<(Seat, Text)> {
    match line.ending {
        Some(Ending::Win { winner, moves: Some(moves) }) => {
            Some((winner, text!("analysis-wins-in", moves = moves)))
        }
        Some(Ending::Win { winner, moves: None }) => Some((winner, text!("analysis-wins"))),
        Some(Ending::Draw) => Some((mover, text!("analysis-draw"))),
        None => Some((mover, words::percent(line.chance?))),
    }
}

/// A click plays the line as far as the move that is clicked, and Enter plays its first move.
fn show_line(ui: &mut Ui, place: usize, line: &LiveLine, mover: Seat) -> Option<StudyAction> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::click());
    describe::name(ui.ctx(), rect, || format!("line {place}"));
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let at = |x| rect.left_center() + vec2(x, 0.0);
    painter.text(at(6.0), Align2::CENTER_CENTER, place, regular(12.0), palette.faint);
    let mut x = 16.0;
    if let Some((seat, worth)) = worth(line, mover) {
        Brush::new(painter, 17.0).token(seat, false, None, at(22.0));
        let worth =
            painter.text(at(32.0), Align2::LEFT_CENTER, &*worth, bold(13.0), palette.accent);
        x = 32.0 + worth.width().max(32.0) + 4.0;
    }
    let mut count = 1;
    for (index, mv) in line.moves.iter().enumerate() {
        let font = if index == 0 { bold(13.0) } else { regular(13.0) };
        let word = painter.layout_no_wrap(mv.to_string(), font, palette.text);
        let cell =
            Rect::from_min_size(rect.min + vec2(x, 1.0), vec2(word.size().x + 6.0, LINE - 2.0));
        if cell.right() > rect.right() {
            break;
        }
        let is_hovered = response.hover_pos().is_some_and(|point| cell.contains(point));
        if is_hovered && !response.has_focus() {
            count = index + 1;
        }
        draw_glow(ui, cell, false, is_hovered);
        painter.galley(cell.center() - word.size() / 2.0, word, palette.text);
        x += cell.width();
    }
    let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
    is_clicked.then(|| StudyAction::PlayLine(line.moves[..count].to_vec()))
}
