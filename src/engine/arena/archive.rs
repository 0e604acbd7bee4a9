//! The text records that a tournament's games are added to. Whatever happens, each file opens.
//!
//! A record may be 8 MiB long, so `games.txt` goes on in `games.part2.txt`, and so on.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{FinishedGame, result::ARENA_MARK};
use crate::rules::{Notation, Record, RecordError, RecordProblem, decode_text};

/// The largest file that is read. Records that were joined by hand may pass a record's limit.
const MAX_READ_BYTES: u64 = 512 << 20;
/// What stands between two games that the arena wrote.
const GAME_BREAK: &[u8] = b"\n\n[Rules ";

#[derive(Debug, thiserror::Error)]
pub(crate) enum ArchiveError {
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("cannot open {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot open {}: {source}", path.display())]
    Record { path: PathBuf, source: RecordError },
    #[error(
        "cannot write {}: games can be added only to a new file or a UTF-8 text record{detail}",
        path.display()
    )]
    NotARecord { path: PathBuf, detail: String },
    #[error("cannot write {}: its last game is cut short. --resume plays it again", .0.display())]
    Torn(PathBuf),
}

/// The games in a record and in the parts that follow it.
#[derive(Default)]
pub(crate) struct Saved {
    pub(crate) records: Vec<Record>,
    /// Files whose last game was cut short as it was written, and is not among the records.
    pub(crate) torn: Vec<PathBuf>,
}

pub(crate) fn read_games(path: &Path) -> Result<Saved, ArchiveError> {
    let mut saved = Saved::default();
    for path in parts(path) {
        let bytes = read_bytes(&path)?;
        let whole = whole_length(&bytes);
        match parse(&decode_text(&bytes[..whole])) {
            Ok(records) => saved.records.extend(records),
            Err(source) => return Err(ArchiveError::Record { path, source }),
        }
        if whole < bytes.len() {
            saved.torn.push(path);
        }
    }
    Ok(saved)
}

/// Several arenas may add to one archive at once.
pub(crate) struct Archive {
    first: PathBuf,
    /// The part that is being filled, from 1.
    part: usize,
}

impl Archive {
    /// Makes a file ready for more games, and gives those that it holds. More text would damage
    /// any file but a UTF-8 record. With `may_mend`, a last game that was cut short is dropped.
    pub(crate) fn open(path: &Path, may_mend: bool) -> Result<(Self, Saved), ArchiveError> {
        let (parts, mut saved) = (parts(path), Saved::default());
        for path in &parts {
            let cannot_write = |source| ArchiveError::Write { path: path.clone(), source };
            let Some(mut file) = open_locked(path).map_err(cannot_write)? else { continue };
            let bytes = read_limited(&mut file).map_err(cannot_write)?;
            let whole = whole_length(&bytes);
            let refuse = |detail| ArchiveError::NotARecord { path: path.clone(), detail };
            let text = str::from_utf8(&bytes[..whole]).map_err(|_| refuse(String::new()))?;
            let records = parse(text).map_err(|error| refuse(format!(" ({error})")))?;
            let closing = closing(text, &records).ok_or_else(|| refuse(String::new()))?;
            if whole < bytes.len() {
                if !may_mend {
                    return Err(ArchiveError::Torn(path.clone()));
                }
                file.set_len(whole as u64).map_err(cannot_write)?;
                saved.torn.push(path.clone());
            }
            append(&mut file, &closing).map_err(cannot_write)?;
            saved.records.extend(records);
        }
        Ok((Self { first: path.to_owned(), part: parts.len() }, saved))
    }

    /// The file that games go to now.
    pub(crate) fn path(&self) -> PathBuf {
        part_path(&self.first, self.part)
    }

    /// Adds a game whole, or not at all.
    pub(crate) fn add(&mut self, result: &FinishedGame) -> Result<(), ArchiveError> {
        let text = format!("{}\n", result.to_record());
        self.add_text(&text).map_err(|source| ArchiveError::Write { path: self.path(), source })
    }

    fn add_text(&mut self, text: &str) -> io::Result<()> {
        loop {
            let Some(mut file) = open_locked(&self.path())? else {
                return File::options().append(true).open(self.path())?.write_all(text.as_bytes());
            };
            let length = file.metadata()?.len();
            if length == 0 || length + text.len() as u64 <= Record::MAX_BYTES as u64 {
                return append(&mut file, text);
            }
            self.part += 1;
        }
    }
}

