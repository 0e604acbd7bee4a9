//! What the app reports.

use std::path::PathBuf;

use crate::rules::{IllegalMove, Move};

/// Something that happened once. Whatever lasts is in the [`super::View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// There is a newer view.
    Changed,
    /// A sentence that is worth a glance.
    Notice(String),
    /// A sentence about something that went wrong and did not end the table.
    Problem(String),
    Refused(Move, IllegalMove),
    Saved(PathBuf),
    SaveFailed(String),
}
