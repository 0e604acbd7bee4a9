//! Text records: optional tags, then moves.
//!
//! Reading has three stages. `scan` cuts a text into tokens, `split` finds where each game
//! begins, and `build` plays one game's tokens by the rules. `read` joins them.

mod annotation;
mod barricade;
mod build;
mod comment;
mod edit;
mod ending;
mod error;
mod formats;
mod freeboard;
mod header;
mod lines;
mod model;
mod notation;
mod numbers;
mod read;
mod result_tags;
mod scan;
mod split;
mod tags;
mod times;
mod token;
mod tree;
mod warning;
mod words;
mod write;

pub use annotation::{Annotation, Arrow, Highlight, Ink, Mark};
pub use ending::GameResult;
pub use error::{EditError, MissingTag, RecordError, RecordProblem};
pub use formats::ForeignFormat;
pub use model::Record;
pub use notation::Notation;
pub use tree::{MoveTree, NodeId};
pub use warning::{RecordDoubt, RecordWarning};
