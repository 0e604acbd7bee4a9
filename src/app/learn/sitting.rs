//! The exercise that is on, what it belongs to, and what the profile is to remember of it.

use super::{
    course::LESSONS,
    exercise::{Exercise, Stage, Task},
    trainer::{self, Occasion, Pick},
};
use crate::{
    app::ProfileCommand,
    store::profiles::{Day, Learning, PuzzleAttempt},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// Places in [`LESSONS`], and among that lesson's steps.
    Lesson {
        lesson: usize,
        step: usize,
    },
    Puzzle(Pick),
}

pub(crate) struct Sitting {
    subject: Subject,
    pub(crate) exercise: Exercise,
    /// Whether the profile has been told of the attempt, and of the solving.
    has_told_attempt: bool,
    has_told_solving: bool,
}

impl Sitting {
    pub(crate) fn at_lesson(lesson: usize, step: usize) -> Option<Self> {
        let part = LESSONS.get(lesson)?.steps.get(step)?;
        let exercise = Exercise::new(part.game()?, Task::Lesson(part.goal));
        Some(Self::new(Subject::Lesson { lesson, step }, exercise))
    }

    /// `luck` is any random number.
    pub(crate) fn at_trainer(learning: &Learning, today: Day, luck: usize) -> Option<Self> {
        trainer::next(learning, today, None, luck).map(Self::at_puzzle)
    }

    pub(crate) fn at_daily_puzzle(today: Day) -> Option<Self> {
        trainer::daily(today).map(Self::at_puzzle)
    }

    pub(super) fn at_puzzle(pick: Pick) -> Self {
        let exercise = match &pick {
            Pick::BuiltIn(puzzle, _) => {
                Exercise::new(puzzle.game(), Task::Solution(puzzle.solution.clone()))
            }
            Pick::Own { mistake, .. } => {
                Exercise::new(mistake.game.clone(), Task::Improve(mistake.clone()))
            }
        };
        Self::new(Subject::Puzzle(pick), exercise)
    }

    fn new(subject: Subject, exercise: Exercise) -> Self {
        Self { subject, exercise, has_told_attempt: false, has_told_solving: false }
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The lesson's next step, the next lesson or another puzzle; `None` after the last lesson.
    pub(crate) fn next(&self, learning: &Learning, today: Day, luck: usize) -> Option<Self> {
        match &self.subject {
            &Subject::Lesson { lesson, step } => {
                Self::at_lesson(lesson, step + 1).or_else(|| Self::at_lesson(lesson + 1, 0))
            }
            Subject::Puzzle(pick) => {
                trainer::next(learning, today, Some(pick), luck).map(Self::at_puzzle)
            }
        }
    }

    /// What the profile has yet to be told. A puzzle is missed as soon as a try is wrong, so that
    /// leaving it then saves no rating.
    pub(crate) fn take_news(&mut self, today: Day) -> Vec<ProfileCommand> {
        let mut news = Vec::new();
        let is_solved = *self.exercise.stage() == Stage::Solved;
        if let Subject::Puzzle(pick) = &self.subject
            && (is_solved || self.exercise.has_missed())
            && !self.has_told_attempt
        {
            self.has_told_attempt = true;
            let difficulty = match pick {
                Pick::BuiltIn(puzzle, _) => Some(puzzle.rating),
                Pick::Own { .. } => None,
            };
            let is_solved = !self.exercise.has_missed();
            let attempt = PuzzleAttempt { id: pick.id(), difficulty, is_solved, day: today };
            news.push(ProfileCommand::AttemptPuzzle(attempt));
        }
        if is_solved && !self.has_told_solving {
            self.has_told_solving = true;
            match self.subject {
                Subject::Lesson { lesson, step } if step + 1 == LESSONS[lesson].steps.len() => {
                    news.push(ProfileCommand::FinishLesson(LESSONS[lesson].id.to_owned()));
                }
                Subject::Puzzle(Pick::BuiltIn(_, Occasion::Daily(day))) => {
                    news.push(ProfileCommand::SolveDaily(day));
                }
                _ => {}
            }
        }
        news
    }
}
