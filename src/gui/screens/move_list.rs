//! The log of a game: its moves with their times, and what else happened.

use std::sync::Arc;

use chrono::{DateTime, Local};
use egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use crate::{
    app::{
        Happening, Note,
        window::{Judgement, Verdict},
    },
    gui::{
        art::Brush,
        theme::{BRASS, bold, hex, palette, regular},
        widgets::*,
    },
    rules::Turn,
};

const LINE: f32 = 25.0;

#[derive(Default)]
pub(super) struct MoveList<'a> {
    pub(super) turns: &'a [Turn],
    pub(super) times_ms: &'a [u32],
    pub(super) notes: &'a [Arc<Note>],
    pub(super) judgements: &'a [Judgement],
    /// The number of turns after which the board is shown. Without it, the list follows the game.
    pub(super) shown: Option<usize>,
    /// Whether to scroll to that turn.
    pub(super) reveals: bool,
}

#[derive(Clone, Copy)]
enum Line<'a> {
    Turn(usize),
    Note(&'a Note),
}

/// The sign and the colour of a move that was not good.
pub(super) fn fault(verdict: Verdict) -> Option<(&'static str, Color32)> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(("?!", hex(0xe3b52e))),
        Verdict::Mistake => Some(("?", hex(0xf08a30))),
        Verdict::Blunder => Some(("??", hex(0xf2584a))),
    }
}

pub(super) fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl MoveList<'_> {
    fn lines(&self) -> Vec<Line<'_>> {
        // A later undo may have taken back the turns that a note came after.
        let notes = self.notes.iter().rev().scan(usize::MAX, |standing, note| {
            *standing = note.turns.min(*standing);
            Some((*standing, Line::Note(note)))
        });
        let notes = notes.collect::<Vec<_>>().into_iter().rev();
        let turns = (0..self.turns.len()).map(|index| (index, Line::Turn(index)));
        let mut lines: Vec<_> = notes.chain(turns).collect();
        lines.sort_by_key(|&(turns_before, _)| turns_before);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// Gives the number of turns up to the line that was clicked.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let lines = self.lines();
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = scroll("moves").stick_to_bottom(self.shown.is_none());
        if self.reveals {
            let is_shown =
                |line: &Line| matches!(line, Line::Turn(at) if Some(at + 1) == self.shown);
            let middle = (lines.iter().position(is_shown).unwrap_or(0) as f32 + 0.5) * LINE;
            let end = lines.len() as f32 * LINE - ui.available_height();
            let offset = (middle - ui.available_height() / 2.0).min(end).max(0.0);
            area = area.vertical_scroll_offset(offset);
        }
        let mut clicked = None;
        area.show_rows(ui, LINE, lines.len(), |ui, rows| {
            for &line in &lines[rows] {
                let size = vec2(ui.available_width(), LINE);
                // Lines take no focus, or Tab would have to pass through all of them.
                let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                match line {
                    Line::Note(note) => draw_note(ui, rect, note),
                    Line::Turn(index) => {
                        self.draw_turn(ui, rect, index, response.hovered());
                        clicked = clicked.or(response.clicked().then_some(index + 1));
                    }
                }
            }
        });
        clicked
    }

    fn draw_turn(&self, ui: &Ui, rect: Rect, index: usize, is_hovered: bool) {
        let (palette, painter, turn) = (palette(ui.ctx()), ui.painter(), self.turns[index]);
        let is_current = self.shown.unwrap_or(self.turns.len()) == index + 1;
        if is_current || is_hovered {
            painter.rect_filled(
                rect,
                6.0,
                BRASS.gamma_multiply(if is_current { 0.22 } else { 0.1 }),
            );
        }
        let at = |x| rect.left_center() + vec2(x, 0.0);
        painter.text(at(33.0), Align2::RIGHT_CENTER, index + 1, regular(12.0), palette.faint);
        Brush::new(painter, 20.0).token(turn.seat, false, None, at(49.0));
        painter.text(at(64.0), Align2::LEFT_CENTER, turn.mv, bold(14.0), palette.text);
        if let Some((sign, colour)) = self.judgements.get(index).and_then(|j| fault(j.verdict)) {
            let badge = Rect::from_center_size(at(128.0), vec2(26.0, 17.0));
            painter.rect_filled(badge, 8.0, colour);
            painter.text(badge.center(), Align2::CENTER_CENTER, sign, bold(12.0), Color32::BLACK);
        }
        let (time, ink) = match self.times_ms.get(index) {
            _ if turn.timed_out => ("timed out".to_owned(), palette.danger),
            Some(&ms) if ms < 60_000 => (format!("{:.1} s", ms as f32 / 1e3), palette.faint),
            Some(&ms) => (minutes((ms / 1000).into()), palette.faint),
            None => return,
        };
        painter.text(at(rect.width() - 8.0), Align2::RIGHT_CENTER, time, regular(12.0), ink);
    }
}

fn draw_note(ui: &Ui, rect: Rect, note: &Note) {
    let what = match &note.what {
        Happening::Started => "The game began".to_owned(),
        Happening::Resigned(seat) => format!("{seat} resigned"),
        Happening::Undone(turns) => format!("{} taken back", counted(*turns, "turn")),
        Happening::Seated(seat, name) => format!("{seat} is now {name}"),
        Happening::Resumed => "The game was resumed".to_owned(),
    };
    let time = i64::try_from(note.at_ms).ok().and_then(DateTime::from_timestamp_millis);
    let time = time.unwrap_or_default().with_timezone(&Local).format("%H:%M");
    let (painter, ink, rect) =
        (ui.painter(), palette(ui.ctx()).faint, rect.shrink2(vec2(8.0, 0.0)));
    let text = one_line(painter, &what, regular(12.0), ink, rect.width() - 42.0);
    painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, time, regular(12.0), ink);
}
