//! What the window remembers from one run to the next.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    FileError, Home,
    files::{free_name, rename},
    read_limited, write_file,
};
use crate::{
    named_thread,
    protocol::Picture,
    rules::{RuleSet, Seat, Settings},
};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
/// Changes closer together than this, as while typing or resizing, are written as one.
const LULL: Duration = Duration::from_millis(300);

/// A seat of the New Game screen as it was last set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatPreference {
    /// The name of a person who plays it.
    pub(crate) name: String,
    /// `human`, `remote`, or the name of a built-in AI.
    pub(crate) player: String,
    pub(crate) level: u8,
    /// The name of the built-in AI that last played it, if one has.
    #[serde(default)]
    pub(crate) last_ai: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    version: u32,
    pub(crate) settings: Settings,
    pub(crate) random_first: bool,
    pub(crate) seats: [SeatPreference; 4],
    /// The name under which games are joined, and the last address joined.
    pub(crate) guest_name: String,
    pub(crate) address: String,
    pub(crate) relay: String,
    /// The tag of the window's language. Without one, it is the system's.
    pub(crate) language: Option<String>,
    pub(crate) dark: bool,
    pub(crate) sound: bool,
    pub(crate) coordinates: bool,
    pub(crate) legal_moves: bool,
    pub(crate) routes: bool,
    pub(crate) evaluation: bool,
    pub(crate) turn_board: bool,
    pub(crate) animation: bool,
    /// The study board's live analysis: whether it is on, of how many moves, and by which outside
    /// engine, if not by the strategist.
    pub(crate) analysis: bool,
    pub(crate) analysis_lines: u8,
    pub(crate) analysis_engine: Option<String>,
    /// How long an AI at level 10 thinks about a move.
    pub(crate) thinking_seconds: u32,
    /// In percent.
    pub(crate) text_size: u32,
    /// Width and height, before the desktop's scaling.
    pub(crate) window: [u32; 2],
    /// Token pictures by seat, each in a file of its own.
    #[serde(skip)]
    pub(crate) pictures: [Option<Picture>; 4],
}

impl Preferences {
    /// The choices for `thinking_seconds`, the least first.
    pub(crate) const THINKING_SECONDS: [u32; 4] = [1, 3, 10, 30];

    /// The longest of the choices that is no longer than the one in the file.
    pub(crate) fn thinking_seconds(&self) -> u32 {
        let mut choices = Self::THINKING_SECONDS.into_iter().rev();
        choices.find(|&seconds| seconds <= self.thinking_seconds).unwrap_or(1)
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let seat = |seat: Seat| SeatPreference {
            name: format!("Player {}", seat.index() + 1),
            player: if seat == Seat::Blue { "human" } else { "strategist" }.to_owned(),
            level: 2,
            last_ai: String::new(),
        };
        Self {
            version: VERSION,
            settings: Settings::new(RuleSet::Edge),
            random_first: true,
            seats: Seat::ALL.map(seat),
            guest_name: "Guest".to_owned(),
            address: String::new(),
            relay: String::new(),
            language: None,
            dark: true,
            sound: true,
            coordinates: true,
            legal_moves: true,
            routes: false,
            evaluation: false,
            turn_board: true,
            animation: true,
            analysis: true,
            analysis_lines: 3,
            analysis_engine: None,
            thinking_seconds: 1,
            text_size: 100,
            window: [1280, 760],
            pictures: Default::default(),
        }
    }
}

/// Why preferences are not read, or not remembered. After any but `CannotWrite`, the defaults are
/// in use. Unless the file was set aside, it is left as it is, and changes are not remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PreferencesProblem {
    CannotRead(FileError),
    /// `detail` is in the JSON reader's words. `kept_as` is where the file was set aside.
    Damaged {
        detail: String,
        kept_as: Option<PathBuf>,
    },
    /// A newer version of Quoridor wrote the file.
    Newer,
    CannotWrite(FileError),
}

