//! The files of pasted and opened records. Each is an ordinary text of several games, and its name
//! ends in the number of its first, so that the games of one text stay in their order.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{
    rules::{Notation, Record, decode_text},
    store::{FileError, OpenError, files::free_name, read_limited, write_file},
};

/// Opening a game reads its whole file, and a file for each would be slow to write.
const BYTES_A_FILE: usize = 100_000;
const NUMBER_DIGITS: usize = 6;

pub(super) fn read(path: &Path) -> Result<Vec<Record>, OpenError> {
    let bytes = read_limited(path, Record::MAX_BYTES)?;
    Ok(Record::read_all(&decode_text(&bytes), Notation::Standard)?)
}

/// Cuts games into runs whose joined text has at most `limit` bytes, or else a single game.
pub(super) fn runs(mut texts: &[String], limit: usize) -> Vec<&[String]> {
    let mut runs = Vec::new();
    while !texts.is_empty() {
        let (mut count, mut bytes) = (1, texts[0].len());
        while count < texts.len() && bytes + 1 + texts[count].len() <= limit {
            bytes += 1 + texts[count].len();
            count += 1;
        }
        runs.push(&texts[..count]);
        texts = &texts[count..];
    }
    runs
}

/// Writes games to new files, whose names begin with `stem`.
pub(super) fn add(folder: &Path, stem: &str, texts: &[String]) -> io::Result<()> {
    let (now, mut number) = (SystemTime::now(), 0);
    for run in runs(texts, BYTES_A_FILE) {
        write_dated(&new_name(folder, stem, number), run, now)?;
        number += run.len();
    }
    Ok(())
}

/// Splits a file so that the games at some places have files to themselves, and gives those.
/// A crash halfway leaves some games twice, and loses none.
pub(super) fn set_apart(
    path: &Path,
    records: &[Record],
    chosen: &[usize],
) -> io::Result<Vec<PathBuf>> {
    let modified = path.metadata()?.modified()?;
    let texts: Vec<String> = records.iter().map(ToString::to_string).collect();
    let places: Vec<usize> = (0..texts.len()).collect();
    let (folder, (stem, first_number)) = (path.parent().unwrap_or(path), stem_and_number(path));
    let mut apart = Vec::new();
    let runs = places.chunk_by(|one, next| chosen.contains(one) == chosen.contains(next));
    for run in runs.rev() {
        let piece = match run[0] {
            0 => path.to_owned(),
            place => new_name(folder, &stem, first_number + place),
        };
        write_dated(&piece, &texts[run[0]..][..run.len()], modified)?;
        if chosen.contains(&run[0]) {
            apart.push(piece);
        }
    }
    Ok(apart)
}

fn new_name(folder: &Path, stem: &str, number: usize) -> PathBuf {
    let plain = folder.join(format!("{stem} {number:0NUMBER_DIGITS$}.txt"));
    if plain.exists() { free_name(&plain) } else { plain }
}

fn stem_and_number(path: &Path) -> (String, usize) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    if let Some((stem, digits)) = name.rsplit_once(' ')
        && digits.len() == NUMBER_DIGITS
        && let Ok(number) = digits.parse()
    {
        return (stem.to_owned(), number);
    }
    (name.into_owned(), 0)
}

/// A file's time is the date of its games in the library.
fn write_dated(path: &Path, texts: &[String], modified: SystemTime) -> io::Result<()> {
    let text = texts.join("\n");
    if text.len() > Record::MAX_BYTES {
        return Err(FileError::TooLarge { limit_mib: Record::MAX_BYTES >> 20 }.into());
    }
    write_file(path, text.as_bytes())?;
    File::options().write(true).open(path)?.set_modified(modified)
}
