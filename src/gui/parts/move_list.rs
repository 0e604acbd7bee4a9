//! The log of a game: its moves with their times, and what else happened.

use std::sync::Arc;

use chrono::{DateTime, Local};
use egui::{Align2, EventFilter, Key, Rect, Sense, Ui, vec2};

use crate::{
    app::{facts::Note, study::round_numbers},
    gui::{
        art::Brush,
        platform::describe,
        theme::{BRASS, bold, palette, regular},
        widgets::*,
        words::{self, text},
    },
    rules::{Game, Turn},
};

pub(in crate::gui) const LINE: f32 = 25.0;
/// The turns that Page Up and Page Down move by.
pub(in crate::gui) const PAGE: usize = 10;

/// The list of a game in play, which follows its last move.
pub(in crate::gui) struct MoveList<'a> {
    pub(in crate::gui) game: &'a Game,
    pub(in crate::gui) times_ms: &'a [u32],
    pub(in crate::gui) notes: &'a [Arc<Note>],
}

#[derive(Clone, Copy)]
enum ListLine<'a> {
    Turn(usize),
    Note(&'a Note),
}

impl<'a> MoveList<'a> {
    pub(in crate::gui) fn of(game: &'a Game) -> Self {
        Self { game, times_ms: &[], notes: &[] }
    }

    /// Gives the number of turns that the keys go to.
    fn take_keys(&self, ui: &Ui) -> Option<usize> {
        let last = self.game.turns().len();
        if !has_list_focus(ui, last > 0) {
            return None;
        }
        let presses = |key| ui.input(|input| input.num_presses(key));
        let back = presses(Key::ArrowUp) + presses(Key::ArrowLeft) + PAGE * presses(Key::PageUp);
        let on = [Key::ArrowDown, Key::ArrowRight, Key::PageDown, Key::End, Key::Enter];
        if presses(Key::Home) > 0 {
            return Some(0);
        }
        (back > 0 || on.into_iter().any(|key| presses(key) > 0))
            .then_some(last.saturating_sub(back))
    }

    fn lines(&self) -> Vec<ListLine<'_>> {
        let notes = placed_notes(self.notes).into_iter();
        let mut lines: Vec<_> = notes.map(|(turns, note)| (turns, ListLine::Note(note))).collect();
        lines.extend((0..self.game.turns().len()).map(|index| (index, ListLine::Turn(index))));
        lines.sort_by_key(|&(turns_before, _)| turns_before);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// Gives the number of turns up to the line that was clicked, or chosen with the keys.
    pub(in crate::gui) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let (lines, rounds, turns) = (self.lines(), round_numbers(self.game), self.game.turns());
        let mut clicked = self.take_keys(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        scroll("moves").stick_to_bottom(true).show_rows(ui, LINE, lines.len(), |ui, rows| {
            for &line in &lines[rows] {
                let size = vec2(ui.available_width(), LINE);
                // Lines take no focus, or Tab would have to pass through all of them.
                let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                match line {
                    ListLine::Note(note) => draw_note(ui, rect, note),
                    ListLine::Turn(index) => {
                        draw_glow(ui, rect, index + 1 == turns.len(), response.hovered());
                        draw_turn(ui, rect, turns[index], self.times_ms.get(index).copied());
                        draw_round(ui, rect, &rounds, index);
                        if response.clicked() {
                            clicked = Some(index + 1);
                        }
                    }
                }
            }
        });
        clicked
    }
}

