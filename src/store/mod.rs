//! Everything that is kept on disk: saves, the library, profiles, settings and identity.

mod autosave;
mod beacon;
mod claim;
mod files;
mod home;
mod identity;
pub(crate) mod library;
mod lineage;
mod open;
pub(crate) mod picture_file;
pub(crate) mod preferences;
pub(crate) mod profiles;
mod save;
mod save_file;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;
mod tidy;
mod versions;

pub(crate) use autosave::{Autosaver, Stored, wait_for_saves};
pub(crate) use beacon::Beacon;
pub(crate) use files::{FileError, read_limited, safe_file_name, write_export, write_file};
pub(crate) use home::Home;
pub(crate) use identity::{Identity, IdentityError, Role};
pub(crate) use open::{OpenError, Opened, open_file, open_save};
pub(crate) use save::{Save, SaveError};
pub(crate) use save_file::Clash;
pub(crate) use summary::Summary;
