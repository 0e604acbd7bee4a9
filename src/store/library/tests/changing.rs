//! Adding, renaming, deleting and exporting.

use std::{path::Path, thread, time::SystemTime};

use super::*;
use crate::store::{Opened, claim::Claim, library::export::export_within};

#[test]
fn a_record_is_kept_once_and_opens_whole() {
    let study = include_str!("../../../../saves/study-2.txt");
    let mut shelf = Shelf::holding(&lettered("aba"));
    assert_eq!((shelf.keep(&lettered("bc")), shelf.keep(study), shelf.keep(study)), (1, 1, 0));
    let entries = shelf.other_copy().entries();
    assert_eq!(labels(&entries[1..]), "c a b");
    let Ok(Opened::Records(opened)) = entries[0].open() else { panic!("it does not open") };
    assert_eq!(opened, records(study));
}

#[test]
fn a_save_from_elsewhere_is_kept_once() {
    let mut shelf = Shelf::new();
    for _ in 0..2 {
        shelf.librarian.keep_save(&save(1, "d2 resign")).unwrap();
    }
    assert_eq!(fs::read_dir(shelf.home.saves()).unwrap().count(), 1);
    assert!(
        matches!(shelf.entries()[0].open(), Ok(Opened::Save(it)) if *it == save(1, "d2 resign"))
    );
}

#[test]
fn deletions_are_undone_latest_first_and_the_games_return_to_their_places() {
    let mut shelf = Shelf::holding(&lettered("abcdef"));
    let before = shelf.entries();
    assert_eq!(shelf.delete(&[0, 2, 3]), Ok(3));
    assert_eq!(shelf.delete(&[2]), Ok(1));
    assert_eq!((shelf.labels(), shelf.other_copy().labels()), ("b e".into(), "b e".into()));
    assert_eq!(shelf.librarian.undo_delete(), Ok(1));
    assert_eq!(shelf.labels(), "b e f");
    assert_eq!(shelf.librarian.undo_delete(), Ok(3));
    assert_eq!(shelf.labels(), "a b c d e f");
    assert_eq!(shelf.entries()[4].modified, before[4].modified);
    assert!(!shelf.librarian.can_undo());
}

#[test]
fn deleting_a_save_takes_its_stale_copies_and_leaves_its_other_versions() {
    let mut shelf = Shelf::new();
    shelf.write("saves/other way.qdr", save(1, "d2 b6").encode());
    shelf.write("saves/stale.qdr", save(1, "d2 c5").encode());
    shelf.autosave(&save(1, "d2 c5 d3"));
    let row = shelf.entries().iter().position(|entry| entry.is_autosave).unwrap();
    assert_eq!(shelf.delete(&[row]), Ok(1));
    let left = shelf.entries();
    assert!(left.len() == 1 && left[0].path.ends_with("other way.qdr"));

    shelf.write("saves/stale.qdr", save(2, "d2").encode());
    shelf.librarian.undo_delete().unwrap();
    assert_eq!(shelf.entries().len(), 3);
    assert_eq!(fs::read(shelf.home.saves().join("stale.qdr")).unwrap(), save(2, "d2").encode());
}

#[test]
fn nothing_is_deleted_while_one_of_the_games_is_being_played() {
    let mut shelf = Shelf::holding(&lettered("a"));
    shelf.write("saves/live.qdr", save(1, "d2").encode());
    let path = shelf.home.saves().join("live.qdr");
    let claim = Claim::take(&path).unwrap();
    assert_eq!(shelf.delete(&[0, 1]), Err(LibraryError::BeingPlayed(path)));
    assert_eq!((shelf.entries().len(), shelf.librarian.can_undo()), (2, false));
    drop(claim);
    assert_eq!(shelf.delete(&[0, 1]), Ok(2));
}

#[test]
fn deleted_games_are_kept_for_a_month() {
    let mut shelf = Shelf::holding(&lettered("ab"));
    let deleted = shelf.home.library().join("deleted");
    shelf.delete(&[0]).unwrap();
    let old = fs::read_dir(&deleted).unwrap().next().unwrap().unwrap().path();
    shelf.delete(&[0]).unwrap();
    let long_ago = SystemTime::now() - Duration::from_hours(31 * 24);
    // Windows does not open a folder as a file.
    let Ok(folder) = fs::File::open(&old) else { return };
    folder.set_modified(long_ago).unwrap();
    shelf.other_copy();
    assert_eq!((old.exists(), fs::read_dir(&deleted).unwrap().count()), (false, 1));
}

