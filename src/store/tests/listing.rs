//! What is listed, and what is pruned.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use super::*;
use crate::{
    protocol::{Name, Player, PlayerKind},
    store::{
        library::{Entry, Librarian, Library},
        tidy::prune_games_of_ais,
    },
};

fn write_aged(path: PathBuf, save: &Save, minutes: u8) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, save.encode()).unwrap();
    let time = SystemTime::now() - Duration::from_secs(u64::from(minutes) * 60);
    fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
    path
}

fn autosave(home: &Home, save: &Save, minutes: u8) -> PathBuf {
    write_aged(home.autosave_path(save.log.id(), save.owner), save, minutes)
}

fn named(home: &Home, name: &str, save: &Save, minutes: u8) -> PathBuf {
    write_aged(home.saves().join(name).with_extension("qdr"), save, minutes)
}

fn entries(home: &Home) -> Vec<Arc<Entry>> {
    let mut library = Library::open(home.clone());
    library.read_some(Duration::MAX);
    library.entries().to_vec()
}

fn listed(home: &Home) -> Vec<PathBuf> {
    entries(home).iter().map(|entry| entry.file()).collect()
}

fn program(number: usize) -> Player {
    Player { kind: PlayerKind::Program, ..person(number) }
}

fn between_ais(id: u8, moves: &str) -> Save {
    Save { log: log_between(vec![program(0), program(1)], id, small(), moves), ..save(id, "") }
}

fn extended(mut save: Save, body: Body) -> Save {
    save.log.append(entry_by(0, &save.log, body)).unwrap();
    save
}

#[test]
fn only_old_finished_autosaves_that_no_person_played_are_pruned() {
    let (_folder, home) = folder();
    let of_ais: Vec<_> =
        (0..23).map(|id| autosave(&home, &between_ais(id, "resign"), id)).collect();
    let mut kept: Vec<_> = (30..55).map(|id| autosave(&home, &save(id, "resign"), id)).collect();
    kept.push(autosave(&home, &between_ais(60, "d2"), 60));
    kept.push(named(&home, "autosave of mine", &between_ais(61, "resign"), 61));
    let mut stood_in = between_ais(62, "resign");
    for player in [person(1), program(1)] {
        stood_in = extended(stood_in, Body::Seat { seat: Seat::Red, player });
    }
    kept.push(autosave(&home, &stood_in, 62));
    kept.push(autosave(&home, &between_ais(63, "resign"), 63));
    let oldest = entries(&home).pop().unwrap();
    Librarian::open(home.clone()).rename(&oldest.id, "Worth keeping").unwrap();
    prune_games_of_ais(&home);
    assert_eq!(listed(&home), [&of_ais[..20], &kept].concat());
}

#[test]
fn no_players_name_makes_a_named_save_an_autosave() {
    let (_folder, home) = folder();
    let seats = vec![Player { name: Name::new("autosave 0123456789ab"), ..person(0) }, person(1)];
    let save = Save { log: log_between(seats, 0, small(), "resign"), ..save(0, "") };
    store_save(&home.save_path(&save), &save).unwrap();
    assert!(!entries(&home)[0].is_autosave);
}

#[test]
fn the_newest_saves_are_listed_first_and_then_all() {
    let (_folder, home) = folder();
    let paths: Vec<_> = (0..201).map(|id| autosave(&home, &save(id, ""), id)).collect();
    let mut library = Library::open(home.clone());
    library.read_some(Duration::ZERO);
    assert_eq!((library.entries()[0].file(), library.unread()), (paths[0].clone(), 200));
    assert_eq!(listed(&home), paths);
}

#[test]
fn a_game_has_one_entry_unless_its_versions_differ() {
    let (_folder, home) = folder();
    let of_guest = |save: Save| Save { owner: person(1).key, ..save };
    // Saved and left, continued and finished. The stale copies are the newer files.
    named(&home, "stale", &save(1, "d2"), 0);
    autosave(&home, &of_guest(save(1, "d2 c5")), 1);
    let finished = autosave(&home, &save(1, "d2 c5 resign"), 20);
    autosave(&home, &save(2, "d2"), 2);
    let equal = named(&home, "equal", &save(2, "d2"), 3);
    let one_way = autosave(&home, &save(3, "d2 c5"), 4);
    let other_way = named(&home, "other way", &save(3, "d2 b6 d3"), 5);
    let host = autosave(&home, &save(4, "d2 c5"), 6);
    let guest = autosave(&home, &of_guest(save(4, "d2")), 7);
    let all = [equal, one_way.clone(), other_way.clone(), host, guest, finished];
    assert_eq!(listed(&home), all);
    let versions = home.saves_of(&save(3, "").log.id().to_string());
    assert_eq!([&versions[0].path, &versions[1].path], [&one_way, &other_way]);
}

#[test]
fn a_damaged_save_is_listed_with_its_fault_and_hides_no_other() {
    let (_folder, home) = folder();
    let damaged = autosave(&home, &save(1, "d2 c5 d3"), 0);
    let bytes = fs::read(&damaged).unwrap();
    fs::write(&damaged, &bytes[..bytes.len() - 5]).unwrap();
    let sound = named(&home, "sound", &save(1, "d2"), 1);
    assert_eq!(listed(&home), [damaged.clone(), sound]);
    let error = entries(&home)[0].contents.clone().unwrap_err();
    assert_eq!(error.to_string(), open_save(&damaged).unwrap_err().to_string());
}

#[test]
fn a_summary_says_what_the_verified_save_says() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let timed = Save { log: log(1, small().with_clock(Some(10)).unwrap(), "d2"), ..save(1, "") };
    let reseated = Body::Seat { seat: Seat::Red, player: person(3) };
    let resumed = Body::Resume { host: person(0).key, seats: vec![person(0), person(2)] };
    let saves = [
        open_save(&samples.join("format-1.qdr")).unwrap(),
        extended(timed, Body::TimeOut),
        extended(save(2, "d2"), reseated),
        extended(between_ais(3, "d2"), resumed),
        with_picture(save(4, "d2 resign"), 1),
    ];
    for save in saves {
        assert_eq!(Summary::skim(&save.encode()), Some(Summary::of(&save)));
    }
}
