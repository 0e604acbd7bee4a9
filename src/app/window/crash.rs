//! What is left behind when the window ends badly: a log, and a sign for the next start.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use crate::store::{Home, write_file};

/// Writes a report to a new file in the logs folder.
pub(crate) fn write_log(home: &Home, report: &str) -> io::Result<PathBuf> {
    let (time, process) = (chrono::Local::now().format("%Y-%m-%d %H%M%S"), std::process::id());
    let path = home.path().join("logs").join(format!("crash {time} {process}.txt"));
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    write_file(&path, format!("Quoridor {version} on {system}\n\n{report}\n").as_bytes())?;
    Ok(path)
}

/// A locked file that says that a game is on. One that is found unlocked was left by a crash.
pub(crate) struct GameInProgress {
    path: PathBuf,
    lock: Option<File>,
}

impl GameInProgress {
    pub(crate) fn mark(home: &Home, game: &str) -> io::Result<Self> {
        let folder = home.path().join("playing");
        fs::create_dir_all(&folder)?;
        let path = folder.join(format!("{game}.{:08x}", rand::random::<u32>()));
        let lock = File::create(&path)?;
        lock.lock()?;
        Ok(Self { path, lock: Some(lock) })
    }

    /// The games that crashed copies were playing. Each is reported once.
    pub(crate) fn abandoned(home: &Home) -> Vec<String> {
        let entries = fs::read_dir(home.path().join("playing")).into_iter().flatten().flatten();
        let unlocked = entries.map(|entry| entry.path()).filter_map(|path| {
            let lock = File::open(&path).ok().filter(|file| file.try_lock().is_ok())?;
            let mark = Self { path, lock: Some(lock) };
            Some(mark.path.file_stem()?.to_string_lossy().into_owned())
        });
        unlocked.collect()
    }
}

impl Drop for GameInProgress {
    fn drop(&mut self) {
        self.lock = None;
        fs::remove_file(&self.path).ok();
    }
}
