//! The lessons and the puzzle trainer.

use std::fs;

use serde_json::json;

use crate::{driver::*, layout::inspect};

/// Each lesson's id, and the right answer to each of its parts but the last, which is a game.
const LESSONS: [(&str, &str); 12] = [
    ("moving", "d2 c3 d2"),
    ("jumping", "d5 c4"),
    ("walls", "e4h c3v a4h"),
    ("edges", "e1 out out"),
    ("race", "@answer-6 @answer-4 @answer-blue"),
    ("strong", "c4v e4v"),
    ("saving", "b5 g2 a1h"),
    ("behind", "@answer-11 f4h"),
    ("route", "a2h f3h"),
    ("groove", "f4v e6h"),
    ("token", "c3 c4"),
    ("four", "@answer-red d2v"),
];

fn at_lesson(id: &str) -> Desk {
    let desk = Desk::open(&json!({"animation": false}));
    desk.click("@course-title");
    desk.click(&format!("@lesson-{id}"));
    desk.see("@exercise-show-move");
    desk
}

/// Types moves, each once the one before has been answered.
fn play_on(desk: &Desk, colour: &str, moves: &[&str]) {
    for (number, mv) in moves.iter().enumerate() {
        if number > 0 {
            desk.see("~it is your turn again");
        }
        desk.type_text(&format!("{mv}\n"));
        // After the last, the token may walk on by itself.
        if number + 1 < moves.len() && mv.ends_with(|last: char| last.is_ascii_digit()) {
            desk.see_token(colour, &format!("#{mv}"));
        }
    }
}

fn see_kept(desk: &Desk, words: &str) {
    desk.expect(words, || {
        let kept = fs::read_to_string(desk.path("profiles.json")).ok()?;
        kept.split_whitespace().collect::<String>().contains(words).then_some(())
    });
}

/// From the start screen and back to it, shows the list and the parts of every lesson, each with
/// its tip. It names no text, so it serves any language.
pub fn tour_lessons(desk: &Desk, look: &dyn Fn(&str, &str)) {
    desk.click("@course-title");
    look("lessons", "@course-go-on");
    for (id, answers) in LESSONS {
        desk.click(&format!("@lesson-{id}"));
        let mut answers = answers.split(' ');
        for part in 1.. {
            desk.click("@exercise-show-move");
            desk.see("#advice");
            look(&format!("{id}-{part}"), "@exercise-show-move");
            let Some(answer) = answers.next() else { break };
            if answer.starts_with('@') {
                desk.click(answer);
            } else {
                desk.type_text(&format!("{answer}\n"));
            }
            look(&format!("{id}-{part}-done"), "@exercise-next");
            desk.click("@exercise-next");
        }
        desk.click("@back");
    }
    desk.see("@course-go-on");
    desk.click("@back");
}

#[test]
fn every_part_of_every_lesson_fits_the_smallest_window_in_the_light_theme() {
    need_display!();
    let desk = Desk::open(&json!({"animation": false, "dark": false}));
    tour_lessons(&desk, &|name, landmark| inspect(&desk, name, landmark));
    desk.see("New Game");
}

