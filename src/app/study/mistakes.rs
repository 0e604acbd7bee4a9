//! The review, as it bears on the place in a study that is shown.

use super::board::Study;
use crate::{
    ai::{Judgement, Reason, Verdict},
    rules::{Game, Record, Seat},
};

/// The judgements of a study's main line, so far.
#[derive(Default)]
pub(crate) struct StudyReview {
    judgements: Vec<Judgement>,
}

impl StudyReview {
    pub(crate) fn new(record: &Record, judgements: &[Judgement]) -> Self {
        let mut judgements = judgements.to_vec();
        for judgement in &mut judgements {
            if judgement.is_opening_of(record) {
                judgement.excuse();
            }
        }
        Self { judgements }
    }

    /// Drops the judgements of turns that an edit has taken out of the main line.
    pub(super) fn keep_to(&mut self, game: &Game) {
        let pairs = self.judgements.iter().zip(game.turns());
        let shared = pairs.take_while(|(judgement, turn)| judgement.played == turn.mv).count();
        self.judgements.truncate(shared);
    }

    pub(crate) fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The judgement of the move that is shown, if that is one of the game's own.
    pub(crate) fn of_shown(&self, study: &Study) -> Option<&Judgement> {
        let judgement = self.judgements.get(study.shown().turns().len().checked_sub(1)?)?;
        (!study.is_in_variation()).then_some(judgement)
    }

    /// The same, if the move is marked as a fault.
    pub(crate) fn shown_fault(&self, study: &Study) -> Option<&Judgement> {
        self.of_shown(study).filter(|judgement| judgement.verdict.is_fault())
    }

    /// Why the move that is shown is a fault, the weightiest reason first.
    pub(crate) fn reasons(&self, study: &Study) -> Vec<Reason> {
        let Some(fault) = self.shown_fault(study) else { return Vec::new() };
        let before = study.shown().positions().nth(fault.turn);
        before.map_or(Vec::new(), |before| fault.reasons(&before))
    }

    /// The mistakes and blunders, or the inaccuracies of a game that has nothing worse.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &Judgement> + Clone {
        let worst = self.judgements.iter().map(|judgement| judgement.verdict).max();
        let least = worst.unwrap_or(Verdict::Best).clamp(Verdict::Inaccuracy, Verdict::Mistake);
        self.judgements.iter().filter(move |judgement| judgement.verdict >= least)
    }

    /// The first mistake after the place that is shown, or else the game's first.
    /// `refuted` is the turn whose refutation was last played out, if one was.
    pub(crate) fn next_mistake(&self, study: &Study, refuted: Option<usize>) -> Option<&Judgement> {
        // A variation stands in place of the turn at which it branches off, but a refutation
        // belongs to the turn before.
        let is_refutation = refuted.is_some_and(|turn| turn + 1 == study.main_turns());
        let passed = study.main_turns() + usize::from(study.is_in_variation() && !is_refutation);
        let mut mistakes = self.mistakes();
        mistakes.clone().find(|mistake| mistake.turn >= passed).or(mistakes.next())
    }

    /// The mistake to practise: the one that is shown, or else the next by one of `own_seats`, or
    /// by anyone if they made none.
    pub(crate) fn to_practise(&self, study: &Study, own_seats: &[Seat]) -> Option<&Judgement> {
        let mut own = self.mistakes().filter(|mistake| own_seats.contains(&mistake.seat));
        let next_own = own.clone().find(|mistake| mistake.turn >= study.main_turns());
        self.shown_fault(study).or(next_own).or(own.next()).or(self.next_mistake(study, None))
    }
}
