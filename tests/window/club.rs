//! Game clocks, handicaps, premoves, offers, pauses, rematches and watching AIs.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::{driver::*, layout::inspect};

fn timed(players: &[&str], bank: u32) -> Value {
    let mut preferences = game("classic", 9, players);
    preferences["settings"]["time"] = json!({"bank": bank, "increment": 0});
    preferences
}

/// What a named place on the screen reads.
fn reading(desk: &Desk, place: &str) -> String {
    let is_in_it =
        |item: &Item| !item.text.starts_with('#') && desk.see(place).contains(item.centre());
    desk.expect(place, || desk.items().into_iter().find(is_in_it)).text
}

#[test]
fn a_clock_and_handicaps_are_chosen_in_new_game_and_shown_beside_the_board() {
    need_display!();
    let desk = Desk::open(&game("classic", 9, &["human", "human"]));
    desk.click("New Game");
    desk.click("#game clock list");
    desk.click("5 min + 3 s a move");
    desk.click("#game clock list");
    desk.click("Another time…");
    desk.replace_text("#all minutes box", "90");
    inspect(&desk, "game clock", "Seconds a move");
    desk.click("Done");
    desk.see("90 min + 3 s a move");
    desk.click("@handicaps");
    desk.replace_text("#red walls box", "4");
    desk.replace_text("#red minutes box", "0");
    inspect(&desk, "handicaps", "The Same for Everyone");
    desk.click("Done");
    desk.click("Edge");
    inspect(&desk, "lobby with handicaps", "Handicaps ✓");
    desk.click("Start Game");
    desk.see("#red has 4");
    desk.see("#blue has 10");
    assert_eq!(reading(&desk, "#red game clock"), "0:15");
    assert!(reading(&desk, "#blue game clock").starts_with("1:"));
}

#[test]
fn the_last_seconds_show_tenths_and_a_rematch_swaps_the_start_and_keeps_the_score() {
    need_display!();
    let desk = Desk::playing(&timed(&["human", "human"], 15));
    desk.expect("tenths", || reading(&desk, "#blue game clock").contains('.').then_some(()));
    desk.see("Player 2 has won the game");
    desk.see("Player 1 ran out of time.");
    desk.click("Rematch");
    desk.see("#red to move");
    desk.see("won 1");
    desk.click("Draw");
    desk.see("Player 2 offers a draw. What does Player 1 say?");
    desk.click("Accept Draw");
    desk.see("Draw by agreement");
    inspect(&desk, "score", "Player 1: 0 wins · Player 2: 1 win · 1 draw");
}

#[test]
fn a_dialog_and_the_pause_button_stop_the_clock() {
    need_display!();
    let desk = Desk::playing(&timed(&["human", "human"], 3_000));
    let seconds_left = || {
        let reading = reading(&desk, "#blue game clock");
        let (minutes, seconds) = reading.split_once(':').unwrap();
        minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap()
    };
    desk.click("Pause");
    desk.see("Paused");
    let before = seconds_left();
    desk.type_text("e2\n");
    // The pause ends behind the dialog, which then holds the clock by itself.
    desk.hover("Play On");
    desk.xdotool(&["click", "1", "key", "F1"], 3);
    desk.see("Got It");
    thread::sleep(Duration::from_secs(6));
    desk.keys("Escape");
    desk.click("Pause");
    desk.see("Paused");
    assert!(before - seconds_left() < 6, "{before} s became {}", seconds_left());
    desk.see_token("blue", "#e1");
}

#[test]
fn a_draw_against_an_ai_is_confirmed_first() {
    need_display!();
    let desk = Desk::open(&game("classic", 9, &["human", "runner"]));
    desk.start_game();
    desk.click("Draw");
    desk.click("Play On");
    desk.see("Your turn");
    desk.click("Draw");
    desk.click("Offer a Draw");
    desk.see("Draw by agreement");
}

#[test]
fn four_players_with_both_clocks_and_an_offer_fit_the_smallest_window() {
    need_display!();
    let mut preferences = timed(&["human"; 4], 10_800);
    preferences["settings"]["clock"] = json!(600);
    preferences["seats"][0]["name"] = json!("The Blue Player With a Long Name");
    let desk = Desk::playing(&preferences);
    desk.see("#blue turn clock");
    desk.click("Draw");
    desk.click("Pause");
    desk.see("Paused");
    inspect(&desk, "both clocks", "Accept Draw");
}

#[test]
fn ais_are_paused_stepped_and_sped_up() {
    need_display!();
    let desk = Desk::open(&game("classic", 9, &["runner", "runner"]));
    desk.click("New Game");
    desk.click("Start Game");
    desk.click("Pause");
    inspect(&desk, "watching", "Choose Step for one move, or Play On.");
    let mover = ["blue", "red"].map(|colour| format!("#{colour} to move"));
    let mover = mover.iter().find(|name| desk.find(name).is_some()).unwrap();
    desk.click("Step");
    desk.see_no(mover);
    desk.see("Paused");
    desk.click("#speed list");
    desk.click("Instant");
    desk.click("Play On");
    desk.see("Rematch");
}

#[test]
fn over_a_network_premoves_wait_and_offers_are_answered_beside_the_board() {
    need_display!();
    let desk = Desk::open(&timed(&["human", "remote"], 3_600));
    desk.click("New Game");
    let address = desk.see("~127.0.0.1:").text;
    let home = tempfile::tempdir().unwrap();
    let mut join = std::process::Command::new(crate::support::CLI);
    join.args(["join", &address, "--name", "Ann", "--rematch"]).args(PRIVATE);
    let mut ann = crate::support::Process::start(&mut join, home.path());
    desk.see("Ann");
    desk.click("Start Game");
    desk.play("e2");

    desk.click("#d2");
    desk.see("Premove: d2");
    desk.keys("Escape");
    desk.see("Waiting for Ann.");
    desk.drag("#blue token", "#e3");
    inspect(&desk, "premove", "Premove: e3");
    ann.type_line("e8");
    ann.line_with("move 3 blue e3");
    desk.see("Waiting for Ann.");
    desk.click("#e4");
    desk.see("Premove: e4");
    ann.type_line("e3h");
    desk.see("~Your premove e4 is dropped.");
    desk.see_no("~Your premove e4 is dropped.");

    ann.type_line("pause");
    inspect(&desk, "offer", "Ann asks for a pause.");
    desk.click("Decline");
    ann.says("The pause was declined.");
    ann.type_line("draw");
    desk.click("Accept Draw");
    ann.line_with("result draw");
    ann.type_line("rematch");
    desk.see("Draw by agreement");
    inspect(&desk, "rematch", "Ann asks for a rematch.");
    desk.click("Rematch");
    desk.see("#red to move");
    ann.says("Turn 1: your move, Red.");
}

#[test]
fn players_of_one_name_are_told_apart_in_the_score() {
    need_display!();
    let mut preferences = game("classic", 6, &["human", "human"]);
    for seat in 0..2 {
        preferences["seats"][seat]["name"] = "Twin".into();
    }
    let desk = Desk::playing(&preferences);
    for to_move in ["#blue to move", "#red to move"] {
        desk.see(to_move);
        desk.click("Draw");
        desk.click("Accept Draw");
        desk.see("Draw by agreement");
        if to_move == "#blue to move" {
            desk.click("Rematch");
        }
    }
    desk.see("Blue: 0 wins · Red: 0 wins · 2 draws");
}
