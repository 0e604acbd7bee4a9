//! The file of profiles: its sample, two writers, and damage.

use std::{fs, thread};

use super::*;
use crate::{protocol::Name, rules::RuleSet, store::Home};

const SAMPLE: &str = include_str!("../../../saves/profiles-1.json");

fn home_with(contents: impl AsRef<[u8]>) -> (tempfile::TempDir, ProfilesFile) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profiles.json"), contents).unwrap();
    let file = ProfilesFile::of(&Home::at(folder.path()));
    (folder, file)
}

fn finish_lesson(name: &str) -> [(ProfileId, Change); 1] {
    [(ProfileId::default(), Change::FinishLesson(name.to_owned()))]
}

#[test]
fn the_sample_of_version_1_opens_and_is_written_back_whole() {
    let (folder, mut file) = home_with(SAMPLE);
    let profiles = file.update(&[]).unwrap();
    let ann = profiles.last_chosen();
    assert_eq!((profiles.all().len(), ann.name.clone()), (2, Some(Name::new("Ann"))));
    assert_eq!((ann.games.finished.len(), ann.games.open.len()), (6, 1));
    assert_eq!(ann.games.rating(RuleSet::Edge, Day(20_800)).rounded(), 779);
    assert_eq!((ann.learning.lessons.len(), ann.learning.puzzle_rating.rounded()), (2, 931));

    let other = profiles.all()[1].id;
    file.update(&[(other, Change::Choose)]).unwrap();
    file.update(&[(ann.id, Change::Choose)]).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let written = fs::read_to_string(folder.path().join("profiles.json")).unwrap();
    assert_eq!((json(&written), file.repairs), (json(SAMPLE), Vec::new()));
}

#[test]
fn the_sample_opens_as_an_editor_may_save_it() {
    let expected = home_with(SAMPLE).1.update(&[]);
    let with_mark = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [with_mark.into_bytes(), utf16] {
        let (_folder, mut file) = home_with(contents);
        assert_eq!((file.update(&[]), file.repairs), (expected.clone(), Vec::new()));
    }
}

#[test]
fn writers_at_once_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    thread::scope(|scope| {
        for writer in 0..3 {
            let mut file = ProfilesFile::of(&home);
            scope.spawn(move || {
                for lesson in 0..15 {
                    file.update(&finish_lesson(&format!("{writer} {lesson}"))).unwrap();
                }
            });
        }
    });
    let profiles = ProfilesFile::of(&home).update(&[]).unwrap();
    assert_eq!(profiles.last_chosen().learning.lessons.len(), 45);
}

#[test]
fn damage_is_told_kept_and_mended_from_the_spare_copy() {
    let damages = [
        String::new(),
        SAMPLE[..SAMPLE.len() / 2].to_owned(),
        "\0".repeat(SAMPLE.len()),
        SAMPLE.replacen("\"accuracy\"", "\"acuracy\"", 1),
        SAMPLE.replacen("\"deviation\": ", "\"deviation\": -", 1),
        r#"{"version": 1, "profiles": []}"#.to_owned(),
    ];
    for damage in damages {
        let (folder, mut file) = home_with(SAMPLE);
        let before = file.update(&finish_lesson("new")).unwrap();
        fs::write(folder.path().join("profiles.json"), &damage).unwrap();
        assert_eq!(file.update(&[]).unwrap(), before);
        let [ProfilesProblem::Damaged { kept_as, is_restored: true, .. }] = &file.repairs[..]
        else {
            panic!("{:?}", file.repairs);
        };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), damage);
    }
}

#[test]
fn a_file_that_is_gone_comes_back_and_one_without_a_spare_is_kept() {
    let (folder, mut file) = home_with(SAMPLE);
    let before = file.update(&finish_lesson("new")).unwrap();
    fs::remove_file(folder.path().join("profiles.json")).unwrap();
    assert_eq!((file.update(&[]), file.repairs), (Ok(before), vec![ProfilesProblem::Missing]));

    let (_folder, mut file) = home_with("{");
    assert_eq!(file.update(&[]), Ok(Profiles::default()));
    let [ProfilesProblem::Damaged { kept_as, is_restored: false, .. }] = &file.repairs[..] else {
        panic!("{:?}", file.repairs);
    };
    assert_eq!(fs::read(kept_as).unwrap(), b"{");
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = r#"{"version": 2, "people": 3}"#;
    let (folder, mut file) = home_with(newer);
    assert_eq!(file.update(&finish_lesson("new")), Err(ProfilesProblem::Newer));
    assert_eq!(fs::read_to_string(folder.path().join("profiles.json")).unwrap(), newer);
}

#[test]
fn only_the_first_attempt_at_a_puzzle_is_rated() {
    let mut learning = Learning::default();
    let attempt =
        |is_solved| PuzzleAttempt { id: "a".into(), difficulty: Some(800), is_solved, day: Day(1) };
    learning.record_attempt(&attempt(false));
    let after_miss = learning.puzzle_rating;
    learning.record_attempt(&attempt(true));
    assert!(after_miss.rounded() < 800 && learning.puzzle_rating == after_miss);
    let expected = PuzzleRecord { misses: 1, solved_in_a_row: 1, last_day: Day(1) };
    assert_eq!(learning.puzzles["a"], expected);
}
