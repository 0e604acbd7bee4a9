//! Everything that is kept on disk: saves, settings and identity.

mod autosave;
mod beacon;
mod files;
mod home;
mod identity;
mod open;
#[cfg(feature = "gui")]
pub(crate) mod picture_file;
#[cfg(feature = "gui")]
pub(crate) mod preferences;
mod save;
mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use autosave::{Autosaver, Stored};
pub(crate) use beacon::Beacon;
pub(crate) use files::{read_limited, safe_file_name, write_file};
pub(crate) use home::Home;
pub(crate) use identity::{Identity, Role};
pub(crate) use open::{OpenError, Opened, open_file, open_save};
pub(crate) use save::{Save, SaveError};
pub(crate) use shelf::SavedGame;
