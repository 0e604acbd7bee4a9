//! The study board's logic: a record with a place in it, its edits and their undoing, how its
//! tree is listed, the practising of mistakes, and keeping it on disk.

mod board;
mod keeper;
mod mistakes;
mod outline;
mod quiz;
mod session;
#[cfg(test)]
mod tests;
mod undo;

pub(crate) use board::{Drawing, Study};
pub(super) use keeper::StudyKeeper;
pub(crate) use keeper::{StudyCommand, StudyEvent, StudyFile};
pub(crate) use outline::{Paragraph, Piece, outline, round_numbers};
pub(crate) use quiz::{Quiz, QuizStage, Try};
pub(crate) use session::{StudyAction, StudySession};
pub(crate) use undo::UndoStack;
