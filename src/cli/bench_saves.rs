//! The benchmark of saves: how soon Continue has its first page, and how much a game writes.

use std::{
    fs,
    sync::mpsc::channel,
    time::{Duration, Instant},
};

use super::{Failure, print};
use crate::{
    protocol::{
        Action, Body, Entry, Features, GameId, Hash, Log, Name, Pictures, Place, Player,
        PlayerKind, Proposal, SecretKey, Signed, Start,
    },
    rules::{Move, RuleSet, Settings},
    store::{Autosaver, Home, Save, library::Library, open_save},
};

const SAVES: usize = 2_000;
const TURNS_A_SAVE: usize = 60;
const PAGE: usize = 50;
/// Release 1 verified this many saves before it showed any, and left out the rest.
const VERIFIED_BY_RELEASE_1: usize = 200;
const LONG_GAME: usize = 600;

pub(super) fn run() -> Result<(), Failure> {
    let key = SecretKey::from_seed([1; 32]);
    time_listing(&key)?;
    count_bytes_written(&key)
}

fn time_listing(key: &SecretKey) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let home = Home::at(folder.path());
    fs::create_dir_all(home.saves())?;
    for number in 0..SAVES {
        let mut save = new_game(key)?;
        for _ in 0..TURNS_A_SAVE {
            pass(&mut save.log, key)?;
        }
        let path = match number % 2 {
            0 => home.autosave_path(save.log.id(), save.owner),
            _ => home.saves().join(format!("game {number}.qdr")),
        };
        fs::write(path, save.encode())?;
    }

    let started = Instant::now();
    let mut library = Library::open(home.clone());
    while library.entries().len() < PAGE && library.unread() > 0 {
        library.read_some(Duration::from_millis(10));
    }
    let (first_listed, page_time) = (library.entries().len(), started.elapsed());
    library.read_some(Duration::MAX);
    let all_time = started.elapsed();
    library.keep_index();

    let started = Instant::now();
    Library::open(home).read_some(Duration::MAX);
    let indexed_time = started.elapsed();

    let started = Instant::now();
    for game in library.entries().iter().take(VERIFIED_BY_RELEASE_1) {
        open_save(&game.path).map_err(Failure::failed)?;
    }
    let verify_time = started.elapsed();

    print(format_args!(
        "{SAVES} saves of {TURNS_A_SAVE} turns: the first {first_listed} are listed in {}, and all {} in {}, or from the index in {}",
        seconds(page_time),
        library.entries().len(),
        seconds(all_time),
        seconds(indexed_time)
    ))?;
    print(format_args!(
        "verifying {VERIFIED_BY_RELEASE_1} of them, as release 1 did first, takes {}: {:.0} times as long as the first page",
        seconds(verify_time),
        verify_time.div_duration_f64(page_time)
    ))
}

fn count_bytes_written(key: &SecretKey) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.qdr");
    let (report, reports) = channel();
    let mut saver = Autosaver::start(Home::at(folder.path()), move |stored| {
        report.send(stored.result).expect("each report is waited for");
    });
    let mut save = new_game(key)?;
    let (before, mut whole_files) = (bytes_written(), 0);
    for _ in 0..LONG_GAME {
        pass(&mut save.log, key)?;
        saver.submit(path.clone(), save.clone(), false);
        reports.recv().map_err(Failure::failed)?.map_err(Failure::failed)?;
        whole_files += fs::metadata(&path)?.len();
    }
    let (Some(before), Some(after)) = (before, bytes_written()) else {
        return print("the bytes that a game writes are counted on Linux only");
    };
    let size = fs::metadata(&path)?.len();
    let times = |bytes: u64| bytes as f64 / size as f64;
    print(format_args!(
        "a game of {LONG_GAME} turns writes {:.1} times its save's {size} bytes, or {:.1} times in whole disk pages; a whole file for each move would be {:.0} times",
        times(after.asked - before.asked),
        times(after.in_pages - before.in_pages),
        times(whole_files)
    ))
}

/// What this process has written so far.
struct Written {
    asked: u64,
    in_pages: u64,
}

fn bytes_written() -> Option<Written> {
    let counts = fs::read_to_string("/proc/self/io").ok()?;
    let count = |name| counts.lines().find_map(|line| line.strip_prefix(name))?.parse().ok();
    Some(Written { asked: count("wchar: ")?, in_pages: count("write_bytes: ")? })
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

/// A hotseat game in which passing can go on and on.
fn new_game(key: &SecretKey) -> Result<Save, Failure> {
    let (name, host) = (Name::new("Benchmark"), key.public());
    let seats = vec![Player { key: host, name: name.clone(), kind: PlayerKind::Person }; 2];
    let settings = Settings::new(RuleSet::Edge);
    let needs = Features::default();
    let body = Body::Start(Start {
        name,
        settings,
        position: None,
        hints: false,
        seats,
        host,
        needs,
        score: None,
    });
    let place = Place { game: GameId(rand::random()), index: 0, previous: Hash::ZERO };
    let log = Log::open(Signed::new(&entry(place, body), key)).map_err(Failure::failed)?;
    Ok(Save { log, pictures: Pictures::new(), owner: host })
}

fn pass(log: &mut Log, key: &SecretKey) -> Result<(), Failure> {
    let (place, seat) = (log.next_place(), log.game().position().turn());
    let proposal = Proposal { place, seat, action: Action::Play(Move::Pass), thought_ms: None };
    let body = Body::Play(Signed::new(&proposal, key));
    log.commit(&entry(place, body), key).map_err(Failure::failed)
}

fn entry(place: Place, body: Body) -> Entry {
    Entry { place, epoch: u64::MAX, at_ms: 1_800_000_000_000, used_ms: 5_000, body }
}