fn read(path: &Path) -> Result<Preferences, PreferencesProblem> {
    let bytes = match read_limited(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Preferences::default()),
        Err(error) => return Err(PreferencesProblem::CannotRead(error.into())),
    };
    let damaged = |error: serde_json::Error| PreferencesProblem::Damaged {
        detail: error.to_string(),
        kept_as: set_aside(path),
    };
    // Notepad may put a byte order mark in front.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let value: serde_json::Value = serde_json::from_slice(json).map_err(damaged)?;
    if value["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err(PreferencesProblem::Newer);
    }
    serde_json::from_value(value).map_err(damaged)
}

fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside = free_name(path);
    match rename(path, &aside) {
        Ok(()) => Some(aside),
        Err(error) => {
            tracing::warn!(%error, "cannot set the damaged preferences aside");
            None
        }
    }
}

fn picture_path(home: &Home, seat: Seat) -> PathBuf {
    home.path().join("tokens").join(seat.word()).with_extension("png")
}

fn write(home: &Home, path: Option<&Path>, new: &Preferences, old: &Preferences) -> io::Result<()> {
    for seat in Seat::ALL {
        let file = picture_path(home, seat);
        match &new.pictures[seat.index()] {
            same if *same == old.pictures[seat.index()] => {}
            Some(picture) => write_file(&file, picture.png())?,
            None if file.exists() => fs::remove_file(file)?,
            None => {}
        }
    }
    path.map_or(Ok(()), |path| write_file(path, &serde_json::to_vec_pretty(new)?))
}

fn read_picture(home: &Home, seat: Seat) -> Option<Picture> {
    let png = read_limited(&picture_path(home, seat), Picture::MAX_BYTES).ok()?;
    Picture::from_png(&png).ok()
}

/// Writes each change that is followed by a lull. Only the first failure is reported.
fn write_changes(
    home: &Home,
    path: Option<&Path>,
    mut written: Preferences,
    changes: &Receiver<Preferences>,
    problems: &Sender<PreferencesProblem>,
) {
    let mut has_failed = false;
    while let Ok(mut latest) = changes.recv() {
        while let Ok(later) = changes.recv_timeout(LULL) {
            latest = later;
        }
        match write(home, path, &latest, &written) {
            Ok(()) => written = latest,
            Err(error) => {
                tracing::warn!(%error, "cannot save the preferences");
                if !has_failed {
                    report(problems, PreferencesProblem::CannotWrite(error.into()));
                }
                has_failed = true;
            }
        }
    }
}

fn report(problems: &Sender<PreferencesProblem>, problem: PreferencesProblem) {
    problems.send(problem).expect("the writer keeps its receiver until its thread has ended");
}

/// Writes preferences on a thread of its own. Dropping it waits for the last of them.
pub(crate) struct PreferencesWriter {
    kept: Preferences,
    changes: Option<Sender<Preferences>>,
    problems: Receiver<PreferencesProblem>,
    thread: Option<JoinHandle<()>>,
}

impl PreferencesWriter {
    /// Reads the preferences. A file that cannot be used is never overwritten.
    pub(crate) fn open(home: Home) -> (Self, Preferences) {
        let (changes, queue) = channel();
        let (reports, problems) = channel();
        let file = home.path().join("preferences.json");
        let (mut preferences, path) = match read(&file) {
            Ok(preferences) => (preferences, Some(file)),
            Err(problem) => {
                tracing::warn!(?problem, "cannot use the preferences");
                let is_set_aside =
                    matches!(problem, PreferencesProblem::Damaged { kept_as: Some(_), .. });
                report(&reports, problem);
                (Preferences::default(), is_set_aside.then_some(file))
            }
        };
        preferences.pictures = Seat::ALL.map(|seat| read_picture(&home, seat));
        let written = preferences.clone();
        let thread = named_thread::spawn("preferences", move || {
            write_changes(&home, path.as_deref(), written, &queue, &reports)
        })
        .expect("a thread can be started");
        let kept = preferences.clone();
        (Self { kept, changes: Some(changes), problems, thread: Some(thread) }, preferences)
    }

