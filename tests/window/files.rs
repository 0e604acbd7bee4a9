//! Saves, records, pictures, preferences and logs.

use std::{fs, path::PathBuf, process::Command};

use serde_json::json;

use crate::driver::*;

pub fn magenta_picture(desk: &Desk) -> PathBuf {
    let path = desk.path("magenta.jpg");
    image::RgbImage::from_pixel(640, 480, image::Rgb([255, 0, 255])).save(&path).unwrap();
    path
}

pub fn is_magenta([r, g, b]: [i32; 3]) -> bool {
    r > 220 && g < 40 && b > 220
}

#[test]
fn closing_asks_and_a_saved_game_is_continued_and_finished() {
    need_display!();
    let mut desk = Desk::playing(&game("classic", 6, &["human", "human"]));
    desk.play("d2 c5");
    desk.display.close_window();
    desk.click("Cancel");
    desk.play("d3 c4");
    desk.display.close_window();
    desk.click("Save and Exit");
    desk.exits();

    desk.launch::<&str>(&[]);
    desk.click("Continue");
    desk.see("~4 turns");
    desk.click("Player 1 v Player 2");
    desk.play("d4 c3 d5 c2 d6");
    desk.see("Player 1 has won the game");
}

#[test]
fn after_a_crash_the_game_is_offered_and_a_damaged_save_offers_its_valid_part() {
    need_display!();
    let mut desk = Desk::playing(&game("classic", 9, &["human", "human"]));
    desk.play("e2 e8 e3h");
    desk.click("Save");
    let name = desk.see("~Saved as ").text["Saved as ".len()..].trim_end_matches('.').to_owned();
    let path = desk.path("saves").join(name);
    desk.kill();
    desk.launch::<&str>(&[]);
    desk.click("Continue That Game");
    desk.see("#e3h");
    desk.click("End Game");
    desk.click("Exit");

    let save = fs::read(path).unwrap();
    let cut = desk.write("cut.qdr", &save[..save.len() - 60]);
    desk.see("Join Game");
    desk.display.drop_file(&cut);
    desk.see("~Cannot open cut.qdr: the save is damaged");
    desk.click("Open the First 2 Turns");
    desk.see_token("red", "#e8");
    assert_eq!(fs::read(cut).unwrap(), save[..save.len() - 60]);
}

#[test]
fn a_record_is_stepped_through_reviewed_exported_and_played_on() {
    need_display!();
    let mut desk = Desk::new([800, 600], 100, &json!({}));
    let text = "[Position \"/ / a7 i3 / 0 0 / 1\"]\n1. a8 i2 2. a7 i1\n";
    desk.launch(&[desk.write("game.txt", text)]);
    desk.see("Red has won the game.");
    desk.see("??");
    desk.see_no("#progress");
    desk.keys("Left");
    desk.see("~Better was a9");
    desk.click("i2");
    desk.see_token("blue", "#a8");

    desk.will_choose(&desk.path("export.txt"));
    desk.click("Export…");
    desk.see(&format!("Exported the record to {}", desk.path("export.txt").display()));
    assert!(fs::read_to_string(desk.path("export.txt")).unwrap().ends_with("1. a8 i2 2. a7 i1\n"));
    desk.click("Copy");
    desk.click("Play from Here");
    desk.click("Start Game");
    desk.click("#a9");
    desk.see("Player 1 has won the game");
    desk.click("Show Logs");
    desk.see("1. Blue plays a9");
    desk.click("Back");
    desk.see("Show Logs");
    desk.keys("Escape");
    desk.click("Main Menu");

    desk.click("Continue");
    desk.click("Paste a Record");
    desk.replace_text("#record box", "e8 e2 e7");
    desk.click("Open");
    desk.see("~legal in the glendenning notation");
    desk.click("Cancel");
    desk.click("Open the Clipboard");
    desk.see("2. Red plays i1");
    desk.click("Back");
    desk.see("Your Games");
    desk.display.drop_file(&desk.write("other.txt", "e8 e2 e7"));
    desk.click("Open It That Way");
    desk.see_token("blue", "#e3");
}

#[test]
fn a_doubtful_record_opens_with_its_warning() {
    need_display!();
    let desk = Desk::open(&json!({}));
    desk.see("Join Game");
    desk.display.drop_file(&desk.write("two.txt", "e2 e8 e3 e7\ne2 e8 d3h"));
    desk.see("~Line 2: This was read as one game, but could be 2 games");
    desk.click("OK");
    desk.see("4. Blue plays d3h");
}