fn part_path(first: &Path, part: usize) -> PathBuf {
    if part == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".part{part}"));
    if let Some(ending) = first.extension() {
        name.push(".");
        name.push(ending);
    }
    first.with_file_name(name)
}

/// A file, and the later parts that exist.
fn parts(first: &Path) -> Vec<PathBuf> {
    let later = (2..).map(|part| part_path(first, part)).take_while(|path| path.is_file());
    [first.to_owned()].into_iter().chain(later).collect()
}

/// Opens or makes a file, which no other arena touches until it is closed. `None` is a device or
/// a pipe, which can only be written to.
fn open_locked(path: &Path) -> io::Result<Option<File>> {
    if fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir()) {
        return Ok(None);
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if let Err(error) = file.lock() {
        tracing::info!(%error, path = %path.display(), "this file system has no locks");
    }
    Ok(Some(file))
}

/// Takes back what it wrote if the rest does not fit, as on a full disk.
fn append(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let written = file.write_all(text.as_bytes());
    if written.is_err() {
        file.set_len(length)?;
    }
    written
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, ArchiveError> {
    let bytes = File::open(path).and_then(|mut file| {
        // On Windows a read fails while an arena holds its lock.
        if let Err(error) = file.lock_shared() {
            tracing::info!(%error, path = %path.display(), "this file system has no locks");
        }
        read_limited(&mut file)
    });
    bytes.map_err(|source| ArchiveError::Read { path: path.to_owned(), source })
}

fn read_limited(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.metadata()?.len() <= MAX_READ_BYTES
        && file.take(MAX_READ_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_READ_BYTES
    {
        return Ok(bytes);
    }
    Err(io::Error::other("it is larger than 512 MiB"))
}

/// Where the last game that follows a blank line begins.
fn last_game_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(GAME_BREAK.len()).rposition(|window| window == GAME_BREAK).map(|at| at + 2)
}

/// The length of a file without the start of an arena's game that a crash left at its end.
fn whole_length(bytes: &[u8]) -> usize {
    let last_line = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    let is_cut_in_first_tag =
        last_line < bytes.len() && GAME_BREAK[2..].starts_with(&bytes[last_line..]);
    if is_cut_in_first_tag {
        return last_line;
    }
    let start = last_game_start(bytes).unwrap_or(0);
    let last = String::from_utf8_lossy(&bytes[start..]);
    if !last.starts_with("[Rules ") || last.contains('\r') {
        return bytes.len();
    }
    let is_torn = match Record::read_all(&last, Notation::Standard) {
        Ok(records) => {
            last.contains(ARENA_MARK)
                && matches!(&records[..], [one] if one.game().outcome().is_none())
        }
        // A cut tag ends the text. A cut among the moves leaves them without their blank line.
        Err(_) if last.lines().all(|line| line.starts_with('[')) => !last.ends_with('\n'),
        Err(_) => last.contains(ARENA_MARK) && !last.ends_with('\n'),
    };
    if is_torn { start } else { bytes.len() }
}

/// Every game in a text of any length, which is read in pieces that end between games.
fn parse(mut text: &str) -> Result<Vec<Record>, RecordError> {
    let (mut records, mut lines_before) = (Vec::new(), 0);
    while !text.is_empty() {
        let window = text.as_bytes().get(..Record::MAX_BYTES);
        let (piece, rest) = text.split_at(window.and_then(last_game_start).unwrap_or(text.len()));
        match Record::read_all(piece, Notation::Standard) {
            Ok(read) => records.extend(read),
            Err(error) if error.problem == RecordProblem::Empty => {}
            Err(mut error) => {
                error.line += lines_before;
                return Err(error);
            }
        }
        lines_before += piece.lines().count();
        text = rest;
    }
    Ok(records)
}

/// What must follow a text, so that a game that is added does not run into its last one. `None`
/// if nothing will do, as for another program's format.
fn closing(text: &str, records: &[Record]) -> Option<String> {
    let blank_line = match text.as_bytes() {
        [] | [.., b'\n', b'\n'] => "",
        [.., b'\n'] => "\n",
        _ => "\n\n",
    };
    // Only the last game can be touched, and a long text need not be read again.
    let last_text = &text[last_game_start(text.as_bytes()).unwrap_or(0)..];
    let last_games =
        if last_text.len() == text.len() { records } else { &parse(last_text).ok()? };
    let keeps_games_apart = |closing: &String| {
        let probe = format!("{last_text}{closing}[Rules \"classic\"]\n\n1. e2\n");
        let Ok(mut read) = parse(&probe) else { return false };
        read.pop();
        read.iter().map(Record::game).eq(last_games.iter().map(Record::game))
    };
    // Tags alone would take the next game's tags for their own. Release 1 ends them at a star,
    // which is "no result yet", and later releases at a second Rules tag. Classic is the default.
    let endings: &[&str] = match records.last() {
        Some(last) if last.game().turns().is_empty() => {
            &["*\n\n", "[Rules \"classic\"]\n\n*\n\n", ""]
        }
        _ => &[""],
    };
    endings.iter().map(|ending| format!("{blank_line}{ending}")).find(keeps_games_apart)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::arena::result::{Place, SeatResult},
        rules::{Game, RuleSet, Settings},
    };

    fn result() -> FinishedGame {
        let mut game = Game::new(Settings::new(RuleSet::Edge));
        for word in ["e1", "e10", "e2", "resign"] {
            game.play(word.parse().unwrap()).unwrap();
        }
        let seat = |name: &str, forfeit: Option<&str>, overruns| SeatResult {
            name: name.to_owned(),
            forfeit: forfeit.map(str::to_owned),
            overruns,
        };
        let seats = vec![seat("Zoë", None, 0), seat("b\"]{", Some("turn 4: \"x\"] {"), 2)];
        let place = Place { tournament: "ab".to_owned(), round: 1, number: 2, planned: 4 };
        FinishedGame {
            game,
            seats,
            opening_turns: 2,
            times_left_ms: Vec::new(),
            place: Some(place),
        }
    }

    fn finished_games(path: &Path) -> Vec<FinishedGame> {
        let text = fs::read_to_string(path).unwrap();
        let records = Record::read_all(&text, Notation::Standard).expect(&text);
        records.iter().filter_map(FinishedGame::from_record).collect()
    }

    #[test]
    fn a_file_that_is_cut_at_any_byte_is_mended_and_loses_no_whole_game() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        let game = format!("{}\n", result().to_record());
        let text = game.repeat(2);
        for length in 0..=text.len() {
            fs::write(&path, &text.as_bytes()[..length]).unwrap();
            let (mut archive, saved) = Archive::open(&path, true).unwrap();
            let kept = saved.records.iter().filter_map(FinishedGame::from_record).count();
            assert!(kept >= length / game.len(), "{length}");
            archive.add(&result()).unwrap();
            assert_eq!(finished_games(&path), vec![result(); kept + 1], "{length}");
        }
    }

    #[test]
    fn a_game_is_added_after_any_ending_and_changes_nothing_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        let texts = ["e2 e8", "e2 e8\r\n", "[Size \"7\"]", "[Size \"7\"]\n\n", "e2\n# a note"];
        for text in texts {
            fs::write(&path, text).unwrap();
            for _ in 0..2 {
                Archive::open(&path, false).unwrap().0.add(&result()).unwrap();
            }
            let records = read_games(&path).unwrap().records;
            assert_eq!(records[0].game(), Record::read(text, Notation::Standard).unwrap().game());
            assert_eq!((records.len(), finished_games(&path)), (3, vec![result(); 2]), "{text}");
        }
    }

    #[test]
    fn another_programs_format_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join("game"), r#"{"boardSize": 9, "historyCsv": "e2"}"#);
        fs::write(&path, text).unwrap();
        assert!(matches!(Archive::open(&path, true), Err(ArchiveError::NotARecord { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }

    #[test]
    fn a_full_record_goes_on_in_another_part_and_a_joined_one_is_read_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        let game = format!("{}\n", result().to_record());
        let filler = format!("# {}\n\n", "x".repeat(Record::MAX_BYTES - 2 * game.len() - 20));
        fs::write(&path, format!("{game}{filler}")).unwrap();
        let (mut archive, _) = Archive::open(&path, false).unwrap();
        for _ in 0..3 {
            archive.add(&result()).unwrap();
        }
        let second = folder.path().join("games.part2.txt");
        assert_eq!((finished_games(&path).len(), finished_games(&second).len()), (2, 2));
        assert_eq!(read_games(&path).unwrap().records.len(), 4);

        let joined = folder.path().join("joined.txt");
        fs::write(&joined, [path, second].map(|part| fs::read(part).unwrap()).concat()).unwrap();
        assert_eq!(read_games(&joined).unwrap().records.len(), 4);
    }
}