#[test]
fn a_lesson_is_played_by_dragging_answers_wrong_tries_and_is_remembered() {
    need_display!();
    let mut desk = at_lesson("walls");
    desk.drag("#blue token", "#b3");
    desk.see("That moves your token. This time, place a wall.");
    desk.see_token("blue", "#b2");
    desk.drag("#blue walls", "#e4+#e5");
    desk.see("Well done!");
    desk.click("Next");
    desk.type_text("d3h\n");
    desk.see("Not allowed");
    desk.type_text("b1h\n");
    inspect(&desk, "weak-wall", "~That wall costs Red only 1 step.");
    desk.type_text("c3v\n");
    desk.see("Well done!");
    desk.click("Next");
    desk.type_text("a4h\n");
    desk.see("~The game refuses that wall.");
    desk.click("Next");
    desk.drag("#blue token", "#f2");
    desk.see("~After f2, Red can win.");
    desk.click("Try Again");
    play_on(&desk, "blue", &["c2h", "f4", "f5", "f6", "f7"]);
    inspect(&desk, "lesson-won", "You win!");
    see_kept(&desk, r#""lessons":["walls"]"#);

    desk.kill();
    desk.launch::<&str>(&[]);
    inspect(&desk, "next-lesson-card", "Next Lesson");
    desk.click("@course-title");
    desk.see("#walls is done");
    inspect(&desk, "lessons-one-done", "1 of 12 done");
}

#[test]
fn a_lesson_is_played_with_the_keyboard_alone() {
    need_display!();
    let desk = at_lesson("moving");
    for (part, keys) in [(1, "Up Return"), (2, "Left Return"), (3, "Down Return")] {
        desk.see(&format!("Lesson 1, part {part} of 4"));
        desk.keys(keys);
        desk.see("Well done!");
        desk.keys("Return");
    }
    desk.see("~Your first race!");
    desk.keys("Down Return");
    inspect(&desk, "refuted", "~Now Red needs");
    desk.keys("Return");
    play_on(&desk, "blue", &["d4", "e4", "e5", "e6", "e7"]);
    desk.see("You win!");
    desk.keys("Return");
    desk.see("Lesson 2, part 1 of 3");
    desk.keys("Escape");
    desk.see("1 of 12 done");
}

/// Has the puzzle's solution shown, and gives its moves.
fn read_solution(desk: &Desk) -> Vec<String> {
    desk.click("@exercise-show-solution");
    let line = desk.see("~#solution ").text;
    line.split_whitespace().skip(1).map(str::to_owned).collect()
}

/// Tries the spaces nearest a token, until one is legal and not `right`.
fn try_a_wrong_step(desk: &Desk, colour: &str, right: &str) {
    let [x, y] = desk.point(&format!("#{colour} token"));
    let mut spaces = desk.items();
    spaces.retain(|item| item.text.len() <= 4 && item.text.starts_with('#'));
    spaces.retain(|item| item.text.ends_with(|last: char| last.is_ascii_digit()));
    spaces.sort_by_key(|item| item.centre()[0].abs_diff(x) + item.centre()[1].abs_diff(y));
    let mut tries: Vec<&str> = spaces.iter().take(13).map(|item| &item.text[1..]).collect();
    tries.extend(["pass", "a1h", "a1v"]);
    for tried in tries.into_iter().filter(|&tried| tried != right) {
        desk.type_text(&format!("{tried}\n"));
        let answer = || desk.find("Not allowed").or(desk.find("Not quite"));
        if desk.expect("an answer", answer).text == "Not quite" {
            return;
        }
    }
    panic!("no wrong move was found");
}

#[test]
fn the_daily_puzzle_shows_its_solution_refutes_a_wrong_try_and_is_solved() {
    need_display!();
    let desk = Desk::open(&json!({"animation": false}));
    desk.click("~Daily");
    inspect(&desk, "puzzle", "~(an estimate)");
    let colour = if desk.see("~You are ").text.contains("Blue") { "blue" } else { "red" };
    assert!(desk.find("~Themes").is_none());
    let solution = read_solution(&desk);
    inspect(&desk, "solution", "~Themes");
    see_kept(&desk, r#""misses":1"#);

    desk.click("Start Over");
    try_a_wrong_step(&desk, colour, &solution[0]);
    inspect(&desk, "puzzle-refuted", "Try Again");
    desk.click("Try Again");
    let own_moves: Vec<&str> = solution.iter().step_by(2).map(String::as_str).collect();
    play_on(&desk, colour, &own_moves);
    inspect(&desk, "puzzle-solved", "~You have solved today's puzzle.");
    let [x, y] = desk.point("Next Puzzle").map(|at| at.to_string());
    desk.xdotool(&["mousemove", &x, &y, "click", "--repeat", "2", "--delay", "100", "1"], 0);
    desk.see("Puzzle");
    desk.see("Your move");
}

#[test]
fn a_mistake_in_a_reviewed_game_comes_up_in_the_trainer() {
    need_display!();
    let mut preferences = game("classic", 6, &["human", "runner"]);
    (preferences["settings"]["walls"], preferences["animation"]) = (json!(0), json!(false));
    let mut desk = Desk::playing(&preferences);
    // Blue moves first in an even race, and throws it away by stepping aside twice.
    for mv in ["e1", "f1", "f2", "f3", "f4"] {
        desk.see("~Drag your token");
        desk.type_text(&format!("{mv}\n"));
        desk.see_token("blue", &format!("#{mv}"));
    }
    desk.click("@show-logs");
    desk.see("~now a puzzle");
    see_kept(&desk, r#""id":"own-"#);

    desk.kill();
    desk.launch::<&str>(&[]);
    desk.click("@course-puzzles");
    inspect(&desk, "own-mistake", "You are Blue, and you played e1 here. Find a better move.");
    desk.type_text("e1\n");
    desk.see("~e1 is what you played in the game.");
    desk.click("Try Again");
    desk.drag("#blue token", "#d2");
    desk.see("That is better than the move in your game.");
}
