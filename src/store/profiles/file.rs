//! `profiles.json`, and the spare copy from which it is restored.

use std::{
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::{
    change::Change,
    profile::{ProfileId, Profiles},
};
use crate::store::{
    claim::Claim,
    files::{FileError, free_name, prepare_target, read_limited, rename, write_file},
    home::Home,
};

const VERSION: u32 = 1;
/// Room for some 100,000 games.
const MAX_MIB: usize = 64;
/// Another copy holds the lock only while it writes.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// After any but the first two, the file is left as it is, and changes wait in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ProfilesProblem {
    /// The file has been set aside as `kept_as`. `detail` is in the JSON reader's words.
    Damaged {
        detail: String,
        kept_as: PathBuf,
        is_restored: bool,
    },
    /// The file was gone, and has been restored.
    Missing,
    /// A newer version of Quoridor wrote the file.
    Newer,
    CannotRead(FileError),
    CannotWrite(FileError),
    /// Another copy of the program does not let go of the file.
    Busy,
}

impl ProfilesProblem {
    /// Whether it has been dealt with, as far as it can be.
    pub(crate) fn is_repair(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::Missing)
    }
}

/// A name that is not known here is damage: were it passed over, what it holds would be lost.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u32,
    profiles: Profiles,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

enum Found {
    Sound(Profiles),
    Nothing,
    Damaged(String),
}

fn read(path: &Path) -> Result<Found, ProfilesProblem> {
    let bytes = match read_limited(path, MAX_MIB << 20) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
        Err(error) => return Err(ProfilesProblem::CannotRead(error.into())),
    };
    // An editor may have saved it with a byte order mark, or as UTF-16.
    let (encoding, mark_length) =
        encoding_rs::Encoding::for_bom(&bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]);
    let Some(text) = text else { return Ok(Found::Damaged(format!("not {}", encoding.name()))) };
    if serde_json::from_str::<Header>(&text).is_ok_and(|header| header.version > VERSION.into()) {
        return Err(ProfilesProblem::Newer);
    }
    Ok(match serde_json::from_str::<Contents>(&text) {
        Ok(contents) => Found::Sound(contents.profiles),
        Err(error) => Found::Damaged(error.to_string()),
    })
}

fn cannot_write(error: impl Into<io::Error>) -> ProfilesProblem {
    ProfilesProblem::CannotWrite(error.into().into())
}

fn set_aside(path: &Path) -> Result<PathBuf, ProfilesProblem> {
    let plain = path.with_extension("damaged.json");
    let aside = if plain.exists() { free_name(&plain) } else { plain };
    rename(path, &aside).map_err(cannot_write)?;
    Ok(aside)
}

pub(crate) struct ProfilesFile {
    path: PathBuf,
    spare: PathBuf,
    /// The damage that has been found and dealt with, until the owner takes it.
    pub(crate) repairs: Vec<ProfilesProblem>,
}

impl ProfilesFile {
    pub(crate) fn of(home: &Home) -> Self {
        let path = home.path().join("profiles.json");
        Self { spare: path.with_extension("spare.json"), path, repairs: Vec::new() }
    }

    /// Applies changes to what the file holds now, all or none, and gives the result.
    pub(crate) fn update(
        &mut self,
        changes: &[(ProfileId, Change)],
    ) -> Result<Profiles, ProfilesProblem> {
        // The file is only ever replaced whole, so a reader needs no lock.
        if changes.is_empty() {
            match read(&self.path)? {
                Found::Sound(profiles) => return Ok(profiles),
                Found::Nothing if !self.spare.exists() => return Ok(Profiles::default()),
                Found::Nothing | Found::Damaged(_) => {}
            }
        }
        let _lock = self.lock()?;
        let found = read(&self.path)?;
        let mut profiles = match &found {
            Found::Sound(profiles) => profiles.clone(),
            Found::Nothing => self.restore(None)?,
            Found::Damaged(detail) => self.restore(Some(detail.clone()))?,
        };
        for (id, change) in changes {
            change.apply(*id, &mut profiles);
        }
        let is_up_to_date = matches!(&found, Found::Sound(in_file) if *in_file == profiles);
        if !is_up_to_date {
            self.write(profiles.clone())?;
        }
        Ok(profiles)
    }

    fn lock(&self) -> Result<Claim, ProfilesProblem> {
        let path = prepare_target(&self.path).map_err(cannot_write)?;
        let started = Instant::now();
        while started.elapsed() < LOCK_PATIENCE {
            if let Some(claim) = Claim::take(&path).map_err(cannot_write)? {
                return Ok(claim);
            }
            thread::sleep(Duration::from_millis(3));
        }
        Err(ProfilesProblem::Busy)
    }

    /// What to go on from when the file is gone, or has this damage. Nothing is thrown away.
    fn restore(&mut self, damage: Option<String>) -> Result<Profiles, ProfilesProblem> {
        let spare = read(&self.spare)?;
        let is_restored = matches!(spare, Found::Sound(_));
        let is_gone = damage.is_none();
        if let Some(detail) = damage {
            let kept_as = set_aside(&self.path)?;
            self.repairs.push(ProfilesProblem::Damaged { detail, kept_as, is_restored });
        } else if is_restored {
            self.repairs.push(ProfilesProblem::Missing);
        }
        match spare {
            Found::Sound(profiles) => return Ok(profiles),
            Found::Nothing => {}
            Found::Damaged(detail) => {
                let kept_as = set_aside(&self.spare)?;
                if is_gone {
                    self.repairs.push(ProfilesProblem::Damaged { detail, kept_as, is_restored });
                }
            }
        }
        Ok(Profiles::default())
    }

    fn write(&self, profiles: Profiles) -> Result<(), ProfilesProblem> {
        let contents = Contents { version: VERSION, profiles };
        let bytes = serde_json::to_vec_pretty(&contents).map_err(cannot_write)?;
        if bytes.len() > MAX_MIB << 20 {
            return Err(cannot_write(FileError::TooLarge { limit_mib: MAX_MIB }));
        }
        write_file(&self.path, &bytes).map_err(cannot_write)?;
        // The changes are in the file now, so a failure here must not have them applied again.
        if let Err(error) = write_file(&self.spare, &bytes) {
            tracing::warn!(%error, "the spare copy of the profiles cannot be written");
        }
        Ok(())
    }
}
