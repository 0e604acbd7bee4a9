//! Find the Better Move: the position before a mistake, with the answer hidden.

use super::board::Study;
use crate::{
    ai::{Judgement, Verdict},
    rules::{EditError, Game, Move, NodeId},
};

/// A move in place of a mistake, to be judged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    /// The game up to and with that move.
    pub(crate) game: Game,
    /// What the review found that the mover could have had.
    pub(crate) best_chance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuizStage {
    Asking,
    Judging(Move),
    Right(Move),
    /// The try was the mistake itself.
    Repeated(Move),
    Wrong(Move, Verdict),
    Revealed,
}

pub(crate) struct Quiz {
    mistake: Judgement,
    stage: QuizStage,
    /// The position that is asked about, and the place that the quiz last showed.
    question: NodeId,
    place: NodeId,
    /// The try that the app is to judge.
    pending: Option<Try>,
}

impl Quiz {
    pub(crate) fn start(study: &mut Study, mistake: &Judgement) -> Self {
        study.go_to_turn(mistake.turn);
        let (question, stage) = (study.node(), QuizStage::Asking);
        Self { mistake: mistake.clone(), stage, question, place: question, pending: None }
    }

    pub(crate) fn mistake(&self) -> &Judgement {
        &self.mistake
    }

    pub(crate) fn stage(&self) -> QuizStage {
        self.stage
    }

    /// Whether the engine and the review must keep quiet.
    pub(crate) fn hides_answer(&self) -> bool {
        !matches!(self.stage, QuizStage::Right(_) | QuizStage::Revealed)
    }

    /// Whether the next move on the board is a try.
    pub(crate) fn is_asking(&self) -> bool {
        self.place == self.question
    }

    /// Notices where the study is now. Back at the question it asks again; anywhere else the quiz
    /// is over, and this says `false`.
    pub(crate) fn follow(&mut self, study: &Study) -> bool {
        if study.node() == self.question && !self.is_asking() {
            self.stage = QuizStage::Asking;
            self.place = self.question;
            self.pending = None;
        }
        study.node() == self.place
    }

    /// Plays a try, which stays in the study as a variation.
    pub(crate) fn answer(&mut self, study: &mut Study, mv: Move) -> Result<(), EditError> {
        if mv == self.mistake.played {
            self.stage = QuizStage::Repeated(mv);
            return Ok(());
        }
        study.play_line(&[mv])?;
        self.place = study.node();
        if mv == self.mistake.best {
            self.stage = QuizStage::Right(mv);
        } else {
            let best_chance = self.mistake.best_chances[self.mistake.seat.index()];
            self.pending = Some(Try { game: study.shown().clone(), best_chance });
            self.stage = QuizStage::Judging(mv);
        }
        Ok(())
    }

    pub(crate) fn pending(&self) -> Option<&Try> {
        self.pending.as_ref()
    }

    /// Takes the verdict on the pending try. A bad one is taken back, for another.
    pub(crate) fn judge(&mut self, study: &mut Study, verdict: Verdict) {
        let QuizStage::Judging(mv) = self.stage else { return };
        self.pending = None;
        if verdict.is_fault() {
            study.go_to(self.question);
            self.place = self.question;
            self.stage = QuizStage::Wrong(mv, verdict);
        } else {
            self.stage = QuizStage::Right(mv);
        }
    }

    pub(crate) fn reveal(&mut self, study: &mut Study) -> Result<(), EditError> {
        study.go_to(self.question);
        self.pending = None;
        study.play_line(&[self.mistake.best])?;
        self.place = study.node();
        self.stage = QuizStage::Revealed;
        Ok(())
    }
}
