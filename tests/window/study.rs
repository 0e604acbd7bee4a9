//! The study board and the review.

use std::fs;

use serde_json::json;

use crate::{driver::*, layout::inspect};

/// Blue throws a won race away with b7, and Red gives it back with h3.
pub const RACE: &str = "[Position \"/ / a6 i4 / 0 0 / 1\"]\n1. a7 i3 2. b7 h3 3. b8 h2 4. b9";

fn studying(size: [u16; 2], record: &str) -> Desk {
    let mut desk = Desk::new(size, 100, &json!({"animation": false}));
    desk.launch(&[desk.write("game.txt", record)]);
    desk.see("#graph");
    desk
}

/// Waits until the one study on the disk has these moves.
fn see_saved(desk: &Desk, moves: &str) {
    desk.expect(moves, || {
        let files = Vec::from_iter(fs::read_dir(desk.path("studies")).ok()?.flatten());
        let text = fs::read_to_string(files.first()?.path()).ok()?.replace('\n', " ");
        (files.len() == 1 && text.trim().ends_with(moves)).then_some(())
    });
}

#[test]
fn variations_and_notes_are_listed_edited_and_saved() {
    need_display!();
    let desk = studying([1280, 760], "[Position \"/ / a6 i4 / 0 0 / 1\"] a7 i3");
    desk.keys("Home");
    for (typed, listed) in [("b6\n", "1. b6"), ("h4\n", "h4"), ("b7\n", "2. b7"), ("h3\n", "h3")] {
        desk.type_text(typed);
        desk.see(&format!(
            "Trying {} for {}",
            typed.trim(),
            if typed < "c" { "Blue" } else { "Red" }
        ));
        desk.see(listed);
    }
    desk.keys("Right");
    see_saved(&desk, "1. a7 (1. b6 h4 2. b7 h3) 1... i3");
    desk.click_in("#move list", "2. b7");
    desk.click("@study-promote");
    desk.click("@study-delete");
    see_saved(&desk, "1. b6 (1. a7 i3) 1... h4");
    desk.keys("ctrl+z");
    desk.click("@notes");
    desk.click("@mark-dubious");
    desk.click("#comment box");
    desk.type_text("too slow now");
    desk.hover("#c3");
    desk.xdotool(&["mousedown", "3"], 1);
    desk.hover("#e4");
    desk.xdotool(&["mouseup", "3"], 1);
    desk.see("#drawing c3e4");
    desk.replace_text("#drawing box", "g7\n");
    see_saved(&desk, "2. b7?! {too slow now [%csl Gg7] [%cal Gc3e4]} h3");
    inspect(&desk, "study", "Saved");
    assert!(fs::read_to_string(desk.path("game.txt")).unwrap().ends_with("a7 i3"));
}

#[test]
fn a_mistake_says_why_and_is_refuted_tried_and_practised() {
    need_display!();
    let desk = studying([800, 600], RACE);
    desk.see_no("#progress");
    desk.click("@review");
    desk.click("@next-mistake");
    inspect(&desk, "mistake", "~b7 gains no step. The better a8 gains 1 step.");
    desk.click("#a8");
    desk.see("Trying a8 for Blue");
    desk.click("@next-mistake");
    desk.see("2. Red plays h3");
    desk.keys("Left");
    desk.click("@review-refutation");
    desk.see("Red has won the game.");

    desk.click("@study-start");
    desk.see("#candidate 1");
    desk.click("@find-better-move");
    desk.see("~Blue played b7 here");
    assert!(desk.find("#candidate 1").is_none() && desk.find("~a8 gains").is_none());
    desk.click("#a6");
    desk.see("a6 gives too much away.");
    desk.click("#a8");
    desk.see("a8 is the best move.");
}

