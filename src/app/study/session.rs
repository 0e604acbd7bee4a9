//! One sitting at the study board: the study, its review and any quiz, and all that can be done there.

use super::{
    board::{Drawing, Study},
    mistakes::StudyReview,
    quiz::{Quiz, QuizStage},
};
use crate::{
    ai::{Judgement, Verdict},
    rules::{EditError, Mark, Move, NodeId, Position, Record, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StudyAction {
    GoTo(NodeId),
    /// Shows the main line after so many turns.
    GoToTurn(usize),
    Back,
    Forward,
    End,
    NextVariation,
    PreviousVariation,
    ToggleAutoplay,
    /// Shows autoplay's next move.
    Autoplay,

    Play(Move),
    PlayLine(Vec<Move>),
    Promote,
    Delete,
    Undo,
    Redo,
    Comment(String),
    ToggleMark(Mark),
    ToggleDrawing(Drawing),
    ClearDrawings,

    NextMistake,
    /// Plays the better move in place of the fault that is shown.
    TryBetter,
    /// Adds the better move's whole line, and plays it out.
    ShowBetterLine,
    /// The same, for the line that punishes the fault.
    ShowRefutation,
    StartQuiz,
    /// Goes on to the same player's next mistake.
    NextQuiz,
    RevealAnswer,
    StopQuiz,
}

pub(crate) struct StudySession {
    study: Study,
    review: StudyReview,
    quiz: Option<Quiz>,
    /// The seats that the person who studies may have played.
    own_seats: Vec<Seat>,
    /// The turn whose refutation was last played out.
    refuted: Option<usize>,
}

impl StudySession {
    pub(crate) fn new(record: Record, own_seats: Vec<Seat>) -> Self {
        Self {
            study: Study::new(record),
            review: StudyReview::default(),
            quiz: None,
            own_seats,
            refuted: None,
        }
    }

    pub(crate) fn study(&self) -> &Study {
        &self.study
    }

    pub(crate) fn review(&self) -> &StudyReview {
        &self.review
    }

    pub(crate) fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// Whether the engine, the review and the explorer must keep quiet.
    pub(crate) fn hides_answer(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::hides_answer)
    }

    pub(crate) fn may_move(&self) -> bool {
        let is_judging = self.quiz.as_ref().is_some_and(|quiz| quiz.pending().is_some());
        self.study.shown().outcome().is_none() && !is_judging
    }

    /// The fault that is shown, unless a quiz is on.
    pub(crate) fn shown_fault(&self) -> Option<&Judgement> {
        self.review.shown_fault(&self.study).filter(|_| self.quiz.is_none())
    }

    /// Where Play from Here begins. One's own fault is taken back, for another go at it.
    pub(crate) fn position_to_play(&self) -> Option<Position> {
        let shown = self.study.shown();
        match self.shown_fault() {
            Some(fault) if self.own_seats.contains(&fault.seat) => {
                shown.positions().nth(fault.turn)
            }
            _ => shown.outcome().is_none().then_some(*shown.position()),
        }
    }

    /// The quiz's player's next mistake.
    pub(crate) fn next_quiz(&self) -> Option<&Judgement> {
        let last = self.quiz.as_ref()?.mistake();
        self.review.mistakes().find(|next| next.seat == last.seat && next.turn > last.turn)
    }

    /// Takes the judgements of the main line, as far as they have come.
    pub(crate) fn take_review(&mut self, judgements: &[Judgement]) {
        self.review = StudyReview::new(self.study.record(), judgements);
    }

    /// Takes the verdict on the quiz's pending try.
    pub(crate) fn take_verdict(&mut self, verdict: Verdict) {
        if let Some(quiz) = &mut self.quiz {
            quiz.judge(&mut self.study, verdict);
        }
    }

    /// See [`Study::take_up`].
    pub(crate) fn take_up(&mut self, earlier: Record) -> Result<(), EditError> {
        self.quiz = None;
        self.study.take_up(earlier)?;
        self.review.keep_to(self.study.record().game());
        Ok(())
    }

    /// An action that is refused changes nothing.
    pub(crate) fn act(&mut self, action: StudyAction) -> Result<(), EditError> {
        let result = self.carry_out(action);
        self.review.keep_to(self.study.record().game());
        self.quiz.take_if(|quiz| !quiz.follow(&self.study));
        result
    }

    fn carry_out(&mut self, action: StudyAction) -> Result<(), EditError> {
        let study = &mut self.study;
        match action {
            StudyAction::GoTo(node) => study.go_to(node),
            StudyAction::GoToTurn(turns) => study.go_to_turn(turns),
            StudyAction::Back => study.step_back(),
            StudyAction::Forward => study.step_on(),
            StudyAction::End => study.go_to_end(),
            StudyAction::NextVariation => study.switch_variation(true),
            StudyAction::PreviousVariation => study.switch_variation(false),
            StudyAction::ToggleAutoplay => study.toggle_autoplay(),
            StudyAction::Autoplay => study.autoplay(),
            StudyAction::Play(mv) => match &mut self.quiz {
                Some(quiz) if quiz.is_asking() => quiz.answer(study, mv)?,
                _ => study.play_line(&[mv])?,
            },
            StudyAction::PlayLine(line) => study.play_line(&line)?,
            StudyAction::Promote => study.promote()?,
            StudyAction::Delete => study.delete()?,
            StudyAction::Undo => study.undo(),
            StudyAction::Redo => study.redo(),
            StudyAction::Comment(text) => study.set_comment(&text)?,
            StudyAction::ToggleMark(mark) => study.toggle_mark(mark)?,
            StudyAction::ToggleDrawing(drawing) => study.toggle_drawing(drawing)?,
            StudyAction::ClearDrawings => study.clear_drawings()?,
            StudyAction::NextMistake => {
                if let Some(mistake) = self.review.next_mistake(study, self.refuted.take()) {
                    study.go_to_turn(mistake.turn + 1);
                }
            }
            StudyAction::TryBetter | StudyAction::ShowBetterLine | StudyAction::ShowRefutation => {
                self.show_line_of_fault(&action)?;
            }
            StudyAction::StartQuiz => {
                let mistake = self.review.to_practise(study, &self.own_seats);
                self.quiz = mistake.map(|mistake| Quiz::start(study, mistake));
            }
            StudyAction::NextQuiz => {
                let mistake = self.next_quiz().cloned();
                self.quiz = mistake.map(|mistake| Quiz::start(&mut self.study, &mistake));
            }
            StudyAction::RevealAnswer => match &mut self.quiz {
                Some(quiz) if quiz.stage() != QuizStage::Revealed => quiz.reveal(study)?,
                _ => {}
            },
            StudyAction::StopQuiz => self.quiz = None,
        }
        Ok(())
    }

    fn show_line_of_fault(&mut self, action: &StudyAction) -> Result<(), EditError> {
        let Some(fault) = self.shown_fault().cloned() else { return Ok(()) };
        self.refuted = (*action == StudyAction::ShowRefutation).then_some(fault.turn);
        if *action == StudyAction::TryBetter {
            return self.study.play_instead(&[fault.best]);
        }
        let line = match action {
            StudyAction::ShowBetterLine => fault.line,
            _ => [vec![fault.played], fault.refutation].concat(),
        };
        self.study.play_instead(&line)?;
        self.study.replay(line.len() - 1);
        Ok(())
    }
}
