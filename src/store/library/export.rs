//! Many games as one text.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use chrono::{DateTime, Local};

use super::{
    entry::{Entry, Origin},
    facts::TITLE_TAG,
    record_files,
};
use crate::{
    rules::Record,
    store::{OpenError, files::free_name, open_save, write_export},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exported {
    pub(crate) games: usize,
    /// Games that could not be read.
    pub(crate) skipped: usize,
    /// More than one if a single text would be too large to open again.
    pub(crate) files: Vec<PathBuf>,
}

pub(crate) fn export(entries: &[Arc<Entry>], path: &Path) -> io::Result<Exported> {
    export_within(entries, path, Record::MAX_BYTES)
}

pub(super) fn export_within(
    entries: &[Arc<Entry>],
    path: &Path,
    limit: usize,
) -> io::Result<Exported> {
    let mut texts = Vec::new();
    for of_one_file in entries.chunk_by(|one, next| one.path == next.path) {
        if let Err(error) = add_texts(of_one_file, &mut texts) {
            tracing::warn!(%error, "a game is left out of an export");
        }
    }
    let mut files = Vec::new();
    for run in record_files::runs(&texts, limit) {
        let file = if files.is_empty() { path.to_owned() } else { free_name(path) };
        write_export(&file, run.join("\n").as_bytes())?;
        files.push(file);
    }
    Ok(Exported { games: texts.len(), skipped: entries.len() - texts.len(), files })
}

fn add_texts(of_one_file: &[Arc<Entry>], texts: &mut Vec<String>) -> Result<(), OpenError> {
    let first = &of_one_file[0];
    let records = match first.origin {
        Origin::Played => vec![open_save(&first.path)?.log.record()],
        Origin::Record | Origin::Study => record_files::read(&first.path)?,
    };
    for entry in of_one_file {
        let mut record = entry.among(&records)?.clone();
        if entry.origin == Origin::Played && record.tag("Date").is_none() {
            let date = DateTime::<Local>::from(entry.modified).format("%Y.%m.%d");
            set_tag(&mut record, "Date", &date.to_string());
        }
        if entry.title.as_deref() != entry.facts().and_then(|facts| facts.title.as_deref()) {
            set_tag(&mut record, TITLE_TAG, entry.title.as_deref().unwrap_or_default());
        }
        texts.push(record.to_string());
    }
    Ok(())
}

fn set_tag(record: &mut Record, name: &str, value: &str) {
    if let Err(error) = record.set_tag(name, value) {
        tracing::warn!(%error, name, "an exported game has no room for a tag");
    }
}