#[test]
fn play_from_here_gives_ones_own_side_before_the_mistake_and_back_returns() {
    need_display!();
    let desk = studying([800, 600], RACE);
    desk.keys("Home Right Right Right");
    desk.see("~Better was a8");
    desk.click("@play-from-here");
    desk.see("@start-game");
    desk.click("@back");
    desk.see("~Better was a8");
    desk.click("@play-from-here");
    desk.click("@start-game");
    desk.see("#blue to move");
    desk.see("Your turn");
    desk.see_token("blue", "#a7");
}

#[test]
fn the_analysis_shows_its_lines_and_can_be_changed_or_switched_off() {
    need_display!();
    let desk = studying([1280, 760], RACE);
    desk.keys("Home");
    desk.see("wins in 3");
    desk.see("#candidate 3");
    desk.click_in("#line 1", "a8");
    desk.see_token("blue", "#a8");
    desk.keys("Home");
    desk.click("@analysis-settings");
    inspect(&desk, "analysis settings", "Moves to show");
    desk.click("1");
    desk.click("@done");
    desk.see("#line 1");
    desk.see_no("#line 2");

    let script = "while read word rest; do case $word in hello) echo id name Lefty; echo hellook;; \
                  isready) echo readyok;; go) echo info score 110 pv b6; echo bestmove b6;; esac; done";
    desk.will_choose(&desk.write_program("lefty", script));
    desk.click("@analysis-settings");
    desk.click("@engine-from-file");
    desk.see("~An outside engine analyses");
    desk.click("@done");
    desk.see("By Lefty");
    desk.see("~prefers b6");
    desk.click("@analysis");
    desk.see_no("#candidate 1");
}

#[test]
fn the_board_flips_steps_with_the_wheel_plays_itself_and_names_the_opening() {
    need_display!();
    let desk = studying([800, 600], "e2 e8 d7v resign");
    desk.see("Opening: Sidewall");
    desk.see_token("red", "#e8");
    let south = desk.point("#e1");
    desk.click("@study-flip");
    desk.expect("a flipped board", || (desk.point("#e9") == south).then_some(()));
    desk.hover("#c3");
    desk.xdotool(&["click", "4"], 0);
    desk.see("2. Blue plays d7v");
    desk.keys("Home space");
    desk.see("2. Red resigns");
}

#[test]
fn a_running_clock_is_shown_and_a_games_study_comes_back() {
    need_display!();
    let mut preferences = game("classic", 6, &["human", "human"]);
    preferences["settings"]["clock"] = json!(600);
    let desk = Desk::playing(&preferences);
    desk.play("d2 c5");
    desk.click("d2");
    let clock = desk.see("#blue clock");
    let time =
        || desk.items().into_iter().find(|it| it.text.contains(':') && clock.contains(it.centre()));
    let first = desk.expect("the time", time).text;
    desk.expect("the clock to run", || time().filter(|now| now.text != first));
    desk.type_text("b6\n");
    desk.see("Saved");
    desk.click("@back");
    desk.play("d3");
    desk.click("d3");
    desk.see("1... b6");
}

#[test]
fn a_study_that_cannot_be_saved_is_not_left_unasked() {
    need_display!();
    let desk = studying([800, 600], RACE);
    desk.write("studies", "in the way");
    desk.keys("Delete");
    desk.see("~is not a folder");
    desk.click("@back");
    desk.see("The study is not saved");
    desk.click("@study-leave-anyway");
    desk.see("@join-game");
}

#[test]
fn the_editor_has_undo() {
    need_display!();
    let desk = Desk::open(&game("classic", 9, &["human", "human"]));
    desk.click("@set-up-position");
    desk.drag("#blue token", "#c3");
    desk.click("@editor-clear");
    desk.see("/ / e1 e9 / 10 10 / 1");
    desk.click("@undo");
    desk.see("/ / c3 e9 / 10 10 / 1");
    desk.keys("ctrl+z");
    desk.see("/ / e1 e9 / 10 10 / 1");
    desk.click("@redo");
    desk.see_token("blue", "#c3");
}
