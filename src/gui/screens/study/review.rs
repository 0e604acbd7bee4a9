//! The Review tab: why the move that is shown is a fault, and how each player did.

use egui::{Align, Label, RichText, Sense, Ui};

use crate::{
    app::{
        facts::{Judgement, SeatSummary},
        study::{Quiz, StudyAction, StudySession, round_numbers},
    },
    gui::{
        theme::bold,
        view::WindowView,
        widgets::*,
        words::{self, text},
    },
    rules::Seat,
};

const SMALL_ROW: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, view: &WindowView, session: &StudySession) -> Option<StudyAction> {
    if view.app.analysis.is_forbidden {
        note(ui, &text!("study-no-hints"));
        return None;
    }
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 6.0);
    let mut pressed = match session.quiz() {
        Some(quiz) => quiz_buttons(ui, session, quiz),
        None => mistake_buttons(ui, session),
    };
    scroll("review").show(ui, |ui| {
        if let Some(fault) = session.shown_fault() {
            pressed = show_reasons(ui, session, fault).or(pressed.take());
            ui.separator();
        }
        for seat in session.study().shown().settings().seats() {
            pressed = show_summary(ui, session, seat).or(pressed.take());
        }
    });
    pressed
}

fn mistake_buttons(ui: &mut Ui, session: &StudySession) -> Option<StudyAction> {
    let has_mistakes = session.review().mistakes().next().is_some();
    let buttons = [
        button(text!("next-mistake"), StudyAction::NextMistake),
        button(text!("find-better-move"), StudyAction::StartQuiz),
    ];
    let or_disabled = |it: Button<_>| {
        if has_mistakes { it } else { it.disabled_because(text!("review-no-mistakes")) }
    };
    button_row(ui, buttons.map(or_disabled))
}

fn quiz_buttons(ui: &mut Ui, session: &StudySession, quiz: &Quiz) -> Option<StudyAction> {
    let onward = if quiz.hides_answer() {
        button(text!("quiz-reveal"), StudyAction::RevealAnswer)
    } else if session.next_quiz().is_some() {
        button(text!("quiz-next"), StudyAction::NextQuiz).primary()
    } else {
        button(text!("quiz-next"), StudyAction::NextQuiz).disabled_because(text!("quiz-no-more"))
    };
    button_row(ui, [onward, button(text!("done"), StudyAction::StopQuiz)])
}

fn show_reasons(ui: &mut Ui, session: &StudySession, fault: &Judgement) -> Option<StudyAction> {
    let refutation = button(text!("review-refutation"), StudyAction::ShowRefutation);
    let better = button(text!("review-better-line"), StudyAction::ShowBetterLine);
    let lines = [
        refutation.tooltip(text!("review-refutation-tip")).enabled(!fault.refutation.is_empty()),
        better.tooltip(text!("review-better-line-tip")),
    ];
    let pressed = button_row(ui, lines.map(|button| button.high(SMALL_ROW)));
    let reasons = session.review().reasons(session.study());
    let sentences =
        Vec::from_iter(reasons.iter().map(|it| words::reason(it, fault.seat).to_string()));
    let label = Label::new(RichText::new(sentences.join(" ")).size(13.0)).wrap();
    // The page keys step through the game here, so Tab is the way to the end of a long text.
    let label = ui.add(label.selectable(false).sense(Sense::focusable_noninteractive()));
    if label.gained_focus() {
        label.scroll_to_me(Some(Align::BOTTOM));
    }
    pressed
}

fn show_summary(ui: &mut Ui, session: &StudySession, seat: Seat) -> Option<StudyAction> {
    let (record, judgements) = (session.study().record(), session.review().judgements());
    // The first few moves of nearly any game are perfect.
    if judgements.len() < record.game().turns().len() {
        return None;
    }
    let SeatSummary { accuracy, inaccuracies, mistakes, blunders, turning_point } =
        SeatSummary::of(seat, judgements);
    let accuracy = text!("review-accuracy", seat = seat, accuracy = words::percent(accuracy?));
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        token(ui, seat, None, 16.0);
        ui.label(RichText::new(&accuracy).font(bold(13.0)));
    });
    note(
        ui,
        &text!(
            "review-faults",
            inaccuracies = inaccuracies,
            mistakes = mistakes,
            blunders = blunders
        ),
    );
    let turn = turning_point?;
    let (round, mv) = (round_numbers(record.game())[turn], judgements[turn].played);
    let label = text!("review-turning-point", round = round, mv = mv);
    let go =
        button(label, StudyAction::GoToTurn(turn + 1)).id(format!("{} turning point", seat.word()));
    button_row(ui, [go.high(SMALL_ROW)])
}
