//! The study board's keys. Letters are left to the board, where they spell moves.

use egui::{Context, Event, Key, Modifiers};

use super::buttons::StudyButton;
use crate::{
    app::study::StudyAction,
    gui::{
        board::{InteractiveBoard, is_covered},
        parts::move_list::PAGE,
        widgets::is_typing,
    },
};

pub(super) fn take_keys(
    ctx: &Context,
    hand: &InteractiveBoard,
    list_has_focus: bool,
) -> Vec<StudyButton> {
    if is_covered(ctx) || is_typing(ctx) {
        return Vec::new();
    }
    let events = ctx.input(|input| input.events.clone());
    let is_free = (list_has_focus || !ctx.wants_keyboard_input()) && !hand.is_steering();
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if text != " ");
    let is_spelling = !hand.typed().is_empty() || events.iter().any(is_letter);
    let mut pressed = Vec::new();
    for event in &events {
        let Event::Key { key, pressed: true, modifiers, .. } = *event else { continue };
        if modifiers.command {
            pressed.extend(shortcut(key, modifiers));
        } else if is_free && !(is_spelling && matches!(key, Key::Space | Key::Delete)) {
            pressed.extend(steps(key, modifiers).into_iter().map(StudyButton::Study));
        }
    }
    pressed
}

fn shortcut(key: Key, modifiers: Modifiers) -> Option<StudyButton> {
    Some(match key {
        Key::Z if modifiers.shift => StudyButton::Study(StudyAction::Redo),
        Key::Z => StudyButton::Study(StudyAction::Undo),
        Key::Y => StudyButton::Study(StudyAction::Redo),
        Key::F => StudyButton::Flip,
        Key::S => StudyButton::Save,
        _ => return None,
    })
}

fn steps(key: Key, modifiers: Modifiers) -> Vec<StudyAction> {
    match key {
        Key::ArrowUp if modifiers.shift => vec![StudyAction::PreviousVariation],
        Key::ArrowDown if modifiers.shift => vec![StudyAction::NextVariation],
        Key::ArrowLeft | Key::ArrowUp => vec![StudyAction::Back],
        Key::ArrowRight | Key::ArrowDown => vec![StudyAction::Forward],
        Key::PageUp => vec![StudyAction::Back; PAGE],
        Key::PageDown => vec![StudyAction::Forward; PAGE],
        Key::Home => vec![StudyAction::GoToTurn(0)],
        Key::End => vec![StudyAction::End],
        Key::Space => vec![StudyAction::ToggleAutoplay],
        Key::Delete => vec![StudyAction::Delete],
        _ => Vec::new(),
    }
}
