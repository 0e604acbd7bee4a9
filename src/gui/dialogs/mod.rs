//! Dialogs that can stand in front of any screen.

mod options;
mod rules;
mod saves;

use egui::{Context, TextEdit, Ui};

pub(super) use options::picture_buttons;
pub(super) use saves::Saves;

use super::{
    files::Source,
    platform::{self, describe},
    screens::Study,
    shell::Shell,
    widgets::*,
};
use crate::{
    app::{Save, Table},
    rules::{Notation, Record, RuleSet, Seat},
};

pub(super) enum Offer {
    Resume(Box<Save>),
    Reopen(Source, Notation),
}

/// `quits` says whether leaving the game also closes the window.
pub(super) enum Dialog {
    Rules(RuleSet),
    Options,
    Saves(Saves),
    Paste(String, Notation),
    /// A choice among the games of one text.
    Records(Vec<Record>),
    Question {
        title: &'static str,
        text: String,
        offer: Option<(String, Offer)>,
    },
    Leave {
        quits: bool,
    },
    Saving {
        quits: bool,
    },
    SaveFailed {
        why: String,
        quits: Option<bool>,
    },
}

/// Opens How to Play at the rule set in use.
pub(super) fn open_rules(shell: &mut Shell) {
    let table = shell.view.table.as_ref();
    let played = table.and_then(Table::playing).map(|game| game.history.game.settings());
    let planned = table.and_then(|table| Some(table.lobby.as_ref()?.plan.settings));
    let rules = played.or(planned).unwrap_or(shell.preferences.settings).rules();
    if !matches!(shell.dialogs.last(), Some(Dialog::Rules(_))) {
        shell.dialogs.push(Dialog::Rules(rules));
    }
}

/// The two buttons that every screen has.
pub(super) fn toolbar(ui: &mut Ui, shell: &mut Shell) {
    match button_row(ui, [button("How to Play"), button("Options")]) {
        Some(0) => open_rules(shell),
        Some(_) => shell.dialogs.push(Dialog::Options),
        None => {}
    }
}

/// Shows the dialog in front. Those behind it come back when it closes.
pub(super) fn show(ctx: &Context, shell: &mut Shell) {
    let Some(mut dialog) = shell.dialogs.pop() else { return };
    let place = shell.dialogs.len();
    let stays = match &mut dialog {
        Dialog::Rules(rule_set) => rules::show(ctx, rule_set),
        Dialog::Options => options::show(ctx, shell),
        Dialog::Saves(saves) => saves.show(ctx, shell),
        Dialog::Paste(text, notation) => paste(ctx, shell, text, notation),
        Dialog::Records(records) => choose_record(ctx, shell, records),
        Dialog::Question { title, text, offer } => question(ctx, shell, (title, text), offer),
        Dialog::Leave { quits } => leave(ctx, shell, *quits),
        Dialog::Saving { .. } => ask(ctx, ("Saving…", ""), &["Cancel"], Some(0)).is_none(),
        Dialog::SaveFailed { why, quits } => save_failed(ctx, shell, why, *quits),
    };
    if stays {
        shell.dialogs.insert(place.min(shell.dialogs.len()), dialog);
    }
}

fn question(
    ctx: &Context,
    shell: &mut Shell,
    words: (&str, &str),
    offer: &mut Option<(String, Offer)>,
) -> bool {
    let answers = offer.as_ref().map_or(vec!["OK"], |(label, _)| vec![label, "Cancel"]);
    let Some(answer) = ask(ctx, words, &answers, Some(1)) else { return true };
    match offer.take().filter(|_| answer == 0) {
        Some((_, Offer::Resume(save))) => shell.resume(*save),
        Some((_, Offer::Reopen(source, notation))) => shell.open(source, notation),
        None => {}
    }
    false
}

fn leave(ctx: &Context, shell: &mut Shell, quits: bool) -> bool {
    let title = if quits { "Close Quoridor?" } else { "End this game?" };
    let text = "The game is not finished. Save it, and you can take it up again from Continue.";
    let answer = ask(ctx, (title, text), &["Save and Exit", "Exit", "Cancel"], Some(2));
    match answer {
        Some(0) => shell.save(None, Some(quits)),
        Some(1) => shell.leave(quits),
        _ => {}
    }
    answer.is_none()
}

fn save_failed(ctx: &Context, shell: &mut Shell, why: &str, quits: Option<bool>) -> bool {
    let answer = ask(ctx, ("The game was not saved", why), &["Save Elsewhere…", "Cancel"], Some(1));
    if answer == Some(0) {
        shell.save_elsewhere(quits);
    }
    answer.is_none()
}

fn paste(ctx: &Context, shell: &mut Shell, text: &mut String, notation: &mut Notation) -> bool {
    /// Laying out more than this in a text box would stall the window.
    const LONGEST_SHOWN: usize = 60_000;
    let (answer, escaped) = dialog(ctx, "paste", 520.0, |ui| {
        title(ui, "Paste a Record");
        note(ui, "Moves alone, such as 1. e2 e8 2. e3h, are read as a Classic game for two.");
        scroll("text").max_height(200.0).show(ui, |ui| {
            let field = TextEdit::multiline(text).desired_rows(10).margin(8);
            let field = ui.add(field.char_limit(LONGEST_SHOWN).desired_width(f32::INFINITY));
            describe::name(ctx, field.rect, || "record box".to_owned());
            if ctx.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        });
        let notations = [
            (Notation::Standard, "Standard"),
            (Notation::Oqf, "OQF"),
            (Notation::Glendenning, "Glendenning"),
        ];
        field(ui, "Notation", |ui| segments(ui, notation, &notations));
        let is_cut = text.chars().count() >= LONGEST_SHOWN;
        if is_cut {
            problem(ui, "The text is too long for this box. Open the Clipboard reads all of it");
        }
        let open = button("Open").primary(true).enabled(!is_cut && !text.trim().is_empty());
        button_row(ui, [open, button("Open the Clipboard"), button("Cancel")])
    });
    match answer {
        Some(0) => shell.open(Source::Text(text.clone()), *notation),
        Some(1) => shell.open(Source::Text(platform::clipboard().unwrap_or_default()), *notation),
        _ => {}
    }
    !escaped && answer != Some(2)
}

fn choose_record(ctx: &Context, shell: &mut Shell, records: &[Record]) -> bool {
    let mut chosen = None;
    let (cancelled, escaped) = dialog(ctx, "records", 520.0, |ui| {
        title(ui, "Choose a Game");
        scroll("records").max_height(320.0).show_rows(ui, ROW, records.len(), |ui, rows| {
            for (number, record) in (rows.start + 1..).zip(&records[rows]) {
                let name = |seat: Seat| record.name(seat).map_or(seat.to_string(), str::to_owned);
                let names: Vec<String> = record.game().settings().seats().map(name).collect();
                let turns = record.game().turns().len();
                let winner = record.game().outcome().and_then(|outcome| outcome.winner());
                let result = winner.map_or(String::new(), |seat| format!(", {seat} won"));
                let label = format!("{number}. {}, {turns} turns{result}", names.join(" v "));
                if button(&label).wide(ui.available_width()).clicked(ui) {
                    chosen = Some(record);
                }
            }
        });
        button("Cancel").clicked(ui)
    });
    if let Some(record) = chosen {
        shell.study(Study::of_record(record));
    }
    chosen.is_none() && !cancelled && !escaped
}
