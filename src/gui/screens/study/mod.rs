//! The study board, which Show Logs opens too: a game's moves and variations, its review, and live
//! analysis. The parts here only draw and ask; what is asked is done by `app::study`.

mod board;
mod buttons;
mod comment;
mod engine;
mod graph;
mod keys;
mod notes;
mod review;
mod rows;
mod saving;
mod screen;
mod summary;
mod tree_list;

pub(in crate::gui) use screen::StudyScreen;
