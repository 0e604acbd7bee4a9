mod listing;
mod writing;

use std::{fs, io, path::Path};

use super::{
    save::{Item, Patch},
    save_file::SaveFile,
    *,
};
use crate::{
    protocol::{Body, Feature, Features, Log, Pictures, Signed, cbor, testing::*},
    rules::{Notation, Seat},
};

fn save(id: u8, moves: &str) -> Save {
    Save { log: log(id, small(), moves), pictures: Pictures::new(), owner: person(0).key }
}

/// The same game, with a picture on Red's token.
fn with_picture(mut save: Save, shade: u8) -> Save {
    let body = Body::Picture { seat: Seat::Red, hash: Some(picture(shade).hash()) };
    save.log.append(entry_by(0, &save.log, body)).unwrap();
    save.pictures.insert(picture(shade).hash(), picture(shade));
    save
}

fn store_save(path: &Path, save: &Save) -> io::Result<Option<Clash>> {
    SaveFile::claim(path)?.write(save)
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
fn a_patch_gives_the_new_save_and_is_refused_where_something_would_be_lost_or_left_over() {
    let pictured = with_picture(save(1, "d2 c5"), 1);
    let mut played_on = pictured.clone();
    let play = Body::Play(proposal(0, &played_on.log, Seat::Blue, "d3"));
    played_on.log.append(entry_by(0, &played_on.log, play)).unwrap();
    let cases = [
        (save(1, "d2"), save(1, "d2 c5"), true),
        (save(1, "d2"), save(1, "d2"), true),
        (save(1, "d2"), pictured.clone(), true),
        (pictured.clone(), played_on, true),
        (Save { pictures: Pictures::new(), ..pictured.clone() }, pictured.clone(), true),
        (pictured.clone(), with_picture(pictured, 2), false),
        (save(1, "d2 c5"), save(1, "d2"), false),
        (save(1, "d2 c5"), save(1, "d2 b6 d3"), false),
        (save(1, ""), save(2, "d2"), false),
        (save(1, "d2"), Save { owner: person(1).key, ..save(1, "d2 c5") }, false),
    ];
    for (number, (old, new, extends)) in cases.into_iter().enumerate() {
        let Patch { mut bytes, result, .. } = Patch::whole(&old);
        let patch = Patch::extending(&result, &new);
        assert_eq!(patch.is_some(), extends, "case {number}");
        if let Some(patch) = patch {
            assert!(patch.result.length >= result.length);
            bytes.splice(patch.offset as usize.., patch.bytes);
            assert_eq!(Save::decode(&bytes).unwrap(), new, "case {number}");
        }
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
    bytes[9] = 99;
    assert!(Save::decode(&bytes).unwrap_err().error.to_string().contains("newer version"));
}

#[test]
fn a_save_is_written_in_the_lowest_format_that_holds_it() {
    let plain = save(1, "");
    let start_needing = |feature| {
        let mut entry = plain.log.links()[0].signed.read().unwrap();
        let Body::Start(start) = &mut entry.body else { unreachable!() };
        start.needs = Features::from([feature]);
        Signed::new(&entry, &secret(0))
    };
    let needy = Save { log: Log::open(start_needing(Feature::Rename)).unwrap(), ..plain.clone() };
    for (save, version) in [(&plain, 1), (&needy, 2)] {
        assert_eq!(save.encode()[8..10], [0, version]);
        assert_eq!(&Save::decode(&save.encode()).unwrap(), save);
    }

    let mut later = needy.encode()[..10].to_vec();
    for item in [Item::Owner(plain.owner), Item::Entry(start_needing(Feature::Unknown)), Item::End]
    {
        cbor::append(&mut later, &item);
    }
    later.extend(crate::protocol::Hash::of(&later).0);
    assert_eq!(Save::decode(&later).unwrap_err().error, SaveError::NewerGame);
    assert_eq!(Summary::skim(&later), None);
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
fn a_damaged_key_is_reported_and_left_as_it_is() {
    let (_folder, home) = folder();
    let [first, third] = [1, 3].map(|n| home.path().join(format!("identity/person-{n}.key")));
    for path in [&first, &third] {
        write_file(path, b"quoridor key 1\ncut").unwrap();
    }
    let damaged = |wanted| Identity::acquire(&home, Role::Person, wanted).unwrap().damaged;
    assert_eq!(damaged(None)[0], first);
    assert_eq!(damaged(Some(person(0).key)), [first.clone(), third]);
    assert_eq!(fs::read(first).unwrap(), b"quoridor key 1\ncut");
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

#[test]
fn the_sample_of_format_2_opens_with_its_clocks_handicaps_and_score() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let path = samples.join("format-2.qdr");
    let log = open_save(&path).unwrap().log;
    let banks = [Seat::Blue, Seat::Red, Seat::Green].map(|seat| log.banks().unwrap().left_ms(seat));
    assert_eq!((banks, log.turn_used_ms()), ([296_500, 0, 299_000], 1_500));
    assert_eq!((log.score().unwrap().wins(Seat::Red), log.notes().len()), (1, 4));
    let text = fs::read_to_string(samples.join("format-2.txt")).unwrap().replace('\r', "");
    assert_eq!(log.record().to_string(), text);
    assert_eq!(&summary::Summary::skim(&fs::read(path).unwrap()).unwrap().game, log.game());
}

#[test]
fn a_save_stays_whole_as_its_clock_reading_grows_and_shrinks() {
    let (folder, _) = folder();
    let path = folder.path().join("game.qdr");
    let log = log(1, small().with_time("5+3".parse().ok()), "");
    let mut saved = Save { log, ..save(1, "") };
    let mut file = SaveFile::claim(&path).unwrap();
    for used_ms in [100_000, 200_000, 300, 1, 0] {
        saved.log.set_turn_used_ms(used_ms);
        file.write(&saved).unwrap();
        assert_eq!(open_save(&path).unwrap().log.turn_used_ms(), used_ms);
    }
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
    let refusal = |path: &Path| FileError::from(store_save(path, &save(1, "")).unwrap_err());
    assert_eq!(refusal(folder.path()), FileError::NotOrdinary);
    assert_eq!(refusal(&file.join("game.qdr")), FileError::NotAFolder(file));
}
