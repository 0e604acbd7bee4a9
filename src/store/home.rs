//! The folder for a user's saves, settings, identity and logs.

use std::path::{Path, PathBuf};

use super::files::{free_name, safe_file_name};

#[derive(Clone, Debug)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// `QUORIDOR_HOME`, or else the user's local data folder. Nothing is created yet.
    pub(crate) fn find() -> Self {
        let chosen = std::env::var_os("QUORIDOR_HOME").filter(|path| !path.is_empty());
        let usual = || directories::ProjectDirs::from("", "", "Quoridor");
        let path = chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_local_dir().into()));
        Self::at(path.unwrap_or_else(|| "quoridor-data".into()))
    }

    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// A name for an exported file that no file has yet.
    pub(crate) fn new_export(&self, name: &str, ending: &str) -> PathBuf {
        let plain = self.path().join("exports").join(format!("{}.{ending}", safe_file_name(name)));
        if plain.exists() { free_name(&plain) } else { plain }
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }
}
