use std::{fs, path::Path};

use super::{autosave::store_save, save::Encoder, *};
use crate::{
    protocol::{Body, Name, Pictures, Player, testing::*},
    rules::{Notation, Seat},
};

fn save(id: u8, moves: &str) -> Save {
    Save { log: log(id, small(), moves), pictures: Pictures::new(), owner: person(0).key }
}

fn turns_in(path: &Path) -> usize {
    open_save(path).unwrap().log.game().turns().len()
}

fn folder() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

#[test]
fn a_save_reads_back_with_the_pictures_in_use() {
    let mut saved = save(1, "d2 c5");
    let body = Body::Picture { seat: Seat::Red, hash: Some(picture(1).hash()) };
    saved.log.append(entry_by(0, &saved.log, body)).unwrap();
    saved.pictures = [picture(1), picture(2)].map(|it| (it.hash(), it)).into();
    let read = Save::decode(&saved.encode()).unwrap();
    assert_eq!((read.log.head(), read.owner), (saved.log.head(), saved.owner));
    assert_eq!(read.pictures.into_values().collect::<Vec<_>>(), [picture(1)]);
}

#[test]
fn a_save_is_the_same_whatever_was_encoded_before_it() {
    let mut pictured = save(1, "d2 c5");
    let body = Body::Picture { seat: Seat::Red, hash: Some(picture(1).hash()) };
    pictured.log.append(entry_by(0, &pictured.log, body)).unwrap();
    pictured.pictures = [(picture(1).hash(), picture(1))].into();
    let another_owner = Save { owner: person(1).key, ..save(1, "d2 c5") };
    let saves = [
        save(1, "d2"),
        save(1, "d2 c5"),
        save(1, "d2 b6 d3"),
        save(2, ""),
        pictured,
        another_owner,
    ];
    let mut encoder = Encoder::default();
    for (before, after) in saves.iter().flat_map(|one| saves.iter().map(move |other| (one, other)))
    {
        encoder.encode(before);
        assert_eq!(encoder.encode(after), after.encode());
    }
}

#[test]
fn every_cut_and_every_flipped_byte_is_noticed_and_leaves_a_true_start() {
    let saved = save(1, "d2 c5");
    let bytes = saved.encode();
    for at in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        for damaged in [&bytes[..at], &flipped] {
            let damage = Save::decode(damaged).unwrap_err();
            assert!(
                damage.valid.is_none_or(|valid| saved.log.contains(valid.log.head())),
                "byte {at}"
            );
        }
    }
    let damage = Save::decode(&bytes[..bytes.len() - 60]).unwrap_err();
    assert_eq!((damage.error, damage.valid.unwrap().log.len()), (SaveError::Cut(3), 2));
}

#[test]
fn a_save_from_a_newer_version_says_so() {
    let mut bytes = save(1, "").encode();
    bytes[9] = 2;
    assert!(Save::decode(&bytes).unwrap_err().error.to_string().contains("newer version"));
}

#[test]
fn writing_keeps_whatever_the_new_save_does_not_contain() {
    let (folder, _) = folder();
    let path = folder.path().join("déjà vu/game.qdr");
    assert_eq!(store_save(&path, &save(1, "d2")).unwrap(), None);
    assert_eq!(store_save(&path, &save(1, "d2 c5")).unwrap(), None);
    let kept = store_save(&path, &save(1, "d2 b6 d3")).unwrap().unwrap();
    assert_eq!((turns_in(&kept), turns_in(&path)), (2, 3));
    fs::write(&path, "notes").unwrap();
    let kept = store_save(&path, &save(2, "")).unwrap().unwrap();
    assert!(kept.ends_with("game (3).qdr") && fs::read(kept).unwrap() == b"notes");
}

#[test]
fn only_old_autosaves_of_finished_games_are_pruned() {
    let (_folder, home) = folder();
    let write = |path: std::path::PathBuf, save: &Save, age: u8| {
        store_save(&path, save).unwrap();
        let time =
            std::time::SystemTime::now() - std::time::Duration::from_secs(u64::from(age) * 60);
        fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
        path
    };
    let autosave = |id, moves| {
        let save = save(id, moves);
        write(home.autosave_path(save.log.id(), save.owner), &save, id)
    };
    let finished: Vec<_> = (0..22).map(|id| autosave(id, "resign")).collect();
    let unfinished = autosave(30, "d2");
    let named = write(home.save_path(&save(0, "resign")), &save(0, "resign"), 40);
    home.prune();
    assert_eq!(finished.iter().position(|path| !path.exists()), Some(20));
    assert!(unfinished.exists() && named.exists());
    let listed: Vec<_> = home.list_saves().into_iter().map(|saved| saved.path).collect();
    assert_eq!(listed, [&finished[1..20], &[unfinished, named]].concat());
}