/// Makes the room that is left one stop for Tab, which keeps the arrow keys while it has the focus.
pub(in crate::gui) fn has_list_focus(ui: &Ui, can_focus: bool) -> bool {
    let (area, id) = (ui.available_rect_before_wrap(), ui.id().with("move list"));
    describe::name(ui.ctx(), area, || "move list".to_owned());
    if !can_focus {
        return false;
    }
    let list = ui.interact(area, id, Sense::focusable_noninteractive());
    if list.gained_focus() {
        ui.ctx().request_discard("the list can lock the arrows only once it has had the focus");
    }
    let arrows =
        EventFilter { vertical_arrows: true, horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    list.has_focus()
}

/// Each note with the number of turns before it. A later undo may have taken back the turns that a
/// note came after.
pub(in crate::gui) fn placed_notes(notes: &[Arc<Note>]) -> Vec<(usize, &Arc<Note>)> {
    let (mut placed, mut standing) = (Vec::new(), usize::MAX);
    for note in notes.iter().rev() {
        standing = standing.min(note.turns);
        placed.push((standing, note));
    }
    placed.reverse();
    placed
}

/// Lights the move that is shown, and more faintly the one under the pointer.
pub(in crate::gui) fn draw_glow(ui: &Ui, rect: Rect, is_current: bool, is_hovered: bool) {
    if is_current || is_hovered {
        let strength = if is_current { 0.22 } else { 0.1 };
        ui.painter().rect_filled(rect, 6.0, BRASS.gamma_multiply(strength));
    }
}

pub(in crate::gui) fn draw_turn(ui: &Ui, rect: Rect, turn: Turn, time_ms: Option<u32>) {
    let (palette, painter) = (palette(ui.ctx()), ui.painter());
    let at = |x| rect.left_center() + vec2(x, 0.0);
    Brush::new(painter, 20.0).token(turn.seat, false, None, at(49.0));
    painter.text(at(64.0), Align2::LEFT_CENTER, turn.mv, bold(14.0), palette.text);
    let (time, ink) = match time_ms {
        _ if turn.timed_out => (text!("timed-out"), palette.danger),
        Some(ms) => (words::duration(ms.into()), palette.faint),
        None => return,
    };
    painter.text(at(rect.width() - 8.0), Align2::RIGHT_CENTER, &*time, regular(12.0), ink);
}

/// Numbers a turn that begins a round.
pub(in crate::gui) fn draw_round(ui: &Ui, line: Rect, rounds: &[usize], index: usize) {
    if index > 0 && rounds[index] == rounds[index - 1] {
        return;
    }
    let (end, ink) = (line.left_center() + vec2(35.0, 0.0), palette(ui.ctx()).faint);
    ui.painter().text(end, Align2::RIGHT_CENTER, format!("{}.", rounds[index]), regular(12.0), ink);
}

pub(in crate::gui) fn draw_note(ui: &Ui, rect: Rect, note: &Note) {
    let time = i64::try_from(note.at_ms).ok().and_then(DateTime::from_timestamp_millis);
    let time = words::time_of_day(time.unwrap_or_default().with_timezone(&Local));
    let (painter, ink, rect) =
        (ui.painter(), palette(ui.ctx()).faint, rect.shrink2(vec2(8.0, 0.0)));
    let text =
        one_line(painter, &words::happening(&note.what), regular(12.0), ink, rect.width() - 42.0);
    painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &*time, regular(12.0), ink);
}

#[test]
fn moves_are_numbered_as_in_the_record() {
    use crate::rules::{Record, RuleSet, Seat, Settings};
    let settings = Settings::new(RuleSet::Edge).with_players(3).unwrap();
    let mut game = Game::new(settings.with_first(Seat::Red).unwrap());
    for word in "pass pass pass resign pass pass pass pass pass".split(' ') {
        game.play(word.parse().unwrap()).unwrap();
    }
    let record = Record::new(game.clone()).to_string();
    let (mut written, mut round) = (Vec::new(), 0);
    for word in record.split("\n\n").nth(1).unwrap().split_whitespace() {
        match word.strip_suffix('.') {
            Some(number) => round = number.parse().unwrap(),
            None => written.push(round),
        }
    }
    assert_eq!(written, [1, 1, 1, 2, 2, 2, 3, 3, 4]);
    assert_eq!(round_numbers(&game), written);
}