#[test]
fn a_title_follows_its_game_and_changes_no_file_of_it() {
    let mut shelf = Shelf::holding("[Title \"Given\"] [Blue \"a\"] e2");
    shelf.rename(0, "").unwrap();
    assert_eq!(shelf.labels(), "a");
    shelf.delete(&[0]).unwrap();

    let bytes = save(1, "d2").encode();
    shelf.write("saves/first.qdr", &bytes);
    shelf.rename(0, " The \"final\"\n/../ Ω").unwrap();
    assert_eq!(fs::read(shelf.home.saves().join("first.qdr")).unwrap(), bytes);
    shelf.autosave(&save(1, "d2 c5"));
    assert_eq!(shelf.other_copy().labels(), "The \"final\"/../ Ω");
    assert_eq!(shelf.entries()[0].facts().unwrap().moves.len(), 2);
}

#[test]
fn the_sample_of_titles_format_1_opens() {
    let (mut shelf, samples) = (Shelf::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("saves"));
    let sample = |name: &str| fs::read(samples.join(name)).unwrap();
    shelf.write("library/titles.json", sample("titles-1.json"));
    shelf.write("saves/game.qdr", sample("format-1.qdr"));
    shelf.write("studies/ideas.txt", sample("study-2.txt"));
    shelf.write("library/records/old 000000.txt", sample("format-1.txt"));
    let mut titles: Vec<_> = shelf.entries().iter().map(|entry| entry.title.clone()).collect();
    titles.sort();
    let expected = ["A pasted game", "A played game", "A study"].map(|it| Some(it.to_owned()));
    assert_eq!(titles, expected);
}

#[test]
fn damaged_titles_are_kept_aside_and_newer_ones_are_left_alone() {
    let mut shelf = Shelf::holding(&lettered("a"));
    shelf.write("library/titles.json", "{\"version\": 2}");
    assert_eq!(shelf.rename(0, "New"), Err(LibraryError::NewerTitles));
    shelf.write("library/titles.json", "{\"version\": 1, \"tit");
    assert!(shelf.library().are_titles_unreadable());
    shelf.rename(0, "New").unwrap();
    assert_eq!(shelf.labels(), "New");
    assert!(shelf.home.library().join("titles (2).json").exists());
}

#[test]
fn two_copies_that_change_the_library_at_once_lose_nothing() {
    let mut shelf = Shelf::holding(&numbered(40));
    let entries = shelf.entries();
    thread::scope(|scope| {
        for half in 0..2 {
            let (mut copy, entries) = (shelf.other_copy(), &entries);
            scope.spawn(move || {
                copy.keep(&lettered("xyz"));
                for four in entries.chunks(4) {
                    copy.librarian.delete(&HashSet::from([four[half].id.clone()])).unwrap();
                    copy.librarian.rename(&four[2 + half].id, &format!("t{half}")).unwrap();
                }
            });
        }
    });
    assert_eq!(shelf.labels(), format!("x y z{}", " t0 t1".repeat(10)));
    assert_eq!(shelf.librarian.rename(&entries[0].id, "Late"), Err(LibraryError::Gone));
}

#[test]
fn an_export_holds_every_readable_game_with_its_title_and_adds_nothing_when_opened() {
    let mut shelf =
        Shelf::holding("[Blue \"a\"] e2 {good} (d1) e8\n[Blue \"b\"]\n\n[Blue \"c\"] e2");
    shelf.autosave(&save(1, "d2 resign"));
    shelf.write("studies/ideas.txt", "[Blue \"s\"] e2!");
    shelf.write("saves/broken.qdr", "not a save");
    let row = shelf.entries().iter().position(|entry| labels(&[Arc::clone(entry)]) == "a").unwrap();
    shelf.rename(row, "Best").unwrap();
    let (entries, path) = (shelf.entries(), shelf.home.path().join("all.txt"));
    let exported = export(&entries, &path).unwrap();
    assert_eq!(exported, Exported { games: 5, skipped: 1, files: vec![path.clone()] });
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("[Title \"Best\"]\n\n1. e2 {good} (1. d1) 1... e8"), "{text}");
    assert_eq!((records(&text).len(), shelf.keep(&text)), (5, 0));

    let parts = export_within(&entries, &path, 400).unwrap().files;
    let texts: Vec<String> = parts.iter().map(|part| fs::read_to_string(part).unwrap()).collect();
    assert!(texts.len() > 1 && texts.iter().all(|part| part.len() <= 400));
    assert_eq!(texts.join("\n"), text);
}
