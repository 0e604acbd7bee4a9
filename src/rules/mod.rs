//! The rules of Quoridor: the one legality check that the window, the network, saves and the
//! AIs all use. Nothing here touches a clock, a file or a random source.
//!
//! ```
//! use quoridor::rules::{Game, IllegalMove, RuleSet, Seat, Settings};
//!
//! let mut game = Game::new(Settings::new(RuleSet::Classic));
//! for word in ["d1v", "e8", "e1v", "e7"] {
//!     game.play(word.parse()?)?;
//! }
//! assert_eq!(game.play("e2h".parse()?), Err(IllegalMove::SealsOff(Seat::Blue)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod banks;
mod game;
mod illegal;
mod lanes;
mod legal;
mod links;
mod mirror;
mod moves;
mod opening;
mod perft;
mod position;
mod position_text;
mod record;
mod routes;
mod seat;
mod settings;
mod setup;
mod space;
mod spaces;
mod text;
mod time_control;
mod token_moves;
mod wall_moves;
mod wall_set;
mod walls;

pub(crate) use banks::Banks;
pub use game::{Game, MAX_TURNS, Outcome, Turn};
pub use illegal::IllegalMove;
pub(crate) use lanes::{Vectors, with_wide_vectors};
pub(crate) use links::{Corridor, Links};
pub use moves::{Move, NotationError};
pub(crate) use opening::opening_name;
pub use perft::perft;
pub use position::{Position, Token};
pub use record::{
    Annotation, Arrow, EditError, ForeignFormat, GameResult, Highlight, Ink, Mark, MissingTag,
    MoveTree, NodeId, Notation, Record, RecordDoubt, RecordError, RecordProblem, RecordWarning,
};
pub use seat::Seat;
pub(crate) use settings::with_slashes;
pub use settings::{Passing, RuleSet, Settings, SettingsError};
pub use setup::PositionError;
pub(crate) use setup::Setup;
pub use space::{Direction, Orientation, Space, Wall};
pub(crate) use spaces::Spaces;
pub(crate) use text::{MAX_NAME_CHARS, clean_text, decode_text, excerpt};
pub use time_control::{TimeControl, TimeControlError};
pub(crate) use wall_set::WallSet;
