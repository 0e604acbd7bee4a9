//! Continue: the library, and a file of many games.

use std::fs;

use serde_json::json;

use crate::driver::*;

const THREE_GAMES: &str = r#"[Blue "Ann"] [Red "Bo"] 1. e2 e8 2. e3 resign
[Blue "Bo"] [Red "Ann"] 1. e2 e8 2. d3h resign
[Blue "Cy"] [Red "Di"] 1. d1"#;

fn with_three_games() -> Desk {
    let mut desk = Desk::new([800, 600], 100, &json!({}));
    desk.launch(&[desk.write("club.txt", THREE_GAMES)]);
    desk.see("club.txt · 3 games");
    desk
}

#[test]
fn a_file_of_many_games_stays_open_while_they_are_gone_through() {
    need_display!();
    let desk = with_three_games();
    desk.click("2. Bo v Ann");
    desk.see("#d3h");
    desk.click("Back");
    desk.see("last opened");
    desk.replace_text("#search box", "cy");
    desk.see("club.txt · 1 of 3 games");
    desk.click("3. Cy v Di");
    desk.see_token("blue", "#d1");
    desk.click("Back");
    desk.see("club.txt · 1 of 3 games");
    desk.keys("Escape");
    desk.see("Join Game");
}

#[test]
fn opened_games_are_searched_renamed_deleted_brought_back_and_exported() {
    need_display!();
    let desk = with_three_games();
    desk.click("Back");
    desk.click("Continue");
    desk.see("3 games");
    desk.replace_text("#search box", "ann");
    desk.see("2 of 3 games");
    desk.click("#result list");
    desk.keys("Escape");
    desk.see_no("That player lost");
    desk.click("#result list");
    desk.click("That player lost");
    desk.see("1 of 3 games");
    desk.see("~Bo won as Blue · 4 turns");

    desk.click("#tick 1");
    desk.click("Rename…");
    desk.see("Rename This Game");
    desk.replace_text("#title box", "The final\n");
    desk.click("The final · Bo v Ann");
    desk.see("#d3h");
    desk.click("Back");
    desk.click("Delete");
    desk.click("Show All Games");
    desk.see("2 games");
    desk.click("Undo Delete");
    desk.see("3 games");

    desk.will_choose(&desk.path("all.txt"));
    desk.click("Export All…");
    desk.see("~Exported 3 games to");
    let text = fs::read_to_string(desk.path("all.txt")).unwrap();
    assert!(text.contains("[Title \"The final\"]") && text.matches("[Rules").count() == 3);
}

#[test]
fn the_keyboard_reaches_every_game_of_a_long_list_and_comes_back_to_it() {
    need_display!();
    let mut desk = Desk::new([800, 600], 100, &json!({}));
    let games: String = (1..=40).map(|number| format!("[Red \"R{number}\"] e2\n")).collect();
    desk.launch(&[desk.write("many.txt", games)]);
    let see_focus_on = |row: &str| {
        let is_there = || Some(desk.find("#focus")?.contains(desk.find(row)?.centre()));
        desk.expect(row, || is_there().filter(|&is| is));
    };
    desk.click("#search box");
    desk.keys("Tab");
    for number in 1..8 {
        see_focus_on(&format!("@record {number}"));
        desk.keys("Down");
    }
    desk.keys("End");
    see_focus_on("@record 40");
    desk.keys("Up");
    see_focus_on("@record 39");
    desk.keys("Return");
    desk.click("Back");
    see_focus_on("@record 39");
}

#[test]
fn the_study_board_explores_the_library_and_exports_pictures() {
    need_display!();
    let desk = with_three_games();
    desk.click("3. Cy v Di");
    desk.keys("Home");
    desk.click("@study-games");
    desk.click("@explorer e2");
    desk.see_token("blue", "#e2");
    desk.click("@explorer e8");
    desk.see("@explorer d3h");
    desk.see("@explorer e3");

    desk.will_choose(&desk.path("board.png"));
    desk.click("Picture…");
    desk.click("Position as PNG…");
    desk.see("~Exported the picture to");
    assert_eq!(image::open(desk.path("board.png")).unwrap().width(), 960);
    desk.will_choose(&desk.path("line.gif"));
    desk.click("Picture…");
    desk.click("Game as GIF…");
    desk.see("~line.gif");
    assert!(fs::read(desk.path("line.gif")).unwrap().starts_with(b"GIF89a"));

    // Trying a move has made a study, which is listed and opens with that move.
    desk.click("Back");
    desk.see("Choose a Game");
    desk.click("Back");
    desk.click("Continue");
    desk.see("~ · study");
    desk.click("@save 1");
    desk.see("~e8");
}
