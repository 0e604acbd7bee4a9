//! Reading with a limit, writing without a moment at which the file is half there, and naming.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// Begins the name of a file that is still being written.
pub(super) const UNFINISHED_PREFIX: &str = ".writing-";

/// A file's bytes, or an error of kind `FileTooLarge` before more than `limit` have been read.
pub(crate) fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let too_large = || {
        let sentence = format!("it is larger than {} MiB", limit.div_ceil(1 << 20));
        io::Error::new(io::ErrorKind::FileTooLarge, sentence)
    };
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large());
    }
    // A pipe or a device has no length to ask for.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Replaces a file, whole or not at all, and makes its folder if need be.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a link or a device itself.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    if folder.is_file() {
        return Err(io::Error::other(format!("{} is not a folder", folder.display())));
    }
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Makes the new name outlast a power cut, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A file name, less its ending, that means nothing special to Windows, macOS or Linux.
pub(crate) fn safe_file_name(text: &str) -> String {
    const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];
    const MAX_BYTES: usize = 120;
    let is_plain = |c: char| c.is_alphanumeric() || " -_(),'".contains(c);
    let name: String = text.chars().map(|c| if is_plain(c) { c } else { '_' }).collect();
    let name = name[..name.floor_char_boundary(MAX_BYTES)].trim();
    let bare = name.trim_end_matches(char::is_numeric);
    if name.is_empty() || DEVICES.iter().any(|device| bare.eq_ignore_ascii_case(device)) {
        format!("_{name}")
    } else {
        name.to_owned()
    }
}

/// `game (2).qdr` for `game.qdr`, or the first such name that is free.
pub(super) fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({number})"));
        if let Some(ending) = path.extension() {
            name.push(".");
            name.push(ending);
        }
        path.with_file_name(name)
    };
    (2..).map(numbered).find(|name| !name.exists()).unwrap_or_else(|| path.to_owned())
}
