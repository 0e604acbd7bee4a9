//! Profiles, rated games, the start screen's next steps and the progress page.

use std::fs;

use serde_json::json;

use crate::{driver::*, layout::inspect};

pub const SAMPLE: &str = include_str!("../../saves/profiles-1.json");

fn with_profiles(contents: &str) -> Desk {
    let mut desk = Desk::new([800, 600], 100, &game("edge", 10, &["human", "strategist"]));
    desk.write("profiles.json", contents);
    desk.launch::<&str>(&[]);
    desk
}

fn resign(desk: &Desk) {
    desk.click("Resign");
    desk.see("Resign this game?");
    desk.click("Resign");
}

#[test]
fn a_game_at_the_level_that_suits_is_rated_across_a_restart() {
    need_display!();
    let mut desk = Desk::open(&game("classic", 9, &["human", "strategist"]));
    inspect(&desk, "first start", "@step-level");
    assert!(desk.items().iter().all(|item| !item.elided));
    desk.click("@step-level");
    desk.see("Rated");
    desk.type_text("e2\n");
    // Once the move is in the list, Blue's next turn can only follow the answer.
    desk.see("e2");
    desk.see("#blue to move");
    inspect(&desk, "rated game", "Rated");
    desk.click("e2");
    inspect(&desk, "look back", "Look back at this game?");
    desk.click("Cancel");
    desk.see_no("Look Back");
    desk.click("End Game");
    desk.click("Exit");
    desk.see("Classic · 2 turns");
    desk.kill();

    desk.launch::<&str>(&[]);
    desk.click("Game in progress");
    desk.see("Rated");
    resign(&desk);
    inspect(&desk, "rated result", "~Classic rating: 600 → ");
    desk.keys("Escape");
    desk.click("Main Menu");
    desk.see("~It suits your Classic rating of ");
    desk.see_no("Game in progress");
    desk.click("Progress");
    desk.see("#rating graph of 1");
    desk.see("#Strategist: 0 0 1");
}

#[test]
fn a_hint_says_why_and_ends_the_rating() {
    need_display!();
    let desk = Desk::open(&game("classic", 9, &["human", "strategist"]));
    desk.click("New Game");
    inspect(&desk, "rated lobby", "~This game is rated");
    desk.click("Start Game");
    desk.see("Rated");
    desk.click("Hint");
    desk.see("Not rated");
    let hint = desk.see("~The strategist would play").text;
    assert!(
        hint.contains(". It gains") || hint.contains("step") || hint.contains("route"),
        "{hint}"
    );
    resign(&desk);
    desk.see("Show Logs");
    desk.see("Not rated: a hint or analysis was used.");
}

#[test]
fn the_page_shows_the_profile_that_is_chosen() {
    need_display!();
    let desk = with_profiles(SAMPLE);
    desk.click("Progress");
    inspect(&desk, "progress", "#rating graph of 3");
    for shown in ["779", "931", "71%", "#Strategist: 3 0 1", "#Björn: 0 1 0", "#Runner: 0 0 1"] {
        desk.see(shown);
    }
    desk.click("Playing as Ann");
    inspect(&desk, "profiles", "Ann (playing)");
    desk.click("Björn");
    desk.see("Playing as Björn");
    inspect(&desk, "no progress", "No finished games yet.");
    desk.keys("Escape");
    desk.click("New Game");
    desk.see("Björn");
}

#[test]
fn a_person_is_added_renamed_and_removed() {
    need_display!();
    let desk = with_profiles(SAMPLE);
    desk.click("Playing as Ann");
    desk.replace_text("#profile name box", "ann\n");
    desk.see("Another profile has that name.");
    desk.replace_text("#profile name box", "Cy\n");
    desk.click("Playing as Cy");
    desk.click("@rename profile 2");
    desk.see("Rename Profile");
    desk.replace_text("#profile name box", "Cyd\n");
    desk.see("Cyd (playing)");
    desk.click("@remove profile 2");
    inspect(&desk, "remove profile", "Remove Cyd?");
    desk.click("Remove");
    desk.see("Ann (playing)");
    let stored = || fs::read_to_string(desk.path("profiles.json")).ok();
    desk.expect("the file to change", || stored().filter(|text| !text.contains("Cy")));
}

#[test]
fn damaged_profiles_are_told_of_and_kept() {
    need_display!();
    let mut desk = Desk::new([800, 600], 100, &json!({}));
    desk.write("profiles.json", &SAMPLE[..200]);
    desk.write("profiles.spare.json", SAMPLE);
    desk.launch::<&str>(&[]);
    inspect(&desk, "damaged profiles", "~restored from their spare copy");
    desk.click("OK");
    desk.see("Playing as Ann");
    assert_eq!(fs::read_to_string(desk.path("profiles.damaged.json")).unwrap(), SAMPLE[..200]);
}

#[test]
fn the_lessons_are_offered_at_the_first_launch_only() {
    need_display!();
    let mut desk = Desk::open(&json!({}));
    desk.click("@step-lessons");
    desk.see("~Lesson 1, part 1");
    desk.expect("the offer to be noted", || desk.path("profiles.json").exists().then_some(()));
    desk.kill();
    desk.launch::<&str>(&[]);
    desk.see("@trainer-daily");
    assert!(desk.find("@step-lessons").is_none());
}
