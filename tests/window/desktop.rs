//! What the window gets from the desktop: layouts, dead keys, the clipboard and fullscreen.

use std::{io::Write, process::Command, process::Stdio};

use serde_json::json;
use x11rb::{
    connection::Connection,
    protocol::{Event, xproto::*},
    rust_connection::RustConnection,
};

use crate::{driver::*, support::Process};

/// Ctrl with a key, both by X's numbers for their places. The names are an American keyboard's.
pub const CTRL_AND_W: &str = "37+25";
pub const CTRL_AND_Y: &str = "37+29";
const CTRL_AND_Z: &str = "37+52";

pub fn use_layout(desk: &Desk, layout: &str) {
    assert!(desk.prepare(Command::new("setxkbmap")).arg(layout).status().unwrap().success());
}

/// Takes a move back with these keys, on a board where Blue is to move.
pub fn undo_with(desk: &Desk, keys: &str) {
    desk.click("#e2");
    desk.see("#red to move");
    desk.keys(keys);
    desk.see_token("blue", "#e1");
}

#[test]
fn ctrl_z_undoes_on_german_french_and_russian_keyboards() {
    need_display!();
    let desk = Desk::playing(&game("classic", 9, &["human", "human"]));
    for (layout, keys) in [("de", CTRL_AND_Y), ("fr", CTRL_AND_W), ("ru,us", CTRL_AND_Z)] {
        use_layout(&desk, layout);
        undo_with(&desk, keys);
    }
}

#[test]
fn dead_keys_put_accents_on_letters() {
    need_display!();
    let desk = Desk::open(&json!({}));
    use_layout(&desk, "fr");
    desk.click("New Game");
    desk.replace_text("#blue name box", "No");
    // On a French keyboard, 34 is the dead circumflex, and with Shift (50) the dead diaeresis.
    desk.xdotool(&["key", "50+34", "e", "l", "space", "34", "o"], 4);
    desk.see("Noël ô");
}

/// Starts a Korean input method, and gives a command that runs `program` with it.
pub fn start_input_method(desk: &Desk, program: &str) -> Option<(Process, Command)> {
    // It serves no program in the C locale.
    let mut locale = Command::new("localedef");
    locale.args(["-i", "en_US", "-f", "UTF-8"]).arg(desk.path("en_US.UTF-8"));
    let engines = Command::new("uim-xim").arg("--list").output();
    if !engines.is_ok_and(|list| String::from_utf8_lossy(&list.stdout).contains("byeoru"))
        || !std::path::Path::new("/usr/share/fonts/X11/misc").exists()
        || !locale.status().is_ok_and(|status| status.success())
    {
        crate::support::leave_out("uim-xim, uim-byeoru, xfonts-base and locales");
        return None;
    }
    let with_settings = |program: &str| {
        let mut command = Command::new("env");
        command.args(["LC_ALL=en_US.UTF-8", "XMODIFIERS=@im=uim", program]);
        command.env("LOCPATH", desk.path(""));
        command
    };
    let mut method = desk.prepare(with_settings("uim-xim"));
    method.arg("--engine=byeoru").env("HOME", desk.path("")).env("XDG_RUNTIME_DIR", desk.path(""));
    let method = Process::start(&mut method, &desk.path(""));
    let x = RustConnection::connect(Some(&desk.display.name)).unwrap().0;
    let name = x.intern_atom(false, b"@server=uim").unwrap().reply().unwrap().atom;
    let owner = || x.get_selection_owner(name).unwrap().reply().unwrap().owner;
    desk.expect("the input method", || (owner() != x11rb::NONE).then_some(()));
    Some((method, with_settings(program)))
}

/// Turns the input method on, and composes a name in Hangul.
pub fn compose_a_name(desk: &Desk) {
    desk.click("New Game");
    desk.replace_text("#blue name box", "A");
    desk.xdotool(&["key", "--delay", "100", "shift+space", "g", "k", "s", "r", "m", "f", "1"], 0);
    desk.see("A한글1");
}

pub fn start_and_type_a_move(desk: &Desk) {
    desk.click("Start Game");
    desk.see("#blue to move");
    desk.play("e3h");
    desk.see("#e3h");
}

#[test]
fn an_input_method_works_in_a_text_box_and_only_there() {
    need_display!();
    let mut desk = Desk::new([800, 600], 100, &game("classic", 9, &["human", "human"]));
    let Some((_method, mut window)) = start_input_method(&desk, QUORIDOR) else { return };
    window.args(PRIVATE);
    desk.run(window);
    compose_a_name(&desk);
    start_and_type_a_move(&desk);
}

#[test]
fn a_pasted_line_break_stays_out_of_a_box_of_one_line() {
    need_display!();
    let desk = Desk::open(&json!({}));
    let mut xclip = desk.prepare(Command::new("xclip"));
    xclip.args(["-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let Ok(mut xclip) = xclip.spawn() else { return crate::support::leave_out("xclip") };
    xclip.stdin.take().unwrap().write_all(b"two\r\nlines\r\n").unwrap();
    assert!(xclip.wait().unwrap().success());
    desk.click("Join Game");
    desk.click("#Join box");
    desk.keys("ctrl+a ctrl+v");
    desk.see("two lines");
}

#[test]
fn f11_asks_the_window_manager_for_fullscreen_and_back() {
    need_display!();
    let desk = Desk::open(&json!({}));
    let manager = RustConnection::connect(Some(&desk.display.name)).unwrap().0;
    let requests = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    let root = manager.setup().roots[0].root;
    manager.change_window_attributes(root, &requests).unwrap().check().unwrap();
    let fullscreen = manager.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN").unwrap();
    let fullscreen = fullscreen.reply().unwrap().atom;
    for is_on in [1, 0] {
        desk.keys("F11");
        let request = desk.expect("a request", || match manager.poll_for_event().unwrap()? {
            Event::ClientMessage(request) => Some(request),
            _ => None,
        });
        assert_eq!(request.data.as_data32()[..2], [is_on, fullscreen]);
        assert_eq!(manager.get_geometry(request.window).unwrap().reply().unwrap().width, 800);
    }
}
