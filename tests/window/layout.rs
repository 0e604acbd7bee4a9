//! No text overlaps another, is cut off or is faint, on any screen, at the extremes of size and content.

use serde_json::{Value, json};

use crate::driver::*;

/// What is wrong with the texts of one frame.
pub fn faults(items: &[Item], [width, height]: [u16; 2]) -> Vec<String> {
    let texts: Vec<&Item> = items.iter().filter(|item| !item.text.starts_with('#')).collect();
    let mut faults = Vec::new();
    for (index, one) in texts.iter().enumerate() {
        let [left, top, right, bottom] = one.rect;
        if one.clipped || left.min(top) < 0 || right > width.into() || bottom > height.into() {
            faults.push(format!("{:?} is cut off", one.text));
        }
        for other in &texts[..index] {
            let [l, t, r, b] = other.rect;
            if left.max(l) < right.min(r) && top.max(t) < bottom.min(b) {
                faults.push(format!("{:?} overlaps {:?}", one.text, other.text));
            }
        }
    }
    faults
}

#[test]
fn overlaps_and_cuts_are_noticed() {
    let item = |text: &str, rect| Item {
        text: text.to_owned(),
        rect,
        clipped: false,
        elided: false,
        id: None,
        ink: None,
    };
    let items = [item("a", [0, 0, 9, 9]), item("b", [8, 8, 20, 20]), item("c", [90, 0, 101, 9])];
    assert_eq!(faults(&items, [100, 100]), ["\"b\" overlaps \"a\"", "\"c\" is cut off"]);
}

/// Checks a screen. With `QUORIDOR_PHOTOS` set to a folder, it is also photographed.
pub fn inspect(desk: &Desk, name: &str, landmark: &str) {
    desk.see(landmark);
    desk.move_to([1, 1]);
    assert_eq!(faults(&desk.items(), desk.display.size), [""; 0], "on the screen {name}");
    crate::contrast::check(desk, name);
    photograph(desk, name);
}

pub fn photograph(desk: &Desk, name: &str) {
    if let Some(folder) = std::env::var_os("QUORIDOR_PHOTOS") {
        let [width, height] = desk.display.size;
        let file = std::path::Path::new(&folder).join(format!("{width}x{height}-{name}.png"));
        desk.still_picture([0, 0, width.into(), height.into()]).save(file).unwrap();
    }
}

fn crowded() -> Value {
    let mut preferences = game("edge", 12, &["human", "human", "human", "remote"]);
    let names = [
        "Синий игрок с очень длинным имен",
        "The Red Player With a Long Name!",
        "Ο πράσινος παίκτης, très élégant",
    ];
    (0..3).for_each(|seat| preferences["seats"][seat]["name"] = json!(names[seat]));
    (preferences["settings"]["walls"], preferences["settings"]["clock"]) = (json!(144), json!(600));
    preferences
}

fn tour(size: [u16; 2], percent: u32, preferences: &Value) {
    let mut desk = Desk::new(size, percent, preferences);
    desk.launch::<&str>(&[]);
    assert_eq!(desk.display.window_size(), size);
    inspect(&desk, "start", "Join Game");
    for (button, landmark, way_back) in [
        ("How to Play", "Got It", "Got It"),
        ("Options", "Done", "Done"),
        ("Join Game", "Only watch", "Back"),
        ("Set Up a Position", "Study", "Back"),
    ] {
        desk.click(button);
        inspect(&desk, button, landmark);
        desk.click(way_back);
        desk.see("Continue");
    }
    desk.click("New Game");
    desk.see("Yellow has no player yet.");
    desk.seat("yellow", "Runner (built in)");
    desk.click("#yellow level less");
    inspect(&desk, "lobby", "Start Game");
    desk.click("Start Game");
    desk.see("Runner (level 1)");
    desk.play("e1 a5 f12");
    desk.play("e3h c5v");
    desk.click("#f1");
    inspect(&desk, "game", "~out of reach");
    desk.click("c5v");
    inspect(&desk, "review", "Play from Here");
    desk.click("Back");
    desk.click("End Game");
    inspect(&desk, "end game", "Save and Exit");
    desk.click("Exit");
    desk.click("Continue");
    inspect(&desk, "saves", "~autosave");
}

fn bare_board(size: [u16; 2], percent: u32) {
    let mut preferences = game("classic", 6, &["human", "human"]);
    (preferences["settings"]["walls"], preferences["dark"]) = (json!(0), json!(false));
    preferences["seats"][0]["name"] = json!("W".repeat(32));
    let mut desk = Desk::new(size, percent, &preferences);
    desk.launch::<&str>(&[]);
    desk.start_game();
    desk.click("#d2");
    desk.see_token("blue", "#d2");
    desk.see("Player 2 to move");
    desk.click("#red walls");
    inspect(&desk, "bare", "Red has no walls left.");
    desk.keys("Escape");
    desk.play("c5 d3 c4 d4 c3 d5 c2 d6");
    inspect(&desk, "won", "Show Logs");
}

#[test]
fn in_the_smallest_window() {
    need_display!();
    tour([800, 600], 100, &crowded());
    bare_board([800, 600], 100);
}

fn light_with_large_text() -> Value {
    let mut preferences = crowded();
    (preferences["dark"], preferences["text_size"]) = (json!(false), json!(200));
    (preferences["routes"], preferences["evaluation"]) = (json!(true), json!(true));
    preferences
}

/// The text is as large as this window allows, which leaves the lowest layout there is.
#[test]
fn in_the_light_theme_with_large_text() {
    need_display!();
    tour([1200, 675], 100, &light_with_large_text());
}

#[test]
fn a_window_shrunk_to_nothing_keeps_its_game() {
    need_display!();
    let desk = Desk::playing(&game("edge", 10, &["human", "human"]));
    desk.play("e1");
    for (size, laid_out) in
        [([1, 1], [400, 300]), ([790, 20], [790, 300]), ([800, 600], [800, 600])]
    {
        desk.display.resize_window(size);
        desk.expect("the new size", || desk.find("#window").filter(|it| it.rect[2..] == laid_out));
    }
    desk.click("#e10");
    desk.see_token("red", "#e10");
}

#[test]
fn at_150_percent_a_click_lands_on_its_space() {
    need_display!();
    bare_board([1366, 900], 150);
}

#[test]
#[ignore = "slow without a graphics card"]
fn in_large_windows() {
    for (size, percent) in [([1920, 1080], 100), ([2560, 1440], 200)] {
        tour(size, percent, &crowded());
        bare_board(size, percent);
    }
    tour([1920, 1080], 100, &light_with_large_text());
    bare_board([3840, 2160], 200);
}
