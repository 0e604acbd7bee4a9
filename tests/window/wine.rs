//! The Windows package under Wine, beside this build. `.ci/wine` prepares for these and runs them.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::{
    desktop::{
        CTRL_AND_W, CTRL_AND_Y, compose_a_name, start_and_type_a_move, start_input_method,
        undo_with, use_layout,
    },
    driver::*,
    network::{join, start},
    support::{Namespace, Process},
};

const RACE: [(&str, &str); 4] = [("#d2", "#c5"), ("#d3", "#c4"), ("#d4", "#c3"), ("#d5", "#c2")];

fn packaged(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("QUORIDOR_WINDOWS_FOLDER").expect("run .ci/wine")).join(name)
}

fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// A desk whose programs are Windows ones. They share a desktop, so they end together.
struct WindowsDesk(Desk);

impl WindowsDesk {
    fn closed(preferences: &Value) -> Self {
        let desk = Self(Desk::new([1400, 1050], 100, preferences));
        let mut preferences = preferences.clone();
        preferences["window"] = json!([800, 600]);
        desk.0.write("preferences.json", preferences.to_string());
        desk
    }

    fn launch(&mut self, mut wine: Command, args: &[&str]) {
        wine.arg(packaged("quoridor.exe")).args(args);
        self.0.run(wine);
    }

    fn open(preferences: &Value, wine: Command, args: &[&str]) -> Self {
        let mut desk = Self::closed(preferences);
        desk.launch(wine, args);
        desk
    }

    fn private(preferences: &Value, args: &[&str]) -> Self {
        Self::open(preferences, Command::new("wine"), &[&PRIVATE, args].concat())
    }
}

impl Drop for WindowsDesk {
    fn drop(&mut self) {
        end_wine();
    }
}

/// The server belongs to the prefix that `.ci/wine` made.
fn end_wine() {
    for flag in ["--kill", "--wait"] {
        let _ = Command::new("wineserver").arg(flag).status();
    }
}

fn drag_to_a_win(blue: &Desk, red: &Desk) {
    for (own, other) in RACE {
        blue.see("#blue to move");
        blue.drag("#blue token", own);
        red.see("#red to move");
        red.drag("#red token", other);
        blue.see_token("red", other);
    }
    blue.drag("#blue token", "#d6");
    for desk in [blue, red] {
        desk.see("Player 1 has won the game");
    }
}

#[test]
#[ignore = "run by .ci/wine"]
fn a_hotseat_game_is_dragged_to_a_win() {
    let desk = WindowsDesk::private(&game("classic", 6, &["human", "human"]), &[]);
    desk.0.start_game();
    drag_to_a_win(&desk.0, &desk.0);
}

#[test]
#[ignore = "run by .ci/wine"]
fn at_150_percent_every_pixel_is_drawn_and_clicks_land() {
    let set_dpi = |dpi| {
        let key =
            ["reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"];
        assert!(Command::new("wine").args(key).args(["/d", dpi, "/f"]).status().unwrap().success());
        assert!(Command::new("wineserver").arg("--wait").status().unwrap().success());
    };
    set_dpi("144");
    let size = {
        let desk = WindowsDesk::private(&game("classic", 9, &["human", "human"]), &[]);
        desk.0.start_game();
        desk.0.click("#e2");
        desk.0.see_token("blue", "#e2");
        desk.0.see("#window").rect
    };
    set_dpi("96");
    assert_eq!(size, [0, 0, 1200, 900]);
}

#[test]
#[ignore = "run by .ci/wine"]
fn ctrl_z_undoes_on_german_and_french_keyboards() {
    for (layout, keys) in [("de", CTRL_AND_Y), ("fr", CTRL_AND_W)] {
        let mut desk = WindowsDesk::closed(&game("classic", 9, &["human", "human"]));
        use_layout(&desk.0, layout);
        desk.launch(Command::new("wine"), &PRIVATE);
        desk.0.start_game();
        undo_with(&desk.0, keys);
    }
}

#[test]
#[ignore = "run by .ci/wine"]
fn an_input_method_works_in_a_text_box() {
    let mut desk = WindowsDesk::closed(&game("classic", 9, &["human", "human"]));
    let (_method, wine) = start_input_method(&desk.0, "wine").unwrap();
    desk.launch(wine, &PRIVATE);
    compose_a_name(&desk.0);
    // Wine hands keys to the input method even from a window that has turned that off.
    desk.0.keys("shift+space");
    start_and_type_a_move(&desk.0);
}

#[test]
#[ignore = "run by .ci/wine"]
fn an_emoji_can_be_typed() {
    let desk = WindowsDesk::private(&json!({}), &[]);
    let desk = &desk.0;
    desk.click("New Game");
    desk.replace_text("#blue name box", "A");
    assert!(desk.prepare(Command::new("wine")).arg("type-emoji.exe").status().unwrap().success());
    desk.see("A😀");
}

#[test]
#[ignore = "run by .ci/wine"]
fn f11_fills_the_screen_and_gives_the_old_size_back() {
    let desk = WindowsDesk::private(&json!({}), &[]);
    let desk = &desk.0;
    desk.click("New Game");
    for size in [[1400, 1050], [800, 600]] {
        desk.keys("F11");
        desk.expect("the new size", || (desk.see("#window").rect[2..] == size).then_some(()));
    }
}