#[test]
fn the_sample_games_open() {
    need_display!();
    let desk = Desk::open(&json!({}));
    for name in ["classic", "edge", "four-players"] {
        desk.see("Join Game");
        let path = format!("{}/saves/sample-{name}.txt", env!("CARGO_MANIFEST_DIR"));
        desk.display.drop_file(path.as_ref());
        desk.see("~has won the game.");
        desk.click("Back");
    }
}

#[test]
fn names_pictures_theme_mute_and_window_size_are_remembered() {
    need_display!();
    let mut desk = Desk::new([1000, 700], 100, &game("classic", 9, &["human", "human"]));
    desk.launch::<&str>(&[]);
    desk.click("Options");
    desk.click("Light");
    desk.click("Sound");
    desk.will_choose(&desk.write("notes.png", "not a picture"));
    desk.click("Picture…");
    desk.see("Cannot use notes.png: it is not a PNG or JPEG picture.");
    desk.will_choose(&magenta_picture(&desk));
    desk.click("Picture…");
    desk.see("The token now shows magenta.jpg.");
    desk.click("Done");
    desk.click("New Game");
    desk.replace_text("#blue name box", "Bleu ");
    for letter in ["é", "Ω", "я", "@"] {
        // xdotool lends a key to each letter that the keyboard lacks, for as long as its delay.
        desk.xdotool(&["type", "--delay", "900", letter], 1);
    }
    desk.see("Bleu éΩя@");
    desk.click("#walls more");
    desk.see("11");
    desk.display.resize_window([900, 640]);
    desk.expect("the new size", || desk.find("Start Game").filter(|button| button.rect[3] < 640));
    desk.display.close_window();
    desk.exits();

    desk.launch::<&str>(&[]);
    assert_eq!(desk.display.window_size(), [900, 640]);
    desk.start_game();
    desk.see("Bleu éΩя@");
    desk.see("#blue has 11");
    desk.see_colour("a light table", [4, 300], |[r, _, _]| r > 170);
    desk.see_colour("the picture", desk.point("#blue token"), is_magenta);
    desk.play("e2 e8");
    assert!(!desk.path("sound.wav").exists());
}

#[test]
fn without_a_display_there_is_a_message_and_a_log() {
    need_display!();
    let desk = Desk::new([800, 600], 100, &json!({}));
    let output = desk.prepare(Command::new(QUORIDOR)).env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot open its window"));
    assert!(fs::read_to_string(desk.path("dialogs")).unwrap().contains("cannot open its window"));
    let log = fs::read_dir(desk.path("logs")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(log).unwrap().contains("XOpenDisplay"));
}

#[test]
fn a_finished_game_is_saved_from_its_result_and_is_the_last_of_hundreds_of_saves() {
    need_display!();
    let desk = Desk::playing(&game("classic", 6, &["human", "human"]));
    desk.play("d2 c5 d3 c4 d4 c3 d5 c2 d6");
    desk.see("Show Logs");
    desk.click("Save");
    let name = desk.see("~Saved as ").text["Saved as ".len()..].trim_end_matches('.').to_owned();
    desk.see("Show Logs");
    desk.keys("Escape");
    desk.click("Main Menu");
    desk.see("Join Game");
    assert!(desk.path("saves").join(name).exists());
    for number in 0..300 {
        desk.write(&format!("saves/newer {number}.qdr"), "not a save");
    }

    desk.click("Continue");
    desk.see("~it is not a Quoridor save");
    desk.hover("@save 2");
    desk.expect("the oldest save", || {
        desk.xdotool(&["click", "--repeat", "200", "--delay", "0", "5"], 0);
        desk.find("~Player 1 won as Blue · 9 turns")
    });
    desk.still_picture(desk.see("#window").rect);
    desk.click("Player 1 v Player 2");
    desk.see("5. Blue plays d6");
}

#[test]
fn diagnostics_are_copied_from_options() {
    need_display!();
    let desk = Desk::open(&json!({}));
    desk.click("Options");
    desk.click("Copy Diagnostics");
    desk.see("Copied the diagnostics.");
    desk.click("Done");
    desk.click("Continue");
    desk.click("Paste a Record");
    desk.click("#record box");
    desk.keys("ctrl+v");
    desk.see(concat!("~Quoridor ", env!("CARGO_PKG_VERSION")));
}
