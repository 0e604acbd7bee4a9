//! The explorer: what was played from a position in the library, and how those games ended.

use std::time::{Duration, Instant};

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};

use crate::{
    app::{
        Command, LibraryCommand,
        facts::{Exploration, Tally},
    },
    gui::{
        action::Action,
        art::Brush,
        platform::describe,
        theme::{BRASS, bold, palette, regular, seat_colour},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Move, Position, Seat},
};

const PATIENCE: Duration = Duration::from_millis(250);
const LINE: f32 = 26.0;
const MOVE_COLUMN: f32 = 42.0;
const GAMES_COLUMN: f32 = 54.0;

#[derive(Default)]
pub(in crate::gui) struct Explorer {
    /// The position that this panel last asked the app about.
    asked: Option<Position>,
    asked_at: Option<Instant>,
}

impl Explorer {
    /// Fills the room that is left. Gives the move that was chosen.
    pub(in crate::gui) fn show(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        position: &Position,
        actions: &mut Vec<Action>,
    ) -> Option<Move> {
        let library = &view.app.library;
        if library.is_explorer_forbidden {
            note(ui, &text!("explorer-forbidden"));
            return None;
        }
        let has_another_asked = view.is_settled && library.exploring != Some(*position);
        if self.asked != Some(*position) || has_another_asked {
            self.asked = Some(*position);
            self.asked_at = Some(Instant::now());
            actions.push(Action::send(Command::Library(LibraryCommand::Explore(*position))));
        }
        // The last answer stays for the frame or two that the next takes, or the panel would flicker.
        let is_current = library.exploration.as_ref().is_some_and(|it| it.position == *position);
        let is_late = !is_current && self.asked_at.is_some_and(|time| time.elapsed() > PATIENCE);
        if !is_current && !is_late {
            ui.ctx().request_repaint_after(PATIENCE);
        }
        let Some(found) = library.exploration.as_deref().filter(|_| !is_late) else {
            note(ui, &text!("library-reading"));
            return None;
        };
        if library.unread > 0 {
            note(ui, &text!("library-reading"));
        } else if found.total.games == 0 {
            note(ui, &text!("explorer-none"));
        }
        if found.total.games == 0 {
            return None;
        }
        show_table(ui, found).filter(|_| is_current)
    }
}

fn show_table(ui: &mut Ui, found: &Exploration) -> Option<Move> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let columns = Columns {
        // The scroll bar's room is always kept, so that the headings stay above their columns.
        width: ui.available_width() - ui.spacing().scroll.allocated_width(),
        seats: found.position.seats().collect(),
        has_draws: found.total.draws > 0,
    };
    columns.show_headings(ui);
    let mut chosen = None;
    scroll("explorer").show(ui, |ui| {
        for &(mv, tally) in &found.moves {
            let (rect, response) =
                ui.allocate_exact_size(vec2(columns.width, LINE), Sense::click());
            let (label, warmth) =
                (Text::verbatim(mv.to_string()), 0.14 * f32::from(response.hovered()));
            describe::label(ui.ctx(), rect, &format!("explorer {mv}"), &label);
            ui.painter().rect_filled(
                rect,
                5.0,
                palette(ui.ctx()).well.lerp_to_gamma(BRASS, warmth),
            );
            columns.show_line(ui, rect, &label, tally);
            if finish(response).clicked() {
                chosen = Some(mv);
            }
        }
        let (_, rect) = ui.allocate_space(vec2(columns.width, LINE));
        columns.show_line(ui, rect, &text!("explorer-all"), found.total);
    });
    chosen
}

/// The move, the number of games, and each result's share of the finished ones.
struct Columns {
    width: f32,
    seats: Vec<Seat>,
    has_draws: bool,
}

impl Columns {
    /// The middle of a column of results.
    fn result_x(&self, line: Rect, column: usize) -> f32 {
        let count = self.seats.len() + usize::from(self.has_draws);
        let area = Self::results_area(line);
        area.left() + area.width() * (column as f32 + 0.5) / count as f32
    }

    fn results_area(line: Rect) -> Rect {
        line.with_min_x(line.left() + MOVE_COLUMN + GAMES_COLUMN + 6.0)
            .with_max_x(line.right() - 3.0)
    }

    fn write_move_and_games(ui: &Ui, line: Rect, texts: [(&str, FontId); 2], ink: Color32) {
        let [(mv, move_font), (games, games_font)] = texts;
        let games_end = line.left_center() + vec2(MOVE_COLUMN + GAMES_COLUMN, 0.0);
        ui.painter().text(
            line.left_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            mv,
            move_font,
            ink,
        );
        ui.painter().text(games_end, Align2::RIGHT_CENTER, games, games_font, ink);
    }

    fn show_headings(&self, ui: &mut Ui) {
        let (_, line) = ui.allocate_space(vec2(self.width, 20.0));
        let (font, ink) = (regular(11.0), palette(ui.ctx()).faint);
        let (mv, games) = (text!("explorer-move"), text!("explorer-games"));
        Self::write_move_and_games(ui, line, [(&mv, font.clone()), (&games, font.clone())], ink);
        let centre = |column| pos2(self.result_x(line, column), line.center().y);
        for (column, &seat) in self.seats.iter().enumerate() {
            Brush::new(ui.painter(), 22.0).token(seat, false, None, centre(column));
        }
        if self.has_draws {
            let (place, label) = (centre(self.seats.len()), text!("explorer-drawn"));
            ui.painter().text(place, Align2::CENTER_CENTER, &*label, font, ink);
        }
    }

    fn show_line(&self, ui: &Ui, line: Rect, label: &Text, tally: Tally) {
        let palette = palette(ui.ctx());
        let games = tally.games.to_string();
        Self::write_move_and_games(
            ui,
            line,
            [(label, bold(13.0)), (&games, regular(12.0))],
            palette.text,
        );
        let mut results: Vec<(usize, Color32)> = Vec::new();
        for &seat in &self.seats {
            results.push((tally.wins[seat.index()], seat_colour(seat)));
        }
        if self.has_draws {
            results.push((tally.draws, palette.faint));
        }
        let area = Self::results_area(line);
        if tally.finished() == 0 {
            let label = text!("game-unfinished");
            ui.painter().text(
                area.center(),
                Align2::CENTER_CENTER,
                &*label,
                regular(12.0),
                palette.faint,
            );
            return;
        }
        let font = regular(if results.len() > 3 { 10.0 } else { 12.0 });
        let mut bar = area.with_min_y(area.bottom() - 5.0).with_max_y(area.bottom() - 2.0);
        for (column, (count, colour)) in results.into_iter().enumerate() {
            let share = count as f32 / tally.finished() as f32;
            let place = pos2(self.result_x(line, column), line.center().y - 2.0);
            let percent = words::percent(share);
            ui.painter().text(place, Align2::CENTER_CENTER, &*percent, font.clone(), palette.text);
            let end = bar.left() + share * area.width();
            ui.painter().rect_filled(bar.with_max_x(end), 0.0, colour);
            bar.min.x = end;
        }
    }
}