#[test]
fn no_players_name_makes_a_named_save_an_autosave() {
    let (_folder, home) = folder();
    let seats = vec![Player { name: Name::new("autosave"), ..person(0) }, person(1)];
    let save = Save { log: log_between(seats, 0, small(), "resign"), ..save(0, "") };
    store_save(&home.save_path(&save), &save).unwrap();
    assert!(!home.list_saves()[0].is_autosave);
}

#[test]
fn a_stalled_disk_still_gets_every_queued_save() {
    let (folder, home) = folder();
    let (path, (release, gate)) = (folder.path().join("a.qdr"), std::sync::mpsc::channel::<()>());
    let mut saver = Autosaver::start(home, move |_| gate.recv().unwrap_or(()));
    for moves in ["d2", "d2 c5", "d2 c5 d3"] {
        saver.submit(path.clone(), save(0, moves), false);
    }
    assert!(saver.is_stalled());
    drop((release, saver));
    assert_eq!(turns_in(&path), 3);
}

#[test]
fn names_that_windows_reserves_make_plain_file_names() {
    let cases = [
        ("CON", "_CON"),
        ("com1", "_com1"),
        ("LPT²", "_LPT²"),
        ("nul.txt", "nul_txt"),
        ("a:b", "a_b"),
    ];
    let more =
        [("..\\x", "___x"), ("../x", "___x"), (" Zoë ", "Zoë"), ("", "_"), ("Conrad", "Conrad")];
    for (name, safe) in cases.into_iter().chain(more) {
        assert_eq!(safe_file_name(name), safe);
    }
    assert_eq!(safe_file_name(&"я".repeat(200)).len(), 120);
}

#[test]
fn copies_that_share_a_folder_are_different_players_and_each_gets_its_key_back() {
    let (_folder, home) = folder();
    let acquire = |role, wanted| Identity::acquire(&home, role, wanted).unwrap();
    let held = [Role::Person, Role::Person, Role::Program].map(|role| acquire(role, None));
    let [first, second, program] = held.each_ref().map(|identity| identity.key.public());
    assert!(first != second && first != program);
    drop(held);
    // A child process that another test is starting holds every lock until it has begun.
    let is_back = |role, wanted, key| (0..1_000).any(|_| acquire(role, wanted).key.public() == key);
    assert!(is_back(Role::Person, None, first));
    assert!(is_back(Role::Person, Some(second), second));
    assert!(is_back(Role::Program, None, program));
}

#[test]
fn the_samples_of_each_format_open_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let save = open_save(&samples.join("format-1.qdr")).unwrap();
    assert_eq!((save.log.len(), save.pictures.len(), save.log.notes().len()), (11, 1, 5));
    assert_eq!(
        save.log.record().to_string(),
        fs::read_to_string(samples.join("format-1.txt")).unwrap().replace('\r', "")
    );
    for path in fs::read_dir(&samples).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|ending| ending == "qdr" || ending == "txt") {
            open_file(&path, Notation::Standard).unwrap();
        }
    }
    let (_folder, home) = folder();
    write_file(
        &home.path().join("identity/person-1.key"),
        &fs::read(samples.join("format-1.key")).unwrap(),
    )
    .unwrap();
    assert_eq!(Identity::acquire(&home, Role::Person, None).unwrap().key.public(), save.owner);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_a_folder_is_refused() {
    let (folder, _) = folder();
    let [file, link] = ["game.qdr", "link.qdr"].map(|name| folder.path().join(name));
    store_save(&file, &save(1, "")).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    store_save(&link, &save(1, "d2")).unwrap();
    assert!(link.is_symlink() && turns_in(&file) == 1);
    assert!(store_save(folder.path(), &save(1, "")).unwrap_err().to_string().contains("ordinary"));
}