    /// Has the preferences written soon, if they have changed.
    pub(crate) fn keep(&mut self, preferences: &Preferences) {
        if self.kept == *preferences {
            return;
        }
        self.kept.clone_from(preferences);
        if let Some(changes) = &self.changes
            && changes.send(preferences.clone()).is_err()
        {
            tracing::error!("the preferences thread has ended");
        }
    }

    /// The next failure to read or write.
    pub(crate) fn problem(&self) -> Option<PreferencesProblem> {
        self.problems.try_recv().ok()
    }
}

impl Drop for PreferencesWriter {
    fn drop(&mut self) {
        self.changes = None;
        if let Some(thread) = self.thread.take()
            && thread.join().is_err()
        {
            tracing::error!("the preferences thread panicked");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Opens a folder whose file holds `contents`, and changes a preference.
    fn open_and_change(
        contents: &[u8],
    ) -> (tempfile::TempDir, Preferences, Option<PreferencesProblem>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("preferences.json"), contents).unwrap();
        let (mut keeper, found) = PreferencesWriter::open(Home::at(folder.path()));
        keeper.keep(&Preferences { address: "changed".to_owned(), ..found.clone() });
        let problem = keeper.problem();
        drop(keeper);
        (folder, found, problem)
    }

    #[test]
    fn the_sample_of_version_1_opens_and_changes_are_remembered() {
        let (folder, found, problem) =
            open_and_change(include_bytes!("../../saves/preferences-1.json"));
        assert_eq!((problem, found.dark, found.window), (None, false, [1024, 700]));
        assert_eq!((found.settings.size(), found.seats[0].name.as_str()), (9, "Игрок 1"));
        assert_eq!((found.animation, found.text_size), (true, 100), "the sample has neither");
        let again = PreferencesWriter::open(Home::at(folder.path())).1;
        assert_eq!(again, Preferences { address: "changed".to_owned(), ..found });
    }

    #[test]
    fn any_thinking_time_in_a_file_becomes_one_of_the_choices() {
        for (written, chosen) in [(0, 1), (3, 3), (9, 3), (u32::MAX, 30)] {
            let file = format!("{{\"thinking_seconds\": {written}}}");
            assert_eq!(open_and_change(file.as_bytes()).1.thinking_seconds(), chosen);
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_never_overwritten() {
        let damaged = b"{\"dark\": fal";
        let (folder, found, problem) = open_and_change(damaged);
        let Some(PreferencesProblem::Damaged { kept_as: Some(kept_as), .. }) = problem else {
            panic!("{problem:?}");
        };
        assert_eq!(found, Preferences::default());
        assert_eq!(kept_as, folder.path().join("preferences (2).json"));
        assert_eq!(fs::read(kept_as).unwrap(), damaged);

        let newer = b"{\"version\": 2, \"dark\": 3}";
        let (folder, found, problem) = open_and_change(newer);
        assert_eq!((found, problem), (Preferences::default(), Some(PreferencesProblem::Newer)));
        assert_eq!(fs::read(folder.path().join("preferences.json")).unwrap(), newer);
    }

    #[test]
    fn a_token_picture_is_remembered_until_it_is_removed() {
        let (folder, mut png) = (tempfile::tempdir().unwrap(), io::Cursor::new(Vec::new()));
        image::RgbImage::new(4, 4).write_to(&mut png, image::ImageFormat::Png).unwrap();
        for picture in [Picture::from_png(png.get_ref()).ok(), None] {
            let (mut keeper, mut preferences) = PreferencesWriter::open(Home::at(folder.path()));
            assert_ne!(preferences.pictures[1], picture);
            preferences.pictures[1].clone_from(&picture);
            keeper.keep(&preferences);
            drop(keeper);
            assert_eq!(PreferencesWriter::open(Home::at(folder.path())).1.pictures[1], picture);
        }
    }
}
