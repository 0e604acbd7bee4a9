//! Why the library cannot be changed.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::store::FileError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LibraryError {
    #[error("cannot change {}: {error}", path.display())]
    File { path: PathBuf, error: FileError },
    #[error("another copy of the program is changing the library")]
    Busy,
    /// A program is saving a game to this file.
    #[error("{} is being played", .0.display())]
    BeingPlayed(PathBuf),
    #[error("the game is no longer in the library")]
    Gone,
    #[error("the titles were written by a newer version")]
    NewerTitles,
}

impl LibraryError {
    /// For `map_err`: says which file an error is about.
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File { path: path.to_owned(), error: error.into() }
    }
}
