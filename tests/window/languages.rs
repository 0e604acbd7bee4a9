//! The choice of language, and every translation on every screen of the smallest window.
//!
//! `QUORIDOR_LANGUAGES=de,ja` tours only those.

use std::{cell::RefCell, fs, path::Path, thread};

use serde_json::{Value, json};

use crate::{
    driver::*,
    layout::{faults, photograph},
    learning::tour_lessons,
    study::RACE,
    support::Namespace,
};

fn with_locale(locale: &str, preferences: &Value) -> Desk {
    let mut desk = Desk::new([800, 600], 100, preferences);
    desk.locale = locale.to_owned();
    desk
}

fn choose_language(desk: &Desk, id: &str) {
    desk.click("#language list");
    desk.click(id);
}

#[test]
fn the_systems_language_is_followed_until_another_is_chosen() {
    need_display!();
    let mut desk = with_locale("de_AT.UTF-8", &json!({}));
    desk.launch::<&str>(&[]);
    desk.see("Neue Partie");
    desk.click("@options");
    choose_language(&desk, "@ja");
    desk.expect("Japanese", || desk.find("@done").filter(|done| !done.text.is_ascii()));
    choose_language(&desk, "@en");
    desk.click("Done");
    desk.see("Playing as Player 1");
    let stored = || fs::read_to_string(desk.path("preferences.json")).ok();
    desk.expect("the choice", || stored().filter(|text| text.contains("\"language\": \"en\"")));
    desk.kill();

    desk.launch::<&str>(&[]);
    desk.click("Options");
    choose_language(&desk, "@language-of-system");
    desk.click("@done");
    desk.click("Neue Partie");
    desk.see("Spieler 1");
}

