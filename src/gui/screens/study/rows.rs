//! Breaks a record's outline into rows that fit the list's width.

use std::sync::Arc;

use egui::Ui;

use crate::{
    app::{
        History,
        facts::Note,
        study::{Paragraph, Piece, outline},
    },
    gui::{
        parts::move_list::{LINE, placed_notes},
        theme::{bold, regular},
    },
    rules::{NodeId, Record},
};

const ASIDE_LINE: f32 = 20.0;
pub(super) const INDENT: f32 = 9.0;
/// Deeper variations are indented no further, so that their moves still have room.
const DEEPEST_INDENT: usize = 8;
/// The room on either side of a piece of text.
pub(super) const PADDING: f32 = 3.0;

pub(super) struct Row {
    pub(super) top: f32,
    pub(super) height: f32,
    pub(super) contents: RowContents,
}

pub(super) enum RowContents {
    /// `time_ms` is known while the main line is still the game that was played.
    Turn {
        index: usize,
        node: NodeId,
        time_ms: Option<u32>,
    },
    Note(Arc<Note>),
    Aside {
        depth: usize,
        chips: Vec<Chip>,
    },
}

/// A move, or as much of a comment as is in one row.
pub(super) struct Chip {
    pub(super) node: NodeId,
    pub(super) text: String,
    pub(super) is_move: bool,
    pub(super) left: f32,
    pub(super) width: f32,
}

impl Chip {
    pub(super) fn font(is_move: bool) -> egui::FontId {
        if is_move { bold(13.0) } else { regular(13.0) }
    }
}

impl Row {
    pub(super) fn has_move(&self, wanted: NodeId) -> bool {
        match &self.contents {
            RowContents::Turn { node, .. } => *node == wanted,
            RowContents::Note(_) => false,
            RowContents::Aside { chips, .. } => {
                chips.iter().any(|it| it.is_move && it.node == wanted)
            }
        }
    }
}

pub(super) fn lay_out(ui: &Ui, width: f32, record: &Record, history: Option<&History>) -> Vec<Row> {
    let played = history.map_or(&[][..], |history| history.game.turns());
    let pairs = played.iter().zip(record.game().turns());
    let shared = pairs.take_while(|(played, listed)| played.mv == listed.mv).count();
    let notes = placed_notes(history.map_or(&[], |history| &history.notes));
    let mut notes = notes.into_iter().filter(|&(turns, _)| turns <= shared).peekable();
    let mut rows = Rows { ui, width, rows: Vec::new() };
    for paragraph in outline(record) {
        match paragraph {
            Paragraph::Turn { index, node } => {
                while let Some((_, note)) = notes.next_if(|&(turns, _)| turns <= index) {
                    rows.add(LINE, RowContents::Note(note.clone()));
                }
                let times = history.filter(|_| index < shared).map(|it| &it.turn_times_ms);
                let time_ms = times.and_then(|times| times.get(index).copied());
                rows.add(LINE, RowContents::Turn { index, node, time_ms });
            }
            Paragraph::Aside { depth, pieces } => rows.add_aside(depth.min(DEEPEST_INDENT), pieces),
        }
    }
    for (_, note) in notes {
        rows.add(LINE, RowContents::Note(note.clone()));
    }
    rows.rows
}

struct Rows<'a> {
    ui: &'a Ui,
    width: f32,
    rows: Vec<Row>,
}

impl Rows<'_> {
    fn add(&mut self, height: f32, contents: RowContents) {
        let top = self.rows.last().map_or(0.0, |row| row.top + row.height);
        self.rows.push(Row { top, height, contents });
    }

    fn measure(&self, text: &str, is_move: bool) -> f32 {
        let font = Chip::font(is_move);
        let letters = |fonts: &egui::text::Fonts| {
            text.chars().map(|c| fonts.glyph_width(&font, c).ceil()).sum::<f32>()
        };
        self.ui.fonts(letters) + 2.0 * PADDING
    }

    fn add_aside(&mut self, depth: usize, pieces: Vec<Piece>) {
        let margin = INDENT * depth as f32 + PADDING;
        let mut chips: Vec<Chip> = Vec::new();
        for (node, word, is_move) in
            pieces.iter().flat_map(|piece| self.words(piece, margin)).collect::<Vec<_>>()
        {
            if let Some(last) =
                chips.last_mut().filter(|it| !is_move && !it.is_move && it.node == node)
            {
                let longer = format!("{} {word}", last.text);
                let width = self.measure(&longer, false);
                if last.left + width <= self.width {
                    (last.text, last.width) = (longer, width);
                    continue;
                }
            }
            let width = self.measure(&word, is_move);
            let mut left = chips.last().map_or(margin, |last| last.left + last.width);
            if left + width > self.width && !chips.is_empty() {
                self.add(
                    ASIDE_LINE,
                    RowContents::Aside { depth, chips: std::mem::take(&mut chips) },
                );
                left = margin;
            }
            chips.push(Chip { node, text: word, is_move, left, width });
        }
        self.add(ASIDE_LINE, RowContents::Aside { depth, chips });
    }

    /// What must stay in one row, with whether it is a move. A word too long for any is cut.
    fn words(&self, piece: &Piece, margin: f32) -> Vec<(NodeId, String, bool)> {
        let (node, text) = match piece {
            Piece::Move { node, label } => return vec![(*node, label.clone(), true)],
            Piece::Comment { node, text } => (*node, text),
        };
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let mut part = String::new();
            for letter in word.chars() {
                let longer = format!("{part}{letter}");
                if margin + self.measure(&longer, false) > self.width {
                    words.push((node, std::mem::take(&mut part), false));
                }
                part.push(letter);
            }
            words.push((node, part, false));
        }
        words
    }
}
