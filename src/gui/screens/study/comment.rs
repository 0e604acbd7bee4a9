//! What the help box says of the board that is being studied.

use egui::Rect;

use super::engine;
use crate::{
    app::{
        facts::{Reason, Verdict},
        study::{Quiz, QuizStage, Study, StudySession, round_numbers},
    },
    gui::{
        parts::help_box::Help,
        view::WindowView,
        words::{self, Text, text},
    },
    rules::Move,
};

/// A box this wide is a strip below the board, and the Review tab may then be out of sight.
const STRIP_WIDTH: f32 = 400.0;

pub(super) fn on(view: &WindowView, session: &StudySession, area: Rect) -> Help {
    let study = session.study();
    if let Some(quiz) = session.quiz() {
        return on_quiz(quiz);
    }
    if let Some(fault) = session.shown_fault()
        && let Some(mut criticism) = words::criticism(fault)
    {
        if area.width() > STRIP_WIDTH
            && let Some(reason) = session.review().reasons(study).first()
        {
            let reason = match *reason {
                Reason::AllowsWall { wall, steps, .. } => {
                    text!("reason-allows-wall-briefly", wall = wall, steps = steps)
                }
                _ => words::reason(reason, fault.seat),
            };
            criticism = text!("review-with-reason", criticism = criticism, reason = reason);
        }
        return Help::warning(title(study), criticism);
    }
    let name = |seat| words::name_in_record(study.record(), seat);
    let mover = name(study.shown().position().turn());
    let best = engine::live(view, session).and_then(|live| Some(live.lines.first()?.moves[0]));
    let sentence = match (study.shown().outcome(), best) {
        (Some(outcome), _) => words::ending(study.shown(), outcome, name),
        (None, Some(best)) => text!("study-advice", name = mover, mv = best),
        (None, None) => text!("study-to-move", name = mover),
    };
    Help::new(title(study), sentence)
}

fn on_quiz(quiz: &Quiz) -> Help {
    let (mistake, title) = (quiz.mistake(), text!("find-better-move"));
    let (seat, played, best) = (mistake.seat, mistake.played, mistake.best);
    match quiz.stage() {
        QuizStage::Asking => Help::new(title, text!("quiz-asking", seat = seat, played = played)),
        QuizStage::Judging(mv) => Help::new(title, text!("quiz-judging", mv = mv)),
        QuizStage::Right(mv) if mv == best => {
            Help::new(text!("quiz-right"), text!("quiz-best", mv = mv))
        }
        QuizStage::Right(mv) => {
            Help::new(text!("quiz-right"), text!("quiz-good", mv = mv, best = best))
        }
        QuizStage::Repeated(mv) => {
            Help::warning(text!("quiz-wrong"), text!("quiz-repeated", mv = mv))
        }
        QuizStage::Wrong(mv, Verdict::Inaccuracy) => {
            Help::warning(text!("quiz-wrong"), text!("quiz-nearly", mv = mv))
        }
        QuizStage::Wrong(mv, _) => Help::warning(text!("quiz-wrong"), text!("quiz-bad", mv = mv)),
        QuizStage::Revealed => {
            Help::new(title, text!("quiz-revealed", best = best, played = played))
        }
    }
}

fn title(study: &Study) -> Text {
    let Some(last) = study.shown().turns().last() else { return text!("study-start-position") };
    let (round, seat) = (round_numbers(study.shown()).pop().unwrap_or(1), last.seat);
    match last.mv {
        mv if study.is_in_variation() => text!("study-trying", mv = mv, seat = seat),
        Move::Pass => text!("study-passes", round = round, seat = seat),
        Move::Out => text!("study-leaves", round = round, seat = seat),
        Move::Resign => text!("study-resigns", round = round, seat = seat),
        mv => text!("study-plays", round = round, seat = seat, mv = mv),
    }
}
