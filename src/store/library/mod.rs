//! The library: every game that was played, pasted or opened, and every study.
//!
//! The games' own files are all the truth there is, but for the titles that people give them. The
//! index only saves reading them again. Any number of programs may share a library: each file is
//! replaced whole, and whoever changes the library holds its lock.

mod catalogue;
mod changes;
mod entry;
mod error;
mod explorer;
mod export;
mod facts;
mod folders;
mod index;
mod record_files;
mod search;
#[cfg(test)]
mod tests;
mod titles;
mod trash;

pub(crate) use catalogue::Library;
pub(crate) use changes::Librarian;
pub(crate) use entry::{Entry, EntryId, Origin};
pub(crate) use error::LibraryError;
pub(crate) use explorer::{Exploration, Tally};
pub(crate) use export::{Exported, export};
pub(crate) use facts::Facts;
pub(crate) use search::{Age, BoardFilter, Query, ResultFilter};
pub(crate) use titles::MAX_TITLE_CHARS;
pub(super) use titles::may_have_title;
