//! The card beside the board: what the exercise is, what to do, and what there is to learn.

use egui::{Label, RichText, Ui};

use crate::{
    app::{
        facts::{Effect, Learning},
        learn::{Exercise, LESSONS, Occasion, Pick, Sitting, Stage, Subject},
    },
    gui::{
        theme::{display, palette},
        widgets::*,
        words::{self, Text, text},
    },
    rules::RuleSet,
};

/// `first_rating` is the player's puzzle rating when the exercise began.
pub(super) fn show(ui: &mut Ui, sitting: &Sitting, learning: &Learning, first_rating: i32) {
    let area = with_page_keys(ui, "brief", scroll("brief"));
    area.show(ui, |ui| match sitting.subject() {
        &Subject::Lesson { lesson, step } => show_lesson(ui, &sitting.exercise, lesson, step),
        Subject::Puzzle(pick) => {
            show_puzzle(ui, &sitting.exercise, pick, learning);
            show_rating(ui, learning, first_rating);
        }
    });
}

fn show_title(ui: &mut Ui, title: &Text, exercise: &Exercise) {
    let title = RichText::new(title).font(display(21.0)).color(palette(ui.ctx()).accent);
    ui.add(Label::new(title).wrap());
    match exercise.shown().settings().rules() {
        RuleSet::Classic => note(ui, &text!("exercise-classic")),
        RuleSet::Edge => note(ui, &text!("exercise-edge")),
    }
    ui.separator();
}

fn show_lesson(ui: &mut Ui, exercise: &Exercise, lesson: usize, step: usize) {
    let (topic, steps) = (LESSONS[lesson].topic, LESSONS[lesson].steps.len());
    note(ui, &text!("exercise-place", lesson = lesson + 1, step = step + 1, steps = steps));
    show_title(ui, &words::lesson_title(topic).0, exercise);
    let words = words::lesson_steps(topic);
    let Some([task, tip, takeaway]) = words.get(step) else { return };
    if exercise.is_over() {
        return paragraph(ui, takeaway);
    }
    paragraph(ui, task);
    if exercise.has_missed() {
        ui.add(Label::new(RichText::new(tip).color(palette(ui.ctx()).accent)).wrap());
    }
}

fn show_puzzle(ui: &mut Ui, exercise: &Exercise, pick: &Pick, learning: &Learning) {
    let title = match pick {
        Pick::BuiltIn(_, Occasion::New) => text!("trainer-puzzle"),
        Pick::BuiltIn(_, Occasion::Again) => text!("trainer-again"),
        Pick::BuiltIn(_, Occasion::Daily(_)) => text!("trainer-daily"),
        Pick::Own { .. } => text!("trainer-own"),
    };
    show_title(ui, &title, exercise);
    let seat = exercise.player();
    match (exercise.stage(), pick) {
        (Stage::Refuted(_, reasons), _) if !reasons.is_empty() => {
            for reason in reasons {
                paragraph(ui, &words::reason(reason, seat));
            }
            return;
        }
        (Stage::Solved, Pick::Own { .. }) => paragraph(ui, &text!("trainer-own-solved")),
        (Stage::Revealed, Pick::Own { mistake, .. }) => {
            paragraph(ui, &text!("trainer-own-revealed", best = mistake.best));
        }
        (_, Pick::Own { mistake, .. }) => {
            paragraph(ui, &text!("trainer-own-task", seat = seat, played = mistake.played));
        }
        (Stage::Solved | Stage::Revealed, _) => {
            if let Some(&mv) = exercise.solution().first() {
                let effect = words::effect(Effect::of(exercise.shown().start(), mv));
                paragraph(ui, &text!("reason-played", mv = mv, effect = effect));
            }
            paragraph(ui, &text!("trainer-walks-home"));
        }
        _ => paragraph(ui, &text!("trainer-task", seat = seat)),
    }
    if exercise.is_over() && exercise.has_missed() {
        note(ui, &text!("trainer-comes-back"));
    }
    let Pick::BuiltIn(puzzle, occasion) = pick else { return };
    if matches!(occasion, Occasion::Daily(day) if learning.daily_solved.contains(day)) {
        note(ui, &text!("trainer-daily-done"));
    }
    // The themes are half the answer, so they wait until a try has failed or the puzzle is over.
    if exercise.is_over() || exercise.has_missed() {
        let themes = words::list(puzzle.themes.iter().copied().map(words::theme));
        note(ui, &text!("trainer-themes", themes = themes));
    }
    note(ui, &text!("trainer-difficulty", rating = puzzle.rating));
}

fn show_rating(ui: &mut Ui, learning: &Learning, first_rating: i32) {
    let rating = learning.puzzle_rating.rounded();
    if rating == first_rating {
        return note(ui, &text!("trainer-rating", rating = rating));
    }
    let change = format!("{:+}", rating - first_rating);
    note(ui, &text!("trainer-rating-changed", rating = rating, change = change));
}