#[test]
#[ignore = "run by .ci/wine"]
fn an_idle_window_is_not_taken_for_hung() {
    let desk = WindowsDesk::private(&json!({}), &[]);
    let desk = &desk.0;
    let is_hung_after_a_while = || {
        std::thread::sleep(std::time::Duration::from_secs(12));
        let answer = desk.prepare(Command::new("wine")).arg("is-hung.exe").output().unwrap();
        String::from_utf8(answer.stdout).unwrap()
    };
    assert_eq!(is_hung_after_a_while(), "no");
    // A window that really has stopped shows that the question can be answered with a yes.
    let game = desk.process_id().to_string();
    assert!(Command::new("kill").args(["-STOP", &game]).status().unwrap().success());
    let answer = is_hung_after_a_while();
    assert!(Command::new("kill").args(["-CONT", &game]).status().unwrap().success());
    assert_eq!(answer, "yes");
}

#[test]
#[ignore = "run by .ci/wine"]
fn windows_and_linux_each_host_the_other() {
    let preferences = game("classic", 6, &["human", "remote"]);
    for is_windows_host in [true, false] {
        let (windows, linux) = (WindowsDesk::private(&preferences, &[]), Desk::open(&preferences));
        let (host, guest) =
            if is_windows_host { (&windows.0, &linux) } else { (&linux, &windows.0) };
        host.click("New Game");
        join(host, guest);
        start(host, guest);
        drag_to_a_win(host, guest);
    }
}

#[test]
#[ignore = "run by .ci/wine"]
fn the_ai_attaches_from_its_double_click_file() {
    let Some(machine) = Namespace::new() else { return };
    let desk =
        WindowsDesk::open(&game("classic", 6, &["human", "remote"]), machine.command("wine"), &[]);
    let desk = &desk.0;
    desk.click("New Game");
    let mut starter = desk.prepare(machine.command("wine"));
    starter.args(["cmd", "/c", &windows_path(&packaged("Start Explorer AI.cmd"))]);
    let ai = Process::start(&mut starter, &desk.path(""));
    desk.see("Guests (1)");
    desk.seat("red", "Explorer");
    desk.see_no("Choose a player…");
    desk.click("Start Game");
    desk.play("d2");
    ai.says("Playing Red");
    desk.see("Your turn");
}

/// Plays two turns, saves, and moves the save into a folder with an awkward name.
fn save_after(desk: &Desk, moves: &str, folder: &Path) -> PathBuf {
    desk.play(moves);
    desk.click("Save");
    desk.see("~Saved as ");
    let names = fs::read_dir(desk.path("saves")).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    let name = names.into_iter().find(|name| name.starts_with("CON v a_b v ___x ")).unwrap();
    fs::create_dir_all(folder).unwrap();
    fs::copy(desk.path("saves").join(&name), folder.join(&name)).unwrap();
    folder.join(name)
}

#[test]
#[ignore = "run by .ci/wine"]
fn saves_with_awkward_names_cross_both_ways() {
    let mut preferences = game("classic", 9, &["human"; 3]);
    for (seat, name) in ["CON", "a:b", "..\\x"].into_iter().enumerate() {
        preferences["seats"][seat]["name"] = json!(name);
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("Parties d'été à Zoë");
    let from_linux = save_after(&Desk::playing(&preferences), "e2 b5", &folder);

    let windows = WindowsDesk::private(&json!({}), &[&windows_path(&from_linux)]);
    windows.0.see_token("red", "#b5");
    let from_windows = save_after(&windows.0, "e8 e3h", &folder);

    let mut linux = Desk::new([800, 600], 100, &json!({}));
    linux.launch(&[from_windows]);
    linux.see("#e3h");
    linux.see_token("green", "#e8");
}

#[test]
#[ignore = "run by .ci/wine"]
fn a_killed_game_is_offered_at_the_next_start() {
    let mut desk = WindowsDesk::private(&game("classic", 9, &["human", "human"]), &[]);
    desk.0.start_game();
    desk.0.play("e2 e8 e3h e7");
    desk.0.kill();
    end_wine();
    desk.launch(Command::new("wine"), &PRIVATE);
    desk.0.click("Continue That Game");
    desk.0.see("#e3h");
}

#[test]
#[ignore = "run by .ci/wine"]
fn without_opengl_a_message_is_shown_and_a_log_is_written() {
    let desk = WindowsDesk(Desk::new([1400, 1050], 100, &json!({})));
    let desk = &desk.0;
    let mut wine = desk.prepare(Command::new("wine"));
    // This is the version that Windows offers when it has no graphics driver.
    wine.arg(packaged("quoridor.exe")).args(PRIVATE).env("MESA_GL_VERSION_OVERRIDE", "1.1");
    let mut game = Process::start(&mut wine, &desk.path(""));
    game.says("Quoridor cannot open its window");
    let log = fs::read_dir(desk.path("logs")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(log).unwrap().contains("OpenGL"));

    // The message box is the only window with a button to press.
    assert!(game.is_running());
    desk.expect("the message to be dismissed", || {
        let keys = "search --onlyvisible --name ^Quoridor$ windowfocus %@ key Return".split(' ');
        let _ = desk.prepare(Command::new("xdotool")).args(keys).output();
        (!game.is_running()).then_some(())
    });
    assert_eq!(game.finish(), 1);
}
