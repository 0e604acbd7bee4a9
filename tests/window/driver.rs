//! Drives one real window with real pointer and key events, and reads what it shows.
//!
//! A target is a text on the screen, or a name that `quoridor --describe` gives, such as `#e2`.
//! `#e2+#f3` is the point midway between two targets, and a leading `~` matches part of a text.
//! `@new-game` is the widget with that id, whatever its text.

use std::{
    cell::Cell,
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{display::Display, support::eventually};

pub const QUORIDOR: &str = env!("CARGO_BIN_EXE_quoridor");
/// Keeps a test off the default port and the LAN.
pub const PRIVATE: [&str; 3] = ["--listen", "127.0.0.1:0", "--no-discovery"];

#[derive(Clone, Debug, serde::Deserialize)]
pub struct Item {
    pub text: String,
    pub rect: [i32; 4],
    pub clipped: bool,
    #[serde(default)]
    pub elided: bool,
    pub id: Option<String>,
    pub ink: Option<[u8; 4]>,
}

impl Item {
    pub fn centre(&self) -> [i32; 2] {
        [0, 1].map(|axis| (self.rect[axis] + self.rect[axis + 2]) / 2)
    }

    pub fn contains(&self, point: [i32; 2]) -> bool {
        (0..2).all(|axis| (self.rect[axis]..=self.rect[axis + 2]).contains(&point[axis]))
    }
}

/// Preferences for Blue to move first, with these settings and players.
pub fn game(rules: &str, size: u8, players: &[&str]) -> Value {
    let seat = |index: usize| {
        let player = players.get(index).unwrap_or(&"human");
        json!({"name": format!("Player {}", index + 1), "player": player, "level": 2})
    };
    let passing = if rules == "edge" { "free" } else { "stuck" };
    json!({
        "random_first": false,
        "seats": [seat(0), seat(1), seat(2), seat(3)],
        "settings": {
            "rules": rules, "size": size, "players": players.len(), "walls": 10, "first": "blue",
            "clock": null, "passing": passing, "repetition": false,
        },
    })
}

/// One person's machine: a display, a folder, and the game when it is running.
pub struct Desk {
    pub display: Display,
    /// The system's language, whatever that of the machine that runs the tests.
    pub locale: String,
    folder: TempDir,
    window: Option<Child>,
    items: Arc<Mutex<Vec<Item>>>,
    clicks: Cell<usize>,
}

impl Desk {
    pub fn new(size: [u16; 2], percent: u32, preferences: &Value) -> Self {
        let (display, folder) = (Display::start(size, percent), tempfile::tempdir().unwrap());
        let desk = Self {
            display,
            locale: "C.UTF-8".to_owned(),
            folder,
            window: None,
            items: Arc::default(),
            clicks: Cell::new(0),
        };
        let mut preferences = preferences.clone();
        preferences["window"] = json!(size.map(|side| u32::from(side) * 100 / percent));
        desk.write("preferences.json", preferences.to_string());
        // Stand-ins for the desktop's file dialog and its sound player.
        let scripts = [
            ("zenity", r#"echo "$@" >> "$QUORIDOR_HOME/dialogs"; cat "$QUORIDOR_HOME/chosen""#),
            ("pw-play", r#"cp "$1" "$QUORIDOR_HOME/sound.wav""#),
        ];
        for (name, script) in scripts {
            desk.write_program(name, script);
        }
        desk
    }

    /// The smallest window, already open.
    pub fn open(preferences: &Value) -> Self {
        let mut desk = Self::new([800, 600], 100, preferences);
        desk.launch::<&str>(&[]);
        desk
    }

    /// A game that has just started.
    pub fn playing(preferences: &Value) -> Self {
        let desk = Self::open(preferences);
        desk.start_game();
        desk
    }

    pub fn start_game(&self) {
        self.click("New Game");
        self.click("Start Game");
        self.see("#blue to move");
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn write_program(&self, name: &str, script: &str) -> PathBuf {
        let path = self.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    /// A part of the screen, once nothing in it moves.
    pub fn still_picture(&self, rect: [i32; 4]) -> image::RgbImage {
        self.expect("a still picture", || {
            let first = self.display.photograph(rect);
            thread::sleep(Duration::from_millis(600));
            Some(self.display.photograph(rect)).filter(|second| *second == first)
        })
    }

    /// What the next file dialog answers.
    pub fn will_choose(&self, path: &Path) {
        self.write("chosen", path.as_os_str().as_encoded_bytes());
    }

    /// Puts a program on this desk.
    pub fn prepare(&self, mut command: Command) -> Command {
        let path = format!("{}:{}", self.folder.path().display(), std::env::var("PATH").unwrap());
        command.env("DISPLAY", &self.display.name).env("QUORIDOR_HOME", self.folder.path());
        command.env("PATH", path).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("LC_ALL", &self.locale).env_remove("LANGUAGE").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn launch<S: AsRef<OsStr>>(&mut self, args: &[S]) {
        let mut command = Command::new(QUORIDOR);
        command.args(PRIVATE).args(args);
        self.run(command);
    }

    pub fn run(&mut self, command: Command) {
        let mut command = self.prepare(command);
        // The daily puzzle must not depend on when the tests run.
        command.env("QUORIDOR_TODAY", "20804");
        let mut window = command.arg("--describe").stdout(Stdio::piped()).spawn().unwrap();
        self.items = Arc::default();
        let (lines, items) = (BufReader::new(window.stdout.take().unwrap()), self.items.clone());
        thread::spawn(move || {
            let frames = lines.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
            frames.for_each(|frame| *items.lock().unwrap() = frame);
        });
        self.window = Some(window);
        // By its second frame the window has asked for its real size.
        self.see("#window");
        [[12, 12], [11, 11]].into_iter().for_each(|point| self.move_to(point));
        let is_laid_out =
            || self.see("#window").rect[2..] == self.display.window_size().map(i32::from);
        self.expect("the window's size", || is_laid_out().then_some(()));
    }

    pub fn process_id(&self) -> u32 {
        self.window.as_ref().unwrap().id()
    }

    pub fn kill(&mut self) {
        if let Some(mut window) = self.window.take() {
            let _ = window.kill();
            let _ = window.wait();
        }
    }

    /// Waits for the program to close by itself, with status 0.
    pub fn exits(&mut self) {
        let window = self.window.as_mut().unwrap();
        assert!(
            eventually(|| window.try_wait().unwrap(), || "the window to close".into()).success()
        );
    }

    pub fn items(&self) -> Vec<Item> {
        self.items.lock().unwrap().clone()
    }

    /// The frontmost match.
    pub fn find(&self, target: &str) -> Option<Item> {
        if let Some(id) = target.strip_prefix('@') {
            return self.items().into_iter().rfind(|item| item.id.as_deref() == Some(id));
        }
        self.items().into_iter().rfind(|item| match target.strip_prefix('~') {
            Some(part) => item.text.contains(part),
            None => item.text == target,
        })
    }

    pub fn expect<T>(&self, what: &str, attempt: impl FnMut() -> Option<T>) -> T {
        eventually(attempt, || {
            let texts: Vec<String> = self.items().into_iter().map(|item| item.text).collect();
            format!("{what}; the window shows {texts:?}")
        })
    }

    pub fn see(&self, target: &str) -> Item {
        self.expect(target, || self.find(target))
    }

    pub fn see_no(&self, target: &str) {
        self.expect(&format!("{target} to go"), || self.find(target).is_none().then_some(()));
    }

    pub fn see_token(&self, colour: &str, place: &str) {
        let token = || self.find(&format!("#{colour} token"));
        let is_there = || Some(self.find(place)?.contains(token()?.centre()));
        self.expect(&format!("{colour} on {place}"), || is_there().filter(|&is| is));
    }

    pub fn point(&self, target: &str) -> [i32; 2] {
        match target.split_once("+#") {
            Some((one, other)) => {
                let (one, other) = (self.point(one), self.point(&format!("#{other}")));
                [0, 1].map(|axis| (one[axis] + other[axis]) / 2)
            }
            None => self.see(target).centre(),
        }
    }

    fn inputs(&self) -> usize {
        self.see("~#input ").text["#input ".len()..].parse().unwrap()
    }

    /// How often a mouse button has been pressed since this was last asked.
    pub fn take_clicks(&self) -> usize {
        self.clicks.take()
    }

    /// Runs xdotool, and waits until the window has taken `inputs` presses and releases.
    pub fn xdotool(&self, args: &[&str], inputs: usize) {
        if matches!(args[0], "click" | "mousedown") {
            self.clicks.set(self.clicks.get() + 1);
        }
        let goal = self.inputs() + inputs;
        assert!(self.prepare(Command::new("xdotool")).args(args).status().unwrap().success());
        // The reading thread lets go of the items when the window closes.
        let is_heard = || self.inputs() >= goal || Arc::strong_count(&self.items) == 1;
        self.expect("the input to be taken", || is_heard().then_some(()));
    }

    pub fn move_to(&self, point: [i32; 2]) {
        // A window that has just opened may still move.
        let mut aimed_from = None;
        self.expect("the pointer", || {
            let origin = self.display.window_origin();
            if aimed_from.replace(origin) != Some(origin) {
                let [x, y] = [0, 1].map(|axis| (origin[axis] + point[axis]).to_string());
                self.xdotool(&["mousemove", &x, &y], 0);
            }
            self.find("~#input").filter(|at| at.centre() == point)
        });
    }

    pub fn hover(&self, target: &str) {
        // What has just appeared may still move into place.
        self.move_to(self.point(target));
        self.move_to(self.point(target));
    }

    /// Press and release arrive together, as a rule within one frame.
    pub fn click(&self, target: &str) {
        self.hover(target);
        self.xdotool(&["click", "--delay", "0", "1"], 2);
    }

    /// Clicks a text within a named area.
    pub fn click_in(&self, area: &str, text: &str) {
        let is_it = |item: &Item| item.text == text && self.see(area).contains(item.centre());
        self.move_to(self.expect(text, || self.items().into_iter().find(is_it)).centre());
        self.xdotool(&["click", "--delay", "0", "1"], 2);
    }

    pub fn pick_up(&self, target: &str) {
        self.hover(target);
        self.xdotool(&["mousedown", "1"], 1);
    }

    pub fn let_go(&self) {
        self.xdotool(&["mouseup", "1"], 1);
    }

    pub fn drag(&self, from: &str, to: &str) {
        self.pick_up(from);
        self.hover(to);
        self.let_go();
    }

    pub fn keys(&self, keys: &str) {
        keys.split(' ').for_each(|key| self.xdotool(&["key", key], 1));
    }

    /// Types as fast as X takes it, so that several keys arrive in one frame.
    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "0", &text.replace('\n', "\r")], text.chars().count());
    }

    pub fn replace_text(&self, target: &str, text: &str) {
        self.click(target);
        self.keys("ctrl+a");
        self.type_text(text);
    }

    /// Types moves, each once the turn has passed on from the one before.
    pub fn play(&self, moves: &str) {
        let mover = || {
            self.items()
                .into_iter()
                .find(|i| i.text.starts_with('#') && i.text.ends_with("to move"))
        };
        for word in moves.split(' ') {
            self.see("~Drag your token");
            let before = mover().unwrap().text;
            self.type_text(&format!("{word}\n"));
            self.see_no(&before);
        }
    }

    /// Waits until the pixels around a point are of a colour.
    pub fn see_colour(&self, what: &str, [x, y]: [i32; 2], is_right: impl Fn([i32; 3]) -> bool) {
        self.expect(what, || {
            let pixels = self.display.photograph([x - 1, y - 1, x + 2, y + 2]);
            let mean = |part| pixels.pixels().map(|pixel| i32::from(pixel[part])).sum::<i32>() / 9;
            is_right([0, 1, 2].map(mean)).then_some(())
        });
    }

    pub fn seat(&self, colour: &str, player: &str) {
        self.click(&format!("#{colour} player list"));
        self.click(player);
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn is_grey([r, g, b]: [i32; 3]) -> bool {
    r.max(g).max(b) - r.min(g).min(b) < 12 && r > 60
}

pub fn is_blue([r, _, b]: [i32; 3]) -> bool {
    b > r + 80
}

pub fn is_maple([r, g, b]: [i32; 3]) -> bool {
    r > 200 && g > 170 && r > b + 30
}
