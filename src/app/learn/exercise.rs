//! One position with something to do in it: the tries, the defence, and the showing of why a try
//! fails. It has no clock: whoever shows it calls [`Exercise::show_next`] at a pace to follow.

use std::collections::VecDeque;

use super::{
    goal::{Choice, Goal},
    miss::Miss,
    own_mistake::OwnMistake,
    race::{advance, keenest, walk_into_the_lead},
    referee::{Asks, Question, Ruling},
};
use crate::{
    ai::{Reason, after},
    rules::{Game, IllegalMove, Move, Seat},
};

#[derive(Clone, Debug)]
pub(super) enum Task {
    Lesson(Goal),
    /// The player's moves, each the only one that wins, with the defence between them.
    Solution(Vec<Move>),
    Improve(Box<OwnMistake>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Asking,
    /// The player has asked to be shown: a move, or where there is none to make, the routes.
    Advised(Option<Move>),
    Searching(Box<Question>),
    /// The try was right, and the rivals answer it.
    Defending,
    /// The try was wrong, and has been taken back.
    Missed(Miss),
    /// The try was wrong, and stays on the board with what follows it.
    Refuted(Miss, Vec<Reason>),
    Solved,
    Revealed,
}

pub(crate) struct Exercise {
    task: Task,
    /// The game up to the player's present turn, with right moves only.
    game: Game,
    /// The game on the board, which may have gone further.
    shown: Game,
    /// The moves that are yet to be shown.
    coming: VecDeque<Move>,
    stage: Stage,
    has_missed: bool,
}

impl Exercise {
    pub(super) fn new(game: Game, task: Task) -> Self {
        let (shown, coming) = (game.clone(), VecDeque::new());
        Self { task, game, shown, coming, stage: Stage::Asking, has_missed: false }
    }

    pub(crate) fn player(&self) -> Seat {
        self.game.start().turn()
    }

    pub(crate) fn shown(&self) -> &Game {
        &self.shown
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        if let Task::Lesson(goal) = self.task { Some(goal) } else { None }
    }

    /// A puzzle's answer. A lesson has no single one.
    pub(crate) fn solution(&self) -> &[Move] {
        match &self.task {
            Task::Lesson(_) => &[],
            Task::Solution(line) => line,
            Task::Improve(mistake) => std::slice::from_ref(&mistake.best),
        }
    }

    /// Whether there has been a wrong try, or the player has asked to be shown.
    pub(crate) fn has_missed(&self) -> bool {
        self.has_missed
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
    }

    fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Advised(_) | Stage::Missed(_))
    }

    /// The answers to choose from now, if the exercise is not done on the board.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        match self.goal() {
            Some(goal) if self.is_asking() => goal.choices(self.game.position()),
            _ => Vec::new(),
        }
    }

    pub(crate) fn may_move(&self) -> bool {
        self.is_asking() && self.choices().is_empty()
    }

    /// What a search is to find out, for [`Self::take_ruling`].
    pub(crate) fn question(&self) -> Option<&Question> {
        if let Stage::Searching(question) = &self.stage { Some(question) } else { None }
    }

    pub(crate) fn has_moves_to_show(&self) -> bool {
        !self.coming.is_empty()
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let Some(goal) = self.goal().filter(|_| self.choices().contains(&choice)) else { return };
        match goal.judge_choice(self.game.position(), choice) {
            Ok(()) => self.stage = Stage::Solved,
            Err(miss) => self.reject(miss, Vec::new(), Vec::new()),
        }
    }

    /// Takes a try. An illegal one is no miss: it changes nothing, unless it was asked for.
    pub(crate) fn play(&mut self, mv: Move) {
        if !self.may_move() || mv == Move::Resign {
            return;
        }
        if let Err(why) = self.shown.play(mv) {
            if self.goal() == Some(Goal::TrySealing) && matches!(why, IllegalMove::SealsOff(_)) {
                self.stage = Stage::Solved;
            }
            return;
        }
        match &self.task {
            &Task::Lesson(goal) => match goal.judge(self.game.position(), mv) {
                Some(Ok(())) => self.accept(),
                Some(Err(miss)) => self.reject(miss, self.answer_to(mv, miss), Vec::new()),
                None => self.ask(Asks::KeepsWin { mv, best: None }),
            },
            Task::Solution(line) => match line.get(self.game.turns().len()).copied() {
                Some(best) if best == mv => self.accept(),
                best => self.ask(Asks::KeepsWin { mv, best }),
            },
            Task::Improve(mistake) if mv == mistake.best => self.accept(),
            Task::Improve(mistake) => self.ask(Asks::Improves { mv, mistake: mistake.clone() }),
        }
    }

    pub(crate) fn take_ruling(&mut self, ruling: Ruling) {
        if self.question().is_none() {
            return;
        }
        match ruling {
            Ruling::Advice(mv) => self.stage = Stage::Advised(Some(mv)),
            Ruling::Right => self.accept(),
            Ruling::Wrong { miss, line, reasons } => self.reject(miss, line, reasons),
        }
    }

    /// Puts the next of the coming moves on the board.
    pub(crate) fn show_next(&mut self) {
        let Some(mv) = self.coming.pop_front() else { return };
        if let Err(error) = self.shown.play(mv) {
            tracing::error!(%mv, %error, "an exercise's own move is refused");
            self.coming.clear();
        }
        if self.coming.is_empty() && self.stage == Stage::Defending {
            self.game = self.shown.clone();
            self.stage = Stage::Asking;
        }
    }

    /// Takes back a wrong try and all that followed it.
    pub(crate) fn retry(&mut self) {
        self.coming.clear();
        self.shown = self.game.clone();
        self.stage = Stage::Asking;
    }

    pub(crate) fn restart(&mut self) {
        self.game = self.game.rewound(0);
        self.retry();
    }

    /// A lesson marks a move, for the player to make. A puzzle plays out the rest of its solution.
    pub(crate) fn reveal(&mut self) {
        if self.is_over() {
            return;
        }
        // A right move that has yet to be answered is not taken back.
        while self.stage == Stage::Defending {
            self.show_next();
        }
        self.retry();
        self.has_missed = true;
        match &self.task {
            Task::Lesson(Goal::KeepWin | Goal::Win) => self.ask(Asks::WinningMove),
            Task::Lesson(goal) => self.stage = Stage::Advised(goal.example(self.game.position())),
            Task::Solution(line) => {
                self.coming.extend(line.iter().skip(self.game.turns().len()));
                let end = line.iter().fold(*self.game.start(), |before, &mv| after(&before, mv));
                self.coming.extend(walk_into_the_lead(end, self.player()));
                self.stage = Stage::Revealed;
            }
            Task::Improve(mistake) => {
                self.coming.push_back(mistake.best);
                self.stage = Stage::Revealed;
            }
        }
    }

    fn ask(&mut self, asks: Asks) {
        self.stage = Stage::Searching(Box::new(Question { game: self.game.clone(), asks }));
    }

    /// The try that is on the board was right.
    fn accept(&mut self) {
        match &self.task {
            Task::Lesson(Goal::Win) => {
                // Every defence loses, so the rivals choose the one that looks most dangerous.
                let mut position = *self.shown.position();
                while position.winner().is_none() && position.turn() != self.player() {
                    let defence = keenest(&position, self.player());
                    self.coming.push_back(defence);
                    position.apply(defence);
                }
            }
            Task::Solution(line) => {
                let Some(&defence) = line.get(self.shown.turns().len()) else {
                    self.coming.extend(walk_into_the_lead(*self.shown.position(), self.player()));
                    self.stage = Stage::Solved;
                    return;
                };
                self.coming.push_back(defence);
            }
            Task::Lesson(_) | Task::Improve(_) => {}
        }
        self.stage = if self.coming.is_empty() { Stage::Solved } else { Stage::Defending };
    }

    fn reject(&mut self, miss: Miss, line: Vec<Move>, reasons: Vec<Reason>) {
        self.has_missed = true;
        if line.is_empty() {
            self.shown = self.game.clone();
            self.stage = Stage::Missed(miss);
        } else {
            self.coming = line.into();
            self.stage = Stage::Refuted(miss, reasons);
        }
    }

    /// The rival's move that shows what is wrong with a try, where there is one.
    fn answer_to(&self, mv: Move, miss: Miss) -> Vec<Move> {
        match miss {
            Miss::ThreatStands(wall) => vec![Move::Wall(wall)],
            Miss::GivesJump => vec![advance(&after(self.game.position(), mv))],
            _ => Vec::new(),
        }
    }
}
