//! The rows of buttons.

use egui::Ui;

use crate::{
    app::study::{Study, StudyAction, StudySession},
    gui::{
        action::Action,
        view::WindowView,
        widgets::*,
        words::{Text, text},
    },
    rules::{NodeId, Position},
};

pub(super) const EDIT_ROW: f32 = 26.0;

pub(super) enum StudyButton {
    Study(StudyAction),
    Window(Action),
    Flip,
    Save,
    CopyRecord,
    Export,
    Picture,
    Back,
    PlayFrom(Box<Position>),
}

pub(super) fn show(
    ui: &mut Ui,
    view: &WindowView,
    session: &StudySession,
    is_saved: bool,
) -> Option<StudyButton> {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let stepped = steps(ui, session.study());
    let contents = session.study().board().to_string();
    let copy_position = Action::Copy { contents, notice: text!("copied-position") };
    let shares = [
        button(text!("copy"), StudyButton::CopyRecord).tooltip(text!("study-copy-tip")),
        button(
            text!("study-position").with_id("copy-position"),
            StudyButton::Window(copy_position),
        )
        .tooltip(text!("study-position-tip")),
        button(text!("export"), StudyButton::Export),
        button(text!("study-picture"), StudyButton::Picture),
    ];
    let shared = button_row(ui, shares);

    let start = session.position_to_play().filter(|_| !view.is_playing());
    let from = start.unwrap_or(session.study().board());
    let mut play = button(text!("play-from-here"), StudyButton::PlayFrom(from.into()));
    if start.is_some() {
        play = play.tooltip(text!("play-from-here-tip", seat = from.turn()));
    }
    let save = if is_saved { text!("study-saved").with_id("save") } else { text!("save") };
    let ways_on = [
        button(text!("back"), StudyButton::Back),
        button(save, StudyButton::Save).tooltip(text!("study-save-tip")),
        play.primary().enabled(start.is_some()),
    ];
    button_row(ui, ways_on).or(shared).or(stepped)
}

fn steps(ui: &mut Ui, study: &Study) -> Option<StudyButton> {
    let step = |label, action| button(label, StudyButton::Study(action));
    let autoplay =
        if study.is_autoplaying() { text!("study-stop") } else { text!("study-autoplay") };
    let buttons = [
        step(text!("study-start"), StudyAction::GoToTurn(0)),
        step(Text::verbatim("←").with_id("study-back"), StudyAction::Back),
        step(Text::verbatim("→").with_id("study-forward"), StudyAction::Forward),
        step(text!("study-end"), StudyAction::End),
        step(autoplay, StudyAction::ToggleAutoplay).tooltip(text!("key-autoplays")),
        button(text!("study-flip"), StudyButton::Flip).tooltip(text!("key-flips")),
    ];
    button_row(ui, buttons)
}

/// The row below the moves.
pub(super) fn edits(ui: &mut Ui, study: &Study) -> Option<StudyAction> {
    let promote = button(text!("study-promote"), StudyAction::Promote);
    let delete = button(text!("study-delete"), StudyAction::Delete);
    let buttons = [
        promote.tooltip(text!("study-promote-tip")).enabled(study.is_in_variation()),
        delete.tooltip(text!("study-delete-tip")).enabled(study.node() != NodeId::START),
        button(text!("undo"), StudyAction::Undo).enabled(study.can_undo()),
        button(text!("redo"), StudyAction::Redo).enabled(study.can_redo()),
    ];
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    button_row(ui, buttons.map(|button| button.high(EDIT_ROW)))
}
