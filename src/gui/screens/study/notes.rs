//! The Notes tab: the mark, the comment and the drawings of the move that is shown.

use egui::{TextEdit, Ui};

use crate::{
    app::study::{Drawing, Study, StudyAction},
    gui::{
        platform::describe,
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Ink, Mark, NodeId},
};

const LONGEST_COMMENT: usize = 10_000;

pub(super) struct Notes {
    /// The comment as it is typed. The record trims its blanks, which would undo each space.
    comment: String,
    /// The node that `comment` belongs to, and the study's comment there when it was last seen.
    known: Option<(NodeId, String)>,
    was_typed: bool,
    ink: Ink,
    /// The spaces of a drawing, as they are typed.
    spaces: String,
    is_misspelt: bool,
}

impl Default for Notes {
    fn default() -> Self {
        let (comment, spaces) = (String::new(), String::new());
        Self { comment, known: None, was_typed: false, ink: Ink::Green, spaces, is_misspelt: false }
    }
}

impl Notes {
    pub(super) fn show(&mut self, ui: &mut Ui, study: &Study) -> Vec<StudyAction> {
        let mut actions = Vec::new();
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 6.0);
        scroll("notes").show(ui, |ui| {
            actions.extend(show_marks(ui, study));
            actions.extend(self.show_comment(ui, study));
            actions.extend(self.show_drawings(ui, study));
        });
        actions
    }

    fn show_comment(&mut self, ui: &mut Ui, study: &Study) -> Option<StudyAction> {
        let present = (study.node(), study.annotation().comment);
        let is_same_move = self.known.as_ref().is_some_and(|(node, _)| *node == study.node());
        if self.known.as_ref() != Some(&present) && !(self.was_typed && is_same_move) {
            self.comment.clone_from(&present.1);
        }
        self.known = Some(present);
        // With an id for each move, the box's own undo cannot bring in another move's comment.
        let typing = TextEdit::multiline(&mut self.comment).id_salt(study.node()).desired_rows(2);
        let typing = typing.hint_text(&*text!("notes-comment-hint")).char_limit(LONGEST_COMMENT);
        let typing = ui.add(typing.margin(6).desired_width(f32::INFINITY));
        describe::name(ui.ctx(), typing.rect, || "comment box".to_owned());
        if typing.gained_focus() {
            typing.scroll_to_me(None);
        }
        self.was_typed = typing.changed();
        typing.changed().then(|| StudyAction::Comment(self.comment.clone()))
    }

    fn show_drawings(&mut self, ui: &mut Ui, study: &Study) -> Option<StudyAction> {
        let inks = [Ink::Green, Ink::Red, Ink::Yellow, Ink::Blue].map(|ink| (ink, words::ink(ink)));
        segments(ui, &mut self.ink, &inks);
        let spaces = text_box(&mut self.spaces, Some(text!("notes-spaces-hint"))).char_limit(12);
        let mut action = None;
        if box_and_button(ui, "drawing", spaces, text!("notes-draw")) {
            action = Drawing::read(self.ink, &self.spaces).map(StudyAction::ToggleDrawing);
            self.is_misspelt = action.is_none();
            if action.is_some() {
                self.spaces.clear();
            }
        }
        if self.is_misspelt {
            problem(ui, &text!("notes-misspelt"));
        }
        let clear = button(text!("notes-clear"), StudyAction::ClearDrawings).high(26.0);
        let cleared = button_row(ui, [clear.enabled(!study.drawings().is_empty())]);
        note(ui, &text!("notes-drawing-help"));
        action.or(cleared)
    }
}

fn show_marks(ui: &mut Ui, study: &Study) -> Option<StudyAction> {
    let marks = [
        (Mark::BRILLIANT, text!("mark-brilliant")),
        (Mark::GOOD, text!("mark-good")),
        (Mark::INTERESTING, text!("mark-interesting")),
        (Mark::DUBIOUS, text!("mark-dubious")),
        (Mark::MISTAKE, text!("mark-mistake")),
        (Mark::BLUNDER, text!("mark-blunder")),
    ];
    let given = study.annotation().marks;
    let buttons = marks.map(|(mark, meaning)| {
        let label = Text::verbatim(mark.symbol().unwrap_or_default()).with_id(meaning.id());
        let toggle = button(label, StudyAction::ToggleMark(mark)).tooltip(meaning).high(26.0);
        let toggle = toggle.enabled(study.node() != NodeId::START);
        if given.contains(&mark) { toggle.primary() } else { toggle }
    });
    button_row(ui, buttons)
}