#[test]
fn japanese_takes_a_japanese_font_and_without_any_font_gives_way_to_english() {
    need_display!();
    let mut desk = with_locale("ja_JP.UTF-8", &json!({}));
    desk.launch::<&str>(&[]);
    assert!(!desk.see("@new-game").text.is_ascii());
    desk.expect("the font in the log", || {
        let mut logs = fs::read_dir(desk.path("logs")).ok()?.flatten();
        logs.find(|log| fs::read_to_string(log.path()).is_ok_and(|it| it.contains("NotoSansCJKjp")))
    });
    desk.kill();

    let no_fonts = desk.write("fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
    let mut command = std::process::Command::new(QUORIDOR);
    command.args(PRIVATE).env("FONTCONFIG_FILE", no_fonts);
    desk.run(command);
    desk.see("~no font for the language \"ja\"");
    desk.see("New Game");
}

/// What is wrong with the texts of one frame, where every name is short enough to be shown whole.
fn misfits(items: &[Item], size: [u16; 2]) -> Vec<String> {
    // A toast is meant to lie over other things.
    let (toasts, fixed): (Vec<Item>, Vec<Item>) =
        items.iter().cloned().partition(|item| item.id.as_deref() == Some("toast"));
    let mut misfits = [faults(&toasts, size), faults(&fixed, size)].concat();
    let help = items.iter().find(|item| item.text == "#help");
    for item in items.iter().filter(|item| !item.text.starts_with('#')) {
        let [left, top, right, bottom] = item.rect;
        if item.elided {
            misfits.push(format!("{:?} is shortened", item.text));
        }
        let is_behind_dialog = !items.iter().any(|it| it.id.as_deref() == Some("options"));
        if let Some(help) = help.filter(|_| !is_behind_dialog)
            && help.contains([left, top])
            && !help.contains([right, bottom])
        {
            misfits.push(format!("{:?} leaves the help box", item.text));
        }
    }
    misfits
}

#[test]
fn a_shortened_text_and_one_that_leaves_the_help_box_are_noticed() {
    let items = json!([
        {"text": "#help", "rect": [0, 50, 50, 70], "clipped": false},
        {"text": "a", "rect": [0, 0, 9, 9], "clipped": false, "elided": true, "id": "options"},
        {"text": "b", "rect": [5, 60, 40, 80], "clipped": false},
    ]);
    let items: Vec<Item> = serde_json::from_value(items).unwrap();
    assert_eq!(misfits(&items, [100, 100]), ["\"a\" is shortened", "\"b\" leaves the help box"]);
}

/// Goes through the screens in one language by ids alone, and gathers all that does not fit.
struct Tour {
    tag: String,
    misfits: RefCell<Vec<String>>,
}

impl Tour {
    fn desk(&self, mut preferences: Value) -> Desk {
        (preferences["language"], preferences["animation"]) = (json!(self.tag), json!(false));
        Desk::new([800, 600], 100, &preferences)
    }

    fn look(&self, desk: &Desk, screen: &str, landmark: &str) {
        desk.see(landmark);
        desk.move_to([1, 1]);
        for misfit in misfits(&desk.items(), desk.display.size) {
            self.misfits.borrow_mut().push(format!("{}, {screen}: {misfit}", self.tag));
        }
        photograph(desk, &format!("{}-{}", self.tag, screen.replace(['@', '#'], "")));
    }

    /// Clicks each step's first target, and looks once its second is there.
    fn walk(&self, desk: &Desk, steps: &[(&str, &str)]) {
        for (target, landmark) in steps {
            desk.click(target);
            self.look(desk, target, landmark);
        }
    }

    /// The same for a dialog, which is then closed.
    fn visit(&self, desk: &Desk, target: &str, landmark: &str) {
        self.walk(desk, &[(target, landmark)]);
        desk.keys("Escape");
        desk.see_no(landmark);
    }

    fn menus(&self) {
        let mut desk = self.desk(json!({}));
        desk.write("profiles.json", "{");
        desk.write("profiles.spare.json", crate::progress::SAMPLE);
        desk.launch::<&str>(&[]);
        self.look(&desk, "damage", "@ok");
        self.walk(&desk, &[("@ok", "@step-level"), ("@how-to-play", "#edge: Enter")]);
        self.walk(&desk, &[("@classic", "#classic: Step")]);
        self.visit(&desk, "@keys", "@got-it");
        self.visit(&desk, "@options", "@copy-diagnostics");
        self.walk(&desk, &[("@progress", "@tile-lessons"), ("@playing-as", "@profile-add")]);
        self.visit(&desk, "@rename profile 0", "@cancel");
        self.visit(&desk, "@remove profile 0", "@cancel");
        self.walk(&desk, &[("@profile 1", "@tile-lessons"), ("@back", "@step-level")]);
        self.walk(&desk, &[("@set-up-position", "@editor-clear")]);
        desk.click("@back");
        self.walk(&desk, &[("@join-game", "#Join box"), ("@look-at-relay", "#relay box")]);
        desk.click("@back");
        self.walk(&desk, &[("@continue", "@paste-record")]);
        self.visit(&desk, "@paste-record", "@open-clipboard");
    }

    fn learning(&self) {
        let mut desk = self.desk(json!({}));
        desk.launch::<&str>(&[]);
        self.look(&desk, "first start", "@step-lessons");
        tour_lessons(&desk, &|screen, landmark| self.look(&desk, screen, landmark));
        for way_in in ["@trainer-daily", "@course-puzzles"] {
            self.walk(&desk, &[(way_in, "@exercise-show-solution")]);
            self.walk(&desk, &[("@exercise-show-solution", "~#solution ")]);
            desk.click("@back");
        }
    }

    fn game(&self) {
        let mut desk = self.desk(game("classic", 9, &["human", "strategist"]));
        desk.launch::<&str>(&[]);
        self.walk(&desk, &[("@new-game", "@start-game")]);
        desk.click("#game clock list");
        self.visit(&desk, "@other-time", "@done");
        self.visit(&desk, "@handicaps", "@no-handicaps");
        self.visit(&desk, "@password-and-more", "@done");
        self.walk(&desk, &[("@edge", "@start-game"), ("@start-game", "#blue to move")]);
        desk.type_text("e5\n");
        self.look(&desk, "refusal", "#help");
        self.walk(&desk, &[("@hint", "#help")]);
        self.visit(&desk, "@offer-draw", "@confirm-draw");
        self.visit(&desk, "@end-game", "@save-and-exit");
        self.walk(&desk, &[("@pause", "@play-on")]);
        desk.click("@play-on");
        desk.see("@pause");
        self.walk(&desk, &[("@resign", "@play-on")]);
        desk.click("@resign");
        self.look(&desk, "result", "@show-logs");
        desk.click("@new-game");
        self.walk(&desk, &[("@four-players", "#yellow seat")]);
        desk.click("@start-game");
        self.look(&desk, "four players", "#yellow walls");
    }

    fn study(&self) {
        let mut desk = self.desk(json!({}));
        desk.launch(&[desk.write("game.txt", RACE)]);
        desk.see("#graph");
        desk.see_no("#progress");
        self.look(&desk, "study", "@study-promote");
        self.visit(&desk, "@analysis-settings", "@engine-from-file");
        self.visit(&desk, "@study-picture", "@export-gif");
        self.walk(&desk, &[("@notes", "#comment box"), ("@study-games", "#graph")]);
        self.walk(&desk, &[("@review", "@next-mistake"), ("@next-mistake", "@review-refutation")]);
        self.walk(&desk, &[("@find-better-move", "@quiz-reveal")]);
        desk.click("@back");
        desk.click("@continue");
        self.look(&desk, "library", "@save 1");
        desk.click("#tick 1");
        self.visit(&desk, "@rename-game", "#title box");
    }

    /// On a machine with no network, so that no router is asked for anything.
    fn network(&self) {
        let Some(machine) = Namespace::new() else { return };
        let mut host = self.desk(game("classic", 9, &["human", "remote"]));
        let mut guest = self.desk(json!({}));
        for desk in [&mut host, &mut guest] {
            let mut command = machine.command(QUORIDOR);
            command.args(PRIVATE);
            desk.run(command);
        }
        host.click("@new-game");
        let address = host.see("~127.0.0.1:").text;
        self.visit(&host, "@invite-from-another-home", "@done");
        guest.click("@join-game");
        guest.replace_text("#Join box", &format!("{address}\n"));
        self.look(&guest, "guest's lobby", "@leave");
        self.walk(&host, &[("@guests-counted", "@start-game")]);
        host.click("@start-game");
        guest.see("#blue to move");
        host.type_text("e2\n");
        guest.see("#red to move");
        host.click("@undo");
        self.look(&guest, "undo", "@undo-refuse");
        guest.click("@undo-refuse");
        // Nothing can be offered until the host has heard the answer.
        host.see("@toast");
        host.click("@offer-draw");
        self.look(&guest, "offer", "@decline");
        host.kill();
        self.look(&guest, "host lost", "@carry-on-as-host");
    }
}

fn translations() -> Vec<String> {
    if let Ok(chosen) = std::env::var("QUORIDOR_LANGUAGES") {
        return chosen.split(',').map(str::to_owned).collect();
    }
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/words")).unwrap();
    let tags = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap());
    tags.filter(|tag| tag != "en").collect()
}

/// The languages go side by side, since a tour mostly waits.
fn in_every_language(part: fn(&Tour)) {
    let misfits: Vec<String> = thread::scope(|scope| {
        let mut tours = Vec::new();
        for tag in translations() {
            tours.push(scope.spawn(move || {
                let tour = Tour { tag, misfits: RefCell::default() };
                part(&tour);
                tour.misfits.into_inner()
            }));
        }
        tours.into_iter().flat_map(|tour| tour.join().unwrap()).collect()
    });
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

#[test]
fn menus_fit() {
    need_display!();
    in_every_language(Tour::menus);
}

#[test]
fn a_game_fits() {
    need_display!();
    in_every_language(Tour::game);
}

#[test]
fn the_study_board_fits() {
    need_display!();
    in_every_language(Tour::study);
}

#[test]
fn a_network_game_fits() {
    need_display!();
    in_every_language(Tour::network);
}

#[test]
fn lessons_and_puzzles_fit() {
    need_display!();
    in_every_language(Tour::learning);
}
