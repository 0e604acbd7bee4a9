//! A log file of bounded size, which several processes write to at once.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::store::Home;

/// A file that has reached this size is set aside.
pub(super) const MAX_FILE_BYTES: u64 = 1 << 20;
/// This many are kept, the one in use among them.
pub(super) const FILES: usize = 4;

pub(super) fn folder(home: &Home) -> PathBuf {
    home.path().join("logs")
}

/// `quoridor.log` for age 0, and `quoridor.1.log` and so on for older ones.
pub(super) fn log_path(folder: &Path, age: usize) -> PathBuf {
    match age {
        0 => folder.join("quoridor.log"),
        _ => folder.join(format!("quoridor.{age}.log")),
    }
}

/// Adds whole lines in one write, so those of other processes come before or after, not inside.
/// The file is opened each time, since another process may have set it aside.
pub(super) fn append(folder: &Path, lines: &str) -> io::Result<()> {
    let mut file = open(folder)?;
    if file.metadata()?.len() >= MAX_FILE_BYTES {
        drop(file);
        let rotated = rotate(folder);
        file = open(folder)?;
        // A viewer or a frozen writer can keep the file from being set aside. It may then grow to
        // twice the size.
        if file.metadata()?.len() >= 2 * MAX_FILE_BYTES {
            rotated?;
        }
    }
    file.write_all(lines.as_bytes())
}

fn open(folder: &Path) -> io::Result<File> {
    let open = || File::options().create(true).append(true).open(log_path(folder, 0));
    match open() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            open()
        }
        result => result,
    }
}

fn rotate(folder: &Path) -> io::Result<()> {
    let lock = File::create(folder.join("rotation.lock"))?;
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        // Another writer is at it. Waiting would let a frozen process stop this one's game.
        return Err(io::ErrorKind::WouldBlock.into());
    }
    let newest = log_path(folder, 0);
    if !fs::metadata(&newest).is_ok_and(|about| about.len() >= MAX_FILE_BYTES) {
        return Ok(());
    }
    // Windows may refuse this while a viewer has the file open. The older ones must then stay.
    let full = folder.join("quoridor.full.log");
    fs::rename(newest, &full)?;
    for age in (1..FILES - 1).rev() {
        let older = log_path(folder, age);
        if older.exists() {
            fs::rename(older, log_path(folder, age + 1))?;
        }
    }
    fs::rename(full, log_path(folder, 1))
}
