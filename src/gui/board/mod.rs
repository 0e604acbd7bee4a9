//! The board: one way of drawing it serves the game, the review, the rules and the thumbnails.

mod geometry;
mod hand;
mod interactive;
mod marks;
mod motion;
mod premove;
mod refusal;
mod routes;
mod scene;
mod study_marks;
#[cfg(test)]
mod tests;

pub(super) use geometry::Geometry;
pub(super) use hand::Held;
pub(super) use interactive::{InteractiveBoard, is_covered};
pub(super) use refusal::BoardRefusal;
pub(super) use scene::{Faces, Scene, last_move, name_parts};
