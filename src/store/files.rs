//! Reading with a limit, writing without a moment at which the file is half there, and naming.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

/// Begins the name of a file that is still being written.
pub(super) const UNFINISHED_PREFIX: &str = ".writing-";

/// Why a file cannot be read or written. `FileError::from` recovers it from the `io::Error` that
/// the functions here return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    #[error("it is larger than {limit_mib} MiB")]
    TooLarge { limit_mib: usize },
    /// It is a folder, a device or a pipe.
    #[error("it is not an ordinary file")]
    NotOrdinary,
    /// A file stands where its folder should be.
    #[error("{} is not a folder", .0.display())]
    NotAFolder(PathBuf),
    /// `message` is in the operating system's own words.
    #[error("{message}")]
    System { kind: io::ErrorKind, message: String },
}

impl FileError {
    pub(crate) fn kind(&self) -> io::ErrorKind {
        match self {
            Self::TooLarge { .. } => io::ErrorKind::FileTooLarge,
            Self::NotOrdinary => io::ErrorKind::InvalidInput,
            Self::NotAFolder(_) => io::ErrorKind::NotADirectory,
            Self::System { kind, .. } => *kind,
        }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Self>() {
            Ok(own) => own,
            Err(error) => Self::System { kind: error.kind(), message: error.to_string() },
        }
    }
}

impl From<FileError> for io::Error {
    fn from(error: FileError) -> Self {
        Self::new(error.kind(), error)
    }
}

/// A file's bytes, or [`FileError::TooLarge`] before more than `limit` have been read.
pub(crate) fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = FileError::TooLarge { limit_mib: limit.div_ceil(1 << 20) };
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(too_large.into());
    }
    // A pipe or a device has no length to ask for.
    let mut bytes = Vec::with_capacity(length as usize);
    let mut file = file.take(limit as u64 + 1);
    retry_while_busy(|| file.read_to_end(&mut bytes))?;
    if bytes.len() > limit { Err(too_large.into()) } else { Ok(bytes) }
}

/// Replaces a file, whole or not at all, and makes its folder if need be.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_file(path, bytes, &mut tempfile::Builder::new())
}

/// The same, for what is made to be shared: other users may read it, as far as the umask allows.
pub(crate) fn write_export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    replace_file(path, bytes, &mut builder)
}

fn replace_file(path: &Path, bytes: &[u8], builder: &mut tempfile::Builder) -> io::Result<()> {
    let path = prepare_target(path)?;
    let folder = folder_of(&path);
    let mut file = builder.prefix(UNFINISHED_PREFIX).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let (_, unfinished) = file.keep()?;
    if let Err(error) = rename(&unfinished, &path) {
        remove_if_there(&unfinished);
        return Err(error);
    }
    sync_folder(folder);
    Ok(())
}

/// Makes the folder of a file that is to be replaced, and gives the file's real path.
pub(super) fn prepare_target(path: &Path) -> io::Result<PathBuf> {
    // Renaming would replace a link or a device itself.
    let is_link = path.is_symlink() && path.exists();
    let path = if is_link { fs::canonicalize(path)? } else { path.to_owned() };
    if fs::metadata(&path).is_ok_and(|about| !about.is_file()) {
        return Err(FileError::NotOrdinary.into());
    }
    let folder = folder_of(&path);
    if folder.is_file() {
        return Err(FileError::NotAFolder(folder.to_owned()).into());
    }
    fs::create_dir_all(folder)?;
    Ok(path)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Makes new names outlast a power cut. Windows has no such call, and needs none.
pub(super) fn sync_folder(folder: &Path) {
    if cfg!(unix)
        && let Err(error) = File::open(folder).and_then(|folder| folder.sync_all())
    {
        tracing::debug!(folder = %folder.display(), %error, "cannot sync a folder");
    }
}

/// Renames a file, over any that has the new name.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if cfg!(windows) { retry_while_busy(|| fs::rename(from, to)) } else { fs::rename(from, to) }
}

/// Windows refuses to replace a file while a virus scanner or an indexer has it open, which they
/// do for a moment after every write, and to read one that an arena has locked. This waits for up
/// to a second.
pub(super) fn retry_while_busy<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    for pause_ms in [1, 4, 15, 30, 50, 100, 200, 300, 300] {
        match attempt() {
            Err(error)
                if matches!(
                    error.raw_os_error(),
                    Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
                ) =>
            {
                thread::sleep(Duration::from_millis(pause_ms));
            }
            result => return result,
        }
    }
    attempt()
}

/// Removes a file that nothing depends on, so a failure is only logged.
pub(super) fn remove_if_there(path: &Path) {
    if let Err(error) = fs::remove_file(path)
        && error.kind() != io::ErrorKind::NotFound
    {
        tracing::warn!(path = %path.display(), %error, "cannot remove a file");
    }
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

/// `game (2).qdr`, `game (3).qdr` and so on, for `game.qdr`.
pub(super) fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (2_u64..).map(move |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({number})"));
        if let Some(ending) = path.extension() {
            name.push(".");
            name.push(ending);
        }
        path.with_file_name(name)
    })
}

/// The first of the [`numbered_names`] that no file has.
pub(super) fn free_name(path: &Path) -> PathBuf {
    numbered_names(path).find(|name| !name.exists()).unwrap_or_else(|| path.to_owned())
}
