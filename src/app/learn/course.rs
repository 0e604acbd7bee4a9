//! The lessons: each step's position, and what is to be done in it. Their words are in
//! `assets/words`.

use super::goal::Goal;
use crate::{
    rules::{
        Game, Position,
        RuleSet::{self, Classic, Edge},
        Seat, Settings,
    },
    store::profiles::Learning,
};

/// A board this small is quickly counted, and quickly solved.
const BOARD_SIZE: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Moving,
    Jumping,
    Walls,
    Edges,
    Race,
    Strong,
    Saving,
    Behind,
    Route,
    Groove,
    Token,
    Four,
}

pub(crate) struct Lesson {
    /// What a profile remembers it by.
    pub(crate) id: &'static str,
    pub(crate) topic: Topic,
    pub(crate) steps: &'static [Step],
}

pub(crate) struct Step {
    rules: RuleSet,
    position: &'static str,
    pub(crate) goal: Goal,
}

impl Step {
    const fn new(rules: RuleSet, position: &'static str, goal: Goal) -> Self {
        Self { rules, position, goal }
    }

    /// A game at the step's position. The tests hold that there always is one.
    pub(crate) fn game(&self) -> Option<Game> {
        let players = Position::players_in_text(self.position)?;
        let settings = Settings::new(self.rules).with_size(BOARD_SIZE).ok()?;
        Game::from_text(settings.with_players(players as u32).ok()?, self.position).ok()
    }
}

/// The place in [`LESSONS`] of the first that is not finished.
pub(crate) fn next_lesson(learning: &Learning) -> Option<usize> {
    LESSONS.iter().position(|lesson| !learning.lessons.contains(lesson.id))
}

pub(crate) static LESSONS: [Lesson; 12] = [
    Lesson {
        id: "moving",
        topic: Topic::Moving,
        steps: &[
            Step::new(Classic, "/ / d1 d7 / 0 0 / 1", Goal::Gain(1)),
            Step::new(Classic, "c3e3 / / d3 f7 / 0 0 / 1", Goal::Gain(1)),
            Step::new(Classic, "d4 / c3e3 / d3 g7 / 0 0 / 1", Goal::Gain(1)),
            Step::new(Classic, "a5c5e3b2 / / c4 g6 / 0 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "jumping",
        topic: Topic::Jumping,
        steps: &[
            Step::new(Classic, "/ / d3 d4 / 0 0 / 1", Goal::Gain(2)),
            Step::new(Classic, "d4 / / d3 d4 / 0 0 / 1", Goal::Gain(2)),
            Step::new(Classic, "e3f4a6 / / d2 d5 / 0 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "walls",
        topic: Topic::Walls,
        steps: &[
            Step::new(Classic, "/ / b2 e5 / 1 0 / 1", Goal::Delay(1)),
            Step::new(Classic, "d3f3 / / b2 e4 / 1 0 / 1", Goal::Delay(2)),
            Step::new(Classic, "a2 / b3 / f3 a3 / 1 0 / 1", Goal::TrySealing),
            Step::new(Classic, "a2 / / f3 b3 / 1 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "edges",
        topic: Topic::Edges,
        steps: &[
            Step::new(Edge, "a2c2f4 / / - b6 / 0 0 / 1", Goal::Gain(1)),
            Step::new(Edge, "a2c2f4 / / e7 e2 / 0 0 / 1", Goal::Gain(1)),
            Step::new(Edge, "/ / d6 d7 / 0 0 / 1", Goal::Gain(2)),
            Step::new(Edge, "a3c3f5 / / - a5 / 0 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "race",
        topic: Topic::Race,
        steps: &[
            Step::new(Edge, "b5d5e2 / / c4 f3 / 0 0 / 1", Goal::Count(Seat::Blue)),
            Step::new(Edge, "b5d5e2 / / c4 f3 / 0 0 / 1", Goal::Count(Seat::Red)),
            Step::new(Edge, "c2e2 / / b3 e3 / 0 0 / 1", Goal::Leader),
            Step::new(Edge, "c2e2 / / a3 f3 / 1 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "strong",
        topic: Topic::Strong,
        steps: &[
            Step::new(Edge, "a3c3 / / f2 c4 / 1 0 / 1", Goal::Delay(4)),
            Step::new(Edge, "b3d3 / / f2 e4 / 1 0 / 1", Goal::FreeDelay(3)),
            Step::new(Edge, "c3e3 / / b1 c4 / 1 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "saving",
        topic: Topic::Saving,
        steps: &[
            Step::new(Edge, "/ / b4 f6 / 1 0 / 1", Goal::Gain(1)),
            Step::new(Edge, "f3 / a2a4 / g1 a5 / 1 0 / 1", Goal::KeepWin),
            Step::new(Edge, "f3 / a2a4 / e2 a2 / 1 0 / 1", Goal::Delay(10)),
            Step::new(Edge, "a4c4 / f2f4 / c1 g5 / 1 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "behind",
        topic: Topic::Behind,
        steps: &[
            Step::new(Edge, "f6 / f3f5 / g5 b4 / 0 0 / 1", Goal::Count(Seat::Blue)),
            Step::new(Edge, "/ f3f5 / g5 b4 / 1 1 / 1", Goal::ShutOut("f6h")),
            Step::new(Edge, "/ c3c5e3e5 / d5 e5 / 1 1 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "route",
        topic: Topic::Route,
        steps: &[
            Step::new(Edge, "b4d4 / a3 / f3 d6 / 1 1 / 1", Goal::ShutOut("f4h")),
            Step::new(Edge, "b3d3a5 / a4 / c5 f5 / 1 0 / 1", Goal::TrySealing),
            Step::new(Edge, "c5e5d3 / f4 / b4 e4 / 1 1 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "groove",
        topic: Topic::Groove,
        steps: &[
            Step::new(Edge, "b4d4 / / f4 a6 / 1 1 / 1", Goal::Spoil("f4h")),
            Step::new(Edge, "/ f3f5 / g5 b4 / 1 1 / 1", Goal::Spoil("f6h")),
            Step::new(Edge, "c6e6 / / b5 e5 / 1 1 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "token",
        topic: Topic::Token,
        steps: &[
            Step::new(Edge, "d6d1 / / d3 d5 / 0 0 / 1", Goal::DenyJump),
            Step::new(Edge, "f6c6 / / c3 b5 / 0 0 / 1", Goal::KeepWin),
            Step::new(Edge, "f4f6b5 / b2 / c3 d5 / 0 0 / 1", Goal::Win),
        ],
    },
    Lesson {
        id: "four",
        topic: Topic::Four,
        steps: &[
            Step::new(Edge, "c3 / e5 / d2 e3 b6 f6 / 0 0 0 0 / 1", Goal::Leader),
            Step::new(Edge, "/ d4 / f3 b2 a6 g2 / 1 0 0 0 / 1", Goal::DelayTwo),
            Step::new(Edge, "/ / d5 a7 g4 b1 / 1 0 0 0 / 1", Goal::Win),
        ],
    },
];
